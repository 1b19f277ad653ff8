"""Ops that permute a tensor's axes, or its elements along an axis."""

from __future__ import annotations

from typing import Any

import numpy as np

from javacompat.kernels import _dims, _elements, _indices, _shapes
from javacompat.kernels._gradient import Symbol, gradient, ops
from javacompat.kernels._registry import op
from javacompat.kernels._static import Static
from javacompat.spec.attrs import Array, Shape
from javacompat.spec.status import invalid

_MAX_REVERSED_RANK = 8
_MAX_SEQUENCE_RANK = 5


def _transpose_shape(x: Static, permutation: Static) -> Shape:
    known = permutation.value()
    length = _shapes.size(permutation.shape)
    rank = x.rank
    if rank is None:
        rank = length if known is None else known.size
        if rank is None or rank < 2:
            return None
    _shapes.with_rank(permutation.shape, 1, "the permutation")
    _shapes.merge_dim(length, rank, "the length of the permutation and the input's rank")
    if known is None:
        return _dims.of_rank(rank)
    axes = _elements.integers(known, "the permutation", rank)
    return tuple(_shapes.dim(x.shape, _shapes.axis_index(axis, rank)) for axis in axes)


@op("Transpose", shape=_transpose_shape)
def transpose(x: Array, permutation: Array) -> Array:
    return x.transpose(_elements.integers(permutation, "the permutation", x.ndim))


@op("ConjugateTranspose", shape=_transpose_shape)
def conjugate_transpose(x: Array, permutation: Array) -> Array:
    return transpose(x.conj() if x.dtype.kind == "c" else x, permutation)


def _inverse(permutation: Symbol) -> Any:
    """Its entries may count from the back."""
    if (known := permutation.literal()) is not None:
        return np.argsort(known % max(known.size, 1))
    rank = ops.Size(permutation, out_type=permutation.dtype)
    return ops.InvertPermutation(permutation % ops.Maximum(rank, 1))


gradient("Transpose")(lambda dy, _, permutation: ops.Transpose(dy, _inverse(permutation)))
gradient("ConjugateTranspose")(lambda dy, _, permutation: ops.ConjugateTranspose(dy, _inverse(permutation)))


@op("InvertPermutation", shape=lambda x: _shapes.with_rank(x.shape, 1, "the permutation"))
def invert_permutation(permutation: Array) -> Array:
    _shapes.with_rank(permutation.shape, 1, "the permutation")
    count = len(permutation)
    inverse = np.full_like(permutation, -1)
    outside = _indices.are_outside(permutation, count)
    if outside.any():
        raise invalid(f"the permutation holds {permutation[outside][0]}, which is not in [0, {count})")
    inverse[permutation] = np.arange(count)
    if -1 in inverse:
        raise invalid(f"the permutation repeats an entry, and lacks {inverse.argmin()}")
    return inverse


def _reverse_shape(x: Static, flags: Static) -> Shape:
    (rank,) = _shapes.with_rank(flags.shape, 1, "dims")
    shape = x.shape if rank is None else _shapes.with_rank(x.shape, rank, "the input")
    return _shapes.with_rank_at_most(shape, _MAX_REVERSED_RANK, "the input")


@op("Reverse", shape=_reverse_shape)
def reverse_flagged(x: Array, flags: Array) -> Array:
    if x.ndim == 0:
        return x
    if len(x) == 0:
        raise invalid(f"the first axis must not be empty, but the input has shape {list(x.shape)}")
    return _flipped(x, [axis for axis, flag in enumerate(_elements.integers(flags, "dims", x.ndim)) if flag])


def _flipped(x: Array, axes: list[int]) -> Array:
    _elements.check_rank_is_implemented(x.ndim, _MAX_REVERSED_RANK)
    return np.flip(x, tuple(axes))


def _distinct_axes(axes: Array, rank: int) -> list[int]:
    positions = [_shapes.axis_index(axis, rank) for axis in _elements.integers(axes, "the axes")]
    if len(set(positions)) < len(positions):
        raise invalid(f"the axes {axes.tolist()} name one axis twice")
    return positions


