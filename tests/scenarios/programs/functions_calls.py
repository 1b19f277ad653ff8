"""`ConcreteFunction`: its definition, calls in both modes, a graph's library, lifetimes and misuse."""

from _graphs import fetched, node_line, one_line, text_of
from _show import show

from javacompat import JFloat, JInt, JLong
from javacompat.java.util import LinkedHashMap
from javacompat.org.tensorflow import ConcreteFunction, EagerSession, Graph, Session, Signature
from javacompat.org.tensorflow.ndarray import Shape
from javacompat.org.tensorflow.op import Ops
from javacompat.org.tensorflow.op.core import Function, Placeholder
from javacompat.org.tensorflow.types import TFloat32, TInt32, TString


def named(**values):
    result = LinkedHashMap()
    for name, value in values.items():
        result.put(name, value)
    return result


def signature(name, inputs, outputs):
    builder = Signature.builder(name) if name else Signature.builder()
    for key, operand in inputs.items():
        builder.input(key, operand)
    for key, operand in outputs.items():
        builder.output(key, operand)
    return builder.build()


def describe(function):
    definition = function.getFunctionDef()
    print(function.getDefinedName(), bool(function.isStateful()), one_line(definition.getSignature()))
    print(function, end="")
    # Java walks a hash set of addresses, so the order of a body with several outputs varies.
    print(*sorted(map(node_line, definition.getNodeDefList())), sep="\n")
    for entries in (definition.getRetMap(), definition.getArgAttrMap()):
        print(sorted((str(entry.getKey()), one_line(entry.getValue())) for entry in entries.entrySet()))


def values(outputs):
    return [(str(entry.getKey()), text_of(entry.getValue().asTensor())) for entry in outputs.entrySet()]


def called(function, **tensors):
    with function.call(named(**tensors)) as result:
        return [(str(entry.getKey()), text_of(entry.getValue())) for entry in result]


def library(graph):
    return sorted(str(function.getDefinedName()) for function in graph.getFunctions())


def plus_five(tf):
    x = tf.placeholder(TFloat32)
    return signature("plusFive", {"x": x}, {"y": tf.math.add(x, tf.constant(JFloat(5)))})


def several(tf):
    z, a, m = (tf.withName(name).placeholder(TInt32, Placeholder.shape(Shape.of(-1))) for name in "ZAM")
    difference = tf.math.sub(z, a)
    outputs = {
        "zz": difference,
        "same": m,
        "again": difference,
        "index": tf.unique(z, tf.constant(JInt[:]([0]))).idx(),
    }
    return signature(None, {"z": z, "a": a, "m": m}, outputs)


def no_inputs(tf):
    return signature("text", {}, {"y": tf.constant("hello")})


def no_outputs(tf):
    return signature("nothing", {"x": tf.placeholder(TFloat32)}, {})


def random(tf):
    return signature(
        "random", {}, {"y": tf.shape(tf.random.randomUniform(tf.constant(JInt[:]([3])), TFloat32))}
    )


def twice(name, inner):
    def build(tf):
        x = tf.placeholder(TFloat32)
        return signature(name, {"x": x}, {"y": tf.call(inner, tf.call(inner, x))})

    return ConcreteFunction.create(build)


five, many, text, nothing, noise = map(
    ConcreteFunction.create, (plus_five, several, no_inputs, no_outputs, random)
)
ten = twice("plusTen", five)
twenty = twice("plusTwenty", ten)
for each in (five, many, text, nothing, noise, twenty):
    describe(each)
show("order of the body", lambda: [str(node.getName()) for node in twenty.getFunctionDef().getNodeDefList()])
show("equal bodies", lambda: ConcreteFunction.create(plus_five).getDefinedName() == five.getDefinedName())
show("equals", lambda: bool(ConcreteFunction.create(plus_five).equals(five)))

