"""Ops that find equal elements, and keep the order of the input. No NaN equals another."""

from __future__ import annotations

import numpy as np

from javacompat.kernels import _dims, _elements, _indices, _shapes
from javacompat.kernels._registry import op
from javacompat.kernels._static import Static
from javacompat.spec.attrs import Array, Shape
from javacompat.spec.status import invalid

_NOT_IN_16_BITS = np.float32(1 + 2**-20)


def _numbers(vector: Array) -> Array:
    """Numbers the different elements in the order in which they appear."""
    if vector.dtype.kind == "O":
        items = vector.tolist()
        numbers = {item: number for number, item in enumerate(dict.fromkeys(items))}
        return np.fromiter(map(numbers.__getitem__, items), np.intp, len(items))
    if vector.itemsize == 2 and vector.dtype.kind in "fV":
        # TensorFlow hashes the bits of a 16-bit float, which keeps -0 apart from 0.
        vector = np.where(vector.view(np.uint16) == 0x8000, _NOT_IN_16_BITS, vector.astype(np.float32))
    # `np.unique` needs a stable sort to find first places, which is several times slower.
    order = np.argsort(vector)
    ranked, opens = vector[order], np.ones(len(vector), bool)
    opens[1:] = ranked[1:] != ranked[:-1]
    firsts = np.minimum.reduceat(order, np.flatnonzero(opens))
    is_first, result = np.zeros(len(vector), bool), np.empty(len(vector), np.intp)
    is_first[firsts] = True
    result[order] = (np.cumsum(is_first) - 1)[firsts][np.cumsum(opens) - 1]
    return result


def _row_numbers(rows: Array) -> Array:
    if rows.size == 0:
        return np.zeros(len(rows), np.intp)
    if rows.shape[1] == 1:
        return _numbers(rows.ravel())
    elements = _numbers(rows.ravel())
    return _numbers(elements.view(f"V{elements.itemsize * rows.shape[1]}"))


def _chosen_axis(shape: Shape, axis: Array | None) -> int:
    """Without an axis, the input must be a vector."""
    chosen = [] if axis is None else _elements.integers(axis, "axis")
    if len(chosen) > 1:
        raise invalid(f"axis may have one element at most, but is {chosen}")
    if chosen:
        return _shapes.axis_index(chosen[0], len(shape or ()))
    _shapes.with_rank(shape, 1, "the input, without an axis,")
    return 0


def _vector_shapes(x: Static) -> list[Shape]:
    _shapes.with_rank(x.shape, 1, "the input")
    return [(None,), x.shape]


def _slice_shapes(x: Static, axis: Static) -> list[Shape]:
    known = axis.value()
    length = None if known is None or x.shape is None else x.shape[_chosen_axis(x.shape, known)]
    return [_dims.of_rank(x.rank), (length,)]


@op("Unique", shape=_vector_shapes)
@op("UniqueV2", shape=_slice_shapes)
def unique(x: Array, axis: Array | None = None) -> list[Array]:
    along = _chosen_axis(x.shape, axis)
    numbers = _row_numbers(_indices.as_rows(np.moveaxis(x, along, 0), 1))
    is_first = np.diff(np.maximum.accumulate(numbers), prepend=-1) > 0
    return [x.compress(is_first, along), numbers]


@op("UniqueWithCounts", shape=lambda x: [(None,), x.shape, (None,)])
@op("UniqueWithCountsV2", shape=lambda x, axis: [*_slice_shapes(x, axis), (None,)])
def unique_with_counts(x: Array, axis: Array | None = None) -> list[Array]:
    values, numbers = unique(x, axis)
    return [values, numbers, np.bincount(numbers)]


def _difference_shapes(x: Static | Array, y: Static | Array) -> list[Shape]:
    _shapes.with_rank(x.shape, 1, "x")
    _shapes.with_rank(y.shape, 1, "y")
    return [(None,), (None,)]


@op("ListDiff", shape=_difference_shapes)
def list_difference(x: Array, y: Array) -> list[Array]:
    _difference_shapes(x, y)
    numbers = _numbers(np.concatenate([y, x]))
    places = np.flatnonzero(numbers[len(y) :] > numbers[: len(y)].max(initial=-1))
    return [x[places], places]
