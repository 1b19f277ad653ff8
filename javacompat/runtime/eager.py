"""Runs ops one at a time, and remembers how to run each kind of call."""

from __future__ import annotations

from collections.abc import Hashable
from typing import TypeAlias

from javacompat.runtime.engine import Engine, Options, Run
from javacompat.runtime.invocation import InputTypes, Invocation, flat
from javacompat.runtime.library import Library
from javacompat.spec.attrs import Attr
from javacompat.spec.op_defs import OpDef
from javacompat.spec.status import OpError

# A loop may give an attribute a new value at every step. The engine keeps the state of ops by itself.
_MOST_PREPARED = 4096


# A plain tuple, which Python unpacks faster than a named one.
Prepared: TypeAlias = tuple[Invocation, Run]


class EagerRuntime:
    def __init__(self, engine: Engine, options: Options, library: Library | None = None) -> None:
        self.library = library or Library()
        self._context = engine.eager_context(options, self.library)
        self.prepared: dict[Hashable, Prepared] = {}  # By the arguments of `prepare`.

    def prepare(
        self, op: str, input_types: InputTypes, attrs: tuple[tuple[str, Attr], ...], device: str = ""
    ) -> Prepared:
        key = (op, input_types, attrs, device)
        prepared = self.prepared.get(key)
        if prepared is None:
            definition = self.library.op_def(op)
            try:
                invocation = self._settle(definition, input_types, dict(attrs))
                prepared = invocation, self._context.prepare(invocation, flat(input_types), device)
            except OpError as error:
                raise error.within(op) from None
            if all(_is_fit_for_a_key(attr) for _, attr in attrs):
                if len(self.prepared) >= _MOST_PREPARED:
                    self.prepared.clear()
                self.prepared[key] = prepared
        return prepared

    def _settle(self, op: OpDef, input_types: InputTypes, attrs: dict[str, Attr]) -> Invocation:
        return Invocation.inferred(op, input_types, attrs)


def _is_fit_for_a_key(attr: Attr) -> bool:
    """A tensor would be kept alive, and a float zero would be found again by the zero of the other sign."""
    if attr.kind in ("float", "list(float)"):
        return 0 not in (attr.value if attr.kind == "list(float)" else (attr.value,))
    return attr.kind not in ("tensor", "list(tensor)")
