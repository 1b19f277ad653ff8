"""Rectangular parts of a tensor: how checkpoints spell them, and how they fit together."""

from __future__ import annotations

import itertools
import math
import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple, Self

import numpy as np

from javacompat.spec.attrs import Array, to_text
from javacompat.spec.status import Code, OpError, invalid

# The extent that covers an axis whatever its size. Keys tell it from the same range spelt out.
WHOLE = (0, -1)
_INTEGER = rb"\s*-?[0-9]{1,30}\s*"


class Slice(NamedTuple):
    """A start and a length along each axis of a tensor that has `full_shape`."""

    full_shape: tuple[int, ...]
    extents: tuple[tuple[int, int], ...]

    @classmethod
    def whole(cls, shape: tuple[int, ...]) -> Self:
        return cls(shape, (WHOLE,) * len(shape))

    @classmethod
    def parse(cls, spec: bytes) -> Self:
        """From text such as `4 5 0,2:-`, the first two rows of a 4 by 5 matrix."""
        *sizes, axes = spec.split(b" ")
        try:
            if not sizes:
                raise ValueError("it needs a shape, a space and a slice")
            extents = tuple(map(_parsed_extent, filter(None, axes.split(b":"))))
            shape = tuple(map(_parsed_integer, sizes))
            if min(shape) < 0:
                raise ValueError("a size is negative")
        except ValueError as error:
            raise invalid(f"the shape and slice '{to_text(spec)}' is malformed: {error}") from None
        return cls(shape, extents).checked()

    @classmethod
    def from_proto(cls, proto: Any, full_shape: tuple[int, ...]) -> Self:
        extents = ((axis.start, axis.length if axis.HasField("length") else -1) for axis in proto.extent)
        return cls(full_shape, tuple(extents)).checked()

    def checked(self) -> Self:
        if len(self.extents) != len(self.full_shape) or not all(
            (start, length) == WHOLE or 0 <= start <= start + length <= size
            for (start, length), size in zip(self.extents, self.full_shape, strict=True)
        ):
            raise OpError(Code.INTERNAL, f"slice {self} does not fit the shape {list(self.full_shape)}")
        return self

    def to_proto(self, proto: Any) -> None:
        proto.SetInParent()
        for start, length in self.extents:
            proto.extent.add(**({} if length < 0 else {"start": start, "length": length}))

    def __str__(self) -> str:
        return ":".join("-" if extent == WHOLE else "{},{}".format(*extent) for extent in self.extents)

    @property
    def starts(self) -> tuple[int, ...]:
        return tuple(start for start, _ in self.extents)

    @property
    def shape(self) -> tuple[int, ...]:
        pairs = zip(self.extents, self.full_shape, strict=True)
        return tuple(size if length < 0 else length for (_, length), size in pairs)

    def key(self, name: bytes) -> bytes:
        """Where a table keeps this slice of that tensor: an ordered code, which sorts as its parts do."""
        escaped = b"\0\xff".join(part.replace(b"\xff", b"\xff\0") for part in name.split(b"\0"))
        rank = bytes([1, len(self.extents)]) if self.extents else b"\0"
        return b"".join([b"\0", escaped, b"\0\1", rank, *map(_ordered, itertools.chain(*self.extents))])


def _parsed_integer(text: bytes) -> int:
    if not re.fullmatch(_INTEGER, text) or not -(2**63) <= int(text) < 2**63:
        raise ValueError(f"'{to_text(text)}' is not a 64-bit integer")
    return int(text)


def _parsed_extent(text: bytes) -> tuple[int, int]:
    if text == b"-":
        return WHOLE
    numbers = [_parsed_integer(part) for part in text.split(b",") if part]
    if len(numbers) != 2 or numbers[0] < 0 or numbers[1] <= 0:
        raise ValueError(f"'{to_text(text)}' is neither '-' nor a start and a positive length")
    return numbers[0], numbers[1]


def _ordered(number: int) -> bytes:
    """Two's complement in n bytes, with the first n bits inverted."""
    size = max(number, ~number).bit_length() // 7 + 1
    return (number % (1 << 8 * size) ^ ((1 << size) - 1) << 7 * size).to_bytes(size, "big")


class Partition:
    """The stored slices of one tensor, which must not overlap."""

    def __init__(self, slices: Sequence[Slice], rank: int) -> None:
        self._slices = slices
        bounds = np.array([(part.starts, part.shape) for part in slices], np.int64).reshape(
            len(slices), 2, rank
        )
        self._starts = bounds[:, 0]
        self._stops = bounds.sum(axis=1)
        if len(slices) > 1:
            self._check_disjoint()

    def covering(self, wanted: Slice) -> list[int]:
        """The positions of the slices that make up the wanted one."""
        starts = np.array(wanted.starts, np.int64)
        stops = starts + np.array(wanted.shape, np.int64)
        lengths = np.minimum(self._stops, stops) - np.maximum(self._starts, starts)
        positions = np.flatnonzero((lengths > 0).all(axis=1))
        if sum(map(math.prod, lengths[positions].tolist())) != math.prod(wanted.shape):
            raise invalid(f"its stored slices do not cover slice {wanted} of shape {list(wanted.full_shape)}")
        return [int(position) for position in positions]

    def _check_disjoint(self) -> None:
        """Sweeps along the axis that is cut most often, so that a slice meets only its neighbours."""
        if not self._starts.size:
            raise OpError(Code.INTERNAL, "it is a scalar, and is stored more than once")
        axis = int(np.argmax([len(set(column)) for column in self._starts.T.tolist()]))
        order = np.argsort(self._starts[:, axis])
        starts, stops = self._starts[order], self._stops[order]
        for first, end in enumerate(np.searchsorted(starts[:, axis], stops[:, axis]).tolist()):
            if end > first + 1:
                others = slice(first + 1, end)
                meets = np.minimum(stops[others], stops[first]) > np.maximum(starts[others], starts[first])
                for other in np.flatnonzero(meets.all(axis=1)):
                    one, another = self._slices[order[first]], self._slices[order[first + 1 + other]]
                    raise OpError(Code.INTERNAL, f"its stored slices {one} and {another} overlap")


def runs(part: Slice, most: int) -> Iterator[Slice]:
    """Cuts a slice into ones of at most that many elements, which follow each other in row-major order."""
    shape, starts = part.shape, part.starts
    if math.prod(shape) <= most:
        yield part
        return
    axis = next(axis for axis in range(len(shape)) if math.prod(shape[axis + 1 :]) <= most)
    step = most // math.prod(shape[axis + 1 :])
    for outer in np.ndindex(*shape[:axis]):
        leading = tuple((start + offset, 1) for start, offset in zip(starts, outer, strict=False))
        for offset in range(0, shape[axis], step):
            extent = (starts[axis] + offset, min(step, shape[axis] - offset))
            yield Slice(part.full_shape, (*leading, extent, *part.extents[axis + 1 :]))


def shared_view(values: Array, held: Slice, other: Slice) -> Array:
    """Of the values of one slice, those that lie in another too."""
    offsets = (start - origin for start, origin in zip(other.starts, held.starts, strict=True))
    index = [slice(max(at, 0), max(at + size, 0)) for at, size in zip(offsets, other.shape, strict=True)]
    return values[tuple(index)] if index else values


def copy_shared(target: Array, wanted: Slice, values: Array, held: Slice) -> None:
    shared_view(target, wanted, held)[...] = shared_view(values, held, wanted)
