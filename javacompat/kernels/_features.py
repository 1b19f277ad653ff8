"""Turns the features of a batch of examples into dense, sparse and ragged tensors."""

from __future__ import annotations

import math
from collections.abc import Container, Iterable, Iterator, Sequence, Sized
from contextlib import contextmanager
from typing import NamedTuple

import numpy as np

from javacompat.kernels import _example_wire, _shapes
from javacompat.kernels._example_wire import FeatureMap, WireError
from javacompat.kernels._strings import elements
from javacompat.spec.attrs import Array, Shape, to_text
from javacompat.spec.dtypes import DType
from javacompat.spec.status import OpError, invalid


class Nested(NamedTuple):
    """Lists within lists. Each level, outermost first, has the length of every list at that depth."""

    values: Array
    levels: list[Array]

    def sparse(self) -> tuple[Array, Array, Array]:
        """Indices, values and dense shape."""
        indices = np.empty((1, 0), np.int64)
        for counts in self.levels:
            ends = splits(counts)
            within = np.arange(ends[-1]) - ends[:-1].repeat(counts)
            indices = np.column_stack([indices.repeat(counts, axis=0), within])
        return indices, self.values, np.array([counts.max(initial=0) for counts in self.levels])


def splits(counts: Array) -> Array:
    return np.concatenate([[0], counts.cumsum()])


def sparse_outputs(features: Iterable[Nested]) -> list[Array]:
    """All indices, then all values, then all shapes."""
    return [part for parts in zip(*(nested.sparse() for nested in features), strict=True) for part in parts]


class Batch:
    """One feature map of each example. `shape` is the input's: a vector's, or a scalar's."""

    def __init__(self, maps: list[FeatureMap], shape: tuple[int, ...], names: Array | None) -> None:
        self.shape = shape
        self._maps = maps
        self._names = elements(names) if names is not None and names.size == len(maps) else None

    @classmethod
    def parsed(
        cls, serialized: Array, kind: str, names: Array | None = None, lasting: Container[bytes] = ()
    ) -> list[Batch]:
        """One for an `Example`. For a `SequenceExample`, its context and its feature lists."""
        try:
            columns = _example_wire.feature_maps(elements(serialized), kind, lasting)
        except WireError as error:
            raise invalid(f"Could not parse example {error.position}: {error.problem}") from None
        return [cls(maps, serialized.shape, names) for maps in columns]

    def column(self, key: bytes) -> list[bytes]:
        """Each example's serialised feature. One that is absent reads as one that holds no list."""
        return [features.get(key, b"") for features in self._maps]

    def lacks(self, key: bytes) -> Array:
        return np.array([key not in features for features in self._maps], bool)

    def error(self, key: bytes, example: int, problem: str) -> OpError:
        name = f" ('{to_text(self._names[example])}')" if self._names else ""
        return invalid(f"feature '{to_text(key)}' of example {example}{name}: {problem}")

    def require(self, key: bytes, dtype: DType, missing: Array) -> None:
        if missing.any():
            raise self.error(key, int(missing.argmax()), f"it is required ({dtype}), but could not be found")

    def lists(self, key: bytes, dtype: DType) -> Nested:
        with self._reporting(key):
            values, counts = _example_wire.values(self.column(key), dtype)
        return Nested(values, [*self._outermost(), counts])

    def sequences(self, key: bytes, dtype: DType) -> Nested:
        with self._reporting(key):
            features, lengths = _example_wire.steps(self.column(key))
        try:
            values, counts = _example_wire.values(features, dtype)
        except WireError as error:
            raise self.step_error(key, lengths, error.position, error.problem) from None
        return Nested(values, [*self._outermost(), lengths, counts])

    def step_error(self, key: bytes, lengths: Array, step: int, problem: str) -> OpError:
        """`step` counts through the whole batch."""
        starts = splits(lengths)
        example = int(np.searchsorted(starts, step, "right")) - 1
        return self.error(key, example, f"at step {step - starts[example]}, {problem}")

    def fixed(self, key: bytes, default: Array, shape: tuple[int, ...], missing: Array) -> Array:
        """A feature with one shape in every example. Without a default, none may be `missing`."""
        dtype, size = DType.of(default.dtype), math.prod(shape)
        if default.size and default.shape != shape:
            raise invalid(
                f"feature '{to_text(key)}' has shape {list(shape)}, but its default {list(default.shape)}"
            )
        values, [*_, counts] = self.lists(key, dtype)
        if (wrong := (counts != size) & ~missing).any():
            example = int(wrong.argmax())
            raise self.error(key, example, misfit(counts[example], shape))
        if not default.size:
            self.require(key, dtype, missing)
        if missing.any():
            given, values = values, np.tile(default.ravel(), (len(missing), 1))
            values[~missing] = given.reshape(-1, size)
        return values.reshape(self.shape + shape)

    def padded(self, values: Array, lengths: Array, shape: tuple[int, ...], padding: Array) -> Array:
        """Each example has `lengths` items of that shape, and is padded to the longest."""
        longest = int(lengths.max(initial=0))
        result = np.empty((len(lengths), longest, *shape), values.dtype)
        result[...] = padding.reshape(())
        result[np.arange(longest) < lengths[:, None]] = values.reshape(lengths.sum(), *shape)
        return result.reshape(*self.shape, longest, *shape)

    def _outermost(self) -> list[Array]:
        return [np.array([size]) for size in self.shape]

    @contextmanager
    def _reporting(self, key: bytes) -> Iterator[None]:
        try:
            yield
        except WireError as error:
            raise self.error(key, error.position, error.problem) from None


def misfit(count: int, shape: Shape) -> str:
    return f"its {count} values do not fit the shape {_shapes.describe(shape)}"


def check_counts(**lists: Sized | int) -> None:
    """These attributes and inputs describe the same features."""
    counts = {name: given if isinstance(given, int) else len(given) for name, given in lists.items()}
    if len(set(counts.values())) > 1:
        listing = ", ".join(f"{count} in {name}" for name, count in counts.items())
        raise invalid(f"the numbers of features must be equal, but are {listing}")


def sparse_shapes(count: int, batch: Shape, depth: int) -> list[Shape]:
    rank = None if batch is None else len(batch) + depth
    return [*[(None, rank)] * count, *[(None,)] * count, *[(rank,)] * count]


def dense_shapes(batch: Shape, shapes: Sequence[Shape]) -> list[Shape]:
    return [_shapes.concatenate(batch, shape) for shape in shapes]


def ragged_shapes(count: int, batch: Shape) -> list[Shape]:
    """Of the values, and of the splits between examples."""
    examples = batch[0] if batch else None
    return [*[(None,)] * count, *[(None if examples is None else examples + 1,)] * count]
