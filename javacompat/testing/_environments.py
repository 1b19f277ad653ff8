"""An eager session and a graph behind one face, so that one test can run in both."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from functools import cached_property
from typing import Any

import numpy as np

from javacompat.org.tensorflow import EagerSession, Graph, Operand, Session
from javacompat.org.tensorflow.op import Op, Ops


class Environment:
    def __init__(self, mode: str, stack: ExitStack) -> None:
        self._stack = stack
        self._graph = stack.enter_context(Graph()) if mode == "graph" else None
        self.tf = Ops.create(
            self._graph if self._graph is not None else stack.enter_context(EagerSession.create())
        )

    @cached_property
    def _session(self) -> Session:
        assert self._graph is not None
        return self._stack.enter_context(Session(self._graph))

    def evaluate(self, wanted: Any) -> Any:
        """An operand as a NumPy array, or several in a list or a dict. An op that is no operand is only run.

        In a graph they are fetched in one run, and the session keeps its variables for the next.
        """
        if isinstance(wanted, Mapping):
            return dict(zip(wanted, self.evaluate(list(wanted.values())), strict=True))
        if isinstance(wanted, Op) or not isinstance(wanted, Iterable):
            return self.evaluate([wanted])[0]
        items = list(wanted)
        for item in items:
            if not isinstance(item, Op):
                raise TypeError(
                    f"only operands and ops can be evaluated, and this is a {type(item).__name__}"
                )
        if self._graph is None:
            return [np.array(item.asTensor()) if isinstance(item, Operand) else None for item in items]
        runner = self._session.runner()
        for item in items:
            runner = runner.fetch(item) if isinstance(item, Operand) else runner.addTarget(item)
        with runner.run() as result:
            values = (np.array(result.get(index)) for index in range(result.size()))
            return [next(values) if isinstance(item, Operand) else None for item in items]


@contextmanager
def environment(mode: str) -> Iterator[Environment]:
    """`mode` is "eager" or "graph"."""
    with ExitStack() as stack:
        yield Environment(mode, stack)
