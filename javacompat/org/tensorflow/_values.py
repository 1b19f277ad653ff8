"""Hands the engine's values and types to the caller, and the caller's protos to the engine."""

from __future__ import annotations

import mmap
from typing import TYPE_CHECKING, Any

import numpy as np

from javacompat.spec.attrs import Array
from javacompat.spec.status import Code, OpError

from ._status import java_exception

if TYPE_CHECKING:
    from .proto import DataType


def for_caller(array: Array) -> Array:
    """A copy, since the engine may hold on to the original and the caller may write to a tensor.

    A mapped file is the exception: it never changes, and it stays read-only and out of memory.
    """
    if (
        array.base is not None
        and _is_mapped(array)
        and array.flags.c_contiguous
        and not array.flags.writeable
    ):
        return array
    try:
        return array.copy()
    except MemoryError as error:  # The engine holds one repeated value without the memory for it.
        raise java_exception(OpError(Code.RESOURCE_EXHAUSTED, str(error))) from None


def _is_mapped(owner: object) -> bool:
    while isinstance(owner, np.ndarray | memoryview):
        owner = owner.base if isinstance(owner, np.ndarray) else owner.obj
    return isinstance(owner, mmap.mmap)


def message_of(view: Any) -> Any:
    """The protobuf library's form of a proto, or None for null."""
    if view is None:
        return None
    from javacompat.com.google.protobuf import InvalidProtocolBufferException

    from .proto._view import unwrap

    try:
        return unwrap(view)
    except InvalidProtocolBufferException as error:
        # Java hands TensorFlow the bytes, which a message's unknown fields can make invalid.
        name = view.getClass().getSimpleName()
        message = "Invalid GraphDef" if name == "GraphDef" else f"Unparseable {name}"
        raise java_exception(OpError(Code.INVALID_ARGUMENT, message)) from error


def data_type(number: int) -> DataType:
    from .proto import DataType

    return DataType.forNumber(int(number))
