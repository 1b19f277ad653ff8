"""Runs a model in lockstep, and then on each engine alone."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack
from typing import NamedTuple, TypeAlias

from javacompat.conformance.comparison import error_size, value_difference
from javacompat.conformance.lockstep.engine import observed_by
from javacompat.conformance.lockstep.rules import REPEATABLE
from javacompat.conformance.models.drawn_inputs import Drawer
from javacompat.conformance.models.given_inputs import matched, read_arrays
from javacompat.conformance.models.loading import Input, Model, Opened, Request
from javacompat.conformance.models.tally import Tally
from javacompat.conformance.reports.results import CaseResult, OpResult
from javacompat.conformance.tolerance import Tolerance
from javacompat.runtime.graph import Port
from javacompat.spec.attrs import Array, TypedArray
from javacompat.spec.dtypes import HANDLES
from javacompat.spec.status import OpError

_WHOLE_MODEL = Tolerance(
    "the rounding of all the nodes adds up", scale=100, signed_zeros=False, normwise=True
)
_Outcome: TypeAlias = dict[str, TypedArray] | OpError


class Fed(NamedTuple):
    input: Input
    array: Array
    is_drawn: bool


class Run(NamedTuple):
    """`failure` is why the run stopped short, if it did."""

    request: Request
    feeds: list[Fed]
    failure: str | None


class ModelCheck(NamedTuple):
    runs: list[Run]
    ops: list[OpResult]
    outputs: list[CaseResult]


def check_model(model: Model, inputs_file: str | None, seed: int) -> ModelCheck:
    arrays = {} if inputs_file is None else read_arrays(inputs_file)
    tally, runs = Tally(), []
    with observed_by(tally), ExitStack() as stack:
        try:
            opened = stack.enter_context(model.opened_on("lockstep"))
        except OpError as error:
            if not tally.differing_ops and not _opens_on_tensorflow(model):
                raise
            loading = CaseResult(
                "loading", "failed", math.inf, f"only the native engine fails: {error.message}"
            )
            return ModelCheck([], tally.by_op(), [] if tally.differing_ops else [loading])
        requests = model.requests(opened)
        given = matched(arrays, [x for request in requests for x in request.inputs])
        draw = Drawer(opened.graph_def, seed)
        for request, feeds in [(request, list(_feeds(request, given, draw))) for request in requests]:
            outcome = _outcome(opened, request, feeds)
            runs.append(Run(request, feeds, outcome.message if isinstance(outcome, OpError) else None))
    return ModelCheck(runs, tally.by_op(), list(_whole_runs(model, runs, tally)))


def _opens_on_tensorflow(model: Model) -> bool:
    try:
        with model.opened_on("tensorflow"):
            return True
    except OpError:
        return False


def _feeds(request: Request, given: Mapping[Input, Array], draw: Drawer) -> Iterator[Fed]:
    for wanted in request.inputs:
        if wanted in given:
            yield Fed(wanted, given[wanted], is_drawn=False)
        elif wanted.is_required:
            yield Fed(wanted, draw(wanted), is_drawn=True)


def _outcome(opened: Opened, request: Request, feeds: Sequence[Fed]) -> _Outcome:
    """An output that has no plain value is only run."""
    fetches: dict[str, Port] = {}
    targets = []
    for name in request.outputs:
        if opened.node(name).shapes and opened.port(name).dtype not in HANDLES:
            fetches[name] = opened.port(name)
        else:
            targets.append(opened.node(name))
    values = {opened.port(fed.input.tensor): TypedArray(fed.array.copy(), fed.input.dtype) for fed in feeds}
    try:
        arrays = opened.session.run(values, list(fetches.values()), targets)
    except OpError as error:
        return error
    return {
        name: TypedArray(x.copy(), port.dtype)
        for (name, port), x in zip(fetches.items(), arrays, strict=True)
    }


def _whole_runs(model: Model, runs: Sequence[Run], tally: Tally) -> Iterator[CaseResult]:
    """These cover what lies between the nodes: control flow, the order of effects, and rewritten plans."""
    if tally.differing_ops or tally.reasons - REPEATABLE:
        reason = "a node differs" if tally.differing_ops else "a node would not do the same a second time"
        yield from (CaseResult(_name(run, "outputs"), "skipped", message=reason) for run in runs)
        return
    outcomes = [_outcomes_on(engine, model, runs) for engine in ("native", "tensorflow")]
    for run, ours, theirs in zip(runs, *outcomes, strict=True):
        if isinstance(ours, OpError) and isinstance(theirs, OpError):
            yield CaseResult(_name(run, "outputs"), "skipped", message="both engines fail")
        elif isinstance(ours, OpError) or isinstance(theirs, OpError):
            side, error = ("the native engine", ours) if isinstance(ours, OpError) else ("TensorFlow", theirs)
            yield CaseResult(_name(run, "outputs"), "failed", math.inf, f"only {side} fails: {error}")
        else:
            for name, actual in ours.items():
                difference = value_difference(actual, theirs[name], _WHOLE_MODEL)
                size = error_size(actual.array, theirs[name].array)
                yield CaseResult(
                    _name(run, name), "failed" if difference else "passed", size, difference or ""
                )


def _outcomes_on(engine: str, model: Model, runs: Sequence[Run]) -> list[_Outcome]:
    try:
        with model.opened_on(engine) as opened:
            return [_outcome(opened, run.request, run.feeds) for run in runs]
    except OpError as error:
        return [error] * len(runs)


def _name(run: Run, output: str) -> str:
    return output if run.request.signature is None else f"{output} of {run.request.signature}"
