"""What the nodes of one session, or the calls of one eager session, share: resources and functions."""

from __future__ import annotations

import threading
from collections.abc import Sequence
from typing import Any

from javacompat.kernels._state import Context, RunState
from javacompat.runtime.engine import Options, Run
from javacompat.runtime.graph import Node, Port
from javacompat.runtime.invocation import Invocation
from javacompat.runtime.library import Function, Library
from javacompat.runtime.native import validation
from javacompat.runtime.native.binding import bind_kernel, native_kernel
from javacompat.runtime.native.plan import Plan
from javacompat.runtime.node_defs import stored_invocation
from javacompat.spec.attrs import Array, FunctionRef
from javacompat.spec.dtypes import DType
from javacompat.spec.status import Code, OpError, invalid


class Executor:
    def __init__(self, options: Options, library: Library, resources: dict[Any, Any]) -> None:
        self.state = RunState()
        self._options = options
        self._library = library
        self._resources = resources
        # A kernel holds its node's state, such as a random stream, so it outlives the plans that use it.
        self._kernels: dict[Node, Run] = {}
        self._functions: dict[FunctionRef, _Callee] = {}
        self._planning = threading.RLock()

    def plan(self, feeds: Sequence[Port], fetches: Sequence[Port], targets: Sequence[Node]) -> Plan:
        with self._planning:
            return Plan(feeds, fetches, targets, self._kernel, self.state)

    def function(self, ref: FunctionRef, inputs: Sequence[DType], outputs: Sequence[DType] | None) -> Run:
        """The function, which must have those types."""
        callee = self._functions.get(ref)
        if callee is None:
            callee = self._functions.setdefault(ref, _Callee(self._library.find(ref.name), ref, self))
        callee.check_types(tuple(inputs), None if outputs is None else tuple(outputs))
        return callee.run

    def direct_call(self, invocation: Invocation) -> Run | None:
        """The function that stands in place of an op, if this invocation is of one."""
        op = invocation.op
        if op.name not in self._library.functions:
            return None
        ref = FunctionRef(op.name, {name: invocation.attrs[name] for name in op.attrs})
        return self.function(ref, invocation.input_types, None)

    def close(self) -> None:
        self._kernels.clear()
        self._functions.clear()
        self._resources.clear()

    def _kernel(self, node: Node) -> Run:
        if node not in self._kernels:
            invocation = node.invocation
            try:
                validation.check_device(node.device, self._options)
                if call := self.direct_call(invocation):
                    return call
                kernel = native_kernel(invocation, Code.INVALID_ARGUMENT, in_graph=True)
            except OpError as error:
                raise error.within(str(node)) from None
            context = Context(node.name, self._resources, self.state)
            if invocation.names_functions:
                context.function = self.function
            self._kernels[node] = bind_kernel(kernel, invocation, context, str(node))
        return self._kernels[node]


class _Callee:
    """A function with its attributes settled. Its first call plans it, so it may call itself."""

    def __init__(self, function: Function, ref: FunctionRef, executor: Executor) -> None:
        self._function = function
        self._call = stored_invocation(function.signature, ref.attrs)
        self._executor = executor
        self._plan: Plan | None = None

    def check_types(self, inputs: tuple[DType, ...], outputs: tuple[DType, ...] | None) -> None:
        from javacompat.runtime.function_body import type_list

        name, call = self._function.name, self._call
        if inputs != call.input_types:
            raise invalid(f"function {name} takes {type_list(call.input_types)}, not {type_list(inputs)}")
        if outputs is not None and outputs != call.output_types:
            raise invalid(f"function {name} gives {type_list(call.output_types)}, not {type_list(outputs)}")

    def run(self, *arguments: Array) -> Sequence[Array]:
        state = self._executor.state
        try:
            state.check_deadline()
            with state:
                return (self._plan or self._planned()).run(arguments)
        except OpError as error:
            raise error.within(f"function {self._function.name}") from None

    def _planned(self) -> Plan:
        from javacompat.runtime.function_body import read_body

        executor = self._executor
        with executor._planning:
            if self._plan is None:
                body = read_body(self._function, self._call, executor._library)
                for node in body.nodes:
                    try:
                        validation.check_node(node)
                    except OpError as error:
                        raise error.within(str(node)) from None
                self._plan = executor.plan(body.parameters, body.results, body.effects)
            return self._plan
