from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from javacompat.conformance.cases._tables import contents, distinct, exported, filling, new_table, on
from javacompat.conformance.program import Call, array, call
from javacompat.conformance.samples import sample, special
from javacompat.conformance.suite import Case, Suite, cases
from javacompat.spec.dtypes import DType

_KINDS = ("HashTable", "MutableHashTable", "MutableHashTableOfTensors")
_DENSE = ("MutableDenseHashTableV2", "AnonymousMutableDenseHashTable")
_NAMED = (*_KINDS, *(f"{kind}V2" for kind in _KINDS), _DENSE[0])
_ALL = (*_NAMED, *(f"Anonymous{kind}" for kind in _KINDS), _DENSE[1])


def _entries(op: Suite, key_dtype: DType = DType.INT64, value_dtype: DType = DType.FLOAT) -> tuple[Any, Any]:
    return distinct(3, key_dtype), sample((3, 2) if "Tensors" in op.name else (3,), value_dtype)


@cases(*_ALL)
def key_and_value_types(op: Suite) -> Iterator[Case]:
    """Not every pair has a kernel."""
    pairs = [(key, value) for key in op.dtypes("key_dtype") for value in op.dtypes("value_dtype")]
    for pair in (*pairs, (DType.FLOAT, DType.FLOAT), (DType.INT64, DType.UINT8)):
        keys, values = _entries(op, *pair)
        table = new_table(op.name, keys, values)
        yield Case(*contents(table, keys, filling(table, keys, values)))


@cases(*_NAMED)
def sharing(op: Suite) -> Iterator[Case | Call]:
    keys, values = _entries(op)
    private = {"shared_name": ""}
    by_node = private | {"use_node_name_sharing": True}
    for first, second in (
        ({}, {}),
        ({}, {"shared_name": "other"}),
        ({"container": "box"}, {}),
        ({"container": "box"}, {"container": "box", "use_node_name_sharing": True}),
        (private, private),
        (by_node, by_node),
        (by_node, {"shared_name": "call0"}),
        (by_node, {"shared_name": op.name}),
        ({}, {"value_dtype": DType.DOUBLE}),
    ):
        table = new_table(op.name, keys, values, **first)
        fill = filling(table, keys, values)
        yield Case(on(new_table(op.name, keys, values, **second).after(fill), "LookupTableSize"))
    for attrs in ({}, {"container": "a.b-c/d"}, {"container": "no good"}, {"shared_name": "_hidden"}):
        yield new_table(op.name, keys, values, **attrs)
    other_kind = "MutableHashTableV2" if op.name.startswith("Hash") else "HashTableV2"
    table = new_table(op.name, keys, values)
    fill = filling(table, keys, values)
    yield Case(on(new_table(other_kind, keys, values).after(fill), "LookupTableSize"))


@cases(*_ALL)
def lifetime(op: Suite) -> Iterator[Case]:
    """A named table outlives a run, and an anonymous one does not."""
    keys, values = _entries(op)
    table = new_table(op.name, keys, values, **({} if "Anonymous" in op.name else {"shared_name": ""}))
    size = on(table, "LookupTableSize")
    yield Case(size, filling(table, keys, values).after(size), runs=2)
    if op.name not in _KINDS:
        table = new_table(op.name, keys, values)
        destroy = call("DestroyResourceOp", table).after(filling(table, keys, values))
        yield Case(on(table, "LookupTableSize").after(destroy))


@cases(*(name for name in _ALL if "Tensors" in name or "Dense" in name))
def value_shapes(op: Suite) -> Iterator[Case | Call]:
    keys = distinct(3, DType.STRING)
    for shape in ((), (1,), (0,), (4,), (2, 2)):
        values = sample((3, *shape))
        table = new_table(op.name, keys, values)
        yield Case(*contents(table, keys, filling(table, keys, values)))
    for unknown in ((-1,), None):
        yield new_table(op.name, keys, sample((3,)), value_shape=unknown)


@cases(*_DENSE)
def dense_settings(op: Suite) -> Iterator[Case | Call]:
    keys, values = distinct(4, DType.INT64), sample((4,))
    for buckets in (4, 16, 2, 12, 0, -4):
        table = new_table(op.name, keys, values, initial_num_buckets=buckets)
        yield exported(table).after(filling(table, keys, values))
    for factor in (0.5, 0.1, 0.99, 0, 1, -0.5, float("nan")):
        table = new_table(op.name, keys, values, max_load_factor=factor)
        yield exported(table).after(filling(table, keys, values))
    extremes = special(DType.INT32)[:2]
    types = {"key_dtype": DType.INT32, "value_dtype": DType.FLOAT, "initial_num_buckets": 4}
    for empty, deleted in ((*extremes,), (1, 1), ([1, 2], [1, 3]), ([1], 2), ([1], [2, 3]), ([[1]], [[2]])):
        yield exported(op(empty, deleted, **types))
    yield op(array([], DType.INT32), array([], DType.INT32), **types)
    yield exported(op(extremes, extremes[::-1], **types))
