"""Turns a kernel and an invocation into a function from flat inputs to flat outputs."""

from __future__ import annotations

import contextvars
import functools
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, TypeAlias

import numpy as np
from numpy import ndarray

from javacompat.kernels import find_kernel
from javacompat.kernels._registry import Kernel, OpFunction
from javacompat.kernels._shapes import describe
from javacompat.kernels._state import THREADS, Context, Variable
from javacompat.runtime.engine import Run
from javacompat.runtime.invocation import Invocation
from javacompat.runtime.native.validation import has_cpu_kernel
from javacompat.spec.attrs import Array
from javacompat.spec.dtypes import NARROW_FLOATS
from javacompat.spec.status import Code, OpError, unimplemented

if TYPE_CHECKING:
    from javacompat.runtime.graph import Node

# Sees every op of one session. It takes the call, its node if it has one, and a function that binds the
# kernel for a call. It gives what runs in the kernel's place.
Watcher: TypeAlias = "Callable[[Invocation, Node | None, Callable[[Invocation], Run]], Run]"

# What NumPy raises for shapes, indices and sizes that make no sense. The last two mean a fault in a kernel.
_CODES: dict[type[Exception], Code] = {
    ValueError: Code.INVALID_ARGUMENT,
    IndexError: Code.INVALID_ARGUMENT,
    OverflowError: Code.INVALID_ARGUMENT,
    MemoryError: Code.RESOURCE_EXHAUSTED,
    TypeError: Code.INTERNAL,
    ZeroDivisionError: Code.INTERNAL,
}
KERNEL_FAILURES: tuple[type[Exception], ...] = (OpError, *_CODES)


@functools.cache
def quiet_context(threads: int) -> contextvars.Context:
    """Kernels run in a copy of it.

    NumPy keeps its error state in a context variable. So this silences overflow and invalid-value warnings at
    a twentieth of the cost of `np.errstate`, and leaves the caller's state alone.
    """
    context = contextvars.Context()
    context.run(np.seterr, all="ignore")
    context.run(THREADS.set, threads)
    return context


def native_kernel(
    invocation: Invocation, code_for_unsupported_types: Code, *, in_graph: bool = False
) -> Kernel:
    kernel = find_kernel(invocation.op.name)
    if kernel is None:
        raise unimplemented(
            f"the native engine has no kernel for the op {invocation.op.name}. "
            "Set JAVACOMPAT_ENGINE=tensorflow to run it on TensorFlow"
        )
    if not has_cpu_kernel(invocation, kernel.runs_as if in_graph else ""):
        types = (f"{name}={attr.value}" for name, attr in invocation.attrs.items() if attr.kind == "type")
        raise OpError(code_for_unsupported_types, f"TensorFlow has no CPU kernel for {', '.join(types)}")
    if kernel.check:
        names = invocation.attrs.keys() & _keyword_names(kernel.check)
        kernel.check(**{name: invocation.attrs[name].value for name in names})
    return kernel


def asks_for(op: str, keyword: str) -> bool:
    """Whether the op's kernel takes that keyword."""
    kernel = find_kernel(op)
    return kernel is not None and keyword in _keyword_names(kernel.compute)


def pure_computation(invocation: Invocation) -> OpFunction | None:
    """The kernel with its attributes, if it does nothing but give outputs that depend on its inputs alone."""
    kernel = find_kernel(invocation.op.name)
    if kernel is None or not (kernel.foldable or kernel.forwards) or invocation.op.is_stateful:
        return None
    if any(invocation.input_refs) or {"context", "wait"}.intersection(_keyword_names(kernel.compute)):
        return None
    return _computation(kernel, invocation)


def _computation(kernel: Kernel, invocation: Invocation, **offered: Any) -> OpFunction:
    compute = with_attrs(kernel.compute, invocation, **offered)
    if kernel.widen and any(dtype in NARROW_FLOATS for dtype in invocation.input_types):
        return _widened(compute, invocation)
    return compute


