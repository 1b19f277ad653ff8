"""Resizing boxes that are cut from images, and the gradients for the images and for the boxes."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from javacompat.kernels import _elements, _images, _indices, _shapes
from javacompat.kernels._gradient import Symbol, gradient, ops, shape_of
from javacompat.kernels._registry import op
from javacompat.kernels._static import Static
from javacompat.spec.attrs import Array, Shape
from javacompat.spec.dtypes import DType
from javacompat.spec.status import Code, OpError, invalid

# Crops are made in groups of about this many elements, which stay in the cache.
_BLOCK = 1 << 16


def _box_count(boxes: Shape, box_ind: Shape) -> int | None:
    (count,) = _shapes.with_rank(box_ind, 1, "box_ind")
    merged = _shapes.merge(boxes, (count, 4), "the shape of boxes and that of 4 numbers for each index")
    return _shapes.dim(merged, 0)


def _checked_boxes(boxes: Array, box_ind: Array, batch: int) -> Array:
    if boxes.ndim == 2 and not boxes.size and not box_ind.size:
        boxes = boxes.reshape(0, 4)
    _box_count(boxes.shape, box_ind.shape)
    if (strays := box_ind[_indices.are_outside(box_ind, batch)]).size:
        raise OpError(Code.OUT_OF_RANGE, f"box_ind holds {strays[0]}, which is not in [0, {batch})")
    if not np.isfinite(boxes).all():
        raise invalid(f"boxes must be finite, but hold {boxes[~np.isfinite(boxes)][0]}")
    return boxes


def _crops_shape(images: Static, boxes: Static, box_ind: Static, crop_size: Static) -> Shape:
    channels = _shapes.with_rank(images.shape, 4, "images")[3]
    return (
        _box_count(boxes.shape, box_ind.shape),
        *_images.static_sizes(crop_size, 2, "crop_size"),
        channels,
    )


def _crop_positions(
    start: Array, end: Array, size: int, count: int, *, ratio_first: bool
) -> tuple[Array, Array]:
    """For each box, where its samples lie along an axis, and which lie outside. Those read position 0."""
    if count == 1:
        positions = ((start + end).astype(np.float64) * 0.5 * (size - 1)).astype(np.float32)
    else:
        span = end - start
        step = span * ((size - 1) / (count - 1)) if ratio_first else span * (size - 1) / (count - 1)
        positions = start * (size - 1) + _images.counting(count) * step
    inside = (positions >= 0) & (positions <= size - 1)
    return np.where(inside, positions, 0), ~inside


class _Samples(NamedTuple):
    """Where a group of boxes reads. The arrays broadcast to [boxes, rows, columns]."""

    group: slice
    first_rows: Array
    width: int
    y: Array
    x: Array
    outside: Array

    def places(self, rows: Array, columns: Array) -> Array:
        """Indices into all the pixels of the batch."""
        places: Array = (self.first_rows + rows.astype(np.intp)) * self.width + columns.astype(np.intp)
        return places

    def nearest(self) -> Array:
        return self.places(_images.round_half_up(self.y), _images.round_half_up(self.x))

    def corners(self) -> list[Array]:
        """The top left, top right, bottom left and bottom right neighbours."""
        rows, columns = ((np.floor(positions), np.ceil(positions)) for positions in (self.y, self.x))
        return [self.places(row, column) for row in rows for column in columns]

    def fractions(self) -> tuple[Array, Array]:
        """How far down and across each sample lies between its neighbours, with an axis for the channels."""
        return (self.y % 1)[..., None], (self.x % 1)[..., None]


def _samples(
    shape: Sequence[int], boxes: Array, box_ind: Array, size: Sequence[int], *, ratio_first: bool = False
) -> Iterator[_Samples]:
    """`ratio_first` rounds the positions as the gradient for the boxes does."""
    _, height, width, channels = shape
    top, left, bottom, right = boxes.T[..., None]
    y, rows_outside = _crop_positions(top, bottom, height, size[0], ratio_first=ratio_first)
    x, columns_outside = _crop_positions(left, right, width, size[1], ratio_first=ratio_first)
    step = max(_BLOCK // (size[0] * size[1] * channels or 1), 1)
    for start in range(0, len(boxes), step):
        group = slice(start, start + step)
        first_rows = box_ind[group, None, None].astype(np.intp) * height
        outside = rows_outside[group, :, None] | columns_outside[group, None]
        yield _Samples(group, first_rows, width, y[group, :, None], x[group, None], outside)


@op("CropAndResize", shape=_crops_shape)
def crop_and_resize(
    images: Array, boxes: Array, box_ind: Array, crop_size: Array, *, method: str, extrapolation_value: float
) -> Array:
    size = _images.new_size(images, crop_size, "crop_size", needs_channels=False)
    boxes = _checked_boxes(boxes, box_ind, len(images))
    pixels = _indices.as_rows(images, 3)
    crops = np.empty((len(boxes), *size, pixels.shape[1]), np.float32)
    for samples in _samples(images.shape, boxes, box_ind, size):
        if method == "nearest":
            crops[samples.group] = pixels.take(samples.nearest(), 0)
        else:
            a, b, c, d = (pixels.take(at, 0) for at in samples.corners())
            down, across = samples.fractions()
            across = across.repeat(pixels.shape[1], 3)
            upper, lower = _images.blend(a, b, across), _images.blend(c, d, across)
            crops[samples.group] = _images.blend(upper, lower, down)
        crops[samples.group][samples.outside] = extrapolation_value
    return crops


@gradient("CropAndResize")
def _gradient(
    dy: Symbol, images: Symbol, boxes: Symbol, box_ind: Symbol, size: Symbol, *, method: str
) -> list[Symbol | None]:
    """As in TensorFlow, the boxes get the gradient of bilinear sampling with either method."""
    by_images = None
    if images.dtype in (DType.HALF, DType.FLOAT, DType.DOUBLE):
        by_images = ops.CropAndResizeGradImage(
            dy, boxes, box_ind, shape_of(images), T=images.dtype, method=method
        )
    return [by_images, ops.CropAndResizeGradBoxes(dy, images, boxes, box_ind)]


def _check_crops(dy: Array, shape: Sequence[int], box_ind: Array) -> None:
    _shapes.merge(dy.shape, (box_ind.size, None, None, shape[3]), "the shapes of grads and of the crops")
    if 0 in (*dy.shape[1:3], *shape[1:3]):
        raise invalid(
            f"no image may be empty, but grads has shape {list(dy.shape)} and the batch {list(shape)}"
        )


def _images_shape(dy: Static, boxes: Static, box_ind: Static, sizes: Static) -> Shape:
    return _shapes.with_rank(sizes.as_shape(), 4, "the shape that image_size gives")


@op("CropAndResizeGradImage", shape=_images_shape)
def gradient_for_images(
    dy: Array, boxes: Array, box_ind: Array, sizes: Array, *, method: str, T: DType
) -> Array:
    """The terms are float32. They are added in the result's type, sample by sample, as in TensorFlow."""
    shape = _elements.sizes(sizes, "image_size", 4)
    _check_crops(dy, shape, box_ind)
    boxes = _checked_boxes(boxes, box_ind, shape[0])
    result = np.zeros(shape, T.numpy)
    channels = np.arange(shape[3])
    for samples in _samples(shape, boxes, box_ind, dy.shape[1:3]):
        terms = np.where(samples.outside[..., None], 0, dy[samples.group])
        if method == "nearest":
            places, shares = [samples.nearest()], [terms]
        else:
            places, (down, across) = samples.corners(), samples.fractions()
            shares = [
                row * part for row in (terms * (1 - down), terms * down) for part in (1 - across, across)
            ]
        at = np.stack(places, -1)[..., None] * shape[3] + channels
        # `add.at` is fast only on vectors of one type.
        np.add.at(result.reshape(-1), at.ravel(), np.stack(shares, -2, dtype=result.dtype).ravel())
    return result


