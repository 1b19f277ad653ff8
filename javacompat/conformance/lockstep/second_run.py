"""Runs one op on TensorFlow: eagerly, or in a small graph that first sets the variables that it takes."""

from __future__ import annotations

import functools
import threading
from collections.abc import Sequence
from typing import Any

import numpy as np

from javacompat.conformance.lockstep.history import Held, Record, Replay
from javacompat.conformance.oracle import oracle
from javacompat.runtime.engine import Run
from javacompat.runtime.graph import Graph, Port
from javacompat.runtime.invocation import Invocation
from javacompat.runtime.library import Library
from javacompat.spec.attrs import Array, Attr, TypedArray
from javacompat.spec.status import OpError

_MOST_GRAPHS = 256
# Any other op on a variable may update it.
_READING = ("ReadVariableOp", "ResourceGather", "ResourceGatherNd", "VariableShape", "VarIsInitializedOp")


class SecondRun:
    """TensorFlow's side of one session."""

    def __init__(self, library: Library) -> None:
        self._library = library
        self._graphs: dict[object, _OneOpGraph] = {}
        self._lock = threading.RLock()

    @functools.cached_property
    def _context(self) -> Any:
        engine, options = oracle()
        return engine.eager_context(options, Library())

    def prepare(self, invocation: Invocation, functions: Sequence[str], *, own_kernel: bool = False) -> Run:
        """Private attributes are for the graph's optimiser and placer, which have no part in this."""
        attrs = {key: attr for key, attr in invocation.attrs.items() if key in invocation.op.attrs}
        library = self._library
        with self._lock:
            for name in functions:
                self._context.library.add(library.closure(library.find(name)))
            plain = Invocation(invocation.op, attrs)
            run: Run = self._context.prepare(plain, plain.input_types, "", own_kernel=own_kernel)
        return run

    def in_graph(
        self, invocation: Invocation, inputs: Sequence[TypedArray | Held], name: str
    ) -> list[Array | None]:
        """The outputs, and then what each variable holds afterwards, unless the op only reads."""
        name = "" if any(isinstance(x, Held) for x in inputs) else name  # Such nodes can share a graph.
        pattern = tuple(x._replace(value=None) if isinstance(x, Held) else None for x in inputs)
        key = (invocation.op, frozenset(invocation.attrs.items()), pattern, name)
        if any(
            isinstance(x, Held) and x.value is None for x in inputs
        ):  # Nothing can empty a variable again.
            return _OneOpGraph(invocation, inputs, name).run(inputs)
        with self._lock:
            if key not in self._graphs:
                if len(self._graphs) >= _MOST_GRAPHS:
                    self._graphs.clear()
                self._graphs[key] = _OneOpGraph(invocation, inputs, name)
            return self._graphs[key].run(inputs)


def only_reads(invocation: Invocation) -> bool:
    return invocation.op.name in _READING


class _OneOpGraph:
    def __init__(self, invocation: Invocation, inputs: Sequence[TypedArray | Held], name: str) -> None:
        engine, options = oracle()
        self._fed: list[Port] = []
        replay = self._replay = Replay(Graph(engine), self._placeholder)
        record = Record(name, invocation, inputs)
        self._node = replay.add(record, replay.inputs_of(record))
        variables = {} if only_reads(invocation) else {x.number: x for x in inputs if isinstance(x, Held)}
        self._reads = [
            Port(replay.helper("ReadVariableOp", replay.variables[number], dtype=Attr("type", held.dtype)), 0)
            if held.is_resource
            else replay.variables[number]
            for number, held in variables.items()
        ]
        self._session = replay.graph.backend.open_session(options)

    def _placeholder(self, replay: Replay, value: TypedArray) -> Port:
        self._fed.append(Port(replay.helper("Placeholder", dtype=Attr("type", value.dtype)), 0))
        return self._fed[-1]

    def run(self, inputs: Sequence[TypedArray | Held]) -> list[Array | None]:
        # Copies, since TensorFlow may take a fed array for the variable's memory.
        values = {
            (x.number,) if isinstance(x, Held) else position: x for position, x in enumerate(inputs)
        }.values()
        fed = [
            TypedArray(np.array(x.value), x.dtype) if isinstance(x, Held) else x
            for x in values
            if not isinstance(x, Held) or x.value is not None
        ]
        feeds = dict(zip(self._fed, fed, strict=True))
        if self._replay.assignments:
            self._session.run(feeds, [], self._replay.assignments)
        outputs = [Port(self._node, position) for position in range(len(self._node.shapes))]
        results = [x.copy() for x in self._session.run(feeds, outputs, [self._node])]
        return [*results, *map(self._read, self._reads)]

    def _read(self, port: Port) -> Array | None:
        try:
            return self._session.run({}, [port], [])[0].copy()
        except OpError:
            return None
