"""Makes a tensor bundle, from tensors or from other bundles."""

from __future__ import annotations

import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from javacompat.codecs.bundle_commit import replacing_bundle
from javacompat.codecs.bundle_index import BIG_ENDIAN, Index, has_index, index_name, locked, shard_name
from javacompat.codecs.bundle_shard import write_values
from javacompat.codecs.checkpoint import HEADER_KEY, VERSION, Saved, about
from javacompat.codecs.tensor_proto import write_shape
from javacompat.spec.dtypes import HANDLES, DType
from javacompat.spec.protos import message_class
from javacompat.spec.status import Code, OpError, invalid, unimplemented


def write_bundle(prefix: str, tensors: Sequence[Saved]) -> None:
    header = message_class("tensorflow.BundleHeaderProto")(version={"producer": VERSION})
    header.endianness = BIG_ENDIAN if sys.byteorder == "big" else 0
    index = Index(header, {})
    entries = [_enter(index, tensor) for tensor in tensors]
    with locked(prefix), replacing_bundle(prefix) as replacement:
        with replacement.new_shard() as file:
            for entry, tensor in zip(entries, tensors, strict=True):
                entry.offset = file.tell()
                entry.crc32c = write_values(file, tensor.values)
                entry.size = file.tell() - entry.offset
        replacement.commit(index)


def _enter(index: Index, tensor: Saved) -> Any:
    """Gives the entry that is to say where the values are."""
    key, dtype, part, values = tensor
    with about(tensor.name):
        if key == HEADER_KEY:
            raise invalid("a name must not be empty")
        if dtype in HANDLES:
            raise unimplemented(f"the native engine cannot save a tensor of type {dtype}")
        if part.shape != part.full_shape:
            listing = _new_entry(dtype, part.full_shape)
            part.to_proto(listing.slices.add())
            _add(index, key, listing)
            key = part.key(key)
        entry = _new_entry(dtype, values.shape)
        _add(index, key, entry)
    return entry


def _new_entry(dtype: DType, shape: tuple[int, ...]) -> Any:
    entry = message_class("tensorflow.BundleEntryProto")(dtype=dtype)
    write_shape(entry.shape, shape)
    return entry


def _add(index: Index, key: bytes, entry: Any, whole_after_slices: Code = Code.INVALID_ARGUMENT) -> None:
    """Only lists of slices may share a key, and they are joined."""
    present = index.entries.setdefault(key, entry)
    if present is entry:
        return
    if not present.slices:
        raise invalid("it is given twice")
    if not entry.slices:
        raise OpError(whole_after_slices, "it is given both in slices and whole")
    if (present.dtype, present.shape) != (entry.dtype, entry.shape):
        raise invalid("its slices disagree on its type or its shape")
    present.slices.extend(entry.slices)


def merge_bundles(sources: Sequence[str], prefix: str, *, allow_missing: bool) -> None:
    """The sources stay whole until the merged bundle is in place, and are then removed."""
    with locked(prefix, *sources), replacing_bundle(prefix) as replacement:
        merged: Index | None = None
        shards: list[str] = []
        for source in sources:
            if has_index(source):
                index = Index.read(source)
                merged = merged or Index(type(index.header).FromString(index.header.SerializeToString()), {})
                _merge_into(merged, shards, index, source)
            elif not allow_missing:
                raise invalid(f"{index_name(source)} does not exist, and allow_missing_files is false")
        if merged is None:
            raise invalid(f"none of the checkpoints to merge exists: {list(sources)}")
        for shard in shards:
            replacement.add_shard(shard)
        replacement.commit(merged)
        kept = [index_name(prefix), *(shard_name(prefix, n, len(shards)) for n in range(len(shards)))]
        for path in {*map(_place, [*map(index_name, sources), *shards])} - {*map(_place, kept)}:
            with suppress(OSError):
                path.unlink()


def _merge_into(merged: Index, shards: list[str], index: Index, source: str) -> None:
    if (index.header.endianness, index.header.version) != (merged.header.endianness, merged.header.version):
        raise invalid(f"{index_name(source)} differs from the first checkpoint in byte order or version")
    numbers = {old: new for new, old in enumerate(index.shards(), len(shards))}
    shards += [shard_name(source, old, index.header.num_shards) for old in numbers]
    for key, entry in index.entries.items():
        entry.shard_id = 0 if entry.slices else numbers[entry.shard_id]
        try:
            with about(key):
                _add(merged, key, entry, Code.INTERNAL)
        except OpError as error:
            raise error.within(index_name(source)) from None


def _place(name: str) -> Path:
    """One spelling for each entry of a folder."""
    return Path(os.path.realpath(Path(name).parent), Path(name).name)
