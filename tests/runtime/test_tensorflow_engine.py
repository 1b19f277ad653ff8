"""Programs print on the tensorflow engine what they print on the native one, which scenarios hold to Java."""

import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from javacompat import use_engine
from javacompat.java.lang import UnsatisfiedLinkError
from javacompat.kernels import find_kernel
from javacompat.org.tensorflow import DeviceSpec, EagerSession, Graph, Session, TensorFlow
from javacompat.org.tensorflow.exceptions import TFInvalidArgumentException
from javacompat.org.tensorflow.op import Ops
from javacompat.org.tensorflow.proto import ConfigProto, RunOptions
from javacompat.org.tensorflow.types import TInt32
from javacompat.runtime.engine import ENGINE_VARIABLE

ROOT = Path(__file__).resolve().parents[2]
TWO_CPUS = ConfigProto.newBuilder().putDeviceCount("CPU", 2).build()
TELL_ENGINE = "import runpy, sys; runpy.run_path(sys.argv[1]); print('tensorflow' in sys.modules)"


def output(program, engine):
    environment = os.environ | {ENGINE_VARIABLE: engine}
    command = [sys.executable, "-c", TELL_ENGINE, program]
    done = subprocess.run(command, cwd=program.parent, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout.splitlines()


def test_a_scenario_prints_the_same_on_both_engines(tensorflow):
    program = ROOT / "tests/scenarios/programs/core_outputs.py"
    *native, native_loaded_it = output(program, "native")
    *real, real_loaded_it = output(program, "tensorflow")
    assert (real, native_loaded_it, real_loaded_it) == (native, "False", "True")


def test_the_reference_example_runs(tensorflow, reference_example):
    assert output(reference_example, "tensorflow") == ["2.0", "True"]


def test_it_runs_an_op_that_has_no_native_kernel_and_times_it(tensorflow, monkeypatch):
    monkeypatch.setenv(ENGINE_VARIABLE, " TensorFlow ")
    with Graph() as graph, Session(graph) as session:
        tf = Ops.create(graph)
        count = tf.placeholder(TInt32)
        samples = tf.math.sobolSample(tf.constant(2), count, tf.constant(0))
        runner = session.runner().feed(count, TInt32.scalarOf(3)).fetch(samples)
        traced = RunOptions.newBuilder().setTraceLevel(RunOptions.TraceLevel.SOFTWARE_TRACE).build()
        result = runner.setOptions(traced).runAndFetchMetadata()
    assert find_kernel("SobolSample") is None
    assert np.array_equal(result.get(0), tensorflow.raw_ops.SobolSample(dim=2, num_results=3, skip=0))
    assert "SobolSample" in str(result.getMetadata().get())


def second_cpu(tf):
    return tf.withDevice(DeviceSpec.newBuilder().deviceType(DeviceSpec.DeviceType.CPU).deviceIndex(1).build())


def test_a_session_places_ops_on_the_devices_of_its_config(tensorflow):
    traced = RunOptions.newBuilder().setTraceLevel(RunOptions.TraceLevel.SOFTWARE_TRACE).build()
    with use_engine("tensorflow"), Graph() as graph:
        tf = Ops.create(graph)
        x = tf.placeholder(TInt32)
        y = second_cpu(tf).withName("y").math.neg(x)
        with Session(graph, TWO_CPUS) as session:
            runner = session.runner().feed(x, TInt32.scalarOf(3)).fetch(y).setOptions(traced)
            devices = runner.runAndFetchMetadata().getMetadata().get().getStepStats().getDevStatsList()
        with pytest.raises(TFInvalidArgumentException, match="CPU:1"), Session(graph) as session:
            session.runner().feed(x, TInt32.scalarOf(3)).fetch(y).run()
    [device] = (x for x in devices if "y" in [node.getNodeName() for node in x.getNodeStatsList()])
    assert device.getDevice().endswith("CPU:1")


def test_an_eager_session_has_the_devices_of_its_config(tensorflow):
    with use_engine("tensorflow"), EagerSession.options().config(TWO_CPUS).build() as session:
        tf = Ops.create(session)
        assert second_cpu(tf).math.neg(tf.constant(3)).asTensor().getInt() == -3
    with use_engine("tensorflow"), EagerSession.create() as session:
        tf = Ops.create(session)
        with pytest.raises(TFInvalidArgumentException, match="CPU:1"):
            second_cpu(tf).math.neg(tf.constant(3))


def test_a_library_that_cannot_be_linked_is_named(tensorflow, tmp_path):
    with use_engine("tensorflow"), pytest.raises(UnsatisfiedLinkError, match=r"absent\.so"):
        TensorFlow.loadLibrary(str(tmp_path / "absent.so"))


FORKS_WITH_GARBAGE = """
import gc, os, signal, sys, time
from javacompat.org.tensorflow import EagerSession, Graph, Session
from javacompat.org.tensorflow.op import Ops
from javacompat.org.tensorflow.proto import ConfigProto

def threads():
    return len(os.listdir("/proc/self/task"))

gc.disable()
config = ConfigProto.newBuilder().setUsePerSessionThreads(True).build()
garbage = [Ops.create(EagerSession.create()).constant(1), Session(Graph(), config)]
garbage.append(garbage)
del garbage
time.sleep(0.5)  # Only a thread that has gone to sleep is waited for.
if not os.fork():
    signal.alarm(20)
    gc.collect()
    sys.exit()
print("child:", os.waitstatus_to_exitcode(os.wait()[1]))
before = threads()
gc.collect()
print("freed in the parent:", threads() < before)
"""


@pytest.mark.skipif(sys.platform != "linux", reason="it forks, and counts threads in /proc")
def test_a_forked_child_collects_its_parents_sessions_and_exits(tensorflow, tmp_path):
    (program := tmp_path / "forks.py").write_text(FORKS_WITH_GARBAGE)
    assert output(program, "tensorflow") == ["child: 0", "freed in the parent: True", "True"]
