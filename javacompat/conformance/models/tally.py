"""Collects what lockstep finds at each node of a model."""

from __future__ import annotations

from collections import defaultdict

from javacompat.conformance.lockstep.difference import Place
from javacompat.conformance.lockstep.watching import Finding
from javacompat.conformance.reports.results import CaseResult, OpResult


class Tally:
    """An `Observer`. A node that runs many times keeps its first difference, or else its worst error."""

    stands_in = True

    def __init__(self) -> None:
        self.nodes: dict[Place, CaseResult] = {}
        self.reasons: set[str] = set()
        self.differing_ops: set[str] = set()

    def agrees(self, place: Place, error: float) -> None:
        known = self.nodes.get(place)
        if known is None or (known.verdict != "failed" and error >= (known.error or 0)):
            self.nodes[place] = CaseResult(_name(place), "passed", error)

    def leaves_out(self, place: Place, reason: str) -> None:
        self.reasons.add(reason)
        self.nodes.setdefault(place, CaseResult(_name(place), "skipped", message=reason))

    def differs(self, place: Place, finding: Finding) -> None:
        if place not in self.nodes or self.nodes[place].verdict != "failed":
            # One file for each op, since each holds a node's inputs.
            advice = "" if place.op in self.differing_ops else finding.reproduction()[1]
            self.differing_ops.add(place.op)
            self.nodes[place] = CaseResult(_name(place), "failed", finding.error, finding.description, advice)

    def by_op(self) -> list[OpResult]:
        cases = defaultdict(list)
        for place, result in self.nodes.items():
            cases[place.op].append(result)
        return [OpResult(op, state_of(results), results) for op, results in sorted(cases.items())]


def state_of(results: list[CaseResult]) -> str:
    verdicts = {result.verdict for result in results}
    if "failed" in verdicts:
        return "failed"
    return "partial" if len(verdicts) > 1 else "passed" if "passed" in verdicts else "not compared"


def _name(place: Place) -> str:
    return place.node + (f" in function {place.function}" if place.function else "")
