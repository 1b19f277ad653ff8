"""`OperationBuilder`, and what its eager and graph forms share."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Self

import numpy as np

from javacompat.java._declare import ArrayOf, abstractmethod, internal, jbyte, jfloat, jlong, overload
from javacompat.java.lang import IllegalStateException, NullPointerException, Object
from javacompat.spec.attrs import Attr, FunctionRef, TypedArray, to_text
from javacompat.spec.dtypes import DType

from ._operand import Output
from ._status import java_exceptions
from ._tensor import Tensor, value_of
from .ndarray import Shape

if TYPE_CHECKING:
    from ._concrete_function import ConcreteFunction
    from ._environment import ExecutionEnvironment
    from ._operation import Operation
    from .op import Scope
    from .proto import AttrValue, DataType


class OperationBuilder(Object, interface=True):
    """Collects an op's inputs and attributes. It serves for ops that have no class."""

    @abstractmethod
    def build(self) -> Operation: ...

    @abstractmethod
    def addInput(self, input: Output[Any]) -> OperationBuilder: ...

    @abstractmethod
    def addInputList(self, inputs: ArrayOf[Output[Any]]) -> OperationBuilder: ...

    @abstractmethod
    def addControlInput(self, control: Operation) -> OperationBuilder: ...

    @abstractmethod
    def setDevice(self, device: str) -> OperationBuilder: ...

    @overload
    def setAttr(self, name: str, value: str) -> Self:
        return self._set(name, Attr("string", value))

    @overload
    def setAttr(self, name: str, value: ArrayOf[str]) -> Self:
        return self._set(name, Attr("list(string)", _elements(value)))

    @overload
    def setAttr(self, name: str, value: ArrayOf[jbyte]) -> Self:
        return self._set(name, Attr("string", to_text(np.asarray(value).tobytes())))

    @overload
    def setAttr(self, name: str, value: jlong) -> Self:
        return self._set(name, Attr("int", value))

    @overload
    def setAttr(self, name: str, value: ArrayOf[jlong]) -> Self:
        return self._set(name, Attr("list(int)", _numbers(value)))

    @overload
    def setAttr(self, name: str, value: jfloat) -> Self:
        return self._set(name, Attr("float", value))

    @overload
    def setAttr(self, name: str, value: ArrayOf[jfloat]) -> Self:
        return self._set(name, Attr("list(float)", _numbers(value)))

    @overload
    def setAttr(self, name: str, value: bool) -> Self:
        return self._set(name, Attr("bool", value))

    @overload
    def setAttr(self, name: str, value: ArrayOf[bool]) -> Self:
        return self._set(name, Attr("list(bool)", _numbers(value)))

    @overload
    def setAttr(self, name: str, value: DataType) -> Self:
        return self._set(name, Attr("type", _dtype(value)))

    @overload
    def setAttr(self, name: str, value: ArrayOf[DataType]) -> Self:
        return self._set(name, Attr("list(type)", tuple(map(_dtype, value))))

    @overload
    def setAttr(self, name: str, value: Tensor) -> Self:
        return self._set(name, Attr("tensor", _snapshot(value)))

    @overload
    def setAttr(self, name: str, value: ArrayOf[Tensor]) -> Self:
        return self._set(name, Attr("list(tensor)", tuple(map(_snapshot, value))))

    @overload
    def setAttr(self, name: str, value: Shape) -> Self:
        return self._set(name, Attr("shape", value._static()))

    @overload
    def setAttr(self, name: str, value: ArrayOf[Shape]) -> Self:
        return self._set(name, Attr("list(shape)", tuple(shape._static() for shape in value)))

    @overload
    def setAttr(self, name: str, value: ConcreteFunction) -> Self:
        return self._set(name, Attr("func", self._attached(value)))

    @overload
    def setAttr(self, name: str, value: ArrayOf[ConcreteFunction]) -> Self:
        return self._set(name, Attr("list(func)", tuple(map(self._attached, value))))

    @overload
    def setAttr(self, name: str, value: AttrValue) -> Self:
        return self._set(name, _from_proto(value))

    def _set(self, name: str, attr: Attr) -> Self:
        raise NotImplementedError(f"{type(self).__qualname__} must implement setAttr")

    def _attached(self, function: ConcreteFunction) -> FunctionRef:
        return FunctionRef(function.getDefinedName(), {})


class CollectingBuilder(OperationBuilder):
    __slots__ = ("_attrs", "_device", "_env", "_inputs", "_is_built", "_name", "_scope", "_type")

    @internal
    def __init__(self, env: ExecutionEnvironment, type: str, name: str, scope: Scope) -> None:
        self._env = env
        self._type = not_null(type, "the op's type")
        self._name = not_null(name, "the op's name")
        self._scope = scope
        self._inputs: list[Output[Any] | list[Output[Any]]] = []
        self._attrs: dict[str, Attr] = {}
        self._device = ""
        self._is_built = False

    def addInput(self, input: Output[Any]) -> Self:
        self._env._check_input(input._operation)
        self._check_open()
        self._inputs.append(input)
        return self

    def addInputList(self, inputs: ArrayOf[Output[Any]]) -> Self:
        for output in inputs:
            self._env._check_input(output._operation)
        self._check_open()
        self._inputs.append(list(inputs))
        return self

    def setDevice(self, device: str) -> Self:
        self._check_open()
        self._device = device or ""
        return self

    def _set(self, name: str, attr: Attr) -> Self:
        self._check_open()
        if attr.kind == "string":
            not_null(attr.value, f"attribute '{name}'")
        self._attrs[not_null(name, "the attribute's name")] = attr
        return self

    def _attached(self, function: ConcreteFunction) -> FunctionRef:
        self._env.attachFunction(function)
        return super()._attached(function)

    def _apply_scope(self) -> None:
        if self._scope is None:
            raise NullPointerException("the op's scope is null")
        self._scope.apply(self)

    def _check_open(self) -> None:
        if self._is_built:
            raise IllegalStateException("Operation has already been built")


def not_null(text: str | None, what: str) -> str:
    if text is None:
        raise NullPointerException(f"{what} is null")
    return text


def _elements(texts: ArrayOf[str]) -> tuple[str, ...]:
    return tuple(not_null(text, "an element of the attribute") for text in texts)


def _numbers(values: ArrayOf[Any]) -> tuple[Any, ...]:
    return tuple(np.asarray(values).tolist())


def _dtype(data_type: DataType) -> DType:
    """A reference type is not a valid attribute, and Java says so only when the op is built."""
    number = data_type.getNumber()
    return DType(number) if number in DType._value2member_map_ else DType.INVALID


def _snapshot(tensor: Tensor) -> TypedArray:
    """The caller may go on writing to the tensor."""
    value = value_of(tensor)
    array = value.array.copy()
    array.flags.writeable = False
    return TypedArray(array, value.dtype)


def _from_proto(value: AttrValue) -> Attr:
    from javacompat.codecs.attr_value import read_attr

    from .proto._view import unwrap

    with java_exceptions:
        return read_attr(unwrap(value))
