"""Ops that deal slices out to several tensors, and put them together again."""

from __future__ import annotations

import functools

import numpy as np

from javacompat.kernels import _elements, _indices, _shapes
from javacompat.kernels._registry import op
from javacompat.kernels._static import Static
from javacompat.spec.attrs import Array, Shape


def _partition_shapes(data: Static, partitions: Static, *, num_partitions: int) -> list[Shape]:
    row = _indices.slice_shape(data.shape, partitions.shape, "partitions")
    return [_shapes.concatenate((None,), row)] * num_partitions


@op("DynamicPartition", shape=_partition_shapes)
def partition(data: Array, partitions: Array, *, num_partitions: int) -> list[Array]:
    _indices.slice_shape(data.shape, partitions.shape, "partitions")
    _indices.check(partitions, num_partitions)
    # NumPy sorts the narrowest integers in linear time.
    flat = partitions.ravel().astype(np.min_scalar_type(num_partitions))
    slices = data.reshape(len(flat), *data.shape[partitions.ndim :])
    ends = np.cumsum(np.bincount(flat, minlength=num_partitions))
    return np.split(slices.take(np.argsort(flat, stable=True), 0), ends[:-1])


def _common_slice(indices: list[Static] | list[Array], data: list[Static] | list[Array]) -> Shape:
    shapes = (_indices.slice_shape(data[i].shape, indices[i].shape, "indices") for i in range(len(data)))
    return functools.reduce(functools.partial(_shapes.merge, what="the shapes of the slices"), shapes)


def _length(indices: list[Array]) -> int:
    return max(int(part.max(initial=-1)) for part in indices) + 1


def _stitched_shape(indices: list[Static], data: list[Static]) -> Shape:
    known = [value for part in indices if (value := part.value()) is not None]
    length = _length(known) if len(known) == len(indices) else None
    return _shapes.concatenate((length,), _common_slice(indices, data))


@op("DynamicStitch", "ParallelDynamicStitch", shape=_stitched_shape)
def stitch(indices: list[Array], data: list[Array]) -> Array:
    """The last slice for an index wins, and an index without one gets zeros."""
    _common_slice(indices, data)
    result = _elements.zeros((_length(indices), *data[0].shape[indices[0].ndim :]), data[0].dtype)
    for places, slices in zip(indices, data, strict=True):
        _indices.check(places, len(result))
        result[places.ravel()] = slices.reshape(places.size, *result.shape[1:])
    return result
