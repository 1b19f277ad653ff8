"""Show a model's signatures, and the ops in it that have no native kernel."""

from __future__ import annotations

import argparse
import json
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from javacompat.cli._printing import print_inert, refuse

if TYPE_CHECKING:
    from javacompat.formats.model_report import GraphReport, MissingOp, ModelReport, TensorReport

JSON_FORMAT = 1


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "model",
        metavar="MODEL",
        help="a SavedModel's folder, its saved_model.pb or saved_model.pbtxt, or a binary or text GraphDef",
    )
    parser.add_argument("--json", action="store_true", help="print the report as JSON")
    parser.set_defaults(run=_run)


def _run(arguments: argparse.Namespace) -> int:
    from javacompat.formats.model_report import report_on
    from javacompat.spec.status import OpError

    try:
        report = report_on(arguments.model)
    except OpError as error:
        return refuse("inspect", error.message)
    if arguments.json:
        print(json.dumps({"format": JSON_FORMAT, **_fields(report)}, indent=2))
    else:
        print_inert(_lines(report))
    return 1 if any(graph.missing_ops for graph in report.graphs) else 0


def _fields(record: object) -> dict[str, object]:
    def plain(value: object) -> object:
        if isinstance(value, list):
            return list(map(plain, value))
        return _fields(value) if isinstance(value, tuple) else value

    return {name: plain(value) for name, value in record._asdict().items()}  # type: ignore[attr-defined]


def _lines(report: ModelReport) -> Iterator[str]:
    yield f"{report.kind} {report.file}"
    for graph in report.graphs:
        yield from _graph_lines(graph)


def _graph_lines(graph: GraphReport) -> Iterator[str]:
    if graph.tags is not None:
        yield ""
        yield f"Tags: {', '.join(graph.tags) or '(none)'}"
    for signature in graph.signatures:
        yield ""
        if signature.key is None:
            yield "Placeholders, and likely outputs"
        else:
            yield f"Signature {signature.key}" + (f" ({signature.method})" if signature.method else "")
        rows = [
            *(_row("feed", tensor, keyed=signature.key is not None) for tensor in signature.inputs),
            *(_row("fetch", tensor, keyed=signature.key is not None) for tensor in signature.outputs),
        ]
        yield from _table(rows)
    yield ""
    yield "Ops with no native kernel" if graph.missing_ops else "Every op has a native kernel."
    yield from _table([(missing.op, _whereabouts(missing), _need(missing)) for missing in graph.missing_ops])


def _row(action: str, tensor: TensorReport, *, keyed: bool) -> tuple[str, ...]:
    shape = "unknown shape" if tensor.shape is None else str(tensor.shape)
    return (
        *[tensor.key] * keyed,
        f"{action} {', '.join(tensor.tensors)}",
        tensor.dtype or "unknown type",
        shape,
    )


def _whereabouts(missing: MissingOp) -> str:
    text = f"{missing.nodes} node{'s' * (missing.nodes != 1)}"
    if missing.functions:
        others = len(missing.functions) - 1
        text += f", in function {missing.functions[0]}" + (f" and {others} more" if others else "")
    return text


def _need(missing: MissingOp) -> str:
    users = ["the outputs" if key is None else key for key in missing.needed_by]
    needs = ["to load"] * missing.needed_to_load + [f"by {', '.join(users)}"] * bool(users)
    text = f"needed {' and '.join(needs)}" if needs else "not needed"
    return text if missing.registered else f"{text}; TensorFlow does not know this op either"


def _table(rows: Sequence[Sequence[str]]) -> Iterator[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        yield "  " + "  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip()
