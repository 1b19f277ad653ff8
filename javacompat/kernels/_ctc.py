"""What the CTC loss and decoders share. Logits have the shape [time, batch, classes]."""

from __future__ import annotations

import numpy as np

from javacompat.kernels import _shapes
from javacompat.kernels._static import Static
from javacompat.spec.attrs import Array, Dim
from javacompat.spec.status import Code, OpError, invalid


def batch_size(logits: Static, lengths: Static) -> Dim:
    _time, batch, _classes = _shapes.with_rank(logits.shape, 3, "inputs")
    (count,) = _shapes.with_rank(lengths.shape, 1, "sequence_length")
    return _shapes.merge_dim(batch, count, "the batch sizes of inputs and of sequence_length")


def check_sequences(logits: Array, lengths: Array, code: Code) -> None:
    """`code` is for lengths that do not suit the logits."""
    _shapes.with_rank(logits.shape, 3, "inputs")
    _shapes.with_rank(lengths.shape, 1, "sequence_length")
    if logits.size == 0:
        raise invalid(f"inputs must not be empty, but has shape {list(logits.shape)}")
    if len(lengths) != logits.shape[1]:
        raise OpError(code, f"there are {len(lengths)} sequence lengths for a batch of {logits.shape[1]}")
    if (lengths > len(logits)).any():
        raise OpError(code, f"a sequence has length {lengths.max()}, but inputs has {len(logits)} time steps")


def log_add(first: Array, second: Array) -> Array:
    """The sum of probabilities that are held as logarithms.

    As in TensorFlow, what the smaller adds to the greater is a float32 even for doubles.
    """
    if first.dtype == np.float32:
        return np.asarray(np.logaddexp(first, second))
    gap = np.where(first == second, 0, -abs(first - second)).astype(np.float32)
    return np.asarray(np.maximum(first, second) + np.logaddexp(0, gap))
