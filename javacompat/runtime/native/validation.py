"""The checks that TensorFlow makes of every op, from its definition alone."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from javacompat.kernels._state import LOCAL_DEVICE
from javacompat.runtime.engine import Options
from javacompat.runtime.graph import Node
from javacompat.runtime.invocation import Invocation
from javacompat.spec.dtypes import DType
from javacompat.spec.op_defs import op_def
from javacompat.spec.status import invalid

_LOCAL_TASK = {"job": "localhost", "replica": "0", "task": "0"}
FOR_CLUSTERS = "Clusters need TensorFlow: set JAVACOMPAT_ENGINE=tensorflow"


def check_node(node: Node) -> None:
    invocation = node.invocation
    check_input_types(invocation, [port.dtype for port in node.inputs])
    check_attrs(invocation)
    for position, (port, needs_ref) in enumerate(zip(node.inputs, invocation.input_refs, strict=True)):
        if needs_ref and not port.is_ref:
            raise invalid(f"input '{input_name(invocation, position)}' must be a variable, not {port}")


def check_input_types(invocation: Invocation, given: Sequence[DType]) -> None:
    expected = invocation.input_types
    if tuple(given) == expected:
        return
    if len(given) != len(expected):
        raise invalid(f"{len(given)} inputs were given, but the op takes {len(expected)}")
    position = next(i for i, dtype in enumerate(given) if dtype is not expected[i])
    hint = _LITERAL_HINTS.get(frozenset((given[position], expected[position])), "")
    raise invalid(
        f"input '{input_name(invocation, position)}' has type {given[position]}, "
        f"but must have type {expected[position]}{hint}"
    )


_LITERAL_HINTS = {
    frozenset((DType.FLOAT, DType.DOUBLE)): ". A plain 0.5 is a double; Java's 0.5f is JFloat(0.5)",
    frozenset((DType.INT32, DType.INT64)): ". A plain 1 is an int32; Java's 1L is JLong(1)",
}


def input_name(invocation: Invocation, position: int) -> str:
    counted = zip(invocation.op.inputs, invocation.input_counts, strict=True)
    return [arg.name for arg, count in counted for _ in range(count)][position]


def check_attrs(invocation: Invocation) -> None:
    """As in TensorFlow, attributes that the op does not define are ignored: newer releases add some."""
    for name, definition in invocation.op.attrs.items():
        value = invocation.attrs[name].value
        is_list = definition.kind.startswith("list")
        items = value if is_list else (value,)
        if definition.minimum is not None and (len(value) if is_list else value) < definition.minimum:
            measure = f"has {len(value)} items" if is_list else f"is {value}"
            raise invalid(f"attribute '{name}' {measure}, below the minimum of {definition.minimum}")
        for item in items:
            if item is DType.INVALID:
                raise invalid(f"attribute '{name}' is not a valid data type")
            if definition.allowed is not None and item not in definition.allowed:
                allowed = ", ".join(map(str, definition.allowed))
                raise invalid(f"attribute '{name}' is {item}, but must be one of: {allowed}")


def has_cpu_kernel(invocation: Invocation, runs_as: str = "") -> bool:
    op = op_def(runs_as) if runs_as else invocation.op
    return any(_admits(constraints, invocation) for constraints in op.cpu_kernels)


def _admits(constraints: Mapping[str, list[int]], invocation: Invocation) -> bool:
    for name, allowed in constraints.items():
        # A few kernels constrain an attribute that their op lacks.
        value = invocation.attrs[name].value if name in invocation.attrs else ()
        if any(dtype not in allowed for dtype in (value if isinstance(value, tuple) else (value,))):
            return False
    return True


def check_device(device: str, options: Options) -> None:
    """This process is one task with CPUs only. Soft placement forgives another device, not another task."""
    if not device:
        return
    for part in device.split("/"):
        key, _, value = part.removeprefix("device:").partition(":")
        if key in _LOCAL_TASK:
            exists = value in (_LOCAL_TASK[key], "*")
        else:
            is_cpu = key.upper() in ("CPU", "*") and value in ("", "*", *map(str, range(options.cpu_count)))
            exists = not part or is_cpu or options.allow_soft_placement
        if not exists:
            advice = "Allow soft placement in the ConfigProto, or set JAVACOMPAT_ENGINE=tensorflow"
            raise invalid(
                f"it is placed on {device}, but the native engine has only {LOCAL_DEVICE}. "
                + (FOR_CLUSTERS if key in _LOCAL_TASK else advice)
            )
