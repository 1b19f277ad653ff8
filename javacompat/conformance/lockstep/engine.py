"""The native engine, with each session watched. This module is an `Engine`."""

from __future__ import annotations

import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field

from javacompat.codecs.text import inert
from javacompat.conformance.lockstep.difference import LockstepError, Place, users_line
from javacompat.conformance.lockstep.watching import Finding, Observer, SessionWatcher
from javacompat.conformance.oracle import oracle
from javacompat.runtime.engine import Options, Session
from javacompat.runtime.graph import Node
from javacompat.runtime.library import Library
from javacompat.runtime.native import NativeContext, load_file_system, load_ops, new_server
from javacompat.runtime.native.inference import NativeGraph
from javacompat.runtime.native.session import NativeSession
from javacompat.spec.attrs import Shape

__all__ = ["eager_context", "graph_backend", "load_file_system", "load_ops", "new_server"]

oracle()  # A missing TensorFlow is reported when the engine is chosen.


@dataclass(eq=False)
class Score:
    compared: int = 0
    errors: list[LockstepError] = field(default_factory=list)


class Stopper:
    """The observer of a user's program. It stops at a difference, and says once what it leaves out."""

    stands_in = False

    def __init__(self) -> None:
        self._scores: list[Score] = []
        self._told: set[tuple[str, str]] = set()

    @contextmanager
    def keeping_score(self) -> Iterator[Score]:
        """Of every session and thread, while the block runs."""
        self._scores.append(score := Score())
        try:
            yield score
        finally:
            self._scores.remove(score)

    def agrees(self, place: Place, error: float) -> None:
        for score in self._scores:
            score.compared += 1

    def leaves_out(self, place: Place, reason: str) -> None:
        if (place.op, reason) not in self._told:
            self._told.add((place.op, reason))
            logging.getLogger("javacompat.lockstep").warning(
                "lockstep: %s is not compared: %s", place.op, reason
            )

    def differs(self, place: Place, finding: Finding) -> None:
        __tracebackhide__ = True
        running = users_line()
        line = place.line or running
        file, advice = finding.reproduction()
        rows = [f"{place} differs from TensorFlow: {finding.description}"]
        rows += [f"  error: {finding.error:.3g}", f"  made at: {line}"]
        rows += [f"  run at: {running}"] * (running not in (line, ""))
        message = "\n".join(map(inert, [*rows, f"  {advice}"]))
        error = LockstepError(message, place.op, place.node, line, finding.error, file)
        for score in self._scores:
            score.errors.append(error)
        raise error


STOPPER = Stopper()
_observer: ContextVar[Observer] = ContextVar("observer", default=STOPPER)


@contextmanager
def observed_by(observer: Observer) -> Iterator[None]:
    """For the sessions that this thread opens within the block."""
    token = _observer.set(observer)
    try:
        yield
    finally:
        _observer.reset(token)


class _WatchedGraph(NativeGraph):
    def add(self, node: Node, declared_shapes: Sequence[Shape]) -> Sequence[Shape]:
        node.line = users_line()
        return super().add(node, declared_shapes)

    def open_session(self, options: Options) -> Session:
        return NativeSession(options, self.bodies, SessionWatcher(self.bodies.library, _observer.get()))


def eager_context(options: Options, library: Library) -> NativeContext:
    return NativeContext(options, library, SessionWatcher(library, _observer.get()))


def graph_backend(library: Library) -> _WatchedGraph:
    return _WatchedGraph(library)
