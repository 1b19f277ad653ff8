"""Signatures, and the functions that run them on a session."""

from _models import arguments, floats, scaling, values
from _show import show
from _values import floats_of

from javacompat import JInt, JLong
from javacompat.org.tensorflow import EagerSession, Graph, Session, SessionFunction, Signature, TensorFunction
from javacompat.org.tensorflow.ndarray import Shape
from javacompat.org.tensorflow.op import Ops
from javacompat.org.tensorflow.op.core import Placeholder
from javacompat.org.tensorflow.proto import DataType
from javacompat.org.tensorflow.types import TFloat32, TInt32


def described(descriptions):
    entries = ((entry.getKey(), entry.getValue()) for entry in descriptions.entrySet())
    return [f"{key} {each.name} {each.dataType} {each.shape}" for key, each in entries]


with Graph() as graph, Graph() as other, EagerSession.create() as eager:
    signature = scaling(graph)
    tf = Ops.create(graph)
    x, y, w = (graph.output(name) for name in "xyw")
    anything = tf.withName("anything").placeholder(TFloat32)
    rows = tf.withName("rows").placeholder(TInt32, Placeholder.shape(Shape.of(-1, 3)))
    halves = tf.withName("halves").split(tf.constant(JInt(0)), y, JLong(2)).output()

    full = Signature.builder("full").input("z", rows).input("a", anything).input("m", x)
    full = full.output("second", halves.get(1)).output("first", halves.get(0)).output("w", w).build()
    for each in (signature, full, Signature.builder().build(), Signature.Builder().methodName("m").build()):
        print(each, each.key(), each.methodName(), each.inputNames(), each.outputNames())
        print(described(each.getInputs()), described(each.getOutputs()))
    print(Signature.DEFAULT_KEY, Signature.builder("k").methodName(None).build().methodName())
    show("empty key", lambda: Signature.builder().key(""))
    show("null key", lambda: Signature.builder().key(None))
    show("null name", lambda: Signature.builder(None))
    show("input twice", lambda: Signature.builder().input("x", x).input("x", y))
    show("output twice", lambda: Signature.builder().output("x", x).output("x", y))
    show("null input name", lambda: Signature.builder().input(None, x), message=False)
    show("null operand", lambda: Signature.builder().output("y", None), message=False)
    show("change inputs", lambda: signature.getInputs().clear(), message=False)
    show("change names", lambda: signature.inputNames().remove("x"), message=False)
    print(signature.equals(Signature.builder().input("x", x).output("y", y).build()))
    builder = Signature.builder().input("x", x)
    print(builder.build().inputNames(), builder.input("more", y).build().inputNames())

    for label, dtype, shape, name in [
        ("fits", DataType.DT_FLOAT, Shape.of(-1), "x:0"),
        ("unknown", DataType.DT_FLOAT, Shape.unknown(), "x"),
        ("absent", DataType.DT_FLOAT, Shape.of(2), "nothing:0"),
        ("type", DataType.DT_INT32, Shape.of(2), "x:0"),
        ("reference", DataType.DT_FLOAT, Shape.of(2), "w:0"),
        ("shape", DataType.DT_FLOAT, Shape.of(3), "x:0"),
    ]:
        description = Signature.TensorDescription(dtype, shape, name)
        show(label, lambda d=description: TensorFunction.validateDescription(d, graph, "in", "Input"))

    with Session(graph) as session, Session(graph) as second, Session(other) as stranger:
        function = session.function(signature)
        print(function.signature().equals(signature), function.session().equals(session))
        show("call", lambda: values(function.call(arguments(x=floats(1, 2), ignored=floats(0)))))
        show("one tensor", lambda: floats_of(function.call(floats(1, 2))))
        session.run("double")
        show("run", lambda: values(session.run(signature, arguments(x=floats(1, 2)))))
        show("new session", lambda: floats_of(function.withNewSession(second).call(floats(1, 2))))
        show("no argument", lambda: function.call(arguments(y=floats(1, 2))))
        show("null argument", lambda: function.call(arguments(x=None)))
        show("wrong type", lambda: function.call(TInt32.scalarOf(1)), message=False)
        show("other graph", lambda: SessionFunction.create(signature, stranger))
        show("null session", lambda: SessionFunction(signature, None), message=False)

        everything = arguments(z=TInt32.tensorOf(Shape.of(0, 3)), a=floats(), m=floats(1, 2))
        with session.run(full, everything) as result:
            print(result.keySet(), [floats_of(result.get(index)) for index in range(result.size())])
        for label, builder in [
            ("two inputs", Signature.builder("f").input("a", x).input("b", anything).output("y", y)),
            ("no inputs", Signature.builder().output("y", y)),
            ("two outputs", Signature.builder().input("x", x).output("y", y).output("w", w)),
            ("no outputs", Signature.builder().input("x", x)),
        ]:
            show(label, lambda b=builder: session.function(b.build()).call(floats(1, 2)))
        for label, builder in [
            ("nothing to fetch", Signature.builder().input("x", x)),
            ("unfed", Signature.builder().output("y", y)),
            ("fed and fetched", Signature.builder().input("x", x).output("x", x)),
        ]:
            show(label, lambda b=builder: values(session.run(b.build(), arguments(x=floats(1, 2)))), False)
        foreign = Signature.builder().output("y", Ops.create(other).withName("far").constant(JInt(1))).build()
        unchecked = session.function(foreign)
        show("foreign output", lambda: unchecked.call(arguments()))
    show("closed", lambda: function.call(floats(1, 2)))
