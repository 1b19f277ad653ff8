from __future__ import annotations

from collections.abc import Iterator

from javacompat.conformance.cases._common import tensors
from javacompat.conformance.program import Call, call
from javacompat.conformance.samples import sample
from javacompat.conformance.suite import Case, Suite, cases
from javacompat.spec.dtypes import DType


@cases("PlaceholderV2")
def placeholders(op: Suite) -> Iterator[Case]:
    for value in tensors(op, "dtype"):
        node = op(dtype=DType.of(value.dtype), shape=value.shape)
        yield Case(call("Identity", node), feeds={node: value}, graph_version=22)
    for version in (21, 23):
        yield from (Case(op(dtype=DType.FLOAT, shape=s), graph_version=version) for s in (None, (-1, 2), ()))


@cases("GuaranteeConst")
def guarantees(op: Suite) -> Iterator[Call]:
    yield from map(op, tensors(op))
    yield op(call("VarHandleOp", dtype=DType.FLOAT, shape=(2,)))
    listed = op(call("TensorListFromTensor", sample((2, 3)), [3]))
    yield call("TensorListStack", listed, -1, element_dtype=DType.FLOAT)
