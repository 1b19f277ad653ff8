"""Decodes text as ICU, TensorFlow's library for it, does: by its names, and with its idea of one fault."""

from __future__ import annotations

import codecs
import functools
import re
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from javacompat.java._quirks import warn_of_quirk
from javacompat.spec.attrs import Array
from javacompat.spec.status import OpError, invalid, unimplemented

# No decoder yields a surrogate, so one can stand for a malformed sequence: this one, plus its length.
_FAULT = 0xD800
_MARK_FAULTS = "javacompat.mark_faults"

# Python's codecs that agree with ICU's, by ICU's names without their punctuation.
_UNICODE = {
    f"utf{form}".replace("-", ""): f"utf-{form}"
    for form in ("8", "16", "16-be", "16-le", "32", "32-be", "32-le")
}
_SINGLE_BYTE = {
    **dict.fromkeys(("ascii", "usascii"), "ascii"),
    **{f"iso8859{part}": f"iso8859-{part}" for part in (*range(1, 12), 13, 14, 15)},
    **{f"latin{number}": f"latin{number}" for number in (1, 2, 3, 4, 5, 6, 8, 9)},
    **{f"{prefix}{page}": f"cp{page}" for prefix in ("cp", "windows") for page in range(1250, 1259)},
    "koi8r": "koi8-r",
    "koi8u": "koi8-u",
    "macintosh": "mac-roman",
}


def _mark_fault(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    return chr(_FAULT + error.end - error.start), error.end


codecs.register_error(_MARK_FAULTS, _mark_fault)


class Decoded(NamedTuple):
    """The characters of several strings, one after another.

    points: the code points. Where `malformed` is true they mean nothing.
    splits: where each string's characters start, and where the last one's end.
    skipped: the length of each string's byte-order mark, which is not a character.
    """

    points: Array
    malformed: Array
    splits: Array
    skipped: Array
    codec: str

    def offsets(self) -> Array:
        """The byte of its string at which each character starts. A byte-order mark belongs to the first."""
        if self.codec == "utf-8":
            widths = 1 + np.searchsorted([0x80, 0x800, 0x10000], self.points, side="right")
        elif self.codec.startswith("utf-16"):
            widths = np.where(self.points < 0x10000, 2, 4)
        else:
            widths = np.full(len(self.points), 4 if self.codec.startswith("utf-32") else 1)
        widths[self.malformed] = self.points[self.malformed] - _FAULT
        counts = np.diff(self.splits)
        widths[self.splits[:-1][counts > 0]] += self.skipped[counts > 0]
        starts = np.concatenate([[0], np.cumsum(widths)])
        return np.asarray(starts[:-1] - np.repeat(starts[self.splits[:-1]], counts))


def decode(contents: list[bytes], encoding: str) -> Decoded:
    key = re.sub("[^a-z0-9]", "", encoding.lower())
    codec = _UNICODE.get(key) or _SINGLE_BYTE.get(key)
    if codec is None:
        raise _unsupported(encoding)
    if codec in ("utf-16", "utf-32"):
        texts, skipped = _by_byte_order_marks(contents, codec)
    else:
        texts, skipped = list(map(_decoder(codec), contents)), np.zeros(len(contents), np.int64)
    points = np.frombuffer("".join(texts).encode("utf-32-le", "surrogatepass"), "<i4")
    return Decoded(points, is_surrogate(points), np.cumsum([0, *map(len, texts)]), skipped, codec)


def is_surrogate(points: Array) -> Array:
    return (points >= 0xD800) & (points < 0xE000)


def _by_byte_order_marks(contents: list[bytes], codec: str) -> tuple[list[str], Array]:
    """The texts, and the lengths of their marks. Without a mark the order is big-endian.

    TensorFlow does not reset its decoder between strings. The order carries over, and no mark is looked
    for, until a string ends in a fault. A string of one 16-bit character sets no order for the next.
    """
    orders = {"\ufeff".encode(f"{codec}-{order}"): f"{codec}-{order}" for order in ("be", "le")}
    unit = 2 if codec == "utf-16" else 4
    texts, skipped = [], np.zeros(len(contents), np.int64)
    carried = None
    for index, content in enumerate(contents):
        marked = orders.get(content[:unit])
        if marked and carried:
            warn_of_quirk(
                f"A {codec} string takes the byte order of the one before it, and its byte-order mark is "
                "read as a character, as in Java. Decode such strings one at a time."
            )
        elif marked:
            skipped[index] = unit
        order = carried or marked or f"{codec}-be"
        text = content[skipped[index] :].decode(order, _MARK_FAULTS)
        texts.append("\uffff" if content and not text else text)  # ICU's value for no character at all.
        if text:
            ends_in_fault = _FAULT < ord(text[-1]) <= _FAULT + 4
            lone_character = not carried and len(text) == 1 and ord(text) < 0x10000
            carried = None if ends_in_fault or lone_character else order
    return texts, skipped


@functools.cache
def _decoder(codec: str) -> Callable[[bytes], str]:
    if not codec.startswith("cp"):
        return lambda content: content.decode(codec, _MARK_FAULTS)
    # ICU fills some of the holes in the Windows code pages with the characters of Latin-1.
    filled = [*range(0x80, 0xA0), *([0xAA] if codec == "cp1253" else [])]
    table = [
        bytes([byte]).decode(codec, "ignore") or chr(byte if byte in filled else _FAULT + 1)
        for byte in range(256)
    ]
    return lambda content: content.decode("latin-1").translate(table)


def _unsupported(encoding: str) -> OpError:
    known = "UTF-8, UTF-16, UTF-32, ASCII, ISO-8859, KOI8 and Windows-1250 to 1258"
    try:
        codecs.lookup(encoding)
    except LookupError:
        return invalid(f"{encoding!r} is not a known encoding. The native engine reads {known}")
    return unimplemented(f"the native engine cannot read the encoding {encoding!r}. It reads {known}")
