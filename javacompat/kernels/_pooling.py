"""What pooling and its backward ops share: checks of 2-D windows, and arithmetic for any number of axes."""

from __future__ import annotations

import functools
import math
from collections.abc import Callable, Iterator, Sequence
from typing import TypeAlias

import numpy as np

from javacompat.java._quirks import warn_of_quirk
from javacompat.kernels import _shapes, _windows
from javacompat.kernels._accumulation import bounds
from javacompat.kernels._threads import for_each
from javacompat.kernels._whole import whole
from javacompat.kernels._windows import Sweep
from javacompat.spec.attrs import Array
from javacompat.spec.status import invalid, unimplemented

_Ints: TypeAlias = tuple[int, ...]

# Up to this many taps, one pass over the image for each is faster than NumPy's reduction.
FEW_TAPS = 64
# A block of windows stays in the cache for all of its taps.
_BLOCK_ELEMENTS = 1 << 16


def ints(vector: Array) -> _Ints:
    return tuple(vector.ravel().tolist())


def check_positive(ksize: _Ints) -> None:
    if min(ksize) < 1:
        raise invalid(f"ksize must be positive, but is {list(ksize)}")


def check_lengths(ksize: _Ints, strides: _Ints, data_format: str) -> None:
    if data_format != "NHWC":
        raise invalid(f"a CPU pools only in the NHWC format, not {data_format}")
    _windows.per_dimension(ksize, 4, data_format, "ksize")
    _windows.per_dimension(strides, 4, data_format, "strides")


def check_batch(ksize: _Ints, strides: _Ints) -> None:
    if (ksize[0], strides[0]) != (1, 1):
        raise unimplemented(f"ksize {list(ksize)} and strides {list(strides)} pool across the batch")


def check_window(ksize: _Ints, strides: _Ints) -> None:
    check_lengths(ksize, strides, "NHWC")
    check_positive(ksize)
    check_batch(ksize, strides)


@functools.lru_cache(maxsize=1024)
def window_sweeps(
    shape: _Ints, ksize: _Ints, strides: _Ints, padding: str, explicit: _Ints = ()
) -> tuple[Sweep, ...]:
    """The spatial windows. There are none where the op pools across channels."""
    check_window(ksize, strides)
    _shapes.with_rank(shape, 4, "the input")
    if ksize[-1] > 1 and max(ksize[1:-1]) > 1:
        raise unimplemented(f"ksize {list(ksize)} pools across both channels and space")
    margins = _windows.margins(padding, explicit if padding == "EXPLICIT" else (), 4, "NHWC")
    if ksize[-1] == 1:
        sweeps = tuple(map(_windows.sweep, shape[1:], ksize[1:], strides[1:], margins))
        if any(margin and max(margin) >= taps for margin, taps in zip(margins, ksize[1:-1], strict=True)):
            raise invalid(f"explicit_paddings {list(explicit)} must be smaller than ksize {list(ksize)}")
        return tuple(along.trimmed() for along in sweeps)
    if shape[-1] % ksize[-1] or strides[-1] != ksize[-1] or padding == "EXPLICIT":
        raise unimplemented(
            f"a window of {ksize[-1]} channels must equal its stride, {strides[-1]}, "
            f"divide the {shape[-1]} channels, and have no explicit padding"
        )
    return ()


def spatial_sweeps(shape: _Ints, ksize: _Ints, strides: _Ints, padding: str) -> tuple[Sweep, ...]:
    sweeps = window_sweeps(shape, ksize, strides, padding)
    if not sweeps:
        raise unimplemented(f"ksize {list(ksize)} pools across channels, which only MaxPool can")
    return sweeps


def pooled_shape(shape: _Ints, sweeps: Sequence[Sweep]) -> _Ints:
    return (shape[0], *_windows.counts(sweeps), shape[-1])


