"""The results of declared and of drawn cases, as a report has them."""

from __future__ import annotations

from javacompat.conformance.fuzzing import FuzzReport
from javacompat.conformance.reports.results import OpResult
from javacompat.conformance.runner import OpReport


def declared(report: OpReport) -> OpResult:
    return OpResult(report.op, report.state, report.results, [f"Not covered: {x}" for x in report.uncovered])


def drawn(report: FuzzReport) -> OpResult:
    state = "failed" if report.failures else "passed" if report.draws else "not compared"
    return OpResult(report.op, state, report.results)
