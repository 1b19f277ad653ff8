"""Adds a loop of `Enter`, `Merge`, `Switch`, `NextIteration` and `Exit` nodes to a graph.

Names and edges are those that TensorFlow's C API gives, because programs fetch by them and export them.
"""

from __future__ import annotations

import itertools
import re
from collections.abc import Sequence
from typing import NamedTuple

from javacompat.runtime.graph import Graph, Node, Port, reachable
from javacompat.runtime.invocation import Invocation
from javacompat.runtime.node_defs import frame_names, moved
from javacompat.spec.attrs import Attr
from javacompat.spec.dtypes import DType
from javacompat.spec.op_defs import op_def
from javacompat.spec.status import invalid

_SCOPE_NAME = re.compile(r"[A-Za-z0-9.][A-Za-z0-9_.\-/>]*")


class Part(NamedTuple):
    """A loop's condition or body: a graph of its own, with a placeholder for each loop variable."""

    graph: Graph
    inputs: Sequence[Port]
    outputs: Sequence[Port]


def add_placeholders(graph: Graph, prefix: str, variables: Sequence[Port]) -> list[Port]:
    """A part's inputs. They have no static shape, since a loop variable's may change."""
    if not variables:
        raise invalid("a loop needs at least one input")
    for port in variables:
        if port.is_ref:
            raise invalid(f"loop variable '{port}' has the reference type {port.dtype}_ref; use its identity")
    return [
        Port(graph.create("Placeholder", f"{prefix}{index}", attrs={"dtype": Attr("type", port.dtype)}), 0)
        for index, port in enumerate(variables)
    ]


def add_loop(graph: Graph, frame: str, initial: Sequence[Port], condition: Part, body: Part) -> list[Port]:
    """Adds all of the loop or none of it, and gives the final values of its variables."""
    _check_outputs(initial, condition, body)
    with graph.transaction() as batch:
        loop = _Loop(graph, frame)
        finals = loop.build(initial, condition, body)
        graph.library.add(
            [*condition.graph.library.functions.values(), *body.graph.library.functions.values()]
        )
        for node in loop.nodes:
            batch.add(node)
    return finals


def _check_outputs(initial: Sequence[Port], condition: Part, body: Part) -> None:
    """All that could still fail, since the parts checked their own nodes. A library cannot be rolled back."""
    (verdict,) = condition.outputs
    if verdict.dtype is not DType.BOOL:
        raise invalid(f"a loop's condition must be a bool, but '{verdict}' is {verdict.dtype}")
    if verdict.shape:
        raise invalid(f"a loop's condition must be a scalar, but '{verdict}' has rank {len(verdict.shape)}")
    for index, (first, following) in enumerate(zip(initial, body.outputs, strict=True)):
        if following.dtype is not first.dtype:
            raise invalid(
                f"loop variable {index} starts as {first.dtype}, but the body makes it {following.dtype}"
            )


def _free_prefix(graph: Graph, name: str) -> str:
    """`name/`, or else `name_1/` and so on: the first that is no node's name and has no node under it."""
    if not name:
        return ""
    if not _SCOPE_NAME.fullmatch(name):
        raise invalid(f"the loop's name '{name}' would lead to invalid node names")
    candidates = itertools.chain([name], (f"{name}_{number}" for number in itertools.count(1)))
    return next(f"{x}/" for x in candidates if x not in graph.nodes and not graph.names_under(f"{x}/"))


class _Loop:
    """A loop's nodes. All exist before any joins the graph, because back edges name later ones."""

    def __init__(self, graph: Graph, frame: str) -> None:
        self._graph = graph
        self._frame = frame
        self._prefix = _free_prefix(graph, frame)
        self.nodes: list[Node] = []

    def build(self, initial: Sequence[Port], condition: Part, body: Part) -> list[Port]:
        enters = self._for_each("Enter", [[port] for port in initial], frame_name=Attr("string", self._frame))
        merges = self._for_each("Merge", [[Port(enter, 0)] * 2 for enter in enters])
        current = [Port(merge, 0) for merge in merges]
        (verdict,) = self._for_each("LoopCond", [self._copy(condition, "cond/", current)])
        switches = self._for_each("Switch", [[port, Port(verdict, 0)] for port in current])
        continuing = [Port(switch, 1) for switch in switches]
        following = self._copy(body, "body/", continuing)
        gates = [self._gate("Identity", continuing[0])] if _would_not_stop(condition, body) else []
        nexts = self._for_each("NextIteration", [[port] for port in following])
        nexts[0].controls = tuple(gates)
        for merge, back in zip(merges, nexts, strict=True):
            merge.inputs = (merge.inputs[0], Port(back, 0))
        return [Port(node, 0) for node in self._for_each("Exit", [[Port(x, 0)] for x in switches])]

    def _for_each(self, op: str, inputs: Sequence[Sequence[Port]], **attrs: Attr) -> list[Node]:
        names = (f"{op}_{index}" if index else op for index in itertools.count())
        return [self._add(op, name, ports, **attrs) for name, ports in zip(names, inputs, strict=False)]

    def _add(self, op: str, name: str, inputs: Sequence[Port], **attrs: Attr) -> Node:
        types = tuple(port.dtype for port in inputs)
        invocation = Invocation.inferred(op_def(op), (types,) if op == "Merge" else types, attrs)
        self.nodes.append(Node(self._prefix + name, invocation, inputs))
        return self.nodes[-1]

    def _gate(self, name: str, value: Port) -> Node:
        """A node that runs only when `value` is live. A `Switch` itself runs whichever way it goes."""
        return self._add("Identity", name, [value])

    def _copy(self, part: Part, scope: str, values: Sequence[Port]) -> list[Port]:
        """Copies a part with `values` for its placeholders, and gives its outputs."""
        prefix = self._prefix + scope
        given = {port.node: value for port, value in zip(part.inputs, values, strict=True)}
        copies = {x: self._gate(scope + x.name, value) for x, value in given.items() if x.control_consumers()}
        originals = [node for node in part.graph.ordered if node not in given]
        frames = frame_names([*self._graph.ordered, *self.nodes]) if frame_names(originals) else set()
        for node in originals:
            attrs = moved(node.op, node.attrs, prefix, frames)
            copies[node] = Node(prefix + node.name, Invocation(node.invocation.op, attrs), device=node.device)

        def copied(port: Port) -> Port:
            return given.get(port.node) or Port(copies[port.node], port.position)

        for node in originals:
            copy = copies[node]
            copy.inputs = tuple(map(copied, node.inputs))
            copy.controls = tuple(copies[control] for control in node.controls)
            if not node.controls and all(port.node in given for port in node.inputs):
                copy.controls = (values[0].node,)  # Puts constants and their kin in the loop's frame.
            self.nodes.append(copy)
        return [copied(port) for port in part.outputs]


def _would_not_stop(condition: Part, body: Part) -> bool:
    """Whether the next values of all that the condition waits for, and the first variable's, are constants.

    Nodes that need none of the body's inputs run once more when the condition has failed. They would then
    start another round.
    """
    needed = {condition.inputs[0].node, *reachable([condition.outputs[0].node], Node.predecessors)}
    nexts = [y.node for x, y in zip(condition.inputs, body.outputs, strict=True) if x.node in needed]
    return {port.node for port in body.inputs}.isdisjoint(reachable(nexts, Node.predecessors))
