from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from javacompat.conformance.cases._images import (
    BAD_IMAGE_SHAPES,
    BAD_SIZES,
    RESIZINGS,
    images_of_each_type,
    pixels,
    with_special_values,
)
from javacompat.conformance.program import Call
from javacompat.conformance.samples import sample
from javacompat.conformance.suite import Case, Suite, cases
from javacompat.conformance.tolerance import EXACT


@cases("ResizeBilinear", "ResizeNearestNeighbor", "ResizeBicubic", "ResizeArea")
def resizing(op: Suite) -> Iterator[Case | Call]:
    yield from (op(images, [7, 45]) for images in images_of_each_type(op))
    flags = [name for name in ("align_corners", "half_pixel_centers") if name in op.definition.attrs]
    for grid in ({}, *({name: True} for name in flags)):
        for index, (old, new) in enumerate(RESIZINGS):
            yield Case(op(pixels(1 + index % 2, *old, (3, 1, 4)[index % 3]), new, **grid), tolerance=EXACT)
        extremes = with_special_values()
        yield from (op(extremes, size, **grid) for size in (extremes.shape[1:3], (10, 66), (2, 9)))
    for shape in ((3, 10, 12, 64), (40, 10, 12, 2)):
        yield Case(op(pixels(*shape), [37, 40]), tolerance=EXACT)
    yield op(pixels(1, 3, 4, 1), [2, 2], **dict.fromkeys(flags, True))
    yield from (op(pixels(*shape), [2, 2]) for shape in BAD_IMAGE_SHAPES)
    yield from (op(pixels(1, 3, 4, 1), size) for size in (*BAD_SIZES, [-3, 2]))


@cases("ResizeNearestNeighbor")
def beyond_the_positions_of_float32(op: Suite) -> Iterator[Call]:
    yield op(np.zeros((0, 1, 1 << 24, 1), np.uint8), [1, 1])


# Whole, within, flipped, partly outside, wholly outside, a point, and with samples halfway between pixels.
_BOXES = (
    (0, 0, 1, 1),
    (0.1, 0.2, 0.7, 0.9),
    (0.9, 1, 0.2, 0),
    (-0.3, 0.5, 0.6, 1.4),
    (2, 2, 3, 3),
    (0.5, 0.5, 0.5, 0.5),
    (0.125, 0.125, 0.625, 0.625),
)


@cases("CropAndResize")
def cropping(op: Suite) -> Iterator[Case | Call]:
    whole = [[0.0, 0, 1, 1]]
    yield from (op(images, whole, [0], [7, 45]) for images in images_of_each_type(op))
    for method in ("bilinear", "nearest"):
        for size in ((3, 3), (1, 1), (1, 6), (8, 2)):
            crops = op(pixels(2, 5, 9, 3), _BOXES, [0, 1, 1, 0, 1, 0, 1], size, method=method)
            yield Case(crops, tolerance=EXACT)
        yield op(pixels(1, 1, 1, 2), _BOXES, [0] * 7, [2, 3], method=method, extrapolation_value=-2.5)
        many = sample((90, 4), low=-0.1, high=1.1)
        crops = op(pixels(3, 38, 50, 8), many, np.arange(90, dtype=np.int32) % 3, [14, 14], method=method)
        yield Case(crops, tolerance=EXACT)
    images = pixels(2, 3, 4, 1)
    yield from (op(images, sample(shape), np.zeros(0, np.int32), [2, 2]) for shape in ((0, 4), (3, 0), (0,)))
    yield from (op(images, whole, index, [2, 2]) for index in ([2], [-1], [0, 0], 0, [[0]]))
    for boxes in ([[0, 0, np.nan, 1]], [[-np.inf, 0, 1, 1]], [[0.0, 0, 1]], whole[0], [whole]):
        yield op(images, boxes, [0], [2, 2])
    yield op(images, [[0, 0, np.nan, 1]], [2], [2, 2])
    yield from (op(pixels(*shape), whole, [0], [2, 2]) for shape in BAD_IMAGE_SHAPES)
    yield from (op(images, whole, [0], size) for size in BAD_SIZES)
