import os
import struct

import cramjam
import numpy as np
import pytest

from javacompat.codecs import varints
from javacompat.codecs.checksums import Checksum
from javacompat.runtime.eager import EagerRuntime
from javacompat.runtime.engine import Options, load_engine
from javacompat.spec.attrs import Attr
from javacompat.spec.dtypes import DType


def _texts(*items):
    return np.array([os.fsencode(item) for item in items], object)


class Checkpoints:
    """The checkpoint ops of one engine. A tensor's key is its name, or its name and its slice."""

    def __init__(self, engine, options):
        self._runtime = EagerRuntime(engine, options)

    def save(self, prefix, tensors, op="SaveV2"):
        types = tuple(DType.of(values.dtype) for values in tensors.values())
        _, run = self._runtime.prepare(op, (*[DType.STRING] * 3, types), ())
        run(*self._inputs(prefix, tensors), *tensors.values())

    def restore(self, prefix, like):
        """Takes the keys and the types from other tensors."""
        types = tuple(x if isinstance(x, DType) else DType.of(x.dtype) for x in like.values())
        _, run = self._runtime.prepare(
            "RestoreV2", (DType.STRING,) * 3, (("dtypes", Attr("list(type)", types)),)
        )
        return dict(zip(like, run(*self._inputs(prefix, like)), strict=True))

    def merge(self, sources, prefix):
        _, run = self._runtime.prepare("MergeV2Checkpoints", (DType.STRING,) * 2, ())
        run(_texts(*sources), _texts(prefix).reshape(()))

    def holds(self, prefix, tensors):
        """Bit for bit."""
        restored = self.restore(prefix, tensors).values()
        return list(map(_content, restored)) == list(map(_content, tensors.values()))

    @staticmethod
    def _inputs(prefix, keys):
        names, specs = zip(*(key if isinstance(key, tuple) else (key, "") for key in keys), strict=True)
        return _texts(prefix).reshape(()), _texts(*names), _texts(*specs)


def _content(values):
    return values.dtype, values.shape, values.tolist() if values.dtype == object else values.tobytes()


@pytest.fixture(scope="session")
def ours():
    return Checkpoints(load_engine("native"), Options())


@pytest.fixture(scope="session")
def theirs(tensorflow):
    from javacompat.conformance.runner import oracle

    return Checkpoints(*oracle())


def _craft_table(path, items, compress=lambda block: bytes(cramjam.snappy.compress_raw(block)), place=None):
    """A table unlike those of our writer: one entry to a block, and every block compressed."""
    content = bytearray()

    def add_block(entries):
        block = b"".join(varints.encode(0, len(key), len(value)) + key + value for key, value in entries)
        stored = compress(block + struct.pack("<II", 0, 1)) + b"\1"
        offset = len(content)
        content.extend(stored + struct.pack("<I", Checksum(stored).masked))
        return varints.encode(offset, len(stored) - 1)

    index = [(key, place or add_block([(key, bytes(value))])) for key, value in items]
    footer = add_block([]) + add_block(index)
    path.write_bytes(content + footer.ljust(40, b"\0") + bytes.fromhex("57fb808b247547db"))


@pytest.fixture(scope="session")
def craft_table():
    return _craft_table
