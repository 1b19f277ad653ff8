"""The feature crosses of sparse and dense columns, as sparse tensors."""

from __future__ import annotations

import functools

import numpy as np

from javacompat.java._quirks import warn_of_quirk
from javacompat.kernels import _crosses, _elements, _indices, _ragged, _shapes, _sparse, _strings
from javacompat.kernels._crosses import Column
from javacompat.kernels._registry import op
from javacompat.spec.attrs import Array, Shape
from javacompat.spec.dtypes import DType
from javacompat.spec.status import invalid


def _shapes_of_cross(*_: object) -> list[Shape]:
    return [(None, 2), (None,), (2,)]


def _sparse_column(indices: Array, values: Array, height: int) -> Column:
    rows = indices[:, 0]
    if (strays := np.flatnonzero((np.diff(rows, prepend=0) < 0) | _indices.are_outside(rows, height))).size:
        warn_of_quirk(
            f"Entry {strays[0]} of a sparse column is out of order or outside the batch, so as in Java the "
            "cross leaves out that entry and all later ones. Sort the column with SparseReorder."
        )
        rows = rows[: strays[0]]
    return Column(values, np.bincount(rows, minlength=height), True)


def _columns(
    indices: list[Array], values: list[Array], shapes: list[Array], dense: list[Array]
) -> list[Column]:
    if len(values) != len(indices):
        raise invalid(f"there are {len(indices)} tensors of indices, but {len(values)} of values")
    for parts in zip(indices, values, shapes, strict=True):
        _sparse.check(*(part.shape for part in parts))
    heights = {_elements.integers(shape, "a sparse column's dense shape", 2)[0] for shape in shapes}
    heights |= {_shapes.with_rank(column.shape, 2, "a dense column")[0] or 0 for column in dense}
    if len(heights) > 1 or min(heights, default=0) < 0:
        raise invalid(f"the columns must have one batch size, but have {sorted(heights)}")
    height = max(heights, default=0)
    return [
        *(_sparse_column(*parts, height) for parts in zip(indices, values, strict=True)),
        *map(_crosses.dense_column, dense),
    ]


def _as_sparse(crosses: _crosses.Crosses) -> _sparse.Parts:
    counts, values = crosses
    indices = np.stack([_ragged.rows_of(counts), _ragged.counted_from(0, counts)], axis=1)
    return [indices, values, [len(counts), counts.max(initial=0)]]


@op("SparseCross", shape=_shapes_of_cross)
def cross(
    *parts: list[Array], num_buckets: int, hash_key: int, out_type: DType, internal_type: DType
) -> _sparse.Parts:
    """It is `out_type` that asks for hashes: `hashed_output` has no effect."""
    columns = _columns(*parts)
    if internal_type is DType.STRING and any(column.values.dtype.kind != "O" for column in columns):
        raise invalid("a column holds integers, so internal_type must be int64")
    if out_type is DType.STRING:
        return _as_sparse(_crosses.joined(columns, _crosses.SEPARATOR))
    return _as_sparse(_crosses.hashed(columns, hash_key, num_buckets))


@op("SparseCrossV2", shape=_shapes_of_cross)
def cross_v2(
    indices: list[Array], values: list[Array], shapes: list[Array], dense: list[Array], separator: Array
) -> _sparse.Parts:
    between = _strings.scalar(separator, "sep")
    return _as_sparse(_crosses.joined(_columns(indices, values, shapes, dense), between))


def _as_strings(column: Column) -> Column:
    """Of an integer, `SparseCrossHashed` hashes the low four bytes."""
    if column.values.dtype.kind == "O":
        return column
    if (column.values != column.values.astype(np.int32)).any():
        warn_of_quirk(
            "SparseCrossHashed hashes only the low 32 bits of an integer, as in Java. "
            "To tell larger ones apart, pass them as strings."
        )
    return column._replace(values=column.values.astype("<u4").view("V4").astype(object))


def _keyed_hashes(texts: Array, key: bytes) -> Array:
    from siphash24 import siphash24

    return _strings.mapped(lambda text: siphash24(text, key=key).intdigest(), texts, np.int64).view(np.uint64)


@op("SparseCrossHashed", shape=_shapes_of_cross)
def cross_hashed(
    indices: list[Array],
    values: list[Array],
    shapes: list[Array],
    dense: list[Array],
    num_buckets: Array,
    strong_hash: Array,
    salt: Array,
) -> _sparse.Parts:
    buckets, is_strong = num_buckets.item(), strong_hash.item()
    key = np.array(_elements.integers(salt.ravel(), "salt", 2), "<i8").tobytes()

    def hashes(column: Column) -> Array:
        if is_strong:
            return _keyed_hashes(_as_strings(column).values, key)
        return _crosses.fingerprints(_as_strings(column) if column.is_sparse else column)

    columns = _columns(indices, values, shapes, dense)
    return _as_sparse(_crosses.crossed(columns, hashes, functools.partial(_crosses.bucketed, buckets)))
