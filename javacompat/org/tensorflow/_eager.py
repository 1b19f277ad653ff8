"""`EagerSession`, with its operations and their builder."""

from __future__ import annotations

import threading
import weakref
from collections.abc import Sequence
from itertools import islice
from typing import TYPE_CHECKING, Any, ClassVar, Self

import numpy as np

from javacompat.java._declare import internal, jint, unchecked
from javacompat.java.lang import (
    ArrayIndexOutOfBoundsException,
    AutoCloseable,
    Enum,
    IllegalArgumentException,
    IllegalStateException,
    Object,
    UnsupportedOperationException,
)
from javacompat.java.lang._enum import constant
from javacompat.runtime.eager import EagerRuntime
from javacompat.runtime.engine import Run, load_engine
from javacompat.runtime.invocation import InputTypes, Invocation, flat
from javacompat.spec.attrs import Array, Attr, Shape
from javacompat.spec.dtypes import DType
from javacompat.spec.status import OpError

from ._builder import CollectingBuilder, OperationBuilder
from ._config import engine_options
from ._environment import GRAPH_ONLY_OPS, ExecutionEnvironment
from ._operand import Output
from ._operation import AbstractOperation, Operation
from ._status import java_exception, java_exceptions
from ._tensor import tensor_from
from ._values import for_caller
from .op._scope import OpScope, Scope

if TYPE_CHECKING:
    from ._concrete_function import ConcreteFunction
    from .ndarray._memory import Lifetime
    from .proto import ConfigProto
    from .types.family import TType


class EagerSession(ExecutionEnvironment, AutoCloseable):
    """Runs each op as it is built. Closing it closes the tensors that its outputs gave."""

    class DevicePlacementPolicy(Enum):
        EXPLICIT: ClassVar[EagerSession.DevicePlacementPolicy] = constant()
        WARN: ClassVar[EagerSession.DevicePlacementPolicy] = constant()
        SILENT: ClassVar[EagerSession.DevicePlacementPolicy] = constant()
        SILENT_FOR_INT32: ClassVar[EagerSession.DevicePlacementPolicy] = constant()

    class Options(Object):
        @internal
        def __init__(self) -> None:
            self._config: ConfigProto | None = None

        def async_(self, value: bool) -> EagerSession.Options:
            """Has no effect: an op always ends before its call returns."""
            return self

        def devicePlacementPolicy(self, value: EagerSession.DevicePlacementPolicy) -> EagerSession.Options:
            """Has no effect: all values live in the host's memory."""
            return self

        def config(self, config: ConfigProto | None) -> EagerSession.Options:
            self._config = config
            return self

        def build(self) -> EagerSession:
            return EagerSession(self._config)

    _default: ClassVar[EagerSession | None] = None
    _default_lock = threading.Lock()

    @internal
    def __init__(self, config: ConfigProto | None = None) -> None:
        with java_exceptions:
            self._runtime: EagerRuntime | None = EagerRuntime(load_engine(), engine_options(config))
        self._lifetimes: weakref.WeakSet[Lifetime] = weakref.WeakSet()
        self._base_scope = OpScope(self)

    @staticmethod
    def create() -> EagerSession:
        return EagerSession()

    @staticmethod
    def options() -> EagerSession.Options:
        return EagerSession.Options()

    @staticmethod
    def initDefault(options: EagerSession.Options) -> EagerSession:
        with EagerSession._default_lock:
            if EagerSession._default is not None:
                raise IllegalStateException("Default eager session is already initialized")
            EagerSession._default = options.build()
            return EagerSession._default

    @staticmethod
    def getDefault() -> EagerSession:
        with EagerSession._default_lock:
            EagerSession._default = EagerSession._default or EagerSession()
            return EagerSession._default

    def close(self) -> None:
        if self is EagerSession._default:
            raise IllegalStateException("Default eager session cannot be closed")
        self._runtime = None
        for lifetime in list(self._lifetimes):
            lifetime.is_open = False

    def opBuilder(self, type: str, name: str, scope: Scope) -> OperationBuilder:
        runtime = self._open_runtime()
        if not self.isOpEnabled(type):
            raise IllegalArgumentException(f"Op {type} is not valid in eager mode.")
        builder = EagerOperationBuilder(self, type, name, scope)
        with java_exceptions:
            runtime.library.op_def(type)
        return builder

    def attachFunction(self, function: ConcreteFunction) -> None:
        function._add_to(self._open_runtime().library)

    def environmentType(self) -> ExecutionEnvironment.Types:
        return ExecutionEnvironment.Types.EAGER

    def isOpEnabled(self, opType: str) -> bool:
        return opType not in GRAPH_ONLY_OPS

    def baseScope(self) -> Scope:
        return self._base_scope

    def isInitializer(self, op: Operation) -> bool:
        return False

    def _check_input(self, operation: Operation) -> None:
        if type(operation) is not EagerOperation and not operation.env().isEager():
            raise IllegalArgumentException(f"Can't use graph operation {operation} in eager mode.")

    def _open_runtime(self) -> EagerRuntime:
        if self._runtime is None:
            raise IllegalStateException("Eager session has been closed")
        return self._runtime

    def _execute(
        self,
        op: str,
        name: str,
        device: str,
        inputs: Sequence[Output[Any]],
        attrs: tuple[tuple[str, Attr], ...] = (),
        grouping: Sequence[object] = (),
    ) -> EagerOperation:
        """The hot path of every eager op, which `create` calls without a builder where it can.

        `inputs` are flat. If some belong to list inputs, `grouping` has an item, or a list of them, for each.
        """
        runtime = self._runtime or self._open_runtime()
        types = []
        values = []
        is_exposed = False
        for output in inputs:
            source: Any = output._operation
            if source.__class__ is not EagerOperation:
                self._check_input(source)
            if source._session._runtime is None:
                raise IllegalStateException("Tensor handle has been deleted")
            if source._tensors:
                is_exposed = True
            values.append(source._values[output._index])
            types.append(source._invocation.output_types[output._index])
        try:
            input_types = _grouped(types, grouping) if grouping else tuple(types)
            invocation, run = runtime.prepare(op, input_types, attrs, device)
            results = _run_detached(run, invocation, values) if is_exposed else run(*values)
            return EagerOperation(self, name, invocation, results)
        except OpError as error:
            raise java_exception(error) from None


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


