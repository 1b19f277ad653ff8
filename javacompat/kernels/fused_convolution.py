"""Convolutions that first resize and mirror their input. The tools that optimise a frozen graph make them."""

from __future__ import annotations

import math
from typing import TypeAlias

import numpy as np

from javacompat.java._quirks import warn_of_quirk
from javacompat.kernels import _dims, _images, _margins, _shapes, _windows
from javacompat.kernels._registry import op
from javacompat.kernels._static import Static
from javacompat.kernels.convolution import conv_2d
from javacompat.kernels.padding import mirror_pad
from javacompat.kernels.resize import resize_bilinear
from javacompat.spec.attrs import Array, Dim, Shape
from javacompat.spec.status import invalid

_Ints: TypeAlias = tuple[int, ...]


def _fused_shape(x: Static, *others: Static, strides: _Ints, padding: str) -> Shape:
    *size, paddings, filters = others
    shape = _shapes.with_rank(_images.resized_shape(x, *size) if size else x.shape, 4, "the input")
    if size and (wanted := size[0].value()) is not None:  # A size below -1 counts, and padding may mend it.
        shape = (shape[0], *(None if side == -1 else side for side in wanted.tolist()), shape[3])
    if _shapes.dim(_shapes.merge(paddings.shape, (None, 2), "the shapes of paddings and of pairs"), 0) != 4:
        raise invalid(
            f"paddings must be known to have 4 rows, but has shape {_shapes.describe(paddings.shape)}"
        )
    padded: tuple[Dim, ...] = (None,) * 4
    if (known := paddings.value()) is not None:
        padded = tuple(map(_dims.plus, shape, map(sum, _margins.pairs(known, 4, "paddings"))))
    if any(side is not None and side < 0 for side in padded):
        raise invalid(f"the resized and padded shape {_shapes.describe(padded)} has a negative size")
    *taps, depth, channels = _shapes.with_rank(filters.shape, 4, "the filter")
    _shapes.merge_dim(padded[-1], depth, "the input's and the filter's depth")
    steps = _windows.per_dimension(strides, 4, "NHWC", "strides")[1:-1]
    margins = _windows.margins(padding, (), 4, "NHWC")
    return (padded[0], *map(_windows.static_count, padded[1:-1], taps, steps, margins), channels)


def _overhangs(along: _windows.Sweep, padding: str) -> tuple[int, int]:
    """How far the windows reach past each end. Unlike `Conv2D`'s, they are centred if they fall short."""
    both = (along.windows - 1) * along.stride + along.taps - along.size
    before = int((both + (padding == "VALID")) / 2)
    return before, both - before


@op("FusedPadConv2D", shape=_fused_shape, widen=True)
def pad_and_convolve(
    x: Array, paddings: Array, filters: Array, *, mode: str, strides: _Ints, padding: str
) -> Array:
    batch_stride, *steps, channel_stride = _windows.per_dimension(strides, 4, "NHWC", "strides")
    if (batch_stride, channel_stride) != (1, 1):
        raise invalid(f"strides must be 1 for the batch and the channels, but is {list(strides)}")
    _shapes.with_rank_at_least(x.shape, 4, "the input")
    x = x.ravel()[: math.prod(x.shape[:4])].reshape(x.shape[:4])  # TensorFlow overlooks further axes.
    _shapes.merge(filters.shape, (None, None, x.shape[-1], None), "the filter's shape and the one that fits")
    padded = mirror_pad(x, paddings, mode=mode)
    if paddings[::3].any():
        raise invalid(f"paddings {paddings.tolist()} pads the batch or the channels")
    margins = _windows.margins(padding, (), 4, "NHWC")
    sweeps = tuple(map(_windows.sweep, padded.shape[1:-1], filters.shape, steps, margins))
    if not (x.size and filters.size and all(_windows.counts(sweeps))):
        raise invalid(f"convolving {list(padded.shape)} with {list(filters.shape)} leaves nothing")
    (top, bottom), (left, right) = (_overhangs(along, padding) for along in sweeps)
    if min(top, left) < 0:
        warn_of_quirk("With these strides a fused convolution shifts its windows, as in Java. Use Conv2D.")
    return conv_2d(
        padded[:, max(-top, 0) :, max(-left, 0) :],
        filters,
        strides=strides,
        dilations=(1, 1, 1, 1),
        padding="EXPLICIT",
        explicit_paddings=tuple(max(width, 0) for width in (0, 0, top, bottom, left, right, 0, 0)),
        data_format="NHWC",
    )


def _resized(x: Array, size: Array, align_corners: bool) -> Array:
    """In the type of `x`, while `ResizeBilinear` has only float32. That makes the positions, from ramps."""
    _images.new_size(x, size)
    ramps = np.moveaxis(np.indices(x.shape[1:3], np.float32), 0, -1)[None]
    positions = resize_bilinear(ramps, size, align_corners=align_corners, half_pixel_centers=False)[0]
    for axis, along in ((2, positions[0, :, 1]), (1, positions[:, 0, 0])):
        start, end = (x.take(side(along).astype(np.intp), axis) for side in (np.floor, np.ceil))
        x = start + (end - start) * (along % 1).reshape(-1, *(1,) * (3 - axis))
    return x


@op("FusedResizeAndPadConv2D", shape=_fused_shape, widen=True)
def resize_pad_and_convolve(
    x: Array, size: Array, *others: Array, resize_align_corners: bool, mode: str, strides: _Ints, padding: str
) -> Array:
    resized = _resized(x, size, resize_align_corners)
    return pad_and_convolve(resized, *others, mode=mode, strides=strides, padding=padding)
