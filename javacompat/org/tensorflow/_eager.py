"""`EagerSession`, with its operations and their builder."""

from __future__ import annotations

import threading
import weakref
from typing import TYPE_CHECKING, Any, ClassVar, Self

from javacompat.java._declare import internal, jint, unchecked
from javacompat.java.lang import (
    AutoCloseable,
    Enum,
    IllegalArgumentException,
    IllegalStateException,
    Object,
)
from javacompat.java.lang._enum import constant
from javacompat.runtime.choice import engine_name
from javacompat.runtime.eager import EagerRuntime
from javacompat.runtime.engine import engine_options, load_engine

from ._builder import CollectingBuilder, OperationBuilder
from ._environment import GRAPH_ONLY_OPS, ExecutionEnvironment
from ._operand import Output
from ._operation import AbstractOperation, Operation
from ._shared.building import EagerBuilderCore
from ._shared.eager import EagerCore, EagerResults
from ._status import java_exceptions
from ._tensor import tensor_from
from ._values import for_caller, message_of
from .op._scope import OpScope, Scope

if TYPE_CHECKING:
    from ._concrete_function import ConcreteFunction
    from .ndarray._memory import Lifetime
    from .proto import ConfigProto
    from .types.family import TType


class EagerSession(EagerCore, ExecutionEnvironment, AutoCloseable):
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

    _defaults: ClassVar[dict[str, EagerSession]] = {}  # By engine.
    _default_lock = threading.Lock()
    _exceptions = java_exceptions

    @internal
    def __init__(self, config: ConfigProto | None = None) -> None:
        with java_exceptions:
            self._runtime = EagerRuntime(load_engine(), engine_options(message_of(config)))
        self._operation_class = EagerOperation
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
            if engine_name() in EagerSession._defaults:
                raise IllegalStateException("Default eager session is already initialized")
            return EagerSession._defaults.setdefault(engine_name(), options.build())

    @staticmethod
    def getDefault() -> EagerSession:
        with EagerSession._default_lock:
            defaults, engine = EagerSession._defaults, engine_name()
            return defaults.get(engine) or defaults.setdefault(engine, EagerSession())

    def close(self) -> None:
        if self in EagerSession._defaults.values():
            raise IllegalStateException("Default eager session cannot be closed")
        self._runtime = None
        for lifetime in list(self._lifetimes):
            lifetime.close()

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


class EagerOperationBuilder(EagerBuilderCore, CollectingBuilder):
    __slots__ = ("_scope",)

    @internal
    def __init__(self, session: EagerSession, type: str, name: str, scope: Scope) -> None:
        self._begin(session, type, name)
        self._scope = scope

    def addControlInput(self, control: Operation) -> Self:
        return self  # It has run already.

    def build(self) -> Operation:
        self._apply_scope()
        operation: Operation = self._run()
        return operation


class EagerOperation(EagerResults, AbstractOperation):
    __slots__ = ()
    _session: EagerSession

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
        self._check_index(idx)
        return Output(self, idx)

    def _tensor(self, index: int) -> TType:
        self._check_readable(index)
        tensors = self._tensors = self._tensors or {}
        if index not in tensors:
            array = for_caller(self._values[index])
            tensor = tensors[index] = tensor_from(array, self._invocation.output_types[index])
            self._session._lifetimes.add(tensor.asRawTensor()._lifetime)
            # As in Java, later ops see what the caller writes to the tensor.
            self._values = [*self._values[:index], array, *self._values[index + 1 :]]
        return tensors[index]  # type: ignore[no-any-return]

    def _is_released(self) -> bool:
        return self._session._runtime is None
