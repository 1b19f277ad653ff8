"""The engine that runs on NumPy. This module is an `Engine`."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any, NoReturn

from javacompat.kernels._state import Context, Variable
from javacompat.runtime.engine import GraphBackend, Options, Run
from javacompat.runtime.invocation import Invocation
from javacompat.runtime.library import Library
from javacompat.runtime.native import validation
from javacompat.runtime.native.binding import Watcher, bind_kernel, native_kernel
from javacompat.spec.dtypes import DType
from javacompat.spec.op_defs import graph_def_version
from javacompat.spec.status import Code, invalid, unimplemented

if TYPE_CHECKING:
    from javacompat.runtime.native.executor import Executor


class NativeContext:
    def __init__(self, options: Options, library: Library, watcher: Watcher | None = None) -> None:
        self._watcher = watcher
        self._library = library
        self._options = options
        self._resources: dict[Any, Any] = {}
        self._contexts: dict[Hashable, Context] = {}

    @cached_property
    def _executor(self) -> Executor:
        from javacompat.runtime.function_body import Bodies  # Only functions need these.
        from javacompat.runtime.native.executor import Executor

        return Executor(self._options, Bodies(self._library), self._resources, self._watcher)

    def prepare(self, invocation: Invocation, input_types: Sequence[DType], device: str) -> Run:
        validation.check_attrs(invocation)
        if any(invocation.input_refs):
            raise invalid("reference variables need a graph; in eager mode, use resource variables")
        validation.check_device(device, self._options)
        if self._library.functions and (call := self._executor.direct_call(invocation)):
            validation.check_input_types(invocation, input_types)
            return call
        bind = partial(self._bind, input_types)
        return self._watcher(invocation, None, bind) if self._watcher else bind(invocation)

    def _bind(self, input_types: Sequence[DType], invocation: Invocation) -> Run:
        # A resource pins an op to its device, and TensorFlow then reports a missing kernel as a graph does.
        pinned = DType.RESOURCE in input_types
        invocation.check_not_removed(graph_def_version())
        kernel = native_kernel(invocation, Code.INVALID_ARGUMENT if pinned else Code.NOT_FOUND)
        validation.check_input_types(invocation, input_types)  # TensorFlow looks for a kernel first.
        context = Context("", self._resources, threads=self._options.threads)
        if invocation.names_functions:
            context.function = self._executor.function
        if invocation.op.is_stateful:
            # Calls that spell equal attributes differently still continue one random stream.
            context = self._contexts.setdefault((invocation.op, frozenset(invocation.attrs.items())), context)
        run = bind_kernel(kernel, invocation, context, invocation.op.name)
        if any(invocation.output_refs):
            return lambda *inputs: [x.read() if isinstance(x, Variable) else x for x in run(*inputs)]
        return run


def eager_context(options: Options, library: Library) -> NativeContext:
    return NativeContext(options, library)


def graph_backend(library: Library) -> GraphBackend:
    from javacompat.runtime.native.inference import NativeGraph  # Eager programs never need it.

    return NativeGraph(library)


def new_server(server_def: bytes) -> NoReturn:
    raise unimplemented(f"The native engine has no server. {validation.FOR_CLUSTERS}")


def load_ops(filename: str) -> NoReturn:
    raise unimplemented(f"{filename}: compiled plugins need TensorFlow: set JAVACOMPAT_ENGINE=tensorflow")


load_file_system = load_ops
