"""Ops that read or update parts of a reference or resource variable. A failed update changes nothing."""

from __future__ import annotations

import functools
import math
from collections.abc import Callable
from typing import Any

import numpy as np

from javacompat.java._quirks import warn_of_quirk
from javacompat.kernels import _gather, _indices, _scatter, _shapes, _static, _strided
from javacompat.kernels._adjoints import ungathered, ungathered_nd
from javacompat.kernels._gradient import Symbol, gradient, ops
from javacompat.kernels._registry import op
from javacompat.kernels._scatter import COMBINERS, Combine
from javacompat.kernels._state import Variable
from javacompat.kernels._static import Static
from javacompat.kernels._strided import Masks, with_masks
from javacompat.kernels._variables import variable_of, variable_shape
from javacompat.spec.attrs import Array, Shape
from javacompat.spec.dtypes import DType
from javacompat.spec.status import invalid


def _check_batch_dims(batch_dims: int) -> None:
    if batch_dims < 0:
        raise invalid(f"batch_dims must not be negative, but is {batch_dims}")


def _resource_gather_shape(handle: Static, indices: Static, *, batch_dims: int, dtype: DType) -> Shape:
    _check_batch_dims(batch_dims)
    return _gather.gathered_shape(variable_shape(handle, dtype), indices.shape, batch_dims, batch_dims)


@op("ResourceGather", shape=_resource_gather_shape)
def resource_gather(handle: Array, indices: Array, *, batch_dims: int, dtype: DType) -> Array:
    _check_batch_dims(batch_dims)
    variable = variable_of(handle, dtype)
    variable.copies_on_read = True
    params = variable.read()
    shape = _shapes.known(_gather.gathered_shape(params.shape, indices.shape, batch_dims, batch_dims))
    if shape is not None and indices.size == 0 and 0 in shape:
        return np.empty(shape, params.dtype)
    if batch_dims:
        return _gather_across_batches(params, indices, batch_dims)
    _indices.check(indices, len(params))  # Unlike `Gather`, even where the rows are empty.
    return _gather.gather(params, indices)


def _gather_across_batches(params: Array, indices: Array, batch_dims: int) -> Array:
    """TensorFlow joins the batches into one, and checks the indices only against that."""
    batch, size, row = params.shape[:batch_dims], params.shape[batch_dims], params.shape[batch_dims + 1 :]
    count = math.prod(batch)
    if math.prod(indices.shape[:batch_dims]) != count:
        raise invalid(
            f"params {list(params.shape)} and indices {list(indices.shape)} must have the same number of "
            f"batches in their first {batch_dims} axes"
        )
    positions = _indices.as_rows(indices, batch_dims) + np.arange(count)[:, None] * size
    taken = _gather.gather(params.reshape(count * size, *row), positions)
    if _indices.are_outside(indices, size).any():
        warn_of_quirk(
            f"An index outside [0, {size}) reads from another batch of the variable, as in Java. "
            "Gather from the variable's value to have it refused."
        )
    return taken.reshape(*batch, *indices.shape[batch_dims:], *row)


@gradient("ResourceGather")
def _gather_gradient(dy: Symbol, handle: Symbol, indices: Symbol, *, batch_dims: int) -> Any:
    shape = ops.VariableShape(handle)
    return ops.Reshape(ungathered(dy, shape, indices, batch_dims, batch_dims), shape)  # For its static shape.


def _resource_gather_nd_shape(handle: Static, indices: Static, *, dtype: DType) -> Shape:
    return _gather.gathered_nd_shape(variable_shape(handle, dtype), indices.shape)


@op("ResourceGatherNd", shape=_resource_gather_nd_shape)
def resource_gather_nd(handle: Array, indices: Array, *, dtype: DType) -> Array:
    return _gather.gather_nd(variable_of(handle, dtype).read(), indices)


gradient("ResourceGatherNd")(
    lambda dy, handle, indices: ungathered_nd(dy, ops.VariableShape(handle), indices)
)


def _edited(variable: Variable, edit: Callable[[Array], None]) -> Variable:
    """`edit` checks all before it writes."""
    with variable.lock:
        value = variable.editable()
        edit(value)
        variable.write(value)
    return variable


