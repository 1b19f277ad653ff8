"""Resizing images, whole or from boxes. `scale_and_translate` has the filters that can antialias."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from javacompat.kernels import _images, _shapes, _windows
from javacompat.kernels._images import Taps
from javacompat.kernels._registry import op
from javacompat.kernels._static import Static
from javacompat.spec.attrs import Array, Shape
from javacompat.spec.status import Code, OpError, invalid

# Bicubic weights are those of the nearest of this many positions between two pixels.
_CUBIC_STEPS = 1024
# From here on, float32 cannot tell neighbouring pixels apart.
_NEAREST_LIMIT = 1 << 24
# Results are made in blocks of about this many elements, which stay in the cache.
_BLOCK = 1 << 16
_MANY_CHANNELS = 8


class _Axis(NamedTuple):
    size: int
    new_size: int
    scale: np.float32
    half_pixel_centers: bool

    def offsets(self) -> Array:
        """How far each new pixel lies from the first, or with half-pixel centres from the image's edge."""
        return (_images.counting(self.new_size) + (0.5 if self.half_pixel_centers else 0)) * self.scale

    def positions(self) -> Array:
        return self.offsets() - (0.5 if self.half_pixel_centers else 0)

    def inside(self, indices: Array) -> Array:
        return np.clip(indices.astype(np.intp), 0, self.size - 1)


def _axes(images: Array, size: Array, align_corners: bool, half_pixel_centers: bool = False) -> list[_Axis]:
    if align_corners and half_pixel_centers:
        raise invalid("align_corners and half_pixel_centers exclude each other")
    axes = []
    for new, old in zip(_images.new_size(images, size), images.shape[1:3], strict=True):
        ends = int(align_corners and old > 1 and new > 1)
        axes.append(_Axis(old, new, np.float32(old - ends) / np.float32(new - ends), half_pixel_centers))
    return axes


@op("ResizeNearestNeighbor", shape=_images.resized_shape)
def resize_nearest(images: Array, size: Array, *, align_corners: bool, half_pixel_centers: bool) -> Array:
    axes = _axes(images, size, align_corners, half_pixel_centers)
    if max(images.shape[1:3]) >= _NEAREST_LIMIT:
        raise invalid(f"height and width must be below {_NEAREST_LIMIT}, but are {list(images.shape[1:3])}")
    nearest = _images.round_half_up if align_corners else np.floor
    rows, columns = (axis.inside(nearest(axis.offsets())) for axis in axes)
    if len(rows) < images.shape[1]:  # Picking columns costs more, so it gets the fewer rows.
        return images.take(rows, 1).take(columns, 2)
    return images.take(columns, 2).take(rows, 1)


def _neighbours(axis: _Axis) -> tuple[Array, Array]:
    """The indices before and after each position, and how far it lies between them."""
    positions = axis.positions()
    below = np.floor(positions)
    return axis.inside(np.stack([below, np.ceil(positions)])), positions - below


