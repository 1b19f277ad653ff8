from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from javacompat.conformance.cases._layout import ints, longs, numbered, of_each_type
from javacompat.conformance.program import Call
from javacompat.conformance.suite import Suite, cases


@cases("SpaceToDepth", "DepthToSpace")
def trading_space_and_depth(op: Suite) -> Iterator[Call]:
    yield from (op(x, block_size=2) for x in of_each_type(op, shape=(1, 2, 2, 4)))
    yield from (op(numbered(2, 6, 3, 18), block_size=size) for size in (3, 2, 1))
    for shape in ((0, 2, 2, 4), (1, 2, 0, 0), (2, 2, 4), ()):
        yield op(numbered(*shape), block_size=2)
    yield op(numbered(1, 4, 2, 6), block_size=2, data_format="NCHW")
    yield from (op(numbered(1, 4, 2, 6, last), block_size=2, data_format="NCHW_VECT_C") for last in (4, 3))


@cases("SpaceToBatchND", "BatchToSpaceND")
def trading_space_and_batch(op: Suite) -> Iterator[Call]:
    yield from (op(x, [2], [[1, 1]]) for x in of_each_type(op, shape=(2, 4, 2)))
    for blocks, margins in (
        ([2, 3], [[0, 0], [0, 0]]),
        (longs([3, 2]), longs([[2, 0], [0, 1]])),
        ([1, 1, 2], [[0, 0], [1, 0], [0, 0]]),
        ([1], [[0, 0]]),
        (ints([]), np.zeros((0, 2), np.int32)),
        ([2], [[4, 4]]),
        ([2], [[5, 4]]),
        ([5], [[0, 0]]),
        ([0], [[0, 0]]),
        ([-2, -1], [[0, 0], [0, 0]]),
        ([2], [[-1, 1]]),
        ([2], [[0, 0], [0, 0]]),
        ([2], [0, 0]),
        (2, [[0, 0]]),
        ([1] * 4, [[0, 0]] * 4),
    ):
        yield op(numbered(6, 4, 3, 2), blocks, margins)
    for shape in ((0, 2), (2, 0), (2, 2, 0), ()):
        yield op(numbered(*shape), [2], [[1, 1]])
    for blocks in ([1, 2, 1, 1, 2], [2, 1, 1, 1, 2]):
        yield op(numbered(4, *[2] * 5), blocks, [[0, 0]] * 5)


@cases("SpaceToBatch", "BatchToSpace")
def square_blocks(op: Suite) -> Iterator[Call]:
    none = [[0, 0], [0, 0]]
    yield from (op(x, [[1, 1], [0, 2]], block_size=2) for x in of_each_type(op, shape=(4, 2, 2, 1)))
    yield from (op(numbered(9, 3, 6, 2), none, block_size=size) for size in (3, 2, 1))
    for margins in (
        longs([[0, 2], [1, 1]]),
        [[1, 0], [0, 0]],
        [[4, 2], [0, 0]],
        [[-1, 1], [0, 0]],
        [[0, 0]],
        0,
    ):
        yield op(numbered(4, 2, 4, 3), margins, block_size=2)
    for shape in ((0, 2, 2, 1), (4, 0, 2, 1), (4, 2, 2), (4, 2, 2, 1, 1), ()):
        yield op(numbered(*shape), none, block_size=2)
