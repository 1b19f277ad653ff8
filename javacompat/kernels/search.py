"""Ops that find where values belong in a sorted sequence."""

from __future__ import annotations

import functools
from typing import Literal

import numpy as np

from javacompat.kernels import _shapes, _static
from javacompat.kernels._registry import op
from javacompat.kernels._static import Static
from javacompat.spec.attrs import Array, Shape
from javacompat.spec.status import invalid

# With this many values to a row, a call of NumPy's search for each row is faster.
_MANY_VALUES = 256


def _bisect(rows: Array, values: Array, side: Literal["left", "right"]) -> Array:
    """A binary search of all rows at once. Like C++'s, it has an answer for NaN and for unsorted rows."""
    if (
        values.shape[1] >= max(_MANY_VALUES, rows.shape[1] // 16)
        and values.size
        and _is_ordered(rows, values)
    ):
        return np.stack([row.searchsorted(its, side) for row, its in zip(rows, values, strict=True)])
    low, high = np.zeros(values.shape, np.intp), np.full(values.shape, rows.shape[1])
    for _ in range(rows.shape[1].bit_length()):
        middle = (low + high) // 2
        probes = np.take_along_axis(rows, np.minimum(middle, rows.shape[1] - 1), 1)
        beyond = (probes < values if side == "left" else ~(values < probes)) & (low < high)
        low, high = np.where(beyond, middle + 1, low), np.where(beyond, high, middle)
    return low


def _is_ordered(rows: Array, values: Array) -> bool:
    return bool((rows[:, :-1] <= rows[:, 1:]).all() and not (np.isnan(rows).any() or np.isnan(values).any()))


def _places_shape(rows: Static | Array, values: Static | Array) -> Shape:
    _shapes.with_rank(rows.shape, 2, "sorted_inputs")
    _shapes.with_rank(values.shape, 2, "values")
    return values.shape


def search(side: Literal["left", "right"], rows: Array, values: Array) -> Array:
    _places_shape(rows, values)
    _shapes.merge_dim(len(rows), len(values), "the numbers of rows of sorted_inputs and of values")
    return _bisect(rows, values, side)


op("LowerBound", shape=_places_shape, widen=True)(functools.partial(search, "left"))
op("UpperBound", shape=_places_shape, widen=True)(functools.partial(search, "right"))


@op("Bucketize", shape=_static.unchanged)
def bucketize(x: Array, *, boundaries: tuple[float, ...]) -> Array:
    """Integers are compared as float32."""
    edges = np.array(boundaries, x.dtype if x.dtype.kind == "f" else np.float32)
    if (edges[1:] < edges[:-1]).any():
        raise invalid(f"boundaries must be sorted, but are {list(boundaries)}")
    return _bisect(edges[None], np.asarray(x, edges.dtype).reshape(1, -1), "right").reshape(x.shape)
