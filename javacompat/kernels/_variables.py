"""What every op on a variable needs: the variable behind a handle, and what a graph knows of it.

A reference input is a `Variable` already. Either kind is updated in the same way:

    with variable.lock:
        updated = variable.editable()
        ...
        variable.write(updated)
"""

from __future__ import annotations

import re
from typing import Any, NamedTuple

import numpy as np

from javacompat.kernels import _shapes
from javacompat.kernels._state import Variable
from javacompat.kernels._static import Static
from javacompat.spec.attrs import Array, Shape
from javacompat.spec.dtypes import DType
from javacompat.spec.status import Code, OpError, invalid, unimplemented

DEFAULT_CONTAINER = "localhost"
_CONTAINER_NAME = r"[A-Za-z0-9.][A-Za-z0-9.\-/]*"


class TypedVariable(Variable):
    """Until it is first written it has the shape that it was made with.

    copies_on_read: TensorFlow's would, after an op on a part of it. Only quantised types show that.
    """

    __slots__ = ("_first_shape", "assigned", "copies_on_read", "dtype")

    def __init__(self, name: str, dtype: DType, shape: tuple[int, ...] = (0,)) -> None:
        super().__init__(name)
        self.dtype = dtype
        self._first_shape = shape
        if 0 in shape:  # With no element to set, TensorFlow lets it be read at once.
            self.write(np.empty(shape, dtype.numpy))
        self.assigned = False
        self.copies_on_read = False

    @property
    def shape(self) -> tuple[int, ...]:
        return self._first_shape if self.value is None else self.value.shape

    def assign(self, value: Array) -> None:
        self.write(_kept(value))
        self.assigned = True

    def check_dtype(self, dtype: DType) -> None:
        if dtype is not self.dtype:
            raise invalid(f"variable '{self.name}' has type {self.dtype}, not {dtype}")

    def check_shape(self, value: Array) -> None:
        if value.shape != self.shape:
            raise invalid(
                f"variable '{self.name}' has shape {list(self.shape)}, but the value has {list(value.shape)}"
            )


def _kept(value: Array) -> Array:
    """A copy, as the value may be a fed tensor that its owner goes on to change.

    A read-only array that owns its memory never changes, so it is adopted: a restored tensor takes its memory
    once. The detour through a buffer gives each variable a base array of its own, by which aliases know it.
    """
    flags = value.flags
    if flags.writeable or not (flags.owndata and flags.c_contiguous) or value.dtype == object:
        return value.copy()
    return np.frombuffer(value.reshape(-1).view(np.uint8).data, value.dtype).reshape(value.shape)


class ResourceKey(NamedTuple):
    """Resources of different kinds may have the same name."""

    kind: str
    container: str
    name: str


def check_names(container: str, shared_name: str) -> None:
    if container and not re.fullmatch(_CONTAINER_NAME, container):
        raise invalid(f"container '{container}' contains invalid characters")
    if shared_name.startswith("_"):
        raise invalid(f"shared_name '{shared_name}' must not start with '_'")


class Handle:
    """The element of a resource tensor: a place in a table, where there may be nothing yet.

    The table is the session's. An anonymous resource has its own, and so lives as long as its handle.
    """

    __slots__ = ("anonymous", "key", "table")

    def __init__(self, table: dict[Any, Any], key: ResourceKey, *, anonymous: bool = False) -> None:
        self.table = table
        self.key = key
        self.anonymous = anonymous

    def find(self, missing: Code = Code.NOT_FOUND) -> Any:
        resource = self.table.get(self.key)
        if resource is None:
            kind, container, name = self.key
            raise OpError(
                missing, f"{kind} '{name}' in container '{container}' is uninitialized, or has been destroyed"
            )
        return resource


def handle_in(tensor: Array, kind: str | None = None) -> Handle:
    if tensor.size == 0:
        raise invalid("the resource tensor is empty")
    handle = tensor.item(0)
    if not isinstance(handle, Handle):
        raise unimplemented("the native engine cannot use a resource handle that was stored as a constant")
    if kind not in (None, handle.key.kind):
        raise invalid(f"resource '{handle.key.name}' is a {handle.key.kind}, not a {kind}")
    return handle


def variable_of(handle: Array, dtype: DType | None = None, missing: Code = Code.NOT_FOUND) -> TypedVariable:
    """The variable that a resource input refers to. It must have that type, if one is given."""
    variable: TypedVariable = handle_in(handle, "variable").find(missing)
    if dtype is not None and dtype is not variable.dtype:
        variable.check_dtype(dtype)
    return variable


def variable_shape(handle: Static, dtype: DType | None = None) -> Shape:
    """The static shape of the variable behind a handle. It must have that type, if one is given."""
    if handle.contents is None:
        return None
    if dtype not in (None, handle.contents.dtype):
        raise invalid(f"the variable has type {handle.contents.dtype}, not {dtype}")
    return handle.contents.shape


def update(variable: TypedVariable, combine: np.ufunc, value: Array) -> None:
    with variable.lock:
        current = variable.read()
        variable.check_shape(value)
        variable.write(combine(current, value))


def count_up(counter: TypedVariable, *, limit: int) -> Array:
    """Gives the value from before the step."""
    with counter.lock:
        count = counter.read()
        _shapes.with_rank(count.shape, 0, "the counter")
        if count >= np.array(limit, count.dtype):
            raise OpError(Code.OUT_OF_RANGE, f"Reached limit of {limit}")
        counter.write(count + 1)
    return count
