"""Lockstep names a planted wrong kernel, and nothing else."""

import functools
import gc
import logging
import sys
import tempfile
import weakref
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from javacompat import JFloat, JLong, LockstepError, use_engine
from javacompat.cli import main
from javacompat.kernels import find_kernel
from javacompat.kernels._registry import KERNELS
from javacompat.legacy.org import tensorflow as legacy
from javacompat.org.tensorflow import ConcreteFunction, EagerSession, Graph, Session, Signature
from javacompat.org.tensorflow.exceptions import TFInvalidArgumentException
from javacompat.org.tensorflow.framework.optimizers import GradientDescent
from javacompat.org.tensorflow.ndarray import Shape
from javacompat.org.tensorflow.op import Ops
from javacompat.org.tensorflow.op.random import RandomUniform
from javacompat.org.tensorflow.proto import DataType
from javacompat.org.tensorflow.types import TFloat32, TInt64
from javacompat.spec.dtypes import DType
from javacompat.spec.status import invalid
from javacompat.testing._environments import environment

MATRIX = np.random.default_rng(0).normal(size=(6, 6)).astype(np.float32)


@pytest.fixture(autouse=True)
def stopper(tensorflow, tmp_path, monkeypatch):
    from javacompat.conformance.lockstep.engine import STOPPER

    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    monkeypatch.setattr(STOPPER, "_told", set())
    with use_engine("lockstep"):
        yield STOPPER


@pytest.fixture(params=["eager", "graph"])
def run(request):
    """Runs a function of an `Ops`, and gives its results."""

    def run(program):
        with environment(request.param) as current:
            return current.evaluate(program(current.tf))

    run.is_eager = request.param == "eager"
    return run


@pytest.fixture
def plant(monkeypatch):
    """Passes an op's result, or its inputs, through a function."""

    def plant(op, result=lambda x: x, inputs=lambda *given: given):
        kernel = find_kernel(op)

        def compute(*given, **attrs):
            return result(kernel.compute(*inputs(*given), **attrs))

        # A kernel is given the attributes that its code names.
        wrong = type("Wrong", (), {"__call__": staticmethod(compute), "__code__": code_of(kernel.compute)})()
        monkeypatch.setitem(KERNELS, op, kernel._replace(compute=wrong))

    return plant


def code_of(function):
    while isinstance(function, functools.partial):
        function = function.func
    return getattr(function, "__code__", None)


def constant(tf, array):
    return tf.constantOf(TFloat32.tensorOf(np.asarray(array, np.float32)))


def here():
    return f"{__file__}:{sys._getframe(1).f_lineno}"


def difference(action, *arguments):
    with pytest.raises(LockstepError) as caught:
        action(*arguments)
    return caught.value


def assert_reproduces(error, monkeypatch, capsys):
    """The file shows the difference while the kernel is wrong, and none once it is mended."""
    command = ["conform", "--model", str(error.file)]
    assert f"javacompat {' '.join(command)}" in str(error)
    assert main(command) == 1
    assert error.op in capsys.readouterr().out
    monkeypatch.undo()
    assert main(command) == 0


def test_a_wrong_kernel_is_named_with_its_node_line_error_and_file(run, plant, monkeypatch, capsys):
    lines = []

    def program(tf):
        hidden = tf.linalg.matMul(constant(tf, MATRIX), constant(tf, MATRIX))
        squashed = lines.append(here()) or tf.withName("squashed").math.tanh(hidden)
        return tf.math.exp(squashed)

    run(program)
    plant("Tanh", lambda y: y + 0.01)
    error = difference(run, program)
    assert (error.op, error.node, error.line) == ("Tanh", "" if run.is_eager else "squashed", lines[0])
    assert error.error == pytest.approx(0.01, rel=1e-3)
    assert all(part in str(error) for part in ("Tanh", error.node, error.line, "error: 0.01"))
    assert_reproduces(error, monkeypatch, capsys)


def failing(_):
    raise invalid("planted")


@pytest.mark.parametrize(
    "fault",
    [lambda y: y * 1.001, lambda y: y[1:], lambda y: np.where(y == y.max(), np.nan, y), failing],
    ids=["slight", "shape", "nan", "failure"],
)
def test_each_kind_of_fault_is_found(run, plant, fault):
    plant("MatMul", fault)
    program = lambda tf: tf.math.neg(tf.linalg.matMul(constant(tf, MATRIX), constant(tf, MATRIX)))  # noqa: E731
    assert difference(run, program).op == "MatMul"


