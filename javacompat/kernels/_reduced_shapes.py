"""The shape that is left when some axes are reduced."""

from __future__ import annotations

from javacompat.kernels import _shapes
from javacompat.kernels._static import Static
from javacompat.spec.attrs import Dim, Shape


def without_axes(shape: tuple[Dim, ...], axes: set[int], keep_dims: bool) -> tuple[Dim, ...]:
    return tuple(
        1 if axis in axes else size for axis, size in enumerate(shape) if keep_dims or axis not in axes
    )


def reduced_shape(x: Static, axes: Static, *, keep_dims: bool) -> Shape:
    _shapes.with_rank_at_most(axes.shape, 1, "the axes")
    if x.shape is None:
        return None
    if (given := axes.value()) is None:
        return (None,) * len(x.shape) if keep_dims else None
    return without_axes(
        x.shape, {_shapes.axis_index(axis, len(x.shape)) for axis in given.ravel()}, keep_dims
    )
