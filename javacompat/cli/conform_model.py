"""`javacompat conform --model`."""

from __future__ import annotations

import argparse
import json
import math
from collections import Counter
from collections.abc import Iterator
from typing import Any

from javacompat.cli._printing import print_inert, refuse
from javacompat.conformance.census import WHOLE_MODEL
from javacompat.conformance.models.checking import ModelCheck, Run, check_model
from javacompat.conformance.models.loading import Choices, Model
from javacompat.conformance.models.tally import state_of
from javacompat.conformance.oracle import installed_release
from javacompat.conformance.reports.destinations import Destinations
from javacompat.conformance.reports.results import CaseResult, OpResult, Report, worst_error

JSON_FORMAT = 1


def run(arguments: argparse.Namespace, destinations: Destinations) -> int:
    tags = [tag.strip() for tag in (arguments.tags or "").split(",") if tag.strip()]
    model = Model(arguments.model, Choices(tags, arguments.signature, arguments.fetch, arguments.init))
    check = check_model(model, arguments.inputs, arguments.seed or 0)
    title = f"{model.kind} {arguments.model}, against TensorFlow {installed_release()}"
    runs, totals = [line for run in check.runs for line in _run_lines(run)], list(_totals(check))
    if arguments.json:
        print(json.dumps(_record(arguments.model, check), indent=2))
    else:
        print_inert([title, *runs, *_findings(check), *totals])
    whole = [OpResult(WHOLE_MODEL, state_of(check.outputs), check.outputs)] if check.outputs else []
    stops = [(_subject(run), run.failure) for run in check.runs if run.failure]
    destinations.write(Report(title, [*runs, *totals], [*check.ops, *whole], "node", stops))
    if any(result.state == "failed" for result in [*check.ops, *whole]):
        return 1
    if stops:
        advice = "Give inputs that suit it with --inputs, and name an op that sets its variables with --init"
        return refuse("conform", f"a run of the model stopped short. {advice}")
    return 0


def _subject(run: Run) -> str:
    return "The graph" if run.request.signature is None else f"Signature {run.request.signature}"


def _run_lines(run: Run) -> Iterator[str]:
    feeds = [
        f"{fed.input.key} ({fed.input.dtype} {list(fed.array.shape)}, {'drawn' if fed.is_drawn else 'given'})"
        for fed in run.feeds
    ]
    subject = _subject(run)
    yield f"{subject} is fed {', '.join(feeds) or 'nothing'}"
    if run.failure:
        yield f"{subject} stopped: {run.failure}"


def _findings(check: ModelCheck) -> Iterator[str]:
    for result in check.ops:
        for case in result.cases:
            if case.verdict == "failed":
                yield from _difference(f"{result.op} node {case.name}", case)
        reasons = Counter(case.message for case in result.cases if case.verdict == "skipped")
        for reason, count in reasons.items():
            yield f"{result.op} is not compared at {count} node{'s' * (count != 1)}: {reason}"
    for case in check.outputs:
        if case.verdict == "failed":
            yield from _difference(f"The whole model, {case.name}", case)


def _difference(subject: str, case: CaseResult) -> list[str]:
    return [
        f"{subject}: {case.message}",
        f"  error: {case.error:.3g}",
        *[f"  {case.evidence}"] * bool(case.evidence),
    ]


def _totals(check: ModelCheck) -> Iterator[str]:
    for subject, cases in (("Nodes", _nodes(check)), ("Outputs of whole runs", check.outputs)):
        counts, error = Counter(case.verdict for case in cases), worst_error(cases)
        if cases is check.outputs and error is None:
            yield f"{subject}: not compared" + "".join(f", since {case.message}" for case in cases[:1])
        else:
            line = "{}: {} agree, {} differ, {} not compared".format(
                subject, *(counts[verdict] for verdict in ("passed", "failed", "skipped"))
            )
            yield line if error is None else f"{line}; worst error {error:.2g}"


def _nodes(check: ModelCheck) -> list[CaseResult]:
    return [case for result in check.ops for case in result.cases]


def _record(path: str, check: ModelCheck) -> dict[str, Any]:
    return {
        "format": JSON_FORMAT,
        "model": path,
        "tensorflow": installed_release(),
        "runs": [
            {
                "signature": run.request.signature,
                "inputs": [
                    {"key": fed.input.key, "shape": fed.array.shape, "drawn": fed.is_drawn}
                    for fed in run.feeds
                ],
                "failure": run.failure,
            }
            for run in check.runs
        ],
        "nodes": [{"op": result.op, **_fields(case)} for result in check.ops for case in result.cases],
        "outputs": list(map(_fields, check.outputs)),
    }


def _fields(case: CaseResult) -> dict[str, Any]:
    """JSON has no infinity."""
    return case._asdict() | {"error": None if case.error == math.inf else case.error}
