from __future__ import annotations

from collections.abc import Iterator

from javacompat.conformance.cases._strings import AWKWARD, drawn, scalar, strings, words
from javacompat.conformance.program import Call
from javacompat.conformance.suite import Suite, cases


@cases("StringSplit", "StringSplitV2")
def splitting(op: Suite) -> Iterator[Call]:
    x = drawn(strings("a", "bc", "é", ",", ",", ";", " ", " ", "\t\n\v\f\r", "\x1c", "\0", b"\xa0"), 120, 7)
    for separator in ("", " ", ",", ",;", ",,", "é", "\0", "]^\\-"):
        yield op(AWKWARD, scalar(separator))
        if op.name == "StringSplit":
            yield from (op(x, scalar(separator), skip_empty=skip) for skip in (True, False))
        else:
            yield from (op(x, scalar(separator), maxsplit=limit) for limit in (-1, -2, 0, 1, 2))
    yield from (op(y, " ") for y in (words(0), strings("", ""), words(), words(2, 1)))
    yield op(words(2), strings(" "))
