"""Which engine a new graph or eager session gets, and where a new session runs."""

from __future__ import annotations

import os
import threading
from collections.abc import Iterator
from contextlib import contextmanager


class Setting:
    """An environment variable that a `with` block can override.

    A block holds for the whole process, as the variable does, so a program's own threads follow it.
    A thread that is in a block of its own follows that one.
    """

    def __init__(self, variable: str) -> None:
        self.variable = variable
        self._blocks: dict[object, tuple[int, str]] = {}

    def value(self) -> str:
        if not (blocks := list(self._blocks.values())):
            return os.environ.get(self.variable, "").strip()
        own = [block for block in blocks if block[0] == threading.get_ident()]
        return (own or blocks)[-1][1]

    @contextmanager
    def set_to(self, value: str) -> Iterator[None]:
        key = object()
        self._blocks[key] = (threading.get_ident(), value.strip())
        try:
            yield
        finally:
            del self._blocks[key]


ENGINE = Setting("JAVACOMPAT_ENGINE")
SESSION_TARGET = Setting("JAVACOMPAT_SESSION_TARGET")
# The module of each engine. They are named, not imported: each is loaded only by the programs that use it.
ENGINES = {
    "native": "javacompat.runtime.native",
    "tensorflow": "javacompat.runtime.tensorflow_engine",
    "lockstep": "javacompat.conformance.lockstep.engine",
}


def engine_name(name: str | None = None) -> str:
    """The usual spelling of a name, by default of the one that is chosen now."""
    given = ENGINE.value() if name is None else name.strip()
    if (usual := given.lower() or "native") not in ENGINES:
        subject = ENGINE.variable if name is None else "The engine"
        raise ValueError(f"{subject} is '{given}', but must be one of: {', '.join(ENGINES)}")
    return usual
