"""`OperationAttributeInspector`."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from javacompat import JBoolean, JFloat, JLong, JString
from javacompat.codecs.attr_value import write_attr
from javacompat.java._declare import abstractmethod, internal, jfloat, jlong, warn_of_quirk
from javacompat.java.lang import IllegalArgumentException, Object
from javacompat.spec.attrs import Attr, TypedArray, to_bytes
from javacompat.spec.protos import message_class
from javacompat.spec.status import Code, OpError, invalid

from ._status import java_exception
from ._tensor import Tensor, tensor_from
from ._values import data_type, for_caller
from .ndarray import Shape
from .op._op import AttributeMetadata
from .proto import AttrValue, DataType
from .proto._view import wrap

if TYPE_CHECKING:
    from javacompat.java._arrays import JArray

    from ._concrete_function import ConcreteFunction
    from ._graph_operation import GraphOperation

# In the order of the C API's `TF_AttrType`.
_KINDS = ("string", "int", "float", "bool", "type", "shape", "tensor", "placeholder", "func")


class OperationAttributeInspector(Object, interface=True):
    """Reads an operation's attributes. It raises for one that is missing or of another kind."""

    @abstractmethod
    def getAttrValueProto(self, name: str) -> AttrValue: ...

    @abstractmethod
    def getAttrFunction(self, name: str) -> ConcreteFunction: ...

    @abstractmethod
    def getAttrFunctionList(self, name: str) -> JArray[ConcreteFunction]: ...

    def getAttrMetadata(self, name: str) -> AttributeMetadata:
        kind, value = self._attr(name)
        is_list = kind.startswith("list(")
        element = (kind[5:-1] or "string") if is_list else kind
        items = value if is_list else (value,)
        total_size = -1
        if element == "string":
            total_size = sum(len(to_bytes(text)) for text in items)
        elif element == "shape" and value is not None:
            total_size = sum(len(shape or ()) for shape in items)
        list_size = len(value) if is_list else -1
        if kind == "list(func)" and value:
            warn_of_quirk("Java gives a list of functions the listSize 0. getAttrFunctionList has them all.")
            list_size = 0
        return AttributeMetadata(is_list, list_size, _KINDS.index(element), total_size)

    def getAttrString(self, name: str) -> str:
        return _readable(self._value(name, "string"))

    def getAttrStringList(self, name: str) -> JArray[str]:
        return JString[:]([_readable(text) for text in self._value(name, "list(string)")])

    def getAttrInt(self, name: str) -> jlong:
        return int(self._value(name, "int"))

    def getAttrIntList(self, name: str) -> JArray[jlong]:
        return JLong[:](self._value(name, "list(int)"))

    def getAttrFloat(self, name: str) -> jfloat:
        return float(self._value(name, "float"))

    def getAttrFloatList(self, name: str) -> JArray[jfloat]:
        return JFloat[:](self._value(name, "list(float)"))

    def getAttrBool(self, name: str) -> bool:
        return bool(self._value(name, "bool"))

    def getAttrBoolList(self, name: str) -> JArray[bool]:
        return JBoolean[:](self._value(name, "list(bool)"))  # type: ignore[return-value]

    def getAttrType(self, name: str) -> DataType:
        return data_type(self._value(name, "type"))

    def getAttrTypeList(self, name: str) -> JArray[DataType]:
        return DataType[:]([data_type(dtype) for dtype in self._value(name, "list(type)")])

    def getAttrTensor(self, name: str) -> Tensor:
        return _raw_tensor(self._value(name, "tensor"))

    def getAttrTensorList(self, name: str) -> JArray[Tensor]:
        return Tensor[:]([_raw_tensor(value) for value in self._value(name, "list(tensor)")])

    def getAttrShape(self, name: str) -> Shape:
        return Shape._from_static(self._value(name, "shape"))

    def getAttrShapeList(self, name: str) -> JArray[Shape]:
        return Shape[:]([Shape._from_static(shape) for shape in self._value(name, "list(shape)")])

    def _attr(self, name: str, if_missing: Code = Code.INVALID_ARGUMENT) -> Attr:
        raise NotImplementedError(f"{type(self).__qualname__} must implement each getter that it offers")

    def _value(self, name: str, kind: str) -> Any:
        # Java first asks for the size of a string, shape or list, which fails with another status.
        is_sized = kind in ("string", "shape") or kind.startswith("list")
        attr = self._attr(name, Code.INVALID_ARGUMENT if is_sized else Code.NOT_FOUND)
        if not attr.is_of_kind(kind):
            raise java_exception(invalid(f"attribute '{name}' holds {attr.kind}, not {kind}"))
        return attr.value


class GraphOperationAttributeInspector(OperationAttributeInspector):
    @internal
    def __init__(self, operation: GraphOperation) -> None:
        self._operation = operation

    def getAttrValueProto(self, name: str) -> AttrValue:
        message = message_class("tensorflow.AttrValue")()
        write_attr(message, self._attr(name))
        return wrap(message)  # type: ignore[no-any-return]

    def getAttrFunction(self, name: str) -> ConcreteFunction:
        kind, function = self._attr(name)
        if kind != "func":
            raise IllegalArgumentException(f'Attribute "{name}" is not a function.')
        return self._operation.env().getFunction(function.name)

    def getAttrFunctionList(self, name: str) -> JArray[ConcreteFunction]:
        """Empty for a list of anything else."""
        from ._concrete_function import ConcreteFunction

        kind, items = self._attr(name)
        if not kind.startswith("list"):
            raise IllegalArgumentException(f'Attribute "{name}" is not a list.')
        functions = items if kind == "list(func)" else ()
        return ConcreteFunction[:]([self._operation.env().getFunction(each.name) for each in functions])

    def _attr(self, name: str, if_missing: Code = Code.INVALID_ARGUMENT) -> Attr:
        node = self._operation._live_node()
        if name not in node.attrs:
            raise java_exception(OpError(if_missing, f"Operation '{node.name}' has no attr named '{name}'."))
        return node.attrs[name]


def _readable(text: str) -> str:
    return to_bytes(text).decode(errors="replace")


def _raw_tensor(value: TypedArray) -> Tensor:
    return tensor_from(for_caller(value.array), value.dtype).asRawTensor()
