"""Runs cases on both engines, and judges each op."""

from __future__ import annotations

import functools
import itertools
import warnings
from collections.abc import Hashable
from dataclasses import dataclass, field
from typing import NamedTuple

from javacompat.conformance import coverage
from javacompat.conformance.comparison import outcome_difference, outcome_error
from javacompat.conformance.execution import Mode, execute, running_modes, static_modes
from javacompat.conformance.gradients import compare_gradients
from javacompat.conformance.isolation import Death, isolated
from javacompat.conformance.oracle import oracle
from javacompat.conformance.program import Result
from javacompat.conformance.reports.results import CaseResult
from javacompat.conformance.snippet import snippet, title
from javacompat.conformance.suite import Case, Suite
from javacompat.conformance.tolerance import Tolerance
from javacompat.java._quirks import JavaQuirkWarning
from javacompat.runtime.engine import load_engine
from javacompat.spec.attrs import TypedArray
from javacompat.spec.dtypes import DType

__all__ = ["Case", "Failure", "OpReport", "Tolerance", "check_op", "compare", "oracle", "spot_check"]

_SHARES = 4


class Comparison(NamedTuple):
    difference: str | None
    evidence: coverage.Evidence
    error: float | None = None


class Failure(NamedTuple):
    difference: str
    snippet: str


class _Answer(NamedTuple):
    difference: str | None
    error: float | None = None
    requirements_met: frozenset[str] = frozenset()


@dataclass
class OpReport:
    op: str
    cases: int = 0
    failures: list[Failure] = field(default_factory=list)
    gaps: list[str] = field(default_factory=list)
    uncovered: list[str] = field(default_factory=list)
    results: list[CaseResult] = field(default_factory=list)

    @property
    def state(self) -> str:
        if self.failures:
            return "failed"
        return "partial" if self.gaps or self.uncovered else "verified"


def compare(case: Case, *, static: bool = True) -> Comparison:
    """The first difference between the engines. `static` adds the graphs with partly known shapes."""
    modes = [*running_modes(case), *(static_modes(case) if static else ())]
    return _compare_with_gradients(modes, case, thorough=static)


def compare_quickly(case: Case, turn: int) -> Comparison:
    """As `compare`, with only a share of the partly known shapes. The next turn takes the next share."""
    share = itertools.islice(static_modes(case), turn % _SHARES, None, _SHARES)
    return _compare_with_gradients([*running_modes(case), *share], case, thorough=turn % _SHARES == 0)


def _compare_with_gradients(modes: list[Mode], case: Case, *, thorough: bool) -> Comparison:
    comparison, values = _compare_in(modes, case)
    if comparison.difference or not values:
        return comparison
    try:
        with warnings.catch_warnings(action="ignore"):  # Ours for Java's quirks, and those of Python's rules.
            difference, ops = compare_gradients(case, values, *oracle(), thorough=thorough)
    except Exception as error:
        return comparison._replace(difference=f"the gradient crashes with {error!r}")
    return Comparison(difference, comparison.evidence._replace(differentiated=ops), comparison.error)


def _compare_in(modes: list[Mode], case: Case) -> tuple[Comparison, list[TypedArray] | None]:
    """Also gives TensorFlow's values in the graph of constants, if it has any."""
    engine, options = oracle()
    native = load_engine("native")
    evidence = coverage.Evidence(case, False, False, {})
    values = worst = None
    for mode in modes:
        expected = execute(case, mode, engine, options)
        if expected.error:
            evidence = evidence._replace(rejected=True)
        elif mode.runs:
            evidence = evidence._replace(accepted=True, invocations=expected.invocations)
            values = values if mode.eager or mode.placeholders else expected.values
        try:
            with warnings.catch_warnings(action="ignore", category=JavaQuirkWarning):
                actual = execute(case, mode, native, options)
            difference = outcome_difference(case, actual, expected)
            if (size := outcome_error(case, actual, expected)) is not None:
                worst = max(worst or 0, size)
        except Exception as error:  # A kernel's bug is a finding, and must not end the whole run.
            difference = f"native crashes with {error!r}"
        if difference:
            return Comparison(f"{mode.name}: {difference}", evidence, worst), None
    return Comparison(None, evidence, worst), values


def spot_check(suite: Suite, *, one_in: int) -> list[Failure]:
    """A quicker check, which shows no coverage: some cases in full, and the others in one mode each."""
    failures = []
    for index, case in enumerate(case for case in suite.cases() if not case.gap):
        if index % one_in == 0:
            comparison = compare(case)
        else:
            modes = list(running_modes(case))
            comparison, _ = _compare_in([modes[index % len(modes)]], case)
        if comparison.difference:
            failures.append(Failure(comparison.difference, snippet(case)))
    return failures


def check_op(suite: Suite, *, isolate: bool = False) -> OpReport:
    """`isolate` runs the cases in a child process, for a release of TensorFlow that they may crash."""
    cases = suite.cases()
    report, met = OpReport(suite.name, len(cases)), set[str]()
    judge = functools.partial(_judge, suite, set())
    answers = isolated(judge, cases) if isolate else map(judge, cases)
    for number, (case, answer) in enumerate(zip(cases, answers, strict=True), 1):
        difference, error, covered = (
            _Answer(f"the case {answer.value}") if isinstance(answer, Death) else answer
        )
        met.update(covered)
        name = f"{number}: {title(case, suite.name)}"
        if case.gap and difference:
            report.gaps += [case.gap] * (case.gap not in report.gaps)
            report.results.append(CaseResult(name, "skipped", message=f"known gap: {case.gap}"))
        elif case.gap or difference:
            failure = Failure(difference or f"the engines agree despite the gap '{case.gap}'", snippet(case))
            report.failures.append(failure)
            report.results.append(CaseResult(name, "failed", error, *failure))
        else:
            report.results.append(CaseResult(name, "passed", error))
    report.uncovered = coverage.uncovered(suite, met)
    return report


def _judge(suite: Suite, structures: set[Hashable], case: Case) -> _Answer:
    structure = _structure(case)
    try:
        difference, evidence, error = compare(case, static=structure not in structures or bool(case.gap))
    except Exception as crash:  # Another release's bindings may refuse a value in a way of their own.
        return _Answer(f"the comparison crashes with {crash!r}")
    if evidence.accepted:
        structures.add(structure)
    return _Answer(difference, error, frozenset(coverage.requirements_met(suite, evidence)))


def _structure(case: Case) -> Hashable:
    """All that static shapes can depend on, so that cases that differ only in their data build once."""
    parts: list[Hashable] = []
    for call in case.calls:
        attrs = call.attrs.items()
        parts += [call.op, *((name, attr) for name, attr in attrs if attr.kind not in ("type", "tensor"))]
        for operand in [*call.operands(), *(attr.value for _, attr in attrs if attr.kind == "tensor")]:
            if isinstance(operand, Result):
                parts.append((case.calls.index(operand.call), operand.position))
            else:
                matters = operand.dtype in (DType.INT32, DType.INT64) or operand.array.size == 1
                parts.append((operand.array.shape, repr(operand.array.tolist()) if matters else None))
    return tuple(parts)
