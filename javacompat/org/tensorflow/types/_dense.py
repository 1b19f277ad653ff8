"""The one implementation of every dense tensor type."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, ClassVar

from javacompat.java._declare import internal
from javacompat.org.tensorflow.ndarray._dense import DenseArray, dense_array
from javacompat.org.tensorflow.ndarray._elements import ByteString, Element, Text
from javacompat.org.tensorflow.ndarray._memory import ArrayMemory, Place

if TYPE_CHECKING:
    from javacompat.java.nio.charset import Charset
    from javacompat.org.tensorflow._raw_tensor import RawTensor
    from javacompat.org.tensorflow.proto import DataType


class DenseTensor(DenseArray):
    __slots__ = ("_raw",)
    _memory: ArrayMemory
    _interface: ClassVar[Any]

    @internal
    def __init__(self, raw: RawTensor, element: Element) -> None:
        DenseArray.__init__(self, _memory_of(raw, element), 0, raw._layout)
        self._raw = raw

    @internal
    def type(self) -> Any:
        return self._interface

    @internal
    def dataType(self) -> DataType:
        return self._raw.dataType()

    @internal
    def numBytes(self) -> int:
        return self._raw.numBytes()

    @internal
    def asRawTensor(self) -> RawTensor:
        return self._raw

    @internal
    def close(self) -> None:
        self._raw._close()
        if not self._raw._lifetime.is_open:
            self._memory.release()
            self._cells = None


class DenseStrings(DenseTensor):
    __slots__ = ()

    @internal
    def using(self, charset: Charset) -> DenseStrings:
        return self.__class__(self._raw, Text(charset))

    @internal
    def asBytes(self) -> Any:
        return dense_array(_memory_of(self._raw, ByteString()), 0, self._layout)


def _memory_of(raw: RawTensor, element: Element) -> ArrayMemory:
    raw._lifetime.check()
    flat = raw._flat if raw._flat.dtype is element.storage else raw._flat.view(element.storage)
    return ArrayMemory(flat, element, read_only=not element.name, place=Place.NATIVE, lifetime=raw._lifetime)
