"""What the native engine keeps, frees and remembers, seen through the mirror."""

import gc
import tracemalloc
import weakref
from contextlib import contextmanager

import numpy as np
import pytest

from javacompat import JFloat, JLong
from javacompat.kernels import find_kernel
from javacompat.kernels._registry import KERNELS
from javacompat.org.tensorflow import EagerSession, Graph, Session
from javacompat.org.tensorflow.exceptions import TFInvalidArgumentException
from javacompat.org.tensorflow.ndarray import Shape
from javacompat.org.tensorflow.op import Ops
from javacompat.org.tensorflow.op.core import Placeholder
from javacompat.org.tensorflow.op.nn import LeakyRelu
from javacompat.org.tensorflow.op.random import RandomUniform
from javacompat.org.tensorflow.types import TFloat32, TInt32, TInt64
from javacompat.runtime import eager as eager_runtime
from javacompat.runtime.native import session as native_session

MEGABYTE = 1_000_000


@pytest.fixture
def graph():
    with Graph() as graph:
        yield graph


@pytest.fixture
def tf(graph):
    return Ops.create(graph)


@contextmanager
def traced():
    tracemalloc.start()
    try:
        yield
    finally:
        tracemalloc.stop()


def replace_kernel(monkeypatch, op, **parts):
    monkeypatch.setitem(KERNELS, op, find_kernel(op)._replace(**parts))


def test_folding_a_size_neither_piles_up_nor_keeps_large_values(tf):
    x = tf.fill(tf.constant([MEGABYTE // 4]), tf.constant(3))
    for _ in range(50):
        x = tf.math.neg(x)
    size, zero = tf.slice(x, tf.constant([0]), tf.constant([1])), tf.constant(0)
    tf.fill(tf.constant([1]), zero)
    with traced():
        filled = tf.fill(size, zero)
        kept, peak = tracemalloc.get_traced_memory()
    assert str(filled.shape()) == "[3]"
    assert kept < MEGABYTE / 2
    assert peak < 4 * MEGABYTE


def test_nothing_is_computed_for_a_size_that_also_depends_on_a_feed(tf, monkeypatch):
    runs = []
    replace_kernel(monkeypatch, "Neg", compute=lambda x: runs.append(x) or -x)
    fed = tf.placeholder(TInt32, Placeholder.shape(Shape.of(1)))
    sizes = tf.math.add(tf.math.neg(tf.constant([-2])), fed)
    assert (str(tf.fill(sizes, tf.constant(0)).shape()), runs) == ("[-1]", [])


def test_an_interrupted_fold_is_taken_up_again(tf, monkeypatch):
    interruptions = [KeyboardInterrupt()]

    def negate(x):
        if interruptions:
            raise interruptions.pop()
        return -x

    replace_kernel(monkeypatch, "Neg", compute=negate)
    sizes, zero = tf.math.abs(tf.math.neg(tf.constant([2]))), tf.constant(0)
    with pytest.raises(KeyboardInterrupt):
        tf.fill(sizes, zero)
    assert str(tf.fill(sizes, zero).shape()) == "[2]"


def test_the_shapes_that_one_node_spells_are_worked_out_once(tf, monkeypatch):
    calls = []
    rule = find_kernel("ShapeN").as_shape
    replace_kernel(monkeypatch, "ShapeN", as_shape=lambda xs: calls.append(1) or rule(xs))
    inputs = [tf.placeholder(TFloat32, Placeholder.shape(Shape.of(-1, size))) for size in (2, 3, 4)]
    shapes = [str(tf.fill(sizes, tf.constant(0)).shape()) for sizes in tf.shapeN(inputs, TInt64)]
    assert (shapes, len(calls)) == (["[-1, 2]", "[-1, 3]", "[-1, 4]"], 1)


def test_a_static_dimension_beyond_64_bits_is_refused_while_building(tf):
    with pytest.raises(TFInvalidArgumentException, match="overflows"):
        tf.tile(tf.constant([1, 2, 3]), tf.constant(JLong[:]([2**62])))


def test_closing_a_graph_frees_its_constants_without_the_cycle_collector():
    def build_and_run():
        with Graph() as graph, Session(graph) as session:
            tf = Ops.create(graph)
            constant = tf.constant([2, 3])
            session.run(tf.fill(tf.math.abs(constant), tf.constant(0)))
            return weakref.ref(constant.op()._node.attrs["value"].value.array)

    build_and_run()  # Classes are made on first use.
    gc.disable()
    try:
        assert build_and_run()() is None
    finally:
        gc.enable()


def test_a_session_drops_old_plans_and_keeps_the_state_of_their_ops(graph, tf, monkeypatch):
    monkeypatch.setattr(native_session, "_MOST_PLANS", 2)
    noise = tf.random.randomUniform(tf.constant([2]), TFloat32, RandomUniform.seed(1))
    others = [tf.noOp() for _ in range(5)]

    def draws(between):
        with Session(graph) as session:
            first = session.runner().fetch(noise).run().get(0)
            for other in between:
                session.run(other)
            assert len(session._backend._plans) <= 2
            return np.asarray([first, session.runner().fetch(noise).run().get(0)]).tolist()

    assert draws(others) == draws([])


def test_an_eager_session_drops_old_calls_and_continues_its_random_streams(monkeypatch):
    monkeypatch.setattr(eager_runtime, "_MOST_PREPARED", 2)

    def draws(alphas):
        with EagerSession.create() as session:
            tf = Ops.create(session)
            found = []
            for _ in range(2):
                noise = tf.random.randomUniform(tf.constant([2]), TFloat32, RandomUniform.seed(1))
                found.append(np.asarray(noise.asTensor()).tolist())
                for alpha in alphas:
                    tf.nn.leakyRelu(noise, LeakyRelu.alpha(alpha))
            assert len(session._runtime.prepared) <= 2
            return found

    assert draws([1.0, 2.0, 3.0, float("nan")]) == draws([])


def test_eager_calls_tell_the_two_zeros_apart():
    with EagerSession.create() as session:
        tf = Ops.create(session)
        for alpha in (0.0, -0.0, 0.0):
            product = tf.nn.leakyRelu(tf.constant(JFloat(-1)), LeakyRelu.alpha(alpha))
            assert np.signbit(product.asTensor().getFloat()) == np.signbit(-1 * alpha)
