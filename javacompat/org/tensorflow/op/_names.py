"""How a scope names its ops. Fetches and checkpoints go by these names, so each rule is Java's."""

from __future__ import annotations

import itertools
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator

from javacompat.java.lang import IllegalArgumentException

_VALID_NAME = re.compile(r"[A-Za-z0-9.][A-Za-z0-9_.\-]*")
_NUMBERED_NAME = re.compile(r"(.+)_([0-9]+)")


def is_valid(name: str | None) -> bool:
    return name is not None and _VALID_NAME.fullmatch(name) is not None


def checked(name: str) -> str:
    if name is None:
        raise IllegalArgumentException("Names cannot be null")
    if not is_valid(name):
        raise IllegalArgumentException(
            f"invalid name: '{name}' does not match the regular expression {_VALID_NAME.pattern}"
        )
    return name


class Namespace:
    """The names directly under one prefix, which is empty or ends with a slash."""

    __slots__ = ("counters", "prefix")

    def __init__(self, prefix: str) -> None:
        self.prefix = prefix
        # Taking the next number is atomic, so threads need no lock.
        self.counters: defaultdict[str, Iterator[int]] = defaultdict(itertools.count)

    def unique(self, name: str) -> str:
        """`name` the first time, then `name_1`, `name_2` and so on."""
        uses = next(self.counters[name])
        return f"{name}_{uses}" if uses else name

    def reserve(self, existing: Iterable[str]) -> None:
        """Counts the names of operations that start like the prefix.

        Java does not look for the slash, so an op `dense_bias` takes the name `bias` in the scope `dense`.
        """
        for full_name in existing:
            name = full_name[len(self.prefix) :]
            if "/" in name:
                continue
            if numbered := _NUMBERED_NAME.match(name):
                uses = max(next(self.counters[numbered[1]]), int(numbered[2]) + 1)
                self.counters[numbered[1]] = itertools.count(uses)
            else:
                next(self.counters[name])
