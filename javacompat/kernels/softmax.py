"""Softmax along the last axis, and its losses. As in TensorFlow, 16-bit floats round at each step."""

from __future__ import annotations

import numpy as np

from javacompat.java._quirks import warn_of_quirk
from javacompat.kernels import _indices, _shapes
from javacompat.kernels._accumulation import row_sums
from javacompat.kernels._gradient import Symbol, gradient, ops, rank_of
from javacompat.kernels._gradient_quirks import warn_if_broadcast
from javacompat.kernels._registry import op
from javacompat.kernels._static import Static
from javacompat.spec.attrs import Array, Shape
from javacompat.spec.status import invalid


def _logits_shape(logits: Static | Array) -> Shape:
    return _shapes.with_rank_at_least(logits.shape, 1, "the logits")


def _shifted(logits: Array) -> Array:
    """Each row less its maximum, so that no exponential overflows."""
    _logits_shape(logits)
    shifted: Array = logits - np.maximum.reduce(logits, -1, keepdims=True, initial=-np.inf)
    return shifted


@op("Softmax", shape=_logits_shape)
def softmax(logits: Array) -> Array:
    weights = _shifted(logits)
    np.exp(weights, out=weights)
    weights *= np.reciprocal(row_sums(weights))
    return weights


@gradient("Softmax")
def softmax_gradient(dy: Symbol, logits: Symbol, *, result: Symbol) -> Symbol:
    dx: Symbol = (dy - ops.Sum(dy * result, -1, keep_dims=True)) * result
    return dx


@op("LogSoftmax", shape=_logits_shape)
def log_softmax(logits: Array) -> Array:
    shifted = _shifted(logits)
    shifted -= np.log(row_sums(np.exp(shifted)))
    return shifted


@gradient("LogSoftmax")
def log_softmax_gradient(dy: Symbol, logits: Symbol, *, result: Symbol) -> Symbol:
    """Java takes axis 1 for the last one."""
    if (logits.rank or 0) > 2:
        warn_of_quirk(
            "Above rank 2, the gradient of LogSoftmax sums along the wrong axis, as in Java. "
            "Reshape the logits to a matrix first."
        )
    axis = ops.Minimum(rank_of(logits) - 1, 1) if logits.rank is None else min(logits.rank - 1, 1)
    dx: Symbol = dy - ops.Sum(dy, axis, keep_dims=True) * ops.Exp(result)
    return dx


def _surprise_and_probability(logits: Array) -> tuple[Array, Array]:
    """-log(p) and p, for each class."""
    shifted = _shifted(logits)
    weights = np.exp(shifted)
    sums = row_sums(weights)
    return np.subtract(np.log(sums), shifted, out=shifted), np.divide(weights, sums, out=weights)


def _logits_gradient(dys: list[Symbol | None], logits: Symbol, backprop: Symbol) -> Symbol:
    """A loss's second output is its slope by the logits. Only a second derivative passes through that."""
    dloss, dbackprop = dys
    terms = [] if dloss is None else [ops.ExpandDims(dloss, -1) * backprop]
    if dbackprop is not None:
        terms.append(softmax_gradient(dbackprop, logits, result=ops.Softmax(logits)))
    dlogits: Symbol = sum(terms[1:], terms[0])
    return dlogits


def _dense_loss_shapes(logits: Static | Array, labels: Static | Array) -> list[Shape]:
    # Where they may be equal, TensorFlow assumes that they are, and not that one is broadcast.
    if _shapes.compatible(logits.shape, (None, None)) and _shapes.compatible(
        matrix := _shapes.with_rank(logits.shape, 2), labels.shape
    ):
        shape = _shapes.merge(matrix, labels.shape)
    else:
        shape = _shapes.broadcast(logits.shape, labels.shape)
    if shape is None or len(shape) != 2:
        raise invalid(f"the logits and labels must broadcast to a matrix, not to {_shapes.describe(shape)}")
    return [shape[:1], shape]


@op("SoftmaxCrossEntropyWithLogits", shape=_dense_loss_shapes)
def cross_entropy(logits: Array, labels: Array) -> list[Array]:
    if logits.shape != labels.shape or logits.ndim != 2:
        _dense_loss_shapes(logits, labels)
        logits, labels = np.broadcast_arrays(logits, labels)
    surprise, gradient = _surprise_and_probability(logits)
    surprise *= labels
    gradient -= labels
    return [row_sums(surprise).ravel(), gradient]


@gradient("SoftmaxCrossEntropyWithLogits", zeros=False)
def cross_entropy_gradient(
    dys: list[Symbol | None], logits: Symbol, labels: Symbol, *, result: list[Symbol], wanted: list[bool]
) -> list[Symbol]:
    warn_if_broadcast("SoftmaxCrossEntropyWithLogits", (logits, labels), wanted)
    (dloss, dbackprop), (loss, backprop) = dys, result
    weights = ops.ZerosLike(loss) if dloss is None else dloss  # Even zeros pass on a label's NaN.
    dlogits = _logits_gradient([weights, dbackprop], logits, backprop)
    if not wanted[1]:
        return [dlogits]
    if dbackprop is not None:
        warn_of_quirk(
            "The labels get no gradient through the second output of SoftmaxCrossEntropyWithLogits, "
            "as in Java. For such a second derivative, write the loss with logSoftmax."
        )
    return [dlogits, ops.ExpandDims(weights, -1) * -ops.LogSoftmax(logits)]


def _sparse_loss_shapes(logits: Static | Array, labels: Static | Array) -> list[Shape]:
    rows, classes = _shapes.with_rank(logits.shape, 2, "the logits")
    (length,) = _shapes.with_rank(labels.shape, 1, "the labels")
    rows = _shapes.merge_dim(rows, length, "the number of rows of logits and of labels")
    return [(rows,), (rows, classes)]


@op("SparseSoftmaxCrossEntropyWithLogits", shape=_sparse_loss_shapes)
def sparse_cross_entropy(logits: Array, labels: Array) -> list[Array]:
    _sparse_loss_shapes(logits, labels)
    rows, classes = logits.shape
    if classes == 0:
        raise invalid(f"the logits have no classes: their shape is {list(logits.shape)}")
    if (strays := labels[_indices.are_outside(labels, classes)]).size:
        raise invalid(f"label {strays[0]} is not in [0, {classes})")
    surprise, gradient = _surprise_and_probability(logits)
    labelled = np.arange(rows), labels
    gradient[labelled] -= logits.dtype.type(1)
    return [surprise[labelled], gradient]


@gradient("SparseSoftmaxCrossEntropyWithLogits", zeros=False)
def sparse_cross_entropy_gradient(
    dys: list[Symbol | None], logits: Symbol, labels: Symbol, *, result: list[Symbol]
) -> Symbol:
    return _logits_gradient(dys, logits, result[1])
