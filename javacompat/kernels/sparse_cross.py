"""Feature crosses: for each row of a batch, every way to take one value from each column."""

from __future__ import annotations

import functools
from collections.abc import Callable
from typing import NamedTuple, TypeAlias

import numpy as np

from javacompat.java._quirks import warn_of_quirk
from javacompat.kernels import _elements, _ragged, _shapes, _sparse, _strings
from javacompat.kernels._registry import op
from javacompat.spec.attrs import Array, Shape
from javacompat.spec.dtypes import DType
from javacompat.spec.status import invalid

# The indices, values and dense shape of a sparse tensor.
_Parts: TypeAlias = list[Array | list[int]]

_MULTIPLIER = np.uint64(0xC6A4A7935BD1E995)
_DEFAULT_BUCKETS = 2**63 - 1


class _Column(NamedTuple):
    values: Array
    row_lengths: Array
    is_sparse: bool


def _shapes_of_cross(*_: object) -> list[Shape]:
    return [(None, 2), (None,), (2,)]


def _sparse_column(indices: Array, values: Array, height: int) -> _Column:
    rows = indices[:, 0]
    if (strays := np.flatnonzero((np.diff(rows, prepend=0) < 0) | (rows < 0) | (rows >= height))).size:
        warn_of_quirk(
            f"Entry {strays[0]} of a sparse column is out of order or outside the batch, so as in Java the "
            "cross leaves out that entry and all later ones. Sort the column with SparseReorder."
        )
        rows = rows[: strays[0]]
    return _Column(values, np.bincount(rows, minlength=height), True)


def _columns(
    indices: list[Array], values: list[Array], shapes: list[Array], dense: list[Array]
) -> list[_Column]:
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
        *(_Column(column.ravel(), np.full(height, column.shape[1]), False) for column in dense),
    ]


def _crossed(
    columns: list[_Column], feature: Callable[[_Column], Array], combine: Callable[[list[Array]], Array]
) -> _Parts:
    """`feature` sees each value once. `combine` gets what the crosses take from each column."""
    if not columns:
        return [np.empty((0, 2), np.int64), [], [0, 0]]
    lengths = np.array([column.row_lengths for column in columns])
    if (total := lengths.prod(axis=0, dtype=np.float64).sum()) >= 2**59:
        raise MemoryError(f"cannot allocate {total:.0f} crosses")
    counts = lengths.prod(axis=0)
    rows, places = _ragged.rows_of(counts), _ragged.counted_from(0, counts)
    taken, rest = [], places
    for column in reversed(columns):  # The last column changes fastest.
        rest, chosen = np.divmod(rest, column.row_lengths[rows])
        taken.append(feature(column)[_ragged.splits_of(column.row_lengths)[rows] + chosen])
    return [np.stack([rows, places], axis=1), combine(taken[::-1]), [len(counts), counts.max(initial=0)]]


def _texts(column: _Column) -> Array:
    return column.values if column.values.dtype.kind == "O" else _strings.mapped(b"%d".__mod__, column.values)


def _joined(separator: bytes, texts: list[Array]) -> Array:
    return _strings.tensor(
        map(separator.join, zip(*map(_strings.elements, texts), strict=True)), texts[0].shape
    )


def _fingerprints(column: _Column) -> Array:
    """An integer stands for itself."""
    import farmhash

    if column.values.dtype.kind == "O":
        return _strings.mapped(farmhash.Fingerprint64, column.values, np.uint64)
    return column.values.astype(np.uint64)


def _folded(bits: Array) -> Array:
    return np.asarray(bits ^ (bits >> 47))


def _chained(first: Array, second: Array) -> Array:
    """TensorFlow's `FingerprintCat64`, which is MurmurHash64A of 8 bytes but for the length."""
    state = (first ^ _MULTIPLIER ^ (_folded(second * _MULTIPLIER) * _MULTIPLIER)) * _MULTIPLIER
    return _folded(_folded(state) * _MULTIPLIER)


def _bucketed(buckets: int, hashes: list[Array]) -> Array:
    return np.asarray(
        functools.reduce(_chained, hashes) % np.uint64(buckets if buckets > 0 else _DEFAULT_BUCKETS)
    )


@op("SparseCross", shape=_shapes_of_cross)
def cross(
    *parts: list[Array], num_buckets: int, hash_key: int, out_type: DType, internal_type: DType
) -> _Parts:
    """It is `out_type` that asks for hashes: `hashed_output` has no effect."""
    columns = _columns(*parts)
    if internal_type is DType.STRING and any(column.values.dtype.kind != "O" for column in columns):
        raise invalid("a column holds integers, so internal_type must be int64")
    if out_type is DType.STRING:
        return _crossed(columns, _texts, functools.partial(_joined, b"_X_"))
    key = np.array([hash_key % 2**64], np.uint64)
    return _crossed(columns, _fingerprints, lambda hashes: _bucketed(num_buckets, [key, *hashes]))


@op("SparseCrossV2", shape=_shapes_of_cross)
def cross_v2(
    indices: list[Array], values: list[Array], shapes: list[Array], dense: list[Array], separator: Array
) -> _Parts:
    join = functools.partial(_joined, _strings.scalar(separator, "sep"))
    return _crossed(_columns(indices, values, shapes, dense), _texts, join)


def _as_strings(column: _Column) -> _Column:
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
) -> _Parts:
    buckets, is_strong = num_buckets.item(), strong_hash.item()
    key = np.array(_elements.integers(salt.ravel(), "salt", 2), "<i8").tobytes()

    def hashes(column: _Column) -> Array:
        if is_strong:
            return _keyed_hashes(_as_strings(column).values, key)
        return _fingerprints(_as_strings(column) if column.is_sparse else column)

    return _crossed(_columns(indices, values, shapes, dense), hashes, functools.partial(_bucketed, buckets))