def with_attrs(
    function: OpFunction, invocation: Invocation, first: Sequence[Any] = (), **offered: Any
) -> OpFunction:
    """Gives a kernel or rule the attributes that it asks for, and groups its list inputs.

    It may also ask for the `offered` values. The `first` arguments go before the inputs.
    """
    keywords: dict[str, Any] = {}
    for name in _keyword_names(function):
        if name in offered:
            keywords[name] = offered[name]
        elif name == "attrs":
            keywords[name] = {key: attr.value for key, attr in invocation.attrs.items()}
        elif name == "legacy":
            keywords[name] = invocation.op.legacy
        elif name in invocation.attrs:  # Otherwise another version of the op has it, and the default serves.
            keywords[name] = invocation.attrs[name].value
    bound = functools.partial(function, *first, **keywords) if first or keywords else function
    if any(arg.is_list for arg in invocation.op.inputs):
        return lambda *inputs: bound(*invocation.grouped(inputs))
    return bound


def quietly(function: OpFunction, *inputs: object) -> Any:
    return quiet_context(0).copy().run(function, *inputs)


def _keyword_names(function: OpFunction) -> tuple[str, ...]:
    while isinstance(function, functools.partial):
        function = function.func
    code = getattr(function, "__code__", None)
    return code.co_varnames[code.co_argcount :][: code.co_kwonlyargcount] if code else ()


def bind_kernel(kernel: Kernel, invocation: Invocation, context: Context, place: str) -> Run:
    """`place` says, in an error, which op or node failed."""
    compute = _computation(kernel, invocation, context=context, wait=context.wait)
    dtypes, quiet = tuple(dtype.numpy for dtype in invocation.output_types), quiet_context(context.threads)
    bound = _BoundKernel(compute, dtypes, quiet, place)
    return bound.run_for_one if gives_one_array(invocation) else bound.run


def gives_one_array(invocation: Invocation) -> bool:
    """Other kernels give a list, or None."""
    return len(invocation.op.outputs) == 1 and not invocation.op.outputs[0].is_list


class _BoundKernel:
    """A closure would be several objects, and in a large graph Python's collector makes each one costly."""

    __slots__ = ("compute", "dtypes", "place", "quiet")

    def __init__(
        self, compute: OpFunction, dtypes: tuple[np.dtype[Any], ...], quiet: contextvars.Context, place: str
    ) -> None:
        self.compute = compute
        self.dtypes = dtypes
        self.quiet = quiet
        self.place = place

    def run_for_one(self, *inputs: Array) -> Sequence[Array]:
        try:
            result = self.quiet.copy().run(self.compute, *inputs)
            if type(result) is not ndarray or result.dtype is not self.dtypes[0]:
                result = self.quiet.copy().run(_as_output, result, self.dtypes[0])
        except KERNEL_FAILURES as error:
            raise as_op_error(error, inputs).within(self.place) from _cause(error)
        return (result,)

    def run(self, *inputs: Array) -> Sequence[Array]:
        try:
            return self.quiet.copy().run(self._outputs, inputs)
        except KERNEL_FAILURES as error:
            raise as_op_error(error, inputs).within(self.place) from _cause(error)

    def _outputs(self, inputs: Sequence[Array]) -> list[Array]:
        return [_as_output(*pair) for pair in zip(self.compute(*inputs) or (), self.dtypes, strict=True)]


def as_op_error(error: Exception, inputs: Sequence[Any]) -> OpError:
    if isinstance(error, OpError):
        return error
    shapes = ", ".join(describe(operand.shape) for operand in inputs if hasattr(operand, "shape"))
    code = next(code for kind, code in _CODES.items() if isinstance(error, kind))
    return OpError(code, str(error).strip() + f" (input shapes: {shapes})" * bool(shapes))


def _cause(error: Exception) -> Exception | None:
    return None if isinstance(error, OpError) else error


def _as_output(result: Any, dtype: np.dtype[Any]) -> Any:
    if result is None or isinstance(result, Variable):
        return result
    return np.asarray(result, dtype)


def _widened(compute: OpFunction, invocation: Invocation) -> OpFunction:
    narrow = [
        dtype in NARROW_FLOATS and not is_ref
        for dtype, is_ref in zip(invocation.input_types, invocation.input_refs, strict=True)
    ]
    return lambda *inputs: compute(
        *(x.astype(np.float32) if is_narrow else x for x, is_narrow in zip(inputs, narrow, strict=True))
    )
