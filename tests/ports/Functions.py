"""Functions and loops as programs use them: method references, lambdas, maps and lists."""

from typing import Any

from _show import dump, fails, show

from javacompat import JArray, JFloat
from javacompat.org.tensorflow import ConcreteFunction, Graph, Output, Session, Signature
from javacompat.org.tensorflow.ndarray import Shape
from javacompat.org.tensorflow.op import Ops
from javacompat.org.tensorflow.op.core import Placeholder
from javacompat.org.tensorflow.types import TFloat32, TInt32


def affine(tf: Ops) -> Signature:
    x = tf.placeholder(TFloat32, Placeholder.shape(Shape.of(-1)))
    scale = tf.placeholder(TFloat32)
    y = tf.math.add(tf.math.mul(x, scale), tf.constant(JFloat(0.5)))
    return (
        Signature.builder("affine")
        .input("x", x)
        .input("scale", scale)
        .output("y", y)
        .output("total", tf.reduceSum(y, tf.constant(0)))
        .build()
    )


def times(factor: int) -> ConcreteFunction:
    def build(tf: Ops) -> Signature:
        n = tf.placeholder(TInt32)
        return Signature.builder().input("n", n).output("m", tf.math.mul(n, tf.constant(factor))).build()

    return ConcreteFunction.create(build)


def calls() -> None:
    with ConcreteFunction.create(affine) as f, TFloat32.vectorOf(1, 2) as x, TFloat32.scalarOf(3) as scale:
        show(f.getDefinedName(), f.isStateful(), f.signature().inputNames(), f)
        with f.call({"x": x, "scale": scale}) as result:
            dump(result.get("y").get())
            show((TFloat32 @ result.get(1)).getFloat())
        fails(lambda: f.call(x))
        fails(lambda: f.call({"x": x}))
        tf = Ops.create()
        outputs = tf.call(f, {"x": tf.array(JFloat(4), JFloat(5)), "scale": tf.constant(JFloat(2))})
        show(outputs.keySet(), outputs["y"])
        dump(outputs.get("total"))


def branches() -> None:
    with Graph() as g, times(2) as twice, times(3) as thrice:
        tf = Ops.create(g)
        n = tf.placeholder(TInt32, Placeholder.shape(Shape.scalar()))
        chosen = tf.ifOp(tf.math.less(n, tf.constant(3)), [n], [TInt32], twice, thrice)
        indexed = tf.caseOp(n, [n], [TInt32], [twice, thrice, twice]).output().get(0)
        show(chosen.getClass().getSimpleName(), chosen.output(), g.getFunctions().size())
        with Session(g) as s:
            for value in (1, 4):
                with (
                    TInt32.scalarOf(value) as t,
                    s.runner().feed(n, t).fetch(chosen.output()[0]).fetch(indexed).run() as r,
                ):
                    show((TInt32 @ r.get(0)).getInt(), (TInt32 @ r.get(1)).getInt())


class Countdown(Graph.WhileSubgraphBuilder):
    def buildSubgraph(self, g: Graph, inputs: Any, outputs: Any) -> None:
        tf = Ops.create(g)
        n = inputs[0].expect(TInt32)
        outputs[0] = tf.math.sub(n, tf.constant(1)).asOutput()
        outputs[1] = tf.math.mul(inputs[1].expect(TInt32), n).asOutput()


def loops() -> None:
    def is_positive(graph: Graph, inputs: JArray[Output[Any]], outputs: JArray[Output[Any]]) -> None:
        inner = Ops.create(graph)
        outputs[0] = inner.math.greater(inputs[0].expect(TInt32), inner.constant(0)).asOutput()

    with Graph() as g:
        tf = Ops.create(g)
        n = tf.placeholder(TInt32)
        finals = g.whileLoop([n.asOutput(), tf.constant(1).asOutput()], is_positive, Countdown(), "factorial")
        show(finals.length, finals[1])
        with (
            Session(g) as s,
            TInt32.scalarOf(10) as t,
            s.runner().feed(n, t).fetch("factorial/Exit_1").run() as r,
        ):
            dump(r.get(0))


calls()
branches()
loops()
