from __future__ import annotations

from collections.abc import Iterator

from javacompat.conformance.cases._strings import scalar, strings, texts, words
from javacompat.conformance.program import Call, call
from javacompat.conformance.suite import Suite, cases

_EVERY_DIGIT = strings(*(bytes(range(start, 256)) for start in range(3)))


@cases("EncodeBase64")
def encoding(op: Suite) -> Iterator[Call]:
    for x in (*texts(), _EVERY_DIGIT):
        yield op(x)
        yield op(x, pad=True)
    yield op([1])


@cases("DecodeBase64")
def decoding(op: Suite) -> Iterator[Call]:
    for x in (*texts(), _EVERY_DIGIT):
        yield from (op(call("EncodeBase64", x, pad=pad)) for pad in (False, True))
    yield op(strings("", "AA", "AB", "AA==", "AAB=", "-_-_", "AAAAAA=="))
    yield op(words(0))
    bad = ("=", "==", "====", "A", "AA=", "AAA==", "A===", "AAAAA", "AAAA=", "AAAA====", "AA==AA==", "AA=A")
    yield from (op(scalar(text)) for text in (*bad, "+/+/", "AA A", "AAAA\n", "AAA\n", "AA\0", b"\xc1AAA"))
