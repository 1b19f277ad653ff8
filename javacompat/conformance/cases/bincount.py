from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from javacompat.conformance.cases._layout import ints, longs, numbered
from javacompat.conformance.program import Call
from javacompat.conformance.samples import sample, special
from javacompat.conformance.suite import Suite, cases
from javacompat.spec.dtypes import DType

UNWEIGHTED = numbered(0)


@cases("Bincount", "DenseBincount")
def counting(op: Suite) -> Iterator[Call]:
    for dtype in op.dtypes():
        weights = special(dtype)
        yield op(ints(np.arange(len(weights)) % 7), 8, weights)
        yield op([1, 4, 1, 9], 5, sample((0,), dtype))
    for shape in ((), (9,), (3, 4), (2, 2, 2), (0,), (0, 3), (3, 0), (20, 900)):
        values = sample(shape, DType.INT32, 0, 5)
        yield op(values, 5, UNWEIGHTED)
        yield op(values, 4, sample(shape, DType.INT32).astype(np.float32))
    for size in (0, -1, [3]):
        yield op([0, 1], size, UNWEIGHTED)
    for shape in ((), (4,), (3,), (2, 0), (4, 1)):
        yield op([[0, 1], [1, 1]], 2, numbered(*shape))
    yield op([0, 2**31 - 1], 2, UNWEIGHTED)
    yield op([0, -1], 2, UNWEIGHTED)
    yield op([[0], [-1]], 0, UNWEIGHTED)


@cases("DenseBincount")
def binary_and_long(op: Suite) -> Iterator[Call]:
    for values in ([3, 0, 3, 7], [[3, 3], [0, 2**63 - 1]], 2, [1, -1], [[-2]]):
        for binary in (False, True):
            yield op(longs(values), longs(4), numbered(*np.shape(values)), binary_output=binary)
    yield op([[1, 1]], 3, ints([]), binary_output=True)
    yield op([1, 1], 3, numbered(3), binary_output=True)
    yield op([1], longs(3), UNWEIGHTED)
