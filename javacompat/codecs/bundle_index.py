"""The file names and the index of a tensor bundle, which is TensorFlow's current checkpoint format.

`PREFIX.index` is a sorted table with a header, and an entry for each tensor: its type and shape, and the
shard, offset, size and checksum of its bytes. A sliced tensor's entry lists its slices instead, and each of
those has an entry of its own. The header's count of shards is part of each shard's name.
"""

from __future__ import annotations

import os
import threading
import weakref
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import Any, BinaryIO, NamedTuple

from javacompat.codecs import files
from javacompat.codecs.checkpoint import HEADER_KEY, check_version, parsed
from javacompat.codecs.sorted_table import Table, write_table

BIG_ENDIAN = 1

_locks: weakref.WeakValueDictionary[str, Any] = weakref.WeakValueDictionary()
_making_locks = threading.Lock()


def index_name(prefix: str) -> str:
    return f"{prefix}.index"


def shard_name(prefix: str, shard: int, count: int) -> str:
    return f"{prefix}.data-{shard:05}-of-{count:05}"


def has_index(prefix: str) -> bool:
    with files.file_errors(index_name(prefix)):
        try:
            os.stat(index_name(prefix))  # noqa: PTH116
        except (FileNotFoundError, NotADirectoryError):
            return False
    return True


@contextmanager
def locked(*prefixes: str) -> Iterator[None]:
    """Keeps this process's other threads away from these bundles."""
    places = sorted({os.path.realpath(index_name(prefix) + ".lock") for prefix in prefixes})
    with _making_locks:
        locks = [_locks.setdefault(place, threading.RLock()) for place in places]
    with ExitStack() as held:
        for lock in locks:
            held.enter_context(lock)
        yield


def read_header(table: Table) -> Any:
    content = table.get(HEADER_KEY)
    if content is None:
        raise files.damaged(table.name, "it has no header")
    header = parsed("BundleHeaderProto", content, table.name)
    check_version(header.version, table.name)
    return header


class Index(NamedTuple):
    """A whole index in memory: a `BundleHeaderProto`, and a `BundleEntryProto` for each key."""

    header: Any
    entries: dict[bytes, Any]

    @staticmethod
    def read(prefix: str) -> Index:
        with files.reading(index_name(prefix)) as file:
            table = Table(file)
            items = (item for item in table.items() if item[0] != HEADER_KEY)
            return Index(
                read_header(table),
                {key: parsed("BundleEntryProto", value, table.name) for key, value in items},
            )

    def write(self, file: BinaryIO) -> None:
        messages = sorted({HEADER_KEY: self.header, **self.entries}.items())
        write_table(file, ((key, message.SerializeToString()) for key, message in messages))

    def shards(self) -> list[int]:
        """Those that an entry points into."""
        return sorted({entry.shard_id for entry in self.entries.values() if not entry.slices})
