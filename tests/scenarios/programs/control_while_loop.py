"""`Graph.whileLoop`: the nodes that it adds, what they compute, and what it refuses."""

from _graphs import fetched, node_line
from _show import show

from javacompat import JBoolean, JFloat, JInt, JLong
from javacompat.org.tensorflow import ConcreteFunction, DeviceSpec, Graph, Output, Signature
from javacompat.org.tensorflow.ndarray import Shape
from javacompat.org.tensorflow.op import Ops
from javacompat.org.tensorflow.types import TInt32


def part(build):
    def builder(graph, inputs, outputs):
        for index, operand in enumerate(build(Ops.create(graph), *inputs)):
            outputs[index] = operand.asOutput()

    return builder


def number(tf, value):
    return tf.constant(JInt(value))


def step(tf, i):
    return tf.math.add(i, number(tf, 1))


def below(limit):
    return lambda tf, i, *rest: [tf.math.less(i, number(tf, limit))]


def counting(tf, i, *rest):
    return [step(tf, i), *rest]


def loop(tf, inputs, condition=None, body=counting, name="loop"):
    outputs = Output[:]([operand.asOutput() for operand in inputs])
    return list(tf.scope().env().whileLoop(outputs, part(condition or below(5)), part(body), name))


def case(build):
    """Prints the loop, and its results before and after a trip through a `GraphDef`."""
    print("#", build.__name__)
    with Graph() as graph, Graph() as copy:
        outputs = build(Ops.create(graph))
        print([str(output) for output in outputs])
        definition = graph.toGraphDef()
        for node in definition.getNodeList():
            operation = graph.operation(node.getName())
            shapes = [str(operation.output(index).shape()) for index in range(operation.numOutputs())]
            print(node_line(node), shapes, operation.numConsumers(), operation.numControlConsumers())
        show("run", lambda: fetched(graph, *outputs), message=False)
        copy.importGraphDef(definition, "copy")
        names = [f"copy/{output.name()}" for output in outputs]
        show("copy", lambda: fetched(copy, *names), message=False)


@case
def one_variable(tf):
    return loop(tf, [number(tf, 0)])


@case
def no_round(tf):
    return loop(tf, [number(tf, 9), tf.constant("kept")])


@case
def fibonacci(tf):
    start = [number(tf, 0), tf.constant(JLong(0)), tf.constant(JLong(1))]
    return loop(tf, start, below(80), lambda tf, i, a, b: [step(tf, i), b, tf.math.add(a, b)])


@case
def growing_shape(tf):
    def body(tf, i, x):
        return [step(tf, i), tf.tile(tf.math.neg(x), tf.constant(JInt[:]([2])))]

    return loop(tf, [number(tf, 0), tf.constant(JFloat[:]([1.5]))], below(3), body)


@case
def condition_is_an_input(tf):
    def body(tf, go, i):
        return [tf.math.less(i, number(tf, 3)), step(tf, i)]

    return loop(tf, [tf.constant(True), number(tf, 0)], lambda tf, go, i: [go], body)


@case
def body_gives_a_constant(tf):
    return loop(tf, [number(tf, 0), number(tf, 0)], body=lambda tf, i, x: [step(tf, i), number(tf, 7)])


@case
def nested(tf):
    def inner_body(tf, j, limit, total):
        return [step(tf, j), limit, tf.math.add(total, j)]

    def outer_body(tf, i, total):
        start = [number(tf, 0), i, total]
        inner = loop(tf, start, lambda tf, j, limit, total: [tf.math.less(j, limit)], inner_body, "inner")
        return [step(tf, i), inner[2]]

    return loop(tf, [number(tf, 0), number(tf, 0)], body=outer_body)


@case
def loop_in_a_condition(tf):
    def condition(tf, i):
        return below(7)(tf, *loop(tf, [i], below(3), name="inner"))

    return loop(tf, [number(tf, 0)], condition)


@case
def in_a_row(tf):
    return loop(tf, loop(tf, [number(tf, 0)], name="first"), below(9), name="a/second")


@case
def name_is_taken(tf):
    tf.withSubScope("loop_1").noOp()
    (result,) = loop(tf, [number(tf.withName("loop"), 0)])
    return [result, tf.withSubScope("other").identity(result).asOutput()]


