"""Compares the engines on drawn cases, and tells whose fault it is when a process dies."""

from __future__ import annotations

import copy
import multiprocessing
import warnings
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from javacompat.conformance.cases._files import scratch_folder
from javacompat.conformance.draws import draws
from javacompat.conformance.execution import execute, running_modes, static_modes
from javacompat.conformance.isolation import Death, isolated
from javacompat.conformance.reports.results import CaseResult
from javacompat.conformance.runner import Failure, compare_quickly, oracle
from javacompat.conformance.snippet import snippet, title
from javacompat.conformance.suite import Case, all_suites
from javacompat.kernels import all_kernels
from javacompat.runtime.engine import load_engine

# Times the case's bounds, and as a share of the largest element.
_ROUNDING = 4


class _Answer(NamedTuple):
    difference: str | None
    accepted: bool = False
    is_lenient: bool = False
    error: float | None = None


@dataclass
class FuzzReport:
    """Counts of an op's draws.

    accepted: TensorFlow ran them.
    fatal: TensorFlow crashed or hung, so that only the native engine ran.
    rounding: floats are outside the case's bounds, but inside `_ROUNDING`.
    """

    op: str
    draws: int = 0
    accepted: int = 0
    fatal: int = 0
    rounding: int = 0
    failures: list[Failure] = field(default_factory=list)
    results: list[CaseResult] = field(default_factory=list)


def fuzz(ops: Sequence[str], *, count: int, seed: int, jobs: int) -> Iterator[FuzzReport]:
    # What is loaded here is loaded once, and the folder is removed when this process ends.
    oracle(), all_kernels(), scratch_folder()
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("fork"))
    try:
        yield from pool.map(partial(_fuzz_op, count=count, seed=seed), ops)
    finally:
        pool.shutdown(cancel_futures=True)


def _fuzz_op(op: str, *, count: int, seed: int) -> FuzzReport:
    cases = draws(all_suites()[op], count, seed)
    report = FuzzReport(op, len(cases))
    for case, answer in zip(cases, isolated(_compare, list(enumerate(cases))), strict=True):
        result = CaseResult(f"{len(report.results) + 1}: {title(case, op)}", "passed")
        if isinstance(answer, Death):
            difference = _native_fault(case)
            report.fatal += difference is None
            result = result._replace(verdict="skipped", message=f"TensorFlow {answer.value}")
        else:
            result = result._replace(error=answer.error)
            difference = answer.difference
            report.accepted += answer.accepted
            report.rounding += answer.is_lenient and not difference
            case = _lenient(case) if answer.is_lenient else case
        if difference:
            report.failures.append(Failure(difference, snippet(case)))
            result = CaseResult(result.name, "failed", result.error, *report.failures[-1])
        report.results.append(result)
    return report


def _compare(draw: tuple[int, Case]) -> _Answer:
    turn, case = draw
    try:
        difference, evidence, size = compare_quickly(case, turn)
        if difference and " differs in " in difference:
            return _Answer(
                compare_quickly(_lenient(case), turn).difference, True, is_lenient=True, error=size
            )
    except Exception as error:
        return _Answer(f"the comparison crashes with {error!r}")
    return _Answer(difference, evidence.accepted, error=size)


def _lenient(case: Case) -> Case:
    """Nobody chose a draw's values to be well conditioned, and the engines sum in different orders."""
    lenient = copy.copy(case)
    lenient.tolerance = case.tolerance._replace(scale=case.tolerance.scale * _ROUNDING, normwise=True)
    return lenient


def _native_fault(case: Case) -> str | None:
    """Alone, the native engine must give a result or an op's error. It may wait only if TensorFlow does."""
    [ours] = isolated(partial(_run_alone, "native"), [case])
    if ours is Death.BLOCKED and [*isolated(partial(_run_alone, "tensorflow"), [case])] != [None]:
        return None
    return f"native {ours.value}" if isinstance(ours, Death) else ours


def _run_alone(engine: str, case: Case) -> str | None:
    try:
        with warnings.catch_warnings(action="ignore"):
            for mode in (*running_modes(case), *static_modes(case)):
                execute(case, mode, load_engine(engine), oracle()[1])
    except Exception as error:
        return f"{engine} crashes with {error!r}"
    return None
