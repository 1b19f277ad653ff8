"""What importing a graph, reading a function's body and copying nodes have in common."""

from __future__ import annotations

import heapq
import re
from collections import defaultdict
from collections.abc import Collection, Hashable, Iterable, Iterator, Mapping, Sequence
from typing import Any, TypeVar

from javacompat.runtime.graph import Node
from javacompat.runtime.invocation import Invocation
from javacompat.spec.attrs import Attr
from javacompat.spec.op_defs import OpDef
from javacompat.spec.status import OpError, invalid

_Vertex = TypeVar("_Vertex", bound=Hashable)
_INDEXED = re.compile(r"(.*?)(?::([0-9]{1,9}))?", re.DOTALL)

COLOCATION = "loc:@"
MERGES = ("Merge", "RefMerge")
ENTERS = ("Enter", "RefEnter")
EXITS = ("Exit", "RefExit")
NEXT_ITERATIONS = ("NextIteration", "RefNextIteration")


def by_name(protos: Iterable[Any]) -> dict[str, Any]:
    named: dict[str, Any] = {}
    for proto in protos:
        if proto.name in named:
            raise invalid(f"Node '{proto.name}' is not unique")
        if not proto.op:
            raise invalid(f"Node '{proto.name}' does not specify an operation")
        named[proto.name] = proto
    return named


def split_inputs(proto: Any) -> tuple[list[str], list[str]]:
    """A node's inputs as they are spelled, and the names of its control inputs."""
    inputs: list[str] = []
    controls: list[str] = []
    for text in proto.input:
        if text.startswith("^"):
            controls.append(text[1:])
        elif controls:
            raise invalid(f"Node '{proto.name}': control inputs must come after the others")
        else:
            inputs.append(text)
    return inputs, controls


def split_index(text: str) -> tuple[str, int | None]:
    """`name:3` as its name and index. Without an index, all of the text is the name."""
    match = _INDEXED.fullmatch(text)
    assert match
    return match[1], int(match[2]) if match[2] else None


def stored_invocation(definition: OpDef, attrs: Mapping[str, Attr]) -> Invocation:
    try:
        return Invocation(definition, attrs)
    except OpError as error:
        raise invalid(error.message) from None


def frame_names(nodes: Iterable[Node]) -> set[str]:
    return {node.attrs["frame_name"].value for node in nodes if node.op in ENTERS}


def moved(op: str, attrs: Mapping[str, Attr], prefix: str, frames: Collection[str]) -> dict[str, Attr]:
    """The attributes of a node that moves under `prefix`, into a graph that has these frames."""
    attrs = dict(attrs)
    frame, constraints = attrs.get("frame_name"), attrs.get("_class")
    if op in ENTERS and frame and frame.kind == "string" and frame.value in frames:
        attrs["frame_name"] = Attr("string", prefix + frame.value)  # Two frames of one name would be one.
    if constraints and constraints.kind == "list(string)":
        texts = (text.replace(COLOCATION, COLOCATION + prefix, 1) for text in constraints.value)
        attrs["_class"] = Attr(constraints.kind, tuple(texts))
    return attrs


def in_order(ops: Mapping[str, str], sources: Mapping[str, Sequence[str]]) -> list[str]:
    """Each node after its sources, but for a loop's back edges, and otherwise as `sources` lists them."""
    forward = {}
    for name, needed in sources.items():
        if unknown := [source for source in needed if source not in sources]:
            raise invalid(f"Node '{name}': Unknown input node '{unknown[0]}'")
        forward[name] = (
            [s for s in needed if ops[s] not in NEXT_ITERATIONS] if ops[name] in MERGES else needed
        )
    ordered = list(topological(forward))
    if len(ordered) < len(sources):
        placed = set(ordered)
        stuck = [name for name in sources if name not in placed]
        raise invalid(f"{len(stuck)} nodes are in a cycle or depend on one, such as '{stuck[0]}'")
    return ordered


def topological(sources: Mapping[_Vertex, Sequence[_Vertex]]) -> Iterator[_Vertex]:
    """Always the first listed of the vertices whose sources have come. Cycles are left out."""
    vertices = list(sources)
    waiting = [len(needed) for needed in sources.values()]
    dependents = defaultdict(list)
    for position, needed in enumerate(sources.values()):
        for source in needed:
            dependents[source].append(position)
    ready = [position for position, count in enumerate(waiting) if not count]
    while ready:
        vertex = vertices[heapq.heappop(ready)]
        yield vertex
        for position in dependents[vertex]:
            waiting[position] -= 1
            if not waiting[position]:
                heapq.heappush(ready, position)
