"""How a program's engine is chosen."""

import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from javacompat import use_engine
from javacompat.legacy.org import tensorflow as legacy
from javacompat.org.tensorflow import EagerSession, Graph, Session
from javacompat.org.tensorflow.exceptions import TFUnimplementedException
from javacompat.org.tensorflow.op import Ops
from javacompat.runtime.choice import engine_name


@pytest.fixture(autouse=True)
def no_choice(monkeypatch):
    monkeypatch.delenv("JAVACOMPAT_ENGINE", raising=False)


def sobol(environment):
    """An op that only TensorFlow runs."""
    tf = Ops.create(environment)
    return tf.math.sobolSample(tf.constant(1), tf.constant(1), tf.constant(0))


@pytest.mark.parametrize(("given", "name"), [("", "native"), (" TensorFlow\r", "tensorflow")])
def test_the_variable_is_read_as_it_is_typed(monkeypatch, given, name):
    monkeypatch.setenv("JAVACOMPAT_ENGINE", given)
    assert engine_name() == name


def test_an_unknown_engine_is_named(monkeypatch):
    choices = "'jax', but must be one of: native, tensorflow, lockstep"
    with pytest.raises(ValueError, match=f"The engine is {choices}"), use_engine("jax"):
        pass
    monkeypatch.setenv("JAVACOMPAT_ENGINE", "jax")
    for make in (Graph, EagerSession.create, legacy.Graph):
        with pytest.raises(ValueError, match=f"JAVACOMPAT_ENGINE is {choices}"):
            make()


def test_blocks_nest_and_override_the_variable_until_they_end(tensorflow, monkeypatch):
    monkeypatch.setenv("JAVACOMPAT_ENGINE", "lockstep")
    with use_engine("tensorflow"):
        with pytest.raises(KeyError), use_engine("native"):
            raise KeyError(inner := engine_name())
        outer = engine_name()
    assert (inner, outer, engine_name()) == ("native", "tensorflow", "lockstep")


def test_a_graph_or_eager_session_keeps_the_engine_that_it_was_made_on(tensorflow):
    expected = tensorflow.raw_ops.SobolSample(dim=1, num_results=1, skip=0)
    with use_engine("tensorflow"):
        graph, eager = Graph(), EagerSession.create()
    with graph, eager, Session(graph) as session:
        assert np.array_equal(sobol(eager).asTensor(), expected)
        assert np.array_equal(session.runner().fetch(sobol(graph)).run().get(0), expected)
    with EagerSession.create() as native, use_engine("tensorflow"), pytest.raises(TFUnimplementedException):
        sobol(native)


def test_a_thread_follows_its_own_block_or_else_that_of_the_process(tensorflow):
    both_are_in_blocks = threading.Barrier(2, timeout=60)

    def within(name):
        with use_engine(name):
            both_are_in_blocks.wait()
            seen = engine_name()
            both_are_in_blocks.wait()
        return seen

    with ThreadPoolExecutor(2) as pool:
        assert list(pool.map(within, ["native", "tensorflow"])) == ["native", "tensorflow"]
        with use_engine("tensorflow"):
            assert pool.submit(engine_name).result() == "tensorflow"


@pytest.mark.parametrize("engine", ["tensorflow", "lockstep"])
def test_a_missing_tensorflow_gives_the_install_command(engine):
    program = (
        "import sys; sys.modules['tensorflow'] = None\n"
        "from javacompat import use_engine\n"
        f"with use_engine({engine!r}): pass"
    )
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert "pip install 'tensorflow==" in done.stderr.splitlines()[-1]
