"""An eager session's state, and how it runs an op."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import islice
from typing import Any, ClassVar

import numpy as np

from javacompat.java.lang import ArrayIndexOutOfBoundsException, IllegalStateException
from javacompat.runtime.eager import EagerRuntime
from javacompat.runtime.engine import Run
from javacompat.runtime.invocation import InputTypes, Invocation
from javacompat.spec.attrs import Array, Attr, Shape
from javacompat.spec.dtypes import DType
from javacompat.spec.status import OpError

from .errors import Translation

_new = object.__new__


class EagerCore:
    _exceptions: ClassVar[Translation]
    _check_input: Callable[[Any], None]
    _operation_class: type[EagerResults]
    _runtime: EagerRuntime | None

    def _open_runtime(self) -> EagerRuntime:
        if self._runtime is None:
            raise IllegalStateException("Eager session has been closed")
        return self._runtime

    def _execute(
        self,
        op: str,
        name: str,
        device: str,
        inputs: Sequence[Any],
        attrs: tuple[tuple[str, Attr], ...] = (),
        grouping: Sequence[object] = (),
    ) -> Any:
        """The hot path of every eager op, which `create` calls without a builder where it can.

        `inputs` are flat. If some belong to list inputs, `grouping` has an item, or a list of them, for each.
        """
        runtime = self._runtime or self._open_runtime()
        operation_class = self._operation_class
        types = []
        values = []
        is_exposed = False
        for output in inputs:
            source: Any = output._operation
            if type(source) is not operation_class:
                self._check_input(source)
            if source._session._runtime is None:
                raise IllegalStateException("Tensor handle has been deleted")
            if source._tensors:
                is_exposed = True
            values.append(source._values[output._index])
            types.append(source._invocation.output_types[output._index])
        try:
            input_types = _grouped(types, grouping) if grouping else tuple(types)
            call = (op, input_types, attrs, device)
            invocation, run = runtime.prepared.get(call) or runtime.prepare(*call)
            results = _run_detached(run, invocation, values) if is_exposed else run(*values)
        except OpError as error:
            raise self._exceptions.exception_for(error) from None
        operation = _new(operation_class)  # A constructor's call would add a tenth to a small op.
        operation._session = self
        operation._name = name
        operation._invocation = invocation
        operation._values = results
        operation._tensors = None
        return operation


class EagerResults:
    """One eager call. `_tensors` has those of its outputs that the caller has taken."""

    __slots__ = ("_invocation", "_name", "_session", "_tensors", "_values")
    _session: Any
    _name: str
    _invocation: Invocation
    _values: Sequence[Array]
    _tensors: dict[int, Any] | None

    def _check_index(self, index: int) -> None:
        if not 0 <= index < len(self._values):
            raise ArrayIndexOutOfBoundsException(
                f"Index {index} out of bounds for length {len(self._values)}"
            )

    def _live_invocation(self) -> Invocation:
        self._session._open_runtime()
        return self._invocation

    def _check_readable(self, index: int) -> None:
        """A tensor that was taken remembers its type and shape after the session closes."""
        if not self._tensors or index not in self._tensors:
            self._session._open_runtime()

    def _type_number(self, index: int) -> int:
        self._check_readable(index)
        return self._invocation.output_types[index]

    def _shape(self, index: int) -> Shape:
        self._check_readable(index)
        return tuple(self._values[index].shape)


def _run_detached(run: Run, invocation: Invocation, values: list[Array]) -> Sequence[Array]:
    """For inputs that the caller can write to through `asTensor()`, of which no result may be a view."""
    if DType.VARIANT in invocation.output_types:  # A list holds its elements out of NumPy's sight.
        return run(*(value.copy() if value.flags.writeable else value for value in values))
    writable = [value for value in values if value.flags.writeable]
    return [x.copy() if any(np.may_share_memory(x, y) for y in writable) else x for x in run(*values)]


def _grouped(types: list[DType], grouping: Sequence[object]) -> InputTypes:
    remaining = iter(types)
    return tuple(
        tuple(islice(remaining, len(x))) if isinstance(x, list) else next(remaining) for x in grouping
    )
