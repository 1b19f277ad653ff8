"""Matrix products on the session's threads."""

from __future__ import annotations

import math

import numpy as np

from javacompat.kernels._threads import cuts, for_each, one_blas_thread, thread_count
from javacompat.kernels._whole import whole
from javacompat.spec.attrs import Array

# In multiplications: the most for which BLAS keeps to one thread, and the cost of waking one of ours.
_SMALL = 1 << 18
_WAKING = 1 << 19
# BLAS's innermost kernels are this wide, or a divisor of it.
_TILE = 16


def product(a: Array, b: Array) -> Array:
    """Of matrices, or of stacks of them, in layouts that BLAS can read."""
    if a.size * b.shape[-1] <= _SMALL or a.dtype.kind not in "fc":
        result: Array = np.matmul(a, b)
        return result
    return _large_product(a, b)


@whole
def _large_product(a: Array, b: Array) -> Array:
    stack = np.broadcast_shapes(a.shape[:-2], b.shape[:-2]) if a.ndim + b.ndim > 4 else ()
    result = np.empty((*stack, a.shape[-2], b.shape[-1]), a.dtype)
    with one_blas_thread:
        multiply_into(result, a, b)
    return result


def multiply_into(result: Array, a: Array, b: Array) -> None:
    """Each thread reads all of one factor, so it is the larger one that is cut."""
    pieces = min(thread_count(), math.isqrt(result.size * a.shape[-1] // _WAKING))
    *stack, rows, columns = result.shape
    if pieces < 2:
        np.matmul(a, b, result)
    elif math.prod(stack) > 1:
        axis = (slice(None),) * stack.index(max(stack))
        a, b = (np.broadcast_to(x, (*stack, *x.shape[-2:])) for x in (a, b))
        parts = [(*axis, cut) for cut in cuts(max(stack), pieces)]
        for_each(lambda part: np.matmul(a[part], b[part], result[part]), parts)
    elif rows >= columns:
        for_each(lambda cut: np.matmul(a[..., cut, :], b, result[..., cut, :]), cuts(rows, pieces, _TILE))
    else:
        for_each(lambda cut: np.matmul(a, b[..., cut], result[..., cut]), cuts(columns, pieces, _TILE))
