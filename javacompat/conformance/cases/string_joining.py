from __future__ import annotations

from collections.abc import Iterator

from javacompat.conformance.cases._strings import AWKWARD, scalar, texts, words
from javacompat.conformance.program import Call
from javacompat.conformance.suite import Suite, cases


@cases("StringJoin")
def joining_tensors(op: Suite) -> Iterator[Call]:
    for x in texts():
        yield op([x])
        yield op([x, scalar("\0"), x], separator=", ")
    yield op([scalar("a"), AWKWARD, AWKWARD[::-1]], separator="\udcff\0")
    yield op([])
    for first, second in [((2,), (3,)), ((2, 3), (3,)), ((1,), (3,)), ((0,), (1,)), ((2, 1), (1, 2))]:
        yield op([words(*first), words(), words(*second)])
