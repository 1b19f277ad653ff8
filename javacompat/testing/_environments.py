"""An eager session and a graph behind one face, so that one test can run in both."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from functools import cached_property
from typing import Any

import numpy as np

from javacompat.org.tensorflow import EagerSession, Graph, Operand, Output, Session
from javacompat.org.tensorflow.op import Op, Ops
from javacompat.org.tensorflow.proto import DataType

_HANDLES = (DataType.DT_RESOURCE, DataType.DT_VARIANT)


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
        """An operand as a NumPy array. Lists and dicts keep their form, and an op lists its outputs.

        A handle gives None, as does an op without outputs. In a graph all is fetched in one run, and the
        session keeps its variables for the next.
        """
        __tracebackhide__ = True
        ops: list[Op] = []
        outputs: dict[Output[Any], int] = {}
        assemble = _collect(wanted, ops, outputs)
        if self._graph is None or not (ops or outputs):
            return assemble([np.array(output.asTensor()) for output in outputs])
        runner = self._session.runner()
        for output in outputs:
            runner.fetch(output)
        for op in ops:
            runner.addTarget(op)
        with runner.run() as result:
            return assemble([np.array(result.get(index)) for index in range(len(outputs))])


def _collect(wanted: Any, ops: list[Op], outputs: dict[Output[Any], int]) -> Callable[[list[Any]], Any]:
    """Adds what to run and what to fetch. It gives what puts the fetched arrays in their places."""
    __tracebackhide__ = True
    if isinstance(wanted, Operand) and wanted.asOutput().dataType() not in _HANDLES:
        index = outputs.setdefault(wanted.asOutput(), len(outputs))  # Java fetches none twice.
        return lambda arrays: arrays[index]
    if isinstance(wanted, Op):
        operation = wanted.op()
        if isinstance(wanted, Operand) or not operation.numOutputs():
            ops.append(wanted)
            return lambda arrays: None
        wanted = map(operation.output, range(operation.numOutputs()))
    if isinstance(wanted, Mapping):
        named = {key: _collect(item, ops, outputs) for key, item in wanted.items()}
        return lambda arrays: {key: part(arrays) for key, part in named.items()}
    if not isinstance(wanted, Iterable) or isinstance(wanted, str | bytes | np.ndarray):
        raise TypeError(f"only operands and ops can be evaluated, and this is a {type(wanted).__name__}")
    parts = [_collect(item, ops, outputs) for item in wanted]
    return lambda arrays: [part(arrays) for part in parts]


@contextmanager
def environment(mode: str) -> Iterator[Environment]:
    """`mode` is "eager" or "graph"."""
    with ExitStack() as stack:
        yield Environment(mode, stack)
