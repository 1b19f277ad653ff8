"""Lookup tables, and how an op reaches one through its handle."""

from __future__ import annotations

import functools
import itertools
import threading
from collections.abc import Callable, Iterable
from typing import Any

import numpy as np

from javacompat.java._quirks import warn_of_quirk
from javacompat.kernels import _shapes
from javacompat.kernels._state import Context, Variable
from javacompat.kernels._static import Contents, Static
from javacompat.kernels._strings import elements
from javacompat.kernels._text_fields import shown
from javacompat.kernels._variables import Handle, ResourceKey, handle_in
from javacompat.spec.attrs import Array, Shape, to_text
from javacompat.spec.dtypes import DType
from javacompat.spec.status import Code, OpError, invalid, unimplemented

TABLE = "lookup table"
# From here on, a binary search of many integers at once beats a dictionary.
_FEW_KEYS = 64


class TableContents(Contents):
    """What a graph knows of a mutable table. As `Contents`, it describes a key."""

    value: Contents

    @classmethod
    def of(cls, key_shape: Shape, key_dtype: DType, value_shape: Shape, value_dtype: DType) -> TableContents:
        contents = cls(_shapes.with_rank_at_most(key_shape, 1, "a key"), key_dtype)
        contents.value = Contents(value_shape, value_dtype)
        return contents


class Table:
    """Ops hold `lock` while they call a method. No method keeps an array that it takes or gives."""

    key_shape: tuple[int, ...] = ()

    def __init__(self, key_dtype: DType, value_dtype: DType, value_shape: tuple[int, ...] = ()) -> None:
        self.key_dtype = key_dtype
        self.value_dtype = value_dtype
        self.value_shape = value_shape
        self.lock = threading.Lock()

    def check_dtypes(self, key_dtype: DType, value_dtype: DType | None = None) -> None:
        if key_dtype is not self.key_dtype:
            raise invalid(f"the table's keys have type {self.key_dtype}, not {key_dtype}")
        if value_dtype not in (None, self.value_dtype):
            raise invalid(f"the table's values have type {self.value_dtype}, not {value_dtype}")

    def shape_of_values(self, keys: Array) -> tuple[int, ...]:
        """The shape that holds one value for each of these keys."""
        rank = keys.ndim - len(self.key_shape)
        if rank < 0 or keys.shape[rank:] != self.key_shape:
            raise invalid(f"the keys' shape {list(keys.shape)} does not end in {list(self.key_shape)}")
        return (*keys.shape[:rank], *self.value_shape)

    def check_pairs(self, keys: Array, values: Array) -> None:
        if values.shape != (expected := self.shape_of_values(keys)):
            raise invalid(f"the values must have shape {list(expected)}, but have {list(values.shape)}")

    def size(self) -> int:
        raise NotImplementedError

    def find(self, keys: Array, default: Array) -> Array:
        """The values, in any shape. `default` is one value, or one for each key."""
        raise NotImplementedError

    def insert(self, keys: Array, values: Array) -> None:
        raise unimplemented("an immutable table takes no new entries")

    def remove(self, keys: Array) -> None:
        raise unimplemented("an immutable table's entries cannot be removed")

    def export(self) -> list[Array]:
        raise NotImplementedError

    def load(self, keys: Array, values: Array) -> None:
        """The inverse of `export`."""
        raise NotImplementedError


class _DictTable(Table):
    """Exports its entries in the order of their arrival. TensorFlow promises no order."""

    def __init__(self, key_dtype: DType, value_dtype: DType, value_shape: tuple[int, ...] = ()) -> None:
        super().__init__(key_dtype, value_dtype, value_shape)
        self._entries: dict[Any, Any] = {}

    def size(self) -> int:
        return len(self._entries)

    def export(self) -> list[Array]:
        keys = np.fromiter(self._entries, self.key_dtype.numpy, len(self._entries))
        return [keys, self._joined(self._entries.values(), len(keys))]

    def find(self, keys: Array, default: Array) -> Array:
        defaults = self._split(default)
        each = itertools.repeat(defaults[0]) if len(defaults) == 1 else defaults
        return self._joined(map(self._entries.get, elements(keys), each), keys.size)

    def _split(self, values: Array) -> list[Any]:
        """Python's own scalars, or vectors that each own their memory."""
        if not self.value_shape:
            return elements(values)
        return list(map(np.copy, values.reshape(np.prod(values.shape[:-1], dtype=int), *self.value_shape)))

    def _joined(self, values: Iterable[Any], count: int) -> Array:
        if not self.value_shape:
            return np.fromiter(values, self.value_dtype.numpy, count)
        return np.array(list(values), self.value_dtype.numpy).reshape(count, *self.value_shape)


