"""Inputs that the cases of the string ops share."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from javacompat.conformance.samples import sample
from javacompat.spec.attrs import Array
from javacompat.spec.dtypes import DType


def strings(*texts: str | bytes) -> Array:
    return np.array([text.encode() if isinstance(text, str) else text for text in texts], object)


def scalar(text: str | bytes) -> Array:
    return strings(text).reshape(())


def words(*shape: int) -> Array:
    return sample(shape, DType.STRING)


def drawn(alphabet: Array, count: int, longest: int) -> Array:
    """Random strings, each of up to `longest` pieces of the alphabet."""
    lengths = sample((count,), DType.INT32, 0, longest)
    return strings(*(b"".join(alphabet[sample((n,), DType.INT32, 0, len(alphabet) - 1)]) for n in lengths))


AWKWARD = strings(
    *("", " ", "\0", "a\0b", "\0lead", "trail\0\0", " Two  Words\t\n", "naïve Ünï", "日本語", "a😀b"),
    *(b"\xff\xfe", b"cut \xe6\x97", b"\x80\xbfstray", b"\xed\xa0\x80", b"\xc0\xafZ", b"\xf4\x90\x80\x80"),
)


WITHOUT_NULS = strings(*(text for text in AWKWARD if b"\0" not in text))


def texts() -> Iterator[Array]:
    """Awkward strings; then a matrix, a scalar and an empty tensor."""
    yield from (AWKWARD, words(2, 3), scalar("One scalar\0"), words(2, 0))
