"""The calls that led to a value, and the graph that makes them again."""

from __future__ import annotations

import itertools
import re
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from javacompat.runtime.graph import Graph, Node, Port, reachable
from javacompat.runtime.invocation import Invocation
from javacompat.spec.attrs import Array, Attr, TypedArray
from javacompat.spec.dtypes import DType

# Past either, a list, table or iterator forgets its history.
MOST_CALLS = 1000
MOST_BYTES = 2**26

_serial_numbers = itertools.count()


class Produced(NamedTuple):
    """A resource or a variant, as the output of an earlier call."""

    record: Record
    position: int


class Held(NamedTuple):
    """What a variable held before a call. Inputs of one `number` are one variable."""

    number: int
    dtype: DType
    shape: tuple[int, ...]
    value: Array | None
    is_resource: bool


class Record:
    """`after` are the calls that last used its resources."""

    def __init__(
        self,
        name: str,
        invocation: Invocation,
        inputs: Sequence[TypedArray | Produced | Held],
        after: Iterable[Record] = (),
    ) -> None:
        self.name = name
        self.invocation = invocation
        self.inputs = inputs
        self.serial_number = next(_serial_numbers)
        self.earlier = list({*after, *(x.record for x in inputs if isinstance(x, Produced))})
        own = sum(x.array.nbytes for x in inputs if isinstance(x, TypedArray))
        # Of the longest line of calls. A sum would count shared calls again and again.
        self.calls: int = 1 + max((record.calls for record in self.earlier), default=0)
        self.bytes: int = own + max((record.bytes for record in self.earlier), default=0)

    @property
    def is_too_long(self) -> bool:
        return self.calls > MOST_CALLS or self.bytes > MOST_BYTES


class Replay:
    """Adds calls to a graph. `source` makes the node that gives a plain value."""

    def __init__(self, graph: Graph, source: Callable[[Replay, TypedArray], Port]) -> None:
        self.graph = graph
        self.variables: dict[int, Port] = {}
        self.assignments: list[Node] = []
        self._source = source
        self._nodes: dict[Record, Node] = {}

    def add_with_history(self, last: Record) -> Node:
        """Each call waits for the one before it, and for the variables to be set."""
        waits: list[Node] = []
        for record in sorted(reachable([last], lambda x: x.earlier), key=lambda x: x.serial_number):
            inputs = self.inputs_of(record)
            waits = [self.add(record, inputs, [*waits, *self.assignments])]
        return waits[0]

    def inputs_of(self, record: Record) -> list[Port]:
        return list(map(self._port, record.inputs))

    def add(self, record: Record, inputs: list[Port], controls: Sequence[Node] = ()) -> Node:
        invocation = record.invocation
        name = re.sub(r"[^A-Za-z0-9_.\-/]", "_", record.name).lstrip("_-/") or invocation.op.name
        if invocation.op.removed_in is not None:
            self.graph.lower_version(invocation.op.removed_in - 1)
        attrs = {key: attr for key, attr in invocation.attrs.items() if not key.startswith("_")}
        node = self.graph.create(
            invocation.op.name, self._free(name), invocation.grouped(inputs), attrs, controls
        )
        return self._nodes.setdefault(record, node)

    def helper(self, op: str, *inputs: Port, controls: Sequence[Node] = (), **attrs: Attr) -> Node:
        return self.graph.create(op, self._free(f"lockstep/{op}"), inputs, attrs, controls)

    def _free(self, name: str) -> str:
        return f"{name}/{len(self.graph.nodes)}" if name in self.graph.nodes else name

    def _port(self, given: TypedArray | Produced | Held) -> Port:
        if isinstance(given, Produced):
            return Port(self._nodes[given.record], given.position)
        if isinstance(given, TypedArray):
            return self._source(self, given)
        if given.number not in self.variables:
            self.variables[given.number] = self._variable(given)
        return self.variables[given.number]

    def _variable(self, held: Held) -> Port:
        variable = Port(
            self.helper(
                "VarHandleOp" if held.is_resource else "VariableV2",
                dtype=Attr("type", held.dtype),
                shape=Attr("shape", None if held.is_resource else held.shape),
                shared_name=Attr("string", f"variable{held.number}"),
            ),
            0,
        )
        if held.value is not None:
            value = self._source(self, TypedArray(held.value, held.dtype))
            op = "AssignVariableOp" if held.is_resource else "Assign"
            self.assignments.append(self.helper(op, variable, value, validate_shape=Attr("bool", False)))
        return variable


def constant(replay: Replay, value: TypedArray) -> Port:
    return Port(replay.helper("Const", dtype=Attr("type", value.dtype), value=Attr("tensor", value)), 0)
