from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from javacompat.conformance.cases._strings import AWKWARD, drawn, scalar, strings, texts, words
from javacompat.conformance.program import Call, array
from javacompat.conformance.suite import Suite, cases
from javacompat.spec.dtypes import DType

_EVERY_BYTE = strings(*(bytes([byte, 65, byte]) for byte in range(256)))


@cases("StringLower", "StringUpper", "StringStrip", "StringLength")
def editing(op: Suite) -> Iterator[Call]:
    yield from map(op, (*texts(), _EVERY_BYTE, array([1.0])))


@cases("StringLower", "StringUpper")
def changing_case(op: Suite) -> Iterator[Call]:
    yield from (op(x, encoding="utf-8") for x in (*texts(), _EVERY_BYTE))
    cased = (letter for letter in map(chr, range(0x1F000)) if letter.lower() != letter.upper())
    yield op(strings(*cased), encoding="utf-8")
    around_sigma = strings(*"\u03a3\u03a3Aa .'\u0301\u0345\u0264\ua7c0")
    yield op(drawn(around_sigma, 200, 5), encoding="utf-8")
    yield from (op(AWKWARD, encoding=encoding) for encoding in ("UTF-8", "latin-1"))


@cases("StringLength")
def counting_characters(op: Suite) -> Iterator[Call]:
    yield from (op(x, unit="UTF8_CHAR") for x in (*texts(), _EVERY_BYTE))


@cases("Substr")
def cutting(op: Suite) -> Iterator[Call]:
    for unit in ("BYTE", "UTF8_CHAR"):
        for dtype in op.dtypes():
            yield op(AWKWARD, array(0, dtype), array(2, dtype), unit=unit)
            extremes = np.iinfo(dtype.numpy)
            yield op(
                scalar("héllo"), array([1, 1], dtype), array([extremes.min, extremes.max], dtype), unit=unit
            )
            yield op(scalar("héllo"), array(extremes.max, dtype), array(1, dtype), unit=unit)
        x = strings("abc", "a\0\0", "é日😀", b"\x80\x80a\xe6\x97", b"\xff\xff\xff").reshape(-1, 1)
        positions, lengths = np.mgrid[-3:4, 0:5].reshape(2, -1).astype(np.int32)
        yield op(x, positions, lengths, unit=unit)
        for position, length in ((1, -1), (-1, -1), (-2, -1), (3, 1), (-3, 1), (4, 0), (-4, 9)):
            yield from (op(scalar(text), position, length, unit=unit) for text in ("ab", "éa"))


@cases("Substr")
def broadcasting_positions(op: Suite) -> Iterator[Call]:
    shapes = [
        *(((2, 3), other) for other in ((), (3,), (2, 1), (2, 3), (2,), (1, 1, 1))),
        *(((2, 1, 2), other) for other in ((), (2, 1, 2), (2,), (3,))),
        *(((0,), other) for other in ((), (0,), (1,))),
        ((), (0,)),
    ]
    for shape, other in shapes:
        yield op(words(*shape), np.zeros(other, np.int32), np.full(other, 2, np.int32))
    yield op(words(2), [0, 0], 1)
    yield op(words(2), 0, [1, 1])
    yield op(words(2), [0, 0], [1])
    yield op(words(2), 0, array(1, DType.INT64))
