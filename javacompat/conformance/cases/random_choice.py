from __future__ import annotations

from collections.abc import Iterator
from typing import Any

import numpy as np

from javacompat.conformance.cases._common import tensors
from javacompat.conformance.cases.random import key_inputs, odd_keys
from javacompat.conformance.program import Call, array
from javacompat.conformance.samples import sample, special
from javacompat.conformance.suite import Case, Suite, cases, exempt, undefined
from javacompat.spec.dtypes import DType


def _is_shared_out(call: Call) -> bool:
    logits, count = (operand.array for operand in call.literals()[:2])
    rows, classes = logits.shape
    return rows > 1 and bool(
        np.any(count > 100) or np.any(rows * (count * np.log2(classes) + classes) > 2000)
    )


exempt("RandomShuffle", requirement="a rejected case", reason="it takes any tensor")
undefined(
    "Multinomial",
    "StatelessMultinomial",
    when=_is_shared_out,
    reason="TensorFlow's numbers change when it shares many or long rows among threads",
)


def _shuffled(op: Suite, x: Any) -> Call:
    return op(x, seed=11, seed2=12) if op.name == "RandomShuffle" else op(x, *key_inputs())


@cases("RandomShuffle", "StatelessShuffle")
def shuffling(op: Suite) -> Iterator[Case | Call]:
    yield from (_shuffled(op, x) for x in tensors(op))
    for size in (1, 2, 5, 6, 10_000):
        yield Case(_shuffled(op, np.arange(size)), runs=3)
    # Eager calls continue one stream, on which a tensor with only one order takes no room.
    yield Case(*(_shuffled(op, sample(shape)) for shape in ((7, 2, 2), (1, 4), (9, 0), (8,))), runs=2)


@cases("RandomShuffle")
def shuffling_without_a_seed(op: Suite) -> Iterator[Case]:
    yield Case(op(sample((5, 2)), seed=0, seed2=0), random=True)


@cases("StatelessShuffle")
def keying(op: Suite) -> Iterator[Call]:
    return (op(np.arange(size), *keys) for keys in odd_keys() for size in (13, 1))


def _classes(op: Suite, logits: Any, count: Any, **attrs: Any) -> Call:
    if op.name == "Multinomial":
        return op(logits, count, seed=11, seed2=12, **attrs)
    return op(logits, count, [11, 12], **attrs)


@cases("Multinomial", "StatelessMultinomial")
def choosing_classes(op: Suite) -> Iterator[Case | Call]:
    for dtype in op.dtypes():
        yield Case(_classes(op, sample((3, 5), dtype), 7), runs=3)
        yield _classes(op, np.stack([special(dtype)[:9], special(dtype)[2:]]), 20, output_dtype=DType.INT32)
    yield Case(_classes(op, sample((1, 300)), 2000), runs=2)
    yield Case(*(_classes(op, sample((2, 4)), count) for count in (1, 0, 4, 5)), runs=2)
    yield _classes(op, [[-np.inf, -np.inf], [np.nan, np.inf], [-1e30, 0]], 3)
    yield from (_classes(op, sample(shape), 2) for shape in ((), (3,), (0, 3), (2, 0), (2, 1), (1, 2, 3)))
    yield from (_classes(op, sample((2, 3)), count) for count in (-1, [2]))
    yield _classes(op, sample((2, 3)), 2, output_dtype=DType.FLOAT)


@cases("StatelessMultinomial")
def seeding(op: Suite) -> Iterator[Call]:
    return (op(sample((2, 3)), 9, seeds) for seeds in (array([-1, 2**40], DType.INT64), 1, [1, 2, 3]))
