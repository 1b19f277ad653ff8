from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from javacompat.conformance.cases._examples import (
    TYPES,
    Dense,
    entry,
    feature,
    field,
    keys_of,
    required,
    sequence_example,
    unusual_examples,
)
from javacompat.conformance.cases._strings import scalar, strings
from javacompat.conformance.program import Call, array, call
from javacompat.conformance.samples import sample, special
from javacompat.conformance.suite import Case, Suite, cases, undefined
from javacompat.spec.attrs import Array, TypedArray
from javacompat.spec.dtypes import DType

_V1, _V2, _SINGLE = _OPS = ("ParseSequenceExample", "ParseSequenceExampleV2", "ParseSingleSequenceExample")
_X = [("x", DType.FLOAT)]


class _Wanted(NamedTuple):
    """A dense list's default gives only its type."""

    sparse: Sequence[tuple[str, DType]] = ()
    dense: Sequence[Dense] = ()
    ragged: Sequence[tuple[str, DType, DType]] = ()


_NOTHING = _Wanted()


def _parsing(
    op: Suite,
    serialized: Array,
    context: _Wanted = _NOTHING,
    lists: _Wanted = _NOTHING,
    optional: Sequence[str] = (),
    names: Any = None,
    **changed: Any,
) -> Call:
    attrs: dict[str, Any] = {"feature_list_dense_types": [DType.of(x.default.dtype) for x in lists.dense]}
    for prefix, part in (("context", context), ("feature_list", lists)):
        attrs |= {
            f"N{prefix}_sparse": len(part.sparse),
            f"N{prefix}_dense": len(part.dense),
            f"{prefix}_sparse_keys": [x[0] for x in part.sparse],
            f"{prefix}_dense_keys": [x.key for x in part.dense],
            f"{prefix}_sparse_types": [x[1] for x in part.sparse],
            f"{prefix}_dense_shapes": [x.shape for x in part.dense],
            f"{prefix}_ragged_value_types": [x[1] for x in part.ragged],
            f"{prefix}_ragged_split_types": [x[2] for x in part.ragged],
        }
    attrs["feature_list_dense_missing_assumed_empty"] = optional
    taken = {name: value for name, value in (attrs | changed).items() if name in op.definition.attrs}
    defaults = [x.default for x in context.dense]
    if op.name == _SINGLE:
        keys = ([x[0] for x in kind] for kind in (*context[:2], *lists[:2]))
        return op(serialized, strings(*optional), *keys, defaults, "" if names is None else names, **taken)
    names = strings() if names is None else names
    if op.name == _V1:
        return op(serialized, names, defaults, **taken)
    may_be_missing = array([x.key in optional for x in lists.dense], DType.BOOL)
    return op(serialized, names, *map(keys_of, (*context, *lists)), may_be_missing, defaults, **taken)


def _input(op: Suite, *messages: bytes) -> Array:
    return scalar(messages[0]) if op.name == _SINGLE else strings(*messages)


@cases(*_OPS)
def kinds_of_feature(op: Suite) -> Iterator[Case | Call]:
    for dtype, split_type in zip(TYPES, (DType.INT32, DType.INT64, DType.INT64), strict=True):
        steps = [special(dtype), array([], dtype), b"", feature(sample((2,), dtype), packed=False)]
        features = {"s": special(dtype), "d": sample((4,), dtype), "r": sample((3,), dtype)}
        first = sequence_example(features, s=steps, d=sample((3, 2), dtype), r=steps)
        last = sequence_example({"r": steps[0]}, r=steps[:1], d=sample((4, 2), dtype), s=[*steps, *steps])
        ragged = [("r", dtype, split_type)]
        context = _Wanted([("s", dtype)], [Dense("d", (2, 2), sample((2, 2), dtype))], ragged)
        lists = _Wanted([("s", dtype)], [required("d", (2,), dtype)], ragged)
        for serialized in (_input(op, first, b"", last), _input(op, b""), strings()):
            yield _parsing(op, serialized, context, lists, ["d"])
        yield _parsing(op, scalar(first), context._replace(ragged=()), lists._replace(ragged=()))
        if op.name == _V2:  # Outputs 1 and 3 are the splits between examples, which are left unset.
            parsed = _parsing(op, scalar(first), _Wanted(ragged=ragged), _Wanted(ragged=ragged))
            yield Case(
                *(call("Identity", parsed[i]) for i in (0, 2, 4)), *(call("Shape", parsed[i]) for i in (1, 3))
            )
    message = sequence_example({"a": 1, "b": "w", "c": 2, "d": 0.5}, a=[1, 2], b=["w"], c=[3], d=[0.5, 1])
    both = _Wanted(
        [("a", DType.INT64), ("b", DType.STRING)], [required("c", (), DType.INT64), required("d", (1,))]
    )
    for serialized in (_input(op, message, message), strings(), strings(message).reshape(1, 1)):
        yield _parsing(op, serialized, both, both)


