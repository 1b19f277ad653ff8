"""Eager sessions on TensorFlow."""

from __future__ import annotations

import itertools
from collections.abc import Sequence
from typing import Any

import numpy as np
import tensorflow as tf
from tensorflow.core.framework.function_pb2 import FunctionDef
from tensorflow.python import pywrap_tfe as c_api
from tensorflow.python.eager import context
from tensorflow.python.framework.ops import EagerTensor

from javacompat.codecs.attr_value import write_attr
from javacompat.runtime.engine import Options, Run
from javacompat.runtime.invocation import Invocation
from javacompat.runtime.library import Library
from javacompat.runtime.tensorflow_engine.crossing import Newcomers, from_tensorflow, op_errors, to_tensorflow
from javacompat.runtime.tensorflow_engine.forks import keep_in_forks
from javacompat.spec.attrs import Array, Attr, to_bytes
from javacompat.spec.dtypes import HANDLES, DType

_HOST = "/job:localhost/replica:0/task:0/device:CPU:0"
_serial_numbers = itertools.count()


class TensorFlowContext:
    """As in Java, each session has a context of its own: its devices, resources, functions and streams."""

    def __init__(self, options: Options, library: Library) -> None:
        self.library = library
        self._new_functions = Newcomers(library)
        settings = c_api.TFE_NewContextOptions()
        try:
            with op_errors():
                c_api.TFE_ContextOptionsSetConfig(settings, options.config_proto)
                c_api.TFE_ContextOptionsSetRunEagerOpAsFunction(settings, options.eager_ops_as_functions)
                self.handle = c_api.TFE_NewContext(settings)
        finally:
            c_api.TFE_DeleteContextOptions(settings)
        keep_in_forks(self)
        # Tensors are made in the process's own context. It comes second, so that `gpu_options` count.
        context.ensure_initialized()
        keep_in_forks(context.context())

    def prepare(
        self, invocation: Invocation, input_types: Sequence[DType], device: str, *, own_kernel: bool = False
    ) -> Run:
        """Equal calls share a kernel and its random stream, unless one asks for its own."""
        for function in self._new_functions():
            self._add(function)
        name = invocation.op.name
        if name == "Const":
            return lambda: (invocation.attrs["value"].value.array,)
        attrs: dict[str, Any] = {}
        if own_kernel or not all(_can_pass(invocation, key) for key in invocation.attrs):
            wrapper = _as_function(invocation, input_types)
            self._add(wrapper)
            name = wrapper.signature.name
        else:
            attrs = {key: _plain(attr) for key, attr in invocation.attrs.items()}
        flat_attrs = tuple(itertools.chain.from_iterable(attrs.items()))
        output_types = invocation.output_types

        def run(*inputs: Array) -> list[Array]:
            with op_errors():
                tensors = list(map(_to_eager, inputs, input_types))
                results = c_api.TFE_Py_Execute(
                    self.handle, device, name, tensors, flat_attrs, len(output_types)
                )
                return list(map(self._from_eager, results or (), output_types))

        return run

    def _add(self, function: Any) -> None:
        content = function.SerializeToString()
        with op_errors():
            c_api.TFE_ContextAddFunctionDef(self.handle, content, len(content))

    def _from_eager(self, tensor: Any, dtype: DType) -> Array:
        if dtype not in HANDLES:
            return from_tensorflow(tensor.numpy(), dtype)
        # NumPy cannot hold it: the array has its shape, and its base keeps the tensor.
        box = np.empty(1, object)
        box[0] = _Held(tensor, self)
        return np.broadcast_to(box.reshape(()), tuple(tensor.shape))


class _Held:
    """A tensor that is freed before its context is."""

    def __init__(self, tensor: Any, owner: TensorFlowContext) -> None:
        self.tensor = tensor
        self._owner = owner

    def __del__(self) -> None:
        del self.tensor


def _to_eager(array: Array, dtype: DType) -> Any:
    if dtype in HANDLES:
        return np.asarray(array.base).flat[0].tensor
    return EagerTensor(to_tensorflow(array, dtype), _HOST, tf.as_dtype(int(dtype)).as_datatype_enum)


def _can_pass(invocation: Invocation, name: str) -> bool:
    """The bindings take no tensor, no function with attributes, and no attribute that the op lacks."""
    kind, value = invocation.attrs[name]
    if "func" in kind:
        return not any(function.attrs for function in (value if kind.startswith("list") else [value]))
    return "tensor" not in kind and name in invocation.op.attrs


def _plain(attr: Attr) -> Any:
    if attr.kind.startswith("list("):
        return [_plain(Attr(attr.kind[5:-1], item)) for item in attr.value]
    match attr.kind:
        case "string":
            return to_bytes(attr.value)
        case "type":
            return int(attr.value)
        case "shape":
            return None if attr.value is None else [-1 if size is None else size for size in attr.value]
        case "func":
            return attr.value.name
    return attr.value


def _as_function(invocation: Invocation, input_types: Sequence[DType]) -> Any:
    """A function of that one op."""
    op = invocation.op
    function = FunctionDef(signature={"name": f"call_{op.name}_{next(_serial_numbers)}"})
    node = function.node_def.add(name=function.signature.name, op=op.name)  # It may name a resource.
    for key, attr in invocation.attrs.items():
        write_attr(node.attr[key], attr)
    for position, dtype in enumerate(input_types):
        node.input.append(function.signature.input_arg.add(name=f"input{position}", type=int(dtype)).name)
    counted = zip(op.outputs, invocation.output_counts, strict=True)
    outputs = [f"{node.name}:{arg.name}:{index}" for arg, count in counted for index in range(count)]
    for position, (output, dtype) in enumerate(zip(outputs, invocation.output_types, strict=True)):
        function.ret[function.signature.output_arg.add(name=f"output{position}", type=int(dtype)).name] = (
            output
        )
    function.signature.is_stateful = op.is_stateful
    function.signature.control_output.append("done")
    function.control_ret["done"] = node.name
    return function
