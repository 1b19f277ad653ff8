"""One overload of a Java method or constructor."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import cached_property
from typing import Any, NamedTuple

from ._names import python_name, simple_name
from ._types import Array, JavaType, Primitive, PythonType, Variable, parse_type


class Parameter(NamedTuple):
    name: str
    type: JavaType


class Signature:
    """A Java signature, and the Python callable that implements it.

    `body` takes the receiver (unless static), then the converted arguments by position, with varargs spread.
    The last parameter of a varargs method has an array type; writing it as `long...` implies `varargs`.
    """

    def __init__(
        self,
        name: str,
        parameters: Iterable[tuple[str, str | JavaType]] = (),
        returns: str | JavaType = "void",
        *,
        body: Callable[..., Any],
        static: bool = False,
        protected: bool = False,
        varargs: bool = False,
        throws: Iterable[str] = (),
        abstract: bool = False,
        takes_class: bool = False,
        doc: str | None = None,
    ) -> None:
        parameters = list(parameters)
        self.name = name
        self.parameters = tuple(Parameter(python_name(n), _parsed(t)) for n, t in parameters)
        self.returns = _parsed(returns)
        self.body = body
        self.static = static
        self.protected = protected
        self.varargs = varargs or any(isinstance(t, str) and t.endswith("...") for _, t in parameters[-1:])
        self.throws = tuple(throws)
        self.abstract = abstract
        self.takes_class = takes_class  # A static method whose body is a class method.
        self.doc = doc

    @cached_property
    def erasure(self) -> tuple[str, ...]:
        """The parameters' types, as `Class.getCanonicalName()` gives them."""
        return tuple(p.type.name for p in self.parameters)

    @property
    def is_java(self) -> bool:
        """False for an overload that only Python has."""
        return not any(isinstance(p.type, PythonType) for p in self.parameters)

    def overrides(self, inherited: Signature) -> bool:
        return len(self.parameters) == len(inherited.parameters) and all(
            _overrides(own.type, other.type)
            for own, other in zip(self.parameters, inherited.parameters, strict=True)
        )

    def spread(self, count: int) -> list[JavaType]:
        """The types of `count` arguments, when the varargs are passed one by one."""
        *fixed, last = (p.type for p in self.parameters)
        assert isinstance(last, Array)
        return fixed + [last.component] * (count - len(fixed))

    def __repr__(self) -> str:
        parameters = [f"{p.type} {p.name}" for p in self.parameters]
        if self.varargs:
            parameters[-1] = "... ".join(parameters[-1].rsplit("[] ", 1))
        words = [word for word in ("protected", "static") if getattr(self, word)]
        if self.name[:1].islower() or self.returns.name != "void":
            words.append(str(self.returns))
        words.append(f"{self.name}({', '.join(parameters)})")
        if self.throws:
            words.append(f"throws {', '.join(map(simple_name, self.throws))}")
        return " ".join(words)


def _parsed(java_type: str | JavaType) -> JavaType:
    return parse_type(java_type) if isinstance(java_type, str) else java_type


def _overrides(own: JavaType, inherited: JavaType) -> bool:
    """A subclass may have put a class in the place of a type variable."""
    if isinstance(own, Array) and isinstance(inherited, Array):
        return _overrides(own.component, inherited.component)
    if own.name == inherited.name:
        return True
    return isinstance(inherited, Variable) and not isinstance(own, Primitive)
