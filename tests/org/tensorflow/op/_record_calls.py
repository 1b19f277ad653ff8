"""Prints the calls that each op's `create`, and each endpoint, makes on a recording scope.

Usage, on the mirror or on the jars: _record_calls.py PLAN.json. The plan comes from reflection on the jars.
"""

import itertools
import json
import keyword
import sys
from importlib import import_module
from pathlib import Path

from javacompat import JFloat, JLong, JString
from javacompat.java.util import ArrayList
from javacompat.org import tensorflow as core
from javacompat.org.tensorflow import ExecutionEnvironment, Graph, Operation, OperationBuilder, Output, types
from javacompat.org.tensorflow.ndarray import Shape
from javacompat.org.tensorflow.op import Ops, Scope

ON_JVM = "jpype" in sys.modules
PLAN = json.loads(Path(sys.argv[1]).read_text())
TENSOR_CLASSES = ["TFloat64", "TUint8", "TFloat16", "TBool", "TBfloat16", "TString", "TUint16"]

graph = Graph()
real = Ops.create(graph)
INPUTS = [real.withName(f"in{i}").placeholder(types.TFloat32).asOutput() for i in range(80)]
OUTPUTS = [real.withName(f"out{i}").placeholder(types.TFloat32).asOutput() for i in range(40)]
TENSOR = types.TFloat32.scalarOf(JFloat(7))
calls = []


def java_class(name):
    package, _, simple = name.rpartition(".")
    return getattr(import_module(f"javacompat.{package}"), simple)


def member(owner, name):
    return getattr(owner, name + "_" * (keyword.iskeyword(name) or name in ("print", "exec")))


def implementation(interface, **methods):
    """A class of objects that implement just these methods of an interface."""
    if ON_JVM:
        import jpype

        return lambda: jpype.JProxy(interface, dict=methods)
    return type(interface)("Recording", (interface,), {name: staticmethod(f) for name, f in methods.items()})


def function(name, stateful):
    with Graph() as body:
        tf = Ops.create(body)
        x = tf.placeholder(types.TFloat32)
        y = tf.random.randomUniform(tf.shape(x), types.TFloat32) if stateful else tf.identity(x)
        signature = core.Signature.builder().key(name).methodName(name).input("x", x).output("y", y)
        return core.ConcreteFunction.create(signature.build(), body)


FUNCTIONS = [function(f"f{i}", stateful=i >= 8) for i in range(9)]


def text(value):
    """A value, with the Java type that decides which overload of `setAttr` it goes to."""
    if isinstance(value, Output):
        return value.op().name()
    if isinstance(value, bool | str):
        return repr(value)
    if isinstance(value, Shape):
        return f"Shape {[int(size) for size in value.asArray()]}"
    if isinstance(value, types.TFloat32):
        return f"tensor {float(value.getFloat())}"
    if hasattr(value, "isStateful"):
        return f"function {FUNCTIONS.index(value)}"
    if hasattr(value, "length"):
        elements = [float(each) if isinstance(each, int | float) else text(each) for each in value]
        return f"{value.getClass().getSimpleName()} {elements}"
    if hasattr(value, "size"):
        return f"list {[text(each) for each in value]}"
    return value.name()


def number_type(value):
    """JPype hands a proxy a box where the mirror has a primitive, so both go by the primitive's name."""
    return type(value).__name__.rpartition(".")[2].removeprefix("J")


def recorded(name):
    def method(*arguments):
        calls.append(f"{name}({', '.join(map(argument_text, arguments))})")
        return builder

    return method


def argument_text(value):
    if isinstance(value, int | float) and number_type(value) in ("Long", "Float", "Double", "Int", "Integer"):
        return f"{number_type(value)} {float(value)}"
    return repr(bool(value)) if number_type(value) == "Boolean" else text(value)


def op_builder(op_type, name):
    global current_type
    current_type = op_type
    return recorded("opBuilder")(op_type, name)


