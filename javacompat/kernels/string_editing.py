"""Ops that measure, cut or change the case of each string."""

from __future__ import annotations

import re
from collections.abc import Callable

import numpy as np

from javacompat.kernels import _shapes, _static, _strings
from javacompat.kernels._registry import op
from javacompat.kernels._static import Static
from javacompat.spec.attrs import Array, Shape
from javacompat.spec.status import invalid, unimplemented

# These ops do not validate UTF-8: a character is any byte, with the continuation bytes that follow it.
_CONTINUATIONS = bytes(range(0x80, 0xC0))
_CHARACTER = re.compile(rb"(?s).[\x80-\xbf]*")

# TensorFlow has the case mappings of Unicode 13, and Python those of a later version.
_NEWER_LETTERS = (
    "\u1c89\u1c8a\u2c2f\u2c5f\ua7c0\ua7c1\ua7cb-\ua7dc"
    "\U00010570-\U000105bc\U00010d50-\U00010d85\U00016ea0-\U00016ed3"
)
_LETTERS_WITH_NEWER_CAPITALS = "\u019b\u0264"


def _case_op(
    name: str, of_ascii: Callable[[bytes], bytes], of_text: Callable[[str], str], kept_letters: str
) -> None:
    @op(name, shape=_static.unchanged)
    def change_case(x: Array, *, encoding: str) -> Array:
        if not encoding:
            return _strings.mapped(of_ascii, x)
        if encoding != "utf-8":
            raise invalid(f"the encoding must be 'utf-8' or '', but is {encoding!r}")
        stretches = re.compile(f"[^{kept_letters}]+")

        def changed(content: bytes) -> bytes:
            content = _strings.up_to_nul(content, "A string whose case is changed as UTF-8")
            if content.isascii():
                return of_ascii(content)
            return stretches.sub(lambda match: of_text(match[0]), content.decode(errors="replace")).encode()

        return _strings.mapped(changed, x)


_case_op("StringLower", bytes.lower, str.lower, _NEWER_LETTERS)
_case_op("StringUpper", bytes.upper, str.upper, _NEWER_LETTERS + _LETTERS_WITH_NEWER_CAPITALS)


@op("StringStrip", shape=_static.unchanged)
def string_strip(x: Array) -> Array:
    return _strings.mapped(bytes.strip, x)


@op("StringLength", shape=_static.unchanged)
def string_length(x: Array, *, unit: str) -> Array:
    if unit == "BYTE":
        return _strings.mapped(len, x, np.int32)
    return _strings.mapped(lambda text: len(text.translate(None, _CONTINUATIONS)), x, np.int32)


def _start(text: bytes, position: int, size: int) -> int:
    if not -size <= position <= size:
        raise invalid(f"position {position} is out of range for {text!r}")
    return position + size if position < 0 else position


def _cut_bytes(text: bytes, position: int, length: int) -> bytes:
    start = _start(text, position, len(text))
    return text[start:] if length < 0 else text[start : start + length]


def _cut_characters(text: bytes, position: int, length: int) -> bytes:
    if position < 0 and length < 0:
        raise invalid(f"in characters, position {position} and length {length} cannot both be negative")
    if text.isascii():
        return _cut_bytes(text, position, max(length, 0))
    characters = _CHARACTER.findall(text)
    start = _start(text, position, len(characters))
    return b"".join(characters[start : start + max(length, 0)])


def _substr_shape(x: Static, positions: Static, lengths: Static) -> Shape:
    if positions.shape is not None:
        # TensorFlow takes an unknown size to differ from a known one.
        expected = _shapes.with_rank(lengths.shape, len(positions.shape), "the lengths")
        _check_same_shape(positions.shape, expected)
    return _static.broadcast(x, positions)


def _check_same_shape(positions: Shape, lengths: Shape) -> None:
    if positions != lengths:
        shapes = " and ".join(map(_shapes.describe, (positions, lengths)))
        raise invalid(f"the positions and the lengths must have one shape, but have {shapes}")


@op("Substr", shape=_substr_shape)
def substr(x: Array, positions: Array, lengths: Array, *, unit: str) -> Array:
    _check_same_shape(positions.shape, lengths.shape)
    shape = _shapes.known(_shapes.broadcast(x.shape, positions.shape)) or ()
    if positions.shape not in ((), x.shape) and len(shape) > 2:
        raise unimplemented(f"TensorFlow broadcasts positions up to rank 2, and this takes rank {len(shape)}")
    columns = (_strings.elements(np.broadcast_to(given, shape)) for given in (x, positions, lengths))
    return _strings.tensor(map(_cut_bytes if unit == "BYTE" else _cut_characters, *columns), shape)
