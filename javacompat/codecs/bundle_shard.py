"""The bytes of one tensor in a bundle's data file.

Numbers are stored as in memory. Strings are stored as their lengths, a checksum of those, and their bytes.
"""

from __future__ import annotations

import math
import os
import sys
from collections.abc import Iterator
from typing import Any, BinaryIO, Literal, TypeAlias

import numpy as np

from javacompat.codecs import varints
from javacompat.codecs.checkpoint import Described
from javacompat.codecs.checksums import Checksum
from javacompat.codecs.files import damaged, file_errors
from javacompat.codecs.slices import Slice, copy_shared, runs, shared_view
from javacompat.spec.attrs import Array
from javacompat.spec.dtypes import DType
from javacompat.spec.status import Code, OpError

ByteOrder: TypeAlias = Literal["little", "big"]

# Small enough to be checksummed while it is in the processor's cache.
_BYTES_AT_ONCE = 1 << 20
_STRINGS_AT_ONCE = 256


def write_values(file: BinaryIO, values: Array) -> int:
    """Writes in this machine's byte order, and gives the checksum."""
    if values.dtype == object:
        texts = values.ravel().tolist()
        lengths = list(map(len, texts))
        checksum = _checksum_of_lengths(lengths, sys.byteorder)
        file.write(varints.encode(*lengths))
        chunks = _joined([checksum.masked.to_bytes(4, sys.byteorder), *texts])
    else:
        checksum, whole = Checksum(), Slice.whole(values.shape)
        parts = runs(whole, _BYTES_AT_ONCE // values.itemsize)
        chunks = (_bytes_of(np.ascontiguousarray(shared_view(values, whole, part))) for part in parts)
    for chunk in chunks:
        checksum.update(chunk)
        file.write(chunk)
    return checksum.masked


def _joined(texts: list[bytes]) -> Iterator[bytes | memoryview]:
    return (b"".join(texts[at : at + _STRINGS_AT_ONCE]) for at in range(0, len(texts), _STRINGS_AT_ONCE))


def _bytes_of(contiguous: Array) -> memoryview:
    return contiguous.reshape(-1).view(np.uint8).data


def _checksum_of_lengths(lengths: list[int], order: ByteOrder) -> Checksum:
    return Checksum(b"".join([length.to_bytes(4 if length < 2**32 else 8, order) for length in lengths]))


def check_claim(entry: Any, tensor: Described, index: str) -> None:
    """Whether the entry's size suits its shape. Nothing is allocated for one that fails."""
    count = math.prod(tensor.shape)
    if tensor.dtype is DType.STRING:
        fits = entry.size >= count + 4
    else:
        fits = entry.size == count * tensor.dtype.numpy.itemsize
    if not fits or entry.offset < 0:
        raise damaged(
            index,
            f"{entry.size} bytes at offset {entry.offset} cannot hold {tensor.dtype} {list(tensor.shape)}",
        )


class Shard:
    def __init__(self, file: BinaryIO, order: ByteOrder) -> None:
        self._file = file
        self._order = order
        self.name: str = file.name
        with file_errors(self.name):
            self.size = os.fstat(file.fileno()).st_size

    def check_holds(self, entry: Any) -> None:
        if entry.size and entry.offset + entry.size > self.size:
            raise self._cut_short(entry)

    def read_into(self, target: Array, wanted: Slice, entry: Any, held: Slice) -> None:
        """The entry holds one slice of a tensor, and the target is for another. Fills in what they share."""
        with file_errors(self.name):
            self._file.seek(min(entry.offset, self.size))
            if target.dtype == object:
                texts, checksum = self._strings(entry, math.prod(held.shape))
                copy_shared(target, wanted, np.array(texts, object).reshape(held.shape), held)
            else:
                checksum = self._numbers(target, wanted, entry, held)
        if checksum.masked != entry.crc32c:
            raise damaged(
                self.name, f"the checksum of the {entry.size} bytes at offset {entry.offset} does not match"
            )

    def _numbers(self, target: Array, wanted: Slice, entry: Any, held: Slice) -> Checksum:
        checksum = Checksum()
        for part in runs(held, _BYTES_AT_ONCE // target.itemsize):
            place = shared_view(target, wanted, part)
            is_direct = place.shape == part.shape and place.flags.c_contiguous
            values = place if is_direct else np.empty(part.shape, target.dtype)
            content = _bytes_of(values)
            if self._file.readinto(content) != len(content):  # type: ignore[attr-defined]
                raise self._cut_short(entry)
            checksum.update(content)
            if self._order != sys.byteorder:
                width = values.itemsize // (2 if values.dtype.kind == "c" else 1)
                np.frombuffer(content, f"u{width}").byteswap(inplace=True)
            if not is_direct:
                copy_shared(target, wanted, values, part)
        return checksum

    def _strings(self, entry: Any, count: int) -> tuple[list[bytes], Checksum]:
        try:
            lengths, end = varints.decode(self._file.read(min(entry.size, count * varints.MAX_BYTES)), count)
            if end + 4 + sum(lengths) != entry.size:
                raise ValueError(f"they add up to {sum(lengths)}, and the entry has {entry.size} bytes")
        except ValueError as error:
            raise damaged(
                self.name, f"the string lengths at offset {entry.offset} are wrong: {error}"
            ) from None
        checksum = _checksum_of_lengths(lengths, self._order)
        self._file.seek(entry.offset + end)
        stored = self._file.read(4)
        if int.from_bytes(stored, self._order) != checksum.masked:
            raise damaged(self.name, f"the checksum of the string lengths at offset {entry.offset} is wrong")
        texts = list(map(self._file.read, lengths))
        for chunk in _joined([stored, *texts]):
            checksum.update(chunk)
        return texts, checksum

    def _cut_short(self, entry: Any) -> OpError:
        return OpError(
            Code.OUT_OF_RANGE,
            f"{self.name} is cut short: it has {self.size} bytes, and {entry.offset + entry.size} are needed",
        )
