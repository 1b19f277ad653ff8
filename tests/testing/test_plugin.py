"""The plugin in a user's own run of pytest, where its entry point loads it."""

import os
import subprocess
import sys

import pytest

ENGINE_TEST = """
import os

def test_engine():
    assert os.environ.get("JAVACOMPAT_ENGINE") == {!r}
"""
OWN_OPTION = "def pytest_addoption(parser): parser.addoption('--engine')"


@pytest.fixture
def run(tmp_path):
    """In a new process, since what is imported matters. It gives the exit status and the output."""

    def run(*options, **files):
        for name, text in files.items():
            (path := tmp_path / f"{name}.py").parent.mkdir(exist_ok=True)
            path.write_text(text)
        environment = {
            key: x for key, x in os.environ.items() if not key.startswith(("JAVACOMPAT", "PYTEST"))
        }
        command = [sys.executable, "-m", "pytest", "-v", "-p", "no:hypothesispytest", *options]
        finished = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)
        return finished.returncode, finished.stdout + finished.stderr

    return run


def test_a_run_that_does_not_use_it_imports_neither_numpy_nor_the_mirror(run):
    test = """
import sys

def test_imports():
    assert "javacompat.testing.plugin" in sys.modules
    assert not [x for x in sys.modules if x.startswith(("numpy", "javacompat.org", "javacompat.runtime"))]
"""
    status, output = run(test_a=test)
    assert status == 0, output


def test_tf_runs_a_test_eagerly_and_in_a_graph_on_the_chosen_engine(run):
    test = """
def test_mode(tf):
    assert tf.scope().env().isEager()
"""
    _, output = run("--engine", "native", test_a=test + ENGINE_TEST.format("native"))
    for line in ("test_mode[eager] PASSED", "test_mode[graph] FAILED", "test_engine PASSED"):
        assert line in output


def test_pytest_does_not_rewrite_the_package(run):
    """It would, since it marks each package that a plugin's wheel installs."""
    test = """
from javacompat.runtime import choice

def test_loader():
    assert type(choice.__loader__).__name__ == "SourceFileLoader"
"""
    marking = "import pytest\npytest.register_assert_rewrite('javacompat')"
    status, output = run("-p", "marking", marking=marking, test_a=test)
    assert status == 0, output


def test_an_unknown_engine_is_a_usage_error(run):
    status, output = run("--engine=gpu")
    assert status == pytest.ExitCode.USAGE_ERROR and "native, tensorflow, lockstep" in output


def test_a_project_keeps_its_own_engine_option_and_its_own_fixtures(run):
    conftest = OWN_OPTION + "\nimport pytest\n@pytest.fixture\ndef tf(): return 'own'"
    test = "def test_own(request, tf): assert (request.config.getoption('engine'), tf) == ('sqlite', 'own')"
    options = ["--engine", "sqlite", "--javacompat-engine", "native"]
    status, output = run(*options, conftest=conftest, test_a=test + ENGINE_TEST.format("native"))
    assert status == 0 and "2 passed" in output, output


def test_a_conftest_that_is_found_late_may_have_an_engine_option_too(run):
    status, output = run(**{"deep/conftest": OWN_OPTION, "deep/test_a": ENGINE_TEST.format(None)})
    assert status == 0, output


@pytest.mark.large
@pytest.mark.parametrize("engine", ["tensorflow", "lockstep"])
def test_the_option_decides_who_computes(engine, run, tensorflow):
    test = """
import numpy as np
from javacompat.kernels import find_kernel
from javacompat.kernels._registry import KERNELS

KERNELS["Exp"] = find_kernel("Exp")._replace(compute=np.expm1)

def test_exp(tf, evaluate):
    assert evaluate(tf.math.exp(tf.constant(0.0))) == 1
"""
    _, output = run(f"--engine={engine}", test_a=test)
    expected = ["2 passed"] if engine == "tensorflow" else ["2 failed", "LockstepError: eager Exp"]
    assert all(text in output for text in expected), output
