"""Functions that travel between the mirror, TensorFlow and Java, and what no scenario can ask of Java."""

import importlib.util
from pathlib import Path

import numpy as np
import pytest
from java_oracle.programs import output_on_jars

from javacompat.java.lang import IllegalArgumentException, IllegalStateException
from javacompat.org.tensorflow import ConcreteFunction, EagerSession, Graph, Signature
from javacompat.org.tensorflow.exceptions import TFInvalidArgumentException
from javacompat.org.tensorflow.op import Ops
from javacompat.org.tensorflow.proto import GraphDef
from javacompat.org.tensorflow.types import TFloat32, TInt32

PROGRAM = Path(__file__).with_name("_exchange.py")


@pytest.fixture(scope="module")
def exchange():
    spec = importlib.util.spec_from_file_location("exchange", PROGRAM)
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def library_of(function):
    """A graph with the functions that TensorFlow traced."""
    graph = Graph()
    definition = function.graph.as_graph_def()
    graph.importGraphDef(GraphDef.parseFrom(definition.SerializeToString()))
    return graph


def test_java_and_the_mirror_run_each_other_s_graphs(jars, exchange, tmp_path, monkeypatch):
    monkeypatch.setenv("EXCHANGE_FOLDER", str(tmp_path))
    (tmp_path / "mirror.pb").write_bytes(exchange.exported())
    java = output_on_jars(PROGRAM).strip()
    assert java == str([5 * 9, 5 * 3, 5 * 9**3, 5 * 3**5])
    assert str(exchange.results((tmp_path / "java.pb").read_bytes(), 5)) == java


@pytest.mark.parametrize("engine", ["native", "tensorflow"])
@pytest.mark.parametrize("value", [5, 2000])
def test_tensorflow_runs_an_export_to_the_same_results(tensorflow, exchange, monkeypatch, engine, value):
    monkeypatch.setenv("JAVACOMPAT_ENGINE", engine)
    content = exchange.exported()
    with tensorflow.Graph().as_default(), tensorflow.compat.v1.Session() as session:
        tensorflow.import_graph_def(tensorflow.compat.v1.GraphDef.FromString(content), name="")
        assert exchange.results(content, value) == session.run(exchange.FETCHES, {"x:0": value})


def test_a_function_that_tensorflow_traced_can_be_taken_from_its_graph(tensorflow):
    tf = tensorflow

    @tf.function(autograph=False, input_signature=[tf.TensorSpec([None])])
    def inner(x):
        return tf.cond(tf.reduce_sum(x) > 0, lambda: x * 2, lambda: -x)

    outer = tf.function(lambda x: inner(x) + 1, autograph=False).get_concrete_function(tf.TensorSpec([None]))
    with library_of(outer) as graph:
        function = graph.getFunction(inner.get_concrete_function().name.decode())
    for values in ([1.0, 2.0], [-3.0, 1.0]):
        np.testing.assert_array_equal(function.call(TFloat32.vectorOf(*values)), inner(values))


def test_functions_can_be_listed_though_one_returns_a_type_that_java_lacks(tensorflow):
    tf = tensorflow
    inner = tf.function(lambda x: tf.cast(x, tf.int8), autograph=False)
    outer = tf.function(lambda x: inner(x), autograph=False).get_concrete_function(tf.TensorSpec([]))
    with library_of(outer) as graph:
        (function,) = graph.getFunctions()
    with pytest.raises(IllegalArgumentException, match="DT_INT8"):
        function.call(TFloat32.scalarOf(1))


def test_a_different_function_of_the_same_name_is_refused(exchange):
    function = exchange.function(lambda tf, x: tf.math.neg(x))
    other = function.getFunctionDef().toBuilder()
    other.getNodeDefBuilder(0).setOp("Abs")
    definition = GraphDef.newBuilder()
    definition.getLibraryBuilder().addFunction(other)
    with Graph() as graph:
        graph.importGraphDef(definition.build())
        with pytest.raises(TFInvalidArgumentException, match="different function"):
            graph.attachFunction(function)


def test_a_function_keeps_the_constant_it_was_made_with():
    values = TInt32.vectorOf(1, 2)
    function = ConcreteFunction.create(
        lambda tf: Signature.builder().output("y", tf.constantOf(values)).build()
    )
    np.asarray(values)[:] = 0
    np.asarray(function.call({}).get(0))[:] = 9
    with EagerSession.create() as session:
        assert np.asarray(Ops.create(session).call(function, {})["y"].asTensor()).tolist() == [1, 2]


def test_the_name_of_a_closed_function_is_refused_where_java_crashes(exchange):
    with exchange.function(lambda tf, x: x) as function:
        assert function.getDefinedName().startswith("serving_default_")
    with pytest.raises(IllegalStateException, match="closed"):
        function.getDefinedName()
