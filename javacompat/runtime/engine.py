"""The seam between the mirror and whatever computes. Every method reports failure with `OpError`."""

from __future__ import annotations

import importlib
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol, TypeAlias

from javacompat.runtime.choice import ENGINE, ENGINES, SESSION_TARGET, engine_name
from javacompat.runtime.invocation import Invocation
from javacompat.runtime.library import Library
from javacompat.spec.attrs import Array, Shape, TypedArray
from javacompat.spec.dtypes import DType

if TYPE_CHECKING:
    from javacompat.runtime.graph import Node, Port

ENGINE_VARIABLE = ENGINE.variable

# Takes an op's flat inputs and gives its flat outputs. Nobody writes to either.
Run: TypeAlias = Callable[..., Sequence[Array]]


class Options(NamedTuple):
    """What an engine reads of a `ConfigProto`, and the whole of it for an engine that can use more.

    target: the address of the server that runs a session's graph, or "" for this process.
    eager_ops_as_functions: as in TensorFlow's Python API and unlike in Java, which checks more of a call.
    threads: how many one op may use, or 0 for one on each core.
    """

    allow_soft_placement: bool = False
    cpu_count: int = 1
    config_proto: bytes = b""
    target: str = ""
    eager_ops_as_functions: bool = False
    threads: int = 0


def engine_options(config: Any) -> Options:
    """From the protobuf library's `ConfigProto`, or None."""
    target = SESSION_TARGET.value()
    if config is None:
        return Options(target=target)
    cpu_count = config.device_count.get("CPU", 1)
    threads = max(config.intra_op_parallelism_threads, 0)
    return Options(
        config.allow_soft_placement, cpu_count, config.SerializeToString(), target, threads=threads
    )


class Timing(NamedTuple):
    device: str
    node: str
    start_ns: int
    duration_ns: int


class Supervision(NamedTuple):
    """A run's time limit, if above zero, and a list to which the engine adds each node's times.

    An engine that can use more reads the whole `RunOptions` instead, and fills the `RunMetadata`.
    """

    timeout_in_ms: int
    timings: list[Timing] | None
    run_options: bytes = b""
    metadata: Any = None


class EagerContext(Protocol):
    def prepare(self, invocation: Invocation, input_types: Sequence[DType], device: str) -> Run: ...


class Session(Protocol):
    def run(
        self,
        feeds: Mapping[Port, TypedArray],
        fetches: Sequence[Port],
        targets: Sequence[Node],
        supervision: Supervision | None = None,
    ) -> Sequence[Array]: ...

    def close(self) -> None: ...


class GraphBackend(Protocol):
    def add(self, node: Node, declared_shapes: Sequence[Shape]) -> Sequence[Shape]:
        """Checks a node, and gives its outputs' static shapes. An imported node may declare some."""

    def discard(self, node: Node) -> None:
        """Forgets a node that nothing depends on."""

    def lower_version(self, version: int) -> None:
        """From now on, the graph means what a GraphDef of that producer does."""

    def open_session(self, options: Options) -> Session: ...


class Server(Protocol):
    def start(self) -> None: ...

    def stop(self) -> None: ...

    def join(self) -> None: ...


class Engine(Protocol):
    """Functions may join a library at any time."""

    def eager_context(self, options: Options, library: Library) -> EagerContext: ...

    def graph_backend(self, library: Library) -> GraphBackend: ...

    def new_server(self, server_def: bytes) -> Server: ...

    def load_ops(self, filename: str) -> bytes:
        """Links a library of compiled ops, and gives their serialised `OpList`."""

    def load_file_system(self, filename: str) -> None: ...


def load_engine(name: str | None = None) -> Engine:
    """The engine of that name, by default the one that is chosen now."""
    engine: Engine = importlib.import_module(ENGINES[engine_name(name)])
    return engine


@contextmanager
def use_engine(name: str) -> Iterator[None]:
    """As `JAVACOMPAT_ENGINE`, for the graphs and eager sessions that are made within the block."""
    load_engine(name)
    with ENGINE.set_to(name):
        yield


@contextmanager
def use_session_target(target: str) -> Iterator[None]:
    """As `JAVACOMPAT_SESSION_TARGET`: sessions that are made within the block run on that server."""
    with SESSION_TARGET.set_to(target):
        yield
