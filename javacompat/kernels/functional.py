"""Ops that call functions: once, on a condition, or in a loop."""

from __future__ import annotations

from collections.abc import Callable, Sequence

import numpy as np

from javacompat.kernels import _shapes, _static
from javacompat.kernels._registry import op
from javacompat.kernels._state import Callee, Context
from javacompat.kernels._static import Static
from javacompat.spec.attrs import Array, FunctionRef, Shape
from javacompat.spec.dtypes import HANDLES, DType, type_list
from javacompat.spec.status import Code, OpError, invalid

Types = tuple[DType, ...]
CONDITION_TYPES = tuple(
    DType[name] for name in ["BOOL", "STRING", "FLOAT", "DOUBLE", "UINT8", "INT8", "INT16", "INT32", "INT64"]
)


def checked_call(
    function: Callee, inputs: Types, outputs: Types | None, code_for_outputs: Code = Code.INTERNAL
) -> Callable[..., Sequence[Array]]:
    """As in TensorFlow, only a function that is about to run must have the right types."""
    if inputs != function.input_types:
        takes = type_list(function.input_types)
        raise invalid(f"function {function.name} takes {takes}, not {type_list(inputs)}")
    if outputs not in (None, function.output_types):
        gives = type_list(function.output_types)
        raise OpError(
            code_for_outputs, f"function {function.name} gives {gives}, not {type_list(outputs or ())}"
        )
    return function.run


@op("PartitionedCall", "StatefulPartitionedCall", shape=_static.unknown, foldable=False)
def partitioned_call(
    args: list[Array], *, f: FunctionRef, Tin: Types, Tout: Types, context: Context
) -> Sequence[Array]:
    """The engine infers the static shapes from the function's body."""
    is_eager = context.run is None
    try:
        function = context.function(f)
    except OpError as error:
        raise OpError(Code.INTERNAL if is_eager else Code.INVALID_ARGUMENT, error.message) from None
    return checked_call(function, Tin, Tout, Code.INVALID_ARGUMENT if is_eager else Code.INTERNAL)(*args)


@op("ToBool", shape=_static.scalar)
def to_bool(condition: Array, *, T: DType) -> bool:
    """A scalar is true unless it is zero or the empty string, and any other tensor unless it is empty."""
    if condition.ndim:
        return condition.size > 0
    if T not in CONDITION_TYPES:
        raise invalid(f"a scalar of type {T} cannot be a condition")
    return bool(condition.item())


def _declared(output_shapes: Sequence[Shape], types: Types) -> list[Shape]:
    if output_shapes and len(output_shapes) != len(types):
        raise invalid(f"output_shapes has {len(output_shapes)} shapes for {len(types)} outputs")
    return list(output_shapes) or [None] * len(types)


def _branch_shapes(*_: object, output_shapes: Sequence[Shape], Tout: Types) -> list[Shape]:
    return _declared(output_shapes, Tout)


@op("If", "StatelessIf", shape=_branch_shapes, foldable=False)
def if_else(
    condition: Array,
    args: list[Array],
    *,
    then_branch: FunctionRef,
    else_branch: FunctionRef,
    Tcond: DType,
    Tin: Types,
    Tout: Types,
    context: Context,
) -> Sequence[Array]:
    if_true, if_false = context.function(then_branch), context.function(else_branch)
    return checked_call(if_true if to_bool(condition, T=Tcond) else if_false, Tin, Tout)(*args)


@op("Case", "StatelessCase", shape=_branch_shapes, foldable=False)
def case(
    index: Array,
    args: list[Array],
    *,
    branches: Sequence[FunctionRef],
    Tin: Types,
    Tout: Types,
    context: Context,
) -> Sequence[Array]:
    """The last branch serves for an index that is out of range."""
    functions = list(map(context.function, branches))
    _shapes.with_rank(index.shape, 0, "the branch index")
    return checked_call(functions[int(index) if 0 <= index < len(functions) else -1], Tin, Tout)(*args)


def _loop_shapes(values: list[Static], *, output_shapes: Sequence[Shape], T: Types) -> list[Shape]:
    return _declared(output_shapes, T) if output_shapes else [value.shape for value in values]


@op("While", "StatelessWhile", shape=_loop_shapes, foldable=False)
def while_loop(
    values: Sequence[Array], *, cond: FunctionRef, body: FunctionRef, T: Types, context: Context
) -> Sequence[Array]:
    test, step = context.function(cond), context.function(body)
    if len(test.output_types) != 1:
        raise invalid(f"the condition, function {test.name}, must have one result")
    goes_on, [kind] = checked_call(test, T, None), test.output_types
    advance = None
    while to_bool(*goes_on(*values), T=kind):
        advance = advance or checked_call(step, T, T, Code.INVALID_ARGUMENT)
        values = advance(*values)
    return values


@op("For", shape=_static.unknown, foldable=False)
def for_loop(
    start: Array,
    limit: Array,
    delta: Array,
    values: Sequence[Array],
    *,
    body: FunctionRef,
    T: Types,
    context: Context,
) -> Sequence[Array]:
    step = context.function(body)
    for name, bound in (("start", start), ("limit", limit), ("delta", delta)):
        _shapes.with_rank(bound.shape, 0, name)
    if start != limit and np.sign(delta) != (1 if start < limit else -1):
        raise invalid(f"a loop from {start} by {delta} never reaches {limit}")
    for index in range(start, limit, delta or 1):
        values = checked_call(step, (DType.INT32, *T), T)(np.array(index, np.int32), *values)
    return values


@op("FakeParam", shape=_static.from_attribute, foldable=False)
def fake_param(*, dtype: DType, shape: Shape) -> Array:
    """What a branch returns in place of a value that only the other branch has. Nothing reads it."""
    sizes = [size or 0 for size in shape or ()]
    return np.full(sizes, None if dtype in HANDLES else b"" if dtype is DType.STRING else 0, dtype.numpy)


@op("DeviceIndex", shape=_static.scalar)
def device_index(*, device_names: Sequence[str]) -> int:
    """Picks a `Case`'s branch by the kind of device. One past the last name is the default branch."""
    return [*device_names, "CPU"].index("CPU")
