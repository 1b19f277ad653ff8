import contextlib
import tempfile

import numpy as np
import pytest

from javacompat import LockstepError
from javacompat.kernels import find_kernel
from javacompat.kernels._registry import KERNELS
from javacompat.runtime.choice import engine_name
from javacompat.testing import assert_conforms

pytestmark = pytest.mark.usefixtures("tensorflow")


def program(tf):
    x = tf.constant([0.5, 2.0])
    return {"sum": tf.math.add(tf.math.exp(tf.math.tanh(x)), x)}


@pytest.fixture
def wrong_exp(monkeypatch, tmp_path):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    monkeypatch.setitem(KERNELS, "Exp", find_kernel("Exp")._replace(compute=np.expm1))


def test_a_program_runs_in_both_modes_and_the_engine_is_restored():
    before, modes = engine_name(), []
    assert_conforms(lambda tf: modes.append(tf.scope().env().isEager()) or program(tf))
    assert modes == [True, False] and engine_name() == before


@pytest.mark.parametrize(("modes", "node"), [({"graph": False}, ""), ({"eager": False}, "Exp")])
def test_a_wrong_kernel_is_named_and_no_other(modes, node, wrong_exp):
    with pytest.raises(LockstepError) as caught:
        assert_conforms(program, **modes)
    error = caught.value
    assert (error.op, error.node) == ("Exp", node)
    assert error.line == f"{__file__}:{program.__code__.co_firstlineno + 2}"
    assert "Tanh" not in str(error) and "Add" not in str(error)


def test_a_program_cannot_swallow_a_difference(wrong_exp):
    def careless(tf):
        with contextlib.suppress(Exception):
            program(tf)

    with pytest.raises(LockstepError, match="Exp"):
        assert_conforms(careless)


def test_a_graph_that_never_runs_is_no_success():
    with pytest.raises(AssertionError, match="in graph mode no op was compared"):
        assert_conforms(lambda tf: program(tf) and None)


def test_misuse_names_the_cause():
    with pytest.raises(TypeError, match="this is a str"):
        assert_conforms("program")
    with pytest.raises(ValueError, match="one of `eager` and `graph`"):
        assert_conforms(program, eager=False, graph=False)
