"""`TensorProto` and `TensorShapeProto`."""

from __future__ import annotations

import math
from typing import Any

import numpy as np

from javacompat.codecs import varints
from javacompat.spec.attrs import MAX_RANK, Array, Shape, TypedArray
from javacompat.spec.dtypes import HANDLES, DType
from javacompat.spec.status import Code, OpError, invalid, unimplemented

# The repeated field that holds each type's values, and the NumPy type of that field's numbers. For 16-bit
# floats the numbers are bit patterns, and for complex types they alternate real and imaginary parts.
_VALUE_FIELDS = {
    DType.FLOAT: ("float_val", "float32"),
    DType.DOUBLE: ("double_val", "float64"),
    DType.HALF: ("half_val", "uint16"),
    DType.BFLOAT16: ("half_val", "uint16"),
    DType.COMPLEX64: ("scomplex_val", "float32"),
    DType.COMPLEX128: ("dcomplex_val", "float64"),
    DType.INT64: ("int64_val", "int64"),
    DType.UINT32: ("uint32_val", "uint32"),
    DType.UINT64: ("uint64_val", "uint64"),
    DType.BOOL: ("bool_val", "bool"),
    DType.STRING: ("string_val", "object"),
}
_FLOAT8 = (DType.FLOAT8_E5M2, DType.FLOAT8_E4M3FN)
_LISTED_AT_ONCE = 1 << 16


def read_dtype(number: int) -> DType:
    try:
        return DType(number)
    except ValueError:
        raise invalid(f"data type {number} is a reference type, or unknown") from None


def read_shape(proto: Any) -> Shape:
    if proto.unknown_rank:
        return None
    sizes = [dim.size for dim in proto.dim]
    if any(size < -1 for size in sizes):
        raise invalid(f"shape {sizes} has a dimension below -1")
    return tuple(None if size < 0 else size for size in sizes)


def write_shape(proto: Any, shape: Shape) -> None:
    proto.SetInParent()
    proto.unknown_rank = shape is None
    for size in shape or ():
        proto.dim.add(size=-1 if size is None else size)


def read_tensor(proto: Any) -> TypedArray:
    """The value, read-only. One value repeated over a shape takes no more memory than that one."""
    dtype = read_dtype(proto.dtype)
    shape = tuple(dim.size for dim in proto.tensor_shape.dim)
    if dtype is DType.INVALID or any(size < 0 for size in shape) or math.prod(shape) >= 2**63:
        raise invalid(f"a tensor cannot have type {dtype} and shape {list(shape)}")
    if len(shape) > MAX_RANK:
        raise unimplemented(f"a tensor of rank {len(shape)} exceeds the limit of {MAX_RANK}")
    count = math.prod(shape)
    content = proto.tensor_content if count else b""
    try:
        if dtype in HANDLES:
            array = _filled(_handles(proto, dtype, count), shape, count)
        elif content:
            array = _unpacked(content, dtype, count).reshape(shape)
        else:
            array = _filled(listed_values(proto, dtype)[:count], shape, count)
    except (MemoryError, ValueError) as error:
        raise OpError(Code.RESOURCE_EXHAUSTED, f"a tensor of shape {list(shape)} is too large") from error
    array.flags.writeable = False
    if content and dtype not in HANDLES:
        return TypedArray(array, dtype)
    return _ListedTensor(array, dtype, proto.SerializeToString())


class StoredHandle:
    """An element of a serialised variant or resource tensor. Only the op that meets it can interpret it."""

    __slots__ = ("serialised",)

    def __init__(self, serialised: bytes) -> None:
        self.serialised = serialised


def _handles(proto: Any, dtype: DType, count: int) -> Array:
    """Each holds a `VariantTensorDataProto` or a `ResourceHandleProto`."""
    if proto.tensor_content and count:
        parts = _unpacked_strings(proto.tensor_content, count).tolist()
    else:
        listed = proto.variant_val if dtype is DType.VARIANT else proto.resource_handle_val
        parts = [each.SerializeToString() for each in listed[:count]]
    return np.array(list(map(StoredHandle, parts or [b""])), object)


class _ListedTensor(TypedArray):
    """Remembers its proto, which may spell a huge tensor with one value."""

    __slots__ = ("serialised",)

    def __init__(self, array: Array, dtype: DType, serialised: bytes) -> None:
        super().__init__(array, dtype)
        self.serialised = serialised


def write_tensor(proto: Any, tensor: TypedArray) -> None:
    """As TensorFlow writes an attribute: a single value is listed, and several are packed."""
    if isinstance(tensor, _ListedTensor):
        proto.MergeFromString(tensor.serialised)
        return
    array, dtype = tensor.array, tensor.dtype
    proto.dtype = dtype
    write_shape(proto.tensor_shape, array.shape)
    if dtype is DType.STRING and array.size > 1:
        texts = array.ravel().tolist()
        proto.tensor_content = b"".join([varints.encode(*map(len, texts)), *texts])
    elif array.size > 1 or dtype in _FLOAT8:
        proto.tensor_content = array.tobytes()
    else:
        list_values(proto, array, dtype)


def list_values(proto: Any, array: Array, dtype: DType) -> None:
    """Appends to the repeated field of that type, a part at a time, as Python's numbers are large."""
    field, numbers = _VALUE_FIELDS.get(dtype, ("int_val", dtype.numpy))
    for start in range(0, array.size, _LISTED_AT_ONCE):
        part = array.flat[start : start + _LISTED_AT_ONCE]
        getattr(proto, field).extend((part if dtype is DType.STRING else part.view(numbers)).tolist())


def _unpacked(content: bytes, dtype: DType, count: int) -> Array:
    if dtype is DType.STRING:
        return _unpacked_strings(content, count)
    if len(content) != count * dtype.numpy.itemsize:
        raise invalid(f"{len(content)} bytes cannot hold {count} values of type {dtype}")
    return np.frombuffer(content, dtype.numpy)


def _unpacked_strings(content: bytes, count: int) -> Array:
    """The content is each string's length as a varint, then all their bytes."""
    try:
        lengths, position = varints.decode(content, count)
    except ValueError:
        lengths, position = [], 0
    if position + sum(lengths) != len(content):
        raise invalid(f"{len(content)} bytes do not encode {count} strings")
    ends = position + np.cumsum(lengths, dtype=np.int64)
    return np.array([content[end - size : end] for end, size in zip(ends, lengths, strict=True)], object)


def listed_values(proto: Any, dtype: DType) -> Array:
    if dtype is DType.STRING:
        return np.array(list(proto.string_val), object)
    if dtype in _FLOAT8:
        return np.frombuffer(proto.float8_val, dtype.numpy)
    field, numbers = _VALUE_FIELDS.get(dtype, ("int_val", dtype.numpy))
    listed = getattr(proto, field)
    values = np.fromiter(listed, np.int32 if field in ("int_val", "half_val") else numbers, len(listed))
    values = values.astype(numbers, copy=False)
    if dtype.numpy.kind == "c" and values.size % 2:
        raise invalid("a complex tensor lists an odd number of parts")
    return values.view(dtype.numpy)


def _filled(values: Array, shape: tuple[int, ...], count: int) -> Array:
    """A list shorter than the tensor repeats its last value, and an empty one stands for zeros."""
    if values.size == 0:
        values = np.full(1, b"" if values.dtype == object else 0, values.dtype)
    if values.size == 1:
        return np.broadcast_to(values.reshape(()), shape)
    return np.pad(values, (0, count - values.size), mode="edge").reshape(shape)
