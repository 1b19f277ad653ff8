"""Functions of floats as TensorFlow gets them from the C library."""

from __future__ import annotations

import numpy as np

from javacompat.spec.attrs import Array


def rounded(function: np.ufunc, x: Array) -> Array:
    """Taken in double precision, which is nearer to the C library's float32 result than NumPy's own is."""
    result: Array = function(x, dtype=np.float64).astype(x.dtype, copy=False)
    return result