def check_pooled(shape: _Ints, sweeps: Sequence[Sweep], **operands: Array) -> None:
    for name, operand in operands.items():
        _shapes.merge(
            operand.shape, pooled_shape(shape, sweeps), f"the shapes of {name} and of the pooled input"
        )


def tap_count(sweeps: Sequence[Sweep]) -> int:
    return math.prod(along.taps for along in sweeps)


def window_sizes(sweeps: Sequence[Sweep]) -> Array:
    """How many taps of each window lie inside the image, as [*windows, 1]."""
    inside = (
        np.minimum(along.starts() + along.taps, along.size) - along.starts().clip(0) for along in sweeps
    )
    sizes: Array = functools.reduce(np.multiply.outer, inside)[..., None]
    return sizes


@whole
def fold(
    combine: np.ufunc, x: Array, sweeps: Sequence[Sweep], start: Array | float, fill: Array | None = None
) -> Array:
    """Combines the taps of each window in order. The padding is `fill`, or else `start`."""
    result = np.full(pooled_shape(x.shape, sweeps), start, x.dtype)
    if result.size == 0:
        return result
    patches = _windows.patches(x, sweeps, start if fill is None else fill)
    taps = patches.shape[x.ndim - 1 : -1]
    if math.prod(taps) > FEW_TAPS:
        combine.reduce(patches, tuple(range(x.ndim - 1, patches.ndim - 1)), x.dtype, result, initial=start)
        return result

    def fold_block(block: tuple[slice, ...]) -> None:
        running, windows = result[block], patches[block]
        for tap in np.ndindex(taps):
            combine(windows[..., *tap, :], running, out=running)

    for_each(fold_block, _windows.blocks(result.shape[:-1], max(_BLOCK_ELEMENTS // x.shape[-1], 1)))
    return result


def windows_at_once(x: Array, sweeps: Sequence[Sweep]) -> int:
    return max(4 * _BLOCK_ELEMENTS // (tap_count(sweeps) * x.shape[-1]), 1)


def window_values(
    x: Array, sweeps: Sequence[Sweep], fill: Array | float | None
) -> Callable[[tuple[slice, ...]], Array]:
    """Gives the values of a block of windows as a contiguous [taps, batch, *windows, channels]."""
    patches = _windows.patches(x, sweeps, fill)
    taps_first = (*range(x.ndim - 1, patches.ndim - 1), *range(x.ndim - 1), -1)

    def values_of(block: tuple[slice, ...]) -> Array:
        values = np.ascontiguousarray(patches[block].transpose(taps_first))
        return values.reshape(tap_count(sweeps), *values.shape[len(sweeps) :])

    return values_of


def window_blocks(
    x: Array, sweeps: Sequence[Sweep], fill: Array | float | None
) -> Iterator[tuple[tuple[slice, ...], Array]]:
    """Blocks of windows, each with its `window_values`."""
    if 0 not in (shape := pooled_shape(x.shape, sweeps)):
        values_of = window_values(x, sweeps, fill)
        for block in _windows.blocks(shape[:-1], windows_at_once(x, sweeps)):
            yield block, values_of(block)


def as_patches(values: Array, sweeps: Sequence[Sweep]) -> Array:
    """A view of a block of `window_blocks`' layout as [batch, *windows, *taps, channels]."""
    axes = len(sweeps)
    by_tap = values.reshape(*(along.taps for along in sweeps), *values.shape[1:])
    return np.moveaxis(by_tap, range(axes), range(axes + 1, 2 * axes + 1))


def means(x: Array, sweeps: Sequence[Sweep]) -> Array:
    sums = fold(np.add, x, sweeps, 0)
    # TensorFlow counts in the input's type, in which adding 1 soon changes nothing.
    most = 2 / float(np.nextafter(x.dtype.type(1), x.dtype.type(2)) - x.dtype.type(1))
    sums /= np.minimum(window_sizes(sweeps), most).astype(x.dtype)
    return sums


def places(taps: Array, sweeps: Sequence[Sweep], shape: _Ints) -> Array:
    """Where one tap of each window lies in the flattened batch. Padding counts as the nearest element."""
    image, *windows, channel = np.ix_(*map(np.arange, taps.shape))
    offsets = np.unravel_index(taps, [along.taps for along in sweeps])
    place = [
        (along.starts()[window] + offset).clip(0, along.size - 1)
        for along, window, offset in zip(sweeps, windows, offsets, strict=True)
    ]
    return np.asarray(np.ravel_multi_index((image, *place, channel), shape))


def winners(x: Array, sweeps: Sequence[Sweep]) -> Array:
    """The `places` of each window's first greatest element. NaN wins only where it comes first."""
    taps = np.zeros(pooled_shape(x.shape, sweeps), np.intp)
    for block, values in window_blocks(x, sweeps, fill=None):  # A repeated element changes no winner.
        greatest = np.fmax(values, bounds(x.dtype)[0]).argmax(0)
        taps[block] = np.where(np.isnan(values[0]), 0, greatest)
    return places(taps, sweeps, x.shape)


def added_at(places: Array, dy: Array, shape: _Ints) -> Array:
    result = np.zeros(shape, dy.dtype)
    np.add.at(result.reshape(-1), places.ravel(), dy.ravel())
    return result


def add_to_windows(targets: Array, terms: Array) -> None:
    """Adds [batch, *windows, *taps, channels] to patches. Each element gets its windows' terms in order."""
    axes = targets.ndim // 2 - 1
    windows, taps = targets.shape[1 : axes + 1], targets.shape[axes + 1 : -1]
    if math.prod(windows) < math.prod(taps):
        for window in np.ndindex(windows):
            targets[:, *window] += terms[:, *window]
    else:
        for tap in reversed([*np.ndindex(taps)]):
            targets[..., *tap, :] += terms[..., *tap, :]


def as_spread_back(sweeps: Sequence[Sweep], ksize: _Ints) -> list[Sweep]:
    """Some backward ops take every window that is larger than the image to reach the image's far end."""
    stretched = [
        along._replace(taps=along.before + along.size) if taps > along.size and along.windows else along
        for along, taps in zip(sweeps, ksize[1:-1], strict=True)
    ]
    if stretched != list(sweeps):
        warn_of_quirk(
            f"Java's gradient of this pooling is wrong, since ksize {list(ksize)} exceeds the input's size. "
            "Use a window that fits in the input."
        )
    return stretched


def shared_out(dy: Array, sweeps: Sequence[Sweep]) -> Array:
    """The gradient of the windows' means."""
    result = _windows.padded_zeros(dy, sweeps, dy.shape[-1])
    if dy.size:
        targets = _windows.patches_of_padded(result, sweeps)
        shares = dy * (1 / window_sizes(sweeps)).astype(dy.dtype)
        shares = np.expand_dims(shares, tuple(range(dy.ndim - 1, targets.ndim - 1)))
        for block in _windows.blocks(dy.shape[:-1], max(_BLOCK_ELEMENTS // dy.shape[-1], 1)):
            add_to_windows(targets[block], np.broadcast_to(shares, targets.shape)[block])
    return _windows.cropped(result, sweeps)


def at_first_equal(x: Array, pooled: Array, source: Array, sweeps: Sequence[Sweep]) -> Array:
    """Reads `source` where each window of `x` first has its value in `pooled`, and gives 0 if it has not."""
    if pooled.size == 0:
        return pooled
    taps, found = np.zeros(pooled.shape, np.intp), np.zeros(pooled.shape, bool)
    for block, values in window_blocks(x, sweeps, fill=None):
        equal = values == pooled[block]
        taps[block], found[block] = equal.argmax(0), equal.any(0)
    return np.where(found, source.take(places(taps, sweeps, x.shape)), np.zeros((), source.dtype))