def _by_edges(slopes: Array, size: int) -> tuple[Array, Array]:
    """The gradients for a box's two edges, from those for the positions of its samples along that axis."""
    count = slopes.shape[1]
    towards_end = np.linspace(0, 1, count) if count > 1 else np.array([0.5])
    return slopes @ (1 - towards_end) * (size - 1), slopes @ towards_end * (size - 1)


@op("CropAndResizeGradBoxes", shape=lambda dy, images, boxes, box_ind: boxes.shape)
def gradient_for_boxes(dy: Array, images: Array, boxes: Array, box_ind: Array) -> Array:
    _shapes.with_rank(images.shape, 4, "the image")
    _check_crops(dy, images.shape, box_ind)
    boxes = _checked_boxes(boxes, box_ind, len(images))
    pixels, result = _indices.as_rows(images, 3), np.empty_like(boxes)
    for samples in _samples(images.shape, boxes, box_ind, dy.shape[1:3], ratio_first=True):
        a, b, c, d = (pixels.take(at, 0).astype(np.float32) for at in samples.corners())
        down, across = samples.fractions()
        by_y, by_x = (
            np.where(samples.outside, 0, (slope * dy[samples.group]).sum(-1, np.float64))
            for slope in ((1 - across) * (c - a) + across * (d - b), (1 - down) * (b - a) + down * (d - c))
        )
        top, bottom = _by_edges(by_y.sum(2), images.shape[1])
        left, right = _by_edges(by_x.sum(1), images.shape[2])
        result[samples.group] = np.stack([top, left, bottom, right], 1)
    return result
