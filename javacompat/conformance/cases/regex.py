from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from javacompat.conformance.cases._strings import AWKWARD, scalar, strings, texts, words
from javacompat.conformance.program import Call
from javacompat.conformance.suite import Suite, cases
from javacompat.spec.attrs import Array

_SUBJECTS = np.concatenate(
    [AWKWARD, strings("abc", "abab", "baac", "a\n", "A\nb", "s3://x/y", "It's 42, (ok)!", b"\xe0\x80\x80")]
)
_PUNCTUATION = r"[!\"#$%&()\*\+,-\./:;<=>?@\[\\\]^_`{|}~\']"
_PATTERNS = (
    *(
        "",
        "a",
        "a*",
        "a*?",
        "a|ab",
        "a|",
        ".",
        ".*",
        "(?s).*",
        r"\C*",
        "^",
        "$",
        "^a",
        "(?m)^.",
        r"\b",
        r"\B",
    ),
    *("^s3://.*", r"\s+", r"\w+", r"[^a]+", r"\pL+", r"\p{Han}+", "(?i)NAÏVE.*", "[[:punct:]]", ".*\0.*"),
    *(r"\xff", r"\x{1F600}", r"(?P<name>a)b\z", _PUNCTUATION),
)
_BAD_PATTERNS = ("(", "a**", r"(a)\1", "(?=a)", "[b-a]", "a{1001}", "\\", "\udcff")


def _call(op: Suite, x: Array, *arguments: str, **attrs: bool) -> Call:
    if op.name.startswith("Static"):
        return op(x, **dict(zip(("pattern", "rewrite"), arguments, strict=False)), **attrs)
    return op(x, *(scalar(text.encode(errors="surrogateescape")) for text in arguments), **attrs)


@cases("StaticRegexFullMatch", "RegexFullMatch")
def matching(op: Suite) -> Iterator[Call]:
    yield from (_call(op, x, "[a-z]+") for x in texts())
    yield from (_call(op, _SUBJECTS, pattern) for pattern in _PATTERNS + _BAD_PATTERNS)
    yield _call(op, words(0), "(")


@cases("StaticRegexReplace", "RegexReplace")
def replacing(op: Suite) -> Iterator[Call]:
    yield from (_call(op, x, "[a-n]", "") for x in texts())
    yield from (_call(op, _SUBJECTS, pattern, r"<\0>") for pattern in _PATTERNS + _BAD_PATTERNS)
    for pattern in ("", "a*", "b$", "."):
        yield _call(op, _SUBJECTS, pattern, "-", replace_global=False)
    every_byte = strings(bytes(range(256)), "é^a]")
    for pattern in (
        _PUNCTUATION,
        "[a^]",
        "[^a]",
        "[]a]",
        "[a][b]",
        "[[a-c]",
        r"[\W]",
        "[é]",
        "[\0-\x7f]",
        "[[:^alpha:]]",
    ):
        yield _call(op, every_byte, pattern, "")
        yield _call(op, every_byte, pattern, "&$", replace_global=False)
    rewrites = (r"\2\1", r"\10", r"\\1", "\0\udcff", r"\3", r"x\ny", r"\1\n\3", "x\\", r"\g<1>", "$1%s")
    for rewrite in rewrites:
        for everywhere in (True, False):
            yield _call(op, strings("", "xaby a"), "(a)(b)?", rewrite, replace_global=everywhere)


@cases("RegexFullMatch", "RegexReplace")
def arguments_that_are_not_scalars(op: Suite) -> Iterator[Call]:
    if op.name == "RegexFullMatch":
        yield op(words(2), strings("a"))
    else:
        yield op(words(2), strings("a"), scalar("b"))
        yield op(words(2), scalar("a"), strings("b"))
