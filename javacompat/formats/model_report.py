"""What a model takes and gives, and which of its ops the native engine lacks.

It reads protos and builds no graph, so it also describes a model that cannot be loaded.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from javacompat.codecs.attr_value import read_attr
from javacompat.codecs.files import file_errors, local_name
from javacompat.formats import saved_model
from javacompat.formats.proto_file import read_binary, read_text
from javacompat.kernels import find_kernel
from javacompat.runtime.graph import reachable
from javacompat.runtime.invocation import Invocation
from javacompat.runtime.library import functions_in
from javacompat.runtime.node_defs import stored_invocation
from javacompat.spec.dtypes import REF_OFFSET, DType
from javacompat.spec.op_defs import is_registered, op_def
from javacompat.spec.status import Code, OpError

_PLACEHOLDERS = ("Placeholder", "PlaceholderV2", "PlaceholderWithDefault")
# Their outputs may have no reader, and still are not what the graph is for.
_SIDE_EFFECTS = (
    "Assign",
    "Apply",
    "Save",
    "Restore",
    "Variable",
    "VarHandle",
    "VarIsInitialized",
    "IsVariable",
)
_LEFTOVERS = ("Const", "Switch", "Exit", "ScalarSummary", "HistogramSummary", "MergeSummary", *_PLACEHOLDERS)


class TensorReport(NamedTuple):
    """`tensors` has the one name to feed or fetch, or those of a sparse or composite tensor's parts."""

    key: str
    tensors: list[str]
    dtype: str | None
    shape: list[int] | None


class SignatureReport(NamedTuple):
    key: str | None  # None for a GraphDef, whose inputs and outputs are inferred.
    method: str
    inputs: list[TensorReport]
    outputs: list[TensorReport]


class MissingOp(NamedTuple):
    op: str
    registered: bool
    nodes: int
    functions: list[str]
    needed_to_load: bool
    needed_by: list[str | None]


class GraphReport(NamedTuple):
    tags: list[str] | None
    signatures: list[SignatureReport]
    missing_ops: list[MissingOp]


class ModelReport(NamedTuple):
    file: str
    kind: str
    graphs: list[GraphReport]


def report_on(name: str) -> ModelReport:
    """Takes a SavedModel's folder or file, or a GraphDef's file."""
    place = Path(local_name(name))
    with file_errors(name):
        place.stat()
    path = saved_model.model_file(name) if place.is_dir() else name
    if Path(path).name.lower() not in (saved_model.BINARY_FILE, saved_model.TEXT_FILE):
        return ModelReport(path, "GraphDef", [_graph_def_report(read_graph_def(path))])
    meta_graphs = saved_model.read_meta_graphs(path)
    try:
        return ModelReport(path, "SavedModel", list(map(_meta_graph_report, meta_graphs)))
    except OpError as error:
        raise error.within(path) from None


def read_graph_def(path: str) -> Any:
    """`tf.io.write_graph` writes text by default, whatever the file is called."""
    first, second = (read_text, read_binary) if path.lower().endswith("txt") else (read_binary, read_text)
    try:
        graph_def = first(path, "GraphDef")
    except OpError as error:
        try:
            graph_def = second(path, "GraphDef")
        except OpError:
            raise error from None
    if not graph_def.node or not all(node.name and node.op for node in graph_def.node):
        raise OpError(Code.DATA_LOSS, f"{path} is not a GraphDef: it is empty, or of another kind")
    return graph_def


def _meta_graph_report(meta_graph: Any) -> GraphReport:
    signatures = [
        SignatureReport(key, each.method_name, _described(each.inputs), _described(each.outputs))
        for key, each in sorted(meta_graph.signature_def.items())
        if key != saved_model.INIT_SIGNATURE
    ]
    saver = meta_graph.saver_def
    init_ops = [saved_model.init_op_of(meta_graph) or "", *saved_model.table_initializers_of(meta_graph)]
    fed = [saver.filename_tensor_name, *(asset.tensor for asset in saved_model.assets_of(meta_graph))]
    usage = _Usage(meta_graph.graph_def)
    missing = usage.missing_ops(signatures, usage.ops_for([saver.restore_op_name, *init_ops], fed))
    return GraphReport(list(meta_graph.meta_info_def.tags), signatures, missing)


def _described(infos: Mapping[str, Any]) -> list[TensorReport]:
    return [
        TensorReport(
            key,
            saved_model.tensor_names(info),
            _type_name(info.dtype),
            None if info.HasField("composite_tensor") else _sizes(info.tensor_shape),
        )
        for key, info in sorted(infos.items())
    ]


