"""Writes and reads models through Java's API, on the mirror or on the real jars.

Usage: _port.py write FOLDER
       _port.py read FOLDER...

Every model maps a float vector `x` to `y`, and every checkpoint belongs to the graph of a built model.
"""

import json
import sys
from pathlib import Path

from javacompat import JFloat, JLong, JString
from javacompat.org.tensorflow import Graph, SavedModelBundle, Session, Signature
from javacompat.org.tensorflow.ndarray import Shape
from javacompat.org.tensorflow.op import Ops
from javacompat.org.tensorflow.op.core import Placeholder, VarHandleOp
from javacompat.org.tensorflow.types import TFloat32, TString


def vector(tf, *values):
    return tf.constant(JFloat[:](values))


def reference(tf, name, *values):
    """Training doubles it, as it does a resource variable."""
    variable = tf.withName(name).variable(vector(tf.withInitScope(), *values))
    tf.withSubScope("train").withName(name).assign(variable, tf.math.add(variable, variable))
    return variable


def resource(tf, name, *values):
    init = tf.withInitScope()
    handle = init.withName(name).varHandleOp(TFloat32, Shape.of(2), VarHandleOp.sharedName(name))
    init.assignVariableOp(handle, vector(init, *values))
    value = tf.readVariableOp(handle, TFloat32)
    tf.withSubScope("train").withName(name).assignAddVariableOp(handle, value)
    return value


def table(tf):
    init = tf.withInitScope()
    handle = init.hashTable(TString, TFloat32)
    init.initializeTable(handle, init.array(JString[:](["a", "b"])), vector(init, 5, 7))
    return tf.lookupTableFind(handle, tf.array(JString[:](["b", "c"])), tf.constant(JFloat(-1)))


FACTORS = {
    "constant": lambda tf: vector(tf, 2, 3),
    "reference": lambda tf: reference(tf, "w", 2, 3),
    "resource": lambda tf: resource(tf, "r", 10, 20),
    "both": lambda tf: tf.math.add(reference(tf, "w", 2, 3), resource(tf, "r", 10, 20)),
    "table": lambda tf: tf.math.add(reference(tf, "w", 2, 3), table(tf)),
}


def build(graph, name):
    tf = Ops.create(graph)
    x = tf.withName("x").placeholder(TFloat32, Placeholder.shape(Shape.of(2)))
    return Signature.builder().input("x", x).output("y", tf.math.mul(x, FACTORS[name](tf))).build()


def train(session):
    for operation in list(session.graph().operations()):
        if str(operation.name()).startswith("train") and str(operation.type()).startswith("Assign"):
            session.runner().addTarget(operation).run()


def answer(function):
    y = function.call(TFloat32.vectorOf(JFloat[:]([1, 2])))
    return [float(y.getFloat(JLong[:]([index]))) for index in range(2)]


def write(folder):
    for name in FACTORS:
        with Graph() as graph:
            signature = build(graph, name)
            with Session(graph) as session:
                train(session)
                session.save(str(folder / f"{name}.checkpoint"))
                session.function(signature).save(str(folder / name))


def read(place):
    if place.suffix == ".checkpoint":
        with Graph() as graph:
            signature = build(graph, place.stem)
            with Session(graph) as session:
                session.restore(str(place))
                return answer(session.function(signature))
    with SavedModelBundle.load(str(place)) as bundle:
        return answer(bundle.function("serving_default"))


def outcome(place):
    try:
        return read(place)
    except Exception as error:
        if not hasattr(error, "getMessage"):
            raise
        return type(error).__name__.rpartition(".")[2]


if __name__ == "__main__":
    command, *places = sys.argv[1:]
    if command == "write":
        write(Path(places[0]))
    else:
        print(json.dumps({place: outcome(Path(place)) for place in places}))
