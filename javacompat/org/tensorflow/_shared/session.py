"""The lifetime of a session, and how it runs its graph."""

from __future__ import annotations

import threading
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, ClassVar

from javacompat.java.lang import IllegalStateException
from javacompat.runtime.engine import Supervision, engine_options
from javacompat.runtime.graph import Node, Port
from javacompat.spec.attrs import Array, TypedArray
from javacompat.spec.status import OpError, invalid

from .errors import Translation
from .graph import GraphCore


class SessionCore:
    """`config` and `options` are the protobuf library's `ConfigProto` and `RunOptions`, or None."""

    _exceptions: ClassVar[Translation]
    _graph: Any

    def _open_on(self, graph: GraphCore, config: Any) -> None:
        self._graph = graph
        self._timeout_in_ms: int = 0 if config is None else config.operation_timeout_in_ms
        self._counting = threading.RLock()
        self._idle = threading.Condition(self._counting)
        self._active_runs = 0
        self._is_closed = False
        with graph._lifetime_lock, self._exceptions:
            self._backend = graph._open_core().backend.open_session(engine_options(config))
            graph._open_sessions.add(self._backend)

    def _close(self) -> None:
        with self._idle:
            self._is_closed = True
            self._idle.wait_for(lambda: not self._active_runs)
        self._backend.close()
        self._graph._open_sessions.discard(self._backend)

    def _check_open(self) -> None:
        if self._is_closed:
            raise IllegalStateException("run() cannot be called on the Session after close()")

    def _supervision(self, options: Any, *, with_metadata: bool = False) -> Supervision | None:
        """None for a run with neither options nor a time limit."""
        if options is None:
            return Supervision(self._timeout_in_ms, None) if self._timeout_in_ms > 0 else None
        return Supervision(
            options.timeout_in_ms or self._timeout_in_ms,
            [] if with_metadata and options.trace_level > 0 else None,
            options.SerializeToString(),
            metadata_of(None) if with_metadata else None,
        )

    def _feeds(self, ports: Iterable[Port], values: Iterable[TypedArray]) -> dict[Port, TypedArray]:
        feeds: dict[Port, TypedArray] = {}
        for port, value in zip(ports, values, strict=True):
            if feeds.setdefault(port, value) is not value:
                raise self._exceptions.exception_for(invalid(f'Endpoint "{port}" fed more than once.'))
        return feeds

    def _execute(
        self,
        feeds: Mapping[Port, TypedArray],
        fetches: Sequence[Port],
        targets: Sequence[Node],
        supervision: Supervision | None,
    ) -> Sequence[Array]:
        with self._counting:
            self._check_open()
            self._active_runs += 1
        try:
            return self._backend.run(feeds, fetches, targets, supervision)
        except OpError as error:
            raise self._exceptions.exception_for(error) from None
        finally:
            with self._counting:
                self._active_runs -= 1
                if self._is_closed:
                    self._idle.notify_all()


def metadata_of(supervision: Supervision | None) -> Any:
    from javacompat.formats.run_metadata import run_metadata

    metadata = run_metadata(None if supervision is None else supervision.timings)
    if supervision is not None and supervision.metadata is not None:
        metadata.MergeFrom(supervision.metadata)
    return metadata
