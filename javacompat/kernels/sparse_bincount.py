"""Bin counts of each row of a sparse or a ragged tensor."""

from __future__ import annotations

import numpy as np

from javacompat.kernels import _elements, _indices, _ragged, _shapes, _sparse, _static
from javacompat.kernels._registry import op
from javacompat.kernels._static import Static
from javacompat.kernels.bincount import dense_bincount
from javacompat.spec.attrs import Array, Shape
from javacompat.spec.status import invalid


def _width(size: Array) -> int:
    _shapes.with_rank(size.shape, 0, "size")
    return _elements.sizes(size.reshape(1), "size")[0]


def _row_counts(rows: Array, height: int, values: Array, width: int, weights: Array, binary: bool) -> Array:
    """Values outside the bins are dropped, and so are spare weights."""
    kept = np.flatnonzero(~_indices.are_outside(values, width))
    if binary or not weights.size:
        weights = np.empty(0, weights.dtype)
    elif kept.size and weights.size <= kept[-1]:
        raise invalid(f"there are {len(values)} values, but only {weights.size} weights")
    else:
        weights = weights.ravel()[kept]
    bins = rows[kept] * width + values[kept]
    counts = dense_bincount(bins, np.array(height * width, np.int64), weights, binary_output=binary)
    return counts.reshape(height, width)


def _sparse_shape(indices: Static, values: Static, shape: Static, size: Static, weights: Static) -> Shape:
    if (known_size := size.value()) is None:
        return None
    width = _width(known_size)
    if (sizes := shape.value()) is None:
        return None
    if sizes.size not in (1, 2):
        raise invalid(f"the sparse tensor must be a vector or a matrix, but has shape {sizes.tolist()}")
    return (*(None if height < 0 else height for height in sizes.ravel().tolist()[:-1]), width)


@op("SparseBincount", shape=_sparse_shape)
def sparse_bincount(
    indices: Array, values: Array, shape: Array, size: Array, weights: Array, *, binary_output: bool
) -> Array:
    """In an eager call, a tensor of higher rank counts as a matrix with as many rows."""
    _sparse.check(indices.shape, values.shape, shape.shape)
    sizes = shape.tolist()
    if not sizes or (len(sizes) > 1 and sizes[0] < 0):
        raise invalid(f"the dense shape {sizes} has no number of rows")
    _indices.locate(indices, tuple(sizes), skip_bad=False)
    if len(sizes) == 1:
        used = weights.ravel()[: 0 if binary_output else None]
        return dense_bincount(values, size, used, binary_output=binary_output)
    return _row_counts(indices[:, 0], sizes[0], values, _width(size), weights, binary_output)


@op("RaggedBincount", shape=_static.unknown)
def ragged_bincount(
    splits: Array, values: Array, size: Array, weights: Array, *, binary_output: bool
) -> Array:
    rows = _ragged.lenient_rows(splits, values.size)
    if values.size and values.min() < 0:
        raise invalid(f"the values must not be negative, but one is {values.min()}")
    return _row_counts(rows, splits.size - 1, values.ravel(), _width(size), weights, binary_output)
