"""The value inside a variant tensor that the `TensorList` ops work on."""

from __future__ import annotations

import itertools
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, TypeAlias

import numpy as np

from javacompat.kernels import _shapes
from javacompat.kernels._static import Static
from javacompat.spec.attrs import Array, Shape
from javacompat.spec.dtypes import DType
from javacompat.spec.status import invalid

# None is an element that has not been set.
Element: TypeAlias = Array | None

# When a scatter lengthens a list of any type, TensorFlow fills the places that it skips with no floats.
SKIPPED: Array = np.empty(0, np.float32)

# A node of the tree has 64 children, which six bits of an index choose from.
_BITS = 6
_WIDTH = 1 << _BITS
_MASK = _WIDTH - 1
_Node: TypeAlias = list[Any]
_UNSET: _Node = [None] * _WIDTH


def _uniform(shift: int, filler: Element) -> Any:
    """A child, of a node at that shift, with nothing but the filler under it."""
    return [_uniform(shift - _BITS, filler)] * _WIDTH if shift else filler


def _filled_from(node: _Node, shift: int, start: int, filler: Element) -> _Node:
    """The node with the filler in all places from `start` on."""
    whole, rest = divmod(start, 1 << shift)
    kept = node[:whole]
    if rest:
        kept.append(_filled_from(node[whole], shift - _BITS, rest, filler))
    return kept + [_uniform(shift, filler)] * (_WIDTH - len(kept))


