"""Ops that hash strings into buckets, and tensors into fingerprints."""

from __future__ import annotations

import math
import struct

import numpy as np

from javacompat.kernels import _murmur, _shapes, _static, _strings
from javacompat.kernels._registry import op
from javacompat.kernels._static import Static
from javacompat.spec.attrs import Array, Shape
from javacompat.spec.dtypes import HANDLES, DType
from javacompat.spec.status import invalid

_FINGERPRINT_BYTES = 8


def _fingerprints(x: Array) -> Array:
    import farmhash

    # Only the library's `Fingerprint` functions give the same result on every processor.
    return _strings.mapped(farmhash.Fingerprint64, x, np.uint64)


def _buckets(hashes: Array, count: int) -> Array:
    return np.asarray(hashes % np.uint64(count))


@op("StringToHashBucketFast", shape=_static.unchanged)
def string_to_hash_bucket_fast(x: Array, *, num_buckets: int) -> Array:
    return _buckets(_fingerprints(x), num_buckets)


@op("StringToHashBucket", shape=_static.unchanged)
def string_to_hash_bucket(x: Array, *, num_buckets: int) -> Array:
    return _buckets(_strings.mapped(_murmur.hash64, x, np.uint64), num_buckets)


@op("StringToHashBucketStrong", shape=_static.unchanged)
def string_to_hash_bucket_strong(x: Array, *, num_buckets: int, key: tuple[int, ...]) -> Array:
    from siphash24 import siphash24

    if len(key) != 2:
        raise invalid(f"the key must have 2 elements, but has {len(key)}")
    secret = struct.pack("<2q", *key)
    hashes = _strings.mapped(lambda text: siphash24(text, key=secret).intdigest(), x, np.int64)
    return _buckets(hashes.view(np.uint64), num_buckets)


def _check_method(method: Array) -> None:
    if (name := _strings.scalar(method, "the method")) != b"farmhash64":
        raise invalid(f"the method must be b'farmhash64', but is {name!r}")


def _fingerprint_shape(x: Static, method: Static) -> Shape:
    _shapes.with_rank_at_least(x.shape, 1, "the data")
    _shapes.with_rank(method.shape, 0, "the method")
    if (name := method.value()) is not None:
        _check_method(name)
    return (_shapes.dim(x.shape, 0), None if name is None else _FINGERPRINT_BYTES)


def _row_bytes(rows: Array) -> Array:
    return _strings.tensor((row.tobytes() for row in rows), (len(rows),))


@op("Fingerprint", shape=_fingerprint_shape)
def fingerprint(x: Array, method: Array, *, T: DType) -> Array:
    """A row of several strings has the fingerprint of their fingerprints."""
    if T in HANDLES:
        raise invalid(f"a {T} has no fingerprint")
    _check_method(method)
    _shapes.with_rank_at_least(x.shape, 1, "the data")
    rows = x.reshape(len(x), math.prod(x.shape[1:]))
    if T is not DType.STRING:
        contents = _row_bytes(rows)
    else:
        contents = rows if rows.shape[1] == 1 else _row_bytes(_fingerprints(rows))
    return _fingerprints(contents).view(np.uint8).reshape(len(x), _FINGERPRINT_BYTES)
