from __future__ import annotations

from collections.abc import Iterator
from typing import Any, Self

from javacompat.conformance.cases._layout import ints
from javacompat.conformance.cases._per_run import Steps, version_of
from javacompat.conformance.program import call
from javacompat.conformance.samples import sample, special
from javacompat.conformance.suite import Case, Suite, cases, exempt
from javacompat.spec.dtypes import DType

_MAKERS, _PUSHES, _POPS, _CLOSES = (
    (name, f"{name}V2") for name in ("Stack", "StackPush", "StackPop", "StackClose")
)

exempt(*_POPS, requirement="elem_type=string", reason="TensorFlow has no kernel that pushes a string")


class _Stack(Steps):
    def __init__(self, op: Suite, dtype: DType = DType.FLOAT, max_size: Any = -1, name: str = "") -> None:
        super().__init__(op, "Stack")
        self._dtype = dtype
        self.handle = self.add("", *([max_size] if version_of(op) else []), elem_type=dtype, stack_name=name)

    def push(self, *elements: Any, swap_memory: bool = False) -> Self:
        for element in elements:
            self.add("Push", self.handle, element, swap_memory=swap_memory)
        return self

    def pop(self, count: int = 1, dtype: DType | None = None) -> Self:
        for _ in range(count):
            self.add("Pop", self.handle, elem_type=dtype or self._dtype)
        return self


@cases(*_MAKERS, *_PUSHES, *_POPS)
def types(op: Suite) -> Iterator[Case]:
    for dtype in op.dtypes("T" if op.name in _PUSHES else "elem_type"):
        stack = _Stack(op, dtype)
        yield (stack if dtype is DType.STRING else stack.push(special(dtype)).pop()).case()


@cases(*_MAKERS, *_PUSHES, *_POPS)
def last_in_first_out(op: Suite) -> Iterator[Case]:
    stack = _Stack(op, name="named").push(sample(), sample((2, 0))).pop()
    yield stack.push(sample((2, 3)), swap_memory=True).pop(2).case(runs=2)
    yield _Stack(op).push(1.0).pop(2).case()
    yield _Stack(op).push(1).case()
    yield _Stack(op, DType.STRING).push("no kernel").case()


@cases("StackV2", "StackPushV2")
def limits(op: Suite) -> Iterator[Case]:
    for max_size in (0, 1, 2, -2, [2], ints([]), special(DType.INT32)):
        yield _Stack(op, max_size=max_size).push(1.0, 2.0).pop().push(3.0).case()


@cases(*_POPS)
def another_type(op: Suite) -> Iterator[Case]:
    case = _Stack(op).push(1.0).pop(dtype=DType.INT32).case()
    case.graph_only = "an eager call in TensorFlow gives a tensor of a type that it did not declare"
    yield case


@cases(*_PUSHES, *_POPS, *_CLOSES)
def closed(op: Suite) -> Iterator[Case]:
    yield _Stack(op).push(1.0).close().close().case()
    yield _Stack(op).close().push(1.0).case()
    yield _Stack(op).push(1.0).close().pop().case()


@cases("StackPushV2", "StackPopV2", "StackCloseV2")
def other_resources(op: Suite) -> Iterator[Case]:
    for handle in (
        call("TensorArrayV3", 1, dtype=DType.FLOAT),
        call("VarHandleOp", dtype=DType.FLOAT, shape=()),
    ):
        yield _Stack(op).using(handle).push(1.0).case()
        yield _Stack(op).using(handle).pop().case()
        yield _Stack(op).using(handle).close().case()
