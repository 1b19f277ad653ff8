from __future__ import annotations

import itertools
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from javacompat.conformance.cases._layout import ints, longs
from javacompat.conformance.program import Call
from javacompat.conformance.samples import sample, special
from javacompat.conformance.suite import Case, Suite, cases, undefined
from javacompat.conformance.tolerance import Tolerance
from javacompat.spec.attrs import Array
from javacompat.spec.dtypes import DType

_AS_FOR_FLOAT = Tolerance(
    "float32 functions take part, and their last bit varies with the C library", doubles_as_floats=True
)


def _has_only_padding(node: Call) -> bool:
    logits, indices, labels, _ = (literal.array for literal in node.literals())
    if logits.ndim != 3 or labels.ndim != 1 or indices.shape != (len(labels), 2):
        return False
    return bool(set(indices[:, 0]) - set(indices[labels < logits.shape[2] - 1, 0]))


undefined("CTCLoss", when=_has_only_padding, reason="TensorFlow writes out of bounds for such a labelling")


@cases("CTCLoss")
def losses(op: Suite) -> Iterator[Call | Case]:
    def loss(logits: Array, labels: Sequence[Sequence[int]], lengths: Any, **attrs: bool) -> Case:
        indices = [(item, place) for item, row in enumerate(labels) for place in range(len(row))]
        values = ints([*itertools.chain(*labels)])
        node = op(logits, longs(indices).reshape(-1, 2), values, ints(lengths), **attrs)
        return Case(node, tolerance=_AS_FOR_FLOAT)

    # Repeats, padding, and too little time for the blanks between repeats.
    labels, lengths = ([0, 1, 1, 2], [2], [2, 3], [1, 0, 3, 9], [1, 1, 1]), (7, 3, 4, 6, 4)
    for dtype, collapse, merge in itertools.product(op.dtypes(), (False, True), (False, True)):
        logits = sample((7, 5, 4), dtype, -2, 2)
        yield loss(logits, labels, lengths, preprocess_collapse_repeated=collapse, ctc_merge_repeated=merge)
    yield loss(sample((60, 2, 12), DType.DOUBLE), sample((2, 20), DType.INT32, 0, 10).tolist(), (60, 45))
    for ignore, length in itertools.product((False, True), (0, 2)):
        yield loss(sample((3, 2, 4)), ([0, 1, 3], [1]), (length, 3), ignore_longer_outputs_than_inputs=ignore)
    for value in (*special()[:3], -200):
        logits = sample((3, 3, 3))
        logits[1] = np.where(np.eye(3), value, logits[1])
        yield loss(logits, [[0]] * 3, [3] * 3)
    yield loss(np.stack([sample((3,)), special()[:3]])[:, None], [[0]], [1])
    yield from (loss(sample((3, 1, 3)), [row], [3]) for row in ([-1], [2, 0], []))
    yield from (loss(sample((3, 1, 3)), [[0]], x) for x in ([4], [-1], [3, 3], 3))
    yield from (loss(sample(shape), [[0]], [1]) for shape in ((), (0, 1, 3), (3, 1)))
    yield loss(sample((2, 0, 3)), [], [])
    for indices in (
        [[0, 1], [0, 0]],
        [[0, 0], [0, 0]],
        [[0, 0], [2, 0]],
        [[0, -1], [0, 0]],
        [[0, 2], [1, 7]],
    ):
        yield op(sample((3, 2, 3)), longs(indices), [0, 1], [3, 3])
    for shape in ((1, 1), (1, 3), (2, 2), (2,)):
        yield op(sample((3, 1, 3)), np.zeros(shape, np.int64), [0], [3])
