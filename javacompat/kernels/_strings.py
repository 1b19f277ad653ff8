"""String tensors, which are arrays of `bytes` objects. NumPy's own string types drop trailing NULs."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Sequence
from typing import Any

import numpy as np

from javacompat.kernels import _shapes
from javacompat.spec.attrs import Array


def elements(x: Array) -> list[Any]:
    flat: list[Any] = x.ravel().tolist()
    return flat


def tensor(values: Iterable[Any], shape: Sequence[int], dtype: type[Any] = object) -> Array:
    return np.fromiter(values, dtype, math.prod(shape)).reshape(shape)


def mapped(function: Callable[[Any], Any], x: Array, dtype: type[Any] = object) -> Array:
    return tensor(map(function, elements(x)), x.shape, dtype)


def scalar(x: Array, what: str) -> bytes:
    _shapes.with_rank(x.shape, 0, what)
    text: bytes = x.item()
    return text
