"""The workloads on TensorFlow's Python API. Graphs run in a `Session`, as Java's do."""

from functools import partial
from itertools import cycle

import tensorflow as tf
from _inputs import arrays, folder
from _timing import report

v1 = tf.compat.v1
CHAIN_OPS = 1000


def tensors(workload):
    return cycle([tf.constant(array) for array in arrays(workload, "input")])


def eager_add():
    inputs = tensors("eager_add")

    def step():
        x = next(inputs)
        return tf.raw_ops.AddV2(x=x, y=x)

    return step


def fed_and_fetched(workload, ops, build):
    feeds = arrays(workload, "input")
    with tf.Graph().as_default():
        x = v1.placeholder(tf.float32, feeds[0].shape)
        y = build(x)
        session, inputs = v1.Session(), cycle(feeds)

    trace = v1.RunMetadata()
    session.run(y, {x: feeds[0]}, v1.RunOptions(output_partition_graphs=True), trace)
    run = sum(node.op in ("AddV2", "Mul") for graph in trace.partition_graphs for node in graph.node)
    if run != ops:
        raise RuntimeError(f"TensorFlow's optimiser left {run} of {ops} ops")
    return lambda: session.run(y, {x: next(inputs)})[15]


def session_run():
    return fed_and_fetched("session_run", 1, lambda x: x + x)


def chained(x):
    y = x
    for _ in range(CHAIN_OPS // 2):
        y = (y + x) * x
    return y


def chain():
    return fed_and_fetched("chain", CHAIN_OPS, chained)


def network(x, layers):
    for index, weights in enumerate(layers):
        if index > 0:
            x = tf.nn.relu(x)
        if x.shape.rank == 4 and index > 0:
            x = tf.nn.max_pool2d(x, 2, 2, "SAME")
        variable = tf.Variable(weights)
        if weights.ndim == 4:
            x = tf.nn.conv2d(x, variable, 1, "SAME")
        else:
            x = tf.matmul(tf.reshape(x, [-1, len(weights)]), variable)
        x = tf.nn.bias_add(x, tf.Variable(tf.zeros(weights.shape[-1])))
    return x


def training(workload, optimizer):
    images, labels = arrays(workload, "input"), arrays(workload, "labels")
    with tf.Graph().as_default():
        x, y = (v1.placeholder(tf.float32, each[0].shape) for each in (images, labels))
        logits = network(x, arrays(workload, "weights"))
        loss = tf.reduce_mean(tf.nn.softmax_cross_entropy_with_logits(y, logits))
        update = optimizer.minimize(loss)
        session, batches = v1.Session(), cycle(zip(images, labels, strict=True))
        session.run(v1.global_variables_initializer())
        # Java's Adam advances the powers of beta before a step, and this one after it.
        session.run([power.assign(power * power) for power in optimizer.variables() if power.shape.rank == 0])

    def step():
        image, label = next(batches)
        return session.run([loss, update], {x: image, y: label})[0]

    return step


def softmax_regression():
    return training("softmax_regression", v1.train.GradientDescentOptimizer(0.1))


def mlp():
    return training("mlp", v1.train.AdamOptimizer(1e-4))


def lenet():
    return training("lenet", v1.train.AdamOptimizer(1e-4))


def saved_model(workload):
    model, inputs = tf.saved_model.load(str(folder(workload) / "model")), tensors(workload)

    def step():
        (output,) = model.signatures["serving_default"](next(inputs)).values()
        return output.numpy()

    return step


def get_float():
    inputs = tensors("get_float")

    def step():
        matrix = next(inputs)
        return sum(float(matrix[i, j]) for i in range(32) for j in range(32))

    return step


if __name__ == "__main__":
    models = ("lstm", "mobilenet_v2", "resnet50", "transformer")
    report(globals() | {name: partial(saved_model, name) for name in models})
