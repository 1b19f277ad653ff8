"""Builds, exports and alters small models in the same way on the mirror and on the real jars."""

import shutil
import tempfile
from contextlib import contextmanager
from pathlib import Path

from _values import elements

from javacompat import JByte, JFloat
from javacompat.java.util import HashMap
from javacompat.org.tensorflow import Signature
from javacompat.org.tensorflow.ndarray import Shape
from javacompat.org.tensorflow.op import Ops
from javacompat.org.tensorflow.op.core import Placeholder
from javacompat.org.tensorflow.proto import SavedModel
from javacompat.org.tensorflow.types import TFloat32


@contextmanager
def scratch():
    with tempfile.TemporaryDirectory() as folder:
        yield Path(folder)


def floats(*values):
    return TFloat32.vectorOf(JFloat[:](values))


def arguments(**tensors):
    mapping = HashMap()
    for name, tensor in tensors.items():
        mapping.put(name, tensor)
    return mapping


def values(result):
    """Sorted, since Java orders a loaded signature's outputs differently on each load."""
    with result:
        return sorted((str(entry.getKey()), list(map(str, elements(entry.getValue())))) for entry in result)


def scaling(graph):
    """y = w * x, with w = [2, 3] at first. The node `double` doubles w."""
    tf = Ops.create(graph)
    x = tf.withName("x").placeholder(TFloat32, Placeholder.shape(Shape.of(2)))
    w = tf.withName("w").variable(tf.withInitScope().constant(JFloat[:]([2, 3])))
    y = tf.withName("y").math.mul(w, x)
    tf.withName("double").assign(w, tf.math.add(w, w))
    return Signature.builder().input("x", x).output("y", y).build()


def files_in(folder):
    return sorted(file.relative_to(folder).as_posix() for file in folder.rglob("*") if file.is_file())


def altered(source, target, change):
    """A copy of a model, whose `MetaGraphDef` builder has been through `change`."""
    shutil.copytree(source, target)
    file = target / "saved_model.pb"
    model = SavedModel.parseFrom(JByte[:](file.read_bytes())).toBuilder()
    change(model.getMetaGraphsBuilder(0))
    file.write_bytes(bytes(model.build().toByteArray()))
    return target
