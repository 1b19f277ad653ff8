from __future__ import annotations

from collections.abc import Iterator
from typing import Any

import numpy as np

from javacompat.conformance.program import Call, array
from javacompat.conformance.samples import sample, special
from javacompat.conformance.suite import Suite, cases, undefined
from javacompat.spec.attrs import Array
from javacompat.spec.dtypes import DType

_COUNT, _ROW_IDS, _SPLITS = "FIRST_DIM_SIZE", "VALUE_ROWIDS", "ROW_SPLITS"


def _dense(
    op: Suite,
    shape: Any,
    values: Array,
    *levels: tuple[str, Any],
    default: Array | None = None,
    index: DType = DType.INT64,
) -> Call:
    if default is None:
        default = sample((), DType.of(values.dtype))
    partitions = [array(partition, index) for _, partition in levels]
    return op(array(shape, index), values, default, partitions, row_partition_types=[n for n, _ in levels])


def _partitions(dense: Call) -> list[tuple[str, Array]]:
    names = dense.attrs["row_partition_types"].value
    return [(name, literal.array.ravel()) for name, literal in zip(names, dense.literals()[3:], strict=True)]


def _lacks_values(dense: Call) -> bool:
    values, (name, innermost) = dense.literals()[1].array, _partitions(dense)[-1]
    return values.ndim > 0 and len(values) < (innermost.max(initial=0) if name == _SPLITS else len(innermost))


def _has_falling_row_ids(dense: Call) -> bool:
    return any(name == _ROW_IDS and (np.diff(ids) < 0).any() for name, ids in _partitions(dense))


def _has_scalar_splits(dense: Call) -> bool:
    return _partitions(dense)[0][0] == _SPLITS and dense.literals()[3].array.ndim == 0


undefined("RaggedTensorToTensor", when=_has_scalar_splits, reason="their length is uninitialised memory")
undefined("RaggedTensorToTensor", when=_lacks_values, reason="it reads past the end of the values")
undefined("RaggedTensorToTensor", when=_has_falling_row_ids, reason="it writes past the end of the output")


@cases("RaggedTensorToTensor")
def types(op: Suite) -> Iterator[Call]:
    for dtype in op.dtypes():
        yield _dense(op, -1, np.resize(special(dtype), 11), (_SPLITS, [0, 4, 4, 11]))
    yield _dense(op, [2, 2], sample((3,)), (_COUNT, 3), (_ROW_IDS, [0, 0, 1]), index=DType.INT32)
    yield _dense(op, -1, sample((3,)), (_SPLITS, [0, 1, 3]), index=DType.INT32)


@cases("RaggedTensorToTensor")
def padding_and_cutting(op: Suite) -> Iterator[Call]:
    shape: Any
    for levels in ([(_SPLITS, [0, 3, 3, 4, 6, 6])], [(_COUNT, 5), (_ROW_IDS, [0, 0, 0, 2, 3, 3])]):
        for shape in ([-1, -1], [7, 4], [3, 2], [-1, 1], [0, -1], [2, 0]):
            yield _dense(op, shape, sample((6,)), *levels)
    outer, inner = (_SPLITS, [0, 3, 3, 4]), (_SPLITS, [0, 2, 2, 5, 6])
    outer_ids, inner_ids = (_ROW_IDS, [0, 0, 0, 2]), (_ROW_IDS, [0, 0, 2, 2, 2, 3])
    for levels in ([outer, inner], [outer, inner_ids], [(_COUNT, 3), outer_ids, inner]):
        for shape in (-1, [2, 2, 2], [4, -1, 4]):
            yield _dense(op, shape, sample((6,), DType.STRING), *levels)
    yield _dense(op, -1, sample((6,)), (_COUNT, 4), outer, inner)
    for levels in ([(_SPLITS, [0])], [(_SPLITS, [0, 0, 0])], [(_COUNT, 2), (_ROW_IDS, [])]):
        yield _dense(op, -1, sample((0,)), *levels)
        yield _dense(op, [2, 2], sample((0,)), *levels)


@cases("RaggedTensorToTensor")
def values_that_are_tensors(op: Suite) -> Iterator[Call]:
    splits = (_SPLITS, [0, 2, 2, 3])
    for default in ((), (1,), (2,), (3,), (2, 3), (2, 1), (1, 3), (3, 2), (1, 2, 3)):
        yield _dense(op, -1, sample((3, 2, 3)), splits, default=sample(default))
    yield _dense(op, -1, sample((3, 2, 2)), splits, default=sample((2,)))
    for shape in ([2, 3, 2], [-1, -1, -1], [2, 3, 3], [2, 3], [2, 3, 2, 1]):
        yield _dense(op, shape, sample((3, 2)), splits)
    yield _dense(op, -1, sample((3, 0)), splits)


@cases("RaggedTensorToTensor")
def malformed(op: Suite) -> Iterator[Call]:
    values, splits = sample((3,)), (_SPLITS, [0, 1, 3])
    for shape in (2, -2, [-2, 2], [[2, 2]], []):
        yield _dense(op, shape, values, splits)
    yield _dense(op, -1, sample(), splits)
    yield _dense(op, [1, 2], values[:1], splits)
    levels: Any
    for levels in (
        [(_ROW_IDS, [0, 0, 1])],
        [("ROW_LENGTHS", [1, 2])],
        [(_COUNT, 2), ("ROW_LENGTHS", [1, 2])],
        [("SPLITS", [0, 1, 3])],
        [(_SPLITS, [])],
        [(_SPLITS, [1, 2, 3])],
        [(_SPLITS, [0, 2])],
        [(_COUNT, 1), splits],
        [(_COUNT, 2), (_ROW_IDS, [0, 1, 2])],
        [(_COUNT, 2), (_ROW_IDS, [2, 2, 2])],
        [(_COUNT, 2), (_ROW_IDS, [-1, 0, 1])],
        [(_COUNT, 2), (_ROW_IDS, [0, 1])],
        [(_COUNT, [2]), (_ROW_IDS, [0, 0, 1])],
        [(_COUNT, 2), (_ROW_IDS, [[0, 0, 1]])],
    ):
        yield _dense(op, -1, values, *levels)
