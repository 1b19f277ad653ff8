"""`TensorFunction`."""

from __future__ import annotations

from typing import Any

from javacompat.java._declare import MapOf, abstractmethod, overload
from javacompat.java._text import string_of
from javacompat.java.lang import IllegalArgumentException, Object
from javacompat.java.util import LinkedHashMap

from ._graph import Graph
from ._operand import Operand
from ._result import Result
from ._signature import Signature
from ._tensor import Tensor


class TensorFunction(Object, interface=True):
    """Whatever maps named tensors to named tensors."""

    @abstractmethod
    def signature(self) -> Signature: ...

    @overload  # type: ignore[misc]
    @abstractmethod
    def call(self, arguments: MapOf[str, Tensor]) -> Result: ...

    @overload
    def call(self, tensor: Tensor) -> Tensor:
        """For a function of one input and one output."""
        return call_with_one(self, tensor)

    @staticmethod
    def validateDescription(
        description: Signature.TensorDescription, graph: Graph, name: str, prefix: str
    ) -> Operand[Any]:
        """The graph's output that the description names, if its type and shape fit."""
        subject = f'{string_of(prefix)} "{string_of(name)}"\'s operand "{description.name}"'
        output = graph.output(description.name)
        if output is None:
            raise IllegalArgumentException(f"{subject} does not exist on the graph.")
        if output.dataType() is not description.dataType:
            raise IllegalArgumentException(
                f"{subject} has data type {output.dataType()} in the graph, "
                f"but the signature requires data type {string_of(description.dataType)}."
            )
        if not output.shape().isCompatibleWith(description._shape):
            raise IllegalArgumentException(
                f"{subject} has shape {output.shape()}, "
                f"which is incompatible with the signature's required shape of {description._shape}."
            )
        return output


def call_with_one(function: TensorFunction, tensor: Tensor) -> Tensor:
    """A subclass repeats the overload that calls this, since a type checker does not see it inherited."""
    signature = function.signature()
    for role, names in (("input", signature.inputNames()), ("output", signature.outputNames())):
        if len(names) != 1:
            fault = f"more than one {role}" if len(names) else f"no {role}s"
            raise IllegalArgumentException(
                f'Can\'t use call(Tensor) on function "{string_of(signature.methodName())}" with {fault}.'
            )
    return function.call(LinkedHashMap(dict.fromkeys(signature.inputNames(), tensor))).get(0)
