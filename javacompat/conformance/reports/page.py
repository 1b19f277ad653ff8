"""One HTML page, with no script and nothing to fetch. It is built as a tree, so that text stays text."""

from __future__ import annotations

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from importlib.resources import files
from urllib.parse import quote
from xml.etree.ElementTree import Element, tostring

from javacompat.codecs.text import inert
from javacompat.conformance.census import WHOLE_MODEL, family_of_op
from javacompat.conformance.reports.results import CaseResult, OpResult, Report, worst_error

OPENING = b"<!doctype html>\n<!-- Written by javacompat conform. -->\n"
_POLICY = "default-src 'none'; style-src 'unsafe-inline'"
# The worst first.
_STATES = ("failed", "partial", "not compared", "passed", "verified")
_VERDICTS = ("failed", "skipped", "passed")
_MEASURE = (
    "An error is the largest difference of one element from TensorFlow's: relative where that is above 1, "
    "and absolute below. 16-bit floats are allowed more than others. "
    "A dash means that no values were compared, as when both engines reject a call."
)


def render(report: Report) -> bytes:
    families: dict[str, list[OpResult]] = defaultdict(list)
    for result in sorted(report.ops, key=lambda result: (_STATES.index(result.state), result.op)):
        families[family_of_op(result.op)].append(result)
    families = dict(sorted(families.items(), key=lambda item: (item[1][0].state != "failed", item[0])))
    head = _tag(
        "head",
        _tag("meta", charset="utf-8"),
        _tag("meta", name="viewport", content="width=device-width, initial-scale=1"),
        Element("meta", {"http-equiv": "Content-Security-Policy", "content": _POLICY}),
        _tag("title", inert(report.title)),
        _tag("style", files(__package__).joinpath("page.css").read_text("utf-8")),
    )
    body = _tag(
        "body",
        _tag("h1", inert(report.title)),
        _verdict(report),
        *(_tag("p", inert(line)) for line in report.summary),
        *_failures(report),
        _tag("h2", "Families"),
        _glance(families, report.unit),
        _tag("p", _MEASURE, kind="aside"),
        *(_family(name, results, report.unit) for name, results in families.items()),
    )
    return OPENING + tostring(_tag("html", head, body, lang="en"), "unicode", method="html").encode() + b"\n"


def _verdict(report: Report) -> Element:
    counts = Counter(case.verdict for result in report.ops for case in result.cases)
    if failed := counts["failed"]:
        verb = "differs" if failed == 1 else "differ"
        kind, text = "failed", f"{_counted(failed, report.unit)} {verb} from TensorFlow"
    elif report.stops:
        kind, text = "partial", f"Not all was checked: {_counted(len(report.stops), 'run')} stopped"
    elif not counts["passed"]:
        kind, text = "partial", "Nothing was compared"
    else:
        kind, text = (
            "passed",
            "No difference from TensorFlow" + " in what was compared" * ("skipped" in counts),
        )
    return _tag("p", text, kind=f"verdict {kind}")


def _failures(report: Report) -> list[Element]:
    failed = [result.op for result in report.ops if result.state == "failed"]
    links = (_tag("li", _tag("a", op, href=f"#{_anchor('op', op)}")) for op in failed)
    return [_tag("h2", "Ops that differ"), _tag("ul", *links, kind="differing")] if failed else []


def _glance(families: Mapping[str, Sequence[OpResult]], unit: str) -> Element:
    cards = []
    for name, results in families.items():
        counts = Counter(result.state for result in results)
        bar = (_tag("span", kind=_kind(state), style=f"flex: {count}") for state, count in counts.items())
        cases = [case for result in results for case in result.cases]
        states = ", ".join(f"{count} {state}" for state, count in counts.items())
        counted = _counted(len(cases), _unit(results[0], unit))
        cards.append(
            _tag(
                "a",
                _tag("strong", name),
                _tag("span", *bar, kind="bar"),
                _tag("span", results[0].state if results[0].op == WHOLE_MODEL else f"Ops: {states}"),
                _tag(
                    "small",
                    f"{counted}, worst error {_size(worst_error(cases))}",
                ),
                href=f"#{_anchor('family', name)}",
                kind=f"card {_kind(results[0].state)}",
            )
        )
    return _tag("nav", *cards)


def _family(name: str, results: Sequence[OpResult], unit: str) -> Element:
    unit = _unit(results[0], unit)
    heads = _tag("div", *_cells("span", ["Op", "State", f"{unit.title()}s", "Worst error"]), kind="heads")
    return _tag(
        "section", _tag("h2", name), heads, *(_op(x, unit) for x in results), id=_anchor("family", name)
    )


def _op(result: OpResult, unit: str) -> Element:
    failed, total = result.number("failed"), len(result.cases)
    state = _tag("span", result.state, kind=f"state {_kind(result.state)}")
    count = f"{failed:,} of {total:,} differ" if failed else f"{total:,}"
    cases = sorted(result.cases, key=lambda case: _VERDICTS.index(case.verdict))
    heads = _tag("tr", *_cells("th", [unit.title(), "Result", "Error"]))
    details = _tag(
        "details",
        _tag("summary", *_cells("span", [result.op, state, count, _size(worst_error(cases))])),
        *(_tag("p", note, kind="aside") for note in result.notes),
        _tag("table", heads, *(row for case in cases for row in _case(case))),
        id=_anchor("op", result.op),
    )
    if failed:
        details.set("open", "")
    return details


def _case(case: CaseResult) -> list[Element]:
    kind = {} if case.verdict == "passed" else {"kind": case.verdict}
    rows = [_tag("tr", *_cells("td", [inert(case.name), case.verdict, _size(case.error)]), **kind)]
    explanation = [_tag("p", inert(case.message))] if case.message else []
    if case.evidence:
        explanation.append(_tag("details", _tag("summary", "To see it again"), _tag("pre", case.evidence)))
    if explanation:
        rows.append(_tag("tr", _tag("td", *explanation, colspan="3"), **kind))
    return rows


def _tag(tag: str, /, *content: Element | str, **attributes: str) -> Element:
    """It holds one text, or elements. `kind` is the class."""
    element = Element(tag, {"class" if key == "kind" else key: inert(x) for key, x in attributes.items()})
    for item in content:
        if isinstance(item, str):
            element.text = inert(item, keep="\n")
        else:
            element.append(item)
    return element


def _cells(tag: str, contents: Iterable[Element | str]) -> list[Element]:
    return [_tag(tag, content) for content in contents]


def _unit(result: OpResult, usual: str) -> str:
    return "output" if result.op == WHOLE_MODEL else usual


def _kind(state: str) -> str:
    return state.replace(" ", "-")


def _anchor(kind: str, name: str) -> str:
    return f"{kind}-{quote(name.replace(' ', '-'))}"


def _counted(count: int, unit: str) -> str:
    return f"{count:,} {unit}{'s' * (count != 1)}"


def _size(error: float | None) -> str:
    if error is None:
        return "\N{EN DASH}"
    return "\N{INFINITY}" if math.isinf(error) else f"{error:.2g}"
