"""MurmurHash64A, Austin Appleby's 64-bit form of MurmurHash2."""

from __future__ import annotations

import struct

SEED = 0xDECAFCAFFE
_MULTIPLIER = 0xC6A4A7935BD1E995
_SHIFT = 47
_MASK = 2**64 - 1


def hash64(content: bytes, seed: int = SEED) -> int:
    """With the default seed this is TensorFlow's `Hash64`."""
    words, spare = divmod(len(content), 8)
    state = seed ^ len(content) * _MULTIPLIER & _MASK
    for (word,) in struct.iter_unpack("<Q", content[: words * 8]):
        mixed = word * _MULTIPLIER & _MASK
        state = (state ^ (mixed ^ mixed >> _SHIFT) * _MULTIPLIER) * _MULTIPLIER & _MASK
    if spare:
        state = (state ^ int.from_bytes(content[-spare:], "little")) * _MULTIPLIER & _MASK
    state = (state ^ state >> _SHIFT) * _MULTIPLIER & _MASK
    return state ^ state >> _SHIFT
