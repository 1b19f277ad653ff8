from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from javacompat.conformance.cases._layout import longs
from javacompat.conformance.program import Call, array
from javacompat.conformance.samples import sample, special
from javacompat.conformance.suite import Suite, cases
from javacompat.spec.attrs import Array
from javacompat.spec.dtypes import DType

_OPS = ("SparseCross", "SparseCrossV2", "SparseCrossHashed")
_Sparse = tuple[Array, Array, Array]


def _column(rows: Sequence[int], values: Any = None, height: int = 3) -> _Sparse:
    indices = longs([[row, place] for place, row in enumerate(rows)]).reshape(-1, 2)
    if values is None:
        values = array([f"r{row}v{place}" for place, row in enumerate(rows)], DType.STRING)
    return indices, array(values), longs([height, len(rows)])


def _cross(op: Suite, sparse: Sequence[_Sparse], dense: Sequence[Array] = (), **settings: Any) -> Call:
    parts = [*([column[i] for column in sparse] for i in range(3)), list(dense)]
    if op.name == "SparseCrossV2":
        return op(*parts, settings.get("sep", "/"))
    if op.name == "SparseCrossHashed":
        usual = {"num_buckets": longs(0), "strong_hash": False, "salt": longs([137, -173])}
        return op(*parts, *(usual | settings).values())
    attrs = {"hashed_output": False, "num_buckets": 0, "hash_key": 956888297470, "out_type": DType.STRING}
    return op(*parts, **(attrs | {"internal_type": DType.INT64} | settings))


def _mixed() -> tuple[list[_Sparse], list[Array]]:
    """Both kinds of column, with special values of both types."""
    sparse = [
        _column([0] * 4 + [2] * 3, special(DType.STRING)),
        _column([0] * 5 + [1, 2, 2], special(DType.INT64)),
    ]
    return sparse, [sample((3, 2), DType.STRING), longs([[2**40], [1], [-3]])]


@cases(*_OPS)
def crossing(op: Suite) -> Iterator[Call]:
    yield _cross(op, *_mixed())
    yield _cross(op, [_column([0, 0, 2])])
    yield _cross(op, [], [sample((2, 3), DType.STRING), sample((2, 2), DType.INT64)])
    yield _cross(op, [_column([0, 1]), _column([])])
    yield _cross(op, [_column([0, 1])], [sample((3, 0), DType.STRING)])
    yield _cross(op, [_column([], height=0)])
    yield _cross(op, [])
    for rows in ([0, 2, 1, 2], [0, -1, 1], [1, 3, 3]):
        yield _cross(op, [_column(rows), _column([0, 1, 2])])


@cases(*_OPS)
def misfits(op: Suite) -> Iterator[Call]:
    indices, values, shape = column = _column([0, 1])
    for other in (
        (longs(0), values, shape),
        (indices[:, :1], values, shape),
        (indices[:, :1], values, shape[:1]),
        (indices, values[:1], shape),
        (indices, values[:, None], shape),
        (indices, values, shape[None]),
        (indices, values, longs([4, 2])),
    ):
        yield _cross(op, [column, other])
    for sizes in ((3,), (2, 1), (3, 1, 1)):
        yield _cross(op, [column], [sample(sizes, DType.STRING)])
    unpaired = _cross(op, [column])
    unpaired.inputs[1] = []
    yield unpaired


@cases("SparseCross")
def output_types(op: Suite) -> Iterator[Call]:
    for num_buckets, hash_key in ((0, 0), (1000, -5), (2**63 - 1, 956888297470)):
        yield _cross(
            op,
            *_mixed(),
            out_type=DType.INT64,
            hashed_output=True,
            num_buckets=num_buckets,
            hash_key=hash_key,
        )
    for out_type in (DType.STRING, DType.INT64):
        texts: dict[str, Any] = {
            "out_type": out_type,
            "internal_type": DType.STRING,
            "hashed_output": out_type is DType.STRING,
        }
        yield _cross(op, [_column([0, 1, 1])], [sample((3, 2), DType.STRING)], **texts)
        yield _cross(op, [_column([0], longs([1]))], **texts)
        yield _cross(op, [], [longs([[1]])], **texts)
    yield _cross(op, [_column([0])], num_buckets=-1)


@cases("SparseCrossV2")
def separators(op: Suite) -> Iterator[Call]:
    return (
        _cross(op, [_column([0, 1]), _column([1, 1])], sep=sep)
        for sep in ("", b"\0\xff\0", ["a"], ["a", "b"])
    )


@cases("SparseCrossHashed")
def hashes(op: Suite) -> Iterator[Call]:
    sparse, dense = _mixed()
    for num_buckets in (1, 1000, -1):
        yield _cross(op, sparse, dense, num_buckets=longs(num_buckets))
    yield _cross(op, sparse, dense[:1], strong_hash=True)
    yield _cross(op, sparse[:1], num_buckets=longs([5]))
    yield _cross(op, sparse[:1], strong_hash=np.array([True]))
    for salt in ([1, 2, 3], [[1, 2]], [1]):
        yield _cross(op, sparse[:1], strong_hash=True, salt=longs(salt))
