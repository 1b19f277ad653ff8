"""The table with open addressing. Its checkpoint is its buckets, so keys must lie where TensorFlow's do."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from javacompat.java._quirks import warn_of_quirk
from javacompat.kernels import _strings
from javacompat.kernels._murmur import hash64
from javacompat.kernels._tables import Table, first_default
from javacompat.kernels._text_fields import shown
from javacompat.spec.attrs import Array
from javacompat.spec.dtypes import DType
from javacompat.spec.status import Code, OpError, invalid

_GOLDEN_RATIO = np.uint64(0x9E3779B97F4A7800)


def _hashes(keys: Array) -> Array:
    """One for each row. An integer is its own hash."""
    parts = _strings.mapped(hash64, keys, np.uint64) if keys.dtype == object else keys.astype(np.uint64)
    if keys.shape[1] == 1:
        return parts[:, 0]
    combined = np.zeros(len(keys), np.uint64)
    for part in parts.T:
        combined ^= part + _GOLDEN_RATIO + (combined << np.uint64(10)) + (combined >> np.uint64(4))
    return combined


def _comparable(keys: Array) -> list[Any]:
    """Rows as Python's values, which a loop compares faster."""
    rows: list[Any] = (keys[:, 0] if keys.shape[1] == 1 else keys).tolist()
    return rows


