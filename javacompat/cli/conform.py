"""Compare the native ops with TensorFlow on their declared cases, on drawn ones, or in a model."""

from __future__ import annotations

import argparse
import difflib
import functools
import importlib.util
import json
import os
import sys
import textwrap
from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, Any, TypeVar

from javacompat.cli._printing import refuse
from javacompat.spec import VERIFIED_RELEASE

if TYPE_CHECKING:
    from javacompat.conformance.fuzzing import FuzzReport
    from javacompat.conformance.reports.destinations import Destinations
    from javacompat.conformance.runner import Failure, OpReport

JSON_FORMAT = 1
_FAILURES_SHOWN_PER_OP = 3
_Item = TypeVar("_Item")


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "ops", nargs="*", metavar="OP", help="an op's name, or its Java class's (default: all)"
    )
    parser.add_argument("--seed", type=int, metavar="S", help="which cases or inputs to draw (default: 0)")
    reports = parser.add_argument_group("reports")
    reports.add_argument("--json", action="store_true", help="print the report as JSON")
    reports.add_argument("--junit", metavar="FILE", help="also write it as JUnit XML")
    reports.add_argument("--html", metavar="FILE", help="also write it as one HTML page")
    fuzzing = parser.add_argument_group("fuzzing")
    fuzzing.add_argument("--fuzz", type=_positive, metavar="N", help="draw N new cases for each op")
    fuzzing.add_argument("--jobs", type=_positive, metavar="J", help="ops at a time (default: one per core)")
    model = parser.add_argument_group("a model")
    model.add_argument("--model", metavar="PATH", help="compare a SavedModel or a GraphDef, node by node")
    model.add_argument("--inputs", metavar="FILE", help="an .npz file of its inputs (default: drawn)")
    model.add_argument("--tags", metavar="A,B", help="which graph, if it has several (default: serve)")
    for option, metavar, text in (
        ("--signature", "KEY", "a signature to run (default: all)"),
        ("--fetch", "NAME", "a node or an output to run (default: the model's outputs)"),
        ("--init", "NAME", "a node to run first (default: a GraphDef's `init`)"),
    ):
        model.add_argument(option, action="append", default=[], metavar=metavar, help=text)
    parser.set_defaults(run=functools.partial(_run, parser))


def _positive(text: str) -> int:
    if not text.isdecimal() or not int(text):
        raise argparse.ArgumentTypeError(f"'{text}' is not a positive whole number")
    return int(text)


def _run(parser: argparse.ArgumentParser, arguments: argparse.Namespace) -> int:
    from javacompat.conformance.reports.destinations import Destinations
    from javacompat.spec.status import OpError

    if misuse := _misuse(arguments):
        parser.error(misuse)
    try:
        ops = _chosen_ops(arguments.ops) if arguments.model is None else []
    except LookupError as error:
        parser.error(str(error))
    if importlib.util.find_spec("tensorflow") is None:
        parser.error(
            "this command needs the `tensorflow` extra. In a clone, run: pip install '.[tensorflow]'"
        )
    if ops and importlib.util.find_spec("tqdm") is None:
        parser.error("this command needs tqdm. Run: pip install tqdm")
    try:
        destinations = Destinations({"junit": arguments.junit, "html": arguments.html})
        if ops:
            return (_fuzz if arguments.fuzz else _check)(ops, arguments, destinations)
        from javacompat.cli import conform_model

        return conform_model.run(arguments, destinations)
    except OpError as error:
        return refuse("conform", error.message)


def _misuse(arguments: argparse.Namespace) -> str | None:
    from javacompat.conformance import isolation

    if arguments.model is not None:
        has_others = arguments.ops or arguments.fuzz or arguments.jobs
        return "--model takes neither ops, --fuzz nor --jobs" if has_others else None
    if given := [
        name for name in ("inputs", "tags", "signature", "fetch", "init") if getattr(arguments, name)
    ]:
        return f"--{given[0]} needs --model"
    if arguments.fuzz is None and (arguments.seed, arguments.jobs) != (None, None):
        return "--seed and --jobs need --fuzz"
    if arguments.fuzz and not isolation.is_available():
        return "--fuzz needs a system that can fork. On Windows, run it under WSL."
    return None


def _chosen_ops(names: Sequence[str]) -> list[str]:
    from javacompat.conformance.suite import all_suites

    suites = all_suites()
    return list(dict.fromkeys(op for name in names for op in _ops_named(name, suites)) or suites)


def _with_progress(reports: Iterable[_Item], ops: Sequence[str]) -> Iterator[_Item]:
    from tqdm import tqdm

    with tqdm(total=len(ops), unit="op", leave=False, disable=None, postfix=ops[0]) as progress:
        for report, upcoming in zip(reports, [*ops[1:], ""], strict=True):
            progress.set_postfix_str(upcoming, refresh=False)
            progress.update()
            yield report