class MutableTable(_DictTable):
    def insert(self, keys: Array, values: Array) -> None:
        self._entries.update(zip(elements(keys), self._split(values), strict=True))

    def remove(self, keys: Array) -> None:
        for key in elements(keys):
            self._entries.pop(key, None)

    def load(self, keys: Array, values: Array) -> None:
        self.check_pairs(keys, values)
        self._entries.clear()
        self.insert(keys, values)


class ImmutableTable(_DictTable):
    """It is filled once. As in TensorFlow, what a failed attempt added is still there for the next."""

    initialized = False

    def size(self) -> int:
        return len(self._entries) if self.initialized else 0

    def find(self, keys: Array, default: Array) -> Array:
        if not self.initialized:
            raise OpError(Code.FAILED_PRECONDITION, "Table not initialized.")
        default = first_default(default, ())
        if keys.dtype == object or keys.size < _FEW_KEYS:
            return super().find(keys, default)
        known, values = self._sorted
        places = np.searchsorted(known[:-1], keys)
        return np.where(known[places] == keys, values[places], default)

    @functools.cached_property
    def _sorted(self) -> tuple[Array, Array]:
        keys, values = self.export()
        order = keys.argsort()
        return keys[order], values[order]

    def export(self) -> list[Array]:
        if not self.initialized:
            raise OpError(Code.ABORTED, "HashTable is not initialized.")
        return super().export()

    def load(self, keys: Array, values: Array) -> None:
        """A repeat changes nothing. It succeeds if it has as many keys as the table, whatever they are."""
        self.check_pairs(keys, values)
        if not keys.size:
            raise invalid("an immutable table cannot be initialized with no keys")
        if not self.initialized:
            self.add(elements(keys), elements(values), "position {}".format)
            self.initialized = True
        elif keys.size != self.size():
            raise OpError(
                Code.FAILED_PRECONDITION,
                f"Table was already initialized with different data: {self.size()} keys, not {keys.size}",
            )
        elif self._differs(elements(keys), elements(values)):
            warn_of_quirk(
                "A lookup table was initialized again with other entries, and silently keeps the first ones. "
                "Give each table its own shared name."
            )

    def add(self, keys: list[Any], values: list[Any], place: Callable[[int], str]) -> None:
        """`place` says where the pair at a position comes from."""
        keep = self._entries.setdefault
        for position, (key, value) in enumerate(zip(keys, values, strict=True)):
            if (kept := keep(key, value)) is not value and kept != value:
                raise OpError(
                    Code.FAILED_PRECONDITION,
                    f"{place(position)}: key {shown(key)} has the value {shown(kept)} already, "
                    f"and cannot also have {shown(value)}",
                )

    def _differs(self, keys: list[Any], values: list[Any]) -> bool:
        kept = list(map(self._entries.get, keys))
        return kept != values and repr(kept) != repr(values)  # NaN equals nothing but its text.


def first_default(default: Array, value_shape: tuple[int, ...]) -> Array:
    """For the tables that accept a default for each key, and use only the first."""
    if default.shape == value_shape or not default.size:
        return default
    first = default.reshape(-1, *value_shape)[:1].reshape(value_shape)
    if not np.array_equal(default, np.broadcast_to(first, default.shape), default.dtype.kind == "f"):
        warn_of_quirk(
            "This kind of lookup table gives every missing key the first of the default values. "
            "A MutableHashTable gives each its own."
        )
    return first


def table_of(handle: Array | Variable, context: Context) -> Table:
    """A reference handle holds the names of the container and the table."""
    if isinstance(handle, Variable):
        names = elements(handle.read())
        if len(names) != 2:
            raise invalid(f"a table's handle must hold 2 strings, but holds {len(names)}")
        place = Handle(context.resources, ResourceKey(TABLE, *map(to_text, names)))
    else:
        place = handle_in(handle.reshape(()), TABLE)
    table: Table = place.find()
    return table


def immutable_table_of(handle: Array | Variable, context: Context) -> ImmutableTable:
    table = table_of(handle, context)
    if not isinstance(table, ImmutableTable):
        raise invalid("a mutable table is not initializable: insert or import its entries")
    return table


def check_handle(handle: Static) -> None:
    _shapes.merge(
        handle.shape, () if handle.dtype is DType.RESOURCE else (2,), "the shapes of a table handle"
    )
