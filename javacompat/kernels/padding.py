"""Ops that add margins to a tensor."""

from __future__ import annotations

import itertools
import math
from typing import Any

import numpy as np

from javacompat.java._quirks import warn_of_quirk
from javacompat.kernels import _dims, _elements, _margins, _shapes
from javacompat.kernels._flat_ops import FLAT_OPS
from javacompat.kernels._gradient import Symbol, gradient, ops, shape_of
from javacompat.kernels._registry import op
from javacompat.kernels._static import Static
from javacompat.kernels._whole import whole
from javacompat.spec.attrs import Array, Dim, Shape
from javacompat.spec.status import invalid

_MAX_PADDED_RANK = 8
# TensorFlow takes neighbouring axes without margins as one, and then pads at most this many.
_MAX_FUSED_RANK = 6
_MAX_MIRRORED_RANK = 5


def _pad_shape(x: Static, paddings: Static, *_: Static) -> Shape:
    rank, columns = _shapes.with_rank(paddings.shape, 2, "paddings")
    _shapes.merge_dim(columns, 2, "the number of columns of paddings and 2")
    if (known := paddings.value()) is None:
        return _dims.of_rank(_shapes.merge_dim(x.rank, rank, "the input's rank and the rows of paddings"))
    margins = _margins.pairs(known, len(known), "paddings")
    return tuple(map(_dims.plus, _shapes.with_rank(x.shape, len(margins), "the input"), map(sum, margins)))


@op("Pad", "PadV2", shape=_pad_shape)
def pad(x: Array, paddings: Array, value: Array | None = None) -> Array:
    _elements.check_rank_is_implemented(x.ndim, _MAX_PADDED_RANK)
    margins = _margins.pairs(paddings, x.ndim, "paddings")
    shape = [size + sum(pair) for size, pair in zip(x.shape, margins, strict=True)]
    if x.ndim > _MAX_FUSED_RANK and math.prod(shape) != x.size:
        fused = x.ndim - sum(first == second == (0, 0) for first, second in itertools.pairwise(margins))
        if fused > _MAX_FUSED_RANK:
            raise invalid(f"paddings {paddings.tolist()} leave more than {_MAX_FUSED_RANK} separate axes")
    if value is not None:
        _shapes.with_rank(value.shape, 0, "constant_values")
    return _padded(x, shape, margins, value)


@whole
def _padded(x: Array, shape: list[int], margins: list[tuple[int, int]], value: Array | None) -> Array:
    result = _elements.zeros(shape, x.dtype) if value is None else np.full(shape, value)
    _margins.interior(result, margins)[...] = x
    return result


@gradient("Pad", "PadV2")
def _pad_gradient(dy: Symbol, x: Symbol, paddings: Symbol, value: Symbol | None = None) -> Any:
    if value is not None and value.op not in FLAT_OPS and value.op != "Placeholder":
        warn_of_quirk(
            "As in Java, no gradient flows to the value that PadV2 pads with. If it should learn, "
            "pad x - value with zeros and add the value; if not, put stopGradient on it."
        )
    before, _after = ops.Unpack(paddings, num=2, axis=1)
    return ops.Slice(dy, before, shape_of(x, paddings.dtype))


def _check_mirrored(shape: tuple[int, ...], margins: list[tuple[int, int]], mode: str) -> None:
    reflects = mode == "REFLECT"  # The edge itself is not repeated.
    if any(max(pair) > size - reflects for size, pair in zip(shape, margins, strict=True)):
        raise invalid(
            f"paddings {list(map(list, margins))} are too wide for mode {mode} and shape {list(shape)}"
        )


@op("MirrorPad", shape=_pad_shape)
def mirror_pad(x: Array, paddings: Array, *, mode: str) -> Array:
    _elements.check_rank_is_implemented(x.ndim, _MAX_MIRRORED_RANK)
    margins = _margins.pairs(paddings, x.ndim, "paddings")
    _check_mirrored(x.shape, margins, mode)
    return np.pad(x, margins, "reflect" if mode == "REFLECT" else "symmetric") if x.ndim else x


def _unpadded(shape: Shape, margins: list[tuple[int, int]]) -> tuple[Dim, ...]:
    sized = zip(_shapes.with_rank(shape, len(margins), "the input"), margins, strict=True)
    return tuple(_dims.minus(size, sum(pair), "the sum of an axis's paddings") for size, pair in sized)


def _folded_shape(x: Static, paddings: Static) -> Shape:
    rank, _ = _shapes.with_rank(paddings.shape, 2, "paddings")
    if rank is None:
        return None
    if (known := paddings.value()) is None:
        return _pad_shape(x, paddings)
    return _unpadded(x.shape, _margins.pairs(known, rank, "paddings"))


@op("MirrorPadGrad", shape=_folded_shape)
def fold_margins(x: Array, paddings: Array, *, mode: str) -> Array:
    """Adds each margin to the elements that it mirrors."""
    _elements.check_rank_is_implemented(x.ndim, _MAX_MIRRORED_RANK)
    margins = _margins.pairs(paddings, x.ndim, "paddings")
    shape = _shapes.known(_unpadded(x.shape, margins)) or ()
    if 0 in shape:
        raise invalid(f"paddings {paddings.tolist()} leave nothing of shape {list(x.shape)}")
    _check_mirrored(shape, margins, mode)
    edge = int(mode == "REFLECT")
    for axis, (before, after) in enumerate(margins):
        if before or after:
            head, inside, tail = np.split(np.moveaxis(x, axis, 0), [before, x.shape[axis] - after])
            folded = inside.copy(order="K")
            folded[edge : edge + before] += head[::-1]
            folded[::-1][edge : edge + after] += tail
            x = np.moveaxis(folded, 0, axis)
    return x


gradient("MirrorPad")(lambda dy, _, paddings, *, mode: ops.MirrorPadGrad(dy, paddings, mode=mode))
gradient("MirrorPadGrad")(lambda dy, _, paddings, *, mode: ops.MirrorPad(dy, paddings, mode=mode))
