"""Sorts the nodes of a run into loops, by their `Enter` and `Exit` nodes."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence

from javacompat.kernels._state import MAX_NESTING
from javacompat.runtime.graph import Node, Port
from javacompat.runtime.node_defs import ENTERS, EXITS, NEXT_ITERATIONS, topological
from javacompat.spec.status import Code, OpError, invalid, unimplemented


class Frame:
    """A loop, or the run as a whole. An `Enter` runs outside its loop, and an `Exit` inside.

    members: its own nodes and the loops directly within it, in the order in which they run.
    entering: the outputs of its `Enter` nodes.
    leaving: the outputs of its `Exit` nodes, and what is fetched from anywhere within it.
    """

    def __init__(self, name: str, parent: Frame | None) -> None:
        self.name = name
        self.parent = parent
        self.depth: int = parent.depth + 1 if parent else 0
        self.members: list[Node | Frame] = []
        self.entering: list[Port] = []
        self.leaving: list[Port] = []
        self._loops: dict[str, Frame] = {}

    def loop(self, name: str) -> Frame:
        if name not in self._loops:
            if self.depth >= MAX_NESTING:
                raise OpError(Code.RESOURCE_EXHAUSTED, f"{self} lies within more than {MAX_NESTING} loops")
            self._loops[name] = Frame(name, self)
            self.members.append(self._loops[name])
        return self._loops[name]

    def forget_members(self) -> None:
        """An inner loop refers back to its frame, and that cycle would keep a closed graph's constants."""
        self.members.clear()
        self._loops.clear()

    def and_outer_loops(self) -> Iterator[Frame]:
        frame = self
        while frame.parent:
            yield frame
            frame = frame.parent

    def __str__(self) -> str:
        return f"loop '{self.name}'" if self.parent else "no loop"


def arrange(nodes: Sequence[Node], fed: Collection[Port], fetches: Sequence[Port]) -> Frame:
    """`nodes` come after their inputs, but for back edges, and hold all that they need."""
    root = Frame("", None)
    homes: dict[Node, Frame] = {}  # Where each node runs.
    destinations: dict[Node, Frame] = {}  # Where its outputs can be read.

    def origins(node: Node) -> list[Frame]:
        sources = [*(port.node for port in node.inputs if port not in fed), *node.controls]
        from_feeds = [root] * any(port in fed for port in node.inputs)
        return [*(destinations[source] for source in sources if source in destinations), *from_feeds]

    for node in nodes:
        home = homes[node] = destinations[node] = next(iter(origins(node)), root)
        home.members.append(node)
        if node.op in ENTERS:
            loop = destinations[node] = home.loop(node.invocation.attrs["frame_name"].value)
            loop.entering.append(Port(node, 0))
        elif node.op in EXITS + NEXT_ITERATIONS and not home.parent:
            raise invalid(f"{node} is in no loop")
        elif node.op in EXITS and home.parent:
            destinations[node] = home.parent
            home.leaving.append(Port(node, 0))
    if len(frames := dict.fromkeys([root, *destinations.values()])) == 1:
        return root

    for node in nodes:
        if other := next((frame for frame in origins(node) if frame is not homes[node]), None):
            raise invalid(f"{node} has inputs from different frames: one is in {homes[node]}, one in {other}")
    for port in dict.fromkeys(fetches):
        for loop in destinations.get(port.node, root).and_outer_loops():
            loop.leaving.append(port)
    for frame in frames:
        _put_loops_after_their_inputs(frame, homes, fed)
    return root


def _put_loops_after_their_inputs(frame: Frame, homes: dict[Node, Frame], fed: Collection[Port]) -> None:
    def needs(member: Node | Frame) -> list[Node | Frame]:
        if isinstance(member, Frame):
            return [port.node for port in member.entering]
        sources = [*(port.node for port in member.inputs if port not in fed), *member.controls]
        inside = (source for source in sources if source in homes and source.op not in NEXT_ITERATIONS)
        return [
            source if homes[source] is frame else homes[source]
            for source in inside
            if homes[source] is not frame.parent
        ]

    ordered = list(topological({member: needs(member) for member in frame.members}))
    if stuck := set(frame.members).difference(ordered):
        loop = next(member for member in frame.members if member in stuck and isinstance(member, Frame))
        raise unimplemented(f"an input of {loop} depends on a result of the same loop")
    frame.members = ordered
