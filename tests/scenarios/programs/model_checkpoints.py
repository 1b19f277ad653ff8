"""`Session.save` and `Session.restore`, and the nodes that they add."""

from _graphs import node_line
from _models import files_in, floats, scaling, scratch
from _show import show
from _values import elements

from javacompat import JFloat, JInt, JLong
from javacompat.org.tensorflow import Graph, Session
from javacompat.org.tensorflow.ndarray import Shape
from javacompat.org.tensorflow.op import Ops
from javacompat.org.tensorflow.types import TFloat32


def value(session, name):
    with session.runner().fetch(name).run() as result:
        return list(map(str, elements(result.get(0))))


def print_saver(graph):
    for node in graph.toGraphDef().getNodeList():
        if str(node.getName()).startswith("save"):
            print(node_line(node))


def restored(prefix, build, name="w"):
    with Graph() as graph:
        build(Ops.create(graph))
        with Session(graph) as session:
            session.restore(str(prefix))
            return value(session, name)


def variable(tf, name, initial):
    return tf.withName(name).variable(tf.withInitScope().constant(initial))


with scratch() as folder, Graph() as graph:
    prefix = folder / "model"
    scaling(graph)
    variable(Ops.create(graph).withSubScope("layer"), "steps", JLong(7))
    variable(Ops.create(graph), "label", "seven")
    with Session(graph) as session:
        session.run("double")
        session.save(str(prefix))
        session.run("double")
        session.save(str(folder / "new" / "later"))
        print(files_in(folder))
        print_saver(graph)
        session.restore(str(prefix))
        print(value(session, "w"), value(session, "layer/steps"), value(session, "label"))
        show("missing", lambda: session.restore(str(folder / "missing")), message=False)
        show("folder is a file", lambda: session.save(str(folder / "model.index" / "x")), message=False)
        show("null", lambda: session.save(None), message=False)
        print(value(session, "w"))
    show("save when closed", lambda: session.save(str(prefix)))
    show("restore when closed", lambda: session.restore(str(prefix)))

    with Session(graph, False) as session:
        show("save before initializers", lambda: session.save(str(prefix)))
        session.restore(str(prefix))
        session.initialize()
        show("initializers count as run", lambda: value(session, "w"))
        show("unless forced", lambda: value(session.forceInitialize(), "w"))
    with Session(graph) as session:
        session.restore(str(prefix))
        variable(Ops.create(graph), "late", JFloat(5))
        print("a later initializer runs alone", value(session, "late"), value(session, "w"))

    with Graph() as copy:
        copy.importGraphDef(graph.toGraphDef())
        with Session(copy) as session:
            session.restore(str(folder / "new" / "later"))
            print("imported saver", value(session, "w"))

    for label, name, initial in [
        ("by name", "w", JFloat[:]([0, 0])),
        ("other name", "v", JFloat[:]([0, 0])),
        ("other type", "w", JInt[:]([0, 0])),
        ("other shape", "w", JFloat[:]([0, 0, 0])),
    ]:
        show(label, lambda n=name, i=initial: restored(prefix, lambda tf: variable(tf, n, i), n), False)

    def with_resource(tf):
        variable(tf, "w", JFloat[:]([0, 0]))
        handle = tf.withInitScope().withName("r").varHandleOp(TFloat32, Shape.scalar())
        tf.withName("read").readVariableOp(handle, TFloat32)
        tf.withInitScope().assignVariableOp(handle, tf.withInitScope().constant(JFloat(1)))

    show("beside a resource that it lacks", lambda: restored(prefix, with_resource))
    show("which stays without a value", lambda: restored(prefix, with_resource, "read"), message=False)

with scratch() as folder, Graph() as graph:
    tf = Ops.create(graph)
    tf.withName("save").constant(JInt(1))
    with Session(graph) as session:
        session.save(str(folder / "nothing"))
        session.restore(str(folder / "nothing"))
        print(files_in(folder))
        print_saver(graph)

with scratch() as folder, Graph() as graph:
    tf = Ops.create(graph)
    empty = tf.withName("empty").variable(Shape.of(2), TFloat32)
    tf.withName("handle").varHandleOp(TFloat32, Shape.of(2))
    x = tf.placeholder(TFloat32)
    fill = tf.assign(empty, x)
    with Session(graph) as session:
        show("uninitialized", lambda: session.save(str(folder / "c")), message=False)
        session.runner().feed(x, floats(1, 2)).addTarget(fill).run()
        session.save(str(folder / "c"))
        print("an uninitialized resource is no obstacle", files_in(folder))
