"""The loss of connectionist temporal classification (Graves and others, 2006). The last class is the blank.

A labelling's states are its labels with a blank before, between and after them. A path moves through these
in order, one time step at a time. The loss is the negated logarithm of the probability of all paths.
"""

from __future__ import annotations

import functools

import numpy as np

from javacompat.kernels import _c_math, _ctc, _indices, _shapes
from javacompat.kernels._gradient import Symbol, gradient, ops
from javacompat.kernels._registry import op
from javacompat.kernels._static import Static
from javacompat.spec.attrs import Array, Shape
from javacompat.spec.status import Code, invalid


def _check_label_shapes(indices: Shape, values: Shape) -> None:
    count, _ = _shapes.with_rank(indices, 2, "labels_indices")
    _shapes.merge(values, (count,), "the shape of labels_values and the number of labels_indices")


def _loss_shapes(logits: Static, indices: Static, values: Static, lengths: Static) -> list[Shape]:
    _check_label_shapes(indices.shape, values.shape)
    batch = _ctc.batch_size(logits, lengths)
    return [(batch,), (_shapes.dim(logits.shape, 0), batch, _shapes.dim(logits.shape, 2))]


def _rows_of_labels(indices: Array, batch: int) -> Array:
    if indices.shape[1] != 2:
        raise invalid(f"labels_indices must have 2 columns, but has shape {list(indices.shape)}")
    rows, columns = indices.T
    if (stray := _indices.are_outside(rows, batch) | (columns < 0)).any():
        raise invalid(f"the label index {indices[stray][0].tolist()} is out of bounds for a batch of {batch}")
    if (early := np.where(np.diff(rows) == 0, np.diff(columns) <= 0, np.diff(rows) < 0)).any():
        raise invalid(f"the label index {indices[1:][early][0].tolist()} is repeated or out of order")
    return np.asarray(rows)


def _states(rows: Array, labels: Array, batch: int, blank: int, *, collapse: bool) -> tuple[Array, Array]:
    """The class of each state as [batch, states], and how many states each labelling has."""
    follows = np.diff(rows, prepend=-1) == 0
    is_label = labels < blank  # Higher values pad a labelling.
    if (labels < 0).any():
        raise invalid(f"a label must not be negative, but one is {labels.min()}")
    if (late := follows & is_label & ~np.roll(is_label, 1)).any():
        raise invalid(f"in item {rows[late][0]}, a label follows one that is not below the blank, {blank}")
    kept = is_label & ~(collapse & follows & (labels == np.roll(labels, 1)))
    rows, labels = rows[kept], labels[kept]
    counts = 2 * np.bincount(rows, minlength=batch) + 1
    states = np.full((batch, counts.max()), blank)
    states[rows, 2 * (np.arange(len(rows)) - np.searchsorted(rows, rows)) + 1] = labels
    return states, counts


def _arrivals(emitted: Array, states: Array, *, merge: bool) -> Array:
    """As [time, batch, states], the log probability of getting to a state, before it emits its class."""
    is_blank = np.arange(states.shape[1]) % 2 == 0
    may_stay = is_blank | merge
    may_skip = ~is_blank & ~(merge & (states == np.roll(states, 2, 1)))
    arrivals = np.full_like(emitted, -np.inf)
    arrivals[0, :, :2] = 0
    before = np.full((len(states), states.shape[1] + 2), -np.inf, emitted.dtype)
    for time in range(1, len(emitted)):
        before[:, 2:] = arrivals[time - 1] + emitted[time - 1]
        near = _ctc.log_add(np.where(may_stay, before[:, 2:], -np.inf), before[:, 1:-1])
        arrivals[time] = _ctc.log_add(near, np.where(may_skip, before[:, :-2], -np.inf))
    return arrivals


def _path_sums(softmax: Array, lengths: Array, states: Array, counts: Array, *, merge: bool) -> Array:
    """As [time, batch, states], the log probability of the paths that are in that state at that time."""
    time, item, state = np.ix_(*map(np.arange, (len(softmax), *states.shape)))
    is_used = (time < lengths[item]) & (state < counts[item])
    emitted = np.where(is_used, _c_math.rounded(np.log, softmax[time, item, states]), -np.inf)
    # The way from a state to the end is the way to it when both time and the labelling are reversed.
    mirror = (lengths[item] - 1 - time) % len(softmax), item, (counts[item] - 1 - state) % states.shape[1]
    onward = _arrivals(emitted[mirror], states[mirror[1:]][0], merge=merge)[mirror]
    return np.where(is_used, _arrivals(emitted, states, merge=merge) + emitted + onward, -np.inf)


@op("CTCLoss", shape=_loss_shapes)
def ctc_loss(
    logits: Array,
    indices: Array,
    labels: Array,
    lengths: Array,
    *,
    preprocess_collapse_repeated: bool,
    ctc_merge_repeated: bool,
    ignore_longer_outputs_than_inputs: bool,
) -> list[Array]:
    _ctc.check_sequences(logits, lengths, Code.INVALID_ARGUMENT)
    _check_label_shapes(indices.shape, labels.shape)
    if lengths.min() < 0:
        raise invalid(f"a sequence_length must not be negative, but one is {lengths.min()}")
    _, batch, classes = logits.shape
    rows = _rows_of_labels(indices, batch)
    states, counts = _states(rows, labels, batch, classes - 1, collapse=preprocess_collapse_repeated)
    if not (given := np.bincount(rows, minlength=batch)).all():
        raise invalid(f"item {given.argmin()} has no labels")
    too_long = given > lengths
    if too_long.any() and not ignore_longer_outputs_than_inputs:
        raise invalid(
            f"item {too_long.argmax()} has more labels than its {lengths[too_long][0]} time steps. "
            "With ignore_longer_outputs_than_inputs, its loss is 0"
        )
    lengths = np.where(too_long, 0, lengths)
    softmax = _c_math.rounded(np.exp, logits - logits.max(2, keepdims=True))
    softmax /= softmax.sum(2, keepdims=True)
    sums = _path_sums(softmax, lengths, states, counts, merge=ctc_merge_repeated)
    likelihood = functools.reduce(_ctc.log_add, sums[0].T[:2])
    by_class, items = np.full_like(logits, -np.inf), np.arange(batch)
    for state, emits in enumerate(states.T):
        by_class[:, items, emits] = _ctc.log_add(by_class[:, items, emits], sums[:, :, state])
    shares = _c_math.rounded(np.exp, (by_class - likelihood[:, None]).astype(np.float32))
    shares[:, np.isneginf(likelihood)] = 0
    is_running = np.arange(len(logits))[:, None] < lengths
    return [np.where(lengths > 0, -likelihood, 0), np.where(is_running[..., None], softmax - shares, 0)]


@gradient("CTCLoss")
def _gradient(dys: list[Symbol], *_: Symbol, result: list[Symbol]) -> list[Symbol]:
    slopes = ops.PreventGradient(result[1], message="CTCLoss has no second derivative")
    return [ops.ExpandDims(dys[0], -1) * slopes]