def _rows_shape(ref: Static, indices: Static, updates: Static) -> Shape:
    _scatter.check_rows(ref.shape, indices.shape, updates.shape)
    return ref.shape


def _resource_rows_shape(handle: Static, indices: Static, updates: Static, *, dtype: DType) -> list[Shape]:
    _scatter.check_rows(variable_shape(handle, dtype), indices.shape, updates.shape)
    return []


def scatter(combine: Combine, ref: Variable, indices: Array, updates: Array) -> Variable:
    return _edited(ref, lambda value: _scatter.scatter_rows(combine, value, indices, updates))


def _as_rows_of(params: Array, indices: Array, updates: Array) -> Array:
    """For a resource variable, an update need only have the rank of a row and as many elements."""
    shape = indices.shape + params.shape[1:]
    if updates.ndim == len(shape) and indices.size == 0:
        return np.empty(shape, updates.dtype)
    fits = updates.ndim == len(shape) and updates.shape[: indices.ndim] == indices.shape
    return updates.reshape(shape) if fits and updates.size == math.prod(shape) else updates


def resource_scatter(
    combine: Combine, handle: Array, indices: Array, updates: Array, *, dtype: DType
) -> None:
    variable = variable_of(handle, dtype)
    if combine is COMBINERS["Div"] and indices.size and not updates.all():  # Floats too, unlike `ScatterDiv`.
        raise invalid("updates must not hold 0")

    def edit(value: Array) -> None:
        if not (value.ndim or indices.size) and updates.ndim == indices.ndim - 1:
            return  # With no index TensorFlow checks the ranks alone, and a scalar's rows have rank -1.
        if updates.ndim:
            _scatter.scatter_rows(combine, value, indices, _as_rows_of(value, indices, updates))
        else:  # A scalar variable counts as one row.
            _scatter.scatter_rows(combine, np.atleast_1d(value), indices, updates)

    _edited(variable, edit)


for _kind, _combine in COMBINERS.items():
    op(f"Scatter{_kind}", shape=_rows_shape)(functools.partial(scatter, _combine))
    op(f"ResourceScatter{_kind}", shape=_resource_rows_shape)(functools.partial(resource_scatter, _combine))


def _slices_shape(target: Shape, indices: Static, updates: Static) -> Shape:
    _shapes.with_rank_at_least(updates.shape, 1, "updates")
    return _scatter.check_slices(target, indices.shape, updates.shape)


def _resource_slices_shape(handle: Static, indices: Static, updates: Static) -> list[Shape]:
    _slices_shape(variable_shape(handle), indices, updates)
    return []


def scatter_nd(
    combine: Combine, ref: Variable, indices: Array, updates: Array, *, bad_indices_policy: str
) -> Variable:
    return _edited(
        ref, lambda value: _scatter.scatter_slices(combine, value, indices, updates, bad_indices_policy)
    )


def resource_scatter_nd(
    combine: Combine, handle: Array, indices: Array, updates: Array, *, T: DType, bad_indices_policy: str
) -> None:
    scatter_nd(combine, variable_of(handle, T), indices, updates, bad_indices_policy=bad_indices_policy)


for _kind in ("Update", "Add", "Sub", "Min", "Max"):
    op(f"ScatterNd{_kind}", shape=lambda ref, *inputs: _slices_shape(ref.shape, *inputs))(
        functools.partial(scatter_nd, COMBINERS[_kind])
    )
    op(f"ResourceScatterNd{_kind}", shape=_resource_slices_shape)(
        functools.partial(resource_scatter_nd, COMBINERS[_kind])
    )


def _slice_assigned(masks: Masks, variable: Variable, *inputs: Array) -> Variable:
    with variable.lock:
        variable.write(_strided.assigned(masks, variable.read(), *inputs))
    return variable


op("StridedSliceAssign", shape=_static.unchanged)(with_masks(_slice_assigned))


@op("ResourceStridedSliceAssign", shape=_static.no_outputs)
def resource_strided_slice_assign(handle: Array, *inputs: Array, T: DType, attrs: dict[str, Any]) -> None:
    variable = variable_of(handle, T)
    variable.copies_on_read = True
    _slice_assigned(Masks.of(attrs), variable, *inputs)
