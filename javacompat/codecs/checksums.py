"""CRC-32C, in the masked form in which TensorFlow's files store it."""

from __future__ import annotations

from typing import Any


class Checksum:
    """Of all the buffers given so far."""

    def __init__(self, *buffers: Any) -> None:
        from crc32c import crc32c

        self._extend = crc32c
        self._value = 0
        for buffer in buffers:
            self.update(buffer)

    def update(self, buffer: Any) -> None:
        self._value = self._extend(buffer, self._value)

    @property
    def masked(self) -> int:
        """Rotated and offset, since the plain CRC of bytes that hold their own CRC is a constant."""
        return ((self._value >> 15 | self._value << 17) + 0xA282EAD8) & 0xFFFFFFFF