class DenseTable(Table):
    """A key's search starts at its hash, and moves on by 1, 2, 3, ... buckets.

    Two keys are reserved as markers, for a bucket that was never used and for one whose entry was removed.
    """

    _keys: Array
    _values: Array
    _slots: list[Any]  # The same as `_keys`, for the searches that go one key at a time.

    def __init__(
        self,
        key_dtype: DType,
        value_dtype: DType,
        value_shape: tuple[int, ...],
        markers: Sequence[Array],
        buckets: int,
        max_load_factor: float,
    ) -> None:
        super().__init__(key_dtype, value_dtype, value_shape)
        if len(markers) < 2:
            raise invalid("TensorFlow can no longer run this op, which has no deleted_key; use its V2")
        empty, deleted = markers
        if not 0 < max_load_factor < 1:
            raise invalid(f"max_load_factor must be between 0 and 1, but is {max_load_factor}")
        if empty.ndim > 1 or empty.shape != deleted.shape:
            raise invalid(
                "empty_key and deleted_key must be scalars or vectors of one length, "
                f"but have shapes {list(empty.shape)} and {list(deleted.shape)}"
            )
        if np.array_equal(empty, deleted):
            raise invalid("empty_key and deleted_key must differ")
        if buckets < 4 or buckets & (buckets - 1):
            raise invalid(f"initial_num_buckets must be a power of 2 and at least 4, but is {buckets}")
        self.key_shape = empty.shape
        self._markers = np.stack([empty.ravel(), deleted.ravel()])
        self._max_load_factor = np.float32(max_load_factor)
        self._clear(buckets)

    def size(self) -> int:
        return self._size

    def find(self, keys: Array, default: Array) -> Array:
        rows = self._rows(keys)
        self._refuse_markers(rows)
        values = np.empty((len(rows), self._values.shape[1]), self._values.dtype)
        if values.size:
            values[:] = first_default(default, self.value_shape).ravel()
        mask = len(self._keys) - 1
        sought, buckets = np.arange(len(rows)), _hashes(rows).view(np.int64)
        for step in range(1, len(self._keys) + 1):
            buckets = buckets & mask
            held = self._keys[buckets]
            hit = (held == rows[sought]).all(axis=1)
            values[sought[hit]] = self._values[buckets[hit]]
            onward = ~hit & (held != self._markers[0]).any(axis=1)
            if not onward.any():
                return values
            sought, buckets = sought[onward], buckets[onward] + step
        raise self._exhausted()

    def insert(self, keys: Array, values: Array) -> None:
        rows = self._rows(keys)
        buckets = len(self._keys)
        while np.float32(self._size + len(rows)) > np.float32(buckets) * self._max_load_factor:
            buckets *= 2
        if buckets > len(self._keys):
            used = ~self._is_marker(self._keys)
            old = self._keys[used], self._values[used]
            self._clear(buckets)
            self._place(*old)
        usable = self._usable(rows)
        self._place(rows[:usable], values.reshape(len(rows), self._values.shape[1])[:usable])
        self._refuse_markers(rows)

    def remove(self, keys: Array) -> None:
        if not keys.ndim:
            raise invalid("the keys to remove must have at least rank 1")
        rows = self._rows(keys)
        empty, deleted = _comparable(self._markers)
        for key, start in self._starts(rows[: self._usable(rows)]):
            bucket = self._search(start, (key, empty))
            if self._slots[bucket] == key:
                self._slots[bucket], self._keys[bucket] = deleted, self._markers[1]
                self._size -= 1
        self._refuse_markers(rows)

    def export(self) -> list[Array]:
        return [self._keys.copy(), self._values.copy()]

    def load(self, keys: Array, values: Array) -> None:
        widths = self._keys.shape[1], self._values.shape[1]
        if not (keys.ndim and len(keys)) or (keys.shape, values.shape) != tuple(
            (len(keys), n) for n in widths
        ):
            raise invalid(
                f"a dense table imports its buckets, with shapes [n, {widths[0]}] and [n, {widths[1]}], "
                f"but was given {list(keys.shape)} and {list(values.shape)}"
            )
        self._keys, self._values, self._slots = keys.copy(), values.copy(), _comparable(keys)
        self._size = len(keys) - int(self._is_marker(keys).sum())

    def _clear(self, buckets: int) -> None:
        zero = b"" if self.value_dtype is DType.STRING else 0
        self._values = np.full((buckets, math.prod(self.value_shape)), zero, self.value_dtype.numpy)
        self._keys = self._markers[:1].repeat(buckets, axis=0)
        self._slots = _comparable(self._markers[:1]) * buckets
        self._size = 0

    def _rows(self, keys: Array) -> Array:
        count, width = len(keys) if keys.ndim else 1, self._keys.shape[1]
        if keys.size != count * width:
            raise invalid(f"the keys must have shape {[count, *self.key_shape]}, but have {list(keys.shape)}")
        return keys.reshape(count, width)

    def _is_marker(self, rows: Array) -> Array:
        return np.asarray((rows[:, None] == self._markers).all(axis=2).any(axis=1))

    def _usable(self, rows: Array) -> int:
        """How many rows come before a marker. TensorFlow deals with those before it fails."""
        return int(np.append(self._is_marker(rows), True).argmax())

    def _refuse_markers(self, rows: Array) -> None:
        if (position := self._usable(rows)) < len(rows):
            key = shown(_comparable(rows)[position])
            raise invalid(f"{key} is the table's empty_key or deleted_key, and cannot be a key")

    def _starts(self, rows: Array) -> Iterator[tuple[Any, int]]:
        buckets = _hashes(rows).view(np.int64) & (len(self._slots) - 1)
        return zip(_comparable(rows), buckets.tolist(), strict=True)

    def _search(self, bucket: int, sought: tuple[Any, ...]) -> int:
        slots, step = self._slots, 0
        while slots[bucket] not in sought:
            if (step := step + 1) >= len(slots):
                raise self._exhausted()
            bucket = (bucket + step) & (len(slots) - 1)
        return bucket

    def _place(self, rows: Array, values: Array) -> None:
        """One key at a time, since each one's bucket depends on those before it."""
        empty, deleted = _comparable(self._markers)
        slots, chosen, doubled = self._slots, [], False
        try:
            for key, start in self._starts(rows):
                bucket = start if slots[start] == empty else self._search(start, (key, empty, deleted))
                if slots[bucket] != key:
                    doubled = doubled or (slots[bucket] == deleted and self._holds(key, start, empty))
                    slots[bucket] = key
                    self._size += 1
                chosen.append(bucket)
        finally:
            self._keys[chosen], self._values[chosen] = rows[: len(chosen)], values[: len(chosen)]
        if doubled:
            warn_of_quirk(
                "After a removal, a dense lookup table stored one key twice: its size is too large, and the "
                "old value can come back. Remove a key before inserting it again, or use a MutableHashTable."
            )

    def _holds(self, key: Any, start: int, empty: Any) -> bool:
        try:
            return bool(self._slots[self._search(start, (key, empty))] == key)
        except OpError:
            return False

    def _exhausted(self) -> OpError:
        return OpError(Code.INTERNAL, f"none of the table's {len(self._keys)} buckets is empty")
