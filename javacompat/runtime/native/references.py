"""When a reference variable is read.

TensorFlow updates one in place, and ops such as `Identity` and `Reshape` hand on its memory, not its value.
So their outputs show an update that comes later in the same run. Here an update replaces the variable's
array, and such an output is an `Alias`, which is read as late as a variable is.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from javacompat.kernels._state import Variable
from javacompat.runtime.engine import Run
from javacompat.runtime.graph import Node
from javacompat.spec.attrs import Array
from javacompat.spec.status import Code, OpError

_MEASURES = ("Shape", "Size", "Rank", "ZerosLike", "OnesLike")


class Alias(NamedTuple):
    variable: Variable
    original: Array

    def read(self) -> Array:
        """A value of another size moves the variable to new memory, and leaves the old as it was."""
        current = self.variable.read()
        return current.reshape(self.original.shape) if current.size == self.original.size else self.original


_READ_LATE = (Variable, Alias)


def current_value(value: Any) -> Any:
    return value.read() if isinstance(value, _READ_LATE) else value


def value_or_none(value: Any) -> Any:
    """As `current_value`, but a variable may be empty."""
    return None if isinstance(value, Variable) and value.value is None else current_value(value)


def reading(run: Run, node: Node, positions: Sequence[int], *, forwards: bool) -> Run:
    """Reads the variables and aliases among the inputs at those positions just before the node runs."""

    def read_then_run(*inputs: Any) -> Sequence[Any]:
        values = list(inputs)
        for position in positions:
            given = inputs[position]
            is_empty = isinstance(given, Variable) and given.value is None
            values[position] = _read_empty(given, node, position) if is_empty else current_value(given)
        outputs = run(*values)
        if not forwards:
            return outputs
        variables = {
            id(memory_of(values[position])): given.variable if isinstance(given, Alias) else given
            for position in positions
            if isinstance(given := inputs[position], _READ_LATE)
        }
        return [Alias(variables[key], x) if (key := id(memory_of(x))) in variables else x for x in outputs]

    return read_then_run


def _read_empty(variable: Variable, node: Node, position: int) -> Array:
    """An op that needs only a static shape works, because TensorFlow's graph optimiser folds it."""
    port = node.inputs[position]
    if node.op == "Assign":
        raise OpError(Code.INTERNAL, f"{node}: '{port}' is not initialized")
    sizes: Any = port.shape
    if node.op in _MEASURES and sizes is not None and None not in sizes:
        return np.broadcast_to(np.zeros((), port.dtype.numpy), sizes)
    return variable.read()


def memory_of(value: object) -> object:
    return value.base if isinstance(value, np.ndarray) and isinstance(value.base, np.ndarray) else value
