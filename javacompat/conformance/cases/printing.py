"""These cases print nothing. What the ops print is compared in `tests/kernels/test_printing.py`."""

from __future__ import annotations

import math
from collections.abc import Iterator

import numpy as np

from javacompat.conformance.cases._common import tensors
from javacompat.conformance.cases._files import scratch_folder
from javacompat.conformance.cases._strings import AWKWARD, scalar, strings, texts, words
from javacompat.conformance.program import Call, array
from javacompat.conformance.samples import sample
from javacompat.conformance.suite import Suite, cases, exempt
from javacompat.spec.dtypes import DType

exempt("Print", requirement="a rejected case", reason="every tensor can be printed")


@cases("StringFormat")
def formatting_elements(op: Suite) -> Iterator[Call]:
    yield from (op([x], summarize=-1) for x in tensors(op))
    yield op([AWKWARD, strings(bytes(range(256)), "\x011")], template="%s%s", summarize=-1)
    numbers = [0.1, 1 / 3, 1e-5, 1e-4, 100000, 1e6, 1234567, 16777216, 1e15, 1e17, 3.4028234e38, -np.nan]
    yield from (op([array(numbers, dtype)], summarize=-1) for dtype in (DType.FLOAT, DType.DOUBLE))


@cases("StringFormat")
def formatting_shapes(op: Suite) -> Iterator[Call]:
    for shape in (
        (),
        (1,),
        (6,),
        (7,),
        (5, 1),
        (7, 7),
        (3, 2, 5),
        (2, 1, 3, 2),
        (0,),
        (2, 0),
        (0, 2),
        (1, 2, 0),
    ):
        numbers = np.arange(math.prod(shape)).reshape(shape)
        xs = [numbers, numbers % 3 == 0, numbers.astype(np.complex64), words(*shape)]
        yield from (op(xs, template="%s;%s;%s;%s", summarize=limit) for limit in (3, 1, 0, -2))


@cases("StringFormat")
def templates(op: Suite) -> Iterator[Call]:
    yield op([1, scalar("{}")], template="é{}%s{}\udcff", placeholder="{}")
    for template, placeholder in (
        ("none", "%s"),
        ("%s %s", "%s"),
        ("aaa", "aa"),
        ("ab", ""),
        ("", ""),
        ("é", ""),
    ):
        yield from (op(xs, template=template, placeholder=placeholder) for xs in ([], [1]))


@cases("Print")
def passing_through(op: Suite) -> Iterator[Call]:
    yield from (op(x, [x], first_n=0) for x in tensors(op))
    yield op(sample((2,)), [], first_n=0, message="unseen", summarize=1)
    yield op(sample((2,)), [words(3), sample((2, 2))], first_n=0)


@cases("PrintV2")
def printing_text(op: Suite) -> Iterator[Call]:
    yield from (op(x, output_stream=f"file://{scratch_folder()}/printed.txt") for x in texts())
    for stream in ("stdout", "stderr", "STDOUT", "log(fatal)", "", "file://"):
        yield op("", output_stream=stream, end="")
    for name in ("", "/no such folder/printed.txt"):
        yield op("text", output_stream=f"file://{scratch_folder()}{name}")
