"""A graph of nodes, which only grows."""

from __future__ import annotations

import bisect
import threading
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple, TypeVar

from javacompat.runtime.engine import Engine
from javacompat.runtime.invocation import Invocation
from javacompat.runtime.library import Library
from javacompat.spec.attrs import Attr, Shape
from javacompat.spec.dtypes import DType
from javacompat.spec.op_defs import graph_def_version
from javacompat.spec.status import OpError, invalid

# Past this many new names, one sort is cheaper than inserting each.
_MOST_INSERTIONS = 1000
_Vertex = TypeVar("_Vertex")


class Port(NamedTuple):
    """One output of a node."""

    node: Node
    position: int

    @property
    def dtype(self) -> DType:
        return self.node.invocation.output_types[self.position]

    @property
    def is_ref(self) -> bool:
        return self.node.invocation.output_refs[self.position]

    @property
    def shape(self) -> Shape:
        return self.node.shapes[self.position]

    def readers(self) -> list[Node]:
        """A node that reads this output twice is listed twice."""
        return self.node.readers(self.position)

    def __str__(self) -> str:
        return f"{self.node.name}:{self.position}"


class Node:
    """`order` counts up as nodes are added, so a node's is above its inputs', but for a loop's back edge.

    function: the name of the function in whose body it is, if any.
    line: where the user's program made it, if the engine noted that.
    """

    __slots__ = (
        "_readers",
        "consumers",
        "controls",
        "device",
        "function",
        "inputs",
        "invocation",
        "line",
        "name",
        "order",
        "shapes",
    )

    def __init__(
        self,
        name: str,
        invocation: Invocation,
        inputs: Sequence[Port] = (),
        controls: Sequence[Node] = (),
        device: str = "",
    ) -> None:
        self.name = name
        self.invocation = invocation
        self.inputs = tuple(inputs)
        self.controls = tuple(dict.fromkeys(controls))
        self.device = device
        self.order = -1
        self.function = self.line = ""
        self.shapes: Sequence[Shape] = (None,) * len(invocation.output_types)
        self.consumers: list[Node] = []
        self._readers: dict[int | None, list[Node]] = {}  # By output, and None for control edges.

    @property
    def op(self) -> str:
        return self.invocation.op.name

    @property
    def attrs(self) -> Mapping[str, Attr]:
        return self.invocation.attrs

    def predecessors(self) -> list[Node]:
        return [*(port.node for port in self.inputs), *self.controls]

    def readers(self, position: int | None) -> list[Node]:
        return list(self._readers.get(position, ()))

    def control_consumers(self) -> list[Node]:
        return self.readers(None)

    def join_predecessors(self) -> None:
        for source, position in (*self.inputs, *((control, None) for control in self.controls)):
            source._readers.setdefault(position, []).append(self)
            if not source.consumers or source.consumers[-1] is not self:
                source.consumers.append(self)

    def forget_consumers(self) -> None:
        self.consumers.clear()
        self._readers.clear()

    def __str__(self) -> str:
        return describe_node(self.op, self.name)


def describe_node(op: str, name: str) -> str:
    return f"{op} node '{name}'"


def reachable(starts: Iterable[_Vertex], neighbours: Callable[[_Vertex], Iterable[_Vertex]]) -> list[_Vertex]:
    """The starts and all that can be reached from them, nearest first."""
    found = list(dict.fromkeys(starts))
    seen = set(found)
    for node in found:
        for neighbour in neighbours(node):
            if neighbour not in seen:
                seen.add(neighbour)
                found.append(neighbour)
    return found


def upstream(ports: Iterable[Port]) -> list[Node]:
    """The nodes whose values reach the ports."""
    return reachable((port.node for port in ports), lambda node: (port.node for port in node.inputs))


class Graph:
    def __init__(self, engine: Engine, library: Library | None = None) -> None:
        self.nodes: dict[str, Node] = {}
        self.ordered: list[Node] = []
        self.library = library or Library()
        self.backend = engine.graph_backend(self.library)
        # That of the release which the graph belongs to. It reads the GraphDefs that are fit for this one.
        self.consumer_version = graph_def_version()
        # A graph is as old as the oldest GraphDef that went into it.
        self.version = graph_def_version()
        # The versions and the gradient table of each GraphDef that was imported, kept for export.
        self.imported: list[Any] = []
        self.lock = threading.RLock()
        self._sorted_names: list[str] = []

    def __del__(self) -> None:
        """Breaks the cycles between nodes. Python's collector would get to them late, whatever they hold."""
        for node in self.ordered:
            node.forget_consumers()
            if any(port.node.order >= node.order for port in node.inputs):  # A loop's back edge.
                node.inputs = ()

    def lower_version(self, version: int) -> None:
        if version < self.version:
            self.version = version
            self.backend.lower_version(version)

    def names_under(self, prefix: str) -> list[str]:
        """The names that start with `prefix`, oldest first, without a scan of the whole graph."""
        with self.lock:
            names = self._sorted_names
            unsorted = [node.name for node in self.ordered[len(names) :]]
            if len(unsorted) > _MOST_INSERTIONS:
                names[:] = sorted(names + unsorted)
            else:
                for name in unsorted:
                    bisect.insort(names, name)
            found = names[
                bisect.bisect_left(names, prefix) : bisect.bisect_left(names, prefix + "\U0010ffff")
            ]
            return sorted(found, key=lambda name: self.nodes[name].order)

    def create(
        self,
        op: str,
        name: str,
        inputs: Sequence[Port | list[Port]] = (),
        attrs: Mapping[str, Attr] | None = None,
        controls: Sequence[Node] = (),
        device: str = "",
    ) -> Node:
        """Adds a node from inputs as a builder receives them, with a list for each list input."""
        types = tuple(tuple(p.dtype for p in arg) if isinstance(arg, list) else arg.dtype for arg in inputs)
        try:
            invocation = Invocation.inferred(self.library.op_def(op), types, attrs or {})
        except OpError as error:
            raise invalid(error.message).within(describe_node(op, name)) from None
        invocation.check_not_removed(self.version)
        ports = [port for arg in inputs for port in (arg if isinstance(arg, list) else (arg,))]
        node = Node(name, invocation, ports, controls, device)
        with self.transaction() as batch:
            batch.add(node)
        return node

    @contextmanager
    def transaction(self) -> Iterator[Batch]:
        """Adds all the batch's nodes, or none."""
        with self.lock:
            batch = Batch(self)
            try:
                yield batch
            except BaseException:
                for node in reversed(batch.nodes.values()):
                    self.backend.discard(node)
                raise
            self.nodes.update(batch.nodes)
            self.ordered += batch.nodes.values()
            for node in batch.nodes.values():
                node.join_predecessors()


class Batch:
    def __init__(self, graph: Graph) -> None:
        self._graph = graph
        self.nodes: dict[str, Node] = {}

    def add(self, node: Node, declared_shapes: Sequence[Shape] = ()) -> None:
        if node.name in self._graph.nodes or node.name in self.nodes:
            raise invalid(f"Duplicate node name in graph: '{node.name}'")
        node.order = len(self._graph.nodes) + len(self.nodes)
        try:
            node.shapes = self._graph.backend.add(node, declared_shapes)
        except OpError as error:
            raise error.within(str(node)) from None
        self.nodes[node.name] = node
