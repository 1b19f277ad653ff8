"""Runs cases on both engines, and judges each op."""

from __future__ import annotations

import itertools
import warnings
from collections.abc import Hashable
from dataclasses import dataclass, field
from typing import NamedTuple

from javacompat.conformance import coverage
from javacompat.conformance.comparison import outcome_difference
from javacompat.conformance.execution import Mode, execute, running_modes, static_modes
from javacompat.conformance.gradients import compare_gradients
from javacompat.conformance.oracle import oracle
from javacompat.conformance.program import Result
from javacompat.conformance.snippet import snippet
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


class Failure(NamedTuple):
    difference: str
    snippet: str


@dataclass
class OpReport:
    op: str
    cases: int = 0
    failures: list[Failure] = field(default_factory=list)
    gaps: list[str] = field(default_factory=list)
    uncovered: list[str] = field(default_factory=list)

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
        return Comparison(f"the gradient crashes with {error!r}", comparison.evidence)
    return Comparison(difference, comparison.evidence._replace(differentiated=ops))


def _compare_in(modes: list[Mode], case: Case) -> tuple[Comparison, list[TypedArray] | None]:
    """Also gives TensorFlow's values in the graph of constants, if it has any."""
    engine, options = oracle()
    native = load_engine("native")
    evidence = coverage.Evidence(case, False, False, {})
    values = None
    for mode in modes:
        expected = execute(case, mode, engine, options)
        if expected.error:
            evidence = evidence._replace(rejected=True)
        elif mode.runs:
            evidence = evidence._replace(accepted=True, invocations=expected.invocations)
            values = values if mode.eager or mode.placeholders else expected.values
        try:
            with warnings.catch_warnings(action="ignore", category=JavaQuirkWarning):
                difference = outcome_difference(case, execute(case, mode, native, options), expected)
        except Exception as error:  # A kernel's bug is a finding, and must not end the whole run.
            difference = f"native crashes with {error!r}"
        if difference:
            return Comparison(f"{mode.name}: {difference}", evidence), None
    return Comparison(None, evidence), values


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


def check_op(suite: Suite) -> OpReport:
    report = OpReport(suite.name)
    evidence = []
    structures = set()
    for case in suite.cases():
        structure = _structure(case)
        comparison = compare(case, static=structure not in structures or bool(case.gap))
        if comparison.evidence.accepted:
            structures.add(structure)
        evidence.append(comparison.evidence)
        report.cases += 1
        if case.gap and comparison.difference is None:
            report.failures.append(Failure(f"the engines agree despite the gap '{case.gap}'", snippet(case)))
        elif case.gap and case.gap not in report.gaps:
            report.gaps.append(case.gap)
        elif comparison.difference and not case.gap:
            report.failures.append(Failure(comparison.difference, snippet(case)))
    report.uncovered = coverage.uncovered(suite, evidence)
    return report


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
