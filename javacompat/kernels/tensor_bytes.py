"""Ops that read tensors from strings of bytes, and write them there."""

from __future__ import annotations

import numpy as np

from javacompat.codecs import tensor_proto
from javacompat.kernels import _shapes, _static, _strings
from javacompat.kernels._registry import op
from javacompat.kernels._static import Static
from javacompat.spec.attrs import Array, Shape
from javacompat.spec.dtypes import HANDLES, DType
from javacompat.spec.protos import message_class
from javacompat.spec.status import invalid, unimplemented


def _width(length: int, dtype: DType) -> int:
    width, spare = divmod(length, dtype.numpy.itemsize)
    if spare:
        raise invalid(f"{length} bytes are not a whole number of values of type {dtype}")
    return width


def _decoded(texts: list[bytes], shape: tuple[int, ...], dtype: DType, little_endian: bool) -> Array:
    content = b"".join(texts)
    if dtype is DType.BOOL:
        return np.frombuffer(content, np.uint8).astype(bool).reshape(shape)
    size = dtype.numpy.itemsize // (2 if dtype.numpy.kind == "c" else 1)
    words = np.frombuffer(content, f"{'<' if little_endian else '>'}u{size}")
    return words.astype(f"u{size}", copy=False).view(dtype.numpy).reshape(shape)


@op("DecodeRaw", shape=lambda x: _shapes.concatenate(x.shape, (None,)))
def decode_raw(x: Array, *, out_type: DType, little_endian: bool) -> Array:
    texts = _strings.elements(x)
    lengths = set(map(len, texts)) or {0}
    if len(lengths) > 1:
        raise invalid(
            f"the strings must have one length, but have from {min(lengths)} to {max(lengths)} bytes"
        )
    return _decoded(texts, (*x.shape, _width(lengths.pop(), out_type)), out_type, little_endian)


def _padded_shape(x: Static, fixed_length: Static, *, out_type: DType) -> Shape:
    if (length := fixed_length.value()) is None:
        return _shapes.concatenate(x.shape, (None,))
    _shapes.with_rank(length.shape, 0, "fixed_length")
    if length < 0:
        raise invalid(f"fixed_length must not be negative, but is {length}")
    return _shapes.concatenate(x.shape, (_width(int(length), out_type),))


@op("DecodePaddedRaw", shape=_padded_shape)
def decode_padded_raw(x: Array, fixed_length: Array, *, out_type: DType, little_endian: bool) -> Array:
    _shapes.with_rank(fixed_length.shape, 0, "fixed_length")
    if (length := int(fixed_length)) <= 0:
        raise invalid(f"fixed_length must be positive, but is {length}")
    shape = (*x.shape, _width(length, out_type))
    texts = [text[:length].ljust(length, b"\0") for text in _strings.elements(x)]
    return _decoded(texts, shape, out_type, little_endian)


@op("ParseTensor", shape=_static.unknown)
def parse_tensor(serialized: Array, *, out_type: DType) -> Array:
    from google.protobuf.message import DecodeError

    content = _strings.scalar(serialized, "serialized")
    try:
        tensor = tensor_proto.read_tensor(message_class("tensorflow.TensorProto").FromString(content))
    except DecodeError:
        raise invalid(f"{content[:60]!r} is not a serialised TensorProto") from None
    if tensor.dtype is not out_type:
        raise invalid(f"the serialised tensor has type {tensor.dtype}, but out_type is {out_type}")
    return tensor.array


@op("SerializeTensor", shape=_static.scalar)
def serialize_tensor(x: Array, *, T: DType) -> Array:
    if T in HANDLES:
        raise unimplemented(f"the native engine cannot serialise a tensor of type {T}")
    proto = message_class("tensorflow.TensorProto")(dtype=T)
    tensor_proto.write_shape(proto.tensor_shape, x.shape)
    if T is DType.STRING:
        tensor_proto.list_values(proto, x, T)
    else:
        proto.tensor_content = x.tobytes()
    return np.array(proto.SerializeToString(), object)
