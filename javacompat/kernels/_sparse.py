"""Sparse tensors: a matrix with one row of coordinates for each value, and a dense shape."""

from __future__ import annotations

import numpy as np

from javacompat.spec.attrs import Array


def steps(coordinates: Array) -> Array:
    """For each row after the first, how it compares with the one before, in row-major order: -1, 0 or 1."""
    order = np.zeros(max(len(coordinates) - 1, 0), np.int8)
    for column in coordinates.T:
        later, earlier = column[1:], column[:-1]
        order += (order == 0) * ((later > earlier).view(np.int8) - (later < earlier).view(np.int8))
    return order
