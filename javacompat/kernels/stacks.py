"""Stacks, on which a loop of TensorFlow 1 leaves the values that its gradient needs."""

from __future__ import annotations

from javacompat.kernels import _elements, _static
from javacompat.kernels._per_run import HANDLE_SHAPE, AnyHandle, PerRun, check_static_handle
from javacompat.kernels._registry import op
from javacompat.kernels._state import Context, Variable
from javacompat.spec.attrs import Array
from javacompat.spec.dtypes import DType
from javacompat.spec.status import Code, OpError, invalid


class _Stack(PerRun):
    """A negative `max_size` is no limit."""

    kind = "stack"
    container = "_stacks"

    def __init__(self, name: str, dtype: DType, context: Context, max_size: int = -1) -> None:
        super().__init__(name, dtype, context)
        self.max_size = max_size
        self.elements: list[Array] = []


@op("Stack", shape=lambda: HANDLE_SHAPE)
def new_stack(*, elem_type: DType, stack_name: str, context: Context) -> Variable:
    return _Stack(stack_name, elem_type, context).as_reference(context)


@op("StackV2", shape=lambda max_size: HANDLE_SHAPE)
def new_stack_v2(max_size: Array, *, elem_type: DType, stack_name: str, context: Context) -> Array:
    return _Stack(stack_name, elem_type, context, _elements.integer(max_size, "max_size")).as_resource()


@op("StackPush", "StackPushV2", shape=lambda handle, element: element.shape, foldable=False)
def push(handle: AnyHandle, element: Array, *, T: DType, context: Context) -> Array:
    stack = _Stack.behind(handle, context)
    stack.check_dtype(T)
    if 0 <= stack.max_size <= len(stack.elements):
        raise invalid(f"{stack} is full: its max_size is {stack.max_size}")
    stack.elements.append(stack.kept(element))
    return element


@op("StackPop", "StackPopV2", shape=_static.unknown, foldable=False)
def pop(handle: AnyHandle, *, elem_type: DType, context: Context) -> Array:
    stack = _Stack.behind(handle, context)
    if not stack.elements:
        raise invalid(f"{stack} is empty")
    if elem_type is not stack.dtype:  # In TensorFlow it is the executor that notices.
        raise OpError(Code.INTERNAL, f"{stack} has elements of type {stack.dtype}, not {elem_type}")
    return stack.elements.pop()


@op("StackClose", "StackCloseV2", shape=check_static_handle, foldable=False)
def close(handle: AnyHandle, *, context: Context) -> None:
    stack = _Stack.behind(handle, context, or_closed=True)
    stack.closed = True
    stack.elements.clear()