def _graph_def_report(graph_def: Any) -> GraphReport:
    read = {_node_name(text) for node in graph_def.node for text in node.input}
    inputs = [_output_of(node) for node in graph_def.node if node.op in _PLACEHOLDERS]
    outputs = [_output_of(node) for node in graph_def.node if node.name not in read and _may_be_output(node)]
    signatures = [SignatureReport(None, "", inputs, outputs)]
    return GraphReport(None, signatures, _Usage(graph_def).missing_ops(signatures, set()))


def _may_be_output(node: Any) -> bool:
    if node.op in _LEFTOVERS or node.op.startswith(_SIDE_EFFECTS) or node.name.startswith("save/"):
        return False
    return not is_registered(node.op) or bool(op_def(node.op).outputs)


def _output_of(node: Any) -> TensorReport:
    """Its shape is the one that the file states, if it does."""
    invocation = _invocation(node)
    types = invocation.output_types if invocation else ()
    stated = list(node.attr["_output_shapes"].list.shape) if "_output_shapes" in node.attr else []
    if node.op in _PLACEHOLDERS and "shape" in node.attr:
        stated = [node.attr["shape"].shape]
    dtype, shape = _type_name(types[0]) if types else None, _sizes(stated[0]) if stated else None
    return TensorReport(node.name, [f"{node.name}:0"], dtype, shape)


def _invocation(node: Any) -> Invocation | None:
    try:
        return stored_invocation(
            op_def(node.op), {name: read_attr(value) for name, value in node.attr.items()}
        )
    except OpError:
        return None


def _type_name(number: int) -> str | None:
    dtype = DType._value2member_map_.get(number % REF_OFFSET)
    return f"DT_{dtype.name}" if dtype else None


def _sizes(shape: Any) -> list[int] | None:
    return None if shape.unknown_rank else [dim.size for dim in shape.dim]


def _node_name(text: str) -> str:
    return text.removeprefix("^").partition(":")[0]


def _tensor_name(text: str) -> str:
    return text if ":" in text else f"{text.removeprefix('^')}:0"


class _Usage:
    """Which ops a run reaches, through the graph and the functions that it calls."""

    def __init__(self, graph_def: Any) -> None:
        self._nodes = {node.name: node for node in graph_def.node}
        self._functions = {function.signature.name: function for function in graph_def.library.function}
        self._used_in = cache(self._used_in_function)

    def ops_for(self, fetches: Iterable[str], feeds: Iterable[str]) -> set[str]:
        needed = _needed(self._nodes, fetches, set(map(_tensor_name, feeds)))
        return set(reachable(_names_used(needed), self._used_in))

    def missing_ops(self, signatures: Sequence[SignatureReport], loading: set[str]) -> list[MissingOp]:
        places: dict[str, list[str | None]] = defaultdict(list)
        for node in self._nodes.values():
            places[node.op].append(None)
        for name, function in self._functions.items():
            for node in function.node_def:
                places[node.op].append(name)
        missing = sorted(op for op in places if op not in self._functions and find_kernel(op) is None)
        if not missing:
            return []
        needs = {each.key: self.ops_for(_tensors(each.outputs), _tensors(each.inputs)) for each in signatures}
        return [
            MissingOp(
                op,
                is_registered(op),
                len(places[op]),
                sorted(set(filter(None, places[op]))),
                # A node of an unknown op stops an import. A function is not read until it is called.
                op in loading or (None in places[op] and not is_registered(op)),
                [key for key, ops in needs.items() if op in ops],
            )
            for op in missing
        ]

    def _used_in_function(self, name: str) -> list[str]:
        """A call runs what its results need, and every node that has an effect."""
        if (function := self._functions.get(name)) is None:
            return []
        effects = (node.name for node in function.node_def if self._has_effects(node.op))
        wanted = [*function.ret.values(), *function.control_ret.values(), *effects]
        return list(_names_used(_needed({node.name: node for node in function.node_def}, wanted, set())))

    def _has_effects(self, op: str) -> bool:
        if op in self._functions:
            return bool(self._functions[op].signature.is_stateful)
        return not is_registered(op) or op_def(op).is_stateful


def _needed(nodes: Mapping[str, Any], wanted: Iterable[str], fed: set[str]) -> list[Any]:
    def producers(texts: Iterable[str]) -> Iterator[str]:
        names = (_node_name(text) for text in texts if text.startswith("^") or _tensor_name(text) not in fed)
        return (name for name in names if name in nodes)

    return [nodes[name] for name in reachable(producers(wanted), lambda name: producers(nodes[name].input))]


def _names_used(nodes: Iterable[Any]) -> Iterator[str]:
    """Of ops and of functions, which share one namespace."""
    for node in nodes:
        yield node.op
        yield from functions_in(node.attr)


def _tensors(reports: Iterable[TensorReport]) -> list[str]:
    return [name for report in reports for name in report.tensors]
