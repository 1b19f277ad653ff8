from __future__ import annotations

import math
from collections.abc import Iterator
from typing import Any

from javacompat.conformance.cases._strings import AWKWARD, scalar, strings, texts, words
from javacompat.conformance.program import Call, array
from javacompat.conformance.suite import Suite, cases
from javacompat.spec.attrs import Array
from javacompat.spec.dtypes import DType


@cases("StringJoin")
def joining_tensors(op: Suite) -> Iterator[Call]:
    for x in texts():
        yield op([x])
        yield op([x, scalar("\0"), x], separator=", ")
    yield op([scalar("a"), AWKWARD, AWKWARD[::-1]], separator="\udcff\0")
    yield op([])
    for first, second in [((2,), (3,)), ((2, 3), (3,)), ((1,), (3,)), ((0,), (1,)), ((2, 1), (1, 2))]:
        yield op([words(*first), words(), words(*second)])


def _numbered(*shape: int) -> Array:
    return strings(*map(str, range(math.prod(shape)))).reshape(shape)


@cases("ReduceJoin")
def joining_along_axes(op: Suite) -> Iterator[Call]:
    for x in texts():
        yield from (op(x, axis, separator="\0") for axis in (0, -1, array([], DType.INT32)))
    for axes in ([1], [0, 2], [2, 0], [1, -1, 0], [0, 0], [2, -1], [3], [-4], [0, 0, 3], [[0], [1]]):
        yield op(_numbered(2, 3, 2), axes, separator=",")
        yield op(_numbered(2, 3, 2), axes, keep_dims=True)


@cases("UnsortedSegmentJoin")
def joining_segments(op: Suite) -> Iterator[Call]:
    for id_type in op.dtypes("Tindices"):
        for count_type in op.dtypes("Tnumsegments"):
            yield op(_numbered(4, 2), array([2, 0, 2, 2], id_type), array(4, count_type), separator=", ")
    yield op(AWKWARD, [index % 3 for index in range(len(AWKWARD))], 3)
    for separator in ("-", "-\0+"):
        yield op(strings("", "", "a", "", "b", "", ""), [0, 0, 0, 0, 0, 1, 1], 2, separator=separator)
    yield op(_numbered(2, 2, 3), [[1, 0], [1, 1]], 2, separator=":")
    yield op(words(2, 0), [0, 1], 2)
    yield from (op(words(0), array([], DType.INT32), count) for count in (0, 2, -1))
    for ids in (0, [0], [0, 2], [0, -1], [[0], [1]], [-(2**31), 2**31 - 1]):
        yield from (op(words(2), ids, count) for count in (2, -1))
    yield from (op(words(), ids, 1) for ids in (0, [0]))
    yield op(words(2), [0, 1], [2])


@cases("StringNGrams")
def joining_neighbours(op: Suite) -> Iterator[Call]:
    def ngrams(
        tokens: Array, splits: Any, widths: list[int], pad_width: int = 0, short: bool = False
    ) -> Call:
        texts = {"separator": "|", "left_pad": "<\0", "right_pad": ">"}
        return op(
            tokens, splits, ngram_widths=widths, pad_width=pad_width, preserve_short_sequences=short, **texts
        )

    for widths in ([1], [2], [3, 1, 3], [7], [], [0], [2, -1]):
        for pad_width in (0, 1, 3, -1):
            yield ngrams(_numbered(8), [0, 5, 5, 6, 8], widths, pad_width, short=True)
        yield ngrams(_numbered(8), [0, 5, 5, 6, 8], widths, -2)
    yield ngrams(_numbered(3), [0, 3], [4])
    yield ngrams(AWKWARD, array([0, 3, len(AWKWARD)], DType.INT64), [2], 1)
    for splits in ([], [0], [0, 0], [0, 2], [1, 2], [0, 3], [0, 2, 1, 2], [0, -1, 2], [[0, 1, 2]], 0):
        yield from (ngrams(words(size), array(splits, DType.INT32), [2], 1) for size in (2, 0))
    yield ngrams(words(2), [0, -(2**31), 2**31 - 1], [1])
    yield ngrams(words(), [0, 1], [1])
    yield ngrams(words(2, 2), [0, 4], [2])
