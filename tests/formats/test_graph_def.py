"""Real GraphDefs, and damaged ones."""

import contextlib

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from javacompat.formats.graph_def import export_graph_def, import_graph_def
from javacompat.runtime.engine import Options, load_engine
from javacompat.runtime.graph import Graph
from javacompat.spec.protos import message_class
from javacompat.spec.status import OpError

GraphDef = message_class("tensorflow.GraphDef")
MODELS = ["sentiment_lstm.pb", "mtcnn_pnet.pb", "mtcnn_rnet.pb", "cifar10_cnn.pb", "tribuo_mnist_cnn.pb"]


def imported(content, engine="native"):
    graph = Graph(load_engine(engine))
    import_graph_def(graph, GraphDef.FromString(content))
    return graph


@pytest.mark.parametrize("engine", ["native", "tensorflow"])
@pytest.mark.parametrize("model", MODELS)
def test_every_static_shape_equals_tensorflow_s(model, engine, shared, tensorflow):
    content = (shared / "models" / model).read_bytes()
    with tensorflow.Graph().as_default() as oracle:
        tensorflow.import_graph_def(tensorflow.compat.v1.GraphDef.FromString(content), name="")
    expected = {
        operation.name: [None if x.shape.rank is None else tuple(x.shape) for x in operation.outputs]
        for operation in oracle.get_operations()
    }
    assert {node.name: list(node.shapes) for node in imported(content, engine).ordered} == expected


@pytest.mark.parametrize("model", MODELS)
def test_tensorflow_reads_an_export_as_it_reads_the_original(model, shared, tensorflow):
    def as_read(content):
        with tensorflow.Graph().as_default() as graph:
            tensorflow.import_graph_def(tensorflow.compat.v1.GraphDef.FromString(content), name="")
        return {node.name: node for node in graph.as_graph_def().node}

    original = (shared / "models" / model).read_bytes()
    assert as_read(export_graph_def(imported(original)).SerializeToString()) == as_read(original)


def test_a_huge_constant_of_one_value_stays_small():
    proto = GraphDef()
    node = proto.node.add(name="c", op="Const")
    node.attr["dtype"].type = node.attr["value"].tensor.dtype = 1
    node.attr["value"].tensor.tensor_shape.dim.add(size=2**40)
    node.attr["value"].tensor.float_val.append(1)
    assert export_graph_def(imported(proto.SerializeToString())).node == proto.node


def small_graph():
    from javacompat.org.tensorflow import Graph
    from javacompat.org.tensorflow.op import Ops

    with Graph() as graph:
        tf = Ops.create(graph)
        x = tf.reshape(tf.constant(np.arange(6, dtype=np.float32)), tf.constant([1, 2, 3, 1]))
        pooled = tf.nn.avgPool(x, [1, 2, 2, 1], [1, 1, 1, 1], "SAME")
        parts = tf.split(tf.constant(1), pooled, 2)
        tf.withControlDependencies(tf.array("a", "bc")).concat(parts, tf.constant(2))
        return bytes(graph.toGraphDef().toByteArray())


SMALL_GRAPH = small_graph()


@settings(max_examples=1500)
@given(st.dictionaries(st.integers(0, len(SMALL_GRAPH) - 1), st.integers(0, 127), min_size=1, max_size=2))
def test_a_damaged_graph_imports_whole_or_not_at_all_and_fails_only_with_a_status(changes):
    from google.protobuf.message import DecodeError

    try:
        proto = GraphDef.FromString(bytes(changes.get(i, byte) for i, byte in enumerate(SMALL_GRAPH)))
    except DecodeError:
        return
    graph = Graph(load_engine("native"))
    try:
        import_graph_def(graph, proto)
    except OpError:
        assert not graph.nodes
    else:
        assert len(export_graph_def(graph).node) == len(proto.node)
        with contextlib.suppress(OpError):
            graph.backend.open_session(Options()).run({}, [], graph.ordered)
