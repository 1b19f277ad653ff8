from __future__ import annotations

from collections.abc import Iterator
from typing import Any

import numpy as np

from javacompat.conformance.cases._common import tensors
from javacompat.conformance.cases._layout import ints, longs, numbered, of_each_type
from javacompat.conformance.program import Call, array, call
from javacompat.conformance.samples import sample, special
from javacompat.conformance.suite import Suite, cases, exempt
from javacompat.spec.attrs import Array
from javacompat.spec.dtypes import DType

exempt("Where", requirement="T=half", reason="the CPU kernel is registered, and always refuses")


def row_gathers(op: Suite, attr: str) -> Iterator[tuple[Array, Any]]:
    """Params and indices, for each op that gathers along the first axis."""
    yield from ((x, [2, 0, 1, 2]) for x in of_each_type(op, attr))
    yield from ((numbered(3, 2), array([[2], [0]], dtype)) for dtype in op.dtypes("Tindices"))
    yield from ((numbered(3, 2), ints(indices)) for indices in (1, [], [3], [0, -1], 3, special(DType.INT32)))
    yield array(["a", "b"]), 1
    yield numbered(0, 2), ints([])
    yield numbered(0, 2), [0]
    yield numbered(2, 0), [5]
    yield numbered(), 0


def coordinate_gathers(op: Suite, attr: str) -> Iterator[tuple[Array, Any]]:
    yield from ((x, [[2], [0], [1]]) for x in of_each_type(op, attr))
    yield from ((numbered(3, 2), array([[2, 1], [0, 0]], dtype)) for dtype in op.dtypes("Tindices"))
    indices: Any
    for indices in ([1], [1, 2, 3], [[[1, 0]], [[0, 2]]], [], [[], []], [[2, 0]], [[0, -1]], [0] * 4, 0):
        yield numbered(2, 3, 4), ints(indices)
    yield numbered(2, 3), special(DType.INT32)[:, None]
    yield array(["a", "b"]), [1]
    yield numbered(0, 2), np.zeros((0, 1), np.int32)
    yield numbered(2, 0), [[0]]
    yield numbered(), ints([])
    yield from ((numbered(*[1] * 8), [0] * depth) for depth in (7, 8))


@cases("Gather")
def gathering_rows(op: Suite) -> Iterator[Call]:
    yield from (op(x, indices) for x, indices in row_gathers(op, "Tparams"))
    yield from (op(numbered(3), [index], validate_indices=False) for index in (1, 3))


@cases("GatherV2")
def gathering_along_an_axis(op: Suite) -> Iterator[Call]:
    yield from (op(x, indices, 0) for x, indices in row_gathers(op, "Tparams"))
    indices = [[1, 0, 1], [0, 0, 1]]
    yield from (op(numbered(2, 3, 4), indices, axis) for axis in (1, longs(2), -1, -3, 3, -4, [0]))
    for axis, batch in ((1, 1), (2, 1), (-1, 2), (2, -1), (1, -2), (0, 1), (1, 2), (2, 3), (2, -3)):
        yield op(numbered(2, 3, 4, 2), indices, axis, batch_dims=batch)
    yield op(numbered(2, 3), [2, 0], 1, batch_dims=1)
    yield op(numbered(2, 3), [3, 0], 1, batch_dims=1)
    yield op(numbered(3, 3), indices, 1, batch_dims=1)
    yield op(numbered(2, 3), indices, 1, batch_dims=2)
    yield op(numbered(0, 3), np.zeros((0, 2), np.int32), 1, batch_dims=1)
    yield op(numbered(0, 3), [7], 1)
    yield op(call("Transpose", numbered(2, 3, 4), [2, 0, 1]), indices, 1)
    view = call("Slice", array([[1, -2, 3], [4, 5, 6]], DType.INT16), [0, 0], [2, 2])
    yield op(call("Fill", [40_000], 1.0), view, 0)


@cases("GatherNd")
def gathering_by_coordinates(op: Suite) -> Iterator[Call]:
    yield from (op(x, indices) for x, indices in coordinate_gathers(op, "Tparams"))
    for policy in ("IGNORE", "ERROR", "DEFAULT", "ignore"):
        yield op(numbered(2, 3), [[1], [2], [-1], [0]], bad_indices_policy=policy)
    yield op(["a", "b"], [[2], [1]], bad_indices_policy="IGNORE")


@cases("Where")
def locating(op: Suite) -> Iterator[Call]:
    yield from map(op, tensors(op))
    yield op(True)
    yield op([False, False])
    yield from (op(sample((2,) * rank, DType.BOOL)) for rank in (5, 8, 9))
