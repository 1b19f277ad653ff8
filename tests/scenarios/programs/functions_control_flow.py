"""`If`, `Case`, `While`, `For` and the partitioned calls, with real functions, eagerly and in a graph."""

from _graphs import fetched, node_line, text_of
from _show import show

from javacompat import JBoolean, JFloat, JInt
from javacompat.java.util import ArrayList
from javacompat.org.tensorflow import ConcreteFunction, EagerSession, Graph, Signature
from javacompat.org.tensorflow.ndarray import Shape
from javacompat.org.tensorflow.op import Ops
from javacompat.org.tensorflow.op.core import Case, If, While
from javacompat.org.tensorflow.types import TFloat32, TInt32


def listed(*items):
    result = ArrayList()
    for item in items:
        result.add(item.class_ if item is TFloat32 or item is TInt32 else item)
    return result


def function(name, types, body):
    def build(tf):
        builder = Signature.builder(name)
        inputs = [tf.placeholder(each) for each in types]
        for index, operand in enumerate(inputs):
            builder.input(f"x{index}", operand)
        for index, operand in enumerate(body(tf, *inputs)):
            builder.output(f"y{index}", operand)
        return builder.build()

    return ConcreteFunction.create(build)


def number(tf, value):
    return tf.constant(JInt(value))


def floats(tf):
    return tf.constant(JFloat[:]([1, -3]))


def asserting(tf, x):
    check = tf.assertThat(tf.reduceAll(tf.math.greater(x, tf.constant(JFloat(0))), number(tf, 0)), listed(x))
    return [tf.withControlDependencies(check).identity(x)]


def branch(tf, predicate, then, otherwise, *options):
    return tf.ifOp(predicate, listed(floats(tf)), listed(TFloat32), then, otherwise, *options)


def choose(tf, index, branches, *options):
    return tf.caseOp(number(tf, index), listed(floats(tf)), listed(TFloat32), listed(*branches), *options)


def repeat(tf, condition, body, *options, start=0):
    return tf.whileOp(listed(number(tf, start), floats(tf)), condition, body, *options)


def count(tf, start, limit, delta):
    return tf.forOp(number(tf, start), number(tf, limit), number(tf, delta), listed(number(tf, 0)), digits)


def collatz_step(tf, n, steps):
    is_even = tf.math.equal(tf.math.floorMod(n, number(tf, 2)), number(tf, 0))
    following = tf.ifOp(is_even, listed(n), listed(TInt32), halve, raise_).output().get(0)
    return [following, tf.math.add(steps, number(tf, 1))]


PAIR = [TInt32, TFloat32]
square = function("square", [TFloat32], lambda tf, x: [tf.math.square(x)])
negate = function("negate", [TFloat32], lambda tf, x: [tf.math.neg(x)])
check = function("check", [TFloat32], asserting)
both = function("both", [TFloat32], lambda tf, x: [x, x])
size = function("size", [TFloat32], lambda tf, x: [tf.size(x)])
below = function("below", PAIR, lambda tf, i, x: [tf.math.less(i, number(tf, 3))])
remaining = function("remaining", PAIR, lambda tf, i, x: [tf.math.sub(number(tf, 2), i)])
double = function("double", PAIR, lambda tf, i, x: [tf.math.add(i, number(tf, 1)), tf.math.add(x, x)])
grow = function(
    "grow", PAIR, lambda tf, i, x: [tf.math.add(i, number(tf, 1)), tf.concat(listed(x, x), number(tf, 0))]
)
checked = function("checked", PAIR, lambda tf, i, x: [tf.math.add(i, number(tf, 1)), *asserting(tf, x)])
digits = function("digits", [TInt32] * 2, lambda tf, i, n: [tf.math.add(tf.math.mul(n, number(tf, 10)), i)])
halve = function("halve", [TInt32], lambda tf, n: [tf.math.div(n, number(tf, 2))])
raise_ = function(
    "raise", [TInt32], lambda tf, n: [tf.math.add(tf.math.mul(n, number(tf, 3)), number(tf, 1))]
)
above_one = function("aboveOne", [TInt32] * 2, lambda tf, n, steps: [tf.math.greater(n, number(tf, 1))])
collatz = function("collatz", [TInt32] * 2, collatz_step)

