"""Sparse tensors: a matrix with one row of coordinates for each value, and a dense shape."""

from __future__ import annotations

import numpy as np

from javacompat.kernels import _shapes
from javacompat.spec.attrs import Array, Dim, Shape


def check(indices: Shape, values: Shape, dense_shape: Shape) -> Dim:
    """That the shapes of the three parts agree. Gives the number of values."""
    count, rank = _shapes.with_rank(indices, 2, "the indices")
    _shapes.merge(dense_shape, (rank,), "the shapes of the dense shape and of one index")
    [value_count] = _shapes.with_rank(values, 1, "the values")
    return _shapes.merge_dim(count, value_count, "the numbers of indices and of values")


def steps(coordinates: Array) -> Array:
    """For each row after the first, how it compares with the one before, in row-major order: -1, 0 or 1."""
    order = np.zeros(max(len(coordinates) - 1, 0), np.int8)
    for column in coordinates.T:
        later, earlier = column[1:], column[:-1]
        order += (order == 0) * ((later > earlier).view(np.int8) - (later < earlier).view(np.int8))
    return order
