"""Where the windows of a convolution or a pooling lie, for any number of spatial dimensions.

Arrays here have their channels last: [batch, *space, channels].
"""

from __future__ import annotations

import itertools
import math
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple, TypeVar

import numpy as np
from numpy.lib.stride_tricks import as_strided

from javacompat.kernels import _shapes
from javacompat.kernels._threads import even_count
from javacompat.spec.attrs import Array, Dim
from javacompat.spec.status import invalid, unimplemented

_Item = TypeVar("_Item")


def channels_last(items: Sequence[_Item], data_format: str) -> tuple[_Item, ...]:
    """Reorders what is given by dimension: a shape, strides, or the like."""
    return (items[0], *items[2:], items[1]) if data_format.startswith("NC") else tuple(items)


def in_format(items: Sequence[_Item], data_format: str) -> tuple[_Item, ...]:
    """The inverse of `channels_last`."""
    return (items[0], items[-1], *items[1:-1]) if data_format.startswith("NC") else tuple(items)


def per_dimension(values: Sequence[int], rank: int, data_format: str, what: str) -> tuple[int, ...]:
    """An attribute that has one value for each dimension, with the channels last."""
    if len(values) != rank:
        raise invalid(f"{what} must have {rank} values, but is {list(values)}")
    return channels_last(values, data_format)


def spatial_values(values: Sequence[int], rank: int, data_format: str, what: str) -> tuple[int, ...]:
    """Strides or dilations, for the ops that call any but 1 for the batch or the channels invalid."""
    batch, *steps, channels = per_dimension(values, rank, data_format, what)
    if (batch, channels) != (1, 1):
        raise invalid(f"{what} must be 1 for the batch and the channels, but is {list(values)}")
    return tuple(steps)


def spatial_steps(values: Sequence[int], data_format: str, what: str) -> tuple[int, ...]:
    """The strides or dilations of a 2-D convolution, for rows and columns."""
    batch, *steps, channels = per_dimension(values, 4, data_format, what)
    if (batch, channels) != (1, 1):
        raise unimplemented(f"{what} must be 1 for the batch and the channels, but is {list(values)}")
    if min(steps) < 1:
        raise invalid(f"{what} must be positive, but is {list(values)}")
    return tuple(steps)


def depthwise_steps(strides: Sequence[int], data_format: str) -> tuple[int, ...]:
    batch_stride, *steps, channel_stride = per_dimension(strides, 4, data_format, "strides")
    if (batch_stride, channel_stride) != (1, 1) or len(set(steps)) > 1:
        raise invalid(f"strides must be equal for rows and columns and 1 otherwise, but is {list(strides)}")
    return tuple(steps)


def settings(attrs: Mapping[str, Any]) -> dict[str, Any]:
    """The attributes that an op shares with its backward ops: all but the types."""
    return {name: value for name, value in attrs.items() if not name.startswith("T")}


def margins(
    padding: str, explicit: Sequence[int], rank: int, data_format: str
) -> list[tuple[int, int] | None]:
    """The padding before and after each spatial dimension. None is SAME, which depends on the sizes."""
    if padding != "EXPLICIT":
        if explicit:
            raise invalid(f"explicit_paddings is {list(explicit)}, but must be empty with {padding} padding")
        return [None if padding == "SAME" else (0, 0)] * (rank - 2)
    if len(explicit) != 2 * rank or min(explicit) < 0:
        raise invalid(f"explicit_paddings must be {2 * rank} sizes, but is {list(explicit)}")
    batch, *spatial, channels = channels_last([*zip(explicit[::2], explicit[1::2], strict=True)], data_format)
    if any(batch + channels):
        raise invalid(f"explicit_paddings {list(explicit)} pads the batch or the channels")
    return [*spatial]


def _check_steps(stride: int, dilation: int) -> None:
    if stride < 1 or dilation < 1:
        raise invalid(f"a stride and a dilation must be positive, but are {stride} and {dilation}")


def _too_large(span: int, room: int) -> Exception:
    return invalid(f"a window that spans {span} does not fit in a padded input of size {room}")


