"""`OpDef`, as a function's signature or from TensorFlow's registry."""

from __future__ import annotations

from typing import Any

from javacompat.codecs.attr_value import read_attr
from javacompat.codecs.tensor_proto import read_dtype
from javacompat.spec.op_defs import OpDef
from javacompat.spec.status import invalid

_SOURCES = {"type_attr": "type", "number_attr": "int", "type_list_attr": "list(type)"}


def read_op_def(proto: Any) -> OpDef:
    kinds = {attr.name: attr.type for attr in proto.attr}
    record = {
        "name": proto.name,
        "input_arg": [_argument(arg, kinds) for arg in proto.input_arg],
        "output_arg": [_argument(arg, kinds) for arg in proto.output_arg],
        "attr": [{"name": name, "type": kind} for name, kind in kinds.items()],
        "is_stateful": proto.is_stateful,
    }
    definition = OpDef(record, [{}])
    for attr in proto.attr:
        if attr.HasField("default_value"):
            definition.attrs[attr.name].default = read_attr(attr.default_value)
    return definition


def _argument(proto: Any, kinds: dict[str, str]) -> dict[str, Any]:
    sources = {field: getattr(proto, field) for field in _SOURCES}
    for field, name in sources.items():
        if name and kinds.get(name) != _SOURCES[field]:
            raise invalid(f"argument '{proto.name}' needs an attribute '{name}' of kind {_SOURCES[field]}")
    return {"name": proto.name, "type": read_dtype(proto.type), "is_ref": proto.is_ref, **sources}
