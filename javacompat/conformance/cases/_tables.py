"""Sets up a lookup table for a case, and reads it back.

table = new_table("MutableHashTableV2", keys, values)
Case(*contents(table, keys, values, on(table, "LookupTableInsert", keys, values)))
"""

from __future__ import annotations

from typing import Any

import numpy as np

from javacompat.conformance.program import Call, array, call
from javacompat.conformance.samples import sample
from javacompat.spec.attrs import Array
from javacompat.spec.dtypes import DType


def distinct(count: int, dtype: DType) -> Array:
    """Keys, none of which is a dense table's marker."""
    numbers = (np.arange(count) * 7 + 3) * (-1) ** np.arange(count)
    return array([f"key {n}" * (1 + n % 3) for n in numbers] if dtype is DType.STRING else numbers, dtype)


def markers(dtype: DType) -> tuple[Array, Array]:
    empty, deleted = ("", "gone") if dtype is DType.STRING else (0, -1)
    return array(empty, dtype), array(deleted, dtype)


def new_table(op: str, keys: Any, values: Any, **attrs: Any) -> Call:
    """An empty table for entries like these. It has a name, as eager mode would otherwise share it."""
    key_dtype, values = DType.of(array(keys).dtype), array(values)
    settled: dict[str, Any] = {"key_dtype": key_dtype, "value_dtype": DType.of(values.dtype)}
    if not op.startswith("Anonymous"):
        settled["shared_name"] = "table"
    if "Tensors" in op or "Dense" in op:
        settled["value_shape"] = values.shape[array(keys).ndim :]
    if "Dense" not in op:
        return call(op, **settled | attrs)
    given = markers(key_dtype)
    return call(op, *given, **settled | {"initial_num_buckets": 8} | attrs)


def on(table: Call, op: str, *inputs: Any, **attrs: Any) -> Call:
    """Calls the version of the op that takes this table's handle."""
    is_resource = table.op.endswith("V2") or table.op.startswith("Anonymous")
    return call(op.removesuffix("V2") + "V2" * is_resource, table, *inputs, **attrs)


def filling(table: Call, keys: Any, values: Any) -> Call:
    return on(table, "LookupTableInsert" if "Mutable" in table.op else "InitializeTable", keys, values)


def exported(table: Call) -> Call:
    keys, values = (table.attrs[name].value for name in ("key_dtype", "value_dtype"))
    return on(table, "LookupTableExport", Tkeys=keys, Tvalues=values)


def contents(table: Call, keys: Any, *updates: Call) -> list[Call]:
    """Once the updates have run: the size, and the values of these keys and of one that is absent."""
    keys = array(keys).ravel()
    sought = np.append(keys, array(["absent"] if keys.dtype == object else [99], DType.of(keys.dtype)))
    shape = table.attrs["value_shape"].value if "value_shape" in table.attrs else ()
    default = sample([size or 0 for size in shape or ()], table.attrs["value_dtype"].value)
    reads = [on(table, "LookupTableSize"), on(table, "LookupTableFind", sought, default)]
    return [read.after(*updates) for read in reads]
