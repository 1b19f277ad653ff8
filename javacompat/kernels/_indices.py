"""Checks tensors of indices, which unlike NumPy's never count from the back."""

from __future__ import annotations

import math

import numpy as np

from javacompat.kernels import _shapes
from javacompat.spec.attrs import Array, Shape
from javacompat.spec.status import invalid

# The most coordinates that TensorFlow takes for one element or slice.
MAX_DEPTH = 7


def are_outside(indices: Array, size: int) -> Array:
    # NumPy 2.0 can crash when it compares a view with a Python int that is outside the view's type.
    return (indices < 0) | (indices >= np.int64(size))


def check(indices: Array, size: int) -> None:
    if indices.size and (indices.min() < 0 or indices.max() >= size):
        first = np.argwhere(are_outside(indices, size))[0].tolist()
        raise invalid(f"indices{first or ''} = {indices[tuple(first)]} is not in [0, {size})")


def skips_bad_indices(policy: str) -> bool:
    if policy not in ("", "DEFAULT", "ERROR", "IGNORE"):
        raise invalid(f"bad_indices_policy is '{policy}', but must be one of: DEFAULT, ERROR, IGNORE")
    return policy == "IGNORE"


def locate(coordinates: Array, shape: tuple[int, ...], *, skip_bad: bool) -> tuple[Array | slice, Array]:
    """Which rows of a matrix of coordinates lie within the shape, and those rows, one column to an axis."""
    inside = np.asarray(((coordinates >= 0) & (coordinates < shape[: coordinates.shape[1]])).all(axis=1))
    if inside.all():
        return slice(None), coordinates
    if not skip_bad:
        first = inside.argmin()
        raise invalid(f"indices[{first}] = {coordinates[first].tolist()} is not within shape {list(shape)}")
    return inside, coordinates[inside]


def as_rows(x: Array, leading: int) -> Array:
    """A matrix with a row for each index into the leading axes."""
    return x.reshape(math.prod(x.shape[:leading]), math.prod(x.shape[leading:]))


def slice_shape(data: Shape, indices: Shape, what: str) -> Shape:
    """The shape of each slice, where the data has one for every index."""
    if data is None or indices is None:
        return None
    _shapes.merge(data[: len(indices)], indices, f"the leading sizes of data and the shape of {what}")
    return data[len(indices) :]
