"""Reads `Example` and `SequenceExample` messages, one feature of a whole batch at a time.

The protobuf library does the parsing, with a schema that has the same wire format and leaves each feature
as bytes. So, as in TensorFlow, a feature that nobody asks for is never decoded, and a key may be any bytes.
"""

from __future__ import annotations

import functools
from collections.abc import Container, Iterator, Sequence
from typing import Any, TypeAlias

import numpy as np

from javacompat.codecs import varints
from javacompat.java._quirks import warn_of_quirk
from javacompat.spec.attrs import Array
from javacompat.spec.dtypes import DType

# By key, each serialised `Feature` or `FeatureList`.
FeatureMap: TypeAlias = dict[bytes, bytes]

# Each message's fields, numbered from 1. A message field that occurs many times is merged, so the one
# `entries` of a map collects every key and every value.
_SCHEMA = {
    "Example": ["Map features"],
    "SequenceExample": ["Map features", "Map feature_lists"],
    "Map": ["Entries entries"],
    "Entries": ["repeated bytes keys", "repeated bytes values"],
    "FeatureList": ["repeated bytes features"],
    "Feature": ["Strings string", "Floats float", "Integers int64"],
    "Strings": ["repeated bytes value"],
    "Floats": ["repeated float value"],
    "Integers": ["repeated int64 value"],
}
# A feature's first byte says which list it holds. One with no byte holds none.
_KINDS = {b"\x0a": DType.STRING, b"\x12": DType.FLOAT, b"\x1a": DType.INT64}


class WireError(Exception):
    """What is wrong with the item at `position` of a sequence."""

    def __init__(self, position: int, problem: str) -> None:
        super().__init__(position, problem)
        self.position = position
        self.problem = problem


@functools.cache
def _classes() -> dict[str, type[Any]]:
    from google.protobuf import descriptor_pb2, descriptor_pool, message_factory

    file = descriptor_pb2.FileDescriptorProto(name="example_wire.proto", syntax="proto3")
    for name, declarations in _SCHEMA.items():
        fields = file.message_type.add(name=name).field
        for number, declaration in enumerate(declarations, 1):
            *repeated, kind, field_name = declaration.split()
            field = fields.add(name=field_name, number=number, label="LABEL_OPTIONAL")
            if repeated:
                field.label, field.type = field.LABEL_REPEATED, field.Type.Value(f"TYPE_{kind.upper()}")
            else:
                field.type, field.type_name = field.TYPE_MESSAGE, f".{kind}"
    return dict(message_factory.GetMessages([file], descriptor_pool.DescriptorPool()))


def feature_maps(
    messages: Sequence[bytes], kind: str, lasting: Container[bytes] = ()
) -> list[list[FeatureMap]]:
    """For each map that this kind of message has, that map of every message.

    Of several entries with one key the last counts. For the `lasting` keys, it is the last that has a list.
    """
    from google.protobuf.message import DecodeError
    from google.protobuf.unknown_fields import UnknownFieldSet

    message_class = _classes()[kind]
    columns: dict[str, list[FeatureMap]] = {field.name: [] for field in message_class.DESCRIPTOR.fields}
    for position, serialized in enumerate(messages):
        try:
            message = message_class.FromString(serialized)
        except DecodeError:
            message = _salvaged(serialized, kind)
        for name, column in columns.items():
            if message is None:
                raise _not_a(kind, position, serialized)
            holder = getattr(message, name)
            entries = holder.entries
            keys, values = entries.keys[:], entries.values[:]
            if len(keys) != len(values) or len(UnknownFieldSet(holder)) or len(UnknownFieldSet(entries)):
                raise _not_a(kind, position, serialized)
            found = dict(zip(keys, values, strict=True))
            if len(found) < len(keys):
                found |= {
                    key: value for key, value in zip(keys, values, strict=True) if value and key in lasting
                }
            column.append(found)
    return list(columns.values())


def _not_a(kind: str, position: int, serialized: bytes) -> WireError:
    return WireError(position, f"{serialized[:60]!r} is not a serialised {kind}")


def _salvaged(serialized: bytes, kind: str) -> Any:
    """What TensorFlow makes of a malformed message, or None. It lets an outermost field be cut short."""
    from google.protobuf.message import DecodeError

    message = _classes()[kind]()
    maps = {field.number << 3 | 2: getattr(message, field.name) for field in message.DESCRIPTOR.fields}
    try:
        for tag, content in _delimited_fields(serialized):
            if tag in maps:
                maps[tag].MergeFromString(content)
    except (DecodeError, ValueError):
        return None
    warn_of_quirk(
        f"An input is cut short or is not a serialised {kind}, and the features that it lacks silently count "
        "as missing. Pass the whole of the message's toByteArray()."
    )
    return message


def _delimited_fields(serialized: bytes) -> Iterator[tuple[int, bytes]]:
    position = 0
    while position < len(serialized):
        [tag], position = varints.decode(serialized, 1, position)
        if tag & 7 == 0:
            _, position = varints.decode(serialized, 1, position)
        elif tag & 7 == 2:
            [length], position = varints.decode(serialized, 1, position)
            yield tag, serialized[position : position + length]
            position += length
        elif (width := {1: 8, 5: 4}.get(tag & 7)) and position + width <= len(serialized):
            position += width
        else:
            raise ValueError


def steps(feature_lists: Sequence[bytes]) -> tuple[list[bytes], Array]:
    """The features of all these lists, and how many each list has."""
    from google.protobuf.unknown_fields import UnknownFieldSet

    merged = _classes()["FeatureList"]()
    counts = _merge(merged, merged.features, feature_lists)
    if len(UnknownFieldSet(merged)):
        unknown = (len(UnknownFieldSet(merged.FromString(part))) for part in feature_lists)
        raise WireError(next(i for i, count in enumerate(unknown) if count), "it is not a FeatureList")
    return merged.features[:], counts


def values(features: Sequence[bytes], dtype: DType) -> tuple[Array, Array]:
    """The values of all these features, and how many each feature has."""
    if any(_KINDS.get(first) is not dtype for first in {feature[:1] for feature in features} - {b""}):
        position = next(i for i, x in enumerate(features) if x and _KINDS.get(x[:1]) is not dtype)
        held = _KINDS.get(features[position][:1], "an unknown type")
        raise WireError(position, f"its values must have type {dtype}, but have {held}")
    merged = _classes()["Feature"]()
    holder = getattr(merged, str(dtype))
    holder.SetInParent()
    counts = _merge(merged, holder.value, features)
    total = len(holder.value)
    if dtype is DType.FLOAT and total:  # Written out again, they end in one block of 32-bit floats.
        holder.DiscardUnknownFields()
        return np.frombuffer(holder.SerializeToString()[-4 * total :], "<f4"), counts
    return np.fromiter(holder.value[:], dtype.numpy, total), counts


def _merge(message: Any, growing: Sequence[Any], parts: Sequence[bytes]) -> Array:
    """Merges the parts into the message, and gives the number of items that each added to a field of it."""
    from google.protobuf.message import DecodeError

    ends = [0]
    try:
        ends.extend(len(growing) for _ in map(message.MergeFromString, parts))
    except DecodeError:
        raise WireError(len(ends) - 1, "it is malformed") from None
    return np.diff(ends)
