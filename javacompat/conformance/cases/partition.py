from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from javacompat.conformance.cases._layout import ints, numbered, of_each_type
from javacompat.conformance.program import Call
from javacompat.conformance.samples import sample
from javacompat.conformance.suite import Suite, cases, undefined
from javacompat.spec.dtypes import DType


def _has_rivals(stitch: Call) -> bool:
    parts = stitch.literals()[: len(stitch.literals()) // 2]
    indices = np.concatenate([np.unique(part.array) for part in parts])
    return len(np.unique(indices)) < len(indices)


undefined("ParallelDynamicStitch", when=_has_rivals, reason="inputs with the same index race")


@cases("DynamicPartition")
def partitioning(op: Suite) -> Iterator[Call]:
    yield from (op(x, [2, 0, 2], num_partitions=3) for x in of_each_type(op))
    for partitions in (1, [1, 1], [[0, 1, 0], [1, 1, 0]], [0, 2], [0, -1], [0], [[[0]]]):
        yield op(numbered(2, 3), partitions, num_partitions=2)
    for shape, flat in (((), 0), ((), [0]), ((0, 2), []), ((2, 0), [1, 0]), ((2, 0), [1, 5])):
        yield op(numbered(*shape), ints(flat), num_partitions=2)
    yield op(numbered(900, 2), sample((900,), DType.INT32, 0, 299), num_partitions=300)
    yield from (op(numbered(1), [0], num_partitions=count) for count in (1, 0))


@cases("DynamicStitch", "ParallelDynamicStitch")
def stitching(op: Suite) -> Iterator[Call]:
    yield from (op([[3, 0, 1], 2], [x, x[0]]) for x in of_each_type(op))
    yield op([[[4, 0], [1, 5]], [3, 2]], [numbered(2, 2, 3), -numbered(2, 3)])
    for indices in ([1, 0, 1], [5, 0, 2], [0, -1, 1], [-2, -2, -2], [0, 1], [[0, 1, 2]]):
        yield op([indices], [numbered(3, 2)])
    for shape, flat in (((), 0), ((), [0]), ((0, 2), []), ((2, 0), [1, 0]), ((2, 0), [1, -1])):
        yield op([ints(flat)], [numbered(*shape)])
    for second in ((1, 3), (1,), (1, 2, 1)):
        yield op([[0], [1]], [numbered(1, 2), numbered(*second)])
    yield op([ints([]), [0]], [numbered(0, 2), numbered(1, 2)])
    yield op([[0], [1]], [numbered(1)])
    if op.name == "DynamicStitch":
        yield op([[0, 1, 2], [1, 1]], [numbered(3), -numbered(2)])
