"""What lockstep finds, and how it is told."""

from __future__ import annotations

import os
import sys
import sysconfig
from pathlib import Path
from types import FrameType
from typing import NamedTuple

from javacompat.codecs.text import inert

_PACKAGE = str(Path(__file__).parents[2]) + os.sep
_STANDARD_LIBRARY = sysconfig.get_path("stdlib")


class Place(NamedTuple):
    """An op of the user's program. An eager call has no node, and no line until it runs."""

    op: str
    node: str = ""
    function: str = ""
    line: str = ""

    def __str__(self) -> str:
        if not self.node:
            return f"eager {self.op}"
        return f"{self.op} node '{self.node}'" + (f" in function {self.function}" if self.function else "")


class LockstepError(AssertionError):
    """The native engine and TensorFlow differ on an op. It is no exception of Java's, so none catches it.

    op: TensorFlow's name for it.
    node: the node's name, or "" for an eager op.
    line: `file:number` of the user's call that made the op, or else of the one that ran it.
    error: the largest error of an element. It is infinite if the results cannot be subtracted.
    file: a GraphDef that shows the difference again, or None if none could be written.
    """

    def __init__(
        self,
        message: str,
        op: str = "",
        node: str = "",
        line: str = "",
        error: float = 0,
        file: Path | None = None,
    ) -> None:
        super().__init__(inert(message, keep="\n"))
        self.op, self.node, self.line, self.error, self.file = op, node, line, error, file


def users_line() -> str:
    """The innermost call that is neither ours nor the standard library's, as `file:number`."""
    frame: FrameType | None = sys._getframe(1)
    while frame:
        file = frame.f_code.co_filename
        is_ours = file.startswith(_PACKAGE) or frame.f_globals.get("__name__", "javacompat.").startswith(
            "javacompat."
        )
        is_standard = file.startswith((_STANDARD_LIBRARY, "<frozen")) and "-packages" not in file
        if not is_ours and not is_standard:
            return f"{file}:{frame.f_lineno}"
        frame = frame.f_back
    return ""
