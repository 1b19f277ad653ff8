"""The native ops, one family to a module. `docs/adding-an-op.md` shows how to write one."""

from __future__ import annotations

import functools
import importlib
import os
import threading
from collections.abc import Mapping
from typing import TypeVar

from javacompat.kernels._gradient import RULES, Rule
from javacompat.kernels._registry import KERNELS, Kernel

# A family registers its first ops before its later functions exist, so other threads wait for all of it.
_importing = threading.RLock()
_Entry = TypeVar("_Entry")
_KERNEL_COLUMN, _GRADIENT_COLUMN = 1, 2


def find_kernel(op: str) -> Kernel | None:
    return _find(KERNELS, op, _KERNEL_COLUMN)


def find_gradient(op: str) -> Rule | None:
    return _find(RULES, op, _GRADIENT_COLUMN)


def family_of(op: str) -> str:
    """The name of the module that has the op's kernel, or "-"."""
    return row.split()[_KERNEL_COLUMN] if (row := _index().get(op)) else "-"


def all_kernels() -> dict[str, Kernel]:
    import pkgutil

    with _importing:
        for module in pkgutil.iter_modules(__path__):
            importlib.import_module(f"{__name__}.{module.name}")
        return dict(KERNELS)


def _find(table: Mapping[str, _Entry], op: str, column: int) -> _Entry | None:
    with _importing:
        if op not in table and (row := _index().get(op)) and (family := row.split()[column]) != "-":
            importlib.import_module(f"{__name__}.{family}")
        return table.get(op)


@functools.cache
def _index() -> dict[str, str]:
    """By op, the row that names its families. `pathlib` would cost more to import than this does to read."""
    with open(os.path.join(__path__[0], "_index.tsv"), encoding="ascii") as rows:  # noqa: PTH118, PTH123
        return {row.partition("\t")[0]: row for row in rows}
