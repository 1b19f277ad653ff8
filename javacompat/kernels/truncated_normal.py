"""Normal distributions that are cut off at any bounds, sampled by rejection (Robert, 1995).

Samples come in batches that share their parameters. A batch starts at the round of proposals after the one in
which the batch before it ended.
"""

from __future__ import annotations

import itertools
import math
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np

from javacompat.kernels import _c_math, _philox, _shapes, _static, _streams
from javacompat.kernels._gradient import Symbol, gradient, ops, summed_to
from javacompat.kernels._philox import Stream
from javacompat.kernels._registry import op
from javacompat.kernels._state import Context
from javacompat.kernels._static import Static
from javacompat.kernels.random import output_shape
from javacompat.spec.attrs import Array, Shape
from javacompat.spec.dtypes import DType
from javacompat.spec.status import Code, OpError, invalid

_MAX_REJECTIONS = 1000
_BATCH_SIZE = 100  # Where all samples have the same parameters.
_WIDE = 1.3  # Bounds that hold the mean and reach further than this accept enough normal proposals.


class _Proposer(NamedTuple):
    """`propose` gives a row of standard scores for each round, and which of them are accepted."""

    propose: Callable[[Stream, Array, DType, Any, Any], tuple[Array, Array]]
    blocks_per_round: int


def _normal(stream: Stream, rounds: Array, dtype: DType, low: Any, high: Any) -> tuple[Array, Array]:
    z = _philox.normal(stream, rounds, dtype).astype(dtype.numpy)
    return z, (low <= z) & (z <= high)


def _flat(stream: Stream, rounds: Array, dtype: DType, low: Any, high: Any) -> tuple[Array, Array]:
    place, chance = (_philox.uniform(stream, 2 * rounds + i, dtype).astype(dtype.numpy) for i in (0, 1))
    z = place * (high - low) + low
    return z, chance <= _c_math.rounded(np.exp, (np.maximum(low, 0) ** 2 - z * z) / 2)


def _tail(stream: Stream, rounds: Array, dtype: DType, low: Any, high: Any) -> tuple[Array, Array]:
    numbers = _philox.uniform(stream, rounds, dtype).astype(dtype.numpy)
    rate = (low + np.sqrt(low * low + 4)) / 2
    z = low - _c_math.rounded(np.log, numbers[:, ::2]) / rate
    return z, (numbers[:, 1::2] <= _c_math.rounded(np.exp, -((rate - z) ** 2) / 2)) & (z < high)


def _best_proposer(low: Any, high: Any) -> _Proposer:
    if low <= 0 <= high and max(-low, high) > _WIDE:
        return _Proposer(_normal, 1)
    root = np.sqrt(low * low + 4)
    narrow = high - low < 2 * _c_math.rounded(np.exp, 0.5 + low * (low - root) / 4) / (low + root)
    return _Proposer(_flat, 2) if narrow else _Proposer(_tail, 1)


