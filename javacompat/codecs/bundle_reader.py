"""Reads tensors, and slices of them, from a tensor bundle."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

import numpy as np

from javacompat.codecs import files
from javacompat.codecs.bundle_index import BIG_ENDIAN, index_name, read_header, shard_name
from javacompat.codecs.bundle_shard import Shard, check_claim
from javacompat.codecs.checkpoint import HEADER_KEY, Described, described, parsed
from javacompat.codecs.slices import Partition, Slice
from javacompat.codecs.sorted_table import Table
from javacompat.spec.attrs import Array
from javacompat.spec.dtypes import HANDLES
from javacompat.spec.status import Code, OpError, unimplemented


@contextmanager
def open_bundle(prefix: str) -> Iterator[BundleReader]:
    with files.reading(index_name(prefix)) as index, ExitStack() as shard_file:
        yield BundleReader(prefix, Table(index), shard_file)


class BundleReader:
    """Keeps one shard open at a time, since a bundle may have more than a process can open."""

    def __init__(self, prefix: str, table: Table, shard_file: ExitStack) -> None:
        self.name = table.name
        self._prefix = prefix
        self._table = table
        self._header = read_header(table)
        self._shard_file = shard_file
        self._open: dict[int, Shard] = {}
        self._tensors: dict[bytes, tuple[Any, Described]] = {}
        self._partitions: dict[bytes, tuple[list[Slice], Partition]] = {}
        self._claimed_keys: set[bytes] = set()
        self._claimed_bytes = Counter[int]()

    def describe(self, name: bytes) -> Described:
        return self._entry(name)[1]

    def read(self, name: bytes, wanted: Slice) -> Array:
        entry, (dtype, shape) = self._entry(name)
        if dtype in HANDLES:
            raise unimplemented(f"in {self.name} it has type {dtype}, which the native engine cannot read")
        pieces = self._slices_for(name, wanted) if entry.slices else {name: Slice.whole(shape)}
        entries = [self._claim(key, Described(dtype, held.shape)) for key, held in pieces.items()]
        values = np.empty(wanted.shape, dtype.numpy)
        for stored, held in zip(entries, pieces.values(), strict=True):
            self._shard(stored.shard_id).read_into(values, wanted, stored, held)
        return values

    def _entry(self, key: bytes) -> tuple[Any, Described]:
        if key not in self._tensors:
            content = None if key == HEADER_KEY else self._table.get(key)
            if content is None:
                raise OpError(Code.NOT_FOUND, f"not found in the checkpoint {self.name}")
            entry = parsed("BundleEntryProto", content, self.name)
            self._tensors[key] = entry, described(entry.dtype, entry.shape, self.name)
        return self._tensors[key]

    def _slices_for(self, name: bytes, wanted: Slice) -> dict[bytes, Slice]:
        """The stored slices that make up the wanted one, by their keys."""
        try:
            if name not in self._partitions:
                stored = [Slice.from_proto(proto, wanted.full_shape) for proto in self._entry(name)[0].slices]
                self._partitions[name] = stored, Partition(stored, len(wanted.full_shape))
            stored, partition = self._partitions[name]
            return {stored[position].key(name): stored[position] for position in partition.covering(wanted)}
        except OpError as error:
            raise error.within(self.name) from None

    def _claim(self, key: bytes, expected: Described) -> Any:
        """The entry, once it is sure that its shard has the bytes for it, beside those of the others."""
        entry, found = self._entry(key)
        if found != expected:
            raise files.damaged(self.name, "a slice has another type or shape than its tensor gives it")
        check_claim(entry, expected, self.name)
        shard = self._shard(entry.shard_id)
        shard.check_holds(entry)
        if key not in self._claimed_keys:
            self._claimed_keys.add(key)
            self._claimed_bytes[entry.shard_id] += entry.size
        if self._claimed_bytes[entry.shard_id] > shard.size:
            raise files.damaged(
                self.name, f"its entries claim more than the {shard.size} bytes of {shard.name}"
            )
        return entry

    def _shard(self, number: int) -> Shard:
        if number not in self._open:
            self._open.clear()
            self._shard_file.close()
            name = shard_name(self._prefix, number, self._header.num_shards)
            file = self._shard_file.enter_context(files.reading(name))
            self._open[number] = Shard(file, "big" if self._header.endianness == BIG_ENDIAN else "little")
        return self._open[number]
