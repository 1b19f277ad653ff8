"""Convolutions, and the bias that follows them."""

from __future__ import annotations

import functools
import math
from collections.abc import Sequence
from typing import TypeAlias

import numpy as np

from javacompat.kernels import _dims, _shapes, _windows
from javacompat.kernels._registry import op
from javacompat.kernels._static import Static
from javacompat.kernels._windows import Sweep
from javacompat.spec.attrs import Array, Dim, Shape
from javacompat.spec.status import invalid, unimplemented

_Ints: TypeAlias = tuple[int, ...]

# The patches of one matrix product: few enough elements to stay in the cache, and enough rows to repay
# BLAS for packing the filters anew.
_BLOCK_ELEMENTS = 1 << 18
_MIN_BLOCK_ROWS = 256


def _correlate(x: Array, filters: Array, sweeps: Sequence[Sweep]) -> Array:
    """Filters are [*taps, input channels, output channels]."""
    matrix = np.ascontiguousarray(filters).reshape(-1, filters.shape[-1])
    depth, channels = matrix.shape
    result = np.empty((len(x), *_windows.counts(sweeps), channels), x.dtype)
    if depth == x.shape[-1] and all(along.stride == 1 and along.windows == along.size for along in sweeps):
        np.matmul(np.ascontiguousarray(x).reshape(-1, depth), matrix, out=result.reshape(-1, channels))
        return result
    patches = _windows.patches(x, sweeps)
    # A copy is fast where its innermost run is long. With few channels, that is the run of windows.
    by_tap = sweeps[-1].taps * x.shape[-1] < min(sweeps[-1].windows, 16)
    taps_first = (*range(x.ndim - 1, patches.ndim), *range(x.ndim - 1))
    for block in _windows.blocks(result.shape[:-1], max(_BLOCK_ELEMENTS // depth, _MIN_BLOCK_ROWS)):
        if by_tap:
            rows = np.ascontiguousarray(patches[block].transpose(taps_first)).reshape(depth, -1).T
        else:
            rows = np.ascontiguousarray(patches[block]).reshape(-1, depth)
        np.matmul(rows, matrix, out=result[block].reshape(-1, channels))
    return result


def _correlate_depthwise(x: Array, filters: Array, sweeps: Sequence[Sweep]) -> Array:
    """Filters are [*taps, input channels, outputs of each channel]."""
    if filters.shape[-1] > 1:
        x = x.repeat(filters.shape[-1], -1)
    shape = (len(x), *_windows.counts(sweeps), x.shape[-1])
    patches, weights = _windows.patches(x, sweeps), filters.reshape(*filters.shape[:-2], -1)
    if x.itemsize == 2:  # TensorFlow rounds after each tap, which in 16 bits shows.
        result = np.zeros(shape, x.dtype)
        for tap in np.ndindex(weights.shape[:-1]):
            result += patches[..., *tap, :] * weights[tap]
        return result
    # [*taps, batch, *windows, channels]
    patches = np.moveaxis(patches, range(x.ndim - 1, patches.ndim - 1), range(len(sweeps)))
    if sweeps[-1].stride == 1:  # A whole row is then contiguous, and makes one long inner loop.
        patches, weights = patches.reshape(*patches.shape[:-2], -1), np.tile(weights, sweeps[-1].windows)
    taps, last = list(range(len(sweeps))), len(sweeps)
    sums: Array = np.einsum(patches, [*taps, ..., last], weights, [*taps, last], [..., last])
    return sums.reshape(shape)


def _convolved_shape(
    x: Sequence[Dim],
    taps: Sequence[Dim],
    channels: Dim,
    strides: _Ints,
    dilations: _Ints,
    padding: str,
    explicit_paddings: _Ints,
    data_format: str,
) -> Shape:
    """`x` has its channels last."""
    counts = map(
        _windows.static_count,
        x[1:-1],
        taps,
        _windows.per_dimension(strides, len(x), data_format, "strides")[1:-1],
        _windows.margins(padding, explicit_paddings, len(x), data_format),
        _windows.per_dimension(dilations, len(x), data_format, "dilations")[1:-1],
    )
    return _windows.in_format((x[0], *counts, channels), data_format)


def _operand_shapes(x: Shape, filters: Shape, data_format: str) -> tuple[tuple[Dim, ...], tuple[Dim, ...]]:
    images = _windows.channels_last(_shapes.with_rank(x, 4, "the input"), data_format)
    return images, _shapes.with_rank(filters, 4, "the filter")


def _groups(depth: int, filter_depth: int) -> int:
    if filter_depth == 0 or depth % filter_depth:
        raise invalid(f"the input's depth {depth} must be a multiple of the filter's, {filter_depth}")
    return depth // filter_depth


def _check_outputs_per_group(channels: Dim, groups: int) -> None:
    if channels is not None and (groups == 0 or channels % groups):
        raise invalid(f"{channels} output channels cannot be shared among {groups} groups")


def _conv_2d_shape(
    x: Static,
    filters: Static,
    *,
    strides: _Ints,
    dilations: _Ints,
    padding: str,
    explicit_paddings: _Ints,
    data_format: str,
) -> Shape:
    images, (*taps, filter_depth, channels) = _operand_shapes(x.shape, filters.shape, data_format)
    if images[-1] is not None and filter_depth is not None:
        _check_outputs_per_group(channels, _groups(images[-1], filter_depth))
    return _convolved_shape(
        images, taps, channels, strides, dilations, padding, explicit_paddings, data_format
    )


def _require_channels_last(data_format: str) -> None:
    if data_format != "NHWC":
        raise unimplemented(f"a CPU convolves only in the NHWC format, not {data_format}")


@functools.lru_cache(maxsize=1024)
def _conv_2d_sweeps(
    x: _Ints,
    filters: _Ints,
    strides: _Ints,
    dilations: _Ints,
    padding: str,
    explicit: _Ints,
    data_format: str,
) -> tuple[Sweep, ...]:
    _windows.per_dimension(dilations, 4, data_format, "dilations")
    steps = _windows.spatial_steps(strides, data_format, "strides")
    gaps = _windows.spatial_steps(dilations, data_format, "dilations")
    margins = _windows.margins(padding, explicit, 4, data_format)
    _operand_shapes(x, filters, data_format)
    _, *sizes, depth = _windows.channels_last(x, data_format)
    _groups(depth, filters[-2])
    return tuple(map(_windows.sweep, sizes, filters, steps, margins, gaps))


@op("Conv2D", shape=_conv_2d_shape, widen=True)
def conv_2d(
    x: Array,
    filters: Array,
    *,
    strides: _Ints,
    dilations: _Ints,
    padding: str,
    explicit_paddings: _Ints,
    data_format: str,
) -> Array:
    sweeps = _conv_2d_sweeps(
        x.shape, filters.shape, strides, dilations, padding, explicit_paddings, data_format
    )
    shape = (len(x), *_windows.counts(sweeps), filters.shape[-1])
    if x.size == 0 or 0 in shape:
        return np.zeros(_windows.in_format(shape, data_format), x.dtype)
    _require_channels_last(data_format)
    if filters.size == 0:
        raise invalid(f"the filter is empty: it has shape {list(filters.shape)}")
    groups = x.shape[-1] // filters.shape[-2]
    if groups == 1:
        return _correlate(x, filters, sweeps)
    _check_outputs_per_group(filters.shape[-1], groups)
    if filters.shape[-2] == 1:
        return _correlate_depthwise(x, filters.reshape(*filters.shape[:-2], groups, -1), sweeps)
    pairs = zip(np.split(x, groups, -1), np.split(filters, groups, -1), strict=True)
    return np.concatenate([_correlate(part, its_filters, sweeps) for part, its_filters in pairs], -1)


def _depthwise_channels(depth: Dim, filter_depth: Dim, multiplier: Dim) -> Dim:
    return _dims.times(
        _shapes.merge_dim(depth, filter_depth, "the input's and the filter's depth"), multiplier
    )


def _depthwise_shape(
    x: Static,
    filters: Static,
    *,
    strides: _Ints,
    dilations: _Ints,
    padding: str,
    explicit_paddings: _Ints,
    data_format: str,
) -> Shape:
    images, (*taps, filter_depth, multiplier) = _operand_shapes(x.shape, filters.shape, data_format)
    channels = _depthwise_channels(images[-1], filter_depth, multiplier)
    return _convolved_shape(
        images, taps, channels, strides, dilations, padding, explicit_paddings, data_format
    )


@op("DepthwiseConv2dNative", shape=_depthwise_shape)
def depthwise_conv_2d(
    x: Array,
    filters: Array,
    *,
    strides: _Ints,
    dilations: _Ints,
    padding: str,
    explicit_paddings: _Ints,
    data_format: str,
) -> Array:
    steps = _windows.depthwise_steps(strides, data_format)
    margins = _windows.margins(padding, explicit_paddings, 4, data_format)
    if any(dilation != 1 for dilation in dilations):
        raise unimplemented(f"a CPU has no dilated depthwise convolution, but dilations is {list(dilations)}")
    images, _ = _operand_shapes(x.shape, filters.shape, data_format)
    _depthwise_channels(images[-1], *filters.shape[-2:])
    sizes = _windows.channels_last(x.shape, data_format)[1:-1]
    sweeps = tuple(map(_windows.sweep, sizes, filters.shape, steps, margins))
    shape = (len(x), *_windows.counts(sweeps), math.prod(filters.shape[-2:]))
    if 0 not in shape:
        _require_channels_last(data_format)
    if filters.size == 0 or 0 in shape:
        return np.zeros(_windows.in_format(shape, data_format), x.dtype)
    return _correlate_depthwise(x, filters, sweeps)


def _biased_shape(x: Static, bias: Static, *, data_format: str = "NHWC") -> Shape:
    shape = _shapes.with_rank_at_least(x.shape, 3 if data_format == "NCHW" else 2, "the input")
    (length,) = _shapes.with_rank(bias.shape, 1, "the bias")
    if shape is None:
        return None
    *others, channels = _windows.channels_last(shape, data_format)
    channels = _shapes.merge_dim(channels, length, "the number of channels and of biases")
    return _windows.in_format((*others, channels), data_format)


@op("BiasAdd", "BiasAddV1", shape=_biased_shape)
def bias_add(x: Array, bias: Array, *, data_format: str = "NHWC") -> Array:
    axis = 1 if data_format == "NCHW" else -1
    if x.ndim < 2 or bias.shape != (x.shape[axis],):
        raise invalid(
            f"the input must have at least rank 2 and the bias one value for each {data_format} channel, "
            f"but their shapes are {list(x.shape)} and {list(bias.shape)}"
        )
    biased: Array = x + (bias if axis == -1 else bias.reshape(-1, *(1,) * (x.ndim - 2)))
    return biased
