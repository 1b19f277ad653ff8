"""What every report tells, whether its cases are declared, drawn, or the nodes of a model."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple, TypeAlias

Verdict: TypeAlias = Literal["passed", "failed", "skipped"]


class CaseResult(NamedTuple):
    """`message` says why it failed or was skipped, and `evidence` how to see a failure again.

    error: as `comparison.error_size` measures it, or None if no values were compared.
    """

    name: str
    verdict: Verdict
    error: float | None = None
    message: str = ""
    evidence: str = ""


class OpResult(NamedTuple):
    """`state` is "verified", "passed", "partial", "not compared" or "failed"."""

    op: str
    state: str
    cases: Sequence[CaseResult]
    notes: Sequence[str] = ()

    def number(self, verdict: Verdict) -> int:
        return sum(case.verdict == verdict for case in self.cases)


class Report(NamedTuple):
    """`unit` is what a case is called. `stops` says, by run, why a part of a model went unchecked."""

    title: str
    summary: Sequence[str]
    ops: Sequence[OpResult]
    unit: str = "case"
    stops: Sequence[tuple[str, str]] = ()


def worst_error(cases: Iterable[CaseResult]) -> float | None:
    return max((case.error for case in cases if case.error is not None), default=None)
