"""Finds the likeliest labellings for the logits of connectionist temporal classification."""

from __future__ import annotations

import heapq
import math
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from javacompat.kernels import _ctc
from javacompat.kernels._registry import op
from javacompat.kernels._static import Static
from javacompat.spec.attrs import Array, Shape
from javacompat.spec.status import Code, invalid

# In place of a label: the last one of the empty prefix, or what a prefix that does not grow is given.
_NONE = -1


def _decoded_shapes(logits: Static, lengths: Static, *, top_paths: int = 1) -> list[Shape]:
    parts: tuple[Shape, ...] = (None, 2), (None,), (2,)
    return [
        *(shape for shape in parts for _ in range(top_paths)),
        (_ctc.batch_size(logits, lengths), top_paths),
    ]


def _as_sparse(labels: Array, counts: Array) -> list[Array]:
    """The indices, values and shape of a sparse matrix whose rows have these many labels."""
    rows = np.repeat(np.arange(len(counts)), counts)
    columns = np.arange(len(rows)) - np.searchsorted(rows, rows)
    return [np.stack([rows, columns], 1), labels, np.array([len(counts), counts.max()])]


@op("CTCGreedyDecoder", shape=lambda logits, lengths: _decoded_shapes(logits, lengths))
def decode_greedily(logits: Array, lengths: Array, *, merge_repeated: bool, blank_index: int) -> list[Array]:
    _ctc.check_sequences(logits, lengths, Code.FAILED_PRECONDITION)
    classes = logits.shape[2]
    if not -classes <= blank_index < classes:
        raise invalid(f"blank_index {blank_index} is none of the {classes} classes")
    # NaN wins only where it comes first.
    best = np.where(np.isnan(logits[..., 0]), 0, np.fmax(logits, -np.inf).argmax(2))
    is_running = np.arange(len(logits))[:, None] < lengths
    scores = np.where(is_running, np.take_along_axis(logits, best[..., None], 2)[..., 0], 0)
    kept = is_running & (best != blank_index % classes)
    if merge_repeated:
        kept[1:] &= best[1:] != best[:-1]
    return [*_as_sparse(best.T[kept.T], kept.sum(0)), 0 - scores.cumsum(0)[-1][:, None]]


class _Prefixes:
    """Numbers the sequences of labels that have been in a beam. The empty one is 0."""

    def __init__(self) -> None:
        self.links = [(_NONE, _NONE)]  # The number of each one's parent, and its last label.
        self._numbers: dict[tuple[int, int], int] = {}

    def extended(self, prefix: int, label: int) -> int:
        if label == _NONE:
            return prefix
        if (number := self._numbers.setdefault((prefix, label), len(self.links))) == len(self.links):
            self.links.append((prefix, label))
        return number

    def labels(self, prefix: int, *, merge: bool) -> list[int]:
        backward: list[int] = []
        while prefix:
            prefix, label = self.links[prefix]
            if not merge or backward[-1:] != [label]:
                backward.append(label)
        return backward[::-1]


class _Beam(NamedTuple):
    """Prefixes, likeliest first, with the log probabilities of their paths by what those end in."""

    prefixes: list[int]
    in_blank: Array
    in_label: Array
    total: Array


def _survivors(
    before: Array, unchanged: Array, grown: Array, children: dict[int, dict[int, int]], width: int
) -> list[tuple[float, int, int]]:
    """The best scores, each with its place in the beam and the label that was added, if any.

    These are not simply the highest. As in TensorFlow, the prefixes grow in turn, and one that has been
    pushed out by the time its parent would grow into it loses its own turn.
    """
    best = [(score, place, _NONE) for place, score in enumerate(unchanged.tolist())]
    best += [(-np.inf, _NONE, _NONE)] * (width - len(best))
    heapq.heapify(best)
    pushed_out, passed_over = set(), set()
    for place, scores in enumerate(grown):
        if before[place] <= best[0][0]:
            break
        if place in passed_over:
            continue
        in_beam = children.get(place, {})
        for label in sorted({*np.flatnonzero(scores > best[0][0]).tolist(), *in_beam}):
            if label in in_beam:
                if (in_beam[label], _NONE) in pushed_out:
                    passed_over.add(in_beam[label])
            elif (score := scores.item(label)) > best[0][0]:
                pushed_out.add(heapq.heapreplace(best, (score, place, label))[1:])
    return sorted((entry for entry in best if entry[1] != _NONE), reverse=True)


