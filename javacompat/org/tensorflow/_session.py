"""`Session` and its `Runner`."""

from __future__ import annotations

import threading
from typing import TYPE_CHECKING, Any

from javacompat.java._declare import MapOf, jint, overload
from javacompat.java.lang import AutoCloseable, IllegalStateException, NullPointerException, Object
from javacompat.runtime.engine import Supervision
from javacompat.runtime.graph import Node, Port
from javacompat.spec.attrs import Array, TypedArray
from javacompat.spec.dtypes import DType
from javacompat.spec.status import invalid

from ._graph import Graph
from ._graph_operation import GraphOperation, port_of
from ._operand import Operand, Output
from ._operation import Operation
from ._result import Result
from ._shared.session import SessionCore, metadata_of
from ._status import java_exception, java_exceptions
from ._tensor import Tensor, tensor_from, value_of
from ._values import for_caller, message_of
from .op._op import Op

if TYPE_CHECKING:
    from ._session_function import SessionFunction
    from ._signature import Signature
    from .proto import ConfigProto, RunOptions


class Session(SessionCore, AutoCloseable):
    """Runs a graph, and holds its variables. Several threads may run it at once."""

    _exceptions = java_exceptions
    _graph: Graph

    @overload
    def __init__(self, g: Graph) -> None:
        self._open(g, True, None)

    @overload
    def __init__(self, g: Graph, config: ConfigProto | None) -> None:
        self._open(g, True, config)

    @overload
    def __init__(self, g: Graph, autoInit: bool) -> None:
        self._open(g, autoInit, None)

    @overload
    def __init__(self, g: Graph, autoInit: bool, config: ConfigProto | None) -> None:
        self._open(g, autoInit, config)

    def _open(self, graph: Graph, auto_init: bool, config: ConfigProto | None) -> None:
        self._auto_init = auto_init
        self._initialized_count = 0
        self._initializing = threading.RLock()
        self._saving = threading.Lock()
        self._open_on(graph, message_of(config))

    def close(self) -> None:
        """Waits for the runs that other threads have under way."""
        self._close()

    def graph(self) -> Graph:
        return self._graph

    def initialize(self) -> None:
        """Runs the graph's initializers that this session has not run yet."""
        with self._initializing:
            self._run_initializers(self._initialized_count)

    def forceInitialize(self) -> Session:
        with self._initializing:
            self._run_initializers(0)
        return self

    def runner(self) -> Session.Runner:
        return object.__new__(Session.Runner)._begin(self)

    @overload
    def run(self, opName: str) -> None:
        self.runner().addTarget(opName).run()

    @overload
    def run(self, op: Op) -> None:
        self.runner().addTarget(op).run()

    @overload
    def run(self, signature: Signature, arguments: MapOf[str, Tensor]) -> Result:
        return self.function(signature).call(arguments)

    def function(self, signature: Signature) -> SessionFunction:
        from ._session_function import SessionFunction

        return SessionFunction(signature, self)

    def save(self, prefix: str) -> None:
        """Writes the variables to the checkpoint `prefix`, each under its node's name."""
        from ._checkpoints import save

        with self._saving, java_exceptions:
            save(self, prefix)

    def restore(self, prefix: str) -> None:
        """Reads the variables from a checkpoint, in place of running the graph's initializers."""
        from ._checkpoints import restore

        with self._saving, self._initializing, java_exceptions:
            restore(self, prefix)
            self._mark_initialized()

    def _mark_initialized(self) -> None:
        self._initialized_count = len(self._graph._initializers.nodes)

    def _run_initializers(self, start: int) -> None:
        if pending := self._graph._initializers.nodes[start:]:
            origin = self._graph._origin
            self._execute(origin.asset_feeds if origin else {}, (), pending, None)
            self._initialized_count = start + len(pending)

    def _ensure_initialized(self) -> None:
        if self._initialized_count < len(self._graph._initializers.nodes):
            if not self._auto_init:
                raise IllegalStateException(
                    "Graph has un-ran initializers, but the session's autoInit is false.  "
                    "Run Session.initialize() before calling run()."
                )
            self.initialize()

    class Runner(Object):
        """The feeds, fetches and targets of a run. A name is `operation` or `operation:index`."""

        def __init__(self, session: Session) -> None:
            self._begin(session)

        def _begin(self, session: Session) -> Session.Runner:
            self._session = session
            self._graph = session._graph
            self._feeds: list[tuple[Output[Any], Tensor]] = []
            self._fetches: list[Port] = []
            self._names: list[str] = []
            self._targets: list[Node] = []
            self._options: Any = None
            return self

        @overload
        def feed(self, operation: str, t: Tensor) -> Session.Runner:
            return self.feed(self._graph.outputOrThrow(operation), t)

        @overload
        def feed(self, operation: str, index: jint, t: Tensor) -> Session.Runner:
            return self.feed(self._graph.operationOrThrow(operation).output(index), t)

        @overload
        def feed(self, operand: Operand[Any], t: Tensor) -> Session.Runner:
            output = operand.asOutput()
            if not self._is_own(output):
                self._check_own(operand, "feed value for operand")
            self._feeds.append((output, t))
            return self

        @overload
        def fetch(self, operation: str) -> Session.Runner:
            return self._fetch(self._graph.outputOrThrow(operation), operation)

        @overload
        def fetch(self, operation: str, index: jint) -> Session.Runner:
            return self._fetch(self._graph.operationOrThrow(operation).output(index))

        @overload
        def fetch(self, output: Output[Any]) -> Session.Runner:
            return self._fetch(output)

        @overload
        def fetch(self, operand: Operand[Any]) -> Session.Runner:
            return self._fetch(operand.asOutput())

        @overload
        def addTarget(self, operation: str) -> Session.Runner:
            return self.addTarget(self._graph.outputOrThrow(operation))

        @overload
        def addTarget(self, operation: Operation) -> Session.Runner:
            self._check_own(operation, "target operation")
            self._targets.append((GraphOperation @ operation)._node)
            return self

        @overload
        def addTarget(self, op: Op) -> Session.Runner:
            return self.addTarget(op.op())

        def setOptions(self, options: RunOptions | None) -> Session.Runner:
            self._options = message_of(options)
            return self

        def isEmpty(self) -> bool:
            return not self._fetches and not self._targets

        def run(self) -> Result:
            return self._run(with_metadata=False)

        def runAndFetchMetadata(self) -> Result:
            """The metadata has each node's times if the options set a trace level."""
            return self._run(with_metadata=True)

        def _is_own(self, output: Output[Any]) -> bool:
            """A quick test for the usual case."""
            operation, graph = output._operation, self._graph
            return type(operation) is GraphOperation and operation._graph is graph and graph._core is not None

        def _check_own(self, item: Op | Operation, action: str) -> None:
            env = item.env()
            if env is not self._graph:
                origin = "an eager session" if env.isEager() else "a different graph"
                raise IllegalStateException(f"Can't {action} {item}, it is from {origin}.")

        def _fetch(self, output: Output[Any], name: str | None = None) -> Session.Runner:
            if not self._is_own(output):
                self._check_own(output, "fetch output")
            port = port_of(output)
            self._fetches.append(
                _variable_read(self._graph, output) if port.dtype is DType.RESOURCE else port
            )
            self._names.append(str(port) if name is None else name)
            return self

        def _run(self, *, with_metadata: bool) -> Result:
            session, options = self._session, self._options
            session._ensure_initialized()
            feeds: dict[Port, TypedArray] = {}
            for output, tensor in self._feeds:
                operation: Any = output._operation
                if (
                    tensor is None
                    or operation._is_absent
                    or not 0 <= output._index < len(operation._node.shapes)
                ):
                    break
                feeds[Port(operation._node, output._index)] = value_of(tensor)
            if len(feeds) < len(self._feeds):
                feeds = self._checked_feeds()
            supervision = session._supervision(options, with_metadata=with_metadata)
            arrays = session._execute(feeds, self._fetches, self._targets, supervision)
            tensors = list(map(_fetched, arrays, self._fetches))
            return Result(self._names, tensors, _metadata(supervision) if with_metadata else None)

        def _checked_feeds(self) -> dict[Port, TypedArray]:
            """Finds what is wrong with them in Java's order."""
            if nulls := [output for output, tensor in self._feeds if tensor is None]:
                raise NullPointerException(f"the tensor that was fed for '{nulls[0].name()}' is null")
            values = [value_of(tensor) for _, tensor in self._feeds]
            self._session._check_open()
            return self._session._feeds((_fed_port(output) for output, _ in self._feeds), values)


def _fetched(array: Array, port: Port) -> Tensor:
    return tensor_from(for_caller(array), port.dtype)


def _fed_port(output: Output[Any]) -> Port:
    node = (GraphOperation @ output._operation)._node
    if not 0 <= output._index < len(node.shapes):
        raise java_exception(invalid(f"{node} has no output {output._index} to feed"))
    return Port(node, output._index)


def _variable_read(graph: Graph, handle: Output[Any]) -> Port:
    """Fetching a resource variable fetches its value, through a read that is added if the graph has none."""
    port = port_of(handle)
    dtype = (GraphOperation @ handle._operation).attributes().getAttrType("dtype")
    for reader in port.readers():
        if reader.op == "ReadVariableOp" and Port(reader, 0).dtype is DType(dtype.getNumber()):
            return Port(reader, 0)
    scope = (
        graph.baseScope().withSubScope("session_reads").withName(f"{port.node.name.replace('/', '_')}_read")
    )
    read = (
        scope.opBuilder("ReadVariableOp", "ReadVariableOp").addInput(handle).setAttr("dtype", dtype).build()
    )
    return port_of(read.output(0))


def _metadata(supervision: Supervision | None) -> Any:
    from .proto._view import wrap

    return wrap(metadata_of(supervision))
