"""Draws the few classes that stand for all others in a sampled softmax."""

from __future__ import annotations

import threading
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

import numpy as np

from javacompat.codecs import files, text_lines
from javacompat.java._quirks import warn_of_quirk
from javacompat.kernels import _class_samplers, _indices, _shapes, _streams, _text_fields
from javacompat.kernels._class_samplers import Uniform
from javacompat.kernels._philox import Stream
from javacompat.kernels._registry import op
from javacompat.kernels._state import Context
from javacompat.kernels._static import Static
from javacompat.spec.attrs import Array, Shape
from javacompat.spec.dtypes import DType
from javacompat.spec.status import Code, OpError, invalid

_BLOCKS_PER_CANDIDATE = 512
_MAX_TRIES = 2**24  # In search of distinct classes, beyond the blocks that are set aside.


def _shapes_of_samples(true_classes: Static, *, num_true: int, num_sampled: int) -> list[Shape]:
    rows, _ = _shapes.with_rank(true_classes.shape, 2, "true_classes")
    return [(num_sampled,), (rows, num_true), (num_sampled,)]


def _check_classes(true_classes: Array, num_true: int, size: int | None = None) -> None:
    if true_classes.shape[1:] != (num_true,):
        raise invalid(
            f"true_classes must have shape [?, {num_true}], but has shape {list(true_classes.shape)}"
        )
    if size is not None and (outside := _indices.are_outside(true_classes, size)).any():
        raise invalid(f"true class {true_classes[outside][0]} is not in [0, {size})")


def _candidates(sampler: Uniform, stream: Stream, count: int, unique: bool) -> tuple[Array, int]:
    """The classes, and how many were drawn to find them."""
    tries = 2 * count
    while tries <= _MAX_TRIES + _BLOCKS_PER_CANDIDATE * count:
        classes = sampler.draw(stream, tries)
        places = np.sort(np.unique(classes, return_index=True)[1]) if unique else np.arange(len(classes))
        if len(places) >= count:
            return classes[places[:count]], int(places[count - 1]) + 1
        tries *= 2
    raise OpError(Code.RESOURCE_EXHAUSTED, f"{tries // 2} draws gave fewer than {count} distinct classes")


def _expected_counts(probabilities: Array, count: int, tries: int) -> Array:
    """After repeats were dropped, it is the chance of coming up at all."""
    p = probabilities.astype(np.float32)
    return p * count if tries == count else -np.expm1(tries * np.log1p(-p))


def _register(*names: str, make: Callable[[Mapping[str, Any]], Uniform]) -> None:
    @op(*names, shape=_shapes_of_samples)
    def sample(
        true_classes: Array,
        *,
        num_true: int,
        num_sampled: int,
        unique: bool,
        seed: int,
        seed2: int,
        attrs: Mapping[str, Any],
        context: Context,
    ) -> list[Array]:
        with context.state.setdefault("lock", threading.Lock()):
            if "sampler" not in context.state:
                context.state["sampler"] = make(attrs)
            sampler = context.state["sampler"]
            _check_classes(true_classes, num_true, sampler.size)
            if unique and num_sampled > sampler.possible:
                raise invalid(f"{num_sampled} distinct classes cannot be drawn from {sampler.possible}")
            stream = _streams.of_node(context, seed, seed2, num_sampled * _BLOCKS_PER_CANDIDATE)
            classes, tries = _candidates(sampler, stream, num_sampled, unique)
            counts = [
                _expected_counts(sampler.probabilities(x), num_sampled, tries)
                for x in (true_classes, classes)
            ]
            sampler.observe(true_classes)
        return [classes, *counts]


def _counts_in_file(name: bytes, shard: slice) -> Array:
    """A count is the last of a line's comma-separated fields."""
    if Path(path := files.local_name(name)).is_dir():
        raise invalid(f"vocab_file {path} is a folder")
    with files.reading(name) as file:
        lines = [line for line in text_lines.lines(file, "", warn_of_quirk, 2**18) if line][shard]
    counts = _text_fields.leading_values([line.rpartition(b",")[2] for line in lines], DType.FLOAT)
    if len(counts) < len(lines):
        raise invalid(f"the line {_text_fields.shown(lines[len(counts)])} of {file.name} ends in no number")
    return counts


def _fixed(attrs: Mapping[str, Any]) -> Uniform:
    """The reserved ids come first and weigh nothing. Ids are dealt out to the shards in turn."""
    name, unigrams, size = attrs["vocab_file"], attrs["unigrams"], attrs["range_max"]
    reserved, shard, shards = attrs["num_reserved_ids"], attrs["shard"], attrs["num_shards"]
    if bool(name) == bool(unigrams):
        raise invalid("exactly one of vocab_file and unigrams must be given")
    unused = len(range(shard, reserved, shards))
    own = slice((shard - unused) % shards, None, shards)  # TensorFlow deals on from this shard's count.
    counts = _counts_in_file(name, own) if name else np.array(unigrams, np.float32)[own]
    if shard >= shards or unused + len(counts) != size:
        raise invalid(f"range_max is {size}, but shard {shard} of {shards} has {unused + len(counts)} ids")
    weights = np.power(counts, attrs["distortion"], dtype=np.float64).astype(np.float32)
    return _class_samplers.Fixed(np.pad(weights, (unused, 0)))


_register("UniformCandidateSampler", make=lambda attrs: Uniform(attrs["range_max"]))
_register("LogUniformCandidateSampler", make=lambda attrs: _class_samplers.LogUniform(attrs["range_max"]))
_register("FixedUnigramCandidateSampler", make=_fixed)
_register(
    "LearnedUnigramCandidateSampler",
    "ThreadUnsafeUnigramCandidateSampler",
    make=lambda attrs: _class_samplers.Learned(attrs["range_max"]),
)


@op("AllCandidateSampler", shape=_shapes_of_samples)
def all_candidates(true_classes: Array, *, num_true: int, num_sampled: int) -> list[Array]:
    _check_classes(true_classes, num_true, num_sampled)
    return [np.arange(num_sampled), np.ones(true_classes.shape), np.ones(num_sampled)]


def _shapes_of_hits(true_classes: Static, candidates: Static, *, num_true: int) -> list[Shape]:
    _, columns = _shapes.with_rank(true_classes.shape, 2, "true_classes")
    _shapes.merge_dim(columns, num_true, "the columns of true_classes and num_true")
    _shapes.with_rank(candidates.shape, 1, "sampled_candidates")
    return [(None,)] * 3


@op("ComputeAccidentalHits", shape=_shapes_of_hits)
def accidental_hits(true_classes: Array, candidates: Array, *, num_true: int) -> list[Array]:
    """A candidate that was drawn more than once is hit at its last place."""
    _check_classes(true_classes, num_true)
    _shapes.with_rank(candidates.shape, 1, "sampled_candidates")
    is_hit, order = np.isin(true_classes, candidates), np.argsort(candidates, kind="stable")
    places = order[candidates[order].searchsorted(true_classes[is_hit], side="right") - 1]
    return [is_hit.nonzero()[0], places, np.full(len(places), np.finfo(np.float32).min)]
