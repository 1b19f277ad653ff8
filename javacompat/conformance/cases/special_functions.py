from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from javacompat.conformance.cases._elementwise import (
    all_pairs,
    binary_shapes,
    mixed,
    small_and_large,
    unary_shapes,
)
from javacompat.conformance.program import Call, array
from javacompat.conformance.samples import sample, special
from javacompat.conformance.suite import Case, Suite, cases, undefined
from javacompat.conformance.tolerance import Tolerance
from javacompat.spec.dtypes import DType

_UNARY = ("Erf", "Erfc", "Erfinv", "Ndtri", "Lgamma", "Digamma")
_CANCELLING = Tolerance("at -2.5, terms of 32 and -32 cancel in TensorFlow's sum, and leave 0.003", scale=100)

undefined(
    "Erf",
    when=lambda call: any(x.dtype is DType.DOUBLE and np.isinf(x.array).any() for x in call.literals()),
    reason="TensorFlow 2.21 gives NaN for an infinite double. Java's release gives 1 or -1, and decides",
)


@cases(*_UNARY)
def every_type(op: Suite) -> Iterator[Call]:
    yield from unary_shapes(op)
    for dtype in op.dtypes():
        x = mixed(dtype)
        if (op.name, dtype) == ("Erf", DType.DOUBLE):
            x = x[~np.isinf(x)]
        yield op(x)


cases(*_UNARY)(small_and_large)


@cases("Erf", "Erfc")
def many_floats(op: Suite) -> Iterator[Call]:
    """The native engine has another method for these."""
    sweep = np.linspace(-11, 11, 70_001, dtype=np.float32)
    yield op(np.concatenate([mixed(DType.FLOAT), sweep, sweep * np.float32(1e-20)]))


@cases("Zeta", "Polygamma")
def orders_and_arguments(op: Suite) -> Iterator[Case | Call]:
    yield from binary_shapes(op)
    for dtype in op.dtypes():
        orders = array([0, 1, 2, 3, 4, 2.5], dtype)
        yield op(*all_pairs(special(dtype)))
        yield Case(op(*all_pairs(orders, special(dtype))), tolerance=_CANCELLING)
        yield op(*all_pairs(orders, sample((20,), dtype, 0.1, 30)))
        yield op(*all_pairs(orders, array([-3.3, -2, -0.7, 1e-4, 1e4, 1e9], dtype)))


@cases("Zeta", "Polygamma")
def far_below_zero(op: Suite) -> Iterator[Call]:
    for dtype in op.dtypes():
        yield op(
            *all_pairs(array([1, 2, 3, 4], dtype), array([-5.8, -6.2, -7.3, -8.25, -9.75, -20.25], dtype))
        )
    yield op(*all_pairs(array([1, 2, 3]), array([-8.804, -8.88, -8.95, -9.05])))
    yield op(*all_pairs(array([20, np.inf]), array([-2.5, -6.2, -8.25, -20.25])))
    yield op(array([49, 50]), array(-11.5))