def _reverse_v2_shape(x: Static, axes: Static) -> Shape:
    _shapes.with_rank(axes.shape, 1, "the axes")
    if x.rank is not None and (known := axes.value()) is not None:
        _distinct_axes(known, x.rank)
    return _shapes.with_rank_at_most(x.shape, _MAX_REVERSED_RANK, "the input")


@op("ReverseV2", shape=_reverse_v2_shape)
def reverse(x: Array, axes: Array) -> Array:
    return x if x.ndim == 0 or x.size == 0 else _flipped(x, _distinct_axes(axes, x.ndim))


gradient("Reverse")(lambda dy, _, flags: ops.Reverse(dy, flags))
gradient("ReverseV2")(lambda dy, _, axes: ops.ReverseV2(dy, axes))


def _batch_of_sequences(shape: Shape, lengths: Shape, seq_dim: int, batch_dim: int) -> Shape:
    (count,) = _shapes.with_rank(lengths, 1, "seq_lengths")
    if shape is None:
        return None
    if batch_dim < 0 or max(seq_dim, batch_dim) >= len(shape):
        raise invalid(f"seq_dim {seq_dim} and batch_dim {batch_dim} must be in [0, {len(shape)})")
    size = _shapes.merge_dim(shape[batch_dim], count, "the batch size and the length of seq_lengths")
    return _dims.replaced(shape, batch_dim, size)


@op(
    "ReverseSequence",
    shape=lambda x, lengths, *, seq_dim, batch_dim: _batch_of_sequences(
        x.shape, lengths.shape, seq_dim, batch_dim
    ),
)
def reverse_sequence(x: Array, lengths: Array, *, seq_dim: int, batch_dim: int) -> Array:
    if seq_dim < 0 or seq_dim == batch_dim:
        raise invalid(f"seq_dim is {seq_dim}, but must be neither negative nor equal to batch_dim")
    _batch_of_sequences(x.shape, lengths.shape, seq_dim, batch_dim)
    _shapes.with_rank_at_most(x.shape, _MAX_SEQUENCE_RANK, "the input")
    longest = x.shape[seq_dim]
    if (wrong := (lengths < 0) | (lengths > longest)).any():
        raise invalid(f"seq_lengths holds {lengths[wrong][0]}, which is not in [0, {longest}]")
    steps, ends = np.arange(longest), lengths[:, None]
    sources = np.where(steps < ends, ends - 1 - steps, steps)
    axes = (batch_dim, seq_dim)
    return np.moveaxis(np.moveaxis(x, axes, (0, 1))[np.arange(len(lengths))[:, None], sources], (0, 1), axes)


@gradient("ReverseSequence")
def _reverse_sequence_gradient(
    dy: Symbol, _: Symbol, lengths: Symbol, *, seq_dim: int, batch_dim: int
) -> Any:
    return ops.ReverseSequence(dy, lengths, seq_dim=seq_dim, batch_dim=batch_dim)


def _rolled(shape: Shape, shifts: Shape, axes: Shape) -> Shape:
    _shapes.with_rank_at_most(_shapes.merge(shifts, axes, "the shapes of shift and axis"), 1, "shift")
    return _shapes.with_rank_at_least(shape, 1, "the input")


@op("Roll", shape=lambda x, shifts, axes: _rolled(x.shape, shifts.shape, axes.shape))
def roll(x: Array, shifts: Array, axes: Array) -> Array:
    _rolled(x.shape, shifts.shape, axes.shape)
    totals = [0] * x.ndim
    for shift, axis in zip(shifts.ravel().tolist(), axes.ravel().tolist(), strict=True):
        position = _shapes.axis_index(axis, x.ndim)
        totals[position] = (totals[position] + shift) % (x.shape[position] or 1)
    return np.roll(x, totals, tuple(range(x.ndim)))


gradient("Roll")(lambda dy, _, shifts, axes: ops.Roll(dy, -shifts, axes))
