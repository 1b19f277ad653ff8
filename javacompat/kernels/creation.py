"""Ops that make a tensor from a shape and a few values."""

from __future__ import annotations

import math
import sys

import numpy as np

from javacompat.kernels import _elements, _indices, _shapes, _static
from javacompat.kernels._adjoints import total
from javacompat.kernels._gradient import gradient
from javacompat.kernels._optional import Optional
from javacompat.kernels._registry import op
from javacompat.kernels._state import boxed
from javacompat.kernels._static import Static
from javacompat.kernels._tensor_list import TensorList, held_in
from javacompat.kernels._tensor_map import TensorMap
from javacompat.kernels.ragged_variants import Ragged
from javacompat.spec.attrs import Array, Shape
from javacompat.spec.dtypes import HANDLES, DType
from javacompat.spec.status import Code, OpError, invalid, unimplemented


def _fill_shape(sizes: Static, value: Static) -> Shape:
    _shapes.with_rank(value.shape, 0, "the value")
    if (known := sizes.value()) is not None:
        _elements.sizes(known, "the shape")
    return sizes.as_shape()


@op("Fill", shape=_fill_shape)
def fill(sizes: Array, value: Array) -> Array:
    shape = _elements.sizes(np.atleast_1d(sizes), "the shape")
    return np.full(shape, _elements.lenient_scalar(value, "the value"))


gradient("Fill")(lambda dy, *_: [None, total(dy)])


def _zeros(shape: list[int], dtype: DType) -> Array:
    if dtype in HANDLES:
        raise unimplemented(f"the native engine cannot make zeros of type {dtype}")
    return _elements.zeros(shape, dtype.numpy)


@op("ZerosLike", shape=_static.passed_through)
def zeros_like(x: Array, *, T: DType) -> Array:
    if T is not DType.VARIANT:
        return _zeros(list(x.shape), T)
    return boxed(_zeroed(held_in(x)))


def _zeroed(held: object) -> object:
    """The same elements stay unset. TensorFlow zeroes a sparse matrix on a GPU only."""
    if isinstance(held, TensorList):
        elements = [None if item is None else _held_zeros(item, held.dtype) for item in held.elements()]
        return TensorList(held.dtype, held.element_shape).extended(elements)
    if isinstance(held, Optional):
        return Optional(held.element and list(map(_held_zeros, held.element, held.types)), held.types)
    if isinstance(held, Ragged):
        return Ragged(held.nested_splits, _held_zeros(held.values, held.dtype), held.dtype)
    if isinstance(held, TensorMap):
        return TensorMap.of([])
    raise OpError(Code.INTERNAL, "the variant must hold a list, an optional, a map or a ragged tensor")


def _held_zeros(x: Array, dtype: DType) -> Array:
    if dtype in (DType.STRING, DType.RESOURCE):
        raise invalid(f"a variant that holds {dtype} tensors has no zeros")
    return zeros_like(x, T=dtype)


@op("OnesLike", shape=_static.unchanged)
def ones_like(x: Array) -> Array:
    return np.ones(x.shape, x.dtype)


@op("Empty", shape=lambda sizes: sizes.as_shape())
def empty(sizes: Array, *, dtype: DType) -> Array:
    """Gives zeros even without `init`, where TensorFlow leaves the memory as it was."""
    return _zeros(_elements.sizes(sizes, "the shape"), dtype)


@op("Snapshot", shape=_static.passed_through)
def snapshot(x: Array) -> Array:
    return x.copy()


@op("DeepCopy", shape=_static.passed_through)
def deep_copy(x: Array, *, T: DType) -> Array:
    _elements.check_not_quantized(T)
    return x.copy()


def _range_length(start: Array, limit: Array, delta: Array) -> int:
    if not (delta > 0 and start <= limit) and not (delta < 0 and start >= limit):
        raise invalid(f"steps of {delta} do not lead from {start} to {limit}")
    if start.dtype.kind == "i":
        length = -((int(start) - int(limit)) // int(delta))
    else:
        length = np.ceil(np.abs((limit - start) / delta)).item()
    if not length < 2**63:
        raise invalid(f"there are too many steps of {delta} from {start} to {limit}")
    return int(length)


def _range_shape(*bounds: Static) -> Shape:
    for bound in bounds:
        _shapes.with_rank(bound.shape, 0, "each of start, limit and delta")
    values = [value for bound in bounds if (value := bound.value()) is not None]
    if len(values) < len(bounds):
        return (None,)
    if bounds[0].dtype is DType.HALF:
        raise invalid("TensorFlow cannot infer the length of a range of half constants; cast a float range")
    return (_range_length(*values),)


@op("Range", shape=_range_shape)
def range_(*bounds: Array, legacy: bool) -> Array:
    start, limit, delta = (_elements.lenient_scalar(x, "each of start, limit and delta") for x in bounds)
    values = _progression(start, delta, _range_length(start, limit, delta))
    if legacy and values.dtype.kind == "f":  # 1.15 adds the step again and again, so rounding accumulates.
        values[1:] = delta
        np.add.accumulate(values, out=values)
    return values


def _progression(start: Array, step: Array, length: int) -> Array:
    if length > sys.maxsize // start.itemsize:
        raise MemoryError(f"cannot allocate {length} elements")
    values = np.arange(length, dtype=start.dtype)
    values *= step
    values += start
    return values


def _point_count(count: Array) -> int:
    if _elements.integer(count, "num") <= 0:
        raise invalid(f"num must be positive, but is {count}")
    return int(count)


def _lin_space_shape(start: Static, stop: Static, count: Static) -> Shape:
    for operand in (start, stop, count):
        _shapes.with_rank(operand.shape, 0, "each of start, stop and num")
    known = count.value()
    return (None if known is None else _point_count(known),)


@op("LinSpace", shape=_lin_space_shape)
def lin_space(start: Array, stop: Array, count: Array) -> Array:
    for bound in (start, stop):
        _shapes.with_rank(bound.shape, 0, "each of start and stop")
    length = _point_count(count)
    points = _progression(start, (stop - start) / (length - 1), length)
    points[-1], points[0] = stop, start
    return points


def _depth(depth: Array) -> int:
    if _elements.integer(depth, "the depth") < 0:
        raise invalid(f"the depth must not be negative, but is {depth}")
    return int(depth)


def _one_hot_shape(indices: Static, depth: Static, *_: Static, axis: int) -> Shape:
    if axis < -1:
        raise invalid(f"axis must be at least -1, but is {axis}")
    known = depth.value()
    size = None if known is None else _depth(known)
    if indices.shape is None:
        return None
    position = axis % (len(indices.shape) + 1)  # An axis that is too high fails only when it runs.
    return (*indices.shape[:position], size, *indices.shape[position:])


@op("OneHot", shape=_one_hot_shape)
def one_hot(indices: Array, depth: Array, on: Array, off: Array, *, axis: int) -> Array:
    if not -1 <= axis <= indices.ndim:
        raise invalid(f"axis {axis} is not in [-1, {indices.ndim}]")
    for value in (on, off):
        _shapes.with_rank(value.shape, 0, "each of on_value and off_value")
    position = indices.ndim if axis == -1 else axis
    outer, classes, inner = indices.shape[:position], _depth(depth), indices.shape[position:]
    result = np.full((math.prod(outer), classes, math.prod(inner)), off)
    chosen = indices.reshape(math.prod(outer), math.prod(inner))
    rows, columns = np.nonzero(~_indices.are_outside(chosen, classes))
    result[rows, chosen[rows, columns], columns] = on
    return result.reshape(*outer, classes, *inner)
