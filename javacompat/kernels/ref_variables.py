"""Variables that ops pass to one another by reference, which only a graph can do."""

from __future__ import annotations

import numpy as np

from javacompat.kernels import _elements, _shapes, _static
from javacompat.kernels._registry import op
from javacompat.kernels._state import Context
from javacompat.kernels._static import Static
from javacompat.kernels._variables import (
    DEFAULT_CONTAINER,
    ResourceKey,
    TypedVariable,
    check_names,
    count_up,
    update,
)
from javacompat.spec.attrs import Array, Shape
from javacompat.spec.dtypes import DType
from javacompat.spec.status import Code, OpError, invalid


def _declared_shape(shape: Shape) -> tuple[int, ...]:
    """TensorFlow reads an unknown rank as a scalar's."""
    sizes = _shapes.known(shape or ())
    if sizes is None:
        raise invalid(f"shape {_shapes.describe(shape)} has an unknown dimension")
    return sizes


# In the graphs that `Variable` comes from, a scalar's shape and an unknown one are written alike.
@op("Variable", shape=lambda *, shape: shape or None)
@op("VariableV2", shape=_static.from_attribute)
def ref_variable(
    *, shape: Shape, dtype: DType, container: str, shared_name: str, context: Context
) -> TypedVariable:
    if "variable" not in context.state:
        check_names(container, shared_name)
        key = ResourceKey("reference variable", container or DEFAULT_CONTAINER, shared_name or context.name)
        shared = context.resources.setdefault(key, TypedVariable(key.name, dtype, _declared_shape(shape)))
        if shared.dtype is not dtype:
            raise OpError(Code.INTERNAL, f"shared variable '{key.name}' has type {shared.dtype}, not {dtype}")
        context.state["variable"] = shared
    variable: TypedVariable = context.state["variable"]
    return variable


@op("IsVariableInitialized", shape=_static.scalar)
def is_variable_initialized(variable: TypedVariable) -> bool:
    return variable.value is not None


def _assigned_shape(variable: Static, value: Static, *, validate_shape: bool) -> Shape:
    return _static.merged(variable, value) if validate_shape else value.shape


@op("Assign", shape=_assigned_shape)
def assign(variable: TypedVariable, value: Array, *, validate_shape: bool) -> TypedVariable:
    with variable.lock:
        if validate_shape:
            variable.check_shape(value)
        variable.assign(value)
    return variable


@op("AssignAdd", shape=_static.merged)
def assign_add(variable: TypedVariable, value: Array) -> TypedVariable:
    update(variable, np.add, value)
    return variable


@op("AssignSub", shape=_static.merged)
def assign_sub(variable: TypedVariable, value: Array) -> TypedVariable:
    update(variable, np.subtract, value)
    return variable


op("CountUpTo", shape=lambda counter: _shapes.with_rank(counter.shape, 0, "the counter"))(count_up)


def _temporaries(context: Context) -> dict[ResourceKey, TypedVariable]:
    return context.run.resources if context.run else {}


@op("TemporaryVariable", shape=_static.from_attribute)
def temporary_variable(*, shape: Shape, dtype: DType, var_name: str, context: Context) -> TypedVariable:
    """It lives for one run. It starts as zeros, where TensorFlow's holds whatever was in its memory."""
    key = ResourceKey("temporary variable", "", var_name or context.name)
    variable = TypedVariable(key.name, dtype)
    variable.write(_elements.zeros(_declared_shape(shape), dtype.numpy))
    if _temporaries(context).setdefault(key, variable) is not variable:
        raise OpError(Code.ALREADY_EXISTS, f"this run already has a temporary variable named '{key.name}'")
    return variable


@op("DestroyTemporaryVariable", shape=_static.unchanged)
def destroy_temporary_variable(variable: TypedVariable, *, var_name: str, context: Context) -> Array:
    if not var_name:
        raise invalid("var_name is empty")
    value = variable.read()
    if _temporaries(context).pop(ResourceKey("temporary variable", "", var_name), None) is None:
        raise OpError(Code.NOT_FOUND, f"this run has no live temporary variable named '{var_name}'")
    return value
