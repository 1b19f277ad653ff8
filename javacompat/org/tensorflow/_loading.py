"""Brings a SavedModel's graph into a session: imports it, restores it, and runs its init ops."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from javacompat.codecs.bundle_index import has_index
from javacompat.codecs.files import local_name
from javacompat.formats import saved_model
from javacompat.formats.graph_def import import_graph_def
from javacompat.java._declare import warn_of_quirk
from javacompat.runtime.engine import Supervision
from javacompat.runtime.graph import Node, Port, reachable
from javacompat.spec.attrs import TypedArray
from javacompat.spec.status import Code, OpError

from ._checkpoints import file_name
from ._graph import Graph
from ._saver import VARIABLE_OPS
from ._session import Session

if TYPE_CHECKING:
    from .proto import ConfigProto, RunOptions


class Origin(NamedTuple):
    """What a loaded graph needs of its model in order to be saved, initialized or exported again."""

    saver_def: Any | None
    init_ops: list[Node]
    asset_feeds: dict[Port, TypedArray]
    # Each asset, and where its file was, if it had one.
    assets: dict[saved_model.Asset, Path | None]


def load(
    folder: str,
    tags: Collection[str],
    config: ConfigProto | None,
    options: RunOptions | None,
    opened: ExitStack,
) -> tuple[Session, Any]:
    """Gives the session and the `MetaGraphDef`. `opened` gets what must be closed if anything fails."""
    path = saved_model.model_file(folder)
    meta_graph = saved_model.read_meta_graph(path, tags)
    graph = opened.enter_context(Graph())
    try:
        saved_model.check_graph_def(meta_graph.graph_def)
        import_graph_def(graph._open_core(), meta_graph.graph_def)
        graph.baseScope().refreshNames()
        origin = graph._origin = _origin(graph, folder, meta_graph)
        session = opened.enter_context(Session(graph, config))
        loader = _Loader(session, options, origin.asset_feeds)
        loader.restore(origin.saver_def, saved_model.inside(folder, saved_model.CHECKPOINT))
        loader.initialize(origin.init_ops)
    except OpError as error:
        raise error.within(path) from None
    return session, meta_graph


class _Loader(NamedTuple):
    session: Session
    options: RunOptions | None
    asset_feeds: Mapping[Port, TypedArray]

    def restore(self, saver_def: Any | None, prefix: str) -> None:
        if saver_def is None:
            return
        graph = self.session.graph()
        if has_index(local_name(prefix)):
            filename = _port(graph, saver_def.filename_tensor_name, "the saver's file name")
            restore = _node(graph, saver_def.restore_op_name, "the saver's restore op")
            self._run([restore], {filename: file_name(prefix)})
        elif any(node.op in VARIABLE_OPS for node in graph._open_core().ordered):
            warn_of_quirk(
                f"{prefix}.index is missing. As in Java the model loads, and its variables have no values. "
                "Copy the model's whole folder."
            )

    def initialize(self, init_ops: list[Node]) -> None:
        """The first may prepare for the rest, and often runs them itself."""
        done = set(reachable(init_ops[:1], Node.predecessors))
        for targets in (init_ops[:1], [node for node in init_ops if node not in done]):
            if targets:
                self._run(targets, {})
        for node in init_ops:
            self.session.graph()._initializers.add(node, imported=True)
        self.session._mark_initialized()

    def _run(self, targets: list[Node], feeds: Mapping[Port, TypedArray]) -> None:
        limit = self.session._time_limit(self.options)
        supervision = Supervision(limit, None) if limit > 0 else None
        self.session._backend.run({**self.asset_feeds, **feeds}, (), targets, supervision)


def _origin(graph: Graph, folder: str, meta_graph: Any) -> Origin:
    saver_def = None
    if meta_graph.saver_def.restore_op_name:
        saver_def = type(meta_graph.saver_def)()
        saver_def.CopyFrom(meta_graph.saver_def)
    init_op = saved_model.init_op_of(meta_graph)
    init_ops = [_node(graph, init_op, "the init op")] if init_op else []
    init_ops += (graph.operationOrThrow(name)._node for name in saved_model.table_initializers_of(meta_graph))
    origin = Origin(saver_def, init_ops, {}, {})
    for asset in saved_model.assets_of(meta_graph):
        name = saved_model.inside(folder, saved_model.ASSETS, asset.filename)
        file = Path(local_name(name)).absolute()
        origin.assets[asset] = file if file.exists() else None
        origin.asset_feeds[_port(graph, asset.tensor, f"the tensor of asset '{asset.filename}'")] = file_name(
            name
        )
    return origin


def _node(graph: Graph, name: str, role: str, code: Code = Code.NOT_FOUND) -> Node:
    node = graph._open_core().nodes.get(name.partition(":")[0])
    if node is None:
        raise OpError(code, f"{role}, '{name}', is not in the graph")
    return node


def _port(graph: Graph, name: str, role: str) -> Port:
    node = _node(graph, name, role, Code.INVALID_ARGUMENT)
    position = name.partition(":")[2] or "0"
    if position not in map(str, range(len(node.shapes))):
        raise OpError(Code.OUT_OF_RANGE, f"{role}, '{name}', is not an output of {node}")
    return Port(node, int(position))
