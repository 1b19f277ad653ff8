"""Writes the GraphDef that shows a difference again."""

from __future__ import annotations

import os
import shlex
import tempfile
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from google.protobuf.message import EncodeError

from javacompat.codecs.files import replacing
from javacompat.conformance.lockstep.history import Record, Replay, constant
from javacompat.conformance.lockstep.rules import functions_of
from javacompat.formats.graph_def import export_graph_def
from javacompat.runtime.engine import load_engine
from javacompat.runtime.graph import Graph, Node, Port, reachable
from javacompat.runtime.library import Library
from javacompat.spec.attrs import Attr, TypedArray
from javacompat.spec.dtypes import DType
from javacompat.spec.status import OpError


def write_reproduction(record: Record | None, library: Library) -> tuple[Path | None, str]:
    """The new file, in the folder for temporary files, and a line that says how to use it or why not."""
    if record is None:
        return None, "no file reproduces it: one of its inputs has too long a history"
    try:
        content = export_graph_def(_graph_of(record, library)).SerializeToString()
        descriptor, name = tempfile.mkstemp(".pb", f"lockstep-{record.invocation.op.name}-")
        os.close(descriptor)
        with replacing(name) as file:
            file.write(content)
    except (OpError, OSError, EncodeError) as error:
        return None, f"no file reproduces it: {error}"
    return Path(name), f"to reproduce it: javacompat conform --model {shlex.quote(name)}"


def _graph_of(last: Record, library: Library) -> Graph:
    graph = Graph(load_engine("native"))
    for record in reachable([last], lambda x: x.earlier):
        for name in functions_of(record.invocation):
            graph.library.add(library.closure(library.find(name)))
    replay = Replay(graph, _opaque)
    _finish(replay, [replay.add_with_history(last)])
    return graph


def _opaque(replay: Replay, value: TypedArray) -> Port:
    """Hidden from shape inference, so that the op fails, if it does, when it runs."""
    return Port(
        replay.helper("PlaceholderWithDefault", constant(replay, value), shape=Attr("shape", None)), 0
    )


def _finish(replay: Replay, calls: Sequence[Node]) -> None:
    """The graph's only output, whatever the op gives."""
    done = constant(replay, TypedArray(np.array(True), DType.BOOL))
    replay.helper("Identity", done, controls=calls)
