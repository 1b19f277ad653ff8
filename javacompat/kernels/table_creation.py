"""Ops that make lookup tables. Each kind has a reference, a resource and an anonymous version."""

from __future__ import annotations

import functools
import itertools

import numpy as np

from javacompat.kernels import _shapes
from javacompat.kernels._dense_table import DenseTable
from javacompat.kernels._registry import op
from javacompat.kernels._state import Context, Variable, boxed
from javacompat.kernels._static import Static
from javacompat.kernels._tables import TABLE, ImmutableTable, MutableTable, Table, TableContents
from javacompat.kernels._variables import DEFAULT_CONTAINER, Handle, ResourceKey, check_names
from javacompat.spec.attrs import Array, Shape, to_bytes
from javacompat.spec.dtypes import DType
from javacompat.spec.status import invalid

_private_numbers = itertools.count()


def _value_shape(shape: Shape, *ranks: int) -> tuple[int, ...]:
    sizes = _shapes.known(shape or ())  # TensorFlow reads an unknown rank as a scalar's.
    if sizes is None or len(sizes) not in ranks:
        allowed = " or ".join(map(str, ranks))
        raise invalid(f"value_shape must be known and have rank {allowed}, but is {_shapes.describe(shape)}")
    return sizes


def create_table(
    name: str,
    *markers: Array,
    key_dtype: DType,
    value_dtype: DType,
    context: Context,
    container: str = "",
    shared_name: str = "",
    use_node_name_sharing: bool = False,
    value_shape: Shape = (),
    initial_num_buckets: int = 0,
    max_load_factor: float = 0,
) -> Array | Variable:
    """Finds or makes the table. One that shares no name belongs to its node. `name` is the op's."""

    def new_table() -> Table:
        if "Dense" in name:
            shape = _value_shape(value_shape, 0, 1)
            return DenseTable(key_dtype, value_dtype, shape, markers, initial_num_buckets, max_load_factor)
        if "Mutable" in name:
            return MutableTable(key_dtype, value_dtype, _value_shape(value_shape, int("Tensors" in name)))
        return ImmutableTable(key_dtype, value_dtype)

    node = context.name or name
    if name.startswith("Anonymous"):
        key = ResourceKey(TABLE, "", node)
        return boxed(Handle({key: new_table()}, key, anonymous=True))
    check_names(container, shared_name)
    if not (shared_name or use_node_name_sharing):
        shared_name = context.state.setdefault("name", f"_{next(_private_numbers)}_{node}")
    key = ResourceKey(TABLE, container or DEFAULT_CONTAINER, shared_name or node)
    table = context.resources.get(key) or context.resources.setdefault(key, new_table())
    table.check_dtypes(key_dtype, value_dtype)
    if name.endswith("V2"):
        return boxed(Handle(context.resources, key))
    reference = Variable(key.name)
    reference.write(np.array([to_bytes(key.container), to_bytes(key.name)], object))
    return reference


def _contents(
    *markers: Static, key_dtype: DType, value_dtype: DType, value_shape: Shape = ()
) -> TableContents:
    return TableContents.of(markers[0].shape if markers else (), key_dtype, value_shape, value_dtype)


for _kind in ("HashTable", "MutableHashTable", "MutableHashTableOfTensors", "MutableDenseHashTable"):
    if _kind != "MutableDenseHashTable":  # Nothing can run that one: it lacks an input that its kernel needs.
        op(_kind, shape=lambda *_: (2,))(functools.partial(create_table, _kind))
    for _name in (f"{_kind}V2", f"Anonymous{_kind}"):
        op(_name, shape=_contents if "Mutable" in _kind else lambda: ())(
            functools.partial(create_table, _name)
        )