def test_a_failure_of_both_engines_is_javas_exception(run):
    with pytest.raises(TFInvalidArgumentException):
        run(lambda tf: tf.gather(constant(tf, MATRIX), tf.constant(9), tf.constant(0)))


def function(name, body):
    def build(tf):
        x = tf.placeholder(TFloat32)
        return Signature.builder(name).input("x", x).output("y", body(tf, x)).build()

    return ConcreteFunction.create(build)


def test_a_wrong_kernel_is_found_in_the_late_iteration_of_a_function(run, plant, monkeypatch, capsys):
    plant("Square", lambda y: np.where(y > 100, y + 1, y))
    goes_on = function("goes_on", lambda tf, x: tf.math.less(x, tf.constant(JFloat(1000))))
    grow, line = function("grow", lambda tf, x: tf.withName("inner").math.square(x)), here()
    error = difference(run, lambda tf: tf.whileOp([tf.constant(JFloat(2))], goes_on, grow).output())
    assert (error.op, error.error) == ("Square", pytest.approx(1 / 256))
    assert error.node.startswith("inner") and "in function grow" in str(error)
    assert error.line == line
    assert_reproduces(error, monkeypatch, capsys)


def test_a_wrong_update_of_a_reference_variable_is_found(plant, monkeypatch, capsys):
    plant("ApplyGradientDescent", inputs=lambda variable, rate, gradient: (variable, rate * 2, gradient))
    with Graph() as graph:
        tf = Ops.create(graph)
        weights = tf.variable(constant(tf, MATRIX))
        step = GradientDescent(graph, 0.1).minimize(tf.sum(tf.math.tanh(weights), tf.array(0, 1)))
        with Session(graph) as session:
            error = difference(session.run, step)
    assert error.op == "ApplyGradientDescent"
    assert_reproduces(error, monkeypatch, capsys)


def test_a_wrong_update_of_a_resource_variable_is_found(run, plant, monkeypatch, capsys):
    def program(tf):
        handle = tf.varHandleOp(TFloat32, Shape.of(6, 6))
        assigned = tf.withControlDependencies(tf.assignVariableOp(handle, constant(tf, MATRIX)))
        return assigned.assignAddVariableOp(handle, constant(tf, MATRIX))

    run(program)
    plant("AssignAddVariableOp", inputs=lambda handle, value: (handle, -value))
    error = difference(run, program)
    assert error.op == "AssignAddVariableOp" and "the variable at input 0" in str(error)
    assert_reproduces(error, monkeypatch, capsys)


def table_of(tf, count):
    """The table, and a scope whose ops follow its filling."""
    table, keys = tf.mutableHashTable(TInt64, TFloat32), tf.constant(JLong[:](list(range(count, 0, -1))))
    return table, tf.withControlDependencies(
        tf.lookupTableInsert(table, keys, tf.dtypes.cast(keys, TFloat32))
    )


def test_the_file_has_the_calls_that_filled_a_table(run, plant, monkeypatch, capsys):
    def program(tf):
        table, filled = table_of(tf, 3)
        return filled.lookupTableFind(table, tf.constant(JLong(2)), tf.constant(JFloat(0)))

    plant("LookupTableFindV2", lambda y: y * 2)  # Right for an empty table.
    error = difference(run, program)
    assert error.op == "LookupTableFindV2"
    assert_reproduces(error, monkeypatch, capsys)


def legacy_op(env, kind, name, *inputs):
    builder = env.opBuilder(kind, name)
    for operand in inputs:
        builder.addInput(operand)
    return builder.build().output(0)


@pytest.mark.parametrize("new", [legacy.EagerSession.create, legacy.Graph], ids=["eager", "graph"])
def test_a_wrong_kernel_is_found_in_the_legacy_api(new, plant, monkeypatch, capsys):
    def program(env):
        value = legacy.Tensor.create(MATRIX)
        builder = env.opBuilder("Const", "x").setAttr("dtype", value.dataType()).setAttr("value", value)
        y = legacy_op(env, "Neg", "y", legacy_op(env, "Tanh", "squashed", builder.build().output(0)))
        if new is legacy.Graph:
            with legacy.Session(env) as session:
                session.runner().fetch(y).run()

    plant("Tanh", lambda y: y + 0.01)
    with new() as env:
        error = difference(program, env)
    assert (error.op, error.node) == ("Tanh", "squashed" if new is legacy.Graph else "")
    assert error.line.startswith(f"{__file__}:")
    assert_reproduces(error, monkeypatch, capsys)


