"""The error function, the gamma function, and their kin."""

from __future__ import annotations

import math

import numpy as np

from javacompat.java._quirks import warn_of_quirk
from javacompat.kernels import _error_function, _static
from javacompat.kernels._gradient import Symbol, cast, gradient, ops, summed_to
from javacompat.kernels._registry import op
from javacompat.spec.attrs import Array
from javacompat.spec.dtypes import NARROW_FLOATS, DType

_ERF_SLOPE_AT_0 = 2 / math.sqrt(math.pi)
_FAR_BELOW_ZERO = -6
_MANY = 4096


def from_scipy(name: str, *operands: Array) -> Array:
    import scipy.special

    result: Array = getattr(scipy.special, name)(*operands)
    return result


def _error(name: str, x: Array) -> Array:
    if x.dtype == np.float32 and x.size >= _MANY:
        return _error_function.in_blocks(getattr(_error_function, name), x)
    return from_scipy(name, x)


op("Erf", shape=_static.unchanged, widen=True)(lambda x: _error("erf", x))
gradient("Erf")(lambda dy, x: dy * _ERF_SLOPE_AT_0 * ops.Exp(-ops.Square(x)))

op("Erfc", shape=_static.unchanged, widen=True)(lambda x: _error("erfc", x))
gradient("Erfc")(lambda dy, x: dy * -_ERF_SLOPE_AT_0 * ops.Exp(-ops.Square(x)))

op("Ndtri", shape=_static.unchanged)(lambda x: from_scipy("ndtri", x))
gradient("Ndtri")(lambda dy, x, *, result: dy * math.sqrt(math.tau) * ops.Exp(ops.Square(result) / 2))


@op("Erfinv", shape=_static.unchanged)
def erfinv(x: Array) -> Array:
    """By way of the normal quantile, as in TensorFlow, whose results near 0 and 1 show that rounding."""
    return from_scipy("ndtri", 0.5 * x + 0.5) * math.sqrt(0.5)


gradient("Erfinv")(lambda dy, x, *, result: dy * (1 / _ERF_SLOPE_AT_0) * ops.Exp(ops.Square(result)))


@op("Lgamma", shape=_static.unchanged, widen=True)
def lgamma(x: Array) -> Array:
    return np.where(np.isinf(x), np.inf, from_scipy("gammaln", x))


gradient("Lgamma")(lambda dy, x: dy * ops.Digamma(x))


@op("Digamma", shape=_static.unchanged)
def digamma(x: Array) -> Array:
    """Reflects negative arguments itself, since SciPy loses digits near the poles."""
    x = x.astype(np.float64)
    from_pole = x - np.rint(x)
    reflection = np.where(from_pole == 0, np.nan, np.pi / np.tan(np.pi * from_pole))
    return from_scipy("digamma", np.where(x > 0, x, 1 - x)) - np.where(x > 0, 0, reflection)


@gradient("Digamma")
def digamma_gradient(dy: Symbol, x: Symbol) -> Symbol:
    """`Polygamma` has no kernel for 16 bits."""
    return dy * cast(ops.Polygamma(1, cast(x, DType.FLOAT) if x.dtype in NARROW_FLOATS else x), x.dtype)


@op("Zeta", shape=_static.broadcast)
def hurwitz_zeta(x: Array, q: Array) -> Array:
    """The sum of (q + k) ** -x over k from 0. At a pole its two sides agree only for an even x."""
    values = from_scipy("zeta", x, q)
    values = np.where((q > 1) & np.isnan(values) & (x > 1), 0, values)  # Every term has underflowed.
    at_pole = (q <= 0) & (q == np.floor(q)) & (x != 1)
    if q.dtype == np.float32 and (is_rough := (q < 0) & (x > 1) & ~at_pole & ~np.isnan(values)).any():
        x_rough, q_rough = (each[is_rough].astype(np.float64) for each in np.broadcast_arrays(x, q))
        if q_rough.min() < _FAR_BELOW_ZERO:
            warn_of_quirk(
                f"For floats below {_FAR_BELOW_ZERO}, Zeta and Polygamma lose some or all of their digits, "
                "as in Java. Use doubles."
            )
        values[is_rough] = _hasty_zeta(x_rough, q_rough)
    return np.where(at_pole & (x / 2 != np.floor(x / 2)), np.nan, values)


def _hasty_zeta(x: Array, q: Array) -> Array:
    """Ten terms, and the Euler-Maclaurin series for the rest, which holds only if the rest is far from 0.

    The sum is in floats, which shows where terms cancel. It ends at the first step too small to change it.
    """
    from scipy.special import bernoulli, factorial, poch

    x, q = x[:, None], q[:, None]
    terms = (q + np.arange(10)) ** -x
    edge, orders = q + 9, np.arange(2, 26, 2)
    # For a large x, or close to -9, these overflow a float.
    rising = poch(x, orders - 1).astype(np.float32)
    derivatives = (terms[:, -1:] * rising * edge ** (1 - orders)).astype(np.float32)
    corrections = bernoulli(24)[orders] / factorial(orders) * derivatives
    steps = np.hstack([terms, corrections]).astype(np.float32)
    sums = steps.cumsum(-1)
    sums[:, terms.shape[1] :] += terms[:, -1:] * (edge / (x - 1) - 0.5)
    is_last = abs(steps / sums) < np.finfo(np.float32).epsneg
    is_last[:, terms.shape[1] - 1] |= terms[:, -1].astype(np.float32) == 0
    is_last[:, -1] = True
    total: Array = sums[np.arange(len(sums)), is_last.argmax(-1)]
    return total


gradient("Zeta")(lambda dz, x, q: [None, summed_to(-x * ops.Zeta(x + 1, q) * dz, q)])


@op("Polygamma", shape=_static.broadcast)
def polygamma(order: Array, x: Array) -> Array:
    """The factorial has the operands' type, so for floats it overflows from order 35, as in TensorFlow."""
    factorial = np.exp(from_scipy("gammaln", order.astype(np.float64) + 1)).astype(x.dtype)
    derivative = np.power(-1, order + 1) * factorial * hurwitz_zeta(order + 1, x)
    is_order = (order >= 0) & (order == np.floor(order))
    return np.where(order == 0, digamma(x), np.where(is_order, derivative, np.nan))


gradient("Polygamma")(lambda dz, order, x: [None, summed_to(ops.Polygamma(order + 1, x) * dz, x)])
