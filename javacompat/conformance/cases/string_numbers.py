from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from javacompat.conformance.cases._common import tensors
from javacompat.conformance.cases._strings import AWKWARD
from javacompat.conformance.program import Call, array
from javacompat.conformance.samples import special
from javacompat.conformance.suite import Suite, cases
from javacompat.spec.dtypes import DType


@cases("AsString")
def writing_numbers(op: Suite) -> Iterator[Call]:
    yield from map(op, tensors(op))
    floats = array([*special(), -np.nan, 2.5, 0.125, 1e-5, 1e5, 999999.5, 1234567, 1e-300], DType.DOUBLE)
    complexes = array([1.5 - 2j, complex(np.inf, np.nan)], DType.COMPLEX64)
    for fill in ("", " ", "+", "-", "0", "#"):
        for x in (floats, complexes, AWKWARD, *map(special, (DType.INT64, DType.UINT8, DType.BOOL))):
            yield op(x, fill=fill, width=12)
        yield op(special(DType.INT8), fill=fill, width=0)
        for precision in (-2, 0, 2, 30):
            for notation in ({}, {"scientific": True}, {"shortest": True}):
                yield op(floats, fill=fill, precision=precision, **notation)
    for dtype in (DType.INT32, DType.BOOL, DType.STRING, DType.HALF, DType.COMPLEX128):
        for attrs in ({"precision": 2}, {"scientific": True}, {"shortest": True}):
            yield op(special(dtype), **attrs)
            yield op(special(dtype), width=4, **attrs)
    yield op(floats, scientific=True, shortest=True)
    yield op(floats, width=-3)
    for fill in ("x", "00", "\0"):
        yield from (op(x, fill=fill) for x in (floats, AWKWARD))
