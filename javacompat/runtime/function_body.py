"""Reads a function's body into nodes. As in TensorFlow, they belong to no graph and have no static shapes."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from itertools import islice
from typing import Any, NamedTuple

from javacompat.codecs.attr_value import read_attr
from javacompat.runtime.graph import Node, Port, describe_node
from javacompat.runtime.invocation import Invocation, flat
from javacompat.runtime.library import Library
from javacompat.runtime.node_defs import by_name, in_order, split_index, split_inputs, stored_invocation
from javacompat.spec.attrs import Attr, FunctionRef
from javacompat.spec.dtypes import DType, type_list
from javacompat.spec.op_defs import ArgDef, op_def
from javacompat.spec.status import OpError, invalid


class Body(NamedTuple):
    """`effects` run whether or not a result needs them."""

    nodes: list[Node]
    parameters: list[Port]
    results: list[Port]
    effects: list[Node]


class Bodies:
    """The functions of a library, each read once for each way to settle its own attributes."""

    def __init__(self, library: Library) -> None:
        self.library = library
        self._read: dict[FunctionRef, Body] = {}

    def called_as_op(self, invocation: Invocation) -> FunctionRef | None:
        op = invocation.op
        if op.name not in self.library.functions:
            return None
        return FunctionRef(op.name, {name: invocation.attrs[name] for name in op.attrs})

    def signature(self, ref: FunctionRef) -> Invocation:
        return stored_invocation(self.library.find(ref.name).signature, ref.attrs)

    def body(self, ref: FunctionRef) -> Body:
        if ref not in self._read:
            function = self.library.find(ref.name)
            body = _read_body(function.definition, self.signature(ref), self.library)
            for node in body.nodes:
                node.function, node.line = function.name, function.lines.get(node.name, "")
            self._read.setdefault(ref, body)
        return self._read[ref]


def _read_body(definition: Any, call: Invocation, library: Library) -> Body:
    protos = by_name(definition.node_def)
    parameters = [_parameter(index, dtype) for index, dtype in enumerate(call.input_types)]
    arguments = _by_argument(call.op.inputs, call.input_counts, parameters)
    nodes = {name: _node(proto, call.attrs, library) for name, proto in protos.items()}
    values = arguments | {key: ports for node in nodes.values() for key, ports in _outputs(node).items()}

    given = set(parameters)
    sources = {}
    for name, node in nodes.items():
        inputs, controls = split_inputs(protos[name])
        node.inputs = tuple(port for text in inputs for port in _find(text, values, str(node)))
        controls = [control for control in controls if control in nodes or control not in arguments]
        sources[name] = [*(port.node.name for port in node.inputs if port not in given), *controls]
        node.controls = tuple(nodes[control] for control in dict.fromkeys(controls) if control in nodes)
    ordered = [nodes[name] for name in in_order({name: node.op for name, node in nodes.items()}, sources)]
    for order, node in enumerate(ordered):
        node.order = order

    if missing := [arg.name for arg in call.op.outputs if arg.name not in definition.ret]:
        raise invalid(f"no value is returned for the output '{missing[0]}'")
    results = flat(
        [_find(definition.ret[arg.name], values, f"output '{arg.name}'") for arg in call.op.outputs]
    )
    if (types := tuple(port.dtype for port in results)) != call.output_types:
        raise invalid(f"it returns {type_list(types)}, but declares {type_list(call.output_types)}")
    required = set(definition.control_ret.values())
    effects = [node for node in nodes.values() if node.invocation.op.is_stateful or node.name in required]
    return Body(ordered, parameters, results, effects)


def _parameter(index: int, dtype: DType) -> Port:
    invocation = Invocation(op_def("Placeholder"), {"dtype": Attr("type", dtype)})
    return Port(Node(f"argument {index}", invocation), 0)


def _node(proto: Any, given: Mapping[str, Attr], library: Library) -> Node:
    try:
        attrs = {name: _substituted(read_attr(value), given) for name, value in proto.attr.items()}
        return Node(proto.name, stored_invocation(library.op_def(proto.op), attrs), device=proto.device)
    except OpError as error:
        raise error.within(describe_node(proto.op, proto.name)) from None


def _substituted(attr: Attr, given: Mapping[str, Attr]) -> Attr:
    def function(ref: FunctionRef) -> FunctionRef:
        return FunctionRef(ref.name, {name: _substituted(each, given) for name, each in ref.attrs.items()})

    match attr.kind:
        case "placeholder" if attr.value not in given:
            raise invalid(f"the function has no attribute '{attr.value}'")
        case "placeholder":
            return given[attr.value]
        case "func":
            return Attr(attr.kind, function(attr.value))
        case "list(func)":
            return Attr(attr.kind, tuple(map(function, attr.value)))
    return attr


def _by_argument(
    args: Sequence[ArgDef], counts: Sequence[int], ports: Iterable[Port], prefix: str = ""
) -> dict[str, list[Port]]:
    remaining = iter(ports)
    return {
        prefix + arg.name: list(islice(remaining, count)) for arg, count in zip(args, counts, strict=True)
    }


def _outputs(node: Node) -> dict[str, list[Port]]:
    ports = (Port(node, position) for position in range(len(node.shapes)))
    return _by_argument(node.invocation.op.outputs, node.invocation.output_counts, ports, f"{node.name}:")


def _find(text: str, values: Mapping[str, list[Port]], user: str) -> list[Port]:
    """`text` is an argument `x` or a node's output `node:output`, whole or with an index into it."""
    name, index = split_index(text)
    ports = values.get(name)
    if ports is None or (index is not None and index >= len(ports)):
        raise invalid(f"{user} reads '{text}', which does not exist")
    return ports if index is None else [ports[index]]
