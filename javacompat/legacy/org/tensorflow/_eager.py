"""`EagerSession`, with its operations and their builder."""

from __future__ import annotations

import threading
import weakref
from typing import Any, ClassVar, NoReturn

from javacompat.java._declare import ArrayOf, internal, jbyte, jint, unchecked
from javacompat.java.lang import (
    AutoCloseable,
    Enum,
    IllegalArgumentException,
    IllegalStateException,
    Object,
    UnsupportedOperationException,
)
from javacompat.java.lang._enum import constant
from javacompat.org.tensorflow._shared.building import EagerBuilderCore
from javacompat.org.tensorflow._shared.eager import EagerCore, EagerResults
from javacompat.org.tensorflow._shared.errors import not_null
from javacompat.runtime.choice import engine_name
from javacompat.runtime.engine import engine_options, load_engine

from ._builder import CollectingBuilder, ExecutionEnvironment, OperationBuilder
from ._operation import AbstractOperation, Operation
from ._protos import parsed
from ._release import LegacyEagerRuntime, check_op, new_library
from ._status import java_exceptions
from ._tensor import Tensor


class EagerSession(EagerCore, ExecutionEnvironment, AutoCloseable):
    """Runs each op as it is built. Closing it closes the tensors that its outputs gave."""

    class DevicePlacementPolicy(Enum):
        EXPLICIT: ClassVar[EagerSession.DevicePlacementPolicy] = constant()
        WARN: ClassVar[EagerSession.DevicePlacementPolicy] = constant()
        SILENT: ClassVar[EagerSession.DevicePlacementPolicy] = constant()
        SILENT_FOR_INT32: ClassVar[EagerSession.DevicePlacementPolicy] = constant()

    class ResourceCleanupStrategy(Enum):
        IN_BACKGROUND: ClassVar[EagerSession.ResourceCleanupStrategy] = constant()
        ON_SAFE_POINTS: ClassVar[EagerSession.ResourceCleanupStrategy] = constant()
        ON_SESSION_CLOSE: ClassVar[EagerSession.ResourceCleanupStrategy] = constant()

    class Options(Object):
        @internal
        def __init__(self) -> None:
            self._config: ArrayOf[jbyte] | None = None

        def async_(self, value: bool) -> EagerSession.Options:
            """Has no effect: an op always ends before its call returns."""
            return self

        def devicePlacementPolicy(self, value: EagerSession.DevicePlacementPolicy) -> EagerSession.Options:
            """Has no effect: all values live in the host's memory."""
            return self

        def resourceCleanupStrategy(
            self, value: EagerSession.ResourceCleanupStrategy
        ) -> EagerSession.Options:
            """Has no effect: a value is freed as soon as nothing refers to it."""
            return self

        def config(self, value: ArrayOf[jbyte] | None) -> EagerSession.Options:
            """A serialised `ConfigProto`."""
            self._config = value
            return self

        def build(self) -> EagerSession:
            return EagerSession(self._config)

    _defaults: ClassVar[dict[str, EagerSession]] = {}  # By engine.
    _default_lock = threading.Lock()
    _exceptions = java_exceptions

    @internal
    def __init__(self, config: ArrayOf[jbyte] | None = None) -> None:
        with java_exceptions:
            options = engine_options(parsed("ConfigProto", config))
            self._runtime = LegacyEagerRuntime(load_engine(), options, new_library())
        self._operation_class = EagerOperation
        self._tensors: weakref.WeakSet[Tensor[Any]] = weakref.WeakSet()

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
        for tensor in list(self._tensors):
            tensor.close()

    def opBuilder(self, type: str, name: str) -> OperationBuilder:
        runtime = self._open_runtime()
        with java_exceptions:
            check_op(not_null(type, "the op's type"))
            runtime.library.op_def(type)
        return EagerOperationBuilder(self, type, name)

    def _check_input(self, operation: Operation) -> None:
        if type(operation) is not EagerOperation:  # Java does not look, and crashes.
            raise IllegalArgumentException(
                f"Input {operation} is from a graph, and cannot be used in an eager session."
            )


class EagerOperationBuilder(EagerBuilderCore, CollectingBuilder):
    __slots__ = ()

    @internal
    def __init__(self, session: EagerSession, type: str, name: str) -> None:
        self._begin(session, type, name)

    def addControlInput(self, control: Operation) -> NoReturn:
        raise UnsupportedOperationException(
            "Control inputs are not supported in an eager execution environment"
        )

    def build(self) -> Operation:
        operation: Operation = self._run()
        self._is_built = True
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

    def numOutputs(self) -> jint:
        return len(self._values)

    def _check_readable(self, index: int) -> None:
        self._check_index(index)
        if self._session._runtime is None and index not in (self._tensors or ()):
            raise IllegalStateException("EagerSession has been closed")

    def _tensor(self, index: int) -> Tensor[Any]:
        self._check_readable(index)
        tensors = self._tensors = self._tensors or {}
        if index not in tensors:
            tensors[index] = Tensor._adopt(self._values[index], self._invocation.output_types[index])
            self._session._tensors.add(tensors[index])
        return tensors[index]  # type: ignore[no-any-return]
