"""Ops that count how often each integer occurs, or add up its weights."""

from __future__ import annotations

import numpy as np

from javacompat.kernels import _dims, _elements, _shapes
from javacompat.kernels._registry import op
from javacompat.kernels._static import Static
from javacompat.spec.attrs import Array, Shape
from javacompat.spec.status import invalid


def _bin_count(size: Array) -> int:
    count = _elements.integer(size, "size")
    if count < 0:
        raise invalid(f"size must not be negative, but is {count}")
    return count


def _counts(values: Array, size: int, weights: Array, *, binary: bool = False) -> Array:
    """Of a vector, or of each row of a matrix. No weights means ones. Values past the bins are dropped."""
    if values.size and values.min() < 0:
        raise invalid(f"the values must not be negative, but one is {values.min()}")
    bins = np.zeros((*values.shape[:-1], size), weights.dtype)
    kept = values < size
    positions = (values + np.arange(len(values))[:, None] * size if values.ndim == 2 else values)[kept]
    if binary:
        bins.reshape(-1)[positions] = 1
    else:
        terms = weights.reshape(values.shape)[kept] if weights.size else weights.dtype.type(1)
        np.add.at(bins.reshape(-1), positions, terms)
    return bins


def _bincount_shape(values: Static, size: Static, weights: Static) -> Shape:
    _shapes.with_rank(size.shape, 0, "size")
    known = size.value()
    return (None if known is None else _bin_count(known),)


@op("Bincount", shape=_bincount_shape)
def bincount(values: Array, size: Array, weights: Array) -> Array:
    if weights.size not in (0, values.size):
        raise invalid(f"there must be no weights or one for each of {values.size} values, not {weights.size}")
    return _counts(values.ravel(), _bin_count(size), weights)


def _dense_shape(values: Static, size: Static, weights: Static) -> Shape:
    _shapes.with_rank_at_most(values.shape, 2, "the input")
    _shapes.with_rank(size.shape, 0, "size")
    if (known := size.value()) is None:
        return _dims.of_rank(values.rank)
    return _shapes.concatenate(_dims.part(values.shape, 0, -1), (_bin_count(known),))


@op("DenseBincount", shape=_dense_shape)
def dense_bincount(values: Array, size: Array, weights: Array, *, binary_output: bool) -> Array:
    _shapes.with_rank_at_most(values.shape, 2, "the input")
    if weights.size:
        _shapes.merge(weights.shape, values.shape, "the shapes of the weights, if any, and of the input")
    return _counts(np.atleast_1d(values), _bin_count(size), weights, binary=binary_output)
