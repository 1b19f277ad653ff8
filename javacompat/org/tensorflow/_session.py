"""`Session` and its `Runner`."""

from __future__ import annotations

import threading
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from javacompat.java._declare import MapOf, jint, overload
from javacompat.java.lang import AutoCloseable, IllegalStateException, NullPointerException, Object
from javacompat.runtime.engine import Supervision
from javacompat.runtime.graph import Node, Port
from javacompat.spec.attrs import Array, TypedArray
from javacompat.spec.dtypes import DType
from javacompat.spec.status import OpError, invalid

from ._config import engine_options
from ._graph import Graph
from ._graph_operation import GraphOperation, port_of
from ._operand import Operand, Output
from ._operation import Operation
from ._result import Result
from ._status import java_exception, java_exceptions
from ._tensor import Tensor, tensor_from, value_of
from ._values import for_caller
from .op._op import Op

if TYPE_CHECKING:
    from ._session_function import SessionFunction
    from ._signature import Signature
    from .proto import ConfigProto, RunOptions


class Session(AutoCloseable):
    """Runs a graph, and holds its variables. Several threads may run it at once."""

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
        self._graph = graph
        self._auto_init = auto_init
        self._timeout_in_ms = 0 if config is None else int(config.getOperationTimeoutInMs())
        self._initialized_count = 0
        self._initializing = threading.RLock()
        self._saving = threading.Lock()
        self._idle = threading.Condition()
        self._active_runs = 0
        self._is_closed = False
        with graph._lifetime_lock, java_exceptions:
            self._backend = graph._open_core().backend.open_session(engine_options(config))
            graph._open_sessions.add(self._backend)

    def close(self) -> None:
        """Waits for the runs that other threads have under way."""
        with self._idle:
            self._is_closed = True
            self._idle.wait_for(lambda: not self._active_runs)
        self._backend.close()
        self._graph._open_sessions.discard(self._backend)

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
        return Session.Runner(self)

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

    def _check_open(self) -> None:
        if self._is_closed:
            raise IllegalStateException("run() cannot be called on the Session after close()")

    def _time_limit(self, options: RunOptions | None) -> int:
        return (options and int(options.getTimeoutInMs())) or self._timeout_in_ms

    def _execute(
        self,
        feeds: Mapping[Port, TypedArray],
        fetches: Sequence[Port],
        targets: Sequence[Node],
        supervision: Supervision | None,
    ) -> Sequence[Array]:
        with self._idle:
            self._check_open()
            self._active_runs += 1
        try:
            return self._backend.run(feeds, fetches, targets, supervision)
        except OpError as error:
            raise java_exception(error) from None
        finally:
            with self._idle:
                self._active_runs -= 1
                if self._is_closed:
                    self._idle.notify_all()

    class Runner(Object):
        """The feeds, fetches and targets of a run. A name is `operation` or `operation:index`."""

        def __init__(self, session: Session) -> None:
            self._session = session
            self._graph = session._graph
            self._feeds: list[tuple[Output[Any], Tensor]] = []
            self._fetches: list[Port] = []
            self._names: list[str] = []
            self._targets: list[Node] = []
            self._options: RunOptions | None = None

        @overload
        def feed(self, operation: str, t: Tensor) -> Session.Runner:
            return self.feed(self._graph.outputOrThrow(operation), t)

        @overload
        def feed(self, operation: str, index: jint, t: Tensor) -> Session.Runner:
            return self.feed(self._graph.operationOrThrow(operation).output(index), t)

        @overload
        def feed(self, operand: Operand[Any], t: Tensor) -> Session.Runner:
            self._check_own(operand, "feed value for operand")
            self._feeds.append((operand.asOutput(), t))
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
            self._options = options
            return self

        def isEmpty(self) -> bool:
            return not self._fetches and not self._targets

        def run(self) -> Result:
            return self._run(with_metadata=False)

        def runAndFetchMetadata(self) -> Result:
            """The metadata has each node's times if the options set a trace level."""
            return self._run(with_metadata=True)

        def _check_own(self, item: Op | Operation, action: str) -> None:
            env = item.env()
            if env is not self._graph:
                origin = "an eager session" if env.isEager() else "a different graph"
                raise IllegalStateException(f"Can't {action} {item}, it is from {origin}.")

        def _fetch(self, output: Output[Any], name: str | None = None) -> Session.Runner:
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
            if nulls := [output for output, tensor in self._feeds if tensor is None]:
                raise NullPointerException(f"the tensor that was fed for '{nulls[0].name()}' is null")
            values = [value_of(tensor) for _, tensor in self._feeds]
            session._check_open()
            feeds: dict[Port, TypedArray] = {}
            for (output, _), value in zip(self._feeds, values, strict=True):
                if feeds.setdefault(port := _fed_port(output), value) is not value:
                    raise java_exception(invalid(f'Endpoint "{port}" fed more than once.'))
            timeout_in_ms = session._time_limit(options)
            is_traced = with_metadata and options is not None and options.getTraceLevelValue() > 0
            supervision = Supervision(timeout_in_ms, [] if is_traced else None)
            arrays = session._execute(
                feeds, self._fetches, self._targets, supervision if is_traced or timeout_in_ms > 0 else None
            )
            tensors = [
                tensor_from(for_caller(x), p.dtype) for x, p in zip(arrays, self._fetches, strict=True)
            ]
            return Result(self._names, tensors, _metadata(supervision) if with_metadata else None)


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


def _metadata(supervision: Supervision) -> Any:
    from javacompat.formats.run_metadata import run_metadata

    from .proto._view import wrap

    return wrap(run_metadata(supervision.timings))
