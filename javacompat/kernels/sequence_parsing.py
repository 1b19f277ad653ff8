"""Ops that parse `SequenceExample` messages, which hold context features and lists of features."""

from __future__ import annotations

import itertools
import math
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from javacompat.kernels import _features, _shapes
from javacompat.kernels._features import Batch, check_counts
from javacompat.kernels._registry import op
from javacompat.kernels._static import Static
from javacompat.kernels._strings import elements, scalar
from javacompat.kernels._text_fields import shown
from javacompat.spec.attrs import Array, Shape, to_bytes
from javacompat.spec.dtypes import DType
from javacompat.spec.protos import SCHEMA
from javacompat.spec.status import invalid

_Attrs: TypeAlias = Mapping[str, Any]
_CONTEXT, _LISTS = "context", "feature_list"


class _Keys(NamedTuple):
    sparse: Sequence[bytes]
    dense: Sequence[bytes]
    ragged: Sequence[bytes] = ()

    def check_apart(self) -> None:
        for first, second in itertools.combinations(self, 2):
            if both := set(first) & set(second):
                raise invalid(f"feature {shown(min(both))} can be only one of sparse, dense and ragged")


class _Part:
    """What the attributes say of the context, or of the feature lists. Each op has only some of them."""

    def __init__(self, prefix: str, attrs: _Attrs, keys: _Keys | None = None) -> None:
        dense_types = "Tcontext_dense" if prefix == _CONTEXT else "feature_list_dense_types"
        given = {
            **attrs,
            **({f"{prefix}_{kind}_keys": x for kind, x in keys._asdict().items()} if keys else {}),
        }
        for names in (
            (f"N{prefix}_sparse", f"{prefix}_sparse_keys", f"{prefix}_sparse_types"),
            (f"N{prefix}_dense", f"{prefix}_dense_keys", dense_types, f"{prefix}_dense_shapes"),
            (f"{prefix}_ragged_keys", f"{prefix}_ragged_value_types", f"{prefix}_ragged_split_types"),
        ):
            check_counts(**{name: given[name] for name in names if name in given})
        self.sparse_types: Sequence[DType] = attrs[f"{prefix}_sparse_types"]
        self.dense_types: Sequence[DType] = attrs[dense_types]
        self.ragged_types: Sequence[DType] = attrs.get(f"{prefix}_ragged_value_types", ())
        self.dense_shapes = list(map(_known, attrs[f"{prefix}_dense_shapes"]))


def _known(shape: Shape) -> tuple[int, ...]:
    if (sizes := _shapes.known(shape or ())) is None:  # TensorFlow reads an unknown rank as a scalar's.
        raise invalid(f"a dense feature's shape must be known, but is {_shapes.describe(shape)}")
    return sizes


def _output_shapes(batch: Shape, attrs: _Attrs, *, with_lengths: bool = True) -> list[Shape]:
    context, lists = _Part(_CONTEXT, attrs), _Part(_LISTS, attrs)
    return [
        *_features.sparse_shapes(len(context.sparse_types), batch, 1),
        *_features.dense_shapes(batch, context.dense_shapes),
        *_features.ragged_shapes(len(context.ragged_types), batch),
        *_features.sparse_shapes(len(lists.sparse_types), batch, 2),
        *_features.dense_shapes(_shapes.concatenate(batch, (None,)), lists.dense_shapes),
        *[batch] * len(lists.dense_types) * with_lengths,
        *_features.ragged_shapes(len(lists.ragged_types), batch),
        *[(None,)] * len(lists.ragged_types),
    ]


def _example_splits(batch: Batch, counts: Array) -> Array:
    """For a single example, TensorFlow leaves a scalar there and does not set it."""
    return _features.splits(counts) if batch.shape else np.zeros(())


def _context_outputs(batch: Batch, keys: _Keys, defaults: list[Array], attrs: _Attrs) -> list[Array]:
    part = _Part(_CONTEXT, attrs, keys)
    dense = zip(keys.dense, defaults, part.dense_shapes, strict=True)
    rows = list(map(batch.lists, keys.ragged, part.ragged_types))
    return [
        *_features.sparse_outputs(map(batch.lists, keys.sparse, part.sparse_types)),
        *(batch.fixed(key, default, shape, batch.lacks(key)) for key, default, shape in dense),
        *(nested.values for nested in rows),
        *(_example_splits(batch, nested.levels[-1]) for nested in rows),
    ]


def _dense_list(
    batch: Batch, key: bytes, dtype: DType, shape: tuple[int, ...], is_optional: bool
) -> tuple[Array, Array]:
    """The steps of each example, padded with zeros, and how many there are."""
    if not is_optional:
        batch.require(key, dtype, batch.lacks(key))
    values, [*_, lengths, counts] = batch.sequences(key, dtype)
    if (wrong := counts != math.prod(shape)).any():
        step = int(wrong.argmax())
        raise batch.step_error(key, lengths, step, _features.misfit(counts[step], shape))
    zero = np.array(b"" if dtype is DType.STRING else 0, dtype.numpy)
    return batch.padded(values, lengths, shape, zero), lengths.reshape(batch.shape)


