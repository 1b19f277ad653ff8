"""What a `TensorArray` and a stack share: a handle, a life of at most one run, and being closed."""

from __future__ import annotations

import itertools
import weakref
from typing import Any, ClassVar, Self, TypeAlias

import numpy as np

from javacompat.kernels import _shapes
from javacompat.kernels._state import Context, Variable, boxed
from javacompat.kernels._static import Static
from javacompat.kernels._variables import Handle, ResourceKey, handle_in
from javacompat.spec.attrs import Array, to_bytes
from javacompat.spec.dtypes import DType
from javacompat.spec.status import Code, OpError, invalid

AnyHandle: TypeAlias = Array | Variable

# Even a resource handle, which is a scalar, has the static shape of the older two strings.
HANDLE_SHAPE = (2,)

_serial_numbers = itertools.count()


class _Run:
    """Only a run's resources refer to it, so it goes when the run ends."""


class PerRun:
    """A resource handle owns it, so one that a loop makes is freed with that iteration's values.

    The older ops name it with two strings, and it then stays until the run ends.
    """

    kind: ClassVar[str]
    container: ClassVar[str]

    def __init__(self, name: str, dtype: DType, context: Context) -> None:
        self.key = ResourceKey(self.kind, self.container, f"{name or context.name}_{next(_serial_numbers)}")
        self.dtype = dtype
        self.closed = False
        self._run = weakref.ref(context.run.resources.setdefault(_Run, _Run())) if context.run else None

    def __str__(self) -> str:
        return f"{self.kind} '{self.key.name}'"

    def as_resource(self) -> Array:
        return boxed(Handle({self.key: self}, self.key))

    def as_strings(self, context: Context) -> Array:
        names = (to_bytes(self.key.container), to_bytes(self.key.name))
        _named(context)[self.kind, names] = self
        return np.array(names, object)

    def as_reference(self, context: Context) -> Variable:
        reference = Variable(self.key.name)
        reference.write(self.as_strings(context))
        return reference

    @classmethod
    def behind(cls, handle: AnyHandle, context: Context, *, or_closed: bool = False) -> Self:
        """What a handle of any of the three forms refers to."""
        if isinstance(handle, Variable):
            handle = handle.read()
        if handle.size and isinstance(handle.item(0), Handle):
            found = handle_in(handle, cls.kind).find()
        elif handle.size == 2:
            found = _named(context).get((cls.kind, tuple(handle.flat)))
        else:
            raise invalid(
                f"the handle of a {cls.kind} has 2 strings, but this has shape {list(handle.shape)}"
            )
        if not isinstance(found, cls) or (found._run and found._run() is None):
            raise OpError(Code.NOT_FOUND, f"the handle refers to no {cls.kind} of this run")
        if found.closed and not or_closed:
            raise invalid(f"{found} has been closed")
        return found

    def check_dtype(self, dtype: DType) -> None:
        if dtype is not self.dtype:
            raise invalid(f"{self} has elements of type {self.dtype}, not {dtype}")

    def kept(self, tensor: Array) -> Array:
        """An eager caller may go on to change its tensor, and a view would hold on to all of its source."""
        source = tensor.base
        if self._run and not (isinstance(source, np.ndarray) and source.nbytes > tensor.nbytes):
            return tensor
        copy = tensor.copy()
        copy.flags.writeable = False
        return copy


def check_static_handle(handle: Static) -> None:
    _shapes.merge(handle.shape, HANDLE_SHAPE, "the handle's static shape and that of a new one")


def _named(context: Context) -> dict[Any, Any]:
    return context.run.resources if context.run else context.resources