def test_a_wrong_kernel_is_found_in_a_loop_of_nodes(plant):
    class Part(legacy.Graph.WhileSubgraphBuilder):
        def __init__(self, kind):
            self.kind = kind

        def buildSubgraph(self, graph, inputs, outputs):
            outputs[0] = legacy_op(graph, self.kind, self.kind, inputs[0])

    plant("Square", lambda y: np.where(y > 100, y + 1, y))
    with legacy.Graph() as graph, legacy.Session(graph) as session:
        start = graph.opBuilder("Placeholder", "x").setAttr("dtype", legacy.DataType.FLOAT).build().output(0)
        [end] = graph.whileLoop(legacy.Output[:]([start]), Part("IsFinite"), Part("Square"), "loop")
        error = difference(session.runner().feed(start, legacy.Tensor.create(JFloat(2))).fetch(end).run)
    assert (error.op, error.error) == ("Square", pytest.approx(1 / 256))


def eig(tf, x):
    """Java has no class for its complex results."""
    builder = tf.scope().opBuilder("Eig", "eig").addInput(x.asOutput())
    vectors = builder.setAttr("Tout", DataType.DT_COMPLEX64).build().output(1)
    return tf.scope().opBuilder("Real", "real").addInput(vectors).build().output(0)


DECOMPOSITIONS = {
    "Svd": lambda tf, x: tf.linalg.svd(x).u(),
    "SelfAdjointEigV2": lambda tf, x: tf.linalg.selfAdjointEig(x).v(),
    "Qr": lambda tf, x: tf.linalg.qr(x).q(),
    "Eig": eig,
}


def decomposed(op, matrices):
    return lambda tf: DECOMPOSITIONS[op](tf, constant(tf, matrices))


@pytest.mark.parametrize("op", DECOMPOSITIONS)
def test_the_signs_of_vectors_are_no_difference_but_a_wrong_vector_is(run, plant, caplog, op):
    random = np.random.default_rng(1)
    samples = [random.normal(size=(2, 4, 4)), 1e4 * random.normal(size=(5, 5))]
    if op in ("Svd", "SelfAdjointEigV2"):  # Some of their values are close, or equal.
        samples += [random.normal(size=(80, 80)), np.ones((7, 7)), np.zeros((3, 3))]
    for matrices in samples:
        run(decomposed(op, matrices))
    assert not caplog.messages
    plant(op, lambda outputs: [outputs[0], np.roll(outputs[1], 1, axis=-1), *outputs[2:]])
    assert difference(run, decomposed(op, MATRIX)).op == op


def test_the_order_of_an_export_is_no_difference_but_a_wrong_pair_is(run, plant):
    def program(tf):
        table, filled = table_of(tf, 20)
        return filled.lookupTableExport(table, TInt64, TFloat32).values()

    assert sorted(run(program)) == list(range(1, 21))
    plant("LookupTableExportV2", lambda outputs: [outputs[0], outputs[1][::-1]])
    assert difference(run, program).op == "LookupTableExportV2"


def test_what_has_no_one_answer_is_left_out_once_and_its_consumers_are_compared(run, plant, caplog):
    def program(tf):
        draws = [tf.random.randomUniform(tf.array(50), TFloat32) for _ in range(2)]
        return [tf.timestamp(), tf.random.randomShuffle(draws[0]), tf.math.tanh(draws[1])]

    with caplog.at_level(logging.WARNING, "javacompat.lockstep"):
        run(program)
    assert sorted(message.split()[1] for message in caplog.messages) == [
        "RandomShuffle",
        "RandomUniform",
        "Timestamp",
    ]
    plant("Tanh", lambda y: y + 0.01)
    assert difference(run, program).op == "Tanh"