def _list_outputs(batch: Batch, keys: _Keys, optional: Sequence[bool], attrs: _Attrs) -> list[Array]:
    part = _Part(_LISTS, attrs, keys)
    check_counts(feature_list_dense_keys=keys.dense, feature_list_dense_missing_assumed_empty=optional)
    described = zip(keys.dense, part.dense_types, part.dense_shapes, optional, strict=True)
    dense = [_dense_list(batch, *feature) for feature in described]
    rows = list(map(batch.sequences, keys.ragged, part.ragged_types))
    return [
        *_features.sparse_outputs(map(batch.sequences, keys.sparse, part.sparse_types)),
        *(values for values, _ in dense),
        *(lengths for _, lengths in dense),
        *(nested.values for nested in rows),
        *(_example_splits(batch, nested.levels[-2]) for nested in rows),
        *(_features.splits(nested.levels[-1]) for nested in rows),
    ]


def _parse(
    serialized: Array,
    names: Array,
    keys: tuple[_Keys, _Keys],
    defaults: list[Array],
    optional: Sequence[bool],
    attrs: _Attrs,
) -> list[Array]:
    """`keys` are the context's and the lists'. `optional` says which dense lists may be missing."""
    _shapes.with_rank_at_most(serialized.shape, 1, "serialized")
    if names.size not in (0, serialized.size):
        raise invalid(f"there are {names.size} names for {serialized.size} examples")
    context, lists = Batch.parsed(serialized, "SequenceExample", names)
    outputs = _context_outputs(context, keys[0], defaults, attrs)
    if not serialized.size:
        for key, default, shape in zip(keys[0].dense, defaults, attrs["context_dense_shapes"], strict=True):
            if default.size != math.prod(_known(shape)):
                raise invalid(f"feature {shown(key)} needs a default if the batch is empty")
    return outputs + _list_outputs(lists, keys[1], optional, attrs)


def _batch_shapes(serialized: Static, names: Static, *_: object, attrs: _Attrs) -> list[Shape]:
    _shapes.with_rank(names.shape, 1, "debug_name")
    return _output_shapes(_shapes.with_rank(serialized.shape, 1, "serialized"), attrs)


@op("ParseSequenceExample", shape=_batch_shapes)
def parse_sequence_example(
    serialized: Array, names: Array, defaults: list[Array], *, attrs: _Attrs
) -> list[Array]:
    context, lists = (
        _Keys(*(list(map(to_bytes, attrs[f"{prefix}_{kind}_keys"])) for kind in ("sparse", "dense")))
        for prefix in (_CONTEXT, _LISTS)
    )
    context.check_apart()
    lists.check_apart()
    optional = set(map(to_bytes, attrs["feature_list_dense_missing_assumed_empty"]))
    return _parse(serialized, names, (context, lists), defaults, [x in optional for x in lists.dense], attrs)


def _v2_shapes(serialized: Static, names: Static, *_: object, attrs: _Attrs) -> list[Shape]:
    _shapes.with_rank_at_most(names.shape, 1, "debug_name")
    return _output_shapes(_shapes.with_rank_at_most(serialized.shape, 1, "serialized"), attrs)


@op("ParseSequenceExampleV2", shape=_v2_shapes)
def parse_sequence_example_v2(serialized: Array, names: Array, *rest: Any, attrs: _Attrs) -> list[Array]:
    *keys, optional, defaults = rest
    context, lists = _Keys(*map(elements, keys[:3])), _Keys(*map(elements, keys[3:]))
    context.check_apart()
    lists.check_apart()
    return _parse(serialized, names, (context, lists), defaults, elements(optional), attrs)


def _single_shapes(serialized: Static, optional: Static, *_: object, attrs: _Attrs) -> list[Shape]:
    _shapes.with_rank(optional.shape, 1, "feature_list_dense_missing_assumed_empty")
    return _output_shapes(_shapes.with_rank(serialized.shape, 0, "serialized"), attrs, with_lengths=False)


def _rewritten(serialized: bytes) -> Array:
    """The message as protobuf's own rules read it. The batch ops have rules of their own."""
    from google.protobuf.message import DecodeError

    try:
        message = SCHEMA.ordered_class("tensorflow.SequenceExample").FromString(serialized)
    except DecodeError:
        raise invalid(f"{serialized[:60]!r} is not a serialised SequenceExample") from None
    message.DiscardUnknownFields()
    for entry in (*message.context.feature, *message.feature_lists.feature_list):
        entry.MergeFrom(type(entry)(key=entry.key, value={}))  # Either may have been left out.
    return np.array(message.SerializeToString(), object)


@op("ParseSingleSequenceExample", shape=_single_shapes)
def parse_single_sequence_example(
    serialized: Array, may_be_missing: Array, *rest: Any, attrs: _Attrs
) -> list[Array]:
    *key_lists, defaults, name = rest
    keys = [[scalar(key, "a key") for key in given] for given in key_lists]
    context, lists = _Keys(*keys[:2]), _Keys(*keys[2:])
    _shapes.with_rank(may_be_missing.shape, 1, "feature_list_dense_missing_assumed_empty")
    _shapes.with_rank(name.shape, 0, "debug_name")
    optional = [key in elements(may_be_missing) for key in lists.dense]
    message = _rewritten(scalar(serialized, "serialized"))
    outputs = _parse(message, name, (context, lists), defaults, optional, attrs)
    return outputs[: len(outputs) - len(lists.dense)]  # This op does not give the lists' lengths.
