"""The arithmetic of convolutions and of their two gradients, for any number of spatial dimensions.

Images have their channels last, and no operand is empty. Filters are [*taps, input channels, output
channels], or for a depthwise convolution [*taps, input channels, outputs of each channel].
"""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from typing import TypeAlias

import numpy as np

from javacompat.kernels import _windows
from javacompat.kernels._products import multiply_into
from javacompat.kernels._threads import cuts, for_each, one_blas_thread, thread_count
from javacompat.kernels._whole import whole
from javacompat.kernels._windows import Sweep
from javacompat.spec.attrs import Array

# The patches of one matrix product: few enough elements to stay in the cache, and enough rows to repay
# BLAS for packing the filters anew.
_BLOCK_ELEMENTS = 1 << 18
_MIN_BLOCK_ROWS = 512
# In spreading, each tap of a block costs a call, so the blocks are larger.
_SPREAD_ELEMENTS = 1 << 20
_DEPTHWISE_ELEMENTS = 1 << 15
# With fewer channels than this, additions are faster along a row of pixels.
_FEW_CHANNELS = 8


_Block: TypeAlias = tuple[slice, ...]


def _patch_rows(x: Array, sweeps: Sequence[Sweep]) -> tuple[list[_Block], Callable[[_Block], Array]]:
    """Blocks of windows, and what gives a block's matrix, which has a row for each window."""
    depth = math.prod(along.taps for along in sweeps) * x.shape[-1]
    if depth == x.shape[-1] and all(along.stride == 1 and along.windows == along.size for along in sweeps):
        return [()], lambda _: np.ascontiguousarray(x).reshape(-1, depth)
    patches = _windows.patches(x, sweeps)
    blocks = _windows.shared_blocks(
        patches.shape[: x.ndim - 1], max(_BLOCK_ELEMENTS // depth, _MIN_BLOCK_ROWS)
    )
    # A copy is fast where its innermost run is long. With few channels, that is the run of windows.
    if sweeps[-1].taps * x.shape[-1] < min(sweeps[-1].windows, 16):
        taps_first = (*range(x.ndim - 1, patches.ndim), *range(x.ndim - 1))
        return blocks, lambda block: patches[block].transpose(taps_first).copy().reshape(depth, -1).T
    return blocks, lambda block: np.ascontiguousarray(patches[block]).reshape(-1, depth)


@whole
def correlate(x: Array, filters: Array, sweeps: Sequence[Sweep]) -> Array:
    channels = filters.shape[-1]
    matrix = np.ascontiguousarray(filters).reshape(-1, channels)
    result = np.empty((len(x), *_windows.counts(sweeps), channels), x.dtype)
    blocks, rows_of = _patch_rows(x, sweeps)
    with one_blas_thread:
        if len(blocks) == 1:
            multiply_into(result.reshape(-1, channels), rows_of(blocks[0]), matrix)
        else:
            for_each(
                lambda block: np.matmul(rows_of(block), matrix, result[block].reshape(-1, channels)), blocks
            )
    return result


def _is_faster_flipped(filters: Array, sweeps: Sequence[Sweep]) -> bool:
    """Without strides, spreading is a correlation with flipped filters, whose copies beat strided additions.

    That holds unless it has far more windows or far longer ones. Its padding would make NaN of an infinity.
    """
    return (
        all(along.stride == 1 and along.before < along.taps for along in sweeps)
        and math.prod(along.size / along.windows for along in sweeps) <= 1.25
        and filters.shape[-1] <= 3 * filters.shape[-2]
        and bool(np.isfinite(filters).all())
    )


@whole
def spread(dy: Array, filters: Array, sweeps: Sequence[Sweep]) -> Array:
    """The gradient of `correlate` for the image: each value goes back over the window that made it."""
    taps, depth = filters.shape[:-2], filters.shape[-2]
    if _is_faster_flipped(filters, sweeps):
        back = [Sweep(s.windows, s.taps, 1, 1, s.taps - 1 - s.before, s.size) for s in sweeps]
        return correlate(dy, np.flip(filters, tuple(range(len(taps)))).swapaxes(-1, -2), back)
    matrix = np.ascontiguousarray(filters).reshape(-1, dy.shape[-1])
    planar = depth < _FEW_CHANNELS
    result = _windows.padded_zeros(dy, sweeps, depth, planar=planar)
    patches = _windows.patches_of_padded(result, sweeps)

    def add_terms(blocks: list[_Block]) -> None:
        for block in blocks:
            rows, targets = np.ascontiguousarray(dy[block]).reshape(-1, dy.shape[-1]), patches[block]
            terms = ((matrix @ rows.T).T if planar else rows @ matrix.T).reshape(targets.shape)
            for tap in np.ndindex(taps):
                targets[..., *tap, :] += terms[..., *tap, :]

    limit = max(_SPREAD_ELEMENTS // len(matrix), _MIN_BLOCK_ROWS)
    with one_blas_thread:
        for_each(add_terms, _windows.blocks_by_image(dy.shape[:-1], limit))
    return _windows.cropped(result, sweeps)


@whole
def filter_gradient(x: Array, dy: Array, sweeps: Sequence[Sweep]) -> Array:
    """The gradient of `correlate` for the filters: the sum of the windows, each weighed by its `dy`."""
    channels = dy.shape[-1]
    blocks, rows_of = _patch_rows(x, sweeps)
    shares = cuts(len(blocks), thread_count())
    sums = np.zeros((len(shares), *(along.taps for along in sweeps), x.shape[-1], channels), x.dtype)

    def factors(block: _Block) -> tuple[Array, Array]:
        return rows_of(block).T, np.ascontiguousarray(dy[block]).reshape(-1, channels)

    def add_up(share: int) -> None:
        matrix = sums[share].reshape(-1, channels)
        for block in blocks[shares[share]]:
            matrix += np.matmul(*factors(block))

    with one_blas_thread:
        if len(blocks) == 1:
            multiply_into(sums.reshape(-1, channels), *factors(blocks[0]))
        else:
            for_each(add_up, range(len(shares)))
    result: Array = sums.sum(0, x.dtype)
    return result


@whole
def correlate_depthwise(x: Array, filters: Array, sweeps: Sequence[Sweep]) -> Array:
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
    sums = np.empty(patches.shape[last:], x.dtype)

    def add_up(block: _Block) -> None:
        windows = patches[*[slice(None)] * last, *block]
        np.einsum(windows, [*taps, ..., last], weights, [*taps, last], [..., last], out=sums[block])

    for_each(add_up, _windows.shared_blocks(sums.shape[:-1], max(_DEPTHWISE_ELEMENTS // sums.shape[-1], 1)))
    return sums.reshape(shape)


def spread_depthwise(dy: Array, filters: Array, sweeps: Sequence[Sweep]) -> Array:
    depth, multiplier = filters.shape[-2:]
    result = _windows.padded_zeros(dy, sweeps, depth)
    patches = _windows.patches_of_padded(result, sweeps)
    for block in _windows.blocks(dy.shape[:-1], max(_SPREAD_ELEMENTS // 16 // depth, 1)):
        for *tap, copy in np.ndindex(*filters.shape[:-2], multiplier):
            patches[block][..., *tap, :] += dy[block][..., copy::multiplier] * filters[*tap, :, copy]
    return _windows.cropped(result, sweeps)


def depthwise_filter_gradient(x: Array, dy: Array, sweeps: Sequence[Sweep]) -> Array:
    depth, channels = x.shape[-1], dy.shape[-1]
    patches = _windows.patches(x if channels == depth else x.repeat(channels // depth, -1), sweeps)
    windows, taps = range(x.ndim - 1), range(x.ndim - 1, patches.ndim - 1)
    # The blocks' sums are added in double, since NumPy's own order would lose digits over a large batch.
    result = np.zeros(patches.shape[x.ndim - 1 :])
    for block in _windows.blocks(dy.shape[:-1], _MIN_BLOCK_ROWS * 2):
        result += np.einsum(patches[block], [*windows, *taps, ...], dy[block], [*windows, ...], [*taps, ...])
    return result.reshape(*result.shape[:-1], depth, -1)
