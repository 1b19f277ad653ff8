"""Ops that reduce a tensor along some of its axes."""

from __future__ import annotations

import functools
import math
from collections.abc import Callable
from typing import NamedTuple, TypeAlias

import numpy as np

from javacompat.java._quirks import warn_of_quirk
from javacompat.kernels import _shapes, _static
from javacompat.kernels._accumulation import bounds, is_bfloat16, total
from javacompat.kernels._gradient import Symbol, cast, constant, gradient, ops, shape_of
from javacompat.kernels._gradient_quirks import warn_if_complex
from javacompat.kernels._reduced_axes import aligned, is_reduced, known_axes
from javacompat.kernels._reduced_shapes import reduced_shape, without_axes
from javacompat.kernels._registry import op
from javacompat.kernels._static import Static
from javacompat.spec.attrs import Array, Shape
from javacompat.spec.dtypes import DType
from javacompat.spec.status import invalid

_Axes: TypeAlias = tuple[int, ...]
# May leave the reduced axes in or out.
_Reducer: TypeAlias = Callable[[Array, _Axes], Array]

_MAX_SEARCH_RANK = 7


class _Plan(NamedTuple):
    axes: _Axes
    result_shape: tuple[int, ...]
    terms: int


@functools.lru_cache(maxsize=1024)
def _plan(shape: tuple[int, ...], given: _Axes, keep_dims: bool, may_repeat: bool) -> _Plan:
    axes = {_shapes.axis_index(axis, len(shape)) for axis in given}
    if len(axes) < len(given) and not may_repeat:
        raise invalid(f"the axes {list(given)} name one axis twice")
    result_shape = _shapes.known(without_axes(shape, axes, keep_dims)) or ()
    return _Plan(tuple(sorted(axes)), result_shape, math.prod(shape[axis] for axis in axes))


def _reduction(
    name: str, *, keeps_lone_terms: bool = True, in_legacy: _Reducer | None = None
) -> Callable[[_Reducer], _Reducer]:
    """Registers a reducer. With `keeps_lone_terms`, the reduction of one value is that value, even -0."""

    def register(reducer: _Reducer) -> _Reducer:
        @op(name, shape=reduced_shape)
        def reduce(x: Array, axes: Array, *, keep_dims: bool, legacy: bool) -> Array:
            plan = _plan(x.shape, tuple(axes.ravel().tolist()), keep_dims, legacy)
            chosen = in_legacy if legacy and in_legacy else reducer
            reduced = x if plan.terms == 1 and keeps_lone_terms else chosen(x, plan.axes)
            return reduced.reshape(plan.result_shape)

        return reducer

    return register


_reduction("Sum")(total)
_reduction("Prod")(lambda x, axes: np.multiply.reduce(x, axes, x.dtype))
_reduction("Max")(lambda x, axes: np.maximum.reduce(x, axes, initial=bounds(x.dtype)[0]))
_reduction("Min")(lambda x, axes: np.minimum.reduce(x, axes, initial=bounds(x.dtype)[1]))
_reduction("All")(np.logical_and.reduce)
_reduction("Any")(np.logical_or.reduce)


@gradient("Sum")
def sum_gradient(dy: Symbol, x: Symbol, axes: Symbol, *, keep_dims: bool) -> Symbol:
    spread: Symbol = ops.BroadcastTo(aligned(dy, x, axes, keep_dims), shape_of(x))
    return spread


@gradient("Max", "Min")
def extreme_gradient(dy: Symbol, x: Symbol, axes: Symbol, *, keep_dims: bool, result: Symbol) -> Symbol:
    """Equal extremes share it."""
    winners = cast(ops.Equal(x, aligned(result, x, axes, keep_dims)), dy.dtype)
    shares: Symbol = winners / ops.Sum(winners, axes, keep_dims=True)
    return shares * aligned(dy, x, axes, keep_dims)


@gradient("Prod")
def product_gradient(dy: Symbol, x: Symbol, axes: Symbol, *, keep_dims: bool) -> Symbol:
    """Multiplies each factor's fellows, since dividing the product by it would fail at zero."""
    warn_if_complex("Prod", x)
    known = known_axes(x, axes)
    if known is not None and len(known) == 1:
        return aligned(dy, x, axes, keep_dims) * _product_of_others(x, known[0])
    reduced, shape = is_reduced(x, axes), shape_of(x)
    order = cast(ops.Reshape(ops.ConcatV2([ops.Where(reduced), ops.Where(~reduced)], 0), [-1]), DType.INT32)
    moved = ops.Transpose(x, order)
    factors, products = (ops.Prod(ops.SelectV2(side, shape, 1), 0) for side in (reduced, ~reduced))
    others = ops.Reshape(_product_of_others(ops.Reshape(moved, [factors, products]), 0), shape_of(moved))
    restored: Symbol = ops.Reshape(ops.Transpose(others, ops.InvertPermutation(order)), shape)
    return aligned(dy, x, axes, keep_dims) * restored


def _product_of_others(x: Symbol, axis: int) -> Symbol:
    others: Symbol = ops.Cumprod(x, axis, exclusive=True) * ops.Cumprod(x, axis, exclusive=True, reverse=True)
    return others


def _bfloat16_widened(x: Array) -> Array:
    return x.astype(np.float32) if is_bfloat16(x) else x


