"""`Function`, which is `tf.call`."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from javacompat.java._declare import MapOf, overload
from javacompat.java.lang import Object
from javacompat.java.util import Map
from javacompat.org.tensorflow import Operand
from javacompat.org.tensorflow.op import Scope

if TYPE_CHECKING:
    from javacompat.org.tensorflow import ConcreteFunction


class Function(Object):
    @overload
    @staticmethod
    def call(
        scope: Scope, function: ConcreteFunction, arguments: MapOf[str, Operand[Any]]
    ) -> Map[str, Operand[Any]]:
        return function.call(scope, arguments)

    @overload
    @staticmethod
    def call(scope: Scope, function: ConcreteFunction, argument: Operand[Any]) -> Operand[Any]:
        return function.call(scope, argument)
