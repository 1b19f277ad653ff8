from __future__ import annotations

from collections.abc import Iterator

from javacompat.conformance.cases._common import tensors
from javacompat.conformance.cases._strings import strings, texts, words
from javacompat.conformance.program import Call
from javacompat.conformance.samples import sample
from javacompat.conformance.suite import Suite, cases, undefined
from javacompat.spec.attrs import Array, TypedArray
from javacompat.spec.dtypes import DType


def _of_every_length() -> Array:
    """The hashes change their method at 4, 8, 16, 32, 64, 96 and 256 bytes, and work in blocks."""
    lengths = (*range(300), 511, 512, 513, 1023, 1024, 1025, 4099)
    return strings(*(sample((length,), DType.UINT8, 0, 255).tobytes() for length in lengths))


@cases("StringToHashBucket", "StringToHashBucketFast", "StringToHashBucketStrong")
def hashing(op: Suite) -> Iterator[Call]:
    key = {"key": [-(2**63), 2**62 + 12345]} if op.name.endswith("Strong") else {}
    for x in (*texts(), _of_every_length()):
        yield op(x, num_buckets=2**63 - 1, **key)
    yield from (op(words(5), num_buckets=count, **key) for count in (1, 10, 2**32, 0, -1))


@cases("StringToHashBucketStrong")
def keys(op: Suite) -> Iterator[Call]:
    for key in ([0, 0], [1, 2], [-1, -1], [], [1], [1, 2, 3]):
        yield op(words(3), num_buckets=1000, key=key)


def _has_rows_of_no_strings(call: Call) -> bool:
    data = call.inputs[0]
    return isinstance(data, TypedArray) and data.dtype is DType.STRING and 0 in data.array.shape[1:]


undefined("Fingerprint", when=_has_rows_of_no_strings, reason="the result is uninitialised")


@cases("Fingerprint")
def fingerprinting(op: Suite) -> Iterator[Call]:
    for x in (*tensors(op), _of_every_length(), words(3, 1, 1), words(2, 2, 9), words(0), sample((0, 2))):
        yield op(x, "farmhash64")
    yield op(sample((3, 5, 40)).transpose(), "farmhash64")
    yield from (op(words(2), method) for method in ("farmhash32", "FARMHASH64", ["farmhash64"]))