print("# tensors")
one = TFloat32.scalarOf(JFloat(1))
vector = TInt32.vectorOf(JInt(4), JInt(4), JInt(1))
show("one tensor", lambda: text_of(twenty.call(one)))
show("by name", lambda: called(five, x=one, unused=vector))
show("several", lambda: called(many, m=TInt32.vectorOf(JInt(9)), a=TInt32.vectorOf(JInt(1)), z=vector))
show("other functions", lambda: [called(text), called(noise), called(nothing, x=one)])
show("too many inputs", lambda: many.call(vector))
show("no inputs", lambda: text.call(one))
show("no outputs", lambda: nothing.call(one))
show("missing", lambda: called(many, z=vector))
show("missing, named", lambda: called(five, y=one))
show("null tensor", lambda: called(five, x=None), message=False)
show("raw tensor", lambda: five.call(one.asRawTensor()), message=False)
show("wrong type", lambda: five.call(TString.scalarOf("a")), message=False)
show("fails inside", lambda: called(many, z=vector, a=TInt32.vectorOf(JInt(1), JInt(2)), m=vector), False)
with five.call(named(x=one)) as result:
    show("result", lambda: (result.size(), str(result.keySet()), bool(result.getMetadata().isPresent())))
show("argument stays open", lambda: text_of(one))


def negation(size):
    def build(tf):
        x = tf.placeholder(TInt32, Placeholder.shape(Shape.of(JLong(size))))
        return signature("negation", {"x": x}, {"y": tf.math.neg(x)})

    return ConcreteFunction.create(build)


show(
    "declared shapes",
    lambda: [(str(f.getDefinedName()), text_of(f.call(vector))) for f in map(negation, (3, -1))],
)

print("# eager")
with EagerSession.create() as session:
    tf = Ops.create(session)
    x, v = tf.constant(JFloat[:]([1, 2])), tf.constantOf(vector)
    show("tf.call", lambda: (str(y := tf.call(twenty, x)), text_of(y.asTensor())))
    show("with a scope", lambda: text_of(five.call(tf.withName("named").scope(), x).asTensor()))
    show("with ops", lambda: text_of(five.call(tf, x).asTensor()))
    show("static", lambda: text_of(Function.call(tf.scope(), five, x).asTensor()))
    show("maps", lambda: [values(many.call(tf, named(z=v, a=v, m=v))), values(tf.call(nothing, named(x=x)))])
    show("unmodifiable", lambda: tf.call(five, named(x=x)).put("z", x), message=False)
    show("null operand", lambda: tf.call(five, named(x=None)))
    for function in (many, text, nothing):
        show("one operand", lambda: tf.call(function, x))  # noqa: B023
    session.attachFunction(ten)
    as_op = session.opBuilder(ten.getDefinedName(), "as_op", tf.scope()).addInput(x.asOutput()).build()
    show("as an op", lambda: (str(as_op.type()), text_of(as_op.output(0).asTensor())))
show("closed session", lambda: session.attachFunction(five))

print("# graph")
with Graph() as graph:
    tf = Ops.create(graph)
    show("empty", lambda: (library(graph), graph.getFunction("plusFive")))
    x, v = tf.constant(JFloat[:]([1, 2])), tf.constantOf(vector)
    y = tf.withName("y").call(twenty, x)
    outputs = tf.call(many, named(z=v, a=v, m=v))
    print(y, outputs, node_line(graph.toGraphDef().getNode(2)))
    show("run", lambda: fetched(graph, y, *outputs.values()))
    show("library", lambda: library(graph))
    found = graph.getFunction(ten.getDefinedName())
    describe(found)
    show("found", lambda: text_of(found.call(one)))
    attributes = y.op().attributes()
    show("attribute", lambda: attributes.getAttrFunction("f").getDefinedName())
    show(
        "metadata", lambda: (attributes.getAttrMetadata("f").type, attributes.getAttrMetadata("f").totalSize)
    )
    show("not a function", lambda: attributes.getAttrFunction("Tin"))
    show("not a list", lambda: attributes.getAttrFunctionList("f"))
    show("another list", lambda: len(attributes.getAttrFunctionList("Tin")))
    show("no attribute", lambda: attributes.getAttrFunction("g"))
    as_op = graph.opBuilder(five.getDefinedName(), "as_op", tf.scope()).addInput(x.asOutput()).build()
    show("as an op", lambda: (str(as_op.output(0)), fetched(graph, as_op.output(0))))
    show("eager operand", lambda: tf.call(five, Ops.create().constant(JFloat(1))), message=False)
    exported = graph.toGraphDef()
    with Session(graph) as session:
        show("before", lambda: text_of(session.runner().fetch(y).run().get(0)))
        late = tf.call(text, named()).get("y")
        show("added to a running graph", lambda: text_of(session.runner().fetch(late).run().get(0)))
    wrong = tf.call(five, v)
    show("wrong type", lambda: fetched(graph, wrong), message=False)
