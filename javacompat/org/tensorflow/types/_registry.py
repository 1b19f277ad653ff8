"""Which class stands for which element type, and how a tensor of each is made."""

from __future__ import annotations

import math
from functools import cache
from typing import TYPE_CHECKING, Any

import numpy as np

from javacompat.java import _types as java
from javacompat.java._names import api_mix_up
from javacompat.java.lang._exceptions import (
    IllegalArgumentException,
    IllegalStateException,
    NullPointerException,
)
from javacompat.org.tensorflow import types
from javacompat.org.tensorflow._raw_tensor import RawTensor
from javacompat.org.tensorflow.ndarray._dense import accessors_for
from javacompat.org.tensorflow.ndarray._elements import BFLOAT16, HALF, PRIMITIVES, Element, Primitive, Text
from javacompat.org.tensorflow.ndarray._view import implementation
from javacompat.spec.attrs import MAX_RANK
from javacompat.spec.dtypes import REF_OFFSET, DType

from ._dense import DenseStrings, DenseTensor

if TYPE_CHECKING:
    from javacompat.org.tensorflow.ndarray import Shape
    from javacompat.spec.attrs import Array


_NAMES: dict[int, str] = {
    DType.BFLOAT16: "TBfloat16",
    DType.BOOL: "TBool",
    DType.DOUBLE: "TFloat64",
    DType.FLOAT: "TFloat32",
    DType.HALF: "TFloat16",
    DType.INT32: "TInt32",
    DType.INT64: "TInt64",
    DType.STRING: "TString",
    DType.UINT8: "TUint8",
    DType.UINT16: "TUint16",
}
_DTYPES = {f"org.tensorflow.types.{name}": DType(number) for number, name in _NAMES.items()}

ELEMENTS: dict[DType, Primitive] = {
    DType.BFLOAT16: BFLOAT16,
    DType.BOOL: PRIMITIVES["boolean"],
    DType.DOUBLE: PRIMITIVES["double"],
    DType.FLOAT: PRIMITIVES["float"],
    DType.HALF: HALF,
    DType.INT32: PRIMITIVES["int"],
    DType.INT64: PRIMITIVES["long"],
    DType.UINT8: Primitive(java.BYTE, shown_as=np.uint8),
    DType.UINT16: Primitive(java.SHORT, shown_as=np.uint16),
}


def dtype_of_class(cls: Any) -> DType:
    """Takes a Python class or a `Class`."""
    cls = getattr(cls, "_python", cls)
    if (dtype := _DTYPES.get(getattr(cls, "_binary_name_", ""))) is not None:
        return dtype
    if cls is None:
        raise NullPointerException("the type of a tensor cannot be null")
    from javacompat.java.lang._class import class_of

    name = class_of(cls).getName()
    error = IllegalArgumentException(
        api_mix_up(getattr(cls, "_binary_name_", ""), types.__name__.removeprefix("javacompat."))
        or f'Class "{name}" is not registered as a tensor type'
    )
    if name.startswith("java.lang."):
        error.add_note(
            "Float and its kin name types in the legacy API. The current API has TFloat32 and its kin."
        )
    raise error


@cache
def class_of_dtype(number: int) -> Any:
    """Takes the number of a `DataType`, which may be a reference type."""
    is_reference = number > REF_OFFSET
    plain = number - REF_OFFSET if is_reference else number
    if plain not in _NAMES:
        name = f"DT_{DType(plain).name}{'_REF' if is_reference else ''}"
        raise IllegalArgumentException(f"No tensor type has been registered for data type {name}")
    return getattr(types, _NAMES[plain])


def adopt(array: Array, dtype: DType) -> Any:
    cls, element = _implementation(dtype)
    tensor = cls(RawTensor(array.reshape(-1), dtype, array.shape), element)
    if element.name and not element.is_encoded and array.dtype is element.dtype and array.ndim and array.size:
        tensor._cells = array.data  # What the first read of an element would find, at several times the cost.
    return tensor


def typed(raw: RawTensor) -> Any:
    cls, element = _implementation(raw._dtype)
    return cls(raw, element)


def allocate(cls: Any, shape: Shape, size: int = -1) -> Any:
    """A tensor of zeros or empty strings. `size` is in bytes, and negative for just enough."""
    sizes = shape._sizes
    if sizes is None or -1 in sizes:
        raise IllegalArgumentException("Cannot allocate a tensor from a totally or partially unknown shape")
    dtype = dtype_of_class(cls)
    if min(sizes, default=0) < 0 or len(sizes) > MAX_RANK:
        raise IllegalArgumentException(
            f"A tensor has at most {MAX_RANK} dimensions, none of negative size, so it cannot be {shape}"
        )
    count = math.prod(sizes)
    if dtype is DType.STRING:
        if size < 0:
            raise IllegalArgumentException("Explicit size is required for variable-length tensor types")
        storage = np.dtype(object)
    else:
        storage = ELEMENTS[dtype].storage
        if 0 <= size < count * storage.itemsize < 2**63:  # Past that, Java's own check overflows.
            raise IllegalArgumentException("Tensor size is not large enough to contain all scalar values")
        count = max(count, -(-size // storage.itemsize))
    try:
        flat = np.full(count, b"", object) if dtype is DType.STRING else np.zeros(count, storage)
    except (MemoryError, ValueError):
        raise IllegalStateException("unable to allocate memory for the Tensor") from None
    return typed(RawTensor(flat, dtype, sizes, None if size < 0 else size))


@cache
def _implementation(dtype: DType) -> tuple[Any, Element]:
    interface = class_of_dtype(dtype)
    name = interface.__name__
    element: Element
    if dtype is DType.STRING:
        from javacompat.java.nio.charset import StandardCharsets

        element = Text(StandardCharsets.UTF_8)
    else:
        element = ELEMENTS[dtype]
    cls = implementation(
        f"org.tensorflow.internal.types.{name}Mapper$Dense{name}",
        interface,
        DenseStrings if dtype is DType.STRING else DenseTensor,
        {"_interface": interface, **accessors_for(element.name)},
    )
    return cls, element
