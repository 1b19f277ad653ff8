"""Ops that turn encoded strings into code points, and code points into encoded strings."""

from __future__ import annotations

import itertools
import sys

import numpy as np

from javacompat.java._quirks import warn_of_quirk
from javacompat.kernels import _charsets, _dims, _shapes, _static, _strings
from javacompat.kernels._registry import op
from javacompat.kernels._static import Static
from javacompat.spec.attrs import Array, Shape
from javacompat.spec.status import invalid


def _mended(
    points: Array, splits: Array, bad: Array, errors: str, replacement_char: int
) -> tuple[Array, Array]:
    """The code points and their splits, with the bad ones left out or replaced."""
    if not 0 <= replacement_char <= sys.maxunicode:
        raise invalid(f"replacement_char is {replacement_char}, which is not a code point")
    if errors == "ignore":
        return points[~bad], splits - np.searchsorted(np.flatnonzero(bad), splits)
    return np.where(bad, replacement_char, points), splits


def _refuse_if_strict(errors: str, bad: Array, splits: Array, fault: str) -> None:
    if errors == "strict" and bad.any():
        position = bad.argmax()
        row = np.searchsorted(splits, position, side="right") - 1
        raise invalid(f"character {position - splits[row]} of string {row} is {fault}")


def _unwanted(decoded: _charsets.Decoded, replace_control_characters: bool) -> Array:
    return decoded.malformed | (decoded.points < 0x20) if replace_control_characters else decoded.malformed


def _encoded(points: Array, splits: Array, encoding: str) -> Array:
    text = points.astype("<i4").tobytes().decode("utf-32-le", "surrogatepass")
    rows = [text[start:stop] for start, stop in itertools.pairwise(splits.tolist())]
    if _charsets.is_surrogate(points).any():
        # ICU holds text as UTF-16, where surrogates pair up. Only in UTF-8 does it replace a lone one.
        lone = "replace" if encoding == "UTF-8" else "surrogatepass"
        rows = [row.encode("utf-16-le", "surrogatepass").decode("utf-16-le", lone) for row in rows]
    return _strings.tensor((row.encode(encoding, "surrogatepass") for row in rows), (len(splits) - 1,))


def _decoding_op(name: str, *, with_offsets: bool) -> None:
    def shapes(x: Static) -> list[Shape]:
        return [(_dims.plus(_shapes.size(x.shape), 1),), *[(None,)] * (1 + with_offsets)]

    @op(name, shape=shapes)
    def decode(
        x: Array, *, input_encoding: str, errors: str, replacement_char: int, replace_control_characters: bool
    ) -> list[Array]:
        decoded = _charsets.decode(_strings.elements(x), input_encoding)
        _refuse_if_strict(errors, decoded.malformed, decoded.splits, f"not valid {input_encoding}")
        bad = _unwanted(decoded, replace_control_characters)
        points, splits = _mended(decoded.points, decoded.splits, bad, errors, replacement_char)
        if not with_offsets:
            return [splits, points]
        return [splits, points, decoded.offsets()[~bad] if errors == "ignore" else decoded.offsets()]


_decoding_op("UnicodeDecode", with_offsets=False)
_decoding_op("UnicodeDecodeWithOffsets", with_offsets=True)


@op("UnicodeTranscode", shape=_static.unchanged)
def unicode_transcode(
    x: Array,
    *,
    input_encoding: str,
    output_encoding: str,
    errors: str,
    replacement_char: int,
    replace_control_characters: bool,
) -> Array:
    decoded = _charsets.decode(_strings.elements(x), input_encoding)
    bad = _unwanted(decoded, replace_control_characters)
    fault = f"not valid {input_encoding}{', or a control character' * replace_control_characters}"
    _refuse_if_strict(errors, bad, decoded.splits, fault)
    points, splits = _mended(decoded.points, decoded.splits, bad, errors, replacement_char)
    return _encoded(points, splits, output_encoding).reshape(x.shape)


def _encoded_shape(points: Shape, splits: Shape) -> Shape:
    _shapes.with_rank(points, 1, "the code points")
    (count,) = _shapes.with_rank(splits, 1, "the splits")
    if count == 0:
        raise invalid("the splits are empty, but must start with 0")
    return (_dims.plus(count, -1),)


@op("UnicodeEncode", shape=lambda points, splits: _encoded_shape(points.shape, splits.shape))
def unicode_encode(
    points: Array, splits: Array, *, output_encoding: str, errors: str, replacement_char: int
) -> Array:
    _encoded_shape(points.shape, splits.shape)
    _strings.row_bounds(splits, len(points))
    # This follows TensorFlow 2.18, which Java wraps. Later releases take noncharacters to be valid.
    noncharacter = ((points >= 0xFDD0) & (points < 0xFDF0)) | (points & 0xFFFE == 0xFFFE)
    surrogate, bad = _charsets.is_surrogate(points), (points < 0) | (points > sys.maxunicode)
    if errors != "ignore":
        bad |= surrogate | noncharacter
    elif surrogate.any():
        warn_of_quirk("UnicodeEncode does not leave surrogates out, as in Java. Remove them first.")
    _refuse_if_strict(errors, bad, splits, "a surrogate, a noncharacter or out of range")
    return _encoded(*_mended(points, splits, bad, errors, replacement_char), output_encoding)
