"""PNG, as libpng reads and writes it. Pillow undoes the filters and the interlacing."""

from __future__ import annotations

import contextlib
import struct
import zlib
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from javacompat.spec.attrs import Array
from javacompat.spec.status import Code, OpError, invalid

SIGNATURE = b"\x89PNG\r\n\x1a\n"

# libpng's limit, and TensorFlow's.
_MAX_SIDE = 1_000_000
_PIXEL_LIMIT = 1 << 29

_GREY, _RGB, _INDEXED, _GREY_ALPHA, _RGBA = 0, 2, 3, 4, 6
_CHANNELS = {_GREY: 1, _RGB: 3, _INDEXED: 1, _GREY_ALPHA: 2, _RGBA: 4}
_DEPTHS = {_GREY: (1, 2, 4, 8, 16), _INDEXED: (1, 2, 4, 8)}
# The first row and column of each pass of an interlaced image, and its steps down and across.
PASSES = ((0, 0, 8, 8), (0, 4, 8, 8), (4, 0, 8, 4), (0, 2, 4, 4), (2, 0, 4, 2), (0, 1, 2, 2), (1, 0, 2, 1))
_SRGB_GAMMA = 45455
# The lengths and CRCs of the published ICC profiles that libpng takes for sRGB.
_SRGB_PROFILES = {
    (3024, 0x5D5129CE),
    (3048, 0x3B8772B9),
    (3052, 0x427EBB21),
    (3144, 0x182EA552),
    (3144, 0xF29E526D),
    (60960, 0xBBEF7812),
    (60988, 0x306FD8AE),
}
_DATA_CHUNK_SIZE = 8192
# Rows are filtered in groups of about this many bytes.
_FILTER_BLOCK = 1 << 16


class Picture(NamedTuple):
    """A file's samples, unscaled, and what its chunks say of them."""

    samples: Array
    depth: int
    palette: Array | None  # 256 colours, with alpha if the file has any.
    transparent: Array | None  # Without a palette, the one colour that is.
    gamma: int | None  # Times 100,000.
    significant_bits: int | None  # The most of any colour channel.


class _Header(NamedTuple):
    width: int
    height: int
    depth: int
    color_type: int
    compression: int = 0
    filtering: int = 0
    interlace: int = 0


_HEADER = struct.Struct(">IIBBBBB")


def _damaged(cause: object) -> OpError:
    return invalid(f"the PNG data is invalid: {cause}")


def _chunks(data: bytes) -> Iterator[tuple[bytes, bytes]]:
    """Up to the end chunk. An ancillary one whose checksum is wrong is left out."""
    position, kind = len(SIGNATURE), b""
    while kind != b"IEND":
        end = position + 12 + int.from_bytes(data[position : position + 4])
        if end > len(data):
            raise _damaged(f"it is truncated after {len(data)} bytes")
        kind, payload = data[position + 4 : position + 8], data[position + 8 : end - 4]
        if not kind.isalpha():
            raise _damaged(f"{kind!r} at offset {position} is no chunk name")
        if zlib.crc32(payload, zlib.crc32(kind)) == int.from_bytes(data[end - 4 : end]):
            yield kind, payload
        elif kind[:1].isupper():
            raise _damaged(f"the checksum of the {kind.decode()} chunk at offset {position} is wrong")
        position = end


def _read_header(kind: bytes, payload: bytes) -> _Header:
    if kind != b"IHDR" or len(payload) != _HEADER.size:
        raise _damaged("it does not start with a header")
    header = _Header(*_HEADER.unpack(payload))
    width, height, depth, color_type, compression, filtering, interlace = header
    if color_type not in _CHANNELS or depth not in _DEPTHS.get(color_type, (8, 16)):
        raise _damaged(f"there is no colour type {color_type} of {depth} bits")
    if compression or filtering or interlace > 1:
        raise _damaged("its method of compression, filtering or interlacing is unknown")
    if not (0 < width <= _MAX_SIDE and 0 < height <= _MAX_SIDE and width * height < _PIXEL_LIMIT):
        raise invalid(
            f"a PNG image must have sides in [1, {_MAX_SIDE}] and under {_PIXEL_LIMIT} pixels, "
            f"but is {height}x{width}"
        )
    return header


