"""Prints lines that hold names from a user's model."""

from __future__ import annotations

import sys
from collections.abc import Iterable
from typing import TextIO

from javacompat.codecs.text import inert


def print_inert(lines: Iterable[str], stream: TextIO | None = None) -> None:
    """Letters that the stream cannot encode are escaped too."""
    stream = stream or sys.stdout
    encoding = stream.encoding or "utf-8"
    for line in lines:
        print(inert(line).encode(encoding, "backslashreplace").decode(encoding), file=stream)


def refuse(command: str, cause: str) -> int:
    """For input that cannot be used. It gives the exit status."""
    print_inert([f"javacompat {command}: error: {cause}"], sys.stderr)
    return 2
