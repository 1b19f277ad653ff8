"""Shows text that came from a file."""

from __future__ import annotations


def inert(text: str, *, keep: str = "") -> str:
    """Names may hold line breaks, a terminal's commands, or characters that XML forbids."""
    return "".join(char if char.isprintable() or char in keep else ascii(char)[1:-1] for char in text)