CASES = {
    "if true": lambda tf: branch(tf, tf.constant(True), square, negate),
    "if false": lambda tf: branch(tf, tf.constant(False), square, negate, If.outputShapes(Shape.of(2))),
    "if zero": lambda tf: branch(tf, number(tf, 0), square, negate),
    "if text": lambda tf: branch(tf, tf.constant("a"), square, negate),
    "if vector": lambda tf: branch(tf, tf.constant(JBoolean[:]([False, False])), square, negate),
    "if stateful, not taken": lambda tf: branch(tf, tf.constant(False), check, negate),
    "if stateful, fails": lambda tf: branch(tf, tf.constant(True), check, negate),
    "if two shapes": lambda tf: branch(
        tf, tf.constant(True), square, negate, If.outputShapes(Shape.of(2), Shape.of(2))
    ),
    "if other inputs": lambda tf: branch(tf, tf.constant(True), double, double),
    "if other outputs": lambda tf: branch(tf, tf.constant(True), both, both),
    "if other type": lambda tf: branch(tf, tf.constant(True), size, size),
    "if null": lambda tf: branch(tf, tf.constant(True), square, None),
    "case 0": lambda tf: choose(tf, 0, [square, negate], Case.outputShapes(Shape.of(-1))),
    "case past the end": lambda tf: choose(tf, 5, [square, negate]),
    "case negative": lambda tf: choose(tf, -1, [square, check, negate]),
    "case of none": lambda tf: choose(tf, 0, []),
    "while": lambda tf: repeat(tf, below, double),
    "while, no round": lambda tf: repeat(tf, below, double, start=3),
    "while a number": lambda tf: repeat(tf, remaining, double),
    "while growing": lambda tf: repeat(
        tf, below, grow, While.outputShapes(Shape.scalar(), Shape.of(-1)).parallelIterations(1)
    ),
    "while fails": lambda tf: repeat(tf, below, checked),
    "for": lambda tf: count(tf, 1, 8, 2),
    "for downwards": lambda tf: count(tf, 5, 1, -1),
    "for, empty": lambda tf: count(tf, 3, 3, 1),
    "for, wrong way": lambda tf: count(tf, 5, 1, 1),
    "partitioned": lambda tf: tf.partitionedCall(listed(floats(tf)), listed(TFloat32, TFloat32), both),
    "stateful partitioned": lambda tf: tf.statefulPartitionedCall(
        listed(floats(tf)), listed(TFloat32), check
    ),
}


def eagerly(build):
    with EagerSession.create() as session:
        outputs = build(Ops.create(session)).output()
        return [(str(output), text_of(output.asTensor())) for output in outputs]


def in_a_graph(build):
    with Graph() as graph:
        outputs = build(Ops.create(graph)).output()
        definition = graph.toGraphDef()
        print(outputs, node_line(definition.getNode(definition.getNodeCount() - 1)))
        print(
            sorted(str(each.getSignature().getName()) for each in definition.getLibrary().getFunctionList())
        )
        return fetched(graph, *outputs)


for label, build in CASES.items():
    for run in (eagerly, in_a_graph):
        show(f"{label}, {run.__name__}", lambda: run(build), message=False)  # noqa: B023

# In a graph, the first of these crashes Java, and the second is an internal error.
show(
    "nested",
    lambda: eagerly(lambda tf: tf.whileOp(listed(number(tf, 27), number(tf, 0)), above_one, collatz)),
)
show("no input", lambda: eagerly(lambda tf: tf.partitionedCall(listed(), listed(TFloat32), square)), False)

with Graph() as graph:
    attributes = choose(Ops.create(graph), 0, [square, negate, square]).output().get(0).op().attributes()
    show(
        "branches",
        lambda: [str(each.getDefinedName()) for each in attributes.getAttrFunctionList("branches")],
    )
    metadata = attributes.getAttrMetadata("branches")
    show("metadata", lambda: (bool(metadata.isList), metadata.listSize, metadata.type, metadata.totalSize))
