"""Checks each node as it joins a graph, and infers its static shapes, through the function that it calls."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from javacompat.kernels import _shapes
from javacompat.kernels._state import MAX_NESTING
from javacompat.runtime.engine import Options, Session
from javacompat.runtime.function_body import Bodies
from javacompat.runtime.graph import Node
from javacompat.runtime.invocation import Invocation
from javacompat.runtime.library import Library
from javacompat.runtime.native import validation
from javacompat.runtime.native.session import NativeSession
from javacompat.runtime.native.static_values import Producer, StaticOutput
from javacompat.spec.attrs import Attr, FunctionRef, Shape
from javacompat.spec.op_defs import graph_def_version, op_def
from javacompat.spec.status import Code, OpError, invalid

# Up to this version, a placeholder of unknown shape was written as a scalar.
_LAST_VERSION_WITH_SCALAR_PLACEHOLDERS = 21
# Calls within calls can multiply. Past this many nodes under one call, further calls have unknown shapes.
_MOST_NODES_UNDER_A_CALL = 200_000


class NativeGraph:
    """The native `GraphBackend`."""

    def __init__(self, library: Library) -> None:
        self.bodies = Bodies(library)
        self._version = graph_def_version()
        self._outputs: dict[Node, list[StaticOutput]] = {}
        self._nodes_left = 0

    def add(self, node: Node, declared_shapes: Sequence[Shape]) -> Sequence[Shape]:
        self._nodes_left = _MOST_NODES_UNDER_A_CALL
        outputs = self._infer(node, self._outputs, ())
        for output, declared in zip(outputs, declared_shapes, strict=False):
            output.shape = _shapes.merge(output.shape, declared, "the inferred and the declared shape")
        self._outputs[node] = outputs
        return [output.shape for output in outputs]

    def discard(self, node: Node) -> None:
        del self._outputs[node]

    def lower_version(self, version: int) -> None:
        self._version = min(self._version, version)

    def open_session(self, options: Options) -> Session:
        return NativeSession(options, self.bodies)

    def _infer(
        self, node: Node, known: Mapping[Node, list[StaticOutput]], callers: tuple[str, ...]
    ) -> list[StaticOutput]:
        validation.check_node(node)
        inputs = [
            # A loop's back edge comes from a node that is yet to be added.
            known[port.node][port.position] if port.node in known else StaticOutput(None, 0, port.dtype)
            for port in node.inputs
        ]
        if callee := self._callee(node, callers):
            try:
                return self._infer_call(node, callee, inputs, (*callers, callee.name))
            except OpError as error:
                if error.code is not Code.UNIMPLEMENTED:  # What we lack fails only the runs that need it.
                    raise error.within(f"function {callee.name}") from None
        outputs = Producer(node, inputs).infer()
        if self._version <= _LAST_VERSION_WITH_SCALAR_PLACEHOLDERS and node.op == "Placeholder":
            outputs[0].shape = outputs[0].shape or None
        for output in outputs:
            if any(size is not None and size >= 2**63 for size in output.shape or ()):
                raise invalid(
                    f"a dimension of the output, {_shapes.describe(output.shape)}, overflows 64 bits"
                )
        return outputs

    def _callee(self, node: Node, callers: tuple[str, ...]) -> FunctionRef | None:
        """The function whose body gives the node's shapes. Branches and loops only declare theirs."""
        is_call = node.op in ("PartitionedCall", "StatefulPartitionedCall")
        callee = node.attrs["f"].value if is_call else self.bodies.called_as_op(node.invocation)
        if callee is None or callee.name not in self.bodies.library.functions:
            return None
        is_disabled = node.attrs.get("_disable_call_shape_inference") == Attr("bool", True)
        is_too_much = callee.name in callers or len(callers) >= MAX_NESTING or self._nodes_left <= 0
        return None if is_disabled or is_too_much else callee

    def _infer_call(
        self, node: Node, callee: FunctionRef, arguments: list[StaticOutput], callers: tuple[str, ...]
    ) -> list[StaticOutput]:
        body = self.bodies.body(callee)
        types = node.invocation.output_types
        if len(body.parameters) > len(arguments) or len(body.results) > len(types):
            raise OpError(
                Code.INTERNAL,
                f"it has {len(body.parameters)} inputs and {len(body.results)} outputs, "
                f"but the call has {len(arguments)} and {len(types)}",
            )
        self._nodes_left -= len(body.nodes)
        known = {port.node: _passed(x) for port, x in zip(body.parameters, arguments, strict=False)}
        for inner in body.nodes:
            try:
                known[inner] = self._infer(inner, known, callers)
            except OpError as error:
                raise error.within(str(inner)) from None
        results = [known[port.node][port.position] for port in body.results]
        return [
            StaticOutput(None, position, dtype, results[position] if position < len(results) else None)
            for position, dtype in enumerate(types)
        ]


def _passed(argument: StaticOutput) -> list[StaticOutput]:
    """Inside a function an argument has its shape and its constant value, and no longer its origin."""
    identity = Invocation(op_def("Identity"), {"T": Attr("type", argument.dtype)})
    return Producer(Node("", identity), [argument]).infer()
