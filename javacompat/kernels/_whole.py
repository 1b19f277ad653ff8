"""Marks the arithmetic that a compiled plan calls as it is. See `runtime/native/compiling`."""

from __future__ import annotations

import functools
from collections.abc import Callable
from typing import Any, TypeVar

_Function = TypeVar("_Function", bound=Callable[..., Any])


def whole(function: _Function) -> _Function:
    """For a function of positional arguments that gives one array, new or a view of one of theirs.

    Whatever the elements are, it fails only for want of memory, and its result has the same layout.
    It neither keeps nor changes an argument.
    """

    @functools.wraps(function)
    def call(*arguments: Any) -> Any:
        for argument in arguments:
            if hasattr(type(argument), "_call_whole_"):
                return argument._call_whole_(function, arguments)
        return function(*arguments)

    return call  # type: ignore[return-value]
