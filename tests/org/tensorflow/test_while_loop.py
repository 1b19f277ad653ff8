"""Loops on which Java fails by accident. TensorFlow must run their exports to the same results."""

import numpy as np
import pytest

from javacompat.java.lang import IllegalArgumentException, IllegalStateException
from javacompat.org.tensorflow import ConcreteFunction, Graph, Session, Signature
from javacompat.org.tensorflow.exceptions import TFInvalidArgumentException
from javacompat.org.tensorflow.ndarray import Shape
from javacompat.org.tensorflow.op import Ops
from javacompat.org.tensorflow.types import TInt32


def part(build):
    def builder(graph, inputs, outputs):
        for index, operand in enumerate(build(Ops.create(graph), *inputs)):
            outputs[index] = operand.asOutput()

    return builder


def step(tf, i):
    return tf.math.add(i, tf.constant(1))


def loop(tf, inputs, limit, body=lambda tf, i: [step(tf, i)], name="loop"):
    condition = part(lambda tf, i, *rest: [tf.math.less(i, tf.constant(limit))])
    return tf.scope().env().whileLoop([x.asOutput() for x in inputs], condition, part(body), name)


def body_is_a_constant(tf):
    return loop(tf, [tf.constant(0)], 5, lambda tf, i: [tf.constant(9)])[0]


def body_waits_for_an_input(tf):
    def body(tf, i, x):
        return [step(tf, i), tf.withControlDependencies(x).constant(7)]

    return loop(tf, [tf.constant(0), tf.constant(0)], 2, body)[1]


def body_has_an_op_without_outputs(tf):
    def body(tf, i, handle):
        return [step(tf.withControlDependencies(tf.assignAddVariableOp(handle, i)), i), handle]

    variable = tf.varHandleOp(TInt32, Shape.scalar())
    start = tf.withControlDependencies(tf.assignVariableOp(variable, tf.constant(100))).constant(0)
    count = loop(tf, [start, variable], 5, body)[0]
    return tf.withControlDependencies(count).readVariableOp(variable, TInt32).asOutput()


def inner_loop_has_the_outer_one_s_name(tf):
    return loop(tf, [tf.constant(0)], 6, lambda tf, i: [step(tf, *loop(tf, [i], 3))])[0]


def inner_loops_share_a_name(tf):
    def body(tf, i):
        return [step(tf, *loop(tf, [i], 3, name="inner"))]

    return loop(tf, loop(tf, [tf.constant(0)], 2, body, "first"), 6, body, "second")[0]


@pytest.mark.parametrize(
    ("build", "expected"),
    [
        (body_is_a_constant, 9),
        (body_waits_for_an_input, 7),
        (body_has_an_op_without_outputs, 100 + sum(range(5))),
        (inner_loop_has_the_outer_one_s_name, 6),
        (inner_loops_share_a_name, 6),
    ],
)
def test_the_loop_does_its_work(tensorflow, build, expected):
    with Graph() as graph, Session(graph) as session:
        output = build(Ops.create(graph))
        assert np.asarray(session.runner().fetch(output).run().get(0)) == expected
        definition = tensorflow.compat.v1.GraphDef.FromString(bytes(graph.toGraphDef().toByteArray()))
        with tensorflow.Graph().as_default(), tensorflow.compat.v1.Session() as oracle:
            tensorflow.import_graph_def(definition, name="")
            assert oracle.run(output.name()) == expected


def calling(tf, i):
    def build(tf):
        x = tf.placeholder(TInt32)
        return Signature.builder().input("x", x).output("y", step(tf, x)).build()

    return [tf.call(ConcreteFunction.create(build), i)]


@pytest.mark.parametrize(
    ("condition", "body", "name", "cause"),
    [
        (lambda tf, i: [i], calling, "loop", "must be a bool"),
        (lambda tf, i: [tf.constant(True)], lambda tf, i: [tf.constant("a")], "loop", "makes it string"),
        (lambda tf, i: [tf.constant(True)], lambda tf, i: [], "loop", r"did not set outputs\[0\]"),
        (lambda tf, i: [tf.constant(True)], calling, "a b", "invalid node names"),
        (lambda tf, i: [tf.array(True, True)], calling, "loop", "must be a scalar"),
    ],
)
def test_a_refused_loop_leaves_no_trace(condition, body, name, cause):
    with Graph() as graph:
        tf = Ops.create(graph)
        zero = tf.constant(0)
        before = graph.toGraphDef()
        with pytest.raises(TFInvalidArgumentException, match=cause):
            graph.whileLoop([zero.asOutput()], part(condition), part(body), name)
        assert graph.toGraphDef() == before
        assert loop(tf, [zero], 1)[0].name() == "loop/Exit:0"


def test_an_input_of_another_graph_is_refused():
    with Graph() as graph, Graph() as other, pytest.raises(IllegalArgumentException, match="different graph"):
        loop(Ops.create(graph), [Ops.create(other).constant(0)], 1)


def test_a_builder_s_graph_is_closed_afterwards():
    kept = []
    with Graph() as graph:
        tf = Ops.create(graph)
        loop(tf, [tf.constant(0)], 1, lambda tf, i: kept.append(i) or [step(tf, i)])
        with pytest.raises(IllegalStateException, match="close"):
            kept[0].name()