def _advance(beam: _Beam, known: _Prefixes, logits: Array, normalizer: Array, width: int) -> _Beam:
    places = {prefix: place for place, prefix in enumerate(beam.prefixes)}
    links = [known.links[prefix] for prefix in beam.prefixes]
    parents, lasts = np.array([(places.get(parent, _NONE), label) for parent, label in links]).T
    children: dict[int, dict[int, int]] = defaultdict(dict)
    for place, (parent, label) in enumerate(zip(parents.tolist(), lasts.tolist(), strict=True)):
        children[parent][label] = place
    steps = logits - normalizer
    # A label can follow itself only after a blank.
    ready = np.where(np.arange(len(logits)) == lasts[:, None], beam.in_blank[:, None], beam.total[:, None])
    in_label = _ctc.log_add(beam.in_label, np.where(parents == _NONE, -np.inf, ready[parents, lasts]))
    in_label += steps[lasts]
    in_blank = beam.total + logits[-1] - normalizer
    grown = (ready + steps)[:, :-1]
    room = min(width, len(beam.prefixes) + grown.size)
    chosen = _survivors(beam.total, _ctc.log_add(in_blank, in_label), grown, children, room)
    scores, sources, labels = map(np.array, zip(*chosen, strict=True))
    total = scores.astype(logits.dtype)
    return _Beam(
        [known.extended(beam.prefixes[place], label) for _, place, label in chosen],
        np.where(labels == _NONE, in_blank[sources], -np.inf),
        np.where(labels == _NONE, in_label[sources], total),
        total,
    )


def _normalizers(logits: Array) -> Array:
    """For each step, what to subtract from its logits to get log probabilities.

    These use the C library's functions, as TensorFlow does. With AVX-512, NumPy's differ in a double's last
    bit, which `log_add` can magnify to a float32's.
    """
    exp, log = (np.vectorize(function, otypes=[logits.dtype]) for function in (math.exp, math.log))
    greatest = logits.max(1, keepdims=True)
    normalizers: Array = greatest + log(exp(logits - greatest).cumsum(1)[:, -1:])
    return normalizers


def _search(logits: Array, width: int, count: int, *, merge: bool) -> tuple[list[list[int]], Array]:
    """The likeliest labellings of one sequence, and their log probabilities."""
    known, certain = _Prefixes(), np.zeros(1, logits.dtype)
    beam = _Beam([0], certain, certain - np.inf, certain)
    for step, normalizer in zip(logits, _normalizers(logits), strict=True):
        beam = _advance(beam, known, step, normalizer, width)
    if len(beam.prefixes) < count:
        raise invalid(f"top_paths is {count}, but a beam of width {width} found {len(beam.prefixes)} paths")
    return [known.labels(prefix, merge=merge) for prefix in beam.prefixes[:count]], beam.total[:count]


@op("CTCBeamSearchDecoder", shape=_decoded_shapes)
def decode_with_beam(
    logits: Array, lengths: Array, *, beam_width: int, top_paths: int, merge_repeated: bool
) -> list[Array]:
    _ctc.check_sequences(logits, lengths, Code.FAILED_PRECONDITION)
    found = [
        _search(logits[: max(length, 0), item], beam_width, top_paths, merge=merge_repeated)
        for item, length in enumerate(lengths.tolist())
    ]

    def joined(paths: Sequence[list[int]]) -> list[Array]:
        labels = [label for path in paths for label in path]
        return _as_sparse(np.array(labels, np.int64), np.array([*map(len, paths)], np.int64))

    by_rank = [joined([paths[rank] for paths, _ in found]) for rank in range(top_paths)]
    scores = np.array([scores for _, scores in found])
    return [*(sparse[part] for part in range(3) for sparse in by_rank), scores]
