"""Graphs and sessions on TensorFlow."""

from __future__ import annotations

import itertools
from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

import tensorflow as tf
from tensorflow.python.client import pywrap_tf_session as c_api
from tensorflow.python.framework.c_api_util import ScopedTFImportGraphDefOptions, tf_buffer

from javacompat.codecs.attr_value import write_attr
from javacompat.runtime.engine import Options, Supervision
from javacompat.runtime.graph import Node, Port
from javacompat.runtime.library import Library
from javacompat.runtime.tensorflow_engine.crossing import Newcomers, from_tensorflow, op_errors, to_tensorflow
from javacompat.runtime.tensorflow_engine.forks import keep_in_forks
from javacompat.runtime.tensorflow_engine.remote import Remote
from javacompat.spec.attrs import Array, Shape, TypedArray
from javacompat.spec.dtypes import DType
from javacompat.spec.op_defs import graph_def_version
from javacompat.spec.status import invalid

_serial_numbers = itertools.count()


def _static_shape(output: Any) -> Shape:
    """A few shape rules give a size below -1, which `output.shape` refuses. It reads as unknown."""
    sizes, is_unknown = output._shape
    return None if is_unknown else tuple(None if size is None or size < 0 else size for size in sizes)


class TensorFlowGraph:
    def __init__(self, library: Library) -> None:
        self.graph = tf.Graph()
        self._new_functions = Newcomers(library)
        # By a node that is yet to be added, the back edges from it: its output, their consumer and input.
        self._back_edges: dict[Node, list[tuple[int, Node, int]]] = {}
        self.operations: dict[Node, Any] = {}
        self._names: set[str] = set()

    def add(self, node: Node, declared_shapes: Sequence[Shape]) -> Sequence[Shape]:
        self.take_new_functions()
        if len(node.inputs) != (count := len(node.invocation.input_types)):
            raise invalid(f"{len(node.inputs)} inputs were given, but the op takes {count}")
        inputs = self._standing_in(node)
        # TensorFlow cannot forget a node, so one that a failed import left behind still has its name.
        name = f"{node.name}/again{next(_serial_numbers)}" if node.name in self._names else node.name
        self._names.add(name)
        with op_errors(), self.graph._c_graph.get() as graph:
            description = c_api.TF_NewOperation(graph, node.op, name)
            if node.device:
                c_api.TF_SetDevice(description, node.device)
            for group in node.invocation.grouped([self.output(port) for port in inputs]):
                (c_api.TF_AddInputList if isinstance(group, list) else c_api.TF_AddInput)(description, group)
            for control in node.controls:
                c_api.TF_AddControlInput(description, self.operations[control]._c_op)
            for key, attr in node.invocation.attrs.items():
                value = tf.compat.v1.AttrValue()
                write_attr(value, attr)
                c_api.TF_SetAttrValueProto(description, key, value.SerializeToString())
            operation = tf.Operation._from_c_op(c_api.TF_FinishOperation(description), self.graph)
        with op_errors():
            for output, declared in zip(operation.outputs, declared_shapes, strict=False):
                output.set_shape(declared)
        self.operations[node] = operation
        for position, consumer, index in self._back_edges.pop(node, ()):
            with op_errors():
                self.operations[consumer]._update_input(index, operation.outputs[position])
        return list(map(_static_shape, operation.outputs))

    def discard(self, node: Node) -> None:
        del self.operations[node]

    def lower_version(self, version: int) -> None:
        self._import(version, [])

    def take_new_functions(self) -> None:
        if functions := self._new_functions():
            self._import(graph_def_version(), functions)

    def _import(self, version: int, functions: list[Any]) -> None:
        proto = tf.compat.v1.GraphDef(versions={"producer": version}, library={"function": functions})
        options = ScopedTFImportGraphDefOptions()
        with op_errors(), self.graph._c_graph.get() as graph, tf_buffer(proto.SerializeToString()) as buffer:
            c_api.TF_DeleteImportGraphDefResults(
                c_api.TF_GraphImportGraphDefWithResults(graph, buffer, options.options)
            )

    def _standing_in(self, node: Node) -> list[Port]:
        """The node's inputs, with one that exists in place of each back edge until its source is added."""
        present = [port for port in node.inputs if port.node in self.operations]
        for index, port in enumerate(node.inputs):
            if port.node not in self.operations:
                if not present:
                    raise invalid("all of its inputs are back edges")
                self._back_edges.setdefault(port.node, []).append((port.position, node, index))
        return [port if port.node in self.operations else present[0] for port in node.inputs]

    def open_session(self, options: Options) -> _Session:
        return (_RemoteSession if options.target else _Session)(self, options)

    def output(self, port: Port) -> Any:
        return self.operations[port.node].outputs[port.position]._as_tf_output()


class _Session:
    def __init__(self, backend: TensorFlowGraph, options: Options) -> None:
        self._backend = backend
        with op_errors():
            config = tf.compat.v1.ConfigProto.FromString(options.config_proto)
            self._session = tf.compat.v1.Session(options.target, backend.graph, config)
        keep_in_forks(self)

    def run(
        self,
        feeds: Mapping[Port, TypedArray],
        fetches: Sequence[Port],
        targets: Sequence[Node],
        supervision: Supervision | None = None,
    ) -> Sequence[Array]:
        self._backend.take_new_functions()
        output = self._backend.output
        # The bindings cannot fetch a variant, and no mirror can give one to its caller.
        plain = [port for port in fetches if port.dtype is not DType.VARIANT]
        targets = [*targets, *(port.node for port in fetches if port.dtype is DType.VARIANT)]
        supervision = supervision or Supervision(0, None)
        options = tf.compat.v1.RunOptions.FromString(supervision.run_options)
        options.timeout_in_ms = supervision.timeout_in_ms
        with op_errors(), tf_buffer(options.SerializeToString()) as options_buffer, tf_buffer() as metadata:
            self._session._extend_graph()
            results = self._session._call_tf_sessionrun(
                options=options_buffer,
                feed_dict={output(port): to_tensorflow(fed.array, fed.dtype) for port, fed in feeds.items()},
                fetch_list=[output(port) for port in plain],
                target_list=[self._backend.operations[node]._c_op for node in targets],
                run_metadata=metadata,
            )
            if supervision.metadata is not None:
                supervision.metadata.MergeFromString(c_api.TF_GetBuffer(metadata))
        values = dict(zip(plain, results, strict=True))
        return [from_tensorflow(values.get(port), port.dtype) for port in fetches]

    def close(self) -> None:
        self._session.close()


class _RemoteSession(_Session):
    def __init__(self, backend: TensorFlowGraph, options: Options) -> None:
        super().__init__(backend, options)
        self._remote = Remote(options.target)

    def run(
        self,
        feeds: Mapping[Port, TypedArray],
        fetches: Sequence[Port],
        targets: Sequence[Node],
        supervision: Supervision | None = None,
    ) -> Sequence[Array]:
        return self._remote.call(partial(super().run, feeds, fetches, targets, supervision))

    def close(self) -> None:
        self._remote.close(super().close)
