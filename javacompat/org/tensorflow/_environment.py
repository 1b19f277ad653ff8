"""`ExecutionEnvironment`."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar

from javacompat.java._declare import abstractmethod, overload
from javacompat.java.lang import Enum, Object
from javacompat.java.lang._enum import constant

from ._operation import Operation
from .op._op import Op

if TYPE_CHECKING:
    from ._builder import OperationBuilder
    from ._concrete_function import ConcreteFunction
    from .op import Scope

GRAPH_ONLY_OPS = frozenset(("VariableV2", "Placeholder", "Assign"))


class ExecutionEnvironment(Object, interface=True):
    """Where ops are built: a `Graph` or an `EagerSession`."""

    class Types(Enum):
        GRAPH: ClassVar[ExecutionEnvironment.Types] = constant()
        EAGER: ClassVar[ExecutionEnvironment.Types] = constant()

    @abstractmethod
    def opBuilder(self, type: str, name: str, scope: Scope) -> OperationBuilder: ...

    @abstractmethod
    def attachFunction(self, function: ConcreteFunction) -> None:
        """Makes it and the functions that it calls known by name. Using a function in an op does so too."""

    def isOpEnabled(self, opType: str) -> bool:
        return True

    @overload
    def checkInput(self, input: Op) -> None:
        self.checkInput(input.op())

    @overload
    def checkInput(self, input: Operation) -> None:
        self._check_input(input)

    @abstractmethod
    def environmentType(self) -> ExecutionEnvironment.Types: ...

    def isEager(self) -> bool:
        return self.environmentType() is ExecutionEnvironment.Types.EAGER

    def isGraph(self) -> bool:
        return self.environmentType() is ExecutionEnvironment.Types.GRAPH

    @abstractmethod
    def baseScope(self) -> Scope: ...

    @abstractmethod
    def isInitializer(self, op: Operation) -> bool: ...

    def _check_input(self, operation: Operation) -> None:
        raise NotImplementedError(f"{type(self).__qualname__} must implement checkInput")

    def _names_under(self, prefix: str) -> list[str]:
        """The names of the operations that start with `prefix`, oldest first. Only a graph keeps any."""
        return []
