"""Ops that parse `Example` messages."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Sequence
from typing import TypeAlias

import numpy as np

from javacompat.java._quirks import warn_of_quirk
from javacompat.kernels import _features, _shapes
from javacompat.kernels._features import Batch, check_counts
from javacompat.kernels._registry import op
from javacompat.kernels._static import Static
from javacompat.kernels._strings import elements
from javacompat.spec.attrs import Array, Shape, to_bytes, to_text
from javacompat.spec.dtypes import DType
from javacompat.spec.status import invalid

_Types: TypeAlias = Sequence[DType]


def _item_shape(shape: Shape) -> tuple[int, ...]:
    """A dense feature's shape, without the unknown first dimension that makes its length variable."""
    sizes = _shapes.known(shape[1:] if shape and shape[0] is None else shape)
    if sizes is None:
        raise invalid(f"only a dense shape's first dimension may be unknown, not {_shapes.describe(shape)}")
    return sizes


def _dense(batch: Batch, key: bytes, default: Array, shape: Shape) -> Array:
    item = _item_shape(shape)
    if item == shape:
        return batch.fixed(key, default, item, missing=~np.fromiter(map(bool, batch.column(key)), bool))
    if default.size != 1:
        raise invalid(
            f"feature '{to_text(key)}' has a variable length, so its default is the one value to pad with, "
            f"but it has shape {list(default.shape)}"
        )
    if not (size := math.prod(item)):
        raise invalid(f"feature '{to_text(key)}' cannot have a variable number of empty items")
    values, [*_, counts] = batch.lists(key, DType.of(default.dtype))
    if (wrong := counts % size != 0).any():
        example = int(wrong.argmax())
        raise batch.error(key, example, _features.misfit(counts[example], shape))
    return batch.padded(values, counts // size, item, default)


def _parse(
    serialized: Array,
    names: Array | None,
    sparse: tuple[list[bytes], _Types],
    dense: tuple[list[bytes], list[Array], Sequence[Shape]],
    ragged: tuple[list[bytes], _Types] = ([], ()),
) -> list[Array]:
    """Each kind of feature comes as its keys, and what describes them."""
    check_counts(sparse_keys=sparse[0], sparse_types=sparse[1])
    check_counts(dense_keys=dense[0], dense_defaults=dense[1], dense_shapes=dense[2])
    check_counts(ragged_keys=ragged[0], ragged_value_types=ragged[1])
    if names is not None and names.size and names.shape != serialized.shape:
        raise invalid(f"names has shape {list(names.shape)}, but serialized has {list(serialized.shape)}")
    keys = dense[0] + sparse[0] + ragged[0]
    [batch] = Batch.parsed(serialized, "Example", names, set(dense[0] if serialized.ndim else keys))
    if len(set(keys)) < len(keys):
        warn_of_quirk(
            f"Feature '{to_text(Counter(keys).most_common(1)[0][0])}' is asked for twice in one call, which "
            "makes every feature count as missing. Ask for it once."
        )
        batch = Batch([{}] * serialized.size, serialized.shape, names)
    rows = list(map(batch.lists, *ragged))
    return [
        *_features.sparse_outputs(map(batch.lists, *sparse)),
        *(_dense(batch, *feature) for feature in zip(*dense, strict=True)),
        *(nested.values for nested in rows),
        *(_features.splits(nested.levels[-1]) if serialized.ndim else np.empty(0) for nested in rows),
    ]


def _output_shapes(
    batch: Shape, count: int, sparse_types: _Types, defaults: list[Static], dense_shapes: Sequence[Shape]
) -> list[Shape]:
    check_counts(sparse_keys=count, sparse_types=sparse_types)
    check_counts(dense_defaults=defaults, dense_shapes=dense_shapes)
    for shape in dense_shapes:
        _item_shape(shape)
    return _features.sparse_shapes(count, batch, 1) + _features.dense_shapes(batch, dense_shapes)


def _batch_shapes(
    serialized: Static,
    names: Static,
    sparse_keys: list[Static],
    dense_keys: list[Static],
    defaults: list[Static],
    *,
    sparse_types: _Types,
    dense_shapes: Sequence[Shape],
) -> list[Shape]:
    _shapes.with_rank(names.shape, 1, "names")
    check_counts(dense_keys=dense_keys, dense_defaults=defaults)
    batch = _shapes.with_rank(serialized.shape, 1, "serialized")
    return _output_shapes(batch, len(sparse_keys), sparse_types, defaults, dense_shapes)


@op("ParseExample", shape=_batch_shapes)
def parse_example(
    serialized: Array,
    names: Array,
    sparse_keys: list[Array],
    dense_keys: list[Array],
    defaults: list[Array],
    *,
    sparse_types: _Types,
    dense_shapes: Sequence[Shape],
) -> list[Array]:
    _shapes.with_rank(serialized.shape, 1, "serialized")
    sparse, dense = ([key.item() for key in keys] for keys in (sparse_keys, dense_keys))
    return _parse(serialized, names, (sparse, sparse_types), (dense, defaults, dense_shapes))


def _v2_shapes(
    serialized: Static,
    names: Static,
    _sparse_keys: Static,
    _dense_keys: Static,
    _ragged_keys: Static,
    defaults: list[Static],
    *,
    num_sparse: int,
    sparse_types: _Types,
    dense_shapes: Sequence[Shape],
    ragged_value_types: _Types,
    ragged_split_types: _Types,
) -> list[Shape]:
    _shapes.with_rank_at_most(names.shape, 1, "names")
    check_counts(ragged_value_types=ragged_value_types, ragged_split_types=ragged_split_types)
    batch = _shapes.with_rank_at_most(serialized.shape, 1, "serialized")
    return [
        *_output_shapes(batch, num_sparse, sparse_types, defaults, dense_shapes),
        *_features.ragged_shapes(len(ragged_value_types), batch),
    ]


@op("ParseExampleV2", shape=_v2_shapes)
def parse_example_v2(
    serialized: Array,
    names: Array,
    sparse_keys: Array,
    dense_keys: Array,
    ragged_keys: Array,
    defaults: list[Array],
    *,
    num_sparse: int,
    sparse_types: _Types,
    dense_shapes: Sequence[Shape],
    ragged_value_types: _Types,
    ragged_split_types: _Types,
) -> list[Array]:
    _shapes.with_rank_at_most(serialized.shape, 1, "serialized")
    check_counts(num_sparse=num_sparse, sparse_types=sparse_types)
    check_counts(ragged_value_types=ragged_value_types, ragged_split_types=ragged_split_types)
    return _parse(
        serialized,
        names,
        (elements(sparse_keys), sparse_types),
        (elements(dense_keys), defaults, dense_shapes),
        (elements(ragged_keys), ragged_value_types),
    )


def _single_shapes(
    serialized: Static,
    defaults: list[Static],
    *,
    num_sparse: int,
    sparse_keys: Sequence[str],
    dense_keys: Sequence[str],
    sparse_types: _Types,
    dense_shapes: Sequence[Shape],
) -> list[Shape]:
    check_counts(num_sparse=num_sparse, sparse_keys=sparse_keys)
    check_counts(dense_keys=dense_keys, dense_defaults=defaults)
    batch = _shapes.with_rank(serialized.shape, 0, "serialized")
    return _output_shapes(batch, num_sparse, sparse_types, defaults, dense_shapes)


@op("ParseSingleExample", shape=_single_shapes)
def parse_single_example(
    serialized: Array,
    defaults: list[Array],
    *,
    num_sparse: int,
    sparse_keys: Sequence[str],
    dense_keys: Sequence[str],
    sparse_types: _Types,
    dense_shapes: Sequence[Shape],
) -> list[Array]:
    _shapes.with_rank(serialized.shape, 0, "serialized")
    check_counts(num_sparse=num_sparse, sparse_keys=sparse_keys)
    sparse, dense = (list(map(to_bytes, keys)) for keys in (sparse_keys, dense_keys))
    return _parse(serialized, None, (sparse, sparse_types), (dense, defaults, dense_shapes))
