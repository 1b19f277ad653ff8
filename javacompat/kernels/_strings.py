"""String tensors, which are arrays of `bytes` objects. NumPy's own string types drop trailing NULs."""

from __future__ import annotations

import itertools
import math
from collections.abc import Callable, Iterable, Sequence
from typing import Any

import numpy as np

from javacompat.java._quirks import warn_of_quirk
from javacompat.kernels import _shapes
from javacompat.spec.attrs import Array
from javacompat.spec.status import invalid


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


def up_to_nul(text: bytes, what: str) -> bytes:
    """For the places where TensorFlow reads a string as C does."""
    if b"\0" not in text:
        return text
    warn_of_quirk(f"{what} is cut off at its first NUL byte, as in Java. Replace the NULs to keep all of it.")
    return text.partition(b"\0")[0]


def row_bounds(splits: Array, size: int) -> list[tuple[int, int]]:
    """Where each row of a ragged tensor starts and stops among its values."""
    splits = splits.ravel()
    if not splits.size or splits[0] != 0 or splits[-1] != size or (splits[1:] < splits[:-1]).any():
        raise invalid(f"the splits must rise from 0 to {size}, the number of values, but are {splits}")
    return list(itertools.pairwise(splits.tolist()))


def ragged(rows: Sequence[Sequence[bytes]]) -> tuple[Array, Array]:
    """The strings of all rows in one vector, and the splits between the rows."""
    splits = np.cumsum([0, *map(len, rows)])
    return tensor(itertools.chain.from_iterable(rows), (splits[-1],)), splits
