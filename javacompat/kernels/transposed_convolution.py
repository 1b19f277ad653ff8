"""Transposed convolutions: each value is spread over the window that a convolution would make it from."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TypeAlias

import numpy as np

from javacompat.kernels import _elements, _shapes, _windows
from javacompat.kernels._registry import op
from javacompat.kernels._static import Static
from javacompat.kernels._windows import Sweep
from javacompat.spec.attrs import Array, Dim, Shape
from javacompat.spec.status import invalid, unimplemented

_Ints: TypeAlias = tuple[int, ...]

# The patches of one matrix product. Each tap of them costs a call, so they are larger than a convolution's.
_BLOCK_ELEMENTS = 1 << 20
_MIN_BLOCK_ROWS = 256
# With fewer channels than this, additions are faster along a row of pixels.
_FEW_CHANNELS = 8


def _padded_zeros(like: Array, sweeps: Sequence[Sweep], depth: int, *, planar: bool = False) -> Array:
    space = [along.before + along.size + along.after for along in sweeps]
    if planar:
        return np.moveaxis(np.zeros((len(like), depth, *space), like.dtype), 1, -1)
    return np.zeros((len(like), *space, depth), like.dtype)


def _cropped(padded: Array, sweeps: Sequence[Sweep]) -> Array:
    inside = (slice(along.before, along.before + along.size) for along in sweeps)
    return np.ascontiguousarray(padded[:, *inside])


def _spread(x: Array, filters: Array, sweeps: Sequence[Sweep]) -> Array:
    """Filters are [*taps, output channels, input channels]."""
    taps, depth = filters.shape[:-2], filters.shape[-2]
    matrix = np.ascontiguousarray(filters).reshape(-1, x.shape[-1])
    planar = depth < _FEW_CHANNELS
    result = _padded_zeros(x, sweeps, depth, planar=planar)
    patches = _windows.patches_of_padded(result, sweeps)
    for block in _windows.blocks(x.shape[:-1], max(_BLOCK_ELEMENTS // len(matrix), _MIN_BLOCK_ROWS)):
        rows, targets = np.ascontiguousarray(x[block]).reshape(-1, x.shape[-1]), patches[block]
        terms = ((matrix @ rows.T).T if planar else rows @ matrix.T).reshape(targets.shape)
        for tap in np.ndindex(taps):
            targets[..., *tap, :] += terms[..., *tap, :]
    return _cropped(result, sweeps)


def _spread_depthwise(x: Array, filters: Array, sweeps: Sequence[Sweep]) -> Array:
    """Filters are [*taps, output channels, inputs of each channel]."""
    depth, multiplier = filters.shape[-2:]
    result = _padded_zeros(x, sweeps, depth)
    patches = _windows.patches_of_padded(result, sweeps)
    for block in _windows.blocks(x.shape[:-1], max(_BLOCK_ELEMENTS // 16 // depth, 1)):
        for *tap, copy in np.ndindex(*filters.shape[:-2], multiplier):
            patches[block][..., *tap, :] += x[block][..., copy::multiplier] * filters[*tap, :, copy]
    return _cropped(result, sweeps)


def _sweeps(
    result: _Ints, filters: Array, x: _Ints, steps: Sequence[int], margins: list[tuple[int, int] | None]
) -> tuple[Sweep, ...]:
    """Those of the convolution that takes the shape `result` to `x`. Both have their channels last."""
    sweeps = tuple(map(_windows.sweep, result[1:-1], filters.shape, steps, margins))
    convolved = (result[0], *_windows.counts(sweeps))
    _shapes.merge(x[:-1], convolved, "the batch and image sizes of out_backprop and of the convolution")
    _shapes.merge_dim(result[-1], filters.shape[2], "the depths of input_sizes and of the filter")
    return sweeps


def _result_shape(sizes: Shape, filters: Shape, x: Shape, data_format: str) -> tuple[Dim, ...]:
    """The sizes are a whole shape, or only the height and the width."""
    batch, *_, channels = _windows.channels_last(_shapes.with_rank(x, 4, "out_backprop"), data_format)
    *_, depth, filter_channels = _shapes.with_rank(filters, 4, "the filter")
    _shapes.merge_dim(channels, filter_channels, "the channels of out_backprop and of the filter")
    if sizes is not None and len(sizes) == 2:
        return _windows.in_format((batch, *sizes, depth), data_format)
    sizes = _shapes.with_rank(sizes, 4, "the shape that input_sizes gives, unless it has 2 values,")
    _shapes.merge_dim(sizes[0], batch, "the batch sizes of input_sizes and of out_backprop")
    return (batch, *sizes[1:])


def _transposed_shape(sizes: Static, filters: Static, x: Static, *, data_format: str) -> Shape:
    return _result_shape(sizes.as_shape(), filters.shape, x.shape, data_format)


@op("Conv2DBackpropInput", shape=_transposed_shape, widen=True)
def conv_2d_transpose(
    sizes: Array,
    filters: Array,
    x: Array,
    *,
    strides: _Ints,
    dilations: _Ints,
    padding: str,
    explicit_paddings: _Ints,
    data_format: str,
) -> Array:
    if data_format != "NHWC":
        raise invalid(f"a CPU transposes a convolution only in the NHWC format, not {data_format}")
    steps = _windows.spatial_steps(strides, data_format, "strides")
    if _windows.spatial_steps(dilations, data_format, "dilations") != (1, 1):
        raise invalid(f"a CPU has no dilated transposed convolution, but dilations is {list(dilations)}")
    margins = _windows.margins(padding, explicit_paddings, 4, data_format)
    wanted = tuple(_elements.sizes(sizes, "input_sizes"))
    shape = _shapes.known(_result_shape(wanted, filters.shape, x.shape, data_format)) or ()
    sweeps = _sweeps(shape, filters, x.shape, steps, margins)
    if filters.shape[2] == 0:
        raise invalid(f"the filter has no depth: its shape is {list(filters.shape)}")
    if 0 in shape or x.size == 0 or filters.size == 0:
        return np.zeros(shape, x.dtype)
    return _spread(x, filters, sweeps)


def _depthwise_shape(sizes: Static, filters: Static, x: Static) -> Shape:
    return _shapes.with_rank(sizes.as_shape(), 4, "the shape that input_sizes gives")


@op("DepthwiseConv2dNativeBackpropInput", shape=_depthwise_shape, widen=True)
def depthwise_conv_2d_transpose(
    sizes: Array,
    filters: Array,
    x: Array,
    *,
    strides: _Ints,
    padding: str,
    explicit_paddings: _Ints,
    data_format: str,
) -> Array:
    steps = _windows.depthwise_steps(strides, data_format)
    margins = _windows.margins(padding, explicit_paddings, 4, data_format)
    shape = _elements.sizes(sizes, "input_sizes", 4)
    _shapes.with_rank(filters.shape, 4, "the filter")
    _shapes.with_rank(x.shape, 4, "out_backprop")
    result, images = (_windows.channels_last(given, data_format) for given in (shape, x.shape))
    sweeps = _sweeps(result, filters, images, steps, margins)
    channels = result[-1] * filters.shape[-1]
    _shapes.merge_dim(images[-1], channels, "the channels of out_backprop and of the convolution")
    if 0 not in shape and data_format != "NHWC":
        raise unimplemented(f"a CPU transposes a convolution only in the NHWC format, not {data_format}")
    if 0 in shape or x.size == 0 or filters.size == 0:
        return np.zeros(shape, x.dtype)
    return _spread_depthwise(x, filters, sweeps)
