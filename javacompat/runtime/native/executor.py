"""What the nodes of one session, or the calls of one eager session, share: resources and functions."""

from __future__ import annotations

import functools
import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from javacompat.kernels._state import Context, RunState
from javacompat.runtime.engine import Options, Run
from javacompat.runtime.function_body import Bodies
from javacompat.runtime.graph import Node, Port
from javacompat.runtime.invocation import Invocation
from javacompat.runtime.library import Library
from javacompat.runtime.native import validation
from javacompat.runtime.native.binding import Watcher, asks_for, bind_kernel, native_kernel, quiet_context
from javacompat.runtime.native.overtaking import Closing, ThreadedRunState
from javacompat.runtime.native.plan import Host, Plan
from javacompat.spec.attrs import Array, Attr, FunctionRef
from javacompat.spec.status import Code, OpError


class Executor:
    def __init__(
        self, options: Options, bodies: Bodies, resources: dict[Any, Any], watcher: Watcher | None = None
    ) -> None:
        self._watcher = watcher
        self.closing = Closing()
        self.state = ThreadedRunState(self.closing)
        self._options = options
        self._bodies = bodies
        self._resources = resources
        # A kernel holds its node's state, such as a random stream, so it outlives the plans that use it.
        self._kernels: dict[Node, Run] = {}
        self._functions: dict[FunctionRef, _Callee] = {}
        self._waiting_functions: dict[str, bool] = {}
        self._planning = threading.Lock()

    def plan(self, feeds: Sequence[Port], fetches: Sequence[Port], targets: Sequence[Node]) -> Plan:
        return self._plan(feeds, fetches, targets, self._options)

    def function(self, ref: FunctionRef) -> _Callee:
        if ref not in self._functions:
            callee = _Callee(ref, self._bodies.signature(ref), self._plan_function, self.state)
            self._functions.setdefault(ref, callee)
        return self._functions[ref]

    def direct_call(self, invocation: Invocation) -> Run | None:
        """The function that stands in place of an op, if this invocation is of one."""
        ref = self._bodies.called_as_op(invocation)
        return self.function(ref).run if ref else None

    def close(self) -> None:
        self._watcher = None
        self._kernels.clear()
        self._functions.clear()
        self._resources.clear()
        self._bodies = Bodies(Library())  # Functions hold constants, which may be a model's weights.

    def _plan(
        self, feeds: Sequence[Port], fetches: Sequence[Port], targets: Sequence[Node], options: Options
    ) -> Plan:
        # A watcher must see every op, every time.
        context = None if self._watcher else quiet_context(options.threads)
        host = Host(functools.partial(self._kernel, options), self._may_wait, self.state, context)
        with self._planning:
            return Plan(feeds, fetches, targets, host)

    def _may_wait(self, node: Node) -> bool:
        functions = [*_functions_in(node.attrs), *([node.op] * (node.op in self._bodies.library.functions))]
        return asks_for(node.op, "wait") or any(map(self._function_may_wait, functions))

    def _function_may_wait(self, name: str) -> bool:
        """One that the library lacks may yet join it."""
        library = self._bodies.library
        if name not in self._waiting_functions and name in library.functions:
            closure = library.closure(library.functions[name])
            is_whole = all(callee in library.functions for each in closure for callee in each.callees)
            ops = {op for each in closure for op in each.ops}
            self._waiting_functions[name] = not is_whole or any(asks_for(op, "wait") for op in ops)
        return self._waiting_functions.get(name, True)

    def _kernel(self, options: Options, node: Node) -> Run:
        if node not in self._kernels:
            invocation, bind = node.invocation, functools.partial(self._bind, node)
            try:
                validation.check_device(node.device, options)
                if call := self.direct_call(invocation):
                    return call
                self._kernels[node] = (
                    self._watcher(invocation, node, bind) if self._watcher else bind(invocation)
                )
            except OpError as error:
                raise error.within(str(node)) from None
        return self._kernels[node]

    def _bind(self, node: Node, invocation: Invocation) -> Run:
        kernel = native_kernel(invocation, Code.INVALID_ARGUMENT, in_graph=True)
        context = Context(node.name, self._resources, self.state, self._options.threads)
        if invocation.names_functions:
            context.function = self.function
        return bind_kernel(kernel, invocation, context, str(node))

    def _plan_function(self, ref: FunctionRef) -> Plan:
        body = self._bodies.body(ref)
        for node in body.nodes:
            try:
                validation.check_node(node)
            except OpError as error:
                raise error.within(str(node)) from None
        # Java runs a SavedModel whose functions were traced on a GPU, whatever the session allows.
        soft = self._options._replace(allow_soft_placement=True)
        return self._plan(body.parameters, body.results, body.effects, soft)


def _functions_in(attrs: Mapping[str, Attr]) -> Iterator[str]:
    for kind, value in attrs.values():
        for ref in [value] if kind == "func" else value if kind == "list(func)" else ():
            yield ref.name
            yield from _functions_in(ref.attrs)


class _Callee:
    """A function with its attributes settled. Its first call plans it, so it may call itself."""

    def __init__(
        self, ref: FunctionRef, signature: Invocation, planner: Callable[[FunctionRef], Plan], state: RunState
    ) -> None:
        self.name = ref.name
        self.input_types = signature.input_types
        self.output_types = signature.output_types
        self._ref = ref
        self._planner = planner
        self._state = state
        self._plan: Plan | None = None

    def run(self, *arguments: Array) -> Sequence[Array]:
        plan = self._plan or self._planned()
        try:
            with self._state as state:
                state.check_deadline()
                return plan.run(arguments)
        except OpError as error:
            raise error.within(f"function {self.name}") from None

    def used_inputs(self) -> list[int]:
        return (self._plan or self._planned()).used_feeds

    def _planned(self) -> Plan:
        try:
            self._plan = self._planner(self._ref)
        except OpError as error:
            raise error.within(f"function {self.name}") from None
        return self._plan
