"""File patterns as TensorFlow has them: POSIX `fnmatch` for each part of a path.

Python's `glob` differs: it lacks escapes, `[^...]` and named classes, and its `*` skips a leading dot.
"""

from __future__ import annotations

import os
import re
from contextlib import suppress

from javacompat.codecs.files import file_errors, local_name

_NAMED_CLASSES = {
    "alnum": "0-9A-Za-z",
    "alpha": "A-Za-z",
    "blank": r" \t",
    "cntrl": r"\x00-\x1f\x7f",
    "digit": "0-9",
    "graph": "!-~",
    "lower": "a-z",
    "print": " -~",
    "punct": r"!-/:-@\[-`{-~",
    "space": r" \t-\r",
    "upper": "A-Z",
    "xdigit": "0-9A-Fa-f",
}
_WILD = r"[*?\[\\]"
_MEMBER = r"\[:(\w+):\]|(\\.|[^\\])(?:-(\\.|[^\\\]]))?"
_TOKEN = r"\[([!^]?+)(\]?+(?:\[:\w+:\]|\\.|[^\\\]])*+)\]|\\?."
_NOTHING = "(?!)"


def matching_names(pattern: str | bytes) -> list[str]:
    """In no particular order. A match starts as the pattern does, with `./` if that has no fixed folder."""
    scheme = "file://" if os.fsdecode(pattern).startswith("file://") else ""
    path = local_name(pattern).replace(os.sep, "/")
    wild = re.search(_WILD, path)
    if wild is None:
        return [scheme + path] if path and os.path.exists(path.rstrip("/") or "/") else []  # noqa: PTH110
    cut = path.rfind("/", 0, wild.start()) + 1
    if path[:cut].endswith("//"):
        return []
    found = [path[:cut].removesuffix("/") if cut else "."]
    for part in path[cut:].removesuffix("/").split("/"):
        expression = _compiled(part)
        found = [f"{folder}/{name}" for folder in found for name in _names(folder) if expression.match(name)]
    return [scheme + name for name in found]


def _names(folder: str) -> list[str]:
    with file_errors(folder), suppress(FileNotFoundError, NotADirectoryError, PermissionError):
        return os.listdir(f"{folder}/")  # noqa: PTH208
    return []


def _compiled(part: str) -> re.Pattern[str]:
    """What lies between two stars is taken at its first place, so that matching never backtracks far."""
    pieces = [""]
    for token in re.finditer(_TOKEN, part, re.DOTALL):
        if token[0] == "*":
            pieces.append("")
        elif token[2]:
            pieces[-1] += _bracket(token[2], negated=bool(token[1]))
        else:
            pieces[-1] += {"?": ".", "\\": _NOTHING}.get(token[0], re.escape(token[0][-1]))
    first, *rest = pieces
    inner = "".join(f"(?>.*?{piece})" for piece in rest[:-1])
    return re.compile(rf"{first}{inner}{'.*' + rest[-1] if rest else ''}\Z", re.DOTALL)


def _bracket(members: str, *, negated: bool) -> str:
    ranges = ""
    for name, low, high in re.findall(_MEMBER, members, re.DOTALL):
        if name and name not in _NAMED_CLASSES:
            return _NOTHING
        if name:
            ranges += _NAMED_CLASSES[name]
        elif low[-1] <= (high or low)[-1]:
            ranges += f"{re.escape(low[-1])}-{re.escape((high or low)[-1])}"
    one_of = f"[{ranges}]" if ranges else _NOTHING
    return f"(?!{one_of})." if negated else one_of
