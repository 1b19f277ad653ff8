"""The resource that the `TensorArray` ops work on."""

from __future__ import annotations

from collections.abc import Iterable

import numpy as np

from javacompat.kernels import _shapes
from javacompat.kernels._per_run import PerRun
from javacompat.kernels._state import Context
from javacompat.spec.attrs import Array, Shape
from javacompat.spec.dtypes import DType
from javacompat.spec.status import invalid


class _Slot:
    """A place that has been written. With no value it reads as zeros, unless a read has cleared it."""

    __slots__ = ("shape", "value", "was_read")

    def __init__(self, shape: tuple[int, ...], value: Array | None = None) -> None:
        self.shape = shape
        self.value = value
        self.was_read = False


class TensorArray(PerRun):
    """Each place is written at most once. Only the places in use take memory."""

    kind = "TensorArray"
    container = "_tensor_arrays"

    def __init__(
        self,
        name: str,
        dtype: DType,
        context: Context,
        size: int,
        element_shape: Shape,
        *,
        grows: bool = False,
        clears: bool = True,
        identical_shapes: bool = False,
    ) -> None:
        super().__init__(name, dtype, context)
        self.size = size
        self.element_shape = element_shape
        self.grows = grows
        # The size at which it was filled whole, by a split or an unpack.
        self.filled_size: int | None = None
        self._clears = clears
        self._identical_shapes = identical_shapes
        self._slots: dict[int, _Slot] = {}
        self._gradients: dict[str, GradientArray] = {}

    def write(self, index: int, value: Array) -> None:
        """Takes a tensor that has been through `kept`."""
        if index < 0 or (index >= self.size and not self.grows):
            raise invalid(f"index {index} is outside {self}, which has size {self.size}")
        self.size = max(self.size, index + 1)
        if value.shape != self.element_shape:
            if not _shapes.compatible(value.shape, self.element_shape):
                raise invalid(
                    f"{self} has elements of shape {_shapes.describe(self.element_shape)}, "
                    f"but the value for index {index} has shape {list(value.shape)}"
                )
            if self._identical_shapes:
                self.element_shape = value.shape
        slot = self._slots.get(index)
        if slot is None:
            self._slots[index] = _Slot(value.shape, value)
        elif slot.was_read:
            raise invalid(f"index {index} of {self} cannot be written, as it has been read")
        else:
            slot.value = self._rewritten(index, slot, value)

    def read(self, index: int) -> Array:
        slot = self._slots.get(index)
        if slot is None:
            slot = self._slots[index] = self._unwritten(index)
        if slot.was_read and self._clears:
            raise invalid(f"index {index} of {self} has been read before, and clear_after_read is set")
        value = self._zeros(slot.shape) if slot.value is None else slot.value
        slot.value, slot.was_read = None if self._clears else value, True
        return value

    def fill(self, values: Iterable[Array], count: int) -> None:
        """Writes every place."""
        if count != self.size and not (self.grows and count > self.size):
            raise invalid(f"{self} has size {self.size}, but there are {count} values")
        self._mark_filled(count)
        for index, value in enumerate(values):
            self.write(index, value)

    def all_indices(self) -> range:
        """The places that a pack or a concat takes."""
        return range(self.size)

    def close(self) -> None:
        self.closed = True
        self._slots = {}

    def gradient(self, source: str, leading: tuple[int, ...], context: Context) -> GradientArray:
        """There is one for each source. Its elements have the leading axes, and then this array's."""
        self.grows = False
        if source not in self._gradients:
            element_shape = _shapes.concatenate(leading, self.element_shape)
            gradient = self._gradients[source] = GradientArray(
                f"{self.key.name}@{source}",
                self.dtype,
                context,
                self.size,
                element_shape,
                identical_shapes=self._identical_shapes,
            )
            gradient.filled_size = self.filled_size
            gradient._slots = {index: _Slot(leading + slot.shape) for index, slot in self._slots.items()}
        return self._gradients[source]

    def _mark_filled(self, size: int) -> None:
        self.filled_size = size

    def _rewritten(self, index: int, slot: _Slot, value: Array) -> Array:
        raise invalid(f"index {index} of {self} has been written before")

    def _unwritten(self, index: int) -> _Slot:
        if not 0 <= index < self.size:
            raise invalid(f"index {index} is outside {self}, which has size {self.size}")
        shape = _shapes.known(self.element_shape)
        if shape is None:
            raise invalid(
                f"index {index} of {self} has not been written, and cannot read as zeros, since the "
                f"elements' shape is only known to be {_shapes.describe(self.element_shape)}"
            )
        return _Slot(shape)

    def _zeros(self, shape: tuple[int, ...]) -> Array:
        zeros = np.zeros(shape, self.dtype.numpy)
        if zeros.size and (zeros.dtype.kind == "O" or self.dtype.name.startswith("Q")):
            raise invalid(f"an element of {self} has not been written, and {self.dtype} has no zero")
        return zeros


class GradientArray(TensorArray):
    """Writes to one place add up, and a read beyond the end lengthens it."""

    container = "_tensor_array_grads"

    def all_indices(self) -> range:
        """TensorFlow aborts if the original was not filled whole."""
        return range(self.size if self.filled_size is None else self.filled_size)

    def gradient(self, source: str, leading: tuple[int, ...], context: Context) -> GradientArray:
        raise invalid(f"{self} holds gradients, and has none of its own")

    def _mark_filled(self, size: int) -> None:
        """It keeps the size of the original."""

    def _rewritten(self, index: int, slot: _Slot, value: Array) -> Array:
        _shapes.merge(slot.shape, value.shape, f"the shapes of the values for index {index} of {self}")
        if slot.value is None or not value.size:
            return value
        if value.dtype.kind in "bO":
            raise invalid(
                f"index {index} of {self} has been written before, and {self.dtype} cannot be added"
            )
        return np.asarray(slot.value + value)

    def _unwritten(self, index: int) -> _Slot:
        if index >= self.size and (shape := _shapes.known(self.element_shape)) is not None:
            self.size = index + 1
            return _Slot(shape)
        return super()._unwritten(index)