@case
def controls_devices_and_names(tf):
    def body(tf, i):
        cpu = DeviceSpec.newBuilder().deviceType(DeviceSpec.DeviceType.CPU).build()
        gate = tf.withSubScope("inside").identity(i)
        tf.withName("unused").math.neg(i)
        return [
            step(tf.withDevice(cpu).withControlDependencies(gate), tf.withName("body_input0").identity(i))
        ]

    return loop(tf, [number(tf, 0)], body=body)


@case
def resource_variable(tf):
    def body(tf, i, handle):
        return [tf.math.add(i, tf.readVariableOp(handle, TInt32)), handle]

    variable = tf.varHandleOp(TInt32, Shape.scalar())
    start = number(tf.withControlDependencies(tf.assignVariableOp(variable, number(tf, 100))), 0)
    return loop(tf, [start, variable], below(250), body)[:1]


@case
def calls_a_function(tf):
    def triple(tf):
        x = tf.placeholder(TInt32)
        return Signature.builder().input("x", x).output("y", tf.math.mul(x, number(tf, 3))).build()

    with ConcreteFunction.create(triple) as function:
        return loop(tf, [number(tf, 1)], below(100), lambda tf, i: [tf.call(function, i)])


@case
def inside_a_function(tf):
    def count_up(tf):
        x = tf.placeholder(TInt32)
        return Signature.builder().input("x", x).output("y", loop(tf, [x])[0]).build()

    with ConcreteFunction.create(count_up) as function:
        return [tf.call(function, number(tf, 2)).asOutput()]


@case
def condition_is_a_vector(tf):
    return loop(tf, [tf.constant(JInt[:]([0]))])


@case
def body_fails(tf):
    return loop(tf, [number(tf, 0)], body=lambda tf, i: [tf.math.div(number(tf, 1), i)])


def refusal(label, build, message=False):
    with Graph() as graph:
        show(label, lambda: build(Ops.create(graph), number(Ops.create(graph), 0)), message)


def look_around(graph, inputs, outputs):
    print([str(output) for output in inputs], [output.index() for output in outputs])
    print([str(operation.name()) for operation in graph.operations()])
    show("unset", lambda: str(outputs[0]))


def give_null(graph, inputs, outputs):
    outputs[0] = None


def raw(tf, inputs, condition, body):
    return tf.scope().env().whileLoop(Output[:]([x.asOutput() for x in inputs]), condition, body, "loop")


refusal("no inputs", lambda tf, zero: loop(tf, []))
refusal("outputs unset", lambda tf, zero: raw(tf, [zero, tf.constant("a")], part(below(1)), look_around))
refusal("condition unset", lambda tf, zero: raw(tf, [zero], look_around, part(counting)))
refusal("null output", lambda tf, zero: raw(tf, [zero], part(below(1)), give_null))
refusal("null builder", lambda tf, zero: raw(tf, [zero], part(below(1)), None))
refusal("null name", lambda tf, zero: loop(tf, [zero], name=None))
refusal("invalid name", lambda tf, zero: loop(tf, [zero], name="a b"))
refusal("same name twice", lambda tf, zero: loop(tf, loop(tf, [zero])))
refusal("condition is a number", lambda tf, zero: loop(tf, [zero], counting))
refusal(
    "constant vector", lambda tf, zero: loop(tf, [zero], lambda tf, i: [tf.constant(JBoolean[:]([True]))])
)
refusal("reference", lambda tf, zero: loop(tf, [tf.variable(zero)]))
refusal("eager input", lambda tf, zero: loop(tf, [number(Ops.create(), 0)]))
refusal("outer result", lambda tf, zero: loop(tf, [zero], body=lambda _, i: [zero]))
refusal("outer operand", lambda tf, zero: loop(tf, [zero], body=lambda tf, i: [tf.math.add(i, zero)]), True)
refusal("builder throws", lambda tf, zero: loop(tf, [zero], body=lambda tf, i: tf.withName("a b")), True)
refusal("closed graph", lambda tf, zero: (tf.scope().env().close(), loop(tf, [zero])), True)
