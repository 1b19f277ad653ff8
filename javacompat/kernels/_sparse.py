"""Sparse tensors: a matrix with one row of coordinates for each value, and a dense shape."""

from __future__ import annotations

import math
from typing import TypeAlias

import numpy as np

from javacompat.java._quirks import warn_of_quirk
from javacompat.kernels import _elements, _indices, _shapes
from javacompat.kernels._static import Static
from javacompat.spec.attrs import Array, Dim, Shape
from javacompat.spec.status import Code, OpError, invalid

# The indices, values and dense shape of a sparse tensor, as a kernel returns them.
Parts: TypeAlias = list[Array | list[int]]


def check_ranks(indices: Static | Array, values: Static | Array, dense_shape: Static | Array) -> None:
    _shapes.with_rank(indices.shape, 2, "the indices")
    _shapes.with_rank(values.shape, 1, "the values")
    _shapes.with_rank(dense_shape.shape, 1, "the dense shape")


def check(indices: Shape, values: Shape, dense_shape: Shape) -> Dim:
    """That the shapes of the three parts agree. Gives the number of values."""
    count, rank = _shapes.with_rank(indices, 2, "the indices")
    _shapes.merge(dense_shape, (rank,), "the shapes of the dense shape and of one index")
    [value_count] = _shapes.with_rank(values, 1, "the values")
    return _shapes.merge_dim(count, value_count, "the numbers of indices and of values")


def sizes_of(indices: Array, values: Array, dense_shape: Array) -> list[int]:
    """The dense shape, which must fit the other parts and be one that a tensor could have."""
    check(indices.shape, values.shape, dense_shape.shape)
    sizes = _elements.sizes(dense_shape, "the dense shape")
    if math.prod(sizes) >= 2**63:
        raise invalid(f"the number of elements of the dense shape {sizes} overflows 64 bits")
    return sizes


def check_canonical(coordinates: Array, sizes: list[int]) -> None:
    """That the coordinates are within the shape, in row-major order and distinct."""
    _indices.locate(coordinates, tuple(sizes), skip_bad=False)
    if (wrong := np.flatnonzero(steps(coordinates) <= 0)).size:
        before, after = coordinates[wrong[0] : wrong[0] + 2].tolist()
        fault = "is repeated" if before == after else f"is out of order: it follows {before}"
        raise invalid(f"indices[{wrong[0] + 1}] = {after} {fault}")


def offsets(coordinates: Array, sizes: list[int]) -> Array:
    """The places in the flattened dense tensor."""
    places: Array = coordinates @ np.array(strides(sizes), np.int64)
    return places


def strides(sizes: list[int]) -> list[int]:
    return [math.prod(sizes[axis + 1 :]) for axis in range(len(sizes))]


def steps(coordinates: Array) -> Array:
    """For each row after the first, how it compares with the one before, in row-major order: -1, 0 or 1."""
    order = np.zeros(max(len(coordinates) - 1, 0), np.int8)
    for column in coordinates.T:
        later, earlier = column[1:], column[:-1]
        order += (order == 0) * ((later > earlier).view(np.int8) - (later < earlier).view(np.int8))
    return order


def in_order(coordinates: Array) -> Array | slice:
    """What takes the rows in row-major order. Equal ones stay in order, which TensorFlow leaves to chance."""
    return slice(None) if (steps(coordinates) >= 0).all() else np.lexsort(coordinates.T[::-1])


def runs(coordinates: Array) -> tuple[Array, Array]:
    """Where each run of equal rows starts, and its length."""
    starts = np.flatnonzero(np.append(True, steps(coordinates))[: len(coordinates)])
    return starts, np.diff(starts, append=len(coordinates))


def ranked(*matrices: Array) -> list[Array]:
    """For each row of each matrix, how many distinct rows of them all come before it in row-major order."""
    rows = np.concatenate(matrices)
    order, ranks = in_order(rows), np.empty(len(rows), np.int64)
    ranks[order] = np.append(0, steps(rows[order]).cumsum(dtype=np.int64))[: len(rows)]
    return np.split(ranks, np.cumsum([len(matrix) for matrix in matrices[:-1]]))


def ascends(ranks: Array) -> bool:
    return bool((ranks[1:] > ranks[:-1]).all())


def merged(first: Array, second: Array) -> tuple[Array, Array, Array]:
    """The union of two sorted matrices of coordinates, and the places in it of the rows of each."""
    first_places, second_places = ranked(first, second)
    if not (ascends(first_places) and ascends(second_places)):
        warn_of_quirk(
            "The indices of a sparse tensor are out of order or repeated, so as in Java an entry may miss "
            "its counterpart in the other tensor. Sort them with SparseReorder."
        )
        first_places, second_places = _merged_as_they_come(first_places.tolist(), second_places.tolist())
    count = max(first_places.max(initial=-1), second_places.max(initial=-1)) + 1
    union = np.empty((count, first.shape[1]), np.int64)
    union[first_places], union[second_places] = first, second
    return union, first_places, second_places


def _merged_as_they_come(*queues: list[int]) -> list[Array]:
    """Each place goes to the least of the ranks that are next in their queues."""
    places: list[list[int]] = [[] for _ in queues]
    waiting = [(queue[::-1], taken) for queue, taken in zip(queues, places, strict=True)]
    place = 0
    while waiting := [(queue, taken) for queue, taken in waiting if queue]:
        least = min(queue[-1] for queue, _ in waiting)
        for queue, taken in waiting:
            if queue[-1] == least:
                queue.pop()
                taken.append(place)
        place += 1
    return [np.array(taken, np.int64) for taken in places]


def spread(values: Array, places: Array, count: int) -> Array:
    """A vector with the values at those places, and zeros elsewhere."""
    vector = np.zeros(count, values.dtype)
    vector[places] = values
    return vector


def densified(coordinates: Array, values: Array, sizes: list[int]) -> Array:
    """For the ops that check only each place in the flattened result, and not each coordinate."""
    dense, places = np.zeros(sizes, values.dtype), offsets(coordinates, sizes)
    if (outside := np.flatnonzero(_indices.are_outside(places, dense.size))).size:
        raise OpError(
            Code.INTERNAL, f"the index {coordinates[outside[0]].tolist()} is not within shape {sizes}"
        )
    dense.reshape(-1)[places] = values
    return dense
