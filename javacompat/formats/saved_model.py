"""The layout of a SavedModel's folder, and what its `MetaGraphDef`s ask of a loader."""

from __future__ import annotations

import os
from collections.abc import Collection, Iterable
from pathlib import Path
from typing import Any, NamedTuple

from google.protobuf.message import DecodeError

from javacompat.codecs.files import file_errors, local_name
from javacompat.formats.proto_file import read_binary, read_text
from javacompat.spec.protos import message_class
from javacompat.spec.status import Code, OpError

BINARY_FILE = "saved_model.pb"
TEXT_FILE = "saved_model.pbtxt"
ASSETS = "assets"
CHECKPOINT = "variables/variables"

INIT_SIGNATURE = "__saved_model_init_op"
MAIN_OP = "saved_model_main_op"
_LEGACY_INIT_OP = "legacy_init_op"
_TABLE_INITIALIZERS = "table_initializer"
_ASSET_COLLECTION = "saved_model_assets"
_MOST_HINTS = 5


class Asset(NamedTuple):
    """A file under `assets/`, and the tensor that is fed its path."""

    filename: str
    tensor: str


def inside(folder: str, *names: str) -> str:
    """The folder stays as it was spelled, since a model can return its assets' paths."""
    return "/".join([folder.removesuffix("/"), *names] if folder else names)


def model_file(folder: str) -> str:
    place = Path(local_name(folder))
    with file_errors(folder):
        for name in (BINARY_FILE, TEXT_FILE):
            if (place / name).exists():
                return inside(folder, name)
        raise OpError(
            Code.NOT_FOUND, f"Could not find {BINARY_FILE} or {TEXT_FILE} in '{folder}'{_advice(place)}"
        )


def read_meta_graphs(path: str) -> list[Any]:
    read = read_text if path.lower().endswith(".pbtxt") else read_binary
    meta_graphs = list(read(path, "SavedModel").meta_graphs)
    if not meta_graphs:
        raise OpError(Code.NOT_FOUND, f"{path} holds no graph: it is empty, truncated, or of another kind")
    return meta_graphs


def read_meta_graph(path: str, tags: Collection[str]) -> Any:
    """The first whose tags are exactly these."""
    meta_graphs = read_meta_graphs(path)
    for meta_graph in meta_graphs:
        if set(meta_graph.meta_info_def.tags) == set(tags):
            return meta_graph
    existing = ", ".join(_tag_set(each.meta_info_def.tags) for each in meta_graphs)
    raise OpError(Code.NOT_FOUND, f"{path} has no graph with the tags {_tag_set(tags)}. It has {existing}")


def check_graph_def(graph_def: Any) -> None:
    """What a loader refuses before it imports a graph."""
    _check_constants(graph_def.node)
    for function in graph_def.library.function:
        _check_constants(function.node_def)
        if any(node.op == function.signature.name for node in function.node_def):
            raise OpError(Code.FAILED_PRECONDITION, f"function '{function.signature.name}' calls itself")


def assets_of(meta_graph: Any) -> list[Asset]:
    definitions = meta_graph.asset_file_def
    if not definitions and _ASSET_COLLECTION in meta_graph.collection_def:
        definitions = map(_unpacked_asset, meta_graph.collection_def[_ASSET_COLLECTION].any_list.value)
    return [Asset(definition.filename, definition.tensor_info.name) for definition in definitions]


def init_op_of(meta_graph: Any) -> str | None:
    """The node or output to run once the variables are restored."""
    if INIT_SIGNATURE in meta_graph.signature_def:
        outputs = meta_graph.signature_def[INIT_SIGNATURE].outputs
        if INIT_SIGNATURE not in outputs:
            raise OpError(Code.FAILED_PRECONDITION, f"the signature {INIT_SIGNATURE} names no init op")
        return str(outputs[INIT_SIGNATURE].name)
    for key in (MAIN_OP, _LEGACY_INIT_OP):
        if key in meta_graph.collection_def:
            names = _collected(meta_graph, key)
            if len(names) != 1:
                raise OpError(
                    Code.FAILED_PRECONDITION, f"the collection {key} must hold one op, and holds {len(names)}"
                )
            return names[0]
    return None


def table_initializers_of(meta_graph: Any) -> list[str]:
    return _collected(meta_graph, _TABLE_INITIALIZERS)


def tensor_names(info: Any) -> list[str]:
    """The outputs that a `TensorInfo` stands for: one, or the parts of a sparse or composite tensor."""
    if info.HasField("coo_sparse"):
        sparse = info.coo_sparse
        return [sparse.indices_tensor_name, sparse.values_tensor_name, sparse.dense_shape_tensor_name]
    if info.HasField("composite_tensor"):
        return [name for part in info.composite_tensor.components for name in tensor_names(part)]
    return [info.name]


def _collected(meta_graph: Any, key: str) -> list[str]:
    collections = meta_graph.collection_def  # Reading a missing key would add it.
    return list(collections[key].node_list.value) if key in collections else []


def _advice(place: Path) -> str:
    if place.is_file():
        if place.name in (BINARY_FILE, TEXT_FILE):
            return f": that is a file. Pass its folder, '{place.parent}'"
        return ": that is a file, and a SavedModel is a folder. Graph.importGraphDef reads a frozen graph"
    if not place.is_dir():
        return ": there is no such folder"
    below = sorted(
        {str(file.parent) for name in (BINARY_FILE, TEXT_FILE) for file in place.glob(f"*/{name}")}
    )
    if below:
        return ". There is a model one level down: " + ", ".join(map("'{}'".format, below[:_MOST_HINTS]))
    parent = place / os.pardir
    return ". There is a model one level up" if (parent / BINARY_FILE).exists() else ""


def _tag_set(tags: Iterable[str]) -> str:
    return "{" + ", ".join(f"'{tag}'" for tag in tags) + "}"


def _check_constants(nodes: Iterable[Any]) -> None:
    for node in nodes:
        if "value" in node.attr:
            shape = node.attr["value"].tensor.tensor_shape
            if shape.unknown_rank or any(dim.size < 0 for dim in shape.dim):
                raise OpError(Code.FAILED_PRECONDITION, f"the tensor of node '{node.name}' has no known size")
        elif node.op == "Const":
            raise OpError(Code.FAILED_PRECONDITION, f"the constant '{node.name}' has no value")


def _unpacked_asset(packed: Any) -> Any:
    asset = message_class("tensorflow.AssetFileDef")()
    try:
        if packed.type_url == f"type.googleapis.com/{asset.DESCRIPTOR.full_name}":
            return asset.FromString(packed.value)
    except DecodeError:
        pass
    raise OpError(Code.FAILED_PRECONDITION, f"an entry of {_ASSET_COLLECTION} is not an AssetFileDef")
