"""A parameter server and a worker, each in a process of its own, and what the other engines say of them."""

import os
import signal
import socket
import subprocess
import sys
import threading
from concurrent.futures import Future
from contextlib import ExitStack
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pytest

from javacompat import JFloat, use_engine, use_session_target
from javacompat.java.lang import IllegalStateException, UnsupportedOperationException
from javacompat.legacy.org import tensorflow as legacy
from javacompat.org.tensorflow import DeviceSpec, EagerSession, Graph, Server, Session
from javacompat.org.tensorflow.exceptions import (
    TensorFlowException,
    TFInvalidArgumentException,
    TFUnimplementedException,
)
from javacompat.org.tensorflow.framework.optimizers import GradientDescent
from javacompat.org.tensorflow.ndarray import Shape
from javacompat.org.tensorflow.op import Ops
from javacompat.org.tensorflow.proto import ClusterDef, ConfigProto, JobDef, RunOptions, ServerDef
from javacompat.org.tensorflow.types import TFloat32

ADVICE = "JAVACOMPAT_ENGINE=tensorflow"
STEPS = 60
PATIENCE_SECONDS = 30


class Cluster(NamedTuple):
    target: str
    processes: dict[str, subprocess.Popen]


@pytest.fixture
def cluster(tensorflow, monkeypatch):
    """One task runs on each mirror."""
    monkeypatch.setenv("no_grpc_proxy", "127.0.0.1")
    with socket.create_server(("127.0.0.1", 0)) as first, socket.create_server(("127.0.0.1", 0)) as second:
        addresses = {job: f"127.0.0.1:{x.getsockname()[1]}" for job, x in (("ps", first), ("worker", second))}
    tasks = [f"{job}={address}" for job, address in addresses.items()]
    with ExitStack() as stack:
        processes = {}
        for api, job in (("legacy", "ps"), ("current", "worker")):
            command = [sys.executable, Path(__file__).with_name("_cluster_task.py"), api, job, *tasks]
            environment = os.environ | {"JAVACOMPAT_ENGINE": "tensorflow"}
            processes[job] = stack.enter_context(
                subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True)
            )
            stack.callback(processes[job].kill)
        for process in processes.values():
            assert process.stdout.readline() == "started\n"
        yield Cluster(f"grpc://{addresses['worker']}", processes)


def on(tf, job):
    return tf.withDevice(DeviceSpec.newBuilder().job(job).task(0).build())


def regression(graph, *, placed):
    tf = Ops.create(graph)
    ps, worker = (on(tf, "ps"), on(tf, "worker")) if placed else (tf, tf)
    slope, intercept = (ps.withName(name).variable(ps.constant(JFloat(0))) for name in ("slope", "intercept"))
    x, y = worker.constant(JFloat[:]([0, 1, 2, 3])), worker.constant(JFloat[:]([1.9, 5.2, 7.8, 11.1]))
    predicted = worker.math.add(worker.withName("product").math.mul(x, slope), intercept)
    loss = worker.math.mean(worker.math.squaredDifference(predicted, y), worker.constant(0))
    return GradientDescent(graph, 0.05).minimize(loss)


def train(session, step):
    for _ in range(STEPS):
        session.run(step)
    with session.runner().fetch("slope").fetch("intercept").run() as result:
        return [np.array(result.get(0)), np.array(result.get(1))]


def in_time(action):
    """On a thread that the tests can leave behind, should it hang."""
    outcome = Future()

    def run():
        try:
            outcome.set_result(action())
        except Exception as error:
            outcome.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    return outcome.result(PATIENCE_SECONDS)


@pytest.mark.large
def test_training_across_two_processes_gives_the_result_of_one(cluster, tensorflow):
    with use_engine("native"), Graph() as graph:
        step = regression(graph, placed=False)
        with Session(graph) as session:
            alone = train(session, step)
    with use_engine("tensorflow"), use_session_target(cluster.target), Graph() as graph:
        step = regression(graph, placed=True)
        with Session(graph) as session:
            across = train(session, step)
            with Graph() as other, Session(other) as second:
                shared = on(Ops.create(other), "ps").withName("slope").variable(Shape.scalar(), TFloat32)
                assert np.array(second.runner().fetch(shared).run().get(0)) == across[0]
            traced = RunOptions.newBuilder().setTraceLevel(RunOptions.TraceLevel.FULL_TRACE).build()
            result = (
                session.runner().addTarget(step).fetch("product").setOptions(traced).runAndFetchMetadata()
            )
            stepped = np.array(session.runner().fetch("slope").run().get(0))
        step_name = step.op().name()
        content = np.asarray(graph.toGraphDef().toByteArray()).tobytes()
    np.testing.assert_allclose(across, alone, rtol=1e-5)
    jobs = {
        node.getNodeName(): device.getDevice().split("/")[1]
        for device in result.getMetadata().get().getStepStats().getDevStatsList()
        for node in device.getNodeStatsList()
    }
    assert (jobs["slope"], jobs["product"]) == ("job:ps", "job:worker")

    v1 = tensorflow.compat.v1
    with tensorflow.Graph().as_default() as theirs:
        v1.import_graph_def(v1.GraphDef.FromString(content), name="")
        with v1.Session(cluster.target) as session:
            assert session.run("slope:0") == stepped  # The server has kept it.
            session.run([op for op in theirs.get_operations() if op.type == "Assign"])
            for _ in range(STEPS):
                session.run(step_name)
            np.testing.assert_allclose(across, session.run(["slope:0", "intercept:0"]), rtol=1e-6)

    with use_engine("tensorflow"), use_session_target(cluster.target), legacy.Graph() as graph:
        graph.importGraphDef(content)
        with legacy.Session(graph) as session:
            [slope] = session.runner().fetch("slope").run()
            np.testing.assert_allclose(slope.floatValue(), alone[0], rtol=1e-5)


