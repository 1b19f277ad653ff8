from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from javacompat.conformance.cases._examples import (
    TYPES,
    Dense,
    entry,
    example,
    feature,
    field,
    keys_of,
    required,
    unusual_examples,
)
from javacompat.conformance.cases._strings import scalar, strings
from javacompat.conformance.program import Call, array
from javacompat.conformance.samples import sample, special
from javacompat.conformance.suite import Case, Suite, cases, undefined
from javacompat.spec.attrs import Array
from javacompat.spec.dtypes import DType

_OPS = ("ParseExample", "ParseExampleV2", "ParseSingleExample")
_X = [("x", DType.FLOAT)]


def _parsing(
    op: Suite,
    serialized: Array,
    sparse: Sequence[tuple[str, DType]] = (),
    dense: Sequence[Dense] = (),
    ragged: Sequence[tuple[str, DType, DType]] = (),
    names: Any = (),
    **changed: Any,
) -> Call:
    defaults, names = [x.default for x in dense], array(names, DType.STRING)
    attrs: dict[str, Any] = {"sparse_types": [x[1] for x in sparse], "dense_shapes": [x.shape for x in dense]}
    sparse_keys, dense_keys = [x[0] for x in sparse], [x.key for x in dense]
    if op.name == "ParseExample":
        return op(serialized, names, sparse_keys, dense_keys, defaults, **attrs | changed)
    attrs["num_sparse"] = len(sparse)
    if op.name == "ParseSingleExample":
        return op(serialized, defaults, sparse_keys=sparse_keys, dense_keys=dense_keys, **attrs | changed)
    attrs |= {"ragged_value_types": [x[1] for x in ragged], "ragged_split_types": [x[2] for x in ragged]}
    return op(serialized, names, *map(keys_of, (sparse, dense, ragged)), defaults, **attrs | changed)


def _inputs(op: Suite, *messages: bytes) -> Iterator[Array]:
    """The batch, and its first message alone, as far as the op takes them."""
    if op.name != "ParseSingleExample":
        yield strings(*messages)
    if op.name != "ParseExample":
        yield scalar(messages[0])


@cases(*_OPS)
def kinds_of_feature(op: Suite) -> Iterator[Case | Call]:
    for dtype, split_type in zip(TYPES, (DType.INT32, DType.INT64, DType.INT64), strict=True):
        first = example(s=special(dtype), r=sample((2,), dtype), f=sample((4,), dtype), v=sample((4,), dtype))
        last = example(v=sample((6,), dtype), r=feature(special(dtype), packed=False), s=sample((1,), dtype))
        dense = [Dense("f", (2, 2), sample((2, 2), dtype)), Dense("v", (-1, 2), sample((), dtype))]
        for serialized in (*_inputs(op, first, example(), last), *_inputs(op, b"", last)):
            yield _parsing(op, serialized, [("s", dtype)], dense, [("r", dtype, split_type)])
    sparse = [("a", DType.STRING), ("b", DType.INT64)]
    dense = [required("c", ()), required("d", (1,), DType.STRING), Dense("e", (-1,), array([[0.5]]))]
    ragged = [("g", DType.INT64, DType.INT32), ("h", DType.FLOAT, DType.INT64)]
    many = [
        example(
            a=["w"] * n, b=sample((300 - n,), DType.INT64), c=n / 3, d="d", e=sample((n,)), g=np.arange(n)
        )
        for n in range(40, 0, -3)
    ]
    for serialized in (*_inputs(op, *many), strings(), scalar(many[0]), strings(*many[:2]).reshape(1, 2)):
        yield _parsing(op, serialized, sparse, dense, ragged)
    for serialized in _inputs(op, b"", b"\xff"):
        yield Case(_parsing(op, serialized), graph_only="eager TensorFlow skips an op that has no output")


@cases(*_OPS)
def unusual_messages(op: Suite) -> Iterator[Call]:
    reversed_entry = field(1, field(1, field(2, feature([1.0, 2.0])), field(1, b"x")), entry("y", b""))
    messages = [*unusual_examples(), reversed_entry]
    for message in messages if op.name == "ParseExampleV2" else messages[::8]:
        for serialized in _inputs(op, message, b""):
            yield _parsing(op, serialized, _X)
        yield _parsing(op, next(_inputs(op, message, b"")), dense=[Dense("x", (2,), array([8.0, 9.0]))])


@cases(*_OPS)
def descriptions(op: Suite) -> Iterator[Call]:
    message = example(x=[1.0, 2.0], none=array([], DType.FLOAT))
    serialized = next(_inputs(op, message, message))
    for dense in (
        required("x", (2,)),
        required("y", (2,)),
        required("x", ()),
        required("x", (-1,)),
        required("x", None),
        required("none", (0,)),
        required("y", (0,)),
        Dense("x", (2,), sample((0, 3))),
        Dense("x", (2,), sample((1, 2))),
        Dense("x", (2,), sample()),
        Dense("x", (-1,), sample((2,))),
        Dense("x", (-1, 3), sample()),
        Dense("x", (1, -1), sample()),
    ):
        yield _parsing(op, serialized, dense=[dense])
    yield _parsing(op, serialized, [*_X, ("none", DType.FLOAT), ("none", DType.FLOAT)])
    yield _parsing(op, serialized, _X, [required("x", (2,))])
    yield _parsing(op, serialized, _X, [Dense("x", (), sample())], [(*_X[0], DType.INT32)])
    yield _parsing(op, serialized, _X, [required("none", (0,))], sparse_types=[])
    yield _parsing(op, serialized, _X, dense_shapes=[()])
    if op.name != "ParseSingleExample":
        yield from (_parsing(op, serialized, _X, names=x) for x in ("a", ["a"], ["a", "b"]))
    if op.name == "ParseExampleV2":
        yield _parsing(op, serialized, ragged_value_types=[DType.FLOAT])
        yield _parsing(op, serialized, ragged_value_types=[DType.FLOAT], ragged_split_types=[DType.INT32])


def _has_empty_items(call: Call) -> bool:
    return any(shape and shape[0] is None and 0 in shape for shape in call.attrs["dense_shapes"].value)


undefined(*_OPS, when=_has_empty_items, reason="TensorFlow divides by the size of an item")
