"""A model's inputs, drawn from their types and shapes."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from javacompat.codecs.attr_value import read_attr
from javacompat.conformance.models.loading import Input
from javacompat.runtime.node_defs import stored_invocation
from javacompat.spec.attrs import Array
from javacompat.spec.dtypes import HANDLES, DType
from javacompat.spec.op_defs import op_def
from javacompat.spec.protos import message_class
from javacompat.spec.status import invalid

MOST_ELEMENTS = 2**28
MOST_IN_STRINGS = 2**22  # Each is a Python object.
# For unknown sizes. An image needs some room for its windows.
_BATCH, _OTHER_SIZE = 2, 32
_WORDS = (b"the", b"a", b"cat", b"film", b"is", b"not", b"good", b"bad")
_FEATURE_LISTS = {DType.FLOAT: "float_list", DType.INT64: "int64_list", DType.STRING: "bytes_list"}


class _Feature(NamedTuple):
    key: bytes
    dtype: DType
    size: int


class Drawer:
    """If the model parses `Example`s, its strings are `Example`s with the features that it asks for."""

    def __init__(self, graph_def: Any, seed: int) -> None:
        self._graph_def = graph_def
        self._random = np.random.default_rng(abs(seed))

    def __call__(self, wanted: Input) -> Array:
        holds_examples = wanted.dtype is DType.STRING and bool(self._features)
        known = ((None,) if holds_examples else ()) if wanted.shape is None else wanted.shape
        shape = [
            (_OTHER_SIZE if axis else _BATCH) if size is None else size for axis, size in enumerate(known)
        ]
        count = math.prod(shape) * (sum(x.size for x in self._features) if holds_examples else 1)
        if wanted.dtype in HANDLES:
            raise invalid(f"the input '{wanted.key}' is a {wanted.dtype}, which cannot be fed. See --fetch")
        most = MOST_IN_STRINGS if wanted.dtype is DType.STRING else MOST_ELEMENTS
        if (reason := wanted.why_not_drawn) or count > most:
            reason = reason or f"it has {count} elements, and the limit is {most}"
            raise invalid(f"the input '{wanted.key}' cannot be drawn: {reason}. Give it with --inputs")
        if holds_examples:
            return np.array([self._example() for _ in range(math.prod(shape))], object).reshape(shape)
        return self._values(wanted.dtype, shape)

    def _values(self, dtype: DType, shape: Sequence[int]) -> Array:
        if dtype is DType.STRING:
            texts = list(map(b" ".join, self._random.choice(_WORDS, (math.prod(shape), 3)).tolist()))
            return np.array(texts, object).reshape(shape)
        if dtype is DType.BOOL and not shape:  # Mostly the switch for training.
            return np.array(False)
        if dtype.numpy.kind in "biu":  # Any table has an index 1. Bytes are mostly pixels.
            bound = 256 if dtype is DType.UINT8 else 2
            return np.asarray(self._random.integers(bound, size=shape, dtype=np.uint8), dtype.numpy)
        values = np.asarray(self._random.random(shape, np.float32))
        return np.asarray(
            values + 1j * self._random.random(shape) if dtype.numpy.kind == "c" else values, dtype.numpy
        )

    def _example(self) -> bytes:
        example = message_class("tensorflow.Example")()
        for key, dtype, size in self._features:
            values = getattr(example.features.feature[key.decode(errors="replace")], _FEATURE_LISTS[dtype])
            values.value[:] = self._values(dtype, [size]).tolist()
        return bytes(example.SerializeToString(deterministic=True))

    @cached_property
    def _features(self) -> list[_Feature]:
        bodies = [self._graph_def.node, *(function.node_def for function in self._graph_def.library.function)]
        return list({x.key: x for body in bodies for x in _features_in(body)}.values())


def _features_in(nodes: Sequence[Any]) -> Iterator[_Feature]:
    constants = {node.name: node for node in nodes if node.op == "Const"}

    def keys(inputs: str | list[str]) -> list[bytes]:
        names = [text.partition(":")[0] for text in ([inputs] if isinstance(inputs, str) else inputs)]
        if not all(name in constants for name in names):
            return []
        return [key for name in names for key in read_attr(constants[name].attr["value"]).value.array.flat]

    for node in nodes:
        if node.op in ("ParseExample", "ParseExampleV2"):
            call = stored_invocation(op_def(node.op), {key: read_attr(x) for key, x in node.attr.items()})
            inputs = dict(
                zip((arg.name for arg in call.op.inputs), call.grouped(list(node.input)), strict=True)
            )
            sizes = (
                math.prod(size or 1 for size in shape or ()) for shape in call.attrs["dense_shapes"].value
            )
            yield from map(_Feature, keys(inputs["dense_keys"]), call.attrs["Tdense"].value, sizes)
            for argument, attr in (("sparse_keys", "sparse_types"), ("ragged_keys", "ragged_value_types")):
                if argument in inputs:
                    typed = zip(keys(inputs[argument]), call.attrs[attr].value, strict=False)
                    yield from (_Feature(key, dtype, _BATCH) for key, dtype in typed)
