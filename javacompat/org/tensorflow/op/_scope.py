"""`Scope` and `OpScope`."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from javacompat.java._declare import IterableOf, abstractmethod
from javacompat.java.lang import IllegalArgumentException, Object

from . import _names
from ._names import Namespace
from ._op import Op

if TYPE_CHECKING:
    from .._builder import OperationBuilder
    from .._device_spec import DeviceSpec
    from .._environment import ExecutionEnvironment
    from .._operation import Operation


class Scope(Object, interface=True):
    """The name, device and control inputs that new ops get. The `with...` methods return a changed copy."""

    @abstractmethod
    def env(self) -> ExecutionEnvironment: ...

    @abstractmethod
    def withSubScope(self, childScopeName: str) -> Scope: ...

    @abstractmethod
    def withName(self, opName: str) -> Scope: ...

    @abstractmethod
    def withNameAsSubScope(self, defaultName: str) -> Scope: ...

    @abstractmethod
    def withDevice(self, newDevice: DeviceSpec) -> Scope: ...

    @abstractmethod
    def withInitScope(self) -> Scope: ...

    @abstractmethod
    def makeOpName(self, defaultName: str) -> str: ...

    @abstractmethod
    def makeUnique(self, id: str) -> str: ...

    @abstractmethod
    def refreshNames(self) -> None: ...

    def withControlDependencies(self, controls: IterableOf[Op]) -> Scope:
        return self.withControlDependencyOps([control.op() for control in controls])

    @abstractmethod
    def withControlDependencyOps(self, controls: IterableOf[Operation]) -> Scope: ...

    def opBuilder(self, type: str, name: str) -> OperationBuilder:
        return self.env().opBuilder(type, self.makeOpName(name), self)

    @staticmethod
    def isValidOpName(name: str) -> bool:
        return _names.is_valid(name)

    @abstractmethod
    def apply(self, builder: OperationBuilder) -> OperationBuilder: ...

    @abstractmethod
    def getDeviceString(self) -> str: ...

    @abstractmethod
    def isInit(self) -> bool: ...


class OpScope(Scope):
    def __init__(self, env: ExecutionEnvironment) -> None:
        self._env = env
        self._is_eager = hasattr(env, "_execute")
        self._namespace = self._new_namespace("")
        self._op_name: str | None = None
        self._controls: tuple[Operation, ...] = ()
        self._device = ""
        self._is_init = False

    def env(self) -> ExecutionEnvironment:
        return self._env

    def withSubScope(self, childScopeName: str) -> OpScope:
        """A name given by `withName` takes the place of `childScopeName`."""
        return self._but(_namespace=self._new_namespace(f"{self.makeOpName(childScopeName)}/"), _op_name=None)

    def withName(self, opName: str) -> OpScope:
        return self._but(_op_name=_names.checked(opName))

    def withNameAsSubScope(self, defaultName: str) -> OpScope:
        name = self.makeOpName(defaultName)
        # Inside another scope Java takes the full name for the new part, and rejects the slash in it.
        return self.withSubScope(name.removeprefix(self._namespace.prefix))

    def withDevice(self, newDevice: DeviceSpec) -> OpScope:
        return self._but(_device=newDevice.toString())

    def withInitScope(self) -> OpScope:
        return self._but(_controls=(), _is_init=True)

    def withControlDependencyOps(self, controls: IterableOf[Operation]) -> Scope:
        """These replace the scope's control inputs. Initializers run before any other op, and are dropped."""
        for control in controls:
            self._env.checkInput(control)
            if self._is_init and not self._env.isInitializer(control):
                raise IllegalArgumentException("Init scope can not have non-init control dependency.")
        return self._but(_controls=tuple(controls))

    def makeOpName(self, defaultName: str) -> str:
        return self._next_name(_names.checked(defaultName))

    def makeUnique(self, id: str) -> str:
        return self._namespace.unique(id)

    def refreshNames(self) -> None:
        self._reserve_existing(self._namespace)

    def apply(self, builder: OperationBuilder) -> OperationBuilder:
        builder.setDevice(self._device)
        for control in self._controls:
            if self._is_init or not self._env.isInitializer(control):
                builder.addControlInput(control)
        return builder

    def getDeviceString(self) -> str:
        return self._device

    def isInit(self) -> bool:
        return self._is_init

    def _next_name(self, default: str) -> str:
        """`Namespace.unique`, written out because each eager op comes through here."""
        namespace, name = self._namespace, self._op_name or default
        uses = next(namespace.counters[name])
        return f"{namespace.prefix}{name}_{uses}" if uses else namespace.prefix + name

    def _new_namespace(self, prefix: str) -> Namespace:
        namespace = Namespace(prefix)
        self._reserve_existing(namespace)
        return namespace

    def _reserve_existing(self, namespace: Namespace) -> None:
        namespace.reserve(self._env._names_under(namespace.prefix.removesuffix("/")))

    def _but(self, **changes: Any) -> OpScope:
        scope = object.__new__(OpScope)
        vars(scope).update(vars(self), **changes)
        return scope
