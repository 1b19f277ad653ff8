"""The functions that a graph or an eager session can call."""

from __future__ import annotations

import threading
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cached_property
from typing import Any

from javacompat.spec.op_defs import OpDef, is_registered, op_def
from javacompat.spec.status import Code, OpError, invalid


class Function:
    """A `FunctionDef`, which nobody changes. Its body is read when it is first called.

    lines: by the name of a node, where the user's program made it.
    """

    def __init__(self, definition: Any, lines: Mapping[str, str] | None = None) -> None:
        self.lines = lines or {}
        self.definition = definition
        self.name: str = definition.signature.name

    @cached_property
    def signature(self) -> OpDef:
        """A node calls a function by naming it as its op."""
        from javacompat.codecs.op_def import read_op_def

        return read_op_def(self.definition.signature)

    @cached_property
    def ops(self) -> list[str]:
        return list(dict.fromkeys(node.op for node in self.definition.node_def))

    @cached_property
    def callees(self) -> list[str]:
        """The names that the body gives as function attributes, or as ops that TensorFlow lacks."""
        nodes = self.definition.node_def
        called = [op for op in self.ops if not is_registered(op)]
        return list(dict.fromkeys([*(name for node in nodes for name in functions_in(node.attr)), *called]))

    def is_same_as(self, other: Function) -> bool:
        return self is other or bool(_comparable(self.definition) == _comparable(other.definition))


def functions_in(attrs: Any) -> Iterator[str]:
    """The functions that a proto's map of attributes names."""
    for value in attrs.values():
        for function in [value.func] if value.HasField("func") else value.list.func:
            yield function.name
            yield from functions_in(function.attr)


def _comparable(definition: Any) -> Any:
    """TensorFlow disregards the order of nodes and what arguments declare, such as their shapes."""
    ordered = type(definition)()
    ordered.CopyFrom(definition)
    ordered.ClearField("arg_attr")
    ordered.node_def.sort(key=lambda node: node.name)
    return ordered


class Library:
    """It only grows. `functions` is replaced and never changed, so any thread may read it."""

    def __init__(self, find_op: Callable[[str], OpDef] = op_def) -> None:
        self._find_op = find_op
        # For an engine that has ops which the mirrored release lacks.
        self.find_other_op: Callable[[str], OpDef] = op_def
        self.functions: dict[str, Function] = {}
        self._adding = threading.Lock()

    def add(self, functions: Iterable[Function]) -> None:
        """Adds all of them, or none."""
        with self._adding:
            added: dict[str, Function] = {}
            for function in functions:
                name = function.name
                if name not in self.functions and is_registered(name):
                    raise invalid(f"Cannot add function '{name}' because an op with the same name exists")
                if not (self.functions.get(name) or added.setdefault(name, function)).is_same_as(function):
                    raise invalid(
                        f"Cannot add function '{name}' because a different function with the same name "
                        "already exists."
                    )
            if added:
                self.functions = self.functions | added

    def find(self, name: str) -> Function:
        if name not in self.functions:
            raise OpError(Code.NOT_FOUND, f"Function {name} is not defined.")
        return self.functions[name]

    def op_def(self, name: str) -> OpDef:
        """The definition of a function or of an op."""
        if name in self.functions:
            return self.functions[name].signature
        try:
            return self._find_op(name)
        except OpError:
            return self.find_other_op(name)

    def closure(self, function: Function) -> list[Function]:
        """The function, and then those of this library that it calls, directly or not."""
        found = {function.name: function}
        pending = [function]
        for caller in pending:
            for name in caller.callees:
                if name in self.functions and name not in found:
                    found[name] = self.functions[name]
                    pending.append(found[name])
        return pending