@pytest.mark.large
@pytest.mark.parametrize("job", ["ps", "worker"])
def test_an_open_session_raises_when_a_server_is_killed(cluster, job, monkeypatch):
    monkeypatch.setenv("JAVACOMPAT_SESSION_TARGET", cluster.target)
    with use_engine("tensorflow"):
        graph = Graph()
    step = regression(graph, placed=True)
    session = Session(graph)
    session.run(step)
    cluster.processes[job].kill()
    cluster.processes[job].wait()
    with pytest.raises(TensorFlowException):
        in_time(lambda: session.run(step))
    with pytest.raises(TensorFlowException):
        in_time(session.runner().fetch("product").run)
    in_time(session.close)
    graph.close()


@pytest.mark.large
def test_ctrl_c_ends_a_process_that_has_joined_its_server(cluster):
    for process in cluster.processes.values():
        process.send_signal(signal.SIGINT)
        assert process.wait(PATIENCE_SECONDS) == -signal.SIGINT


@pytest.mark.large
def test_a_time_limit_ends_a_run_on_a_server_that_does_not_answer(cluster):
    limit = RunOptions.newBuilder().setTimeoutInMs(2000).build()
    with use_engine("tensorflow"), use_session_target(cluster.target), Graph() as graph:
        step = regression(graph, placed=True)
        session = Session(graph)
        session.run(step)
        for process in cluster.processes.values():
            process.send_signal(signal.SIGSTOP)
            with pytest.raises(TensorFlowException):
                in_time(session.runner().addTarget(step).setOptions(limit).run)
        in_time(session.close)


@pytest.mark.large
def test_ctrl_c_ends_the_wait_for_a_server_that_has_not_started(tensorflow, monkeypatch):
    program = (
        "import signal, threading\n"
        "from javacompat.org.tensorflow import Graph, Session\n"
        "from javacompat.org.tensorflow.op import Ops\n"
        "signal.signal(signal.SIGINT, signal.default_int_handler)\n"
        "with Graph() as graph, Session(graph) as session:\n"
        "    threading.Timer(2, signal.raise_signal, [signal.SIGINT]).start()\n"
        "    session.run(Ops.create(graph).noOp())\n"
    )
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        monkeypatch.setenv("no_grpc_proxy", "127.0.0.1")
        monkeypatch.setenv("JAVACOMPAT_ENGINE", "tensorflow")
        monkeypatch.setenv("JAVACOMPAT_SESSION_TARGET", f"grpc://127.0.0.1:{reserved.getsockname()[1]}")
        done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, timeout=90)
    assert done.returncode == -signal.SIGINT, done.stderr


def local_definition():
    cluster = ClusterDef.newBuilder().addJob(JobDef.newBuilder().setName("worker").putTasks(0, "localhost:0"))
    return ServerDef.newBuilder().setCluster(cluster).setJobName("worker").setProtocol("grpc").build()


@pytest.mark.large
def test_a_server_that_never_started_closes(tensorflow):
    """Java crashes here."""
    with use_engine("tensorflow"), Server(local_definition()) as server:
        pass
    server.close()
    for method in (server.start, server.stop, server.join):
        with pytest.raises(IllegalStateException, match=r"close\(\) has been called on the Server"):
            method()


@pytest.fixture(params=["native", "lockstep"])
def other_engine(request):
    if request.param == "lockstep":
        request.getfixturevalue("tensorflow")
    with use_engine(request.param):
        yield


def test_another_engine_refuses_a_server(other_engine):
    with pytest.raises(TFUnimplementedException, match=ADVICE):
        Server(local_definition())
    with pytest.raises(UnsupportedOperationException, match=ADVICE):
        legacy.Server(local_definition().toByteArray())


def test_another_engine_refuses_a_target(other_engine):
    with socket.create_server(("127.0.0.1", 0)) as own:
        target = f"grpc://127.0.0.1:{own.getsockname()[1]}"
        with use_session_target(target), Graph() as graph, legacy.Graph() as older:
            with pytest.raises(TFUnimplementedException, match=f"{target}.*{ADVICE}"):
                Session(graph)
            with pytest.raises(UnsupportedOperationException, match=f"{target}.*{ADVICE}"):
                legacy.Session(older)


@pytest.mark.parametrize("soft", [False, True])
def test_another_engine_refuses_a_device_of_another_job(other_engine, soft):
    config = ConfigProto.newBuilder().setAllowSoftPlacement(soft).build()
    with Graph() as graph:
        step = regression(graph, placed=True)
        with pytest.raises(TFInvalidArgumentException, match=f"/job:.*{ADVICE}"), Session(graph, config) as s:
            s.run(step)
    with EagerSession.options().config(config).build() as session:
        tf = Ops.create(session)
        with pytest.raises(TFInvalidArgumentException, match=f"/job:ps.*{ADVICE}"):
            on(tf, "ps").math.neg(tf.constant(1))
