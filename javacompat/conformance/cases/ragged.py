from __future__ import annotations

from collections.abc import Iterator
from typing import Any

import numpy as np

from javacompat.conformance.cases._layout import ints, longs, numbered, of_each_type
from javacompat.conformance.program import Call, array
from javacompat.conformance.samples import sample, special
from javacompat.conformance.suite import Case, Suite, cases, undefined
from javacompat.conformance.tolerance import EXACT
from javacompat.spec.dtypes import DType

_OUTER, _INNER = [0, 3, 3, 4], [0, 2, 2, 5, 6]
# For six values.
_MALFORMED: tuple[list[Any], ...] = (
    [[]],
    [[1, 2, 6]],
    [[-1, 2, 6]],
    [[0, 4, 2, 6]],
    [[0, 2, 5]],
    [[0, 2, 7]],
    [[[0, 2], [3, 6]]],
    [[0, 3, 3], _INNER],
    [[0, 3, 5], _INNER],
    [[0, 3, 6], _INNER],
    [_OUTER, []],
)


@cases("RaggedRange")
def ranges(op: Suite) -> Iterator[Case | Call]:
    for dtype in op.dtypes():
        yield op(*(array(x, dtype) for x in ([0, 5, 3, 9, 1, -4], [4, 5, 1, 2, 9, 4], [1, 1, 1, -3, -1, 3])))
    yield op(0, [3, 0, 2], 1, Tsplits=DType.INT32)
    yield op(2, 9, 3)
    yield op([2], 9, [3])
    yield op(ints([]), 9, 3)
    for dtype in (DType.FLOAT, DType.DOUBLE):
        yield Case(op(sample((9,), dtype), sample((9,), dtype, 0, 90), array(0.1, dtype)), tolerance=EXACT)
    yield op(-0.0, 1.0, 0.5)
    for bounds in ((0, 3, 0), (0, 3, [1, 0]), ([0], [1, 2], 1), ([[0]], 1, 1), (0, [1, 2], ints([]))):
        yield op(*bounds)
    yield op(ints([]), 3, 0)


@cases("RaggedRange")
def extreme_ranges(op: Suite) -> Iterator[Call]:
    for dtype in (DType.INT32, DType.INT64):
        lowest, highest = special(dtype)[:2]
        yield op(*(array(x, dtype) for x in ([lowest, highest], [lowest + 3, highest - 3], [2, -2])))
        yield op(*(array(x, dtype) for x in (0, highest, highest // 2)))
        yield op(*(array(x, dtype) for x in (5, 0, lowest)))
    yield op(longs(0), longs([2**30] * 3), longs(1), Tsplits=DType.INT32)
    yield op(0.0, special(), 1.0)
    for bounds in (
        (0, np.inf, 1),
        (0, -np.inf, 1),
        (0, 1, np.inf),
        (np.nan, 1, 1),
        (0, 1, np.nan),
        (0, 1e30, 1),
    ):
        yield op(*map(np.float32, bounds))


def _span_overflows(ranges: Call) -> bool:
    starts, limits, _ = (literal.array for literal in ranges.literals())
    spans = (int(limit) - int(start) for start in starts.flat for limit in limits.flat)
    return starts.dtype.kind == "i" and any(abs(span) > np.iinfo(starts.dtype).max for span in spans)


undefined("RaggedRange", when=_span_overflows, reason="Java's TensorFlow overflows, and the oracle does not")


def _gathered(
    op: Suite, nested_splits: list[Any], values: Any, indices: Any, dtype: DType = DType.INT64
) -> Call:
    rank = len(nested_splits) + np.ndim(indices) - 1
    return op([array(splits, dtype) for splits in nested_splits], values, indices, OUTPUT_RAGGED_RANK=rank)


@cases("RaggedGather")
def gathering(op: Suite) -> Iterator[Call]:
    for values in of_each_type(op, "Tvalues", (6, 2)):
        yield _gathered(op, [_INNER], values, [3, 0, 1, 0, 2])
    yield _gathered(op, [_INNER], numbered(6), longs([2, 1]), DType.INT32)
    indices: Any
    for nested_splits in ([_INNER], [_OUTER, _INNER]):
        for indices in (0, 1, [2, 1, 0], ints([]), [[0, 1], [2, 2]], sample((2, 3, 2), DType.INT32, 0, 2)):
            yield _gathered(op, nested_splits, numbered(6), indices)
    for shape in ((2, 0), (0, 2)):
        yield _gathered(op, [_INNER], numbered(6), np.empty(shape, np.int32))
    yield _gathered(op, [_INNER], sample((6, 0)), [2])
    yield _gathered(op, [[0]], sample((0,)), ints([]))
    for indices in ([4], [-1]):
        yield _gathered(op, [_INNER], numbered(6), indices)
    yield _gathered(op, [[0, 1]], 1.0, [0])
    yield _gathered(op, [0], numbered(6), [0])
    yield from (_gathered(op, nested_splits, numbered(6), [0]) for nested_splits in _MALFORMED)


def _has_other_outputs(gather: Call) -> bool:
    *nested_splits, _, indices = gather.literals()
    return bool(gather.attrs["OUTPUT_RAGGED_RANK"].value != len(nested_splits) + indices.array.ndim - 1)


def _takes_a_missing_row(gather: Call) -> bool:
    *nested_splits, _, indices = (literal.array.ravel() for literal in gather.literals())
    if len(nested_splits) < 2:
        return False
    outer, inner = nested_splits
    return any(0 <= row < len(outer) - 1 and outer[row + 1] == len(inner) for row in indices)


undefined(
    "RaggedGather", when=_has_other_outputs, reason="it leaves outputs unset, or sets ones that it lacks"
)
undefined("RaggedGather", when=_takes_a_missing_row, reason="it reads past the inner splits")


undefined(
    "RaggedTensorToSparse",
    when=lambda sparse: any(sparse.literals()[end].array.ndim == 0 for end in (0, -1)),
    reason="it takes the length of a scalar from uninitialised memory",
)


@cases("RaggedTensorToSparse")
def to_sparse(op: Suite) -> Iterator[Call]:
    for values in of_each_type(op, shape=(6, 2)):
        yield op([longs(_INNER)], values)
    for shape in ((6,), (6, 2, 3), (6, 0)):
        yield op([ints(_OUTER), ints(_INNER)], numbered(*shape))
    yield op([longs([0, 0, 2, 3]), longs(_OUTER), longs(_INNER)], numbered(6))
    yield op([longs([0, 2**20])], 1.0)  # What TensorFlow takes for a scalar's length has 16 bits.
    for splits in ([0], [0, 0, 0]):
        yield op([longs(splits)], sample((0,)))
    yield from (op(list(map(longs, nested_splits)), numbered(6)) for nested_splits in _MALFORMED)
