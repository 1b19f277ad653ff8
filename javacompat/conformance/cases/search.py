from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from javacompat.conformance.cases._common import tensors
from javacompat.conformance.cases._layout import numbered
from javacompat.conformance.program import Call, array
from javacompat.conformance.samples import sample, special
from javacompat.conformance.suite import Suite, cases
from javacompat.spec.dtypes import DType


@cases("LowerBound", "UpperBound")
def bounds(op: Suite) -> Iterator[Call]:
    for dtype in op.dtypes():
        values = special(dtype)
        ordered = values[values == values].repeat(2)
        yield op(ordered[np.argsort(ordered.astype(np.float64))][None], values[None])
    rows = np.sort(sample((3, 50), DType.INT16, -9, 9))
    for count in (5, 300):
        yield op(rows, sample((3, count), DType.INT16, -11, 11), out_type=DType.INT64)
        yield op(np.resize(special(), (2, 13)), sample((2, count)))
        yield op(numbered(2, 9), np.resize(special(), (2, count)))
    for first, second in (((), ()), ((3,), (1, 3)), ((1, 3), (1,)), ((2, 3), (1, 3)), ((2, 2, 1), (2, 2, 1))):
        yield op(numbered(*first), numbered(*second))
    for batch, columns, count in ((0, 3, 300), (2, 0, 3), (2, 3, 0)):
        yield op(numbered(batch, columns), numbered(batch, count))


@cases("Bucketize")
def buckets(op: Suite) -> Iterator[Call]:
    yield from (op(x, boundaries=(-1, 0, 0, 0.5, 2)) for x in tensors(op))
    for boundaries in ((), (1,), (2, 1), (-np.inf, np.inf), (0, np.nan, 1), (1, np.nan, 0)):
        yield op(special(), boundaries=boundaries)
    yield op(sample((40, 30), DType.INT16).astype(np.float32), boundaries=(-2, -1, -1, 0, 3))
    yield op([2**25 - 1, 2**25 - 2], boundaries=(2**25,))
    yield op(array([0.1, 0.10000001], DType.DOUBLE), boundaries=(0.1,))
