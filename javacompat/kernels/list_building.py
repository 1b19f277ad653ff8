"""The `TensorList` ops that make a list, or a changed copy of one.

A list keeps the element shape that it was made with, however much more its elements show.
"""

from __future__ import annotations

import itertools

import numpy as np

from javacompat.kernels import _elements, _shapes
from javacompat.kernels._registry import op
from javacompat.kernels._state import boxed
from javacompat.kernels._static import Contents, Static
from javacompat.kernels._tensor_list import (
    SKIPPED,
    Element,
    TensorList,
    as_list,
    element_shape_in,
    list_in,
    static_element_shape,
)
from javacompat.spec.attrs import Array, Shape
from javacompat.spec.dtypes import DType
from javacompat.spec.status import invalid


def _kept(tensor: Array) -> Array:
    """A list outlives the call, and a fed tensor's owner may go on to change it."""
    copy = tensor.copy()
    copy.setflags(write=False)
    return copy


def _rows(tensor: Array, count: int | None = None) -> list[Element]:
    _shapes.with_rank_at_least(tensor.shape, 1, "the tensor")
    if count not in (None, len(tensor)):
        raise invalid(f"the tensor has {len(tensor)} rows, but {count} are needed")
    kept = _kept(tensor)
    return [kept[row, ...] for row in range(len(kept))]


def _declared(element_shape: Static, *_: Static, element_dtype: DType) -> Contents:
    return Contents(element_shape.as_shape(or_scalar=True), element_dtype)


def _declared_for(shape: Shape, element_shape: Static, dtype: DType) -> Contents:
    contents = _declared(element_shape, element_dtype=dtype)
    _shapes.merge(shape, contents.shape, "the elements' shape and element_shape")
    return contents


def _same_contents(handle: Static, *_: Static, element_dtype: DType) -> Contents:
    return Contents(static_element_shape(handle, element_dtype), element_dtype)


def _handles(shape: Shape, contents: Contents) -> Static:
    handles = Static()
    handles.shape, handles.contents = shape, contents
    return handles


@op("EmptyTensorList", shape=_declared)
def empty_list(element_shape: Array, max_length: Array, *, element_dtype: DType) -> Array:
    limit = _elements.integer(max_length, "max_num_elements")
    return boxed(TensorList(element_dtype, element_shape_in(element_shape), limit))


@op("TensorListReserve", shape=_declared)
def reserve(element_shape: Array, length: Array, *, element_dtype: DType) -> Array:
    empty = TensorList(element_dtype, element_shape_in(element_shape))
    return boxed(empty.resized(_elements.integer(length, "num_elements")))


def _list_for_rows(tensor: Array, element_shape: Array, dtype: DType) -> TensorList:
    empty = TensorList(dtype, element_shape_in(element_shape))
    empty.check_element_shape(tensor.shape[1:])
    return empty


def _from_tensor_contents(tensor: Static, element_shape: Static, *, element_dtype: DType) -> Contents:
    # While the graph is built, a scalar passes for a vector.
    return _declared_for(tensor.shape and tensor.shape[1:], element_shape, element_dtype)


@op("TensorListFromTensor", shape=_from_tensor_contents)
def from_tensor(tensor: Array, element_shape: Array, *, element_dtype: DType) -> Array:
    return boxed(_list_for_rows(tensor, element_shape, element_dtype).extended(_rows(tensor)))


def _scatter_contents(*inputs: Static, element_dtype: DType) -> Contents:
    return _declared(inputs[2], element_dtype=element_dtype)


@op("TensorListScatter", "TensorListScatterV2", shape=_scatter_contents)
def scatter(
    tensor: Array, indices: Array, element_shape: Array, length: Array | None = None, *, element_dtype: DType
) -> Array:
    """Without a length, or with -1, the list ends at the highest index."""
    target = _list_for_rows(tensor, element_shape, element_dtype)
    if length is not None and _elements.integer(length, "num_elements") != -1:
        target = target.resized(int(length))
        if indices.size:
            target.check_index(indices.max())
    return boxed(target.updated(indices.ravel().tolist(), _rows(tensor, indices.size)))


def _scatter_into_contents(
    handle: Static, tensor: Static, indices: Static, *, element_dtype: DType
) -> Contents:
    _shapes.with_rank_at_least(tensor.shape, 1, "the tensor")
    _shapes.with_rank(indices.shape, 1, "the indices")
    return _same_contents(handle, element_dtype=element_dtype)


@op("TensorListScatterIntoExistingList", shape=_scatter_into_contents)
def scatter_into(handle: Array, tensor: Array, indices: Array, *, element_dtype: DType) -> Array:
    """TensorFlow does not hold the rows against the list's element shape."""
    _shapes.with_rank(indices.shape, 1, "the indices")
    target = list_in(handle, element_dtype)
    target = target.resized(max(target.length, int(indices.max(initial=-1)) + 1), SKIPPED)
    return boxed(target.updated(indices.tolist(), _rows(tensor, indices.size)))