def _wrapping_mean(x: Array, axes: _Axes) -> Array:
    """1.15 holds the sum of integers, and their count, in their own type."""
    right = mean(x, axes)
    if x.dtype.kind not in "iu" or not x.size:
        return right
    sums, terms = np.add.reduce(x, axes, x.dtype), np.array(x.size // right.size).astype(x.dtype)
    if not terms:
        raise invalid(
            f"TensorFlow 1.15 cannot count {x.size // right.size} terms in {x.dtype}. Cast them first"
        )
    wrapped = np.asarray((sums - np.fmod(sums, terms)) // terms)
    if (wrapped != right).any():
        warn_of_quirk(f"As in TensorFlow 1.15, this Mean of {x.dtype} overflows. Cast to a wider type first.")
    return wrapped


@_reduction("Mean", in_legacy=_wrapping_mean)
def mean(x: Array, axes: _Axes) -> Array:
    terms = math.prod(x.shape[axis] for axis in axes)
    if x.dtype.kind in "iuc":
        terms = max(terms, 1)  # The mean of nothing is NaN for real floats only.
    if x.dtype.kind in "iu":
        sums: Array = np.add.reduce(x, axes, f"{x.dtype.kind}8")
        return np.asarray((sums - np.fmod(sums, terms)) // terms)  # Rounds towards zero.
    sums = total(_bfloat16_widened(x), axes)
    means: Array = sums / sums.dtype.type(terms)
    return means


@gradient("Mean")
def mean_gradient(dy: Symbol, x: Symbol, axes: Symbol, *, keep_dims: bool) -> Symbol:
    known = known_axes(x, axes)
    terms = None if known is None else _shapes.size(tuple(_shapes.dim(x.shape, axis) for axis in known))
    if terms is not None:
        count = constant(max(terms, 1), dy.dtype)
    else:
        count = ops.Size(x) if dy.rank == 0 else ops.Size(x) // ops.Maximum(ops.Size(dy), 1)
    return sum_gradient(dy / cast(count, dy.dtype), x, axes, keep_dims=keep_dims)


def _signed_norm(x: Array, axes: _Axes) -> Array:
    """1.15 takes a lone term for its own norm."""
    if any(x.shape[axis] != 1 for axis in axes):
        return euclidean_norm(x, axes)
    if x.dtype.kind != "c" and (x < 0).any():
        warn_of_quirk("As in TensorFlow 1.15, the EuclideanNorm of one value keeps its sign. Apply Abs.")
    return x


@_reduction("EuclideanNorm", keeps_lone_terms=False, in_legacy=_signed_norm)
def euclidean_norm(x: Array, axes: _Axes) -> Array:
    x = _bfloat16_widened(x)
    squares = total((x * x.conj()).real, axes)
    if x.dtype.kind not in "iu":
        return np.asarray(np.sqrt(squares))
    # A sum that overflowed has no root. x86 converts that NaN to the least integer of at least 32 bits.
    no_root = np.iinfo(x.dtype).min if x.itemsize >= 4 else 0
    return np.where(squares < 0, no_root, np.sqrt(squares, dtype=np.float64).astype(x.dtype))


@gradient("EuclideanNorm")
def norm_gradient(dy: Symbol, x: Symbol, axes: Symbol, *, keep_dims: bool, result: Symbol) -> Symbol:
    return x / aligned(result / dy, x, axes, keep_dims)


@op("L2Loss", shape=_static.scalar)
def l2_loss(x: Array) -> Array:
    return total((np.square(x) * x.dtype.type(0.5)).ravel("K"), (0,)).reshape(())


gradient("L2Loss")(lambda dy, x: x * dy)


def _searched_shape(x: Static, axis: Static) -> Shape:
    _shapes.with_rank(axis.shape, 0, "the axis")
    if x.shape is None:
        return None
    if len(x.shape) <= 1:
        return ()
    if (given := axis.scalar()) is None:
        return (None,) * (len(x.shape) - 1)
    return without_axes(x.shape, {_shapes.axis_index(given, len(x.shape))}, keep_dims=False)


def _searched_axis(x: Array, axis: Array) -> int:
    _shapes.with_rank(axis.shape, 0, "the axis")
    if x.size:
        _shapes.with_rank_at_most(x.shape, _MAX_SEARCH_RANK)
    position = _shapes.axis_index(axis.astype(np.int32).item(), x.ndim)  # TensorFlow reads the low 32 bits.
    if x.shape[position] == 0:
        raise invalid(f"axis {position} of shape {list(x.shape)} is empty")
    return position


# The search starts from the type's finite bound at index 0, so neither NaN nor a value past that bound wins.
@op("ArgMax", shape=_searched_shape)
def arg_max(x: Array, axis: Array) -> Array:
    contenders = x if x.dtype.kind in "biu" else np.fmax(x, bounds(x.dtype, finite=True)[0])
    return np.asarray(contenders.argmax(_searched_axis(x, axis)))


@op("ArgMin", shape=_searched_shape)
def arg_min(x: Array, axis: Array) -> Array:
    contenders = x if x.dtype.kind in "biu" else np.fmin(x, bounds(x.dtype, finite=True)[1])
    return np.asarray(contenders.argmin(_searched_axis(x, axis)))