def static_count(size: Dim, taps: Dim, stride: int, margin: tuple[int, int] | None, dilation: int = 1) -> Dim:
    """How many windows lie along a dimension, as far as that is known while a graph is built."""
    _check_steps(stride, dilation)
    if margin is None:
        return None if size is None else -(-size // stride)
    if taps == 0 and dilation > 1:
        raise invalid("an empty window cannot be dilated")
    if size is None or taps is None:
        return None
    span, room = (taps - 1) * dilation + 1, size + sum(margin)
    if span > room:
        raise _too_large(span, room)
    return (room - span) // stride + 1


class Sweep(NamedTuple):
    """The windows along one dimension. Tap `t` of window `w` reads `w * stride + t * dilation - before`."""

    size: int
    taps: int
    stride: int
    dilation: int
    before: int
    windows: int

    @property
    def after(self) -> int:
        """How far the last window reaches past the input."""
        reach = (self.windows - 1) * self.stride + (self.taps - 1) * self.dilation + 1
        return max(reach - self.before - self.size, 0)

    def starts(self) -> Array:
        return np.arange(self.windows) * self.stride - self.before

    def trimmed(self) -> Sweep:
        """Without the outer taps that only ever read padding, so a huge pooling window costs no more."""
        idle = min(max(self.before - max(self.windows - 1, 0) * self.stride, 0), self.taps - 1)
        before = self.before - idle
        return self._replace(before=before, taps=max(min(self.taps - idle, before + self.size), 1))


def sweep(size: int, taps: int, stride: int, margin: tuple[int, int] | None, dilation: int = 1) -> Sweep:
    _check_steps(stride, dilation)
    span = (taps - 1) * dilation + 1
    if margin is None:
        windows = -(-size // stride)
        return Sweep(size, taps, stride, dilation, max((windows - 1) * stride + span - size, 0) // 2, windows)
    room = size + sum(margin)
    # More lenient than the static rule: a window that is too large by less than two strides gives no output.
    if span - room >= 2 * stride:
        raise _too_large(span, room)
    return Sweep(size, taps, stride, dilation, margin[0], max((room - span) // stride + 1, 0))


def counts(sweeps: Sequence[Sweep]) -> tuple[int, ...]:
    return tuple(along.windows for along in sweeps)


def lenient_counts(
    sizes: Sequence[Dim], taps: Sequence[Dim], strides: Sequence[int], rates: Sequence[int], padding: str
) -> tuple[Dim, ...]:
    """Static numbers of windows, for the ops that count as a run does, and only if they know every size."""
    known_sizes, known_taps = _shapes.known(tuple(sizes)), _shapes.known(tuple(taps))
    if known_sizes is None or known_taps is None:
        return (None,) * len(sizes)
    margin = None if padding == "SAME" else (0, 0)
    return tuple(
        sweep(size, (count - 1) * rate + 1, stride, margin).windows
        for size, count, stride, rate in zip(known_sizes, known_taps, strides, rates, strict=True)
    )


def placed_in_volume(x: Array, sweeps: Sequence[Sweep], padding: str) -> tuple[Array, list[Sweep]]:
    """In 3-D, TensorFlow centers SAME windows that stop short of the end, and so skips the first elements."""
    if len(sweeps) != 3 or padding != "SAME":
        return x, list(sweeps)
    skips = [max(along.size - (along.windows - 1) * along.stride - along.taps, 0) // 2 for along in sweeps]
    rest = [along._replace(size=along.size - skip) for along, skip in zip(sweeps, skips, strict=True)]
    return x[:, *(slice(skip, None) for skip in skips)], rest


def patches(x: Array, sweeps: Sequence[Sweep], fill: Array | float | None = 0) -> Array:
    """A view of shape [batch, *windows, *taps, channels]. Padding is `fill`; None repeats the edge."""
    view = patches_of_padded(_padded(x, [(along.before, along.after) for along in sweeps], fill), sweeps)
    view.flags.writeable = False
    return view


def patches_of_padded(x: Array, sweeps: Sequence[Sweep]) -> Array:
    """`patches` of an array that has its padding already. One tap at a time, they can be written to."""
    steps = list(zip(sweeps, x.strides[1:-1], strict=True))
    return as_strided(
        x,
        (len(x), *counts(sweeps), *(along.taps for along in sweeps), x.shape[-1]),
        (
            x.strides[0],
            *(along.stride * step for along, step in steps),
            *(along.dilation * step for along, step in steps),
            x.strides[-1],
        ),
    )


def _padded(x: Array, widths: list[tuple[int, int]], fill: Array | float | None) -> Array:
    """Always contiguous."""
    if not any(map(any, widths)):
        return np.ascontiguousarray(x)
    widths = [(0, 0), *widths, (0, 0)]
    if fill is None:
        return np.pad(np.ascontiguousarray(x), widths, "edge")
    # `np.pad` does the same, but its fixed cost exceeds that of a small convolution.
    padded = np.empty([size + sum(width) for size, width in zip(x.shape, widths, strict=True)], x.dtype)
    inside: list[slice] = []
    for size, (before, after) in zip(x.shape, widths, strict=True):
        if before:
            padded[*inside, :before] = fill
        if after:
            padded[*inside, -after:] = fill
        inside.append(slice(before, before + size))
    padded[*inside] = x
    return padded


def padded_zeros(like: Array, sweeps: Sequence[Sweep], depth: int, *, planar: bool = False) -> Array:
    """Room for what a backward op spreads over the windows. With `planar`, each channel is contiguous."""
    space = [along.before + along.size + along.after for along in sweeps]
    if planar:
        return np.moveaxis(np.zeros((len(like), depth, *space), like.dtype), 1, -1)
    return np.zeros((len(like), *space, depth), like.dtype)


def cropped(padded: Array, sweeps: Sequence[Sweep]) -> Array:
    inside = (slice(along.before, along.before + along.size) for along in sweeps)
    return np.ascontiguousarray(padded[:, *inside])


def blocks(shape: Sequence[int], limit: int) -> Iterator[tuple[slice, ...]]:
    """Cuts a shape that is not empty into similar runs of at most `limit` consecutive positions."""
    axis = next(axis for axis in range(len(shape)) if math.prod(shape[axis + 1 :]) <= limit)
    pieces = -(-shape[axis] // (limit // math.prod(shape[axis + 1 :])))
    step = -(-shape[axis] // pieces)
    for outer in np.ndindex(*shape[:axis]):
        for start in range(0, shape[axis], step):
            yield (*(slice(index, index + 1) for index in outer), slice(start, start + step))


def shared_blocks(shape: Sequence[int], limit: int) -> list[tuple[slice, ...]]:
    """`blocks` that, if there are several, divide about evenly among the threads."""
    size = math.prod(shape)
    if size > limit:
        limit = -(-size // even_count(size, limit))
    return list(blocks(shape, limit))


def blocks_by_image(shape: Sequence[int], limit: int) -> list[list[tuple[slice, ...]]]:
    """`blocks` in groups that share no image, so that threads can add to their windows at once."""
    return [list(group) for _, group in itertools.groupby(blocks(shape, limit), lambda block: block[0])]
