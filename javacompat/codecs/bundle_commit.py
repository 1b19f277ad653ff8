"""Replaces a bundle so that, wherever the process stops, its prefix holds either the old one or the new.

One rename is atomic, and a bundle is several files. But the index says what its shards are called, so:

1. Every new file is written under a temporary name.
2. If the new shards need the old ones' names, the old bundle steps aside. Its shards get second names, those
   of a bundle with `_SPARE_COUNT` shards, and its index is replaced by one that says so.
3. The new shards take their names. No index points to them yet.
4. The new index takes its name. This alone changes what a reader finds.
5. The second names are removed.

Each state on the way is an ordinary bundle, which TensorFlow reads too.
"""

from __future__ import annotations

import os
import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from javacompat.codecs import files
from javacompat.codecs.bundle_index import Index, has_index, index_name, shard_name
from javacompat.spec.status import Code, OpError, invalid

# The largest that TensorFlow's tools match when they copy or delete a checkpoint.
_SPARE_COUNT = 99999


@contextmanager
def replacing_bundle(prefix: str) -> Iterator[Replacement]:
    """The caller holds the prefix's lock."""
    replacement = Replacement(prefix)
    with files.file_errors(replacement.folder), suppress(FileExistsError):
        replacement.folder.mkdir()
    try:
        with files.file_errors(prefix):
            yield replacement
    finally:
        replacement.tidy()


class Replacement:
    """Add the new shards in order, and then commit."""

    def __init__(self, prefix: str) -> None:
        self._prefix = prefix
        self._index = Path(index_name(prefix))
        self.folder = self._index.parent
        self._temporaries: list[Path] = []
        self._shards: list[Path] = []
        self._spares_are_unused = False

    @contextmanager
    def new_shard(self) -> Iterator[BinaryIO]:
        self._shards.append(self._temporary())
        with files.creating(self._shards[-1]) as file:
            yield file

    def add_shard(self, existing: str) -> None:
        """The file stays where it is, too."""
        with files.file_errors(existing):
            self._shards.append(self._duplicate(Path(existing)))

    def commit(self, index: Index) -> None:
        count = index.header.num_shards = len(self._shards)
        if count >= _SPARE_COUNT:
            raise invalid(f"{count} shards exceed the limit of {_SPARE_COUNT - 1}")
        new_index = self._written(index)
        old = self._old_index()
        if old is not None and old.header.num_shards == count:
            self._step_aside(old)
        for number, shard in enumerate(self._shards):
            shard.replace(shard_name(self._prefix, number, count))
        self._switch_to(new_index)
        self._spares_are_unused = True

    def tidy(self) -> None:
        """Also removes the second names that an interrupted save left. A failure here loses nothing."""
        leftovers = list(self._temporaries)
        if self._spares_are_unused:
            spare = re.escape(self._index.name.removesuffix("index")) + rf"data-\d+-of-{_SPARE_COUNT}"
            with suppress(OSError):
                leftovers += [path for path in self.folder.iterdir() if re.fullmatch(spare, path.name)]
        for path in leftovers:
            with suppress(OSError):
                path.unlink()

    def _old_index(self) -> Index | None:
        try:
            return Index.read(self._prefix) if has_index(self._prefix) else None
        except OpError as error:
            if error.code in (Code.DATA_LOSS, Code.INVALID_ARGUMENT):
                return None  # There is no readable checkpoint to keep.
            raise

    def _step_aside(self, old: Index) -> None:
        count, old.header.num_shards = old.header.num_shards, _SPARE_COUNT
        spare_index = self._written(old)
        self._spares_are_unused = True
        for number in old.shards():
            with suppress(FileNotFoundError):
                spare = self._duplicate(Path(shard_name(self._prefix, number, count)))
                spare.replace(shard_name(self._prefix, number, _SPARE_COUNT))
        self._spares_are_unused = False
        self._switch_to(spare_index)

    def _switch_to(self, index: Path) -> None:
        """After a power cut too, an index must not be found without the renames that came before it."""
        self._sync_folder()
        index.replace(self._index)
        self._sync_folder()

    def _sync_folder(self) -> None:
        with suppress(OSError):  # Windows and some network file systems have no such call.
            descriptor = os.open(self.folder, os.O_RDONLY)
            try:
                os.fsync(descriptor)
            finally:
                os.close(descriptor)

    def _written(self, index: Index) -> Path:
        path = self._temporary()
        with files.creating(path) as file:
            index.write(file)
        return path

    def _duplicate(self, existing: Path) -> Path:
        """A hard link, or a copy where the file system has none."""
        path = self._temporary()
        try:
            os.link(os.path.realpath(existing), path)
        except OSError:
            with existing.open("rb") as source, files.creating(path) as copy:
                shutil.copyfileobj(source, copy)
        return path

    def _temporary(self) -> Path:
        self._temporaries.append(files.temporary_beside(self._index))
        return self._temporaries[-1]
