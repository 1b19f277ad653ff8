"""GIF, with frames composed as TensorFlow composes them. Pillow undoes the compression.

The canvas is as wide as the widest frame and as high as the highest, whatever the file says. It starts black,
and each frame is drawn over the last: disposal methods are ignored. An animation ends before its first frame
that is incomplete.
"""

from __future__ import annotations

import io
import struct
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from PIL import Image

from javacompat.spec.attrs import Array
from javacompat.spec.status import Code, OpError, invalid

# TensorFlow has none. This allows 1,500 frames of 1280x720.
_MAX_BYTES = 1 << 32
# No code stands for more pixels than the table has entries, and one that long takes more than a byte.
_MAX_PIXELS_PER_BYTE = 4096
_IMAGE, _EXTENSION, _GRAPHIC_CONTROL = b",", b"!", b"\xf9"


class _Frame(NamedTuple):
    left: int
    top: int
    indices: Array
    palette: bytes
    transparent: int  # -1 for no index.


def _damaged(cause: str) -> OpError:
    return invalid(f"the GIF data is invalid: {cause}")


def _read(file: io.BytesIO, count: int) -> bytes:
    if len(content := file.read(count)) < count:
        raise ValueError("the file is truncated")
    return content


def _read_palette(file: io.BytesIO, flags: int) -> bytes:
    return _read(file, 6 << (flags & 7)) if flags & 0x80 else b""


def _read_blocks(file: io.BytesIO) -> bytes:
    """Blocks with their lengths, up to the empty one."""
    blocks = [_read(file, 1)]
    while length := blocks[-1][-1]:
        blocks.append(_read(file, length + 1))
    return b"".join(blocks)


def _read_indices(file: io.BytesIO, width: int, height: int, interlaced: bool) -> Array:
    code_size, blocks = _read(file, 1)[0], _read_blocks(file)
    if code_size > 8 or not 0 < width * height <= _MAX_PIXELS_PER_BYTE * len(blocks):
        raise ValueError(f"it claims {height}x{width} pixels of {code_size} bits in {len(blocks)} bytes")
    try:
        return np.asarray(Image.frombytes("P", (width, height), blocks, "gif", code_size, interlaced, -1))
    except ValueError as error:
        if "not enough" in str(error):
            raise
        # TensorFlow makes up pixels from the entry that was never filled.
        raise _damaged("a frame has a code that is not in its table") from None


def _frames(file: io.BytesIO) -> Iterator[_Frame]:
    """Anything between frames that is not an extension ends them, as the trailer does."""
    shared_palette = _read_palette(file, _read(file, 13)[10])
    control = b""
    while (introducer := file.read(1)) in (_IMAGE, _EXTENSION):
        if introducer == _EXTENSION:
            label, blocks = file.read(1), _read_blocks(file)
            control = control or (blocks if label == _GRAPHIC_CONTROL else b"")
            continue
        left, top, width, height, flags = struct.unpack("<HHHHB", _read(file, 9))
        palette = _read_palette(file, flags) or shared_palette
        transparent = control[4] if len(control) > 4 and control[0] == 4 and control[1] & 1 else -1
        control = b""
        yield _Frame(left, top, _read_indices(file, width, height, bool(flags & 0x40)), palette, transparent)


def decode(data: bytes, *, first_only: bool, transparency: bool = True) -> Array:
    """Gives [frames, height, width, 3]. Without `transparency`, every pixel has its entry's colour."""
    frames: list[_Frame] = []
    height = width = 0
    cause: object = "there is none"
    try:
        for frame in _frames(io.BytesIO(data)):
            frames += [] if first_only and frames else [frame]
            height, width = map(max, (height, width), frame.indices.shape)
            if len(frames) * height * width * 3 > _MAX_BYTES:
                size = f"{len(frames)} frames of {height}x{width} pixels"
                raise OpError(Code.RESOURCE_EXHAUSTED, f"a GIF may fill {_MAX_BYTES} bytes, but has {size}")
    except ValueError as error:
        cause = error
    if not frames:
        raise _damaged(f"its first frame cannot be read: {cause}")

    images = np.zeros((len(frames), height, width, 3), np.uint8)
    for number, frame in enumerate(frames):
        if not frame.palette:
            raise _damaged(f"frame {number} has no palette")
        if number:
            images[number] = images[number - 1]
        area = images[number, frame.top :, frame.left :][: frame.indices.shape[0], : frame.indices.shape[1]]
        indices = frame.indices[: area.shape[0], : area.shape[1]]
        # NumPy 2.0 can crash when it compares a view with a Python int that is outside the view's type.
        opaque = indices != np.int16(frame.transparent if transparency else -1)
        colors = np.frombuffer(frame.palette, np.uint8).reshape(-1, 3)
        if (highest := indices.max(initial=0, where=opaque)) >= len(colors):
            raise _damaged(f"frame {number} uses colour {highest} of a palette of {len(colors)}")
        np.copyto(area, colors.take(indices, 0, mode="clip"), where=opaque[..., None])
    return images
