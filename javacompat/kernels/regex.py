"""Ops that match and replace regular expressions, which have RE2's syntax and read text as UTF-8."""

from __future__ import annotations

import functools
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from javacompat.kernels import _shapes, _static, _strings
from javacompat.kernels._registry import op
from javacompat.kernels._static import Static
from javacompat.spec.attrs import Array, Shape, to_bytes
from javacompat.spec.status import invalid

_REWRITE_PIECE = re.compile(rb"\\(?P<group>[0-9])|\\(?P<backslash>\\)|(?P<literal>[^\\]+)|\\")
# A character of several bytes as RE2 reads one: UTF-8, with surrogates allowed.
_CHARACTER = re.compile(
    rb"(?:[\xc2-\xdf]|\xe0[\xa0-\xbf]|[\xe1-\xef][\x80-\xbf]"
    rb"|(?:\xf0[\x90-\xbf]|[\xf1-\xf3][\x80-\xbf]|\xf4[\x80-\x8f])[\x80-\xbf])[\x80-\xbf]"
)
# A pattern that is one set of ASCII characters, such as the punctuation that Keras strips from text.
_ASCII_SET = re.compile(rb"\[(?!\^)(?:[^\]\\\x80-\xff]|\\[^\w\x80-\xff])+\]")


def _compiled(pattern: bytes) -> Any:
    import re2

    options = re2.Options()
    options.log_errors = False
    try:
        return re2.compile(pattern, options)
    except re2.error as error:
        raise invalid(f"{pattern!r} is not a regular expression: {error}") from None


def _with_scalar_arguments(x: Static, *arguments: Static) -> Shape:
    for argument in arguments:
        _shapes.with_rank(argument.shape, 0, "a pattern or rewrite")
    return x.shape


def _matches_whole(x: Array, pattern: bytes) -> Array:
    fullmatch = _compiled(pattern).fullmatch
    return _strings.mapped(lambda text: fullmatch(text) is not None, x, bool)


@op("StaticRegexFullMatch", shape=_static.unchanged)
def static_regex_full_match(x: Array, *, pattern: str) -> Array:
    return _matches_whole(x, to_bytes(pattern))


@op("RegexFullMatch", shape=_with_scalar_arguments)
def regex_full_match(x: Array, pattern: Array) -> Array:
    return _matches_whole(x, _strings.scalar(pattern, "the pattern"))


class _Rewrite(NamedTuple):
    """pieces: the literals and group numbers up to the first bad escape, which sets `broken`."""

    pieces: list[bytes | int]
    broken: bool
    last_group: int

    def expand(self, match: Any) -> bytes:
        return b"".join([match[piece] or b"" if isinstance(piece, int) else piece for piece in self.pieces])


def _parsed(rewrite: bytes) -> _Rewrite:
    pieces = [
        int(piece["group"]) if piece["group"] else piece["backslash"] or piece["literal"]
        for piece in _REWRITE_PIECE.finditer(rewrite)
    ]
    last_group = max((piece for piece in pieces if isinstance(piece, int)), default=0)
    good = [*pieces, None].index(None)
    return _Rewrite(pieces[:good], good < len(pieces), last_group)


def _all_matches(regex: Any, text: bytes) -> Iterator[Any]:
    """Unlike `finditer`, this skips an empty match that touches the last one, and steps by characters."""
    position, last_end = 0, -1
    while position <= len(text) and (match := regex.search(text, position)):
        if (end := match.end()) == last_end:
            character = _CHARACTER.match(text, position)
            position = character.end() if character else position + 1
        else:
            yield match
            position = last_end = end


@functools.lru_cache(maxsize=64)
def _as_python_set(pattern: bytes) -> re.Pattern[bytes]:
    """`re` replaces many times faster than RE2's binding finds. RE2 still says what is in the set."""
    members = filter(_compiled(pattern).fullmatch, (bytes([code]) for code in range(128)))
    return re.compile(b"[%s]" % re.escape(b"".join(members)))


def _replaced(x: Array, pattern: bytes, template: bytes, everywhere: bool) -> Array:
    """TensorFlow ignores RE2's complaints about a rewrite, and keeps whatever RE2 had done by then."""
    regex, rewrite = _compiled(pattern), _parsed(template)
    if rewrite.last_group > regex.groups or (rewrite.broken and not everywhere):
        return x
    if _ASCII_SET.fullmatch(pattern) and b"\\" not in template:
        substitute = functools.partial(_as_python_set(pattern).sub, template, count=0 if everywhere else 1)
        return _strings.mapped(substitute, x)

    def replace(text: bytes) -> bytes:
        parts: list[bytes] = []
        copied = 0
        for match in _all_matches(regex, text):
            start, end = match.span()
            parts += text[copied:start], rewrite.expand(match)
            copied = end
            if not everywhere:
                break
        return b"".join(parts) + text[copied:]

    return _strings.mapped(replace, x)


@op("StaticRegexReplace", shape=_static.unchanged)
def static_regex_replace(x: Array, *, pattern: str, rewrite: str, replace_global: bool) -> Array:
    return _replaced(x, to_bytes(pattern), to_bytes(rewrite), replace_global)


@op("RegexReplace", shape=_with_scalar_arguments)
def regex_replace(x: Array, pattern: Array, rewrite: Array, *, replace_global: bool) -> Array:
    texts = _strings.scalar(pattern, "the pattern"), _strings.scalar(rewrite, "the rewrite")
    return _replaced(x, *texts, replace_global)
