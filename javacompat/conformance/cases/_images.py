"""Inputs that the cases of the ops that sample images share."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from javacompat.conformance.samples import sample, special
from javacompat.conformance.suite import Suite
from javacompat.spec.attrs import Array
from javacompat.spec.dtypes import DType

# From a height and width to new ones: up, down, both, the same, and from and to a single pixel.
RESIZINGS = (
    ((3, 4), (7, 9)),
    ((11, 14), (4, 3)),
    ((5, 9), (10, 3)),
    ((4, 5), (4, 5)),
    ((1, 1), (3, 2)),
    ((6, 5), (1, 1)),
    ((97, 131), (41, 224)),
)
BAD_IMAGE_SHAPES = ((), (3, 4, 1), (1, 1, 3, 4, 1), (1, 0, 4, 1), (1, 3, 0, 1), (1, 3, 4, 0))
BAD_SIZES = ([0, 2], [2, -1], [2], [2, 2, 2], [[2, 2]], 2)


def pixels(*shape: int) -> Array:
    return sample(shape, low=0, high=255)


def with_special_values(dtype: DType = DType.FLOAT) -> Array:
    """They lie far enough apart to show how far each one spreads."""
    values = special(dtype)
    image = sample((1, 5, 6 * len(values), 1), dtype)
    image[0, 2, 2::6, 0] = values
    return image


def images_of_each_type(op: Suite) -> Iterator[Array]:
    for dtype in op.dtypes():
        yield sample((2, 3, 4, 2), dtype, -100, 100)
        yield with_special_values(dtype)
    yield np.zeros((0, 3, 4, 2), np.float32)
