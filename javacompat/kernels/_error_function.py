"""The error function of many floats, as GELU needs it. SciPy's takes them one by one, five times as long.

The coefficients, highest first, are minimax fits to the relative error.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence

import numpy as np

from javacompat.kernels._threads import cuts, for_each
from javacompat.kernels._whole import whole
from javacompat.spec.attrs import Array

_ELEMENTS_AT_ONCE = 1 << 16
# erf(x) = tanh(x P(x²)) to within 1e-7, up to x = 4, where it rounds to 1.
_ERF = (1.4185772e-7, -5.6685605e-6, 8.7637781e-5, -6.1978569e-4, -1.9182983e-4, 0.102769055, 1.12837927)
# erfc(x) = exp(-x²) (1 - u) P(u) to within 2e-7, where u = x / (x + 3), from 0 until it underflows.
_ERFC = (0.124357795, -0.47043287, 0.472191322, 0.677704323, -2.45973759, 3.22918801, -2.38512196, 1.0)


def erf(x: Array, out: Array) -> None:
    _polynomial(_ERF, np.square(x).clip(0, 16), out)
    out *= x
    np.tanh(out, out)


def erfc(x: Array, out: Array) -> None:
    work = np.absolute(x)
    work += 3
    np.divide(3, work, work)
    _polynomial(_ERFC, 1 - work, out)
    out *= work
    np.square(x, work)
    out *= np.exp(np.negative(work, work), work)
    # Below zero it is 2 - erfc(-x).
    out -= np.multiply(x < 0, np.float32(2), work)
    np.absolute(out, out)


def _polynomial(coefficients: Sequence[float], x: Array, out: Array) -> None:
    np.multiply(x, coefficients[0], out)
    for coefficient in coefficients[1:-1]:
        out += coefficient
        out *= x
    out += coefficients[-1]


@whole
def in_blocks(function: Callable[[Array, Array], None], x: Array) -> Array:
    source, result = x.ravel(), np.empty(x.size, x.dtype)
    for_each(lambda cut: function(source[cut], result[cut]), cuts(x.size, -(-x.size // _ELEMENTS_AT_ONCE)))
    return result.reshape(x.shape)
