"""What a traced run did, as instructions on values whose shapes and strides are known."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from javacompat.runtime.engine import Run


class Layout(NamedTuple):
    shape: tuple[int, ...]
    strides: tuple[int, ...]
    dtype: np.dtype[Any]


def layout_of(array: Any) -> Layout:
    return Layout(array.shape, array.strides, array.dtype)


class Value:
    """What one instruction gives. It has a layout if it was an array or a NumPy scalar in the traced run.

    epoch: how many guards come before it can be relied on.
    owner: the value whose new memory it is or views, or None if the memory is not the program's own.
    """

    __slots__ = ("epoch", "is_contiguous", "is_writable", "layout", "owner")

    def __init__(self, example: object, epoch: int) -> None:
        self.epoch = epoch
        self.layout: Any = layout_of(example) if isinstance(example, np.ndarray | np.generic) else None
        self.is_contiguous = isinstance(example, np.ndarray) and example.flags.c_contiguous
        self.is_writable = isinstance(example, np.ndarray) and example.flags.writeable
        self.owner: Value | None = None


class Constant(NamedTuple):
    content: Any
    epoch: int


@dataclass(slots=True, eq=False)
class Call:
    """One NumPy function. `place` names its node, and `out` is an operand whose memory takes the result."""

    function: Callable[..., Any]
    arguments: tuple[Any, ...]
    keywords: Mapping[str, Any]
    result: Value
    place: str
    out: Value | None = None

    @property
    def is_elementwise(self) -> bool:
        return isinstance(self.function, np.ufunc) and not self.function.signature and not self.keywords

    def inputs(self) -> list[Value]:
        return list(values_in(self.arguments))

    def outputs(self) -> list[Value]:
        return [self.result]


@dataclass(slots=True, eq=False)
class Opaque:
    """A step that runs as it does when it is interpreted. It may keep or hand on its inputs."""

    run: Run
    arguments: Sequence[Value | Constant]
    results: list[Value]

    def inputs(self) -> list[Value]:
        return list(values_in(self.arguments))

    def outputs(self) -> list[Value]:
        return self.results


@dataclass(slots=True, eq=False)
class Guard:
    """Hands the rest of the run to the interpreter, unless the values are as they were when it was traced.

    expected: a layout, or None or True for a value that only says whether a branch is live.
    kept: what the interpreter would need besides.
    """

    number: int
    expected: dict[Value, Layout | bool | None] = field(default_factory=dict)
    kept: set[Value] = field(default_factory=set)

    def inputs(self) -> list[Value]:
        return [*self.expected, *self.kept]

    def outputs(self) -> list[Value]:
        return []


Instruction: TypeAlias = Call | Opaque | Guard


class Program(NamedTuple):
    """given: by slot.

    epochs: for each step, the number of the first guard by which it has run.
    filled: each slot that a step sets, with the step's epoch.
    """

    given: dict[int, Value]
    instructions: list[Instruction]
    wanted: list[Value | Constant]
    epochs: list[int]
    filled: list[tuple[int, int, Value | Constant]]


def values_in(items: Iterable[Any]) -> Iterator[Value]:
    for item in items:
        if isinstance(item, Value):
            yield item
        elif type(item) is list:
            yield from values_in(item)
