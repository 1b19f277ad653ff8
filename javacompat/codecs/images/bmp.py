"""BMP, as TensorFlow reads it: rows of 1, 3 or 4 bytes a pixel. Palettes and bit masks are not applied."""

from __future__ import annotations

import struct

import numpy as np

from javacompat.spec.attrs import Array
from javacompat.spec.status import OpError, invalid

# The offset of the pixels, the size of the header, the width, the height and the bits of a pixel.
_HEADER = struct.Struct("<10xiIii2xh2x")
_FILE_HEADER_SIZE = 14
_PIXEL_LIMIT = (2**31 - 1) // 8


def _damaged(cause: str) -> OpError:
    return invalid(f"the BMP data is invalid: {cause}")


def decode(data: bytes) -> Array:
    """Gives indices, RGB or RGBA."""
    if len(data) < _HEADER.size:
        raise _damaged(f"it is truncated after {len(data)} bytes")
    offset, _, width, signed_height, bits = _HEADER.unpack_from(data)
    height, channels = abs(signed_height), bits // 8
    if channels not in (1, 3, 4):
        raise _damaged(f"its pixels have {bits} bits, and only 8, 24 or 32 can be read")
    if not 0 < width * height < _PIXEL_LIMIT:
        raise invalid(f"a BMP image must have 1 to {_PIXEL_LIMIT - 1} pixels, but is {height}x{width}")
    stride = (width * channels + 3) // 4 * 4
    if offset < 0 or len(data) != offset + height * stride:
        raise _damaged(f"it has {len(data)} bytes, but {height} rows of {stride} bytes from offset {offset}")
    rows = np.frombuffer(data, np.uint8, offset=offset).reshape(height, stride)[:, : width * channels]
    image = rows.reshape(height, width, channels)[:: 1 if signed_height < 0 else -1]
    return np.stack([image[..., index] for index in ([0] if channels == 1 else [2, 1, 0, 3][:channels])], -1)


def has_colored_palette(data: bytes) -> bool:
    """Whether the indices of a file of 8 bits a pixel stand for anything but their own level of grey."""
    offset, header_size, *_ = _HEADER.unpack_from(data)
    table = data[_FILE_HEADER_SIZE + header_size : offset]
    return any(table[at : at + 3] != bytes([at // 4] * 3) for at in range(0, min(len(table) - 3, 1024), 4))
