"""Builds a loop in either of Java's two ways, from Python functions of `tf` and the loop's variables."""

from javacompat.org.tensorflow import ConcreteFunction, Signature
from javacompat.org.tensorflow.op import Ops


def loop(kind, tf, start, goes_on, step):
    """`kind` is `frames` for `Graph.whileLoop`, or `functions` for `While`."""
    start = [each.asOutput() for each in start]
    if kind == "frames":
        return list(tf.scope().env().whileLoop(start, subgraph(goes_on), subgraph(step), "loop"))
    return list(tf.whileOp(start, function(goes_on, start), function(step, start)))


def subgraph(part):
    def build(graph, inputs, outputs):
        for index, result in enumerate(part(Ops.create(graph), *inputs)):
            outputs[index] = result.asOutput()

    return build


def function(part, start):
    def build(tf):
        inputs, signature = [tf.placeholder(each.type()) for each in start], Signature.builder()
        for index, each in enumerate(inputs):
            signature.input(f"input{index}", each)
        for index, result in enumerate(part(tf, *inputs)):
            signature.output(f"result{index}", result)
        return signature.build()

    return ConcreteFunction.create(build)