def read(data: bytes) -> Picture:
    chunks = _chunks(data)
    header = _read_header(*next(chunks))
    indexed, colors = header.color_type == _INDEXED, 3 if header.color_type & _RGB else 1
    facts: dict[bytes, bytes] = {}
    compressed: list[bytes] = []
    data_has_ended = False
    for kind, payload in chunks:
        if kind == b"IDAT":
            compressed += [] if data_has_ended else [payload]
        elif kind == b"IHDR" or (kind == b"PLTE" and kind in facts):
            raise _damaged(f"it has two {kind.decode()} chunks")
        elif kind[:1].isupper() and kind not in (b"PLTE", b"IEND"):
            raise _damaged(f"it has the unknown critical chunk {kind.decode()}")
        elif compressed:
            data_has_ended = True
        elif _is_in_place(kind, indexed, after_palette=b"PLTE" in facts):
            facts.setdefault(kind, payload)

    palette = _palette(facts, header.depth) if indexed else None
    key, bits = facts.get(b"tRNS", b""), facts.get(b"sBIT", b"")
    has_key = header.color_type in (_GREY, _RGB) and len(key) == 2 * colors
    has_bits = len(bits) == _CHANNELS[header.color_type] and 0 < min(bits) <= max(bits) <= header.depth
    return Picture(
        _samples(header, _inflate(header, b"".join(compressed))),
        header.depth,
        palette,
        np.frombuffer(key, ">u2") & ((1 << header.depth) - 1) if has_key else None,
        _gamma(facts),
        max(bits[:colors]) if has_bits else None,
    )


def _is_in_place(kind: bytes, indexed: bool, *, after_palette: bool) -> bool:
    """Whether a chunk before the image data stands where it takes effect."""
    if kind == b"tRNS":
        return after_palette or not indexed
    return not after_palette


