"""Runs ops one after another on a `TensorArray` or a stack, in the version of the op under test."""

from __future__ import annotations

from typing import Any, Self

from javacompat.conformance.program import Call, array, call
from javacompat.conformance.suite import Case, Suite
from javacompat.spec.dtypes import DType
from javacompat.spec.op_defs import op_def


def version_of(op: Suite) -> str:
    return "V3" if op.name.endswith(("V3", "WithShape")) else "V2" if op.name.endswith("V2") else ""


def constant(value: Any) -> Call:
    """An input that only sets a case up needs no graphs of its own."""
    values = array(value)
    return call("Const", value=values, dtype=DType.of(values.dtype))


class Steps:
    """Each step takes the handle, and follows the one before. All outputs but handles are compared."""

    def __init__(self, op: Suite, family: str, graph_version: int | None = None) -> None:
        self.op = op
        self.handle: Any = None
        self._family = family
        self._graph_version = graph_version
        self._calls: list[Call] = []

    def add(self, verb: str, *inputs: Any, **attrs: Any) -> Call:
        name = f"{self._family}{verb}"
        name = self.op.name if name == self.op.name else name + version_of(self.op)
        if name != self.op.name:
            inputs = tuple(x if isinstance(x, Call | tuple) else constant(x) for x in inputs)
        attrs = {key: value for key, value in attrs.items() if key in op_def(name).attrs}
        self._calls.append(call(name, *inputs, **attrs).after(*self._calls[-1:]))
        return self._calls[-1]

    def using(self, handle: Any) -> Self:
        self.handle = handle
        return self

    def close(self) -> Self:
        self.add("Close", self.handle)
        return self

    def case(self, runs: int = 1) -> Case:
        """The strings of a handle end in a serial number, so a call that gives one is only run."""
        roots = [
            step for step in self._calls if all(x.dtype is not DType.STRING for x in op_def(step.op).outputs)
        ]
        if self._calls[-1] not in roots:
            roots.append(call("NoOp").after(self._calls[-1]))
        return Case(*roots, runs=runs, graph_version=self._graph_version)
