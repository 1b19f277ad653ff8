from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from javacompat.conformance.cases._layout import ints
from javacompat.conformance.program import Call
from javacompat.conformance.samples import sample, special
from javacompat.conformance.suite import Suite, cases, undefined
from javacompat.spec.attrs import Array
from javacompat.spec.dtypes import DType


def _searched_steps(node: Call) -> Array:
    logits, lengths = (literal.array for literal in node.literals())
    steps: Array = logits[np.arange(len(logits))[:, None] < lengths]
    return steps


def _has_ties(node: Call) -> bool:
    """Classes are equally likely at some step, or two steps are alike."""
    steps = _searched_steps(node)
    ordered = np.sort(steps)
    has_equal_classes = ((ordered[:, 1:] == ordered[:, :-1]) & np.isfinite(ordered[:, 1:])).any()
    return steps.shape[1] > 1 and bool(has_equal_classes or len(np.unique(steps, axis=0)) < len(steps))


undefined("CTCBeamSearchDecoder", when=_has_ties, reason="the C++ library's heap chooses among equal paths")
undefined(
    "CTCBeamSearchDecoder",
    when=lambda node: not (_searched_steps(node) < np.inf).all(),
    reason="scores of NaN break the ordering that a C++ heap requires",
)


@cases("CTCGreedyDecoder", "CTCBeamSearchDecoder")
def decoding(op: Suite) -> Iterator[Call]:
    beam = {"beam_width": 4, "top_paths": 1} if "Beam" in op.name else {}
    for dtype in op.dtypes():
        for merge in (False, True):
            yield op(sample((9, 4, 3), dtype), [9, 5, 0, -1], merge_repeated=merge, **beam)
    yield op(np.stack([sample((3,)), special()[:3]])[:, None], [1], **beam)
    yield from (op(sample((3, 1, 3)), lengths, **beam) for lengths in ([4], [3, 3], 3))
    yield from (op(sample(shape), [0], **beam) for shape in ((), (0, 1, 3), (2, 1, 0), (3, 1)))
    yield op(sample((2, 0, 3)), ints([]), **beam)
    yield op(sample((2, 1, 1)), [2], **beam)


@cases("CTCGreedyDecoder")
def greedy(op: Suite) -> Iterator[Call]:
    ties = sample((12, 2, 4), DType.INT32, 0, 2).astype(np.float32)
    yield from (op(ties, [12, 7], blank_index=blank) for blank in (0, 2, -4, 4, -5))
    yield op(np.resize(special(), (1, 11, 3)), [1] * 11)


@cases("CTCBeamSearchDecoder")
def searching(op: Suite) -> Iterator[Call]:
    for width, paths, classes, reach in (
        (1, 1, 5, 4),
        (3, 3, 3, 4),
        (5, 4, 4, 1),
        (8, 8, 3, 2),
        (30, 5, 20, 6),
    ):
        logits = sample((25, 6, classes), low=-reach, high=reach)
        yield op(logits, [25] * 6, beam_width=width, top_paths=paths, merge_repeated=False)
    masked = sample((6, 2, 4))
    masked[::2, :, 1] = -np.inf
    yield op(masked, [6, 6], beam_width=20, top_paths=4)
    for width, paths in ((2, 3), (9, 3), (9, 4)):
        yield op(sample((1, 1, 3)), [1], beam_width=width, top_paths=paths)
    # The gap between two widened floats often lies midway between two floats, where a last bit decides.
    widened = sample((4, 300, 4), low=-1, high=1).astype(np.float64)
    yield op(widened, [4] * 300, beam_width=5, top_paths=4)
