"""Writes a case as a Python program that runs it again."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from javacompat.conformance.graphs import Subprogram, subprograms_of
from javacompat.conformance.program import Call, Result
from javacompat.conformance.suite import Case
from javacompat.conformance.tolerance import STANDARD
from javacompat.spec.attrs import FunctionRef, TypedArray
from javacompat.spec.dtypes import QUANTIZED, DType

_LONGEST_TITLE = 160
_IMPORTS = """\
from cmath import inf, infj, nan, nanj
from javacompat.conformance.graphs import Subprogram
from javacompat.conformance.program import array, call, quantized
from javacompat.conformance.runner import Case, Tolerance, compare
from javacompat.spec.attrs import FunctionRef
from javacompat.spec.dtypes import DType
"""


def snippet(case: Case, *, imports: bool = True) -> str:
    calls = list(dict.fromkeys(_with_bodies(case.calls)))
    names = {call: f"c{index}" for index, call in enumerate(calls)}
    settings = {"runs": case.runs > 1, "random": case.random, "graph_only": case.graph_only}
    settings["graph_version"] = case.graph_version is not None
    settings["tolerance"] = case.tolerance != STANDARD
    arguments = [names[root] for root in case.roots]
    arguments += [f"{name}={getattr(case, name)!r}" for name, is_set in settings.items() if is_set]
    if case.feeds:
        pairs = (f"{names[call]}: {_value(value, names)}" for call, value in case.feeds.items())
        arguments.append(f"feeds={{{', '.join(pairs)}}}")
    lines = [f"{names[call]} = {_call(call, names)}" for call in calls]
    return "\n".join(
        [*[_IMPORTS] * imports, *lines, f"print(compare(Case({', '.join(arguments)})).difference)"]
    )


def title(case: Case, op: str) -> str:
    """The last call of that op, with the types and shapes of its inputs."""
    call = next((call for call in reversed(case.calls) if call.op == op), case.roots[-1])
    arguments = [
        *map(_outline, call.inputs),
        *(f"{key}={_outline(x.value)}" for key, x in call.attrs.items()),
    ]
    text = f"{call.op}({', '.join(arguments)})"
    return text if len(text) <= _LONGEST_TITLE else f"{text[: _LONGEST_TITLE - 3]}..."


def _outline(value: Any) -> str:
    match value:
        case Result() if value.call.op == "Const" and "value" in value.call.attrs:
            return _outline(value.call.attrs["value"].value)
        case Result():
            return value.call.op
        case TypedArray():
            return f"{value.dtype}{list(value.array.shape)}"
        case Subprogram() | FunctionRef():
            return "function"
        case list() | tuple():
            return f"[{', '.join(map(_outline, value[:_LONGEST_TITLE]))}]"
    return str(value)


def _with_bodies(calls: list[Call]) -> Iterator[Call]:
    for call in calls:
        for subprogram in subprograms_of(call):
            yield from _with_bodies(subprogram.calls)
        yield call


def _call(call: Call, names: dict[Call, str]) -> str:
    arguments = [repr(call.op), *(_value(arg, names) for arg in call.inputs)]
    if call.attrs:  # As a dict, since an attribute may be named like a keyword.
        pairs = (f"{name!r}: {_value(attr.value, names)}" for name, attr in call.attrs.items())
        arguments.append(f"**{{{', '.join(pairs)}}}")
    after = f".after({', '.join(names[control] for control in call.controls)})" if call.controls else ""
    return f"call({', '.join(arguments)}){after}"


def _value(value: Any, names: dict[Call, str]) -> str:
    match value:
        case Result():
            return f"{names[value.call]}[{value.position}]"
        case TypedArray():
            text = f"array({value.array.tolist()!r}, DType.{value.dtype.name})"
            text = text if value.array.size else f"{text}.reshape({value.array.shape})"
            return f"quantized({text}, DType.{value.dtype.name})" if value.dtype in QUANTIZED else text
        case Subprogram():
            parameters = ", ".join(names[parameter] for parameter in value.parameters)
            return f"Subprogram([{parameters}], {_value(value.results, names)})"
        case FunctionRef():
            return f"FunctionRef({value.name!r}, {{}})"
        case DType():
            return f"DType.{value.name}"
        case list() | tuple():
            return f"[{', '.join(_value(item, names) for item in value)}]"
    return repr(value)
