"""Folds rows into the totals of their segments. Each total takes its rows in order, as in TensorFlow."""

from __future__ import annotations

from collections.abc import Callable

import numpy as np

from javacompat.spec.attrs import Array

# Elements are scattered in blocks of this many, so that their positions stay in the cache.
_BLOCK_ELEMENTS = 1 << 16
# From these sizes on, combining whole rows beats scattering their elements.
_MIN_ROUND_WIDTH = 8
_MIN_ROUND_ELEMENTS = 1 << 10
_IGNORING_NAN: dict[np.ufunc, np.ufunc] = {np.maximum: np.fmax, np.minimum: np.fmin}


def fold(combine: np.ufunc, totals: Array, ids: Array, rows: Array, picks: Array) -> None:
    """Combines `rows[picks[i]]` into `totals[ids[i]]`. Both are matrices, and `totals` is contiguous."""
    ids, is_float_choice = ids.astype(np.intp), combine in _IGNORING_NAN and rows.dtype.kind not in "iu"
    rows = np.ascontiguousarray(rows)  # Or else every `take` would copy them all.
    if is_float_choice and _has_nan_or_negative_zero(rows):
        _scatter(lambda *parts: _choose_in_turn(_IGNORING_NAN[combine], *parts), totals, ids, rows, picks)
        return
    if rows.shape[1] >= _MIN_ROUND_WIDTH and len(ids) * rows.shape[1] >= _MIN_ROUND_ELEMENTS:
        ids, picks = _in_rounds(combine, totals, ids, rows, picks)
    _scatter(combine.at, totals, ids, rows, picks)


def _has_nan_or_negative_zero(x: Array) -> bool:
    bits = x.view(f"i{x.itemsize}")  # Those of -0 are the least integer.
    return bool(x.size and (np.isnan(x.max()) or bits.min() == np.iinfo(bits.dtype).min))


def _choose_in_turn(choose: np.ufunc, values: Array, positions: Array, updates: Array) -> None:
    """An update replaces a value unless the value beats it. So a NaN erases all before it, and then goes."""
    nans = np.flatnonzero(np.isnan(updates))
    values[positions[nans]] = np.nan
    touched, places = np.unique(positions, return_inverse=True)
    last_nan = np.full(len(touched), -1)
    last_nan[places[nans]] = nans
    later = np.arange(len(updates)) > last_nan[places]
    positions, updates = positions[later], updates[later]
    choose.at(values, positions, updates)
    best = updates == values[positions]
    values[positions[best]] = updates[best]


def _scatter(
    at: Callable[[Array, Array, Array], None], totals: Array, ids: Array, rows: Array, picks: Array
) -> None:
    width = rows.shape[1]
    step = _BLOCK_ELEMENTS // max(width, 1) + 1
    for start in range(0, len(ids), step):
        positions = ids[start : start + step, None] * width + np.arange(width)
        at(totals.reshape(-1), positions.ravel(), rows.take(picks[start : start + step], 0).ravel())


def _in_rounds(
    combine: np.ufunc, totals: Array, ids: Array, rows: Array, picks: Array
) -> tuple[Array, Array]:
    """Each round takes the next row of every segment, while many have one. Gives the ids and picks left."""
    order = np.argsort(ids, stable=True)
    ids, picks = ids[order], picks[order]
    starts = np.flatnonzero(np.diff(ids, prepend=-1))
    lengths = np.diff(starts, append=len(ids))
    turns = np.arange(len(ids)) - starts.repeat(lengths)
    longest_first, unfinished = starts[np.argsort(-lengths)], np.bincount(turns)
    rounds = unfinished[unfinished * rows.shape[1] >= _MIN_ROUND_ELEMENTS]
    running = totals[ids[longest_first]]
    for turn, count in enumerate(rounds.tolist()):
        combine(running[:count], rows.take(picks[longest_first[:count] + turn], 0), out=running[:count])
    totals[ids[longest_first]] = running
    left = turns >= len(rounds)
    return ids[left], picks[left]