@cases(*_OPS)
def unusual_messages(op: Suite) -> Iterator[Call]:
    pair = [1.0, 2.0]
    for message in unusual_examples()[:: 6 if op.name == _V1 else 1]:
        yield _parsing(op, _input(op, message, b""), _Wanted(dense=[Dense("x", (2,), array([8.0, 9.0]))]))
    for message in (
        *(
            sequence_example({}, x=steps)
            for steps in ([], [pair, b""], [pair, [1, 2]], [pair, 1.0], [b"\x12"])
        ),
        sequence_example({}, x=[array([], DType.INT64)]),
        sequence_example({}, x=[pair]) + sequence_example({}, x=[pair, pair]),
        sequence_example({"x": pair}),
        sequence_example({}, x=[pair])[:-1],
        field(2, entry("x", feature(pair))),
        field(2, entry("x", b"\x0a\x09")),
    ):
        yield _parsing(op, _input(op, message, message), lists=_Wanted(_X))
        if op.name != _V1:
            yield _parsing(op, _input(op, message, message), lists=_Wanted(dense=[required("x", (2,))]))


@cases(*_OPS)
def descriptions(op: Suite) -> Iterator[Call]:
    message = sequence_example({"x": [1.0, 2.0], "none": array([], DType.FLOAT)}, x=[[1.0, 2.0]])
    serialized = _input(op, message, message)
    for wanted in (
        *(_Wanted(dense=[required("x", shape)]) for shape in ((2, 1), (), (-1,), None)),
        _Wanted(dense=[required("y", (2,))]),
        _Wanted(dense=[Dense("x", (2,), sample((1, 2)))]),
        _Wanted(_X * 2),
        _Wanted(dense=[required("x", (2,))] * 2),
        _Wanted(_X, [required("x", (2,))]),
        _Wanted(_X, ragged=[(*_X[0], DType.INT64)]),
    ):
        yield _parsing(op, serialized, context=wanted)
        yield _parsing(op, serialized, lists=wanted)
    yield _parsing(op, serialized, _Wanted(dense=[required("none", (0,))]))
    yield _parsing(op, serialized, _Wanted(_X), context_sparse_types=[])
    yield _parsing(op, serialized, _Wanted(_X), feature_list_dense_types=[DType.FLOAT])
    yield from (_parsing(op, serialized, _Wanted(_X), names=names) for names in ("a", ["a"], ["a", "b"]))


def _crashes(parsing: Call) -> bool:
    if parsing.op == _SINGLE:
        return isinstance(name := parsing.inputs[-1], TypedArray) and not name.array.size
    shapes = parsing.attrs.get("feature_list_dense_shapes")
    return shapes is not None and any(0 in (shape or ()) for shape in shapes.value)


def _leaves_splits_unset(parsing: Call) -> bool:
    is_ragged = any(parsing.attrs[f"{x}_ragged_value_types"].value for x in ("context", "feature_list"))
    return is_ragged and not parsing.literals()[0].array.ndim


undefined(*_OPS, when=_crashes, reason="TensorFlow divides by an empty step's size, or reads an absent name")
undefined(_V2, when=_leaves_splits_unset, reason="the splits between examples are uninitialised memory")