def _batches(
    stream: Stream, count: int, size: int, parameters: Sequence[Any], dtype: DType
) -> tuple[Array, Stream]:
    """The samples of `count` batches with the same parameters, and the stream that follows them."""
    mean, deviation, low, high = parameters
    if not (deviation > 0 and low < high and (np.isfinite(low) or np.isfinite(high))):
        raise invalid(
            "the deviation must be positive, and minval below maxval with at least one of them finite, "
            f"but they are {deviation}, {low} and {high}"
        )
    if not size:
        return np.empty(0, dtype.numpy), stream
    if low == -np.inf or high < mean:  # Mirrored, so that a tail is always the upper one.
        low, high, deviation = high, low, -deviation
    low, high = (low - mean) / deviation, (high - mean) / deviation
    proposer = _best_proposer(low, high)
    scores, rounds = np.empty(0, dtype.numpy), np.empty(0, np.intp)
    proposed = 0
    # A batch may leave three accepted proposals of its last round unused.
    while (missing := count * (size + 3) - len(scores)) > 0:
        z, accepted = proposer.propose(stream, proposed + np.arange(missing // 2 + 4), dtype, low, high)
        scores, rounds = np.append(scores, z[accepted]), np.append(rounds, proposed + accepted.nonzero()[0])
        proposed += len(z)
        if (proposed - 1 - rounds.max(initial=-1)) * z.shape[1] >= _MAX_REJECTIONS:
            raise OpError(Code.INTERNAL, f"no sample was found from {low} to {high} deviations off the mean")
    kept, next_round = [], 0
    for _ in range(count):
        first = rounds.searchsorted(next_round)
        kept.append(scores[first : first + size])
        next_round = int(rounds[first + size - 1]) + 1
    return np.concatenate(kept) * deviation + mean, stream.skipped(next_round * proposer.blocks_per_round)


def _rows(stream: Stream, size: int, parameters: Sequence[Array], dtype: DType) -> Array:
    """A batch for each element of the parameters, which have one shape."""
    samples = [np.empty(0, dtype.numpy)]
    for shared, alike in itertools.groupby(zip(*(x.flat for x in parameters), strict=True)):
        part, stream = _batches(stream, sum(1 for _ in alike), size, shared, dtype)
        samples.append(part)
    return np.concatenate(samples).reshape(parameters[0].size, size)


def _check_ranks(*parameters: Array | Static) -> None:
    for parameter in parameters:
        _shapes.with_rank_at_most(parameter.shape, 1, "each of means, stdevs, minvals and maxvals")


def _stateful_shape(sizes: Static, *parameters: Static) -> Shape:
    _check_ranks(*parameters)
    return sizes.as_shape()


@op("ParameterizedTruncatedNormal", shape=_stateful_shape)
def stateful(
    sizes: Array, *parameters: Array, seed: int, seed2: int, dtype: DType, context: Context
) -> Array:
    """The parameters run along the first axis."""
    shape = output_shape(sizes)
    _shapes.with_rank_at_least(shape, 1, "the output")
    _check_ranks(*parameters)
    means, deviations, lows, highs = parameters
    result = np.empty(shape, dtype.numpy)
    count, size = shape[0], math.prod(shape[1:])
    if means.size == deviations.size == 1 and lows.ndim == highs.ndim == 0:
        count, size = math.ceil(result.size / _BATCH_SIZE), _BATCH_SIZE
    per_batch = [np.broadcast_to(x, count) for x in parameters]
    stream = _streams.of_node(context, seed, seed2, count * (size + 3) * _MAX_REJECTIONS // 2)
    result.reshape(-1)[:] = _rows(stream, size, per_batch, dtype).ravel()[: result.size]
    return result


def _stateless_shape(sizes: Static, seeds: Static, *parameters: Static) -> Shape:
    _streams.check_seeds(seeds.shape)
    _static.broadcast(*parameters)
    return sizes.as_shape()


@op("StatelessParameterizedTruncatedNormal", shape=_stateless_shape)
def stateless(sizes: Array, seeds: Array, *parameters: Array, dtype: DType) -> Array:
    """The parameters run along the last axes."""
    stream, shape = _streams.of_seeds(seeds), output_shape(sizes)
    expanded = np.broadcast_arrays(*parameters)
    leading = len(shape) - expanded[0].ndim
    if leading < 0 or shape[leading:] != expanded[0].shape:
        raise invalid(f"shape {list(shape)} must end with that of the parameters, {list(expanded[0].shape)}")
    result = np.empty(shape, dtype.numpy)
    if result.size:
        result[...] = _rows(stream, math.prod(shape[:leading]), expanded, dtype).T.reshape(shape)
    return result


@gradient("StatelessParameterizedTruncatedNormal")
def _stateless_gradient(
    dy: Symbol, _: Symbol, __: Symbol, *parameters: Symbol, result: Symbol
) -> list[Symbol | None]:
    """A sample keeps its quantile as a bound moves (Figurnov et al., 2018).

    As in TensorFlow, the mean and the deviation are taken to carry the bounds with them.
    """
    mean, deviation, *bounds = parameters
    z, low, high = ((x - mean) / deviation for x in (result, *bounds))
    below_z, below_low, below_high = (ops.Erfc(x * -math.sqrt(0.5)) / 2 for x in (z, low, high))
    limits = np.finfo(result.dtype.numpy)
    quantile = (below_z - below_low) / (below_high - below_low)
    quantile = ops.Maximum(ops.Minimum(quantile, 1 - float(limits.eps)), float(limits.tiny))
    by_low, by_high = (
        ops.Exp((z * z - bound * bound) / 2 + log_share)
        for bound, log_share in ((low, ops.Log1p(-quantile)), (high, ops.Log(quantile)))
    )
    return [None, None, *map(summed_to, (dy, dy * z, dy * by_low, dy * by_high), parameters)]
