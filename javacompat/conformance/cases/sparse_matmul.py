from __future__ import annotations

import itertools
from collections.abc import Iterator
from typing import Any

import numpy as np

from javacompat.conformance.cases._layout import longs
from javacompat.conformance.program import Call
from javacompat.conformance.samples import sample, special
from javacompat.conformance.suite import Suite, cases
from javacompat.spec.dtypes import DType


def _product(op: Suite, shape: tuple[int, int], count: int, b: Any, dtype: DType, **attrs: bool) -> Call:
    """The indices are in no order, and some are repeated."""
    indices = np.stack([sample((count,), DType.INT64, 0, size - 1) for size in shape], axis=1)
    return op(indices, sample((count,), dtype), longs(shape), sample(b, dtype), **attrs)


@cases("SparseTensorDenseMatMul")
def products(op: Suite) -> Iterator[Call]:
    for dtype, width in itertools.product(op.dtypes(), (2, 40)):  # TensorFlow vectorises from 32 columns.
        yield _product(op, (4, 6), 20, (6, width), dtype)
    for dtype, width in itertools.product((DType.FLOAT, DType.COMPLEX64), (2, 40)):
        yield _product(op, (4, 6), 9, (4, width), dtype, adjoint_a=True)
        yield _product(op, (4, 6), 9, (width, 6), dtype, adjoint_b=True)
        yield _product(op, (4, 6), 9, (width, 4), dtype, adjoint_a=True, adjoint_b=True)
    for dtype in (DType.FLOAT, DType.INT32):
        values = np.array([0, 2, -1, 1], dtype.numpy)
        yield op([[0, 0], [1, 0], [1, 0], [3, 0]], values, longs([4, 1]), special(dtype)[None])


@cases("SparseTensorDenseMatMul")
def edges(op: Suite) -> Iterator[Call]:
    yield _product(op, (2, 3), 0, (3, 2), DType.FLOAT)
    for shape, b in (([0, 3], (3, 2)), ([2, 0], (0, 2)), ([2, 3], (3, 0)), ([2, 3], (2, 3)), ([2, 3], (3,))):
        yield op([[1, 1]], [1.0], longs(shape), sample(b))
    indices: Any
    for indices in ([[2, 0]], [[0, 3]], [[-1, 0]], [[0, -1]], [[0, 0, 0]], [0, 0], [[0, 0], [1, 1]]):
        yield op(indices, [1.0], longs([2, 3]), sample((3, 2)))
    yield op([[0, 0]], 1.0, longs([2, 3]), sample((3, 2)))
    for sizes in ([3], [1, 2, 3], [[2, 3]]):
        yield op([[0, 0]], [1.0], longs(sizes), sample((3, 2)))