class EagerOperationBuilder(CollectingBuilder):
    __slots__ = ()
    _env: EagerSession

    def addControlInput(self, control: Operation) -> Self:
        return self  # It has run already.

    def build(self) -> Operation:
        self._apply_scope()
        self._check_open()
        inputs, attrs = self._inputs, tuple(self._attrs.items())
        return self._env._execute(self._type, self._name, self._device, flat(inputs), attrs, inputs)

    def _set(self, name: str, attr: Attr) -> Self:
        if attr.kind == "list(tensor)":
            raise UnsupportedOperationException("Tensor list attributes are not supported in eager mode")
        return super()._set(name, self._attrs.get(name, attr))  # The first value wins.

    def _check_open(self) -> None:
        if self._env._runtime is None:
            raise IllegalStateException("Operation has already been built")


class EagerOperation(AbstractOperation):
    __slots__ = ("_invocation", "_name", "_session", "_tensors", "_values")

    @internal
    def __init__(
        self, session: EagerSession, name: str, invocation: Invocation, values: Sequence[Array]
    ) -> None:
        self._session = session
        self._name = name
        self._invocation = invocation
        self._values = values
        self._tensors: dict[int, TType] | None = None

    @unchecked
    def name(self) -> str:
        return self._name

    @unchecked
    def type(self) -> str:
        return self._invocation.op.name

    def env(self) -> EagerSession:
        return self._session

    def numOutputs(self) -> jint:
        return len(self._values)

    def output(self, idx: jint) -> Output[Any]:
        if not 0 <= idx < len(self._values):
            raise ArrayIndexOutOfBoundsException(f"Index {idx} out of bounds for length {len(self._values)}")
        return Output(self, idx)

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

    def _tensor(self, index: int) -> TType:
        self._check_readable(index)
        tensors = self._tensors = self._tensors or {}
        if index not in tensors:
            array = for_caller(self._values[index])
            tensor = tensors[index] = tensor_from(array, self._invocation.output_types[index])
            self._session._lifetimes.add(tensor.asRawTensor()._lifetime)
            # As in Java, later ops see what the caller writes to the tensor.
            self._values = [*self._values[:index], array, *self._values[index + 1 :]]
        return tensors[index]

    def _is_released(self) -> bool:
        return self._session._runtime is None
