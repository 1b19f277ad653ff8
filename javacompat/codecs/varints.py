"""Unsigned integers of up to 64 bits, in groups of 7 with the lowest first."""

from __future__ import annotations

MAX_BYTES = 10


def encode(*numbers: int) -> bytes:
    if max(numbers, default=0) <= 0x7F:
        return bytes(numbers)
    encoded = bytearray()
    for number in numbers:
        while number > 0x7F:
            encoded.append(number & 0x7F | 0x80)
            number >>= 7
        encoded.append(number)
    return bytes(encoded)


def decode(data: bytes | memoryview, count: int, position: int = 0) -> tuple[list[int], int]:
    """That many numbers, and the position after them. Raises `ValueError` if the data has fewer."""
    head = bytes(data[position : position + count])
    if len(head) == count and head.isascii():  # Each takes one byte.
        return list(head), position + count
    numbers: list[int] = []
    number = shift = 0
    while len(numbers) < count:
        if position >= len(data) or shift >= 7 * MAX_BYTES:
            raise ValueError("a number is cut short or too long")
        byte = data[position]
        position += 1
        number |= (byte & 0x7F) << shift
        shift += 7
        if byte < 0x80:
            numbers.append(number)
            number = shift = 0
    return numbers, position
