"""An update writes to a variable's own memory, but never to a value that someone has read."""

import tracemalloc
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from javacompat import JFloat
from javacompat.kernels._state import Variable
from javacompat.org.tensorflow import EagerSession, Graph, Session
from javacompat.org.tensorflow.op import Ops
from javacompat.org.tensorflow.types import TFloat32

SIZE = 1_000_000
UPDATES = {
    "dense": lambda tf, v, one: tf.train.resourceApplyGradientDescent(v, one, tf.fill(tf.array(SIZE), one)),
    "scatter": lambda tf, v, one: tf.resourceScatterAdd(v, tf.array(0), one),
}


def zeros_in_a_variable(tf):
    zeros = tf.constant(np.zeros(SIZE, np.float32))
    variable = tf.varHandleOp(TFloat32, zeros.shape())
    return variable, tf.assignVariableOp(variable, zeros)


@pytest.mark.parametrize("update", UPDATES.values(), ids=UPDATES)
@pytest.mark.parametrize("is_view", [False, True])
def test_what_was_read_stays_as_it_was(update, is_view):
    with EagerSession.create() as session:
        tf = Ops.create(session)
        variable, _ = zeros_in_a_variable(tf)
        reads = []
        for _ in range(4):
            read = tf.readVariableOp(variable, TFloat32)
            reads.append(tf.reshape(read, tf.array(1, -1)) if is_view else read)
            del read
            update(tf, variable, tf.constant(JFloat(1)))
            update(tf, variable, tf.constant(JFloat(1)))
        assert [abs(np.asarray(read.asTensor()).flat[0]) for read in reads] == [0, 2, 4, 6]


def test_a_scatter_does_not_copy_the_variable():
    with EagerSession.create() as session:
        tf = Ops.create(session)
        variable, one = zeros_in_a_variable(tf)[0], tf.constant(JFloat(1))
        UPDATES["scatter"](tf, variable, one)
        tracemalloc.start()
        UPDATES["scatter"](tf, variable, one)
        _, peak = tracemalloc.get_traced_memory()
        tracemalloc.stop()
    assert peak < SIZE


def test_memory_that_a_variable_does_not_own_is_copied():
    whole, variable = np.zeros(4), Variable("v")
    variable.write(whole[:2])
    variable.editable()[:] = 1
    assert not whole.any()


def test_a_reader_never_sees_half_an_update():
    with Graph() as graph:
        tf = Ops.create(graph)
        variable, assign = zeros_in_a_variable(tf)
        update = UPDATES["dense"](tf, variable, tf.constant(JFloat(1)))
        read = tf.readVariableOp(variable, TFloat32)
        with Session(graph) as session, ThreadPoolExecutor(1) as pool:
            session.run(assign)
            updating = pool.submit(lambda: [session.run(update) for _ in range(60)])
            while not updating.done():
                assert np.ptp(session.runner().fetch(read).run().get(0)) == 0
            updating.result()
            assert (np.asarray(session.runner().fetch(read).run().get(0)) == -60).all()
