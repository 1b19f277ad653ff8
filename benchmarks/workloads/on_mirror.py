"""Workloads.java, ported to the mirror. Each workload sets itself up and returns its step.

To profile one, put this folder on the path: `step = on_mirror.lenet()`, then call `step()` in a loop.
"""

import sys
from itertools import cycle

import numpy as np
from _elements import summing_step
from _inputs import arrays, folder
from _timing import report

from javacompat import JFloat
from javacompat.org.tensorflow import EagerSession, Graph, Operand, SavedModelBundle, Session
from javacompat.org.tensorflow.op import Ops
from javacompat.org.tensorflow.op.core import Placeholder
from javacompat.org.tensorflow.types import TFloat32


def tensors(workload, name="input"):
    return [TFloat32.tensorOf(array) for array in arrays(workload, name)]


def placeholder(tf, like):
    return tf.placeholder(TFloat32, Placeholder.shape(like.shape()))


def eager_add():
    tf = Ops.create(EagerSession.create())
    inputs = cycle([tf.constantOf(tensor) for tensor in tensors("eager_add")])

    def step():
        x = next(inputs)
        return tf.math.add(x, x)

    return step


def fed_and_fetched(workload, build):
    graph, feeds = Graph(), tensors(workload)
    tf = Ops.create(graph)
    x = placeholder(tf, feeds[0])
    y = build(tf, x)
    session, inputs = Session(graph), cycle(feeds)

    def step():
        with session.runner().feed(x, next(inputs)).fetch(y).run() as result:
            return (TFloat32 @ result.get(0)).getFloat(15)

    return step


def session_run():
    return fed_and_fetched("session_run", lambda tf, x: tf.math.add(x, x))


def chained(tf, x, ops=1000):
    """No operand is constant and no two neighbours are alike, so an optimiser has nothing to fold."""
    y = x
    for _ in range(ops // 2):
        y = tf.math.mul(tf.math.add(y, x), x)
    return y


def chain():
    return fed_and_fetched("chain", chained)


def network(tf, x, layers):
    for index, weights in enumerate(layers):
        if index > 0:
            x = tf.nn.relu(x)
        if x.shape().numDimensions() == 4 and index > 0:
            window = tf.array(1, 2, 2, 1)
            x = tf.nn.maxPool(x, window, window, "SAME")
        variable = tf.variable(tf.constantOf(weights))
        if weights.rank() == 4:
            x = tf.nn.conv2d(x, variable, [1, 1, 1, 1], "SAME")
        else:
            if x.shape().numDimensions() == 4:
                x = tf.reshape(x, tf.array(-1, weights.shape().get(0)))
            x = tf.linalg.matMul(x, variable)
        x = tf.nn.biasAdd(x, tf.variable(tf.zeros(tf.array(weights.shape().get(-1)), TFloat32)))
    return x


def training(workload, optimizer, rate, batch):
    """Rows are repeated or cut off to make a batch of another size than the files hold."""
    from javacompat.org.tensorflow.framework import optimizers

    images, labels = (
        [TFloat32.tensorOf(np.resize(x, (batch, *x.shape[1:]))) for x in arrays(workload, name)]
        for name in ("input", "labels")
    )
    graph = Graph()
    tf = Ops.create(graph)
    x, y = placeholder(tf, images[0]), placeholder(tf, labels[0])
    logits = network(tf, x, tensors(workload, "weights"))
    loss = tf.math.mean(tf.nn.softmaxCrossEntropyWithLogits(logits, y).loss(), tf.constant(0))
    update = getattr(optimizers, optimizer)(graph, JFloat(rate)).minimize(loss)
    session, batches = Session(graph), cycle(zip(images, labels, strict=True))

    def step():
        image, label = next(batches)
        with session.runner().feed(x, image).feed(y, label).addTarget(update).fetch(loss).run() as result:
            return (TFloat32 @ result.get(0)).getFloat()

    return step


def softmax_regression(batch=100):
    return training("softmax_regression", "GradientDescent", 0.1, batch)


def mlp(batch=128):
    return training("mlp", "Adam", 1e-4, batch)


def lenet(batch=64):
    return training("lenet", "Adam", 1e-4, batch)


def saved_model(workload):
    model = SavedModelBundle.load(str(folder(workload) / "model"), "serve")
    serve, inputs = model.function("serving_default"), cycle(tensors(workload))

    def step():
        with serve.call(next(inputs)) as output:
            return np.array(output)

    return step


def lstm():
    return saved_model("lstm")


def mobilenet_v2():
    return saved_model("mobilenet_v2")


def resnet50():
    return saved_model("resnet50")


def transformer():
    return saved_model("transformer")


def get_float():
    return summing_step(tensors("get_float"))


if __name__ == "__main__":
    report(globals(), lambda result: result.asTensor() if isinstance(result, Operand) else result)
    if "tensorflow" in sys.modules:
        sys.exit("The mirror imported TensorFlow.")
