"""Ops that call functions: once, on a condition, or in a loop."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from javacompat.kernels import _shapes, _static
from javacompat.kernels._registry import op
from javacompat.kernels._state import Context
from javacompat.kernels._static import Static
from javacompat.spec.attrs import Array, FunctionRef, Shape
from javacompat.spec.dtypes import HANDLES, DType
from javacompat.spec.status import invalid

Types = tuple[DType, ...]


@op("PartitionedCall", "StatefulPartitionedCall", shape=_static.unknown, foldable=False)
def partitioned_call(
    args: list[Array], *, f: FunctionRef, Tin: Types, Tout: Types, context: Context
) -> Sequence[Array]:
    return context.function(f, Tin, Tout)(*args)


def _is_true(condition: Array) -> bool:
    """A scalar is true unless it is zero or the empty string, and any other tensor unless it is empty."""
    return bool(condition.item() if condition.ndim == 0 else condition.size)


@op("ToBool", shape=_static.scalar)
def to_bool(condition: Array, *, T: DType) -> bool:
    plain = (DType.FLOAT, DType.DOUBLE, DType.INT32, DType.UINT8, DType.INT16, DType.INT8, DType.INT64)
    if condition.ndim == 0 and T not in (*plain, DType.BOOL, DType.STRING):
        raise invalid(f"a scalar of type {T} cannot be a condition")
    return _is_true(condition)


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
    if_true, if_false = context.function(then_branch, Tin, Tout), context.function(else_branch, Tin, Tout)
    return (if_true if to_bool(condition, T=Tcond) else if_false)(*args)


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
    functions = [context.function(branch, Tin, Tout) for branch in branches]
    _shapes.with_rank(index.shape, 0, "the branch index")
    return functions[int(index) if 0 <= index < len(functions) else -1](*args)


def _loop_shapes(values: list[Static], *, output_shapes: Sequence[Shape], T: Types) -> list[Shape]:
    return _declared(output_shapes, T) if output_shapes else [value.shape for value in values]


@op("While", "StatelessWhile", shape=_loop_shapes, foldable=False)
def while_loop(
    values: Sequence[Array], *, cond: FunctionRef, body: FunctionRef, T: Types, context: Context
) -> Sequence[Array]:
    test, step = context.function(cond, T, None), context.function(body, T, T)
    while _goes_on(test(*values)):
        values = step(*values)
    return values


def _goes_on(results: Sequence[Array]) -> bool:
    if len(results) != 1:
        raise invalid(f"a loop's condition must have one result, not {len(results)}")
    [condition] = results
    return (
        bool(condition) if condition.shape == () and condition.dtype == bool else _other_condition(condition)
    )


def _other_condition(condition: Array) -> bool:
    return to_bool(condition, T=DType.of(condition.dtype))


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
    step = context.function(body, (DType.INT32, *T), T)
    for name, bound in (("start", start), ("limit", limit), ("delta", delta)):
        _shapes.with_rank(bound.shape, 0, name)
    if start != limit and np.sign(delta) != (1 if start < limit else -1):
        raise invalid(f"a loop from {start} by {delta} never reaches {limit}")
    for index in range(start, limit, delta or 1):
        values = step(np.array(index, np.int32), *values)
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
