"""Does some work at a size, and prints its seconds and the MiB that it adds to the peak: WORK SIZE.

Each function below sets its work up, and returns the part to measure, which checks its own result.
"""

import sys
import time
from pathlib import Path

import numpy as np
from _loops import loop
from _peak import peak_mib

from javacompat import JFloat
from javacompat.org.tensorflow import EagerSession, Graph, Session
from javacompat.org.tensorflow.op import Ops
from javacompat.org.tensorflow.types import TFloat32

sys.path.append(str(Path(__file__).resolve().parents[1] / "workloads"))
import on_mirror

WIDTH = 256  # Of an element of a list, so that a list's memory stands out from the noise.


def chain_of(size):
    graph = Graph()
    tf = Ops.create(graph)
    x = tf.placeholder(TFloat32)
    return graph, x, on_mirror.chained(tf, x, size)


def graph_build(size):
    def work():
        graph, _, _ = chain_of(size)
        assert sum(1 for _ in graph.operations()) == size + 1

    return work


def graph_first_run(size):
    graph, x, y = chain_of(size)

    def work():
        result = Session(graph).runner().feed(x, TFloat32.vectorOf(JFloat(1))).fetch(y).run()
        assert result.get(0).getFloat(0) == size // 2 + 1

    return work


def batches(training, size):
    def work():
        step = training(size)
        losses = [step() for _ in range(4)]
        assert losses[2] < losses[0]

    return work


def mlp_batch(size):
    return batches(on_mirror.mlp, size)


def lenet_batch(size):
    return batches(on_mirror.lenet, size)


def row(tf, index):
    return tf.fill(tf.array(WIDTH), tf.dtypes.cast(index, TFloat32))


def stacked(tf, handle):
    return tf.tensorListStack(handle, tf.array(WIDTH), TFloat32)


def check_rows(tensor, size):
    assert np.array_equal(np.asarray(tensor)[:, -1], np.arange(size))


def empty_list(tf):
    return tf.emptyTensorList(tf.array(WIDTH), tf.constant(-1), TFloat32)


def pushed(tf, handle, index):
    return tf.tensorListPushBack(handle, row(tf, index))


def reserved_list(tf, size):
    return tf.tensorListReserve(tf.array(WIDTH), tf.constant(size), TFloat32)


def with_item(tf, handle, index):
    return tf.tensorListSetItem(handle, index, row(tf, index))


def eager_list(size, new, change):
    def work():
        tf = Ops.create(EagerSession.create())
        handle = new(tf)
        for index in range(size):
            handle = change(tf, handle, tf.constant(index))
        check_rows(stacked(tf, handle).asTensor(), size)

    return work


def list_push_eager(size):
    return eager_list(size, empty_list, pushed)


def list_set_eager(size):
    return eager_list(size, lambda tf: reserved_list(tf, size), with_item)


def counted(kind, tf, size, state, change):
    """The state after `change(tf, state, index)` for each index below `size`."""

    def goes_on(tf, index, state):
        return [tf.math.less(index, tf.constant(size))]

    def step(tf, index, state):
        return [tf.math.add(index, tf.constant(1)), change(tf, state, index)]

    return loop(kind, tf, [tf.constant(0), state], goes_on, step)[1]


def fetched(tf, operand):
    return Session(tf.scope().env()).runner().fetch(operand).run().get(0)


def looped_list(size, new, change):
    tf = Ops.create(Graph())
    rows = stacked(tf, counted("frames", tf, size, new(tf), change))
    return lambda: check_rows(fetched(tf, rows), size)


def list_push_loop(size):
    return looped_list(size, empty_list, pushed)


def list_set_loop(size):
    return looped_list(size, lambda tf: reserved_list(tf, size), with_item)


def loop_steps(kind, size):
    tf = Ops.create(Graph())
    total = counted(kind, tf, size, tf.constant(0), lambda tf, total, _: tf.math.add(total, tf.constant(2)))

    def work():
        assert fetched(tf, total).getInt() == 2 * size

    return work


def loop_frames(size):
    return loop_steps("frames", size)


def loop_functions(size):
    return loop_steps("functions", size)


def tensor_array(size):
    tf = Ops.create(Graph())
    array = tf.tensorArray(tf.constant(size), TFloat32)

    def goes_on(tf, index, handle, flow):
        return [tf.math.less(index, tf.constant(size))]

    def step(tf, index, handle, flow):
        written = tf.tensorArrayWrite(handle, index, row(tf, index), flow)
        return [tf.math.add(index, tf.constant(1)), handle, written]

    *_, flow = loop("frames", tf, [tf.constant(0), array.handle(), array.flow()], goes_on, step)
    indices = tf.range(tf.constant(0), tf.constant(size), tf.constant(1))
    rows = tf.tensorArrayGather(array.handle(), indices, flow, TFloat32)
    return lambda: check_rows(fetched(tf, rows), size)


if __name__ == "__main__":
    set_up, size = globals()[sys.argv[1]], int(sys.argv[2])
    set_up(2)()  # Imports and caches are a fixed cost, which would flatter the ratio.
    work = set_up(size)
    before, start = peak_mib(), time.perf_counter()
    work()
    print(time.perf_counter() - start, peak_mib() - before)
