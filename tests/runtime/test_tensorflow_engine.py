"""Programs print on the tensorflow engine what they print on the native one, which scenarios hold to Java."""

import os
import subprocess
import sys
from pathlib import Path

import numpy as np

from javacompat.kernels import find_kernel
from javacompat.runtime.engine import ENGINE_VARIABLE

ROOT = Path(__file__).resolve().parents[2]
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
    from javacompat.org.tensorflow import Graph, Session
    from javacompat.org.tensorflow.op import Ops
    from javacompat.org.tensorflow.proto import RunOptions
    from javacompat.org.tensorflow.types import TInt32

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
