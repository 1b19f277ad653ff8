"""`RawTensor`: a tensor's memory, with no type of element to read it by."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Generic, TypeVar

import numpy as np

from javacompat.java._declare import abstractmethod, internal, jlong, protected
from javacompat.java.lang._exceptions import UnsupportedOperationException
from javacompat.org._from_spec import declared, from_spec
from javacompat.spec.dtypes import DType

from ._tensor import Tensor
from ._values import data_type
from .ndarray._elements import PRIMITIVES
from .ndarray._layout import row_major
from .ndarray._memory import ArrayMemory, Lifetime, Place

if TYPE_CHECKING:
    from numpy.typing import DTypeLike

    from javacompat.spec.attrs import Array

    from .ndarray import Shape
    from .ndarray.buffer import ByteDataBuffer
    from .proto import DataType
    from .types.family import TType

T = TypeVar("T", bound="TType")

_STRING_BYTES = (
    24  # The size of TensorFlow's `TF_TString`, which holds a short string or points to a long one.
)
_RELEASED = np.empty(0)


class RawTensor(Tensor):
    __slots__ = ("_buffer", "_dtype", "_flat", "_layout", "_lifetime", "_num_bytes", "_shaped")

    @internal
    def __init__(
        self, flat: Array, dtype: DType, sizes: tuple[int, ...], num_bytes: int | None = None
    ) -> None:
        """`flat` holds the elements in any NumPy type of their size, and may have room to spare."""
        self._flat = flat
        self._dtype = dtype
        self._layout = row_major(sizes)
        self._num_bytes = num_bytes
        self._lifetime = Lifetime()
        self._buffer: Any = None
        self._shaped: Array | None = None

    def dataType(self) -> DataType:
        return data_type(self._dtype)

    def numBytes(self) -> jlong:
        self._lifetime.check()
        if self._num_bytes is not None:
            return self._num_bytes
        return self._flat.size * _STRING_BYTES if self._dtype is DType.STRING else self._flat.nbytes

    def shape(self) -> Shape:
        return self._layout.shape

    def asRawTensor(self) -> RawTensor:
        return self

    def data(self) -> ByteDataBuffer:
        from .ndarray.buffer._dense import dense_buffer

        self._lifetime.check()
        if self._dtype is DType.STRING:
            raise UnsupportedOperationException(
                "The raw data of a string tensor are native pointers: read it with TString.asBytes()"
            )
        if self._buffer is None:
            content = self._flat.view(np.int8)[: self._num_bytes]
            memory = ArrayMemory(content, PRIMITIVES["byte"], place=Place.NATIVE, lifetime=self._lifetime)
            self._buffer = dense_buffer(memory)
        buffer: ByteDataBuffer = self._buffer
        return buffer

    def close(self) -> None:
        self._close()

    def _close(self) -> None:
        self._lifetime.close()
        if not self._lifetime.is_open:
            self._flat, self._buffer, self._shaped = _RELEASED, None, None

    def toString(self) -> str:
        return f"DT_{self._dtype.name} tensor with shape {self._layout.shape}"

    def __array__(self, dtype: DTypeLike | None = None, copy: bool | None = None) -> Array:
        from .types._registry import typed

        return np.array(typed(self), dtype, copy=copy)

    def _array(self) -> Array:
        """The elements, in their own NumPy type."""
        self._lifetime.check()
        if self._shaped is None:
            self._shaped = (
                self._flat[: self._layout.count].view(self._dtype.numpy).reshape(self._layout.sizes)
            )
        return self._shaped


@from_spec(without=["nativeHandle"])
class TensorMapper(declared.TensorMapper[T], Generic[T]):
    """The base of what maps a raw tensor to a type. Java has no way to register one from outside."""

    def __init__(self) -> None:
        pass

    @protected
    @abstractmethod
    def mapDense(self, tensor: RawTensor) -> T: ...
