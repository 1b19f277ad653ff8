"""Ops that rank the values of each row. Of equal values the first ranks higher, and NaN ranks lowest."""

from __future__ import annotations

import math
from collections.abc import Mapping
from typing import Any

import numpy as np

from javacompat.kernels import _dims, _elements, _indices, _shapes
from javacompat.kernels._adjoints import ungathered
from javacompat.kernels._gradient import Symbol, cast, gradient, ops, shape_of
from javacompat.kernels._registry import op
from javacompat.kernels._static import Static
from javacompat.spec.attrs import Array, Dim, Shape
from javacompat.spec.dtypes import DType
from javacompat.spec.status import invalid


def _top_shape(x: Shape, k: Dim) -> Shape:
    _shapes.with_rank_at_least(x, 1, "the input")
    columns = _shapes.dim(x, -1)
    if k is not None and (k < 0 or (columns is not None and k > columns)):
        raise invalid(f"k is {k}, but must lie between 0 and the last size of {_shapes.describe(x)}")
    return x and (*x[:-1], k)


def _top_shapes(x: Static, k: Static) -> list[Shape]:
    known = k.value()
    return [_top_shape(x.shape, None if known is None else _elements.integer(known, "k"))] * 2


def top_columns(rows: Array, k: int) -> Array:
    if k == 1:
        best: Array = rows.argmax(1, keepdims=True)
        if not np.isnan(np.take_along_axis(rows, best, 1)).any():
            return best
    keys = -rows if rows.dtype.kind == "f" else ~rows
    if 2 * k > rows.shape[1]:
        return np.argsort(keys, stable=True)[:, :k]
    # A partition would break ties at random, so it only finds the threshold. What reaches that is sorted.
    reaching = np.flatnonzero(~(keys > np.partition(keys, k - 1)[:, k - 1 : k]))
    row, column = np.divmod(reaching, rows.shape[1])
    order = np.lexsort((keys.ravel()[reaching], row))
    return np.asarray(column[order[np.searchsorted(row, np.arange(len(rows)))[:, None] + np.arange(k)]])


@op("TopKV2", shape=_top_shapes, widen=True)
def top_k(x: Array, count: Array, *, index_type: DType) -> list[Array]:
    """Always sorted, which is one of the orders that `sorted=False` allows."""
    k = _elements.integer(count, "k")
    shape = _shapes.known(_top_shape(x.shape, k)) or ()
    if max(math.prod(x.shape[:-1]), x.shape[-1]) > np.iinfo(index_type.numpy).max:
        raise invalid(f"the shape {list(x.shape)} has more rows or columns than {index_type} can count")
    if 0 in shape:
        return [np.zeros(shape)] * 2
    columns = top_columns(_indices.as_rows(x, x.ndim - 1), k).reshape(shape)
    return [np.take_along_axis(x, columns, -1), columns]


gradient("TopKV2")(lambda dys, x, _, *, result: ungathered(dys[0], shape_of(x), result[1], -1, -1))


def _candidate_count(size: int, rank: int, attrs: Mapping[str, Any]) -> int:
    """How many values a TPU would keep to reach the recall: whole tiles, halved as often as that allows."""
    k, recall, tile = attrs["k"], attrs["recall_target"], 1024 if rank == 1 else 128
    if size <= tile or recall == 1:
        return size
    if k == 1:
        return tile
    needed = min(max(int((1 - k) / math.log(recall)), tile), size)
    whole = size if attrs["reduction_input_size_override"] < 0 else attrs["reduction_input_size_override"]
    if (halvings := (whole // needed).bit_length() - 1) < 1:
        return size
    most = (size // tile - 1).bit_length()
    return int(math.ceil(size / tile / 2 ** min(halvings, most)) * tile)


def _approximate_shapes(x: Static, *, attrs: Mapping[str, Any]) -> list[Shape]:
    shape, k = _shapes.with_rank_at_least(x.shape, 1, "the input"), attrs["k"]
    if shape is None:
        raise invalid("the rank of the input must be known")
    axis = _shapes.axis_index(attrs["reduction_dimension"], len(shape), "reduction_dimension")
    if (size := shape[axis]) is None or size < k:
        raise invalid(f"dimension {axis} of {_shapes.describe(shape)} must be known, and at least k, {k}")
    if not 0 < attrs["recall_target"] <= 1:
        raise invalid(f"recall_target must be in (0, 1], but is {attrs['recall_target']}")
    count = k if attrs["aggregate_to_topk"] else _candidate_count(size, len(shape), attrs)
    return [_dims.replaced(shape, axis, count)] * 2


@op("ApproxTopK", shape=_approximate_shapes, widen=True)
def approximate_top_k(x: Array, *, k: int) -> list[Array]:
    """A CPU gives the exact `k` greatest, even where the static shape promises more candidates."""
    return top_k(x, np.array(k), index_type=DType.INT32)


gradient("ApproxTopK")(lambda dys, x, *, result: ungathered(dys[0], shape_of(x), result[1], -1, -1))


def _nth_shape(x: Shape, n: Dim) -> Shape:
    _shapes.with_rank_at_least(x, 1, "the input")
    columns = _shapes.dim(x, -1)
    if n is not None and (n < 0 or (columns is not None and n >= columns)):
        raise invalid(f"n is {n}, but must be an index into the last dimension of {_shapes.describe(x)}")
    return _dims.part(x, 0, -1)


def _static_nth_shape(x: Static, n: Static) -> Shape:
    known = n.value()
    return _nth_shape(x.shape, None if known is None else _elements.integer(known, "n"))


@op("NthElement", shape=_static_nth_shape, widen=True)
def nth_element(x: Array, position: Array, *, reverse: bool) -> Array:
    n = _elements.integer(position, "n")
    _nth_shape(x.shape, n)
    n = x.shape[-1] - 1 - n if reverse else n
    return np.asarray(np.partition(x, n).take(n, -1))


@gradient("NthElement")
def _nth_gradient(dy: Symbol, x: Symbol, _: Symbol, *, result: Symbol) -> list[Symbol]:
    """Equal values share it."""
    chosen = cast(ops.Equal(x, ops.ExpandDims(result, -1)), x.dtype)
    return [chosen / ops.Sum(chosen, -1, keep_dims=True) * ops.ExpandDims(dy, -1)]


def _verdict_shape(predictions: Static | Array, targets: Static | Array, *_: Static) -> Shape:
    rows, _classes = _shapes.with_rank(predictions.shape, 2, "predictions")
    (count,) = _shapes.with_rank(targets.shape, 1, "targets")
    return (_shapes.merge_dim(rows, count, "the numbers of predictions and of targets"),)


@op("InTopKV2", shape=_verdict_shape)
def in_top_k(predictions: Array, targets: Array, count: Array) -> Array:
    """False for a target that is no class, and for a row that is not all finite."""
    _verdict_shape(predictions, targets)
    k = _elements.integer(count, "k")
    judged = ~_indices.are_outside(targets, predictions.shape[1]) & np.isfinite(predictions).all(1)
    if not judged.any():
        return np.asarray(judged)
    scores = np.take_along_axis(predictions, np.where(judged, targets, 0)[:, None], 1)
    return np.asarray(judged & ((predictions > scores).sum(1) < k))


@op("InTopK", shape=_verdict_shape)
def in_top_k_v1(predictions: Array, targets: Array, *, k: int) -> Array:
    return in_top_k(predictions, targets, np.array(k, np.int32))