def list_length(name):
    calls.append(f"outputListLength({name})")
    return 2 + len(name) % 2


operation = implementation(
    Operation,
    type=lambda: current_type,
    output=lambda index: OUTPUTS[index],
    outputListLength=list_length,
    outputList=lambda index, length: Output[:](OUTPUTS[index : index + length]),
)()
builder = implementation(
    OperationBuilder,
    build=lambda: operation,
    **{
        name: recorded(name)
        for name in ("addInput", "addInputList", "addControlInput", "setAttr", "setDevice")
    },
)()
scope = implementation(Scope, opBuilder=op_builder)()
tf = Ops.create(implementation(ExecutionEnvironment, baseScope=lambda: scope)())


class Arguments:
    """Makes arguments that all differ from each other."""

    def __init__(self, true_boolean=None, stateful_function=None):
        self._numbers = itertools.count(1)
        self._inputs = iter(INPUTS)
        self._classes = itertools.cycle(TENSOR_CLASSES)
        self.booleans = self.functions = 0
        self._true_boolean = true_boolean
        self._stateful_function = stateful_function

    def make(self, type_):
        name, _, argument = type_.removesuffix(">").partition("<")
        if type_.endswith("[]"):
            element = type_.removesuffix("[]")
            component = {"java.lang.String": JString}.get(element) or java_class(element)
            return component[:]([self.make(element), self.make(element)])
        match name.rpartition(".")[2]:
            case "Scope":
                return scope
            case "Operand":
                return next(self._inputs)
            case "Iterable" | "List":
                return ArrayList([self.make(argument), self.make(argument)])
            case "Class":
                return getattr(types, next(self._classes)).class_
            case "Long":
                return JLong(next(self._numbers))
            case "Float":
                return JFloat(next(self._numbers) + 0.5)
            case "String":
                return f"text{next(self._numbers)}"
            case "Shape":
                return Shape.of(JLong(next(self._numbers)))
            case "Tensor":
                return TENSOR
            case "Boolean":
                self.booleans += 1
                return self.booleans - 1 == self._true_boolean
            case "ConcreteFunction":
                self.functions += 1
                return FUNCTIONS[-1 if self.functions - 1 == self._stateful_function else self.functions - 1]
        raise ValueError(f"no argument for {type_}")


def options_of(call, arguments, style):
    """Every option: each from its own static method, or all chained onto the first."""
    if not call["options"] or style == "none":
        return []
    owner = java_class(call["options_owner"])
    setters = [(name, forms[-1 if style == "chained" else 0]) for name, forms in call["options"].items()]
    if style == "separate":
        return [member(owner, name)(arguments.make(type_)) for name, type_ in setters]
    options = owner
    for name, type_ in [*setters, setters[0]]:
        options = member(options, name)(arguments.make(type_))
    return [options]


def record(call, style, **choices):
    calls.clear()
    arguments = Arguments(**choices)
    target = java_class(call["class"]) if "class" in call else tf
    for field in call.get("path", ()):
        target = getattr(target, field)
    required = [arguments.make(type_) for type_ in call["parameters"]]
    options = options_of(call, arguments, style)
    if call["options"] and not call["varargs"]:
        options = [java_class(call["options_owner"]).Options[:](options)]
    op = member(target, call["method"])(*required, *options)
    results = [f"{name}={text(member(op, name)())}" for name in call["accessors"]]
    if call["iterable"]:
        results.append(f"iterates over {[text(each) for each in op]}")
    print(call["title"], style, choices, "|", *calls, "|", op.getClass().getName(), *results)
    return arguments


for call in PLAN:
    made = record(call, "separate")
    if call["options"]:
        record(call, "none")
        record(call, "chained")
    # Booleans cannot all differ, so each in turn is the only true one. The same goes for stateful functions.
    for position in range(made.booleans):
        record(call, "separate", true_boolean=position)
    for position in range(made.functions):
        record(call, "none", stateful_function=position)
