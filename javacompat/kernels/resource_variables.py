"""Variables that ops reach through a handle. One comes into being when it is first assigned."""

from __future__ import annotations

import numpy as np

from javacompat.kernels import _shapes, _static
from javacompat.kernels._gradient import gradient
from javacompat.kernels._registry import op
from javacompat.kernels._state import Context, boxed
from javacompat.kernels._static import Contents, Static
from javacompat.kernels._variables import (
    DEFAULT_CONTAINER,
    Handle,
    ResourceKey,
    TypedVariable,
    count_up,
    handle_in,
    update,
    variable_of,
    variable_shape,
)
from javacompat.spec.attrs import Array, Shape
from javacompat.spec.dtypes import QUANTIZED, DType
from javacompat.spec.status import Code, OpError, invalid

# The shared name that asks for a new resource on every call.
ANONYMOUS = "cd2c89b7-88b7-44c8-ad83-06c2a9158347"


@op("VarHandleOp", shape=lambda *, shape, dtype: Contents(shape, dtype))
def var_handle(*, container: str, shared_name: str, debug_name: str, dtype: DType, context: Context) -> Array:
    """An empty name is a name like any other: all handles that have it refer to one variable."""
    if shared_name != ANONYMOUS:
        if "handle" not in context.state:
            key = ResourceKey("variable", container or DEFAULT_CONTAINER, shared_name)
            context.state["handle"] = boxed(Handle(context.resources, key))
        handle: Array = context.state["handle"]
        return handle
    key = ResourceKey("variable", "", debug_name or context.name)
    return boxed(Handle({key: TypedVariable(key.name, dtype)}, key, anonymous=True))


@op("ReadVariableOp", shape=lambda handle, *, dtype: variable_shape(handle, dtype))
def read_variable(handle: Array, *, dtype: DType) -> Array:
    variable = variable_of(handle, dtype, missing=Code.FAILED_PRECONDITION)
    if variable.copies_on_read and dtype in QUANTIZED:
        raise OpError(
            Code.INTERNAL,
            f"TensorFlow cannot read all of {dtype} variable '{variable.name}' after an op on a part",
        )
    return variable.read()


gradient("ReadVariableOp")(lambda dy, _: dy)


def _check_assignment(handle: Static, value: Static, *, dtype: DType) -> list[Shape]:
    _shapes.merge(variable_shape(handle, dtype), value.shape, "the shapes of the variable and the value")
    return []


@op("AssignVariableOp", shape=_check_assignment)
def assign_variable(handle: Array, value: Array, *, dtype: DType, validate_shape: bool) -> None:
    place = handle_in(handle, "variable")
    variable: TypedVariable | None = place.table.get(place.key)
    if variable is None:
        # Written before it is published, so that no other thread finds it without a value.
        created = TypedVariable(place.key.name, dtype)
        created.assign(value)
        if (variable := place.table.setdefault(place.key, created)) is created:
            return
    variable.check_dtype(dtype)
    with variable.lock:
        if validate_shape and variable.assigned:
            variable.check_shape(value)
        variable.assign(value)


@op("AssignAddVariableOp", shape=_check_assignment)
def assign_add_variable(handle: Array, value: Array, *, dtype: DType) -> None:
    update(variable_of(handle, dtype), np.add, value)


@op("AssignSubVariableOp", shape=_check_assignment)
def assign_sub_variable(handle: Array, value: Array, *, dtype: DType) -> None:
    update(variable_of(handle, dtype), np.subtract, value)


@op("VarIsInitializedOp", shape=_static.scalar)
def var_is_initialized(handle: Array) -> bool:
    place = handle_in(handle)
    variable = place.table.get(place.key)
    return isinstance(variable, TypedVariable) and variable.assigned


def _rank_vector(handle: Static) -> Shape:
    shape = variable_shape(handle)
    return (None if shape is None else len(shape),)


@op("VariableShape", shape=_rank_vector, as_shape=variable_shape)
def shape_of_variable(handle: Array) -> Array:
    return np.array(variable_of(handle).shape, np.int64)


@op("DestroyResourceOp", shape=_static.no_outputs)
def destroy_resource(resource: Array, *, ignore_lookup_error: bool) -> None:
    handle = handle_in(resource)
    if not handle.anonymous:
        if not ignore_lookup_error:
            handle.find()
        handle.table.pop(handle.key, None)


def _counter_shape(handle: Static, *, T: DType) -> Shape:
    if handle.contents is None:
        raise invalid("the type and shape of the variable behind the handle are not known")
    return _shapes.with_rank(variable_shape(handle, T), 0, "the counter")


@op("ResourceCountUpTo", shape=_counter_shape)
def resource_count_up_to(handle: Array, *, limit: int, T: DType) -> Array:
    return count_up(variable_of(handle, T), limit=limit)
