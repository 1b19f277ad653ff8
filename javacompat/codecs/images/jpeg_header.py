"""What a JPEG file's marker segments say of its image."""

from __future__ import annotations

import re
import struct
from collections.abc import Iterator
from typing import NamedTuple

from javacompat.spec.status import OpError, invalid

START, END = b"\xff\xd8", b"\xff\xd9"
BLOCK = 8
MAX_SIDE = 65500

_END, _SCAN, _JFIF, _ADOBE = 0xD9, 0xDA, 0xE0, 0xEE
_METADATA = (*range(0xE0, 0xF0), 0xFE)
_SEQUENTIAL, _PROGRESSIVE = (0xC0, 0xC1, 0xC9), (0xC2, 0xCA)
# Passes over compressed data, fill bytes and the markers that stand alone.
_MARKER = re.compile(rb"\xff[^\x00\x01\xd0-\xd7\xff]")


class Header(NamedTuple):
    height: int
    width: int
    sampling: tuple[tuple[int, int], ...]  # Each component's blocks in a unit: down, then across.
    luma_chroma: bool  # The first three components are Y, Cb and Cr.
    adobe: bool  # Adobe's marker, with which inks are stored inverted.
    single_scan: bool
    frame: bytes  # The segment with the size and the components.
    tables: bytes  # The other segments that a decoder needs.
    scans_offset: int

    @property
    def unit(self) -> tuple[int, int]:
        """How many blocks of pixels a unit covers: down, then across."""
        down, across = map(max, zip(*self.sampling, strict=True))
        return down, across

    def scaled_size(self, ratio: int) -> tuple[int, int]:
        return -(-self.height // ratio), -(-self.width // ratio)


def damaged(cause: object) -> OpError:
    return invalid(f"the JPEG data is invalid: {cause}")


def _segments(data: bytes) -> Iterator[tuple[int, int, int]]:
    """The marker, start and end of each segment that is whole."""
    end = len(START)
    while found := _MARKER.search(data, end):
        marker, end = found[0][1], found.end()
        if marker != _END:
            end += max(int.from_bytes(data[end : end + 2]), 2)
        if end > len(data):
            return
        yield marker, found.start(), end


def is_complete(data: bytes) -> bool:
    return any(marker == _END for marker, _, _ in _segments(data))


def read_header(data: bytes) -> Header:
    if not data.startswith(START):
        raise damaged(f"it starts with {data[:8]!r}")
    frame, tables, jfif, transform = b"", [], False, None
    for marker, start, end in _segments(data):
        payload = data[start + 4 : end]
        if marker == _SCAN:
            break
        if marker == _JFIF and payload.startswith(b"JFIF\0") and len(payload) >= 14:
            jfif = True
        elif marker == _ADOBE and payload.startswith(b"Adobe") and len(payload) >= 12:
            transform = payload[11]
        elif marker in _SEQUENTIAL + _PROGRESSIVE and not frame:
            frame = data[start:end]
        elif marker not in _METADATA:
            tables.append(data[start:end])
    else:
        raise damaged("it ends before its first scan")
    if not frame:
        raise damaged("it has no sequential or progressive frame")

    height, width, sampling = _read_frame(frame[4:])
    if len(sampling) == 3:
        luma_chroma = jfif or (frame[10::3] != b"RGB" if transform is None else transform != 0)
    else:
        luma_chroma = len(sampling) == 4 and bool(transform)
    single_scan = frame[1] in _SEQUENTIAL and payload[:1] == bytes([len(sampling)])
    adobe = transform is not None
    return Header(height, width, sampling, luma_chroma, adobe, single_scan, frame, b"".join(tables), start)


def _read_frame(payload: bytes) -> tuple[int, int, tuple[tuple[int, int], ...]]:
    if len(payload) < 9 or len(payload) != 6 + 3 * payload[5]:
        raise damaged(f"its frame header has the wrong length, {len(payload)}")
    bits, height, width = struct.unpack_from(">BHH", payload)
    sampling = tuple((factors & 15, factors >> 4) for factors in payload[7::3])
    if bits != 8:
        raise damaged(f"its samples have {bits} bits, and only 8 can be read")
    if not (0 < height <= MAX_SIDE and 0 < width <= MAX_SIDE):
        raise damaged(f"its height and width must be in [1, {MAX_SIDE}], but are {height} and {width}")
    if not all(1 <= factor <= 4 for factors in sampling for factor in factors):
        raise damaged(f"its sampling factors must be in [1, 4], but are {sampling}")
    return height, width, sampling


def rewritten(data: bytes, header: Header) -> bytes:
    """The file with this size and colour space, and without metadata or stray bytes before its scans."""
    transform = (1 if len(header.sampling) == 3 else 2) if header.luma_chroma else 0
    adobe = b"\xff\xee\x00\x0eAdobe\x00\x64\x00\x00\x00\x00" + bytes([transform])
    frame = header.frame[:5] + struct.pack(">HH", header.height, header.width) + header.frame[9:]
    return b"".join([START, adobe, frame, header.tables, memoryview(data)[header.scans_offset :]])