def test_a_seeded_stream_is_compared_run_after_run(stopper, plant):
    def draw_three_times():
        with Graph() as graph, Session(graph) as session:
            tf = Ops.create(graph)
            draws = [
                tf.random.randomUniform(tf.array(4), TFloat32, RandomUniform.seed(JLong(1))) for _ in range(2)
            ]
            for _ in range(3):
                session.runner().fetch(draws[0]).fetch(draws[1]).run()

    with stopper.keeping_score() as score:
        draw_three_times()
    assert score.compared == 6
    first = []
    plant("RandomUniform", lambda y: first.append(y) or first[0])  # The stream never moves on.
    assert difference(draw_three_times).op == "RandomUniform"


def test_rounding_is_no_difference(run, stopper):
    """Terms that cancel, and a sum that drifts on TensorFlow."""
    large = np.random.default_rng(2).normal(size=2000) * 1e4

    def program(tf):
        cancelling = constant(tf, [np.concatenate([large, -large])])
        return [
            tf.linalg.matMul(cancelling, constant(tf, np.ones((4000, 1)))),
            tf.sum(constant(tf, np.full((100_000, 2), 0.1)), tf.constant(0)),
        ]

    with stopper.keeping_score() as score:
        run(program)
    assert score.compared == 2


def test_an_op_gets_the_bounds_that_its_cases_have_a_reason_for():
    from javacompat.conformance.lockstep.rounding import is_rounding

    def excuses(op, error):
        return is_rounding(op, np.array([1 + error]), np.ones(1), DType.DOUBLE, lambda *_: None)

    assert excuses("CTCLoss", 1e-7)
    assert not excuses("CTCLoss", 1e-4)
    assert not excuses("Neg", 1e-7)


def test_a_step_gets_no_excuse_from_its_neighbourhood(run, plant):
    plant("Floor", lambda y: y - 1)
    assert difference(run, lambda tf: tf.math.floor(constant(tf, np.arange(1, 9)))).op == "Floor"


def test_a_view_too_large_to_compare_is_left_out(caplog):
    with Graph() as graph, Session(graph) as session:
        tf = Ops.create(graph)
        view = tf.broadcastTo(tf.constant(JFloat(1)), tf.array(2**13, 2**13 + 1))
        session.run(tf.rank(view))
    assert [message.split()[1] for message in caplog.messages if "67,108,864" in message] == [
        "BroadcastTo",
        "Rank",
    ]


def test_a_closed_session_leaves_no_context_behind(monkeypatch):
    from javacompat.runtime.tensorflow_engine.eager import TensorFlowContext

    contexts, prepare = weakref.WeakSet(), TensorFlowContext.prepare
    monkeypatch.setattr(
        TensorFlowContext, "prepare", lambda x, *a, **k: contexts.add(x) or prepare(x, *a, **k)
    )
    with EagerSession.create() as session:
        table_of(Ops.create(session), 3)
        assert len(contexts) == 1
    del session
    gc.collect()
    assert not contexts


def test_a_name_stays_text(plant, tmp_path):
    plant("Tanh", lambda y: y + 0.01)
    with Graph() as graph:
        source = "tf.withSubScope('..').withName('..').math.tanh(tf.array(JFloat(1)))"
        y = eval(compile(source, "\x1b[2J\nforged.py", "eval"), globals(), {"tf": Ops.create(graph)})
        with Session(graph) as session:
            error = difference(session.run, y)
    assert (error.node, error.file.parent) == ("../..", tmp_path)
    assert "forged.py" in str(error) and "\x1b" not in str(error) and "\nforged" not in str(error)


def test_a_queue_that_another_thread_starts_to_use_in_mid_call_is_left_out(monkeypatch, caplog):
    """The other thread comes at the worst moment: once this call has been found fit to compare."""
    from javacompat.conformance.lockstep import rules

    with Graph() as graph, Session(graph) as session, ThreadPoolExecutor(1) as pool:
        tf = Ops.create(graph)
        queue = tf.io.fifoQueue([TFloat32.class_])
        enqueue = tf.io.queueEnqueue(queue, [tf.constant(JFloat(3))])
        dequeue = session.runner().fetch(tf.io.queueDequeue(queue, [TFloat32.class_]).components().get(0))
        taken = []

        def intrude(invocation, *_, **__):
            if invocation.op.name == "QueueEnqueueV2":
                taken.append(pool.submit(dequeue.run).result(30).get(0).getFloat())

        monkeypatch.setattr(rules, "why_call_is_left_out", intrude)
        session.run(enqueue)
    assert taken == [3]
    assert [message.split()[1] for message in caplog.messages] == ["QueueDequeueV2", "QueueEnqueueV2"]