def _bands(images: Array) -> Iterator[tuple[slice, slice]]:
    """Runs of whole images, or of one image's rows."""
    if images.size:
        for which, *rows in _windows.blocks(images.shape[:2], max(_BLOCK // images[0, 0].size, 8)):
            yield which, rows[0] if rows else slice(None)


@op("ResizeBilinear", shape=_images.resized_shape)
def resize_bilinear(images: Array, size: Array, *, align_corners: bool, half_pixel_centers: bool) -> Array:
    axes = _axes(images, size, align_corners, half_pixel_centers)
    if all(axis.size == axis.new_size for axis in axes):
        return images
    (rows, down), ((left, right), across) = map(_neighbours, axes)
    batch, _, _, channels = images.shape
    resized = np.empty((batch, len(down), len(across), channels), np.float32)
    depth = channels
    if channels < _MANY_CHANNELS:
        # NumPy is slow to pick and to broadcast over a few channels, so each becomes a column.
        left, right = (
            (columns[:, None] * channels + np.arange(channels)).ravel() for columns in (left, right)
        )
        across, depth = across.repeat(channels), 1
    for which, band in _bands(resized):
        needed = np.unique(rows[:, band])
        upper, lower = needed.searchsorted(rows[:, band])
        source = images[which].take(needed, 1)
        source = source.reshape(*source.shape[:2], -1, depth)
        start, end = (source.take(columns, 2, mode="clip") for columns in (left, right))
        lines = _images.blend(start, end, across[:, None])
        target = resized[which, band].reshape(len(lines), len(upper), -1, depth)
        lines.take(lower, 1, out=target, mode="clip")
        _images.blend(lines.take(upper, 1), target, down[band, None, None])
    return resized


def _cubic_taps(axis: _Axis) -> Taps:
    """Keys' cubic convolution. Half-pixel centres also change its parameter, and what edges weigh."""
    positions = axis.positions()
    below = np.floor(positions)
    offsets = np.arange(-1, 3)
    x = abs(np.rint((positions - below) * _CUBIC_STEPS)[:, None] / _CUBIC_STEPS - offsets)
    a = -0.5 if axis.half_pixel_centers else -0.75
    near, far = ((a + 2) * x - (a + 3)) * x * x + 1, a * (((x - 5) * x + 8) * x - 4)
    weights = np.where(x <= 1, near, far).astype(np.float32)
    wanted = below[:, None] + offsets
    sources = axis.inside(wanted)
    if axis.half_pixel_centers:
        weights = _images.normalized(np.where(sources == wanted, weights, 0))
    return Taps(sources, weights)


@op("ResizeBicubic", shape=_images.resized_shape)
def resize_bicubic(images: Array, size: Array, *, align_corners: bool, half_pixel_centers: bool) -> Array:
    rows, columns = map(_cubic_taps, _axes(images, size, align_corners, half_pixel_centers))
    return np.ascontiguousarray(columns.apply(rows.apply(images, 1), 2))


def _area_taps(axis: _Axis) -> Taps:
    """Each pixel weighs as much as the new pixel covers of it."""
    edges = _images.counting(axis.new_size + 1)[:, None] * axis.scale
    start, end = edges[:-1], edges[1:]
    counts = (np.ceil(end) - np.floor(start)).astype(np.intp).ravel()
    pixels = np.floor(start) + _images.counting(counts.max())
    covered = np.minimum(pixels + 1, end) - np.maximum(pixels, start)
    within_one = (pixels < start) & (pixels + 1 > end)
    return Taps(axis.inside(pixels), np.where(within_one, axis.scale, covered), counts)


@op("ResizeArea", shape=_images.resized_shape)
def resize_area(images: Array, size: Array, *, align_corners: bool) -> Array:
    rows, columns = _axes(images, size, align_corners)
    sums = _area_taps(rows).apply(_area_taps(columns).apply(images, 2), 1)
    means: Array = np.multiply(sums, 1 / (rows.scale * columns.scale), order="C")
    return means


def _box_count(boxes: Shape, box_ind: Shape) -> int | None:
    (count,) = _shapes.with_rank(box_ind, 1, "box_ind")
    merged = _shapes.merge(boxes, (count, 4), "the shape of boxes and that of 4 numbers for each index")
    return _shapes.dim(merged, 0)


def _crops_shape(images: Static, boxes: Static, box_ind: Static, crop_size: Static) -> Shape:
    channels = _shapes.with_rank(images.shape, 4, "images")[3]
    return (
        _box_count(boxes.shape, box_ind.shape),
        *_images.static_sizes(crop_size, 2, "crop_size"),
        channels,
    )


def _crop_positions(start: Array, end: Array, size: int, count: int) -> tuple[Array, Array]:
    """For each box, where its samples lie along an axis, and which lie outside. Those read position 0."""
    if count == 1:
        positions = ((start + end).astype(np.float64) * 0.5 * (size - 1)).astype(np.float32)
    else:
        positions = start * (size - 1) + _images.counting(count) * ((end - start) * (size - 1) / (count - 1))
    inside = (positions >= 0) & (positions <= size - 1)
    return np.where(inside, positions, 0), ~inside


@op("CropAndResize", shape=_crops_shape)
def crop_and_resize(
    images: Array, boxes: Array, box_ind: Array, crop_size: Array, *, method: str, extrapolation_value: float
) -> Array:
    size = _images.new_size(images, crop_size, "crop_size", needs_channels=False)
    batch, height, width, channels = images.shape
    if boxes.ndim == 2 and not boxes.size and not box_ind.size:
        boxes = boxes.reshape(0, 4)
    _box_count(boxes.shape, box_ind.shape)
    if (strays := box_ind[(box_ind < 0) | (box_ind >= batch)]).size:
        raise OpError(Code.OUT_OF_RANGE, f"box_ind holds {strays[0]}, which is not in [0, {batch})")
    if not np.isfinite(boxes).all():
        raise invalid(f"boxes must be finite, but hold {boxes[~np.isfinite(boxes)][0]}")

    crops = np.empty((len(boxes), *size, channels), np.float32)
    top, left, bottom, right = boxes.T[..., None]
    y, rows_outside = _crop_positions(top, bottom, height, size[0])
    x, columns_outside = _crop_positions(left, right, width, size[1])
    pixels = images.reshape(batch * height * width, channels)
    first_rows = box_ind.astype(np.intp)[:, None] * height
    step = max(_BLOCK // (size[0] * size[1] * channels or 1), 1)
    for start in range(0, len(boxes), step):
        group = slice(start, start + step)
        crops[group] = _sample(pixels, width, first_rows[group], y[group], x[group], method)
    crops[rows_outside] = crops.swapaxes(1, 2)[columns_outside] = extrapolation_value
    return crops


def _sample(pixels: Array, width: int, first_rows: Array, y: Array, x: Array, method: str) -> Array:
    def at(rows: Array, columns: Array) -> Array:
        starts = (first_rows + rows.astype(np.intp)) * width
        picked: Array = pixels.take(starts[:, :, None] + columns.astype(np.intp)[:, None], 0)
        return picked

    if method == "nearest":
        return at(_images.round_half_up(y), _images.round_half_up(x))
    top, left = np.floor(y), np.floor(x)
    across = (x - left)[:, None, :, None].repeat(pixels.shape[1], 3)
    upper, lower = (_images.blend(at(row, left), at(row, np.ceil(x)), across) for row in (top, np.ceil(y)))
    return _images.blend(upper, lower, (y - top)[:, :, None, None])
