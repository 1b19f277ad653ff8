"""Writes `Example` and `SequenceExample` messages field by field, so that a case can write unusual ones."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np

from javacompat.conformance.program import array
from javacompat.spec.attrs import Array, to_bytes
from javacompat.spec.dtypes import DType

TYPES = (DType.FLOAT, DType.INT64, DType.STRING)


class Dense(NamedTuple):
    key: str
    shape: Sequence[int] | None
    default: Array


def required(key: str, shape: Sequence[int] | None, dtype: DType = DType.FLOAT) -> Dense:
    return Dense(key, shape, array([], dtype))


def keys_of(features: Sequence[Sequence[Any]]) -> Array:
    return array([key for key, *_ in features], DType.STRING)


def varint(number: int) -> bytes:
    rest, low = divmod(number % 2**64, 128)
    return bytes([low | 128]) + varint(rest) if rest else bytes([low])


def field(number: int, *parts: bytes) -> bytes:
    content = b"".join(parts)
    return varint(number << 3 | 2) + varint(len(content)) + content


def feature(values: Any, *, packed: bool = True) -> bytes:
    """Bytes are a serialised feature already."""
    if isinstance(values, bytes):
        return values
    values = array(values).ravel()
    if values.dtype == object:
        return field(1, *(field(1, text) for text in values))
    if values.dtype.kind == "f":
        number, tag, items = 2, b"\x0d", [x.tobytes() for x in values.astype(np.float32)]
    else:
        number, tag, items = 3, b"\x08", list(map(varint, values.tolist()))
    return field(number, field(1, *items)) if packed and items else field(number, *(tag + x for x in items))


def entry(key: str, value: bytes) -> bytes:
    return field(1, field(1, to_bytes(key)), field(2, value))


def example(**features: Any) -> bytes:
    return field(1, *(entry(key, feature(values)) for key, values in features.items()))


def sequence_example(context: Mapping[str, Any], **lists: Any) -> bytes:
    steps = {key: b"".join(field(1, feature(step)) for step in given) for key, given in lists.items()}
    return example(**context) + field(2, *(entry(key, value) for key, value in steps.items()))


def unusual_examples() -> list[bytes]:
    """Each has, or spoils, a feature `x` of two floats."""
    pair, other = feature([1.0, 2.0]), feature([3.0, 4.0])
    whole = field(1, entry("x", pair), entry("y", other))
    return [
        b"",
        example(),
        example(x=b""),
        example(x=array([], DType.FLOAT)),
        example(x=array([], DType.INT64)),
        example(x=field(2, field(1))),
        example(x=feature([1.0, 2.0], packed=False)),
        example(x=[1, 2]),
        example(x=["a", "b"]),
        example(x=[1.0]),
        example(x=[1.0, 2.0, 3.0]),
        example(x=field(4, b"")),
        example(x=pair[:-3]),
        example(x=pair, y=b"\xff\xff", **{"\udcff": other, "": other}),
        example(x=pair) + example(x=other),
        example(x=[1]) + example(x=other),
        example(x=pair) + example(x=b""),
        example(y=other) + example(x=pair),
        whole + b"\x10\x01" + field(7, b"more") + b"\x1d1234\x2112345678",
        field(1, field(1, field(1, b"x"))),
        field(1, field(1, field(1, b"x"), field(2, pair), field(3))),
        field(1, entry("x", pair), field(2, b"stray")),
        entry("x", pair),
        whole[: -len(entry("y", other))],
        whole[:-1],
        b"plain",
        b"blah",
        b"zip code",
        b'{"x": [1, 2]}',
        b"\xff",
        b"\0\0",
    ]