class TensorList:
    """An immutable list of tensors, which are the leaves of a wide tree. Places past the end are unset.

    Each change gives a new list, which shares all nodes that it left alone. So a step of a loop copies one
    path: three nodes for up to 262,144 elements. A negative `max_length` is no limit.
    """

    __slots__ = ("_root", "_shift", "dtype", "element_shape", "length", "max_length")

    def __init__(self, dtype: DType, element_shape: Shape, max_length: int = -1) -> None:
        self.dtype = dtype
        self.element_shape = element_shape
        self.max_length = max_length
        self.length = 0
        self._root = _UNSET
        self._shift = 0  # Of the bits of an index that choose among the root's children.

    def elements(self) -> Iterator[Element]:
        level: Iterable[Any] = self._root
        for _ in range(self._shift // _BITS):
            level = itertools.chain.from_iterable(level)
        return itertools.islice(level, self.length)

    def get(self, index: int) -> Element:
        self.check_index(index)
        node = self._root
        for shift in range(self._shift, 0, -_BITS):
            node = node[index >> shift & _MASK]
        element: Element = node[index & _MASK]
        return element

    def resized(self, length: int, filler: Element = None) -> TensorList:
        if length < 0:
            raise invalid(f"a list cannot have {length} elements")
        root, shift = self._root, self._shift
        while length > _WIDTH << shift:
            shift += _BITS
            root = [root, *[_uniform(shift, None)] * _MASK]
        is_padded = length > self.length and filler is not None
        if is_padded:
            root = _filled_from(root, shift, self.length, filler)
        if is_padded or length < self.length:
            root = _filled_from(root, shift, length, None)
        result = TensorList(self.dtype, self.element_shape, self.max_length)
        result.length, result._root, result._shift = length, root, shift
        return result

    def updated(self, indices: Sequence[int], elements: Iterable[Element]) -> TensorList:
        """It grows to hold them. Of two elements with one index, the later stays."""
        result = self.resized(max(self.length, max(indices, default=-1) + 1))
        root = result._root = result._root.copy()
        shifts, copies = range(result._shift, 0, -_BITS), set()
        for index, element in zip(indices, elements, strict=True):
            if index < 0:
                raise invalid(f"index {index} is negative")
            node = root
            for shift in shifts:
                branch = index >> shift
                if (shift, branch) not in copies:
                    copies.add((shift, branch))
                    node[branch & _MASK] = node[branch & _MASK].copy()
                node = node[branch & _MASK]
            node[index & _MASK] = element
        return result

    def with_element(self, index: int, element: Element) -> TensorList:
        """`updated` for one, as each step of a loop has it."""
        if not 0 <= index < _WIDTH << self._shift:
            return self.updated([index], [element])
        result = TensorList(self.dtype, self.element_shape, self.max_length)
        result.length, result._shift = max(self.length, index + 1), self._shift
        node = result._root = self._root.copy()
        for shift in range(self._shift, 0, -_BITS):
            child = node[index >> shift & _MASK] = node[index >> shift & _MASK].copy()
            node = child
        node[index & _MASK] = element
        return result

    def extended(self, elements: list[Element]) -> TensorList:
        return self.updated(range(self.length, self.length + len(elements)), elements)

    def check_index(self, index: int) -> None:
        if not 0 <= index < self.length:
            raise invalid(f"index {index} is outside a list of {self.length} elements")

    def check_element_shape(self, shape: Shape) -> None:
        if shape != self.element_shape and not _shapes.compatible(shape, self.element_shape):
            raise invalid(
                f"the list's elements have shape {_shapes.describe(self.element_shape)}, "
                f"but the new one has shape {_shapes.describe(shape)}"
            )


def as_list(content: object, dtype: DType | None = None) -> TensorList:
    """An element of a variant tensor, which must be a list, and of that type if one is given."""
    if not isinstance(content, TensorList):
        content = _decoded(content)
    if dtype not in (None, content.dtype):
        raise invalid(f"the list's elements have type {content.dtype}, not {dtype}")
    return content


def held_in(variant: Array) -> object:
    """What a scalar variant of any kind holds. A list that was stored in a constant is decoded."""
    _shapes.with_rank(variant.shape, 0, "a variant")
    if isinstance(content := variant.item(), TensorList):
        return content
    from javacompat.codecs.tensor_proto import StoredHandle

    return _decoded(content) if isinstance(content, StoredHandle) else content


def _decoded(content: object) -> TensorList:
    """A list that was stored in a constant.

    Its metadata is the count and the indices of the unset elements, the type and the limit, all as varints,
    and then the element shape as a proto.
    """
    from google.protobuf.message import DecodeError

    from javacompat.codecs import tensor_proto, varints
    from javacompat.spec.protos import message_class

    serialised = content.serialised if isinstance(content, tensor_proto.StoredHandle) else b""
    try:
        stored = message_class("tensorflow.VariantTensorDataProto").FromString(serialised)
        if stored.type_name != "tensorflow::TensorList":
            raise invalid("the variant does not hold a list")
        [count], position = varints.decode(stored.metadata, 1)
        [*unset, number, limit], position = varints.decode(stored.metadata, count + 2, position)
        shape = message_class("tensorflow.TensorShapeProto").FromString(stored.metadata[position:])
    except (DecodeError, ValueError):
        raise invalid("the variant's stored list is damaged") from None
    dtype, length = tensor_proto.read_dtype(number), count + len(stored.tensors)
    tensors = list(map(tensor_proto.read_tensor, stored.tensors))
    indices = sorted(set(range(length)).difference(unset))
    if len(indices) != len(tensors) or any(tensor.dtype is not dtype for tensor in tensors):
        raise invalid("the elements of the variant's stored list do not agree with its metadata")
    empty = TensorList(dtype, tensor_proto.read_shape(shape), limit if limit < 2**63 else -1)
    return empty.resized(length).updated(indices, (tensor.array for tensor in tensors))


def list_in(handle: Array, dtype: DType | None = None) -> TensorList:
    _shapes.with_rank(handle.shape, 0, "the list's handle")
    return as_list(handle.item(), dtype)


def element_shape_in(sizes: Array) -> Shape:
    """An `element_shape` input: a vector in which -1 is unknown, or the scalar -1 for an unknown rank."""
    if sizes.ndim == 1:
        shape = _shapes.from_sizes(sizes.tolist())
        if len(sizes) > 1 and (_shapes.size(shape) or 0) >= 2**63:
            raise invalid(f"element_shape {sizes.tolist()} has more than 2**63 - 1 elements")
        return shape
    if sizes.ndim > 1 or sizes != -1:
        raise invalid(f"element_shape must be a vector or the scalar -1, but is {sizes.tolist()}")
    return None


def static_element_shape(handle: Static, dtype: DType) -> Shape:
    if handle.contents is None:
        return None
    if handle.contents.dtype is not dtype:
        raise invalid(f"the list's elements have type {handle.contents.dtype}, not {dtype}")
    return handle.contents.shape