show("found outlives its graph", lambda: text_of(found.call(one)))
for misuse in (lambda: graph.attachFunction(five), graph.getFunctions, lambda: graph.getFunction("f")):
    show("closed graph", misuse)

with Graph() as graph:
    for prefix in ("a", "b"):
        graph.importGraphDef(exported, prefix)
    show("imported", lambda: (library(graph), fetched(graph, "a/y", "b/as_op")))
    show("from an import", lambda: text_of(graph.getFunction(twenty.getDefinedName()).call(one)))

with Graph() as graph:
    partial = exported.toBuilder().clearNode()
    partial.getLibraryBuilder().clearFunction().addFunction(twenty.getFunctionDef())
    graph.importGraphDef(partial.build())
    show("callee is missing", lambda: graph.getFunction(twenty.getDefinedName()))

print("# from a graph")
with Graph() as graph, Session(graph) as session:
    tf = Ops.create(graph)
    x, other = tf.withName("x").placeholder(TFloat32), tf.withName("other").placeholder(TFloat32)
    middle = tf.math.add(x, other)
    y = tf.withControlDependencies(tf.noOp()).math.square(middle)
    variable = tf.variable(tf.constant(JFloat(1)))
    handle = tf.varHandleOp(TFloat32, Shape.scalar())
    default = tf.placeholderWithDefault(tf.constant(JFloat(1)), Shape.scalar())
    halves = tf.split(tf.constant(JInt(0)), x, JLong(2)).output()

    def create(inputs, outputs, source=graph):
        return ConcreteFunction.create(signature("f", inputs, outputs), source)

    describe(create({"m": middle}, {"y": y}, session))
    show(
        "from the middle", lambda: text_of(create({"m": middle}, {"y": y}).call(TFloat32.scalarOf(JFloat(3))))
    )
    show("placeholder left out", lambda: create({"x": x}, {"y": y}))
    show("default left out", lambda: create({}, {"y": tf.identity(default)}))
    show("input twice", lambda: create({"a": x, "b": x}, {"y": x}), message=False)
    show("input of several outputs", lambda: create({"a": halves.get(0)}, {"y": halves.get(0)}))
    show("reference output", lambda: create({}, {"y": variable}), message=False)
    show("resource output", lambda: create({}, {"y": handle}))
    show("resource input", lambda: create({"h": handle}, {"y": tf.readVariableOp(handle, TFloat32)}))
    reader = create({}, {"y": tf.identity(variable)})
    show("variable", lambda: (bool(reader.isStateful()), reader.getFunctionDef().getNodeDefCount()))
    show("its value stays behind", lambda: called(reader), message=False)
    with Graph() as empty:
        show("another graph", lambda: create({"x": x}, {"y": x}, empty))
    kept = signature("f", {"x": x}, {"y": x})
show("closed graph", lambda: ConcreteFunction.create(kept, graph))
show("null signature", lambda: ConcreteFunction.create(lambda tf: None), message=False)
show("builder throws", lambda: ConcreteFunction.create(lambda tf: tf.withName("a b")))

print("# closing")
with Graph() as graph:
    tf = Ops.create(graph)
    y = tf.call(five, tf.constant(JFloat(1)))
    five.close()
    five.close()
    show("in a graph", lambda: fetched(graph, y))
    show("called by another", lambda: text_of(twenty.call(one)))
    show("description", lambda: (str(five.signature().key()), bool(five.isStateful()), str(five)))
    show("definition", lambda: five.getFunctionDef().getSignature().getName())
    show("call", lambda: five.call(one))
    show("tf.call", lambda: tf.call(five, y))
    show("attach", lambda: graph.attachFunction(five))