def _fuzz(ops: Sequence[str], arguments: argparse.Namespace, destinations: Destinations) -> int:
    from tqdm import tqdm

    from javacompat.conformance.fuzzing import fuzz
    from javacompat.conformance.oracle import installed_release
    from javacompat.conformance.reports import of_ops
    from javacompat.conformance.reports.results import Report

    seed, jobs = arguments.seed or 0, min(arguments.jobs or os.cpu_count() or 1, len(ops))
    reports = []
    for report in _with_progress(fuzz(ops, count=arguments.fuzz, seed=seed, jobs=jobs), ops):
        reports.append(report)
        if not arguments.json and (report.failures or arguments.ops):
            with tqdm.external_write_mode():  # A whole run is long, so a finding is shown at once.
                print(f"{report.op}: {len(report.failures)} of {report.draws} draws differ", flush=True)
                _print_failures(report.failures)
    counts = {
        name: sum(getattr(x, name) for x in reports) for name in ("draws", "accepted", "fatal", "rounding")
    }
    counts["failures"] = sum(len(report.failures) for report in reports)
    summary = [
        f"{len(reports)} ops, {counts['draws']} draws with seed {seed}, {counts['failures']} failures",
        f"TensorFlow accepted {counts['accepted']}, and crashed or hung on {counts['fatal']}",
        f"{counts['rounding']} differ by rounding alone",
    ]
    if arguments.json:
        _print_json(seed=seed, ops=list(map(_fuzz_record, reports)), counts=counts)
    else:
        print(*summary, sep="\n")
    title = f"Drawn cases, against TensorFlow {installed_release()}"
    destinations.write(Report(title, summary, list(map(of_ops.drawn, reports)), "draw"))
    return 1 if counts["failures"] else 0


def _check(ops: Sequence[str], arguments: argparse.Namespace, destinations: Destinations) -> int:
    from javacompat.conformance import census, isolation, runner
    from javacompat.conformance.oracle import installed_release, is_verified_release
    from javacompat.conformance.reports import of_ops
    from javacompat.conformance.reports.results import Report
    from javacompat.conformance.suite import all_suites
    from javacompat.kernels import all_kernels

    title = f"Declared cases, against TensorFlow {installed_release()}"
    if not is_verified_release():
        print(f"{title}. The ops are verified against {VERIFIED_RELEASE}.", file=sys.stderr)
        all_kernels()  # Once, and not in each child.
    suites, isolate = all_suites(), not is_verified_release() and isolation.is_available()
    reports = list(_with_progress((runner.check_op(suites[op], isolate=isolate) for op in ops), ops))
    counts = census.counts(reports)
    cases, failures = sum(x.cases for x in reports), sum(len(x.failures) for x in reports)
    summary = [
        f"{len(reports)} ops, {cases} cases, {failures} failures",
        "Java's ops: " + ", ".join(f"{count} {state}" for state, count in counts.items()),
    ]
    if arguments.json:
        _print_json(ops=list(map(_record, reports)), counts=counts)
    else:
        _print(reports, every_op=bool(arguments.ops))
        print(*summary, sep="\n")
    destinations.write(Report(title, summary, list(map(of_ops.declared, reports))))
    return 1 if failures else 0


def _print_json(**fields: object) -> None:
    from javacompat.conformance.oracle import installed_release

    print(json.dumps({"format": JSON_FORMAT, "tensorflow": installed_release(), **fields}, indent=2))


def _fuzz_record(report: FuzzReport) -> dict[str, Any]:
    counts = {name: getattr(report, name) for name in ("op", "draws", "accepted", "fatal", "rounding")}
    return counts | {"failures": [failure._asdict() for failure in report.failures]}


def _ops_named(name: str, with_cases: Collection[str]) -> list[str]:
    """By the op's name, else by its Java class's, in any letter case."""
    from javacompat.conformance.census import op_types_by_class
    from javacompat.spec import op_defs

    by_name: dict[str, list[str]] = {}
    for class_name, op in op_types_by_class().items():
        by_name.setdefault(class_name.rpartition(".")[2].lower(), []).append(op)
    for op in op_defs.op_names():
        by_name.setdefault(op.lower(), []).insert(0, op)
    ops = by_name.get(name.lower())
    if ops is None:
        close = difflib.get_close_matches(name, list(with_cases), 3)
        raise LookupError(
            f"there is no op named '{name}'" + (f". Close: {', '.join(close)}" if close else "")
        )
    if not (found := [op for op in ops if op in with_cases]):
        raise LookupError(f"the op {ops[0]} has no native kernel, and so no cases. docs/ops.md says why.")
    return found


def _record(report: OpReport) -> dict[str, Any]:
    return {
        "op": report.op,
        "state": report.state,
        "cases": report.cases,
        "failures": [failure._asdict() for failure in report.failures],
        "gaps": report.gaps,
        "uncovered": report.uncovered,
    }


def _print(reports: Sequence[OpReport], *, every_op: bool) -> None:
    for report in reports:
        if every_op or report.state != "verified":
            print(f"{report.op}: {report.state} ({report.cases} cases)")
        for gap in report.gaps:
            print(f"  known gap: {gap}")
        if report.uncovered:
            print(f"  not covered: {'; '.join(report.uncovered)}")
        _print_failures(report.failures)


def _print_failures(failures: Sequence[Failure]) -> None:
    for index, failure in enumerate(failures):
        print(f"  {failure.difference}")
        if index < _FAILURES_SHOWN_PER_OP:
            print(f"\n{textwrap.indent(failure.snippet, '    ')}\n")
