"""What the ops that fold many values into one share: an accurate sum, and where a maximum starts."""

from __future__ import annotations

import functools
import math
from typing import Any

import numpy as np

from javacompat.spec.attrs import Array

# How many 16-bit floats TensorFlow adds at once. Where it has fewer, it rounds after every term.
_VECTOR_LANES = 8
# Up to this many terms, a running sum is as good as a pairwise one. NumPy's own leaves are this long.
_SHORT_SUM = 128
_MANY_TERMS = 1 << 16
_SLABS = 16
_DOUBLED = {"f": np.float64, "F": np.complex128}


def is_bfloat16(x: Array) -> bool:
    return x.dtype.kind == "V"


def total(x: Array, axes: tuple[int, ...]) -> Array:
    """The sum over sorted, non-negative axes, which stay with size 1. The type stays too.

    NumPy sums pairwise only along contiguous memory, so a long float32 sum across it is made in double.
    As in TensorFlow, bfloat16 is summed in float32, and short rows or a few columns of half in half.
    """
    if x.dtype.char == "e" and axes == (x.ndim - 1,):
        return row_sums(x)
    return _sum(x, axes)


def row_sums(x: Array) -> Array:
    """Like `total` along the last axis, but a short row of any 16-bit float rounds after every term."""
    if x.itemsize == 2 and 0 < x.shape[-1] < _VECTOR_LANES:
        return np.asarray(np.add.accumulate(x, -1)[..., -1:] + x.dtype.type(0))  # No sum is -0.
    return _sum(x, (x.ndim - 1,))


def _sum(x: Array, axes: tuple[int, ...]) -> Array:
    accumulator: Any = x.dtype
    if is_bfloat16(x) or (x.dtype.char == "e" and _columns(x, axes) >= _VECTOR_LANES):
        accumulator = np.float32
    elif x.size > _SHORT_SUM and x.dtype.char in _DOUBLED and _strided_terms(x, axes) > _SHORT_SUM:
        accumulator = _DOUBLED[x.dtype.char]
        x = _with_fewer_rows(x, axes)
    sums: Array = np.add.reduce(x, axes, accumulator, keepdims=True, initial=0)
    return sums.astype(x.dtype, copy=False) if x.ndim else np.asarray(sums, x.dtype)


def _with_fewer_rows(x: Array, axes: tuple[int, ...]) -> Array:
    """Short sums of whole slabs, in the type itself, leave little for the slow sum in double."""
    if x.size < _MANY_TERMS or axes != tuple(range(len(axes))) or not x.flags.c_contiguous:
        return x
    rows = math.prod(x.shape[: len(axes)])
    slabs = max(count for count in range(1, _SLABS + 1) if rows % count == 0)
    sums: Array = np.add.reduce(x.reshape(slabs, -1), 0)
    return sums.reshape(-1, *(1,) * (len(axes) - 1), *x.shape[len(axes) :])


def _columns(x: Array, axes: tuple[int, ...]) -> int:
    return math.prod(x.shape[max(axes, default=-1) + 1 :])


def _strided_terms(x: Array, axes: tuple[int, ...]) -> int:
    """How many contiguous runs each sum adds up, one after another."""
    runs, run_bytes = 1, x.itemsize
    for axis in reversed(axes):
        if x.strides[axis] == run_bytes:
            run_bytes *= x.shape[axis]
        else:
            runs *= x.shape[axis]
    return runs


@functools.cache
def bounds(dtype: np.dtype[Any], *, finite: bool = False) -> tuple[Array, Array]:
    """The least and the greatest value of a type."""
    if dtype.kind in "iu":
        limits = np.array([np.iinfo(dtype).min, np.iinfo(dtype).max], dtype)
    else:
        limits = np.array([-np.inf, np.inf], dtype)
        if finite:  # `np.finfo` does not know bfloat16.
            limits = np.nextafter(limits, np.zeros_like(limits))
    return limits[0], limits[1]