def _piece_shape(shape: Shape, lengths: Shape) -> Shape:
    """TensorFlow does not hold the lengths against the list's element shape."""
    _shapes.with_rank_at_least(shape, 1, "the tensor")
    _shapes.with_rank(lengths, 1, "the lengths")
    return shape and (None, *shape[1:])


def _split_contents(
    tensor: Static, element_shape: Static, lengths: Static, *, element_dtype: DType
) -> Contents:
    return _declared_for(_piece_shape(tensor.shape, lengths.shape), element_shape, element_dtype)


@op("TensorListSplit", shape=_split_contents)
def split(tensor: Array, element_shape: Array, lengths: Array, *, element_dtype: DType) -> Array:
    empty = TensorList(element_dtype, element_shape_in(element_shape))
    empty.check_element_shape(_piece_shape(tensor.shape, lengths.shape))
    bounds = list(itertools.accumulate(lengths.tolist(), initial=0))
    if bounds[-1] != len(tensor) or (lengths < 0).any():
        raise invalid(f"lengths {lengths} do not divide up the tensor's {len(tensor)} rows")
    kept = _kept(tensor)
    return boxed(empty.extended([kept[start:stop] for start, stop in itertools.pairwise(bounds)]))


def _resize_contents(handle: Static, length: Static) -> Contents | Shape:
    _shapes.with_rank(length.shape, 0, "the size")
    return handle.contents or ()


@op("TensorListResize", shape=_resize_contents)
def resize(handle: Array, length: Array) -> Array:
    return boxed(list_in(handle).resized(_elements.integer(length, "the size")))


def _set_item_contents(handle: Static, index: Static, item: Static, *, element_dtype: DType) -> Contents:
    contents = handle.contents or Contents(None, element_dtype)  # A wrong type is left for the run to find.
    _shapes.merge(item.shape, contents.shape, "the shapes of the item and the list's elements")
    return contents


@op("TensorListSetItem", shape=_set_item_contents)
def set_item(
    handle: Array, index: Array, item: Array, *, element_dtype: DType, resize_if_index_out_of_bounds: bool
) -> Array:
    target = list_in(handle, element_dtype)
    target.check_element_shape(item.shape)
    position = _elements.integer(index, "the index")
    if not resize_if_index_out_of_bounds:
        target.check_index(position)
    return boxed(target.with_element(position, _kept(item)))


@op("TensorListPushBack", shape=_same_contents)
def push_back(handle: Array, item: Array, *, element_dtype: DType) -> Array:
    """The one op that heeds `max_num_elements`."""
    target = list_in(handle, element_dtype)
    target.check_element_shape(item.shape)
    if 0 <= target.max_length <= target.length:
        raise invalid(f"the list has {target.length} elements, and max_num_elements is {target.max_length}")
    return boxed(target.with_element(target.length, _kept(item)))


def _batch_shape(handles: Shape, tensor: Shape) -> Shape:
    [count] = _shapes.with_rank(handles, 1, "the lists' handles")
    rows = _shapes.dim(_shapes.with_rank_at_least(tensor, 1, "the tensor"), 0)
    return (_shapes.merge_dim(count, rows, "the numbers of lists and of rows"),)


def _push_back_batch_contents(handles: Static, tensor: Static, *, element_dtype: DType) -> Static:
    shape = _batch_shape(handles.shape, tensor.shape)
    return _handles(shape, _same_contents(handles, element_dtype=element_dtype))


@op("TensorListPushBackBatch", shape=_push_back_batch_contents)
def push_back_batch(handles: Array, tensor: Array, *, element_dtype: DType) -> Array:
    _batch_shape(handles.shape, tensor.shape)
    targets = [as_list(content, element_dtype) for content in handles]
    for target in targets:
        target.check_element_shape(tensor.shape[1:])
    return np.array(
        [target.with_element(target.length, row) for target, row in zip(targets, _rows(tensor), strict=True)],
        object,
    )


def _concat_lists_contents(first: Static, second: Static, *, element_dtype: DType) -> Static:
    head, tail = (static_element_shape(handles, element_dtype) for handles in (first, second))
    contents = Contents(_shapes.merge(head, tail, "the lists' element shapes"), element_dtype)
    return _handles(_shapes.merge(first.shape, second.shape, "the shapes of the handles"), contents)


@op("TensorListConcatLists", shape=_concat_lists_contents)
def concat_lists(first: Array, second: Array, *, element_dtype: DType) -> Array:
    _shapes.merge(first.shape, second.shape, "the shapes of the handles")
    joined = np.empty(first.shape, object)
    for place in itertools.product(*map(range, first.shape)):
        head, tail = as_list(first[place], element_dtype), as_list(second[place], element_dtype)
        if head.element_shape != tail.element_shape:
            shapes = " and ".join(_shapes.describe(part.element_shape) for part in (head, tail))
            raise invalid(f"the lists' element shapes must be identical, but are {shapes}")
        joined[place] = head.extended(list(tail.elements()))
    return joined
