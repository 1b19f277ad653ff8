"""Ops that join strings."""

from __future__ import annotations

import functools
import math

import numpy as np

from javacompat.java._quirks import warn_of_quirk
from javacompat.kernels import _elements, _indices, _shapes, _strings
from javacompat.kernels._reduced_shapes import reduced_shape
from javacompat.kernels._registry import op
from javacompat.kernels._static import Static
from javacompat.spec.attrs import Array, Dim, Shape, to_bytes
from javacompat.spec.status import Code, OpError, invalid


def _joined_shape(shapes: list[Shape]) -> Shape:
    """Scalars are repeated, and the other inputs must have one shape."""
    others = [shape for shape in shapes if shape != ()]
    return functools.reduce(_shapes.merge, others) if others else ()


@op("StringJoin", shape=lambda xs: _joined_shape([x.shape for x in xs]))
def string_join(xs: list[Array], *, separator: str) -> Array:
    shape = _shapes.known(_joined_shape([x.shape for x in xs])) or ()
    columns = [_strings.elements(np.broadcast_to(x, shape)) for x in xs]
    return _strings.tensor(map(to_bytes(separator).join, zip(*columns, strict=True) if xs else [()]), shape)


@op("ReduceJoin", shape=reduced_shape)
def reduce_join(x: Array, axes: Array, *, keep_dims: bool, separator: str) -> Array:
    """The first of the axes is joined first."""
    joined: list[int] = []
    for axis in _strings.elements(axes):
        if not -x.ndim <= axis < x.ndim:
            raise OpError(Code.OUT_OF_RANGE, f"axis {axis} is not in [{-x.ndim}, {x.ndim})")
        if axis % x.ndim in joined:
            raise invalid(f"the axes {axes} name one axis twice")
        joined.insert(0, axis % x.ndim)
    kept = [axis for axis in range(x.ndim) if axis not in joined]
    shape = [size if axis in kept else 1 for axis, size in enumerate(x.shape) if keep_dims or axis in kept]
    rows = x.transpose(kept + joined).reshape(math.prod(shape), math.prod(x.shape[axis] for axis in joined))
    return _strings.tensor(map(to_bytes(separator).join, rows.tolist()), shape)


def _segments_shape(x: Shape, ids: Shape, count: Dim) -> Shape:
    if ids is not None and count is not None and count < 0:
        raise invalid(f"the number of segments is {count}, which is negative")
    if x is None or ids is None:
        return None
    _shapes.merge(x[: len(ids)], ids, "the input's first dimensions and the shape of the segment ids")
    return (count, *x[len(ids) :])


def _segment_join_shape(x: Static, ids: Static, count: Static) -> Shape:
    _shapes.with_rank(count.shape, 0, "the number of segments")
    return _segments_shape(x.shape, ids.shape, count.scalar())


@op("UnsortedSegmentJoin", shape=_segment_join_shape)
def unsorted_segment_join(x: Array, ids: Array, count: Array, *, separator: str) -> Array:
    segments = _elements.integer(count, "the number of segments")
    _shapes.with_rank_at_least(ids.shape, 1, "the segment ids")
    if segments >= 0 and ids.ndim > x.ndim:
        raise OpError(Code.OUT_OF_RANGE, f"the segment ids have rank {ids.ndim}, and the input only {x.ndim}")
    shape = _shapes.known(_segments_shape(x.shape, ids.shape, segments)) or ()
    if (outside := ids[_indices.are_outside(ids, segments)]).size:
        raise invalid(f"segment id {outside[0]} is not in [0, {segments})")
    width = math.prod(shape[1:])
    places = ids.reshape(-1, 1).astype(np.int64) * width + np.arange(width)
    groups: dict[int, list[bytes]] = {}
    skipped = set()
    for place, text in zip(_strings.elements(places), _strings.elements(x), strict=True):
        if text or place in groups:
            groups.setdefault(place, []).append(text)
        else:
            skipped.add(place)
    glue = _strings.up_to_nul(to_bytes(separator), "The separator of UnsortedSegmentJoin")
    if glue and not skipped.isdisjoint(groups):
        warn_of_quirk("No separator follows the empty strings that start a segment, as in Java.")
    result = np.full(math.prod(shape), b"", object)
    result[list(groups)] = _strings.tensor(map(glue.join, groups.values()), (len(groups),))
    return result.reshape(shape)


def _ngrams_shape(tokens: Static, splits: Static) -> list[Shape]:
    _shapes.with_rank(tokens.shape, 1, "the tokens")
    return [(None,), _shapes.with_rank(splits.shape, 1, "the splits")]


@op("StringNGrams", shape=_ngrams_shape)
def string_ngrams(
    tokens: Array,
    splits: Array,
    *,
    separator: str,
    ngram_widths: tuple[int, ...],
    left_pad: str,
    right_pad: str,
    pad_width: int,
    preserve_short_sequences: bool,
) -> list[Array]:
    """A negative `pad_width` pads as far as leaves one place of an n-gram for a token."""
    if min(ngram_widths, default=1) < 1:
        raise invalid(f"ngram_widths must be positive, but are {list(ngram_widths)}")
    bounds = _strings.row_bounds(splits, tokens.size) if splits.size else []
    if not tokens.size or not splits.size:
        return [_elements.zeros(tokens.shape, tokens.dtype), np.zeros_like(splits)]
    join, left, right = to_bytes(separator).join, [to_bytes(left_pad)], [to_bytes(right_pad)]

    def ngrams(row: list[bytes]) -> list[bytes]:
        found: list[bytes] = []
        for width in ngram_widths:
            margin = pad_width if 0 <= pad_width < width else width - 1
            padded = left * margin + row + right * margin
            if width <= len(padded):
                count = len(padded) - width + 1
                found += map(join, zip(*(padded[i : i + count] for i in range(width)), strict=True))
        if found or not (row and preserve_short_sequences):
            return found
        if pad_width < 0:
            raise invalid(f"without ngram_widths, a short sequence cannot be padded by {pad_width}")
        return [join(left * pad_width + row + right * pad_width)]

    flat = _strings.elements(tokens)
    values, ngram_splits = _strings.ragged([ngrams(flat[start:stop]) for start, stop in bounds])
    return [values, ngram_splits.reshape(splits.shape)]
