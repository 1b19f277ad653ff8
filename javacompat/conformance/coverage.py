"""What an op's cases must cover for it to count as verified, derived from its definition and kernels."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from typing import NamedTuple

import numpy as np

from javacompat.conformance.program import Call, literals
from javacompat.conformance.samples import FLOATS
from javacompat.conformance.suite import Case, Suite
from javacompat.runtime.autodiff import is_differentiable
from javacompat.runtime.invocation import Invocation
from javacompat.spec.attrs import Array, TypedArray
from javacompat.spec.dtypes import HANDLES, JAVA_DTYPES, DType
from javacompat.spec.op_defs import ArgDef, OpDef

_SIGNED = (DType.INT32, DType.INT64)


class Evidence(NamedTuple):
    """Whether TensorFlow accepted a case in some mode and rejected it in some, and the calls it took."""

    case: Case
    accepted: bool
    rejected: bool
    invocations: dict[Call, Invocation]
    differentiated: frozenset[str] = frozenset()


def uncovered(suite: Suite, met: Collection[str]) -> list[str]:
    """The requirements that are neither met nor exempt, and the exemptions that are not needed."""
    unmet = [name for name in requirements(suite) if name not in met]
    return [
        *(name for name in unmet if name not in suite.exemptions),
        *(f"needless exemption: {name}" for name in suite.exemptions if name not in unmet),
    ]


def requirements(suite: Suite) -> Iterator[str]:
    op = suite.definition
    yield from ("an accepted case", "a rejected case")
    if is_differentiable(op.name):
        yield "a gradient"
    for name, attr in op.attrs.items():
        if attr.kind in ("type", "list(type)"):
            yield from (f"{name}={dtype}" for dtype in suite.dtypes(name) if dtype in JAVA_DTYPES)
        elif attr.allowed:
            yield from (f"{name}={value}" for value in attr.allowed)
        elif attr.default is not None:
            yield f"{name} other than its default"
    if data := _data_input(op):
        yield from ("a scalar input", "an empty input")
        dtypes = suite.dtypes(typed) if (typed := data.type_attr or data.type_list_attr) else [data.dtype]
        if any(dtype in FLOATS for dtype in dtypes):
            yield "NaN and both infinities"
        if any(dtype in _SIGNED for dtype in dtypes):
            yield "extreme integers"
        if len(_peers(op, data)) > 1:
            yield "inputs of different shapes"


def requirements_met(suite: Suite, evidence: Evidence) -> Iterator[str]:
    op, (case, accepted, rejected, invocations, differentiated) = suite.definition, evidence
    subjects = [call for call in case.calls if call.op == op.name]
    if not subjects:
        return
    if accepted:
        yield "an accepted case"
    if rejected:
        yield "a rejected case"
    if op.name in differentiated:
        yield "a gradient"
    yield from _special_values([literal.array for literal in literals(case.calls)])
    for call in subjects:
        # TensorFlow rejects some enumerated values always, such as NCHW on a CPU.
        attrs = invocations[call].attrs if call in invocations else call.attrs
        for name, attr in attrs.items():
            if attr.kind == "string" or accepted:
                values = attr.value if attr.kind == "list(type)" else [attr.value]
                yield from (f"{name}={value}" for value in values)
            if accepted and attr != op.attrs[name].default:
                yield f"{name} other than its default"
        if data := _data_input(op):
            yield from _shapes(op, data, call)


def _data_input(op: OpDef) -> ArgDef | None:
    """The input that carries the op's data, as against its axes, sizes or state."""
    plain = [arg for arg in op.inputs if not arg.is_ref and arg.dtype not in HANDLES]
    output_types = {arg.type_attr for arg in op.outputs} | {"T", "dtype", "element_dtype"}
    typed = [arg for arg in plain if arg.type_attr and arg.type_attr in output_types]
    return next(iter(typed + plain), None)


def _peers(op: OpDef, data: ArgDef) -> list[ArgDef]:
    return [
        arg
        for arg in op.inputs
        if not arg.is_ref and (arg.type_attr, arg.dtype) == (data.type_attr, data.dtype)
    ]


def _shapes(op: OpDef, data: ArgDef, call: Call) -> Iterator[str]:
    def given(arg: ArgDef) -> list[Array]:
        operands = call.inputs[op.inputs.index(arg)]
        return [
            x.array
            for x in (operands if isinstance(operands, list) else [operands])
            if isinstance(x, TypedArray)
        ]

    if any(array.ndim == 0 for array in given(data)):
        yield "a scalar input"
    if any(array.size == 0 for array in given(data)):
        yield "an empty input"
    if len({array.shape for arg in _peers(op, data) for array in given(arg)}) > 1:
        yield "inputs of different shapes"


def _special_values(arrays: list[Array]) -> Iterator[str]:
    for array in arrays:
        dtype = DType.of(array.dtype)
        if dtype in FLOATS:
            values = array.astype(np.float64)
            if np.isnan(values).any() and np.inf in values and -np.inf in values:
                yield "NaN and both infinities"
        elif dtype in _SIGNED and {np.iinfo(array.dtype).min, np.iinfo(array.dtype).max} <= set(array.flat):
            yield "extreme integers"
