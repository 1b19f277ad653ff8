"""The sorted table of LevelDB, which maps bytes to bytes. Both checkpoint formats are built on it.

A file is data blocks, an empty block, an index block and a footer. A block lists keys, each as a suffix to
part of the one before, with their values. A byte for its compression and a checksum follow it. The index
maps a key at or after each data block's last to that block's offset and size.
"""

from __future__ import annotations

import bisect
import itertools
import operator
import os
import struct
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import BinaryIO

from javacompat.codecs import varints
from javacompat.codecs.checksums import Checksum
from javacompat.codecs.files import damaged, file_errors
from javacompat.spec.status import OpError

_MAGIC = struct.pack("<Q", 0xDB4775248B80FB57)
_FOOTER_SIZE = 48
_TRAILER = struct.Struct("<BI")
_PLAIN, _SNAPPY = 0, 1
_BLOCK_SIZE = 256 << 10
# Snappy's densest element copies 64 bytes and takes 3.
_MOST_SNAPPY_GROWTH = 22
# Writers spell out every 16th key, so a block's keys add up to at most 16 times its size.
_RESTART_INTERVAL = 16
_MOST_KEY_GROWTH = 16 * _RESTART_INTERVAL


class Table:
    """Reads a block when one of its keys is asked for, and keeps only the latest."""

    def __init__(self, file: BinaryIO) -> None:
        self._file = file
        self.name: str = file.name
        with file_errors(self.name):
            self._end = file.seek(0, os.SEEK_END) - _FOOTER_SIZE
        footer = self._read(max(self._end, 0), _FOOTER_SIZE)
        if self._end < 0 or not footer.endswith(_MAGIC):
            raise self._damaged("it does not end as a checkpoint does, so it is cut short or of another kind")
        index = dict(self._entries(*self._numbers(footer, 4)[2:]))
        self._last_keys = list(index)
        self._places = [self._numbers(place, 2) for place in index.values()]
        if any(sum(before) > after[0] for before, after in zip(self._places, self._places[1:], strict=False)):
            raise self._damaged("its blocks overlap")
        self._latest = (-1, memoryview(b""))

    def get(self, key: bytes) -> memoryview | None:
        number = bisect.bisect_left(self._last_keys, key)
        if number == len(self._places):
            return None
        with self._in_block(self._places[number][0]):
            if self._latest[0] != number:
                self._latest = (number, self._block(*self._places[number]))
            return _find(self._latest[1], key)

    def items(self) -> Iterator[tuple[bytes, memoryview]]:
        for place in self._places:
            yield from self._entries(*place)

    def _entries(self, offset: int, size: int) -> list[tuple[bytes, memoryview]]:
        with self._in_block(offset):
            return list(_scan(self._block(offset, size)))

    @contextmanager
    def _in_block(self, offset: int) -> Iterator[None]:
        try:
            yield
        except ValueError as error:
            raise self._damaged(f"in the block at byte {offset}, {error}") from None

    def _block(self, offset: int, size: int) -> memoryview:
        if offset + size + _TRAILER.size > self._end:
            raise ValueError(f"{size} bytes are claimed, which reach past the end of the file")
        stored = memoryview(self._read(offset, size + _TRAILER.size))
        if len(stored) < size + _TRAILER.size:
            raise ValueError("the file ends")
        compression, checksum = _TRAILER.unpack(stored[size:])
        if Checksum(stored[: size + 1]).masked != checksum:
            raise ValueError("the checksum does not match")
        if compression not in (_PLAIN, _SNAPPY):
            raise ValueError(f"compression {compression} is unknown")
        return _decompressed(stored[:size]) if compression == _SNAPPY else stored[:size]

    def _read(self, offset: int, size: int) -> bytes:
        with file_errors(self.name):
            self._file.seek(offset)
            return self._file.read(size)

    def _numbers(self, data: bytes | memoryview, count: int) -> list[int]:
        try:
            return varints.decode(data, count)[0]
        except ValueError as error:
            raise self._damaged(f"in the place of a block, {error}") from None

    def _damaged(self, cause: str) -> OpError:
        return damaged(self.name, cause)


def _decompressed(block: memoryview) -> memoryview:
    import cramjam

    [claimed], _ = varints.decode(block, 1)
    if claimed > _MOST_SNAPPY_GROWTH * len(block):
        raise ValueError(f"{len(block)} compressed bytes claim to hold {claimed}")
    plain = bytearray(claimed)
    try:
        cramjam.snappy.decompress_raw_into(block, plain)
    except cramjam.DecompressionError as error:
        raise ValueError(str(error)) from None
    return memoryview(plain)


def _end_of_entries(block: memoryview) -> int:
    """After the entries come the offsets of those whose keys are spelt out, and the count of these."""
    end = len(block) - 4 * (int.from_bytes(block[-4:], "little") + 1)
    if end < 0:
        raise ValueError("the list of offsets is longer than the block")
    return end


def _find(block: memoryview, key: bytes) -> memoryview | None:
    def scan_from(restart: int) -> Iterator[tuple[bytes, memoryview]]:
        return _scan(block, int.from_bytes(block[restart : restart + 4], "little"))

    restarts = range(_end_of_entries(block), len(block) - 4, 4)
    after = bisect.bisect_right(restarts, key, key=lambda restart: next(scan_from(restart), (key,))[0])
    for found, value in scan_from(restarts[after - 1]) if after else ():
        if found >= key:
            return value if found == key else None
    return None


def _scan(block: memoryview, position: int = 0) -> Iterator[tuple[bytes, memoryview]]:
    end = _end_of_entries(block)
    allowance = _MOST_KEY_GROWTH * len(block)
    key = b""
    while position < end:
        (shared, unshared, length), start = varints.decode(block, 3, position)
        position = start + unshared + length
        allowance -= shared
        if shared > len(key) or position > end or allowance < 0:
            raise ValueError("an entry claims more bytes than there are")
        key = key[:shared] + block[start : start + unshared]
        yield key, block[start + unshared : position]


def write_table(file: BinaryIO, items: Iterable[tuple[bytes, bytes]]) -> None:
    """The keys must ascend. Blocks are not compressed, since some builds of TensorFlow lack Snappy."""
    index = [(block[-1][0], _write_block(file, block)) for block in _in_blocks(items)]
    places = _write_block(file, []) + _write_block(file, index)
    file.write(places.ljust(_FOOTER_SIZE - len(_MAGIC), b"\0") + _MAGIC)


def _in_blocks(items: Iterable[tuple[bytes, bytes]]) -> Iterator[list[tuple[bytes, bytes]]]:
    block, size = [], 0
    for key, value in items:
        block.append((key, value))
        size += len(key) + len(value)
        if size >= _BLOCK_SIZE:
            yield block
            block, size = [], 0
    if block:
        yield block


def _write_block(file: BinaryIO, items: list[tuple[bytes, bytes]]) -> bytes:
    """Gives the block's place, encoded."""
    block = bytearray()
    restarts, previous = [0], b""
    for number, (key, value) in enumerate(items):
        if number and number % _RESTART_INTERVAL == 0:
            restarts.append(len(block))
            previous = b""
        shared = sum(itertools.takewhile(bool, map(operator.eq, previous, key)))
        block += varints.encode(shared, len(key) - shared, len(value)) + key[shared:]
        block += value
        previous = key
    block += struct.pack(f"<{len(restarts) + 1}I", *restarts, len(restarts))
    place = varints.encode(file.tell(), len(block))
    file.write(block)
    file.write(_TRAILER.pack(_PLAIN, Checksum(block, bytes([_PLAIN])).masked))
    return place
