"""What the two checkpoint formats have in common."""

from __future__ import annotations

import math
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple, Protocol

from javacompat.codecs.files import damaged
from javacompat.codecs.slices import Slice
from javacompat.spec.attrs import MAX_RANK, Array
from javacompat.spec.dtypes import DType
from javacompat.spec.protos import message_class
from javacompat.spec.status import OpError, invalid, unimplemented

# Both formats are at their first version, and have their header under the key that sorts first.
VERSION = 1
HEADER_KEY = b""


class Saved(NamedTuple):
    """The values of one slice of a tensor, which may be all of it."""

    name: bytes
    dtype: DType
    part: Slice
    values: Array


class Described(NamedTuple):
    dtype: DType
    shape: tuple[int, ...]


class Reader(Protocol):
    name: str

    def describe(self, name: bytes) -> Described: ...

    def read(self, name: bytes, wanted: Slice) -> Array:
        """A new array that owns its memory."""


def parsed(message: str, content: bytes | memoryview, file: str) -> Any:
    from google.protobuf.message import DecodeError

    try:
        return message_class(f"tensorflow.{message}").FromString(content)
    except DecodeError:
        raise damaged(file, f"a record is not a valid {message}") from None


def check_version(version: Any, file: str) -> None:
    if version.producer < 0 or version.min_consumer > VERSION or VERSION in version.bad_consumers:
        raise invalid(
            f"{file} is in version {version.producer} of its format, "
            f"and says that a reader of version {VERSION} cannot open it"
        )


def described(dtype: int, shape: Any, file: str) -> Described:
    sizes = tuple(dim.size for dim in shape.dim)
    if len(sizes) > MAX_RANK:
        raise unimplemented(f"in {file} it has rank {len(sizes)}, which exceeds the limit of {MAX_RANK}")
    if shape.unknown_rank or min(sizes, default=0) < 0 or math.prod(filter(None, sizes)) >= 2**63:
        raise damaged(file, f"{list(sizes)} is not the shape of a tensor")
    if dtype not in DType._value2member_map_ or dtype == DType.INVALID:
        raise invalid(f"in {file} it has the unknown data type {dtype}")
    return Described(DType(dtype), sizes)


@contextmanager
def about(name: bytes) -> Iterator[None]:
    """Names the tensor in an error."""
    try:
        yield
    except OpError as error:
        raise error.within(f"tensor '{name.decode(errors='backslashreplace')}'") from None
