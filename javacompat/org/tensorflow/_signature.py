"""`Signature`, its `Builder` and `TensorDescription`."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING, Any, ClassVar

from javacompat.java._declare import internal, overload, warn_of_quirk
from javacompat.java.lang import IllegalArgumentException, Object
from javacompat.java.util import Map, Set
from javacompat.java.util._views import UnmodifiableMap

from ._operand import Operand
from .ndarray import Shape
from .proto import SignatureDef, TensorInfo, TensorShapeProto
from .proto._view import unwrap

if TYPE_CHECKING:
    from .proto import DataType


class Signature(Object):
    """A function's named inputs and outputs, in the order in which they were given or stored."""

    DEFAULT_KEY: ClassVar[str] = "serving_default"

    class TensorDescription(Object):
        """`name` is that of an output in the graph. It is empty for a sparse or composite tensor."""

        name: str
        dataType: DataType

        def __init__(self, dataType: DataType, shape: Shape, name: str) -> None:
            self.dataType = dataType
            self.name = name
            self._shape = shape
            self._info: TensorInfo | None = None

        @property
        def shape(self) -> Shape:
            if self._info is None or not self._shape.isUnknown():
                return self._shape
            warn_of_quirk(
                f"The rank of '{self.name}' is unknown, and Java describes it as a scalar. "
                "graph.output(description.name).shape() has the real shape."
            )
            return Shape.scalar()

        @staticmethod
        def _of(info: TensorInfo) -> Signature.TensorDescription:
            proto = info.getTensorShape()
            sizes = tuple(int(dim.getSize()) for dim in proto.getDimList())
            shape = Shape(None if proto.getUnknownRank() and not sizes else sizes)
            description = Signature.TensorDescription(info.getDtype(), shape, info.getName())
            description._info = info
            return description

        def _is_composite(self) -> bool:
            """Whether several of the graph's outputs make it up, as they do a sparse tensor."""
            return self._info is not None and (self._info.hasCooSparse() or self._info.hasCompositeTensor())

        def _part_names(self) -> list[str]:
            from javacompat.formats.saved_model import tensor_names

            return tensor_names(unwrap(self._info))

    class Builder(Object):
        def __init__(self) -> None:
            self._key = Signature.DEFAULT_KEY
            self._definition = SignatureDef.newBuilder()

        def key(self, key: str) -> Signature.Builder:
            if not key:
                raise IllegalArgumentException(f"Invalid key: {'null' if key is None else key}")
            self._key = key
            return self

        def input(self, inputName: str, input: Operand[Any]) -> Signature.Builder:
            return self._input(inputName, tensor_info(input))

        def output(self, outputName: str, output: Operand[Any]) -> Signature.Builder:
            return self._output(outputName, tensor_info(output))

        def methodName(self, methodName: str | None) -> Signature.Builder:
            self._definition.setMethodName(methodName or "")
            return self

        def build(self) -> Signature:
            return Signature(self._key, self._definition.build())

        def _input(self, name: str, info: TensorInfo) -> Signature.Builder:
            if self._definition.containsInputs(name):
                raise IllegalArgumentException(f'"{name}" is already being mapped to another input')
            self._definition.putInputs(name, info)
            return self

        def _output(self, name: str, info: TensorInfo) -> Signature.Builder:
            if self._definition.containsOutputs(name):
                raise IllegalArgumentException(f'"{name}" is already being mapped to another output')
            self._definition.putOutputs(name, info)
            return self

    @internal
    def __init__(self, key: str, definition: SignatureDef) -> None:
        self._key = key
        self._definition = definition

    @overload
    @staticmethod
    def builder() -> Signature.Builder:
        return Signature.Builder()

    @overload
    @staticmethod
    def builder(name: str) -> Signature.Builder:
        return Signature.Builder().methodName(name).key(name)

    def key(self) -> str:
        return self._key

    def methodName(self) -> str | None:
        return self._definition.getMethodName() or None

    def inputNames(self) -> Set[str]:
        return self._definition.getInputsMap().keySet()

    def outputNames(self) -> Set[str]:
        return self._definition.getOutputsMap().keySet()

    def getInputs(self) -> Map[str, Signature.TensorDescription]:
        return UnmodifiableMap(self._inputs)

    def getOutputs(self) -> Map[str, Signature.TensorDescription]:
        return UnmodifiableMap(self._outputs)

    def toString(self) -> str:
        lines = [f'Signature for "{self._key}":']
        if method := self.methodName():
            lines.append(f'\tMethod: "{method}"')
        for heading, descriptions in (("Inputs", self._inputs), ("Outputs", self._outputs)):
            if descriptions:
                lines.append(f"\t{heading}:")
            for name, description in descriptions.items():
                sizes = ", ".join(map(str, description._shape._sizes or ()))
                lines.append(f'\t\t"{name}": dtype={description.dataType.name()}, shape=({sizes})')
        return "".join(f"{line}\n" for line in lines)

    @cached_property
    def _inputs(self) -> dict[str, Signature.TensorDescription]:
        return _described(self._definition.getInputsMap())

    @cached_property
    def _outputs(self) -> dict[str, Signature.TensorDescription]:
        return _described(self._definition.getOutputsMap())


def tensor_info(operand: Operand[Any]) -> TensorInfo:
    output = operand.asOutput()
    sizes = output.shape()._sizes
    shape = TensorShapeProto.newBuilder().setUnknownRank(sizes is None)
    for size in sizes or ():
        shape.addDim(TensorShapeProto.Dim.newBuilder().setSize(size))
    return (
        TensorInfo.newBuilder()
        .setDtype(output.dataType())
        .setTensorShape(shape)
        .setName(output.name())
        .build()
    )


def _described(infos: Map[str, TensorInfo]) -> dict[str, Signature.TensorDescription]:
    return {name: Signature.TensorDescription._of(info) for name, info in infos.items()}
