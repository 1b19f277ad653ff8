from __future__ import annotations

from collections.abc import Iterator
from typing import Any

import numpy as np

from javacompat.conformance.cases._layout import ints, longs, numbered
from javacompat.conformance.program import Call
from javacompat.conformance.samples import sample, special
from javacompat.conformance.suite import Suite, cases
from javacompat.spec.attrs import Array
from javacompat.spec.dtypes import DType

ALONG_AN_AXIS = ("UniqueV2", "UniqueWithCountsV2")


@cases("Unique", "UniqueWithCounts", *ALONG_AN_AXIS)
def elements(op: Suite) -> Iterator[Call]:
    def unique(x: Array, **attrs: Any) -> Call:
        return op(x, *[ints([])] * (op.name in ALONG_AN_AXIS), **attrs)

    for dtype in op.dtypes():
        yield unique(np.concatenate([special(dtype)[::-1], special(dtype)]))
    yield from (unique(numbered(*shape)) for shape in ((), (0,), (1,), (2, 2)))
    yield unique(sample((3000,), DType.INT16, -300, 300), out_idx=DType.INT64)
    yield unique(np.round(sample((3000,), low=-9, high=9)))
    yield unique(sample((3,), DType.COMPLEX64))


@cases(*ALONG_AN_AXIS)
def slices(op: Suite) -> Iterator[Call]:
    for dtype in op.dtypes():
        values = np.concatenate([special(dtype)[::-1], special(dtype)])
        if dtype in (
            DType.HALF,
            DType.BFLOAT16,
        ):  # Java's release keeps their zeros apart, unlike the oracle.
            values = values[values != 0]
        yield op(np.stack([values, np.resize(values[:1], len(values))]), [1])
    for axis in ([0], [1], longs([-1]), [3], [-4], [0, 1], 0, [[0]]):
        yield op(np.tile(sample((3, 2, 2), DType.INT8, 0, 1), (2, 2, 2)), axis)
    for shape in ((), (3,), (3, 1), (3, 0), (0, 3)):
        yield op(np.ones(shape, np.float32), [0])


@cases("ListDiff")
def differences(op: Suite) -> Iterator[Call]:
    for dtype in op.dtypes():
        values = special(dtype)
        yield op(np.tile(values, 2), values[::3])
    for x, y in (((), (1,)), ((2,), ()), ((0,), (2,)), ((2,), (0,)), ((0,), (0,)), ((2, 2), (1,))):
        yield op(numbered(*x), numbered(*y))
    yield op(sample((900,), DType.INT16, 0, 300), sample((200,), DType.INT16, 0, 300), out_idx=DType.INT64)