def _palette(facts: dict[bytes, bytes], depth: int) -> Array:
    entries, alphas = facts.get(b"PLTE", b""), facts.get(b"tRNS", b"")
    if not 0 < len(entries) <= 3 * 256 or len(entries) % 3:
        raise _damaged(f"it needs a palette, and has one of {len(entries)} bytes")
    palette = np.frombuffer(entries.ljust(3 * 256, b"\0"), np.uint8).reshape(256, 3)
    if 0 < len(alphas) <= min(len(entries) // 3, 1 << depth):
        return np.column_stack([palette, np.frombuffer(alphas.ljust(256, b"\xff"), np.uint8)])
    return palette


def _is_srgb(kind: bytes, payload: bytes) -> bool:
    if kind == b"iCCP":
        with contextlib.suppress(zlib.error):
            profile = zlib.decompressobj().decompress(payload.partition(b"\0")[2][1:], 1 << 16)
            return (len(profile), zlib.crc32(profile)) in _SRGB_PROFILES
    return kind == b"sRGB" and len(payload) == 1 and payload[0] < 4


def _gamma(facts: dict[bytes, bytes]) -> int | None:
    """The later chunk decides, but a gamma may only refine that of sRGB."""
    gamma = None
    for kind, payload in facts.items():
        if _is_srgb(kind, payload):
            gamma = _SRGB_GAMMA
        elif (
            kind == b"gAMA" and len(payload) == 4 and 16 <= (stated := int.from_bytes(payload)) <= 625_000_000
        ):
            gamma = stated if gamma is None or abs(gamma / stated - 1) <= 0.05 else gamma
    return gamma


def _inflate(header: _Header, compressed: bytes) -> bytes:
    """The filtered rows. Memory follows what the data really holds, whatever size the header claims."""
    bits, size = header.depth * _CHANNELS[header.color_type], 0
    for top, left, down, across in PASSES if header.interlace else [(0, 0, 1, 1)]:
        if columns := len(range(left, header.width, across)):
            size += len(range(top, header.height, down)) * (1 + (columns * bits + 7) // 8)
    inflater = zlib.decompressobj()
    try:
        rows = inflater.decompress(compressed, size + 1)
    except zlib.error as error:
        raise _damaged(error) from None
    if len(rows) < size + (not inflater.eof):
        raise _damaged(f"its image data ends after {len(rows)} of {size} bytes")
    return rows


def _samples(header: _Header, rows: bytes) -> Array:
    from PIL import Image

    stored = zlib.compress(rows, 0)  # Pillow takes only a zlib stream.

    def unfiltered(mode: str, layout: str) -> Array:
        try:
            image = Image.frombytes(mode, header[:2], stored, "zip", layout, header.interlace)
        except ValueError:
            raise _damaged("a row has an unknown filter") from None
        return np.asarray(image).reshape(header.height, header.width, -1)

    channels, modes = _CHANNELS[header.color_type], ("L", "LA", "RGB", "RGBA")
    if header.depth < 8:
        return unfiltered("P", f"P;{header.depth}")
    if header.depth == 8:
        return unfiltered(modes[channels - 1], modes[channels - 1])
    if channels <= 2:
        return unfiltered(modes[2 * channels - 1], modes[2 * channels - 1]).view(">u2").astype(np.uint16)
    # Pillow has no colour mode of 16 bits, but it can keep either byte.
    high, low = (unfiltered(modes[channels - 1], f"{modes[channels - 1]};16{order}") for order in "BL")
    return np.asarray(high.astype(np.uint16) << 8 | low)


def chunk(kind: bytes, payload: bytes) -> bytes:
    return len(payload).to_bytes(4) + kind + payload + zlib.crc32(payload, zlib.crc32(kind)).to_bytes(4)


def write(image: Array, level: int) -> bytes:
    """Makes libpng's choices, so with the original zlib and a level above 0 the bytes are TensorFlow's."""
    height, width, channels = image.shape
    if not (0 < width <= _MAX_SIDE and 0 < height <= _MAX_SIDE):
        raise OpError(Code.INTERNAL, f"a PNG file cannot hold an image of {height}x{width} pixels")
    rows = image.astype(image.dtype.newbyteorder(">"), order="C").reshape(height, -1).view(np.uint8)
    # A small image gets a small window, and its stream declares the smallest that could hold it.
    size = rows.size + height
    window = min(max((size + 261).bit_length(), 9), 15)
    strategy = zlib.Z_FILTERED if height * width > 1 else zlib.Z_DEFAULT_STRATEGY
    deflater = zlib.compressobj(level, zlib.DEFLATED, window, 9, strategy)
    stream = bytearray().join(
        [*map(deflater.compress, _filtered(rows, channels * image.itemsize)), deflater.flush()]
    )
    stream[0] = min(max((size - 1).bit_length() - 8, 0), 7) << 4 | zlib.DEFLATED
    stream[1] &= 0xE0
    stream[1] += 31 - int.from_bytes(stream[:2]) % 31

    header = _Header(width, height, 8 * image.itemsize, (_GREY, _GREY_ALPHA, _RGB, _RGBA)[channels - 1])
    pieces = (bytes(stream[at : at + _DATA_CHUNK_SIZE]) for at in range(0, len(stream), _DATA_CHUNK_SIZE))
    body = b"".join(chunk(b"IDAT", piece) for piece in pieces)
    return SIGNATURE + chunk(b"IHDR", _HEADER.pack(*header)) + body + chunk(b"IEND", b"")


def predictions(padded: Array, step: int) -> Array:
    """What each of the five filters predicts of rows that have a row above and a pixel before them."""
    wide = padded.astype(np.int16)
    left, above, corner = wide[1:, :-step], wide[:-1, step:], wide[:-1, :-step]
    from_left, from_above, from_corner = (
        abs(above - corner),
        abs(left - corner),
        abs(left + above - 2 * corner),
    )
    nearest = np.where(from_above <= from_corner, above, corner)
    paeth = np.where(from_left <= np.minimum(from_above, from_corner), left, nearest)
    predicted = [np.zeros_like(left), left, above, (left + above) >> 1, paeth]
    return np.stack(predicted, dtype=np.uint8, casting="unsafe")


def _filtered(rows: Array, step: int) -> Iterator[bytes]:
    """Each row behind the filter that leaves the least sum of magnitudes."""
    height, length = rows.shape
    # libpng tries no filter that looks up in a single row, nor one that looks left in a single column.
    tried = np.flatnonzero([True, length > step, height > 1, *[length > step and height > 1] * 2])
    padded = np.pad(rows, ((1, 0), (step, 0)))
    count = max(_FILTER_BLOCK // length, 1)
    for top in range(0, height, count):
        residues = rows[top : top + count] - predictions(padded[top : top + count + 1], step)
        best = tried[np.minimum(residues, -residues).sum(axis=2, dtype=np.uint32)[tried].argmin(axis=0)]
        yield np.column_stack([best.astype(np.uint8), residues[best, np.arange(len(best))]]).tobytes()
