"""Opens a model on an engine, and says what to feed and to fetch."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from javacompat.conformance.oracle import oracle
from javacompat.formats import saved_model
from javacompat.formats.graph_def import import_graph_def
from javacompat.formats.model_report import GraphReport, TensorReport, read_graph_def, report_on
from javacompat.org.tensorflow._initializers import INIT_OP_NAME
from javacompat.org.tensorflow._loading import load
from javacompat.org.tensorflow.proto import ConfigProto
from javacompat.runtime.engine import Options, Session, load_engine, use_engine, use_session_target
from javacompat.runtime.graph import Graph, Node, Port, reachable
from javacompat.spec.attrs import Shape
from javacompat.spec.dtypes import DType
from javacompat.spec.status import OpError, invalid

# What Python's and Java's programs call the op that sets a graph's variables.
_USUAL_INITS = ("init", INIT_OP_NAME)
_MOST_LISTED = 20


class Choices(NamedTuple):
    """Each is empty where the user left it to us."""

    tags: Sequence[str] = ()
    signatures: Sequence[str] = ()
    fetches: Sequence[str] = ()
    inits: Sequence[str] = ()


class Input(NamedTuple):
    """`why_not_drawn` is empty for most. One that is not required has a default, or no fetch needs it."""

    key: str
    tensor: str
    dtype: DType
    shape: Shape
    is_required: bool = True
    why_not_drawn: str = ""


class Request(NamedTuple):
    """One run. A GraphDef's has no signature."""

    signature: str | None
    inputs: list[Input]
    outputs: list[str]


class Opened(NamedTuple):
    graph: Graph
    session: Session
    graph_def: Any

    def port(self, name: str) -> Port:
        node, position = self.node(name), name.partition(":")[2] or "0"
        if position not in map(str, range(len(node.shapes))):
            raise invalid(f"'{name}' is not an output of {node}")
        return Port(node, int(position))

    def node(self, name: str) -> Node:
        if (node := self.graph.nodes.get(name.partition(":")[0])) is None:
            raise invalid(f"the model has no node '{name}'")
        return node


class Model:
    def __init__(self, path: str, choices: Choices) -> None:
        is_inner_file = Path(path).name in (saved_model.BINARY_FILE, saved_model.TEXT_FILE)
        self._path = str(Path(path).parent) if is_inner_file and Path(path).is_file() else path
        self._choices = choices
        report = report_on(self._path)
        self.kind = report.kind
        if self.kind == "GraphDef" and (choices.tags or choices.signatures):
            raise invalid(f"{path} is a GraphDef, which has no tags or signatures. Choose with --fetch")
        self._described = _with_tags(report.graphs, choices.tags)

    @contextmanager
    def opened_on(self, engine: str) -> Iterator[Opened]:
        """With its variables restored and its init ops run."""
        options = oracle()[1] if engine == "tensorflow" else Options()
        with use_engine(engine), use_session_target(""), ExitStack() as stack:
            if self._described.tags is None:
                graph, graph_def = Graph(load_engine()), read_graph_def(self._path)
                import_graph_def(graph, graph_def)
                session = stack.enter_context(closing(graph.backend.open_session(_anywhere(options))))
                opened = Opened(graph, session, graph_def)
                usual = [
                    name for name in _USUAL_INITS if name in graph.nodes and not graph.nodes[name].shapes
                ]
            else:
                config = ConfigProto.parseFrom(_anywhere(options).config_proto)
                mirror, meta_graph = load(self._path, self._described.tags, config, None, stack)
                opened, usual = Opened(mirror._graph._open_core(), mirror._backend, meta_graph.graph_def), []
            for name in self._choices.inits or usual:
                opened.session.run({}, [], [opened.node(name)])
            yield opened

    def requests(self, opened: Opened) -> list[Request]:
        signatures = {each.key: each for each in self._described.signatures}
        for chosen in self._choices.signatures:
            if chosen not in signatures:
                raise invalid(
                    f"the model has no signature '{chosen}'. It has {listed(list(map(str, signatures)))}"
                )
        if not signatures:
            raise invalid("the model has no signature, so nothing says what to run")
        found = []
        for key in dict.fromkeys(self._choices.signatures or signatures):
            outputs = [*self._choices.fetches] or [
                x for each in signatures[key].outputs for x in each.tensors
            ]
            if not outputs and key is None:
                raise invalid("no node looks like an output. Name one with --fetch")
            needed = set(reachable(map(opened.node, outputs), Node.predecessors))
            inputs = [
                x for each in signatures[key].inputs for x in _inputs(each, opened, needed, key is None)
            ]
            found.append(Request(key, inputs, outputs))
        return found


def listed(names: Sequence[str]) -> str:
    more = f" and {len(names) - _MOST_LISTED} more" if len(names) > _MOST_LISTED else ""
    return (", ".join(f"'{name}'" for name in names[:_MOST_LISTED]) or "none") + more


def _anywhere(options: Options) -> Options:
    """A model may have been placed on a GPU."""
    config = ConfigProto.parseFrom(options.config_proto).toBuilder().setAllowSoftPlacement(True).build()
    return options._replace(allow_soft_placement=True, config_proto=bytes(config.toByteArray()))


def _with_tags(graphs: Sequence[GraphReport], tags: Sequence[str]) -> GraphReport:
    if len(graphs) == 1 and not tags:
        return graphs[0]
    for graph in graphs:
        if set(graph.tags or ()) == set(tags or ["serve"]):
            return graph
    existing = listed([",".join(graph.tags or ()) for graph in graphs])
    raise invalid(f"choose a graph with --tags. The model has {existing}")


def _inputs(described: TensorReport, opened: Opened, needed: set[Node], is_inferred: bool) -> Iterator[Input]:
    for name in described.tensors:
        try:
            port = opened.port(name)
        except OpError as error:
            raise error.within(f"input '{described.key}'") from None
        is_required = port.node in needed and not (is_inferred and port.node.op == "PlaceholderWithDefault")
        if len(described.tensors) > 1:
            reason = f"it is a part of the sparse or composite input '{described.key}'"
            yield Input(name, name, port.dtype, port.shape, is_required, reason)
        elif is_inferred or described.shape is None:  # An old GraphDef states an unknown shape as a scalar's.
            yield Input(described.key, name, port.dtype, port.shape, is_required)
        else:
            shape = tuple(None if size < 0 else size for size in described.shape)
            yield Input(described.key, name, port.dtype, shape, is_required)
