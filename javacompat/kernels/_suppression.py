"""Choosing the best of overlapping boxes. Of equal scores, the first wins."""

from __future__ import annotations

import heapq
from collections.abc import Callable
from typing import Any, TypeAlias

import numpy as np

from javacompat.spec.attrs import Array

# From the indices of candidates and of chosen boxes, to a matrix with a row for each candidate.
Pairwise: TypeAlias = Callable[[Array, Array], Array]

# Candidates are compared this many at a time, so those that rank too low to matter cost nothing.
_BLOCK = 128


def intersection_over_union(boxes: Array) -> Pairwise:
    """A box is any two opposite corners. One with no area overlaps nothing."""

    def extents(indices: Array) -> tuple[Array, Array, Array]:
        corners = boxes[indices].T.astype(np.float32, order="C")
        first, second = corners[:2], corners[2:]
        # A NaN counts only in the first corner.
        low, high = np.where(second < first, second, first), np.where(second > first, second, first)
        return low, high, np.multiply(*(high - low))

    def pairwise(candidates: Array, chosen: Array) -> Array:
        (low, high, area), (other_low, other_high, other_area) = extents(candidates), extents(chosen)
        sides = np.minimum(high[..., None], other_high[:, None])
        sides -= np.maximum(low[..., None], other_low[:, None])
        shared = np.multiply(*np.maximum(sides, 0, out=sides))
        ratio: Array = shared / (area[:, None] + other_area - shared)
        ratio[area <= 0] = ratio[:, other_area <= 0] = 0
        return ratio

    return pairwise


def _ranked(scores: Array, floor: Any) -> Array:
    candidates = np.flatnonzero(scores > floor)
    return candidates[np.argsort(-scores[candidates], kind="stable")]


def select(scores: Array, floor: Any, limit: int, similarity: Pairwise, threshold: Any) -> Array:
    """The indices of the best scores above `floor`, but none too similar to one that was chosen before."""

    def clashes(candidates: Array, chosen: Array) -> Array:
        too_similar: Array = similarity(candidates, chosen).astype(scores.dtype, copy=False) > threshold
        return too_similar

    ranked = _ranked(scores, floor)
    chosen = ranked[:0]
    for start in range(0, len(ranked), _BLOCK):
        if len(chosen) >= limit:
            break
        block = ranked[start : start + _BLOCK]
        if len(chosen):
            block = block[~clashes(block, chosen).any(axis=1)]
        beaten_by = np.tril(clashes(block, block), -1)
        alive = np.ones(len(block), bool)
        for rival in np.flatnonzero(beaten_by.any(axis=0)).tolist():
            if alive[rival]:
                alive[beaten_by[:, rival]] = False
        chosen = np.append(chosen, block[alive])
    return chosen[:limit]


def select_softly(scores: Array, floor: Any, limit: int, decay: Pairwise) -> tuple[Array, Array]:
    """Like `select`, but a chosen box multiplies the others' scores. Also gives the final scores.

    A candidate takes the factors that it is owed only when it leads the queue, and the latest first. That
    fixes the rounding, and the order of negative scores, which a factor raises.
    """
    waiting = _ranked(scores, floor)
    admitted = waiting[:0]
    queue: list[tuple[float, int]] = []
    owed: dict[int, list[Any]] = {}
    chosen: dict[int, Any] = {}

    def charge(candidates: Array, winners: list[int]) -> None:
        factors = decay(candidates, np.array(winners, np.intp))
        matters = factors != 1
        for index, factor in zip(candidates[matters.nonzero()[0]].tolist(), factors[matters], strict=True):
            if index in owed:
                owed[index].append(factor)

    while len(chosen) < limit and (queue or len(waiting)):
        if len(waiting) and (not queue or queue[0][0] >= -scores[waiting[0]]):
            block, waiting = waiting[:_BLOCK], waiting[_BLOCK:]
            admitted = np.append(admitted, block)
            for entry in zip((-scores[block]).tolist(), block.tolist(), strict=True):
                heapq.heappush(queue, entry)
                owed[entry[1]] = []
            charge(block, list(chosen))
            continue
        negated, index = heapq.heappop(queue)
        score = before = scores.dtype.type(-negated)
        for factor in reversed(owed.pop(index)):
            score *= factor
        if score == before:
            chosen[index] = score
            charge(admitted, [index])
        elif score > floor:
            heapq.heappush(queue, (-float(score), index))
            owed[index] = []
    return np.array(list(chosen), np.intp), np.array(list(chosen.values()), scores.dtype)
