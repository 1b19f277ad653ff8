"""Writes a graph with functions and loops, and runs one that the other side wrote. Also runs on the jars."""

import os
from pathlib import Path

from javacompat import JInt, JLong
from javacompat.java.util import Arrays
from javacompat.org.tensorflow import ConcreteFunction, Graph, Output, Session, Signature
from javacompat.org.tensorflow.op import Ops
from javacompat.org.tensorflow.proto import GraphDef
from javacompat.org.tensorflow.types import TInt32

FETCHES = ["called:0", "chosen:0", "repeated:0", "loop/Exit:0"]


def function(body):
    def build(tf):
        x = tf.placeholder(TInt32)
        return Signature.builder().input("x", x).output("y", body(tf, x)).build()

    return ConcreteFunction.create(build)


def calling(callee):
    def build(graph, inputs, outputs):
        outputs[0] = Ops.create(graph).call(callee, inputs[0]).asOutput()

    return build


def exported():
    triple = function(lambda tf, x: tf.math.mul(x, tf.constant(JInt(3))))
    ninefold = function(lambda tf, x: tf.call(triple, tf.call(triple, x)))
    is_small = function(lambda tf, x: tf.math.less(x, tf.constant(JInt(1000))))
    with Graph() as graph:
        tf = Ops.create(graph)
        x = tf.withName("x").placeholder(TInt32)
        tf.withName("called").call(ninefold, x)
        inputs, types = Arrays.asList(x), Arrays.asList(TInt32.class_)
        tf.withName("chosen").ifOp(tf.call(is_small, x), inputs, types, triple, ninefold)
        tf.withName("repeated").whileOp(inputs, is_small, ninefold)
        graph.whileLoop(Output[:]([x.asOutput()]), calling(is_small), calling(triple), "loop")
        return bytes(graph.toGraphDef().toByteArray())


def results(content, value):
    with Graph() as graph, TInt32.scalarOf(JInt(value)) as x:
        graph.importGraphDef(GraphDef.parseFrom(content))
        with Session(graph) as session:
            runner = session.runner().feed("x", x)
            for name in FETCHES:
                runner.fetch(name)
            with runner.run() as result:
                return [int(result.get(index).getObject(JLong[:]([]))) for index in range(len(FETCHES))]


if __name__ == "__main__":
    folder = Path(os.environ["EXCHANGE_FOLDER"])
    (folder / "java.pb").write_bytes(exported())
    print(results((folder / "mirror.pb").read_bytes(), 5))
