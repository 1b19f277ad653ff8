"""JUnit XML, with a suite for each op."""

from __future__ import annotations

from collections.abc import Sequence
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from javacompat.codecs.text import inert
from javacompat.conformance.census import WHOLE_MODEL, family_of_op
from javacompat.conformance.reports.results import OpResult, Report, worst_error

OPENING = b'<?xml version="1.0" encoding="utf-8"?>\n<!-- Written by javacompat conform. -->\n'


def render(report: Report) -> bytes:
    suites = [*map(_suite, report.ops), *([_stops(report.stops)] if report.stops else [])]
    # The schema has no `skipped` here.
    totals = {key: str(sum(int(x.attrib[key]) for x in suites)) for key in ("tests", "failures", "errors")}
    root = Element("testsuites", {"name": inert(report.title), **totals})
    root.extend(suites)
    indent(root)
    return OPENING + tostring(root, "unicode").encode() + b"\n"


def _suite(result: OpResult) -> Element:
    name = inert(f"{family_of_op(result.op)}.{result.op}")
    suite = _empty_suite(
        name, len(result.cases), failures=result.number("failed"), skipped=result.number("skipped")
    )
    properties = SubElement(suite, "properties")
    facts = [("state", result.state), *(("note", note) for note in result.notes)]
    if (error := worst_error(result.cases)) is not None:
        facts.append(("worst error", f"{error:.3g}"))
    for key, value in facts:
        SubElement(properties, "property", name=key, value=inert(value))
    for case in result.cases:
        element = SubElement(suite, "testcase", classname=name, name=inert(case.name))
        if case.verdict != "passed":
            _explain(
                element, "failure" if case.verdict == "failed" else "skipped", case.message, case.evidence
            )
    return suite


def _stops(stops: Sequence[tuple[str, str]]) -> Element:
    name = f"{family_of_op(WHOLE_MODEL)}.Runs"
    suite = _empty_suite(name, len(stops), errors=len(stops))
    for run, cause in stops:
        _explain(SubElement(suite, "testcase", classname=name, name=inert(run)), "error", cause)
    return suite


def _empty_suite(name: str, tests: int, *, failures: int = 0, errors: int = 0, skipped: int = 0) -> Element:
    counts = {"tests": tests, "failures": failures, "errors": errors, "skipped": skipped}
    return Element("testsuite", {"name": name, **{key: str(count) for key, count in counts.items()}})


def _explain(case: Element, tag: str, message: str, evidence: str = "") -> None:
    """Some servers show only the attribute, and others only the text."""
    text = "\n\n".join(filter(None, [inert(message), inert(evidence, keep="\n")]))
    SubElement(case, tag, message=inert(message)).text = text
