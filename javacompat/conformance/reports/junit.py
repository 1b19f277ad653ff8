"""JUnit XML, with a suite for each op."""

from __future__ import annotations

from collections.abc import Sequence
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from javacompat.codecs.text import inert
from javacompat.conformance.census import family_of_op
from javacompat.conformance.reports.results import OpResult, Report, worst_error

OPENING = b'<?xml version="1.0" encoding="utf-8"?>\n<!-- Written by javacompat conform. -->\n'


def render(report: Report) -> bytes:
    root = Element("testsuites", {"name": inert(report.title), **_totals(report.ops)})
    root.extend(map(_suite, report.ops))
    indent(root)
    return OPENING + tostring(root, "unicode").encode() + b"\n"


def _suite(result: OpResult) -> Element:
    name = inert(f"{family_of_op(result.op)}.{result.op}")
    suite = Element("testsuite", {"name": name, **_totals([result])})
    properties = SubElement(suite, "properties")
    facts = [("state", result.state), *(("note", note) for note in result.notes)]
    if (error := worst_error(result.cases)) is not None:
        facts.append(("worst error", f"{error:.3g}"))
    for key, value in facts:
        SubElement(properties, "property", name=key, value=inert(value))
    for case in result.cases:
        element = SubElement(suite, "testcase", classname=name, name=inert(case.name))
        if case.verdict != "passed":
            tag = "failure" if case.verdict == "failed" else "skipped"
            SubElement(element, tag, message=inert(case.message)).text = inert(case.evidence, keep="\n")
    return suite


def _totals(results: Sequence[OpResult]) -> dict[str, str]:
    return {
        "tests": str(sum(len(result.cases) for result in results)),
        "failures": str(sum(result.number("failed") for result in results)),
        "errors": "0",
        "skipped": str(sum(result.number("skipped") for result in results)),
    }
