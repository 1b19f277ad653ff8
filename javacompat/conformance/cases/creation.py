from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from javacompat.conformance.cases._common import tensors
from javacompat.conformance.cases._layout import ints, longs
from javacompat.conformance.program import Call, array, call
from javacompat.conformance.samples import FLOATS, sample, special
from javacompat.conformance.suite import Case, Suite, cases, undefined
from javacompat.conformance.tolerance import EXACT
from javacompat.spec.dtypes import DType

undefined(
    "Empty",
    when=lambda call: "init" not in call.attrs or not call.attrs["init"].value,
    reason="the memory is not initialised",
)


def _steps(range_: Call) -> float:
    start, limit, delta = (np.float64(x.array.item()) for x in range_.literals())
    return float((limit - start) / delta) if delta else 0


undefined("Range", when=lambda call: np.isnan(_steps(call)), reason="TensorFlow casts a NaN to the length")
undefined(
    "Range",
    when=lambda call: 2**26 < _steps(call) < 2**48,
    reason="whether the result can be held and compared depends on the machine's memory",
)
undefined(
    "Range",
    when=lambda call: call.literals()[0].dtype is DType.UINT64,
    reason="only releases after Java's allow the type, so the oracle fails with another code",
)


@cases("Fill")
def filling(op: Suite) -> Iterator[Call]:
    yield from (op([2, 3], sample((), dtype, low=1)) for dtype in op.dtypes())
    yield from (op([2], value) for value in (-0.0, np.nan, b"nul\0"))
    yield op(longs([2, 1, 2]), 1.5)
    for sizes in ([], [0, 2], [2, -1], [-2], 3, [[2]]):
        yield op(ints(sizes), 1.5)
    for value in (sample((1,)), sample((1, 1)), sample((0,)), special(), special(DType.INT32)):
        yield op([2], value)


@cases("ZerosLike", "OnesLike", "DeepCopy")
def taking_after(op: Suite) -> Iterator[Call]:
    yield from map(op, tensors(op))
    yield op(["text"])


@cases("ZerosLike")
def zeroing_a_list(op: Suite) -> Iterator[Call]:
    for rows, dtype in ((sample((2, 3)), DType.FLOAT), (special(DType.STRING), DType.STRING)):
        yield call("TensorListStack", op(call("TensorListFromTensor", rows, -1)), -1, element_dtype=dtype)
    unset = call("TensorListReserve", [3], 2, element_dtype=DType.FLOAT)
    yield call("TensorListStack", op(unset), -1, element_dtype=DType.FLOAT)
    yield op(call("Pack", [unset, unset]))


@cases("Empty")
def allocating(op: Suite) -> Iterator[Call | Case]:
    yield from (op([2, 3], dtype=dtype, init=True) for dtype in op.dtypes("dtype"))
    yield Case(op([2, 3], dtype=DType.FLOAT), random=True)
    for sizes in ([], [0, 2], [2, -1], [-2], 3, [[2]], special(DType.INT32)):
        yield op(ints(sizes), dtype=DType.FLOAT, init=True)


@cases("Range")
def counting(op: Suite) -> Iterator[Call | Case]:
    def exact(dtype: DType, *bounds: float) -> Case:
        return Case(op(*(array(bound, dtype) for bound in bounds)), tolerance=EXACT)

    for dtype in op.dtypes("Tidx"):
        yield exact(dtype, -3, 10, 4)
        yield exact(dtype, 7, -2, -3)
        if dtype in FLOATS:
            yield exact(dtype, 0.1, 30, 0.1)
            yield exact(dtype, 1, 1.3, 0.1)
    for bounds in ((2, 2, 1), (2, 2, -1), (0, 3, 0), (3, 3, 0), (0, 3, -1), (3, 0, 1), (0, 1, 5)):
        yield op(*bounds)
    for bounds in ((-(2**31), 2**31 - 1, 2**30), (2**31 - 1, -(2**31), -(2**30))):
        yield Case(op(*bounds), java_fault="the distance overflows a signed integer")
    yield exact(DType.INT32, 2**31 - 5, 2**31 - 1, 3)
    yield exact(DType.INT64, 2**60, 2**60 + 7, 3)
    yield exact(DType.INT64, 0, 2**60 + 7, 1)
    yield exact(DType.HALF, 0, 3000, 1)
    yield exact(DType.BFLOAT16, 0, 700, 1)
    yield exact(DType.FLOAT, -0.0, -2, -1)
    for reals in ((0, np.inf, 1), (0, 1, np.inf), (0, 1e30, 1)):
        yield exact(DType.FLOAT, *reals)
    yield op([0], [3], [1])
    yield op(0, [[3]], 1)
    yield op(ints([]), 3, 1)
    yield op(0.0, special(), 1.0)
    yield op(special(DType.INT32), 1, 1)


@cases("LinSpace")
def spacing(op: Suite) -> Iterator[Call | Case]:
    for dtype in op.dtypes():
        for count in (1, 2, 301):
            yield Case(op(array(-0.3, dtype), array(7.1, dtype), count), tolerance=EXACT)
    yield op(5.0, -5.0, longs(4))
    yield op(np.inf, -np.inf, 3)
    yield op(1.0, np.nan, 3)
    yield op(-0.0, 1.0, 3)
    yield from (op(0.0, 1.0, num) for num in (0, -1, [3]))
    yield op([0.0], 1.0, 3)
    yield op(sample((0,)), special(), 3)


@cases("OneHot")
def encoding(op: Suite) -> Iterator[Call]:
    yield from (op([1, 0, 2], 3, *(array(x, dtype) for x in special(dtype)[:2])) for dtype in op.dtypes())
    yield from (op(special(dtype), 300, 1.0, 0.0) for dtype in op.dtypes("TI"))
    view = call("Slice", array([[1, 255, 3], [4, 5, 6]], DType.UINT8), [0, 0], [2, 2])
    yield op(view, 300, 1.0, 0.0, axis=1)
    for axis in (-1, 0, 1, 2, 3, -2):
        yield op([[0, 3, -1], [4, 1, 1]], 4, 5.0, -0.0, axis=axis)
    yield op(1, 3, 1.0, 0.0)
    yield op(1, 3, 1.0, 0.0, axis=0)
    yield op(ints([[], []]), 3, 1.0, 0.0)
    yield from (op([0, 1], depth, 1.0, 0.0) for depth in (0, -1, [2]))
    yield op([0, 1], 2, [1.0], 0.0)
    yield op([0, 1], 2, sample((0,)), special())
