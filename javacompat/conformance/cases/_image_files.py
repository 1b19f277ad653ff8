"""Image files for cases. PNG, GIF and BMP are put together by hand, to reach what encoders never write."""

from __future__ import annotations

import io
import struct
import zlib
from collections.abc import Sequence
from typing import Any

import numpy as np

from javacompat.codecs.images.png import PASSES, SIGNATURE, chunk, predictions
from javacompat.conformance.samples import sample
from javacompat.spec.attrs import Array
from javacompat.spec.dtypes import DType


def levels(*shape: int, top: int = 255) -> Array:
    return sample(shape, DType.UINT8 if top <= 255 else DType.UINT16, 0, top)


def replaced(data: bytes, offset: int, new: bytes) -> bytes:
    return data[:offset] + new + data[offset + len(new) :]


def jpeg_file(height: int = 19, width: int = 35, mode: str = "RGB", **options: Any) -> bytes:
    """Noise, which shows any difference in upsampling. The options are Pillow's."""
    from PIL import Image

    file = io.BytesIO()
    Image.frombytes(mode, (width, height), levels(height, width, len(mode)).tobytes()).save(
        file, "JPEG", **options
    )
    return file.getvalue()


def jpeg_frame_offset(data: bytes) -> int:
    """Of a sequential file. The bits of a sample, the height, the width and the components follow."""
    return data.index(b"\xff\xc0")


def resampled_jpeg(height: int, width: int, down: int, across: int) -> bytes:
    """With that many blocks of luma to one of chroma, most of which Pillow cannot write.

    The units of a file with as many blocks are declared to have that layout, which only moves them about.
    """
    subsampling, (unit_height, unit_width) = {2: ("4:2:2", (8, 16)), 4: ("4:2:0", (16, 16))}[down * across]
    units = -(-height // (8 * down)) * -(-width // (8 * across))
    data = jpeg_file(unit_height, unit_width * units, subsampling=subsampling)
    frame = struct.pack(">HHBBB", height, width, 3, 1, across << 4 | down)
    return replaced(data, jpeg_frame_offset(data) + 5, frame)


def jpeg_sampled(height: int, width: int, *factors: tuple[int, int]) -> bytes:
    """With any sampling, down and across for each component: a grey file's blocks are dealt out to them."""
    from PIL import Image

    down, across = map(max, zip(*factors, strict=True))
    units = -(-height // (8 * down)) * -(-width // (8 * across))
    blocks = units * sum(v * h for v, h in factors)
    # Every block has one mean, so the differences that a component adds up stay small.
    block = levels(8, 8)
    pixels = np.hstack([np.roll(block, 5 * shift) for shift in range(blocks)])
    file = io.BytesIO()
    Image.fromarray(pixels).save(file, "JPEG", quality=90)
    data, count = file.getvalue(), len(factors)
    frame, scan = jpeg_frame_offset(data), data.index(b"\xff\xda")
    return b"".join(
        [
            data[: frame + 2] + struct.pack(">HBHHB", 8 + 3 * count, 8, height, width, count),
            *(bytes([number, h << 4 | v, 0]) for number, (v, h) in enumerate(factors, 1)),
            data[frame + 13 : scan + 2] + struct.pack(">HB", 6 + 2 * count, count),
            *(bytes([number, 0]) for number in range(1, count + 1)),
            data[scan + 7 :],
        ]
    )


def png_rows(samples: Array, depth: int) -> bytes:
    """The rows take the five filters in turn."""
    height, _, channels = samples.shape
    bits = np.unpackbits(samples.astype(">u2", order="C")[..., None].view(np.uint8), axis=-1)[..., -depth:]
    rows, step = np.packbits(bits.reshape(height, -1), axis=1), max(channels * depth // 8, 1)
    filters = np.arange(height) % 5
    residues = rows - predictions(np.pad(rows, ((1, 0), (step, 0))), step)[filters, np.arange(height)]
    return np.column_stack([filters.astype(np.uint8), residues]).tobytes()


def png_header(height: int, width: int, depth: int = 8, color_type: int = 0, interlace: int = 0) -> bytes:
    return SIGNATURE + chunk(
        b"IHDR", struct.pack(">IIBBBBB", width, height, depth, color_type, 0, 0, interlace)
    )


def png_file(samples: Array, depth: int = 8, *, interlace: bool = False, **chunks: bytes) -> bytes:
    """The chunks go before the data, in their order. A single channel with a palette holds indices."""
    height, width, channels = samples.shape
    color_type = 3 if channels == 1 and "PLTE" in chunks else (0, 4, 2, 6)[channels - 1]
    passes = [samples[y::down, x::across] for y, x, down, across in PASSES] if interlace else [samples]
    stream = zlib.compress(b"".join(png_rows(part, depth) for part in passes if part.size))
    parts = [*chunks.items(), ("IDAT", stream[:9]), ("IDAT", stream[9:]), ("IEND", b"")]
    body = b"".join(chunk(kind.encode(), payload) for kind, payload in parts)
    return png_header(height, width, depth, color_type, interlace) + body


def _gif_palette(colors: int) -> tuple[int, bytes]:
    return (0x80 | (colors.bit_length() - 2), levels(colors, 3).tobytes()) if colors else (0, b"")


def gif_frame(
    indices: Array,
    place: tuple[int, int] = (0, 0),
    *,
    colors: int = 0,
    transparent: int | None = None,
    disposal: int = 0,
    interlace: bool = False,
) -> bytes:
    """With `colors`, the frame has a palette of its own. Indices are below 128."""
    control = struct.pack("<BHB", disposal << 2 | (transparent is not None), 10, transparent or 0)
    flags, palette = _gif_palette(colors)
    descriptor = struct.pack("<HHHHB", *place[::-1], *indices.shape[::-1], flags | interlace << 6)
    if interlace:
        indices = np.concatenate([indices[::8], indices[4::8], indices[2::4], indices[1::2]])
    # Codes stay one byte long if the table is cleared (128) before it grows. 129 ends them.
    pixels = indices.tobytes()
    runs = [b"\x80" + pixels[start : start + 100] for start in range(0, len(pixels), 100)]
    blocks = b"".join(bytes([len(run)]) + run for run in (*runs, b"\x81", b""))
    return b"!\xf9\x04" + control + b"\0," + descriptor + palette + b"\x07" + blocks


def gif_file(*frames: bytes, size: Sequence[int] = (9, 11), colors: int = 8) -> bytes:
    flags, palette = _gif_palette(colors)
    return b"GIF89a" + struct.pack("<HHBBB", *size[::-1], flags, 1, 0) + palette + b"".join(frames) + b";"


def compressed_gif() -> bytes:
    """An animation whose codes grow, and fill their table."""
    from PIL import Image

    frames = [Image.fromarray(levels(70, 80, top=top)) for top in (255, 3, 255)]
    file = io.BytesIO()
    frames[0].save(file, "GIF", save_all=True, append_images=frames[1:])
    return file.getvalue()


def bmp_file(height: int = 3, width: int = 5, bits: int = 24, palette: bytes = b"") -> bytes:
    """A negative height puts the top row first."""
    pixels = levels(abs(height), (width * bits + 31) // 32 * 4).tobytes()
    offset = 54 + len(palette)
    header = struct.pack("<I4xIIiiHH24x", offset + len(pixels), offset, 40, width, height, 1, bits)
    return b"BM" + header + palette + pixels
