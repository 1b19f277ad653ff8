"""The pytest plugin. Every run of pytest loads it, so it imports the mirror only for a test that asks."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Any

import pytest

if TYPE_CHECKING:
    from javacompat.org.tensorflow.op import Ops
    from javacompat.testing._environments import Environment

_OPTION: dict[str, Any] = {
    "dest": "javacompat_engine",
    "metavar": "NAME",
    "help": "run javacompat's ops on this engine: native, tensorflow or lockstep. --engine is short for it",
}


def pytest_addoption(parser: pytest.Parser, pluginmanager: pytest.PytestPluginManager) -> None:
    parser.getgroup("javacompat").addoption("--javacompat-engine", **_OPTION)
    # pytest would rewrite each module of a plugin's package as it is imported, which takes seconds.
    getattr(pluginmanager.rewrite_hook, "_must_rewrite", set()).discard("javacompat")


@pytest.hookimpl(trylast=True)
def pytest_load_initial_conftests(parser: pytest.Parser, args: list[str]) -> None:
    """A project may have an `--engine` of its own, so ours exists only if it is given and nobody took it."""
    _, unknown = parser.parse_known_and_unknown_args(args)
    if any(argument.partition("=")[0] == "--engine" for argument in unknown):
        parser.getgroup("javacompat").addoption("--engine", **_OPTION)


def pytest_configure(config: pytest.Config) -> None:
    """Through the environment, so that the programs which tests start follow it too."""
    if (name := config.getoption("javacompat_engine")) is None:
        return
    from javacompat.runtime.engine import ENGINE_VARIABLE, load_engine

    try:
        load_engine(name)
    except (ValueError, ModuleNotFoundError) as error:
        raise pytest.UsageError(str(error)) from None
    patch = pytest.MonkeyPatch()
    patch.setenv(ENGINE_VARIABLE, name)
    config.add_cleanup(patch.undo)


@pytest.fixture(params=["eager", "graph"])
def _javacompat_environment(request: pytest.FixtureRequest) -> Iterator[Environment]:
    from javacompat.testing._environments import environment

    with environment(request.param) as current:
        yield current


@pytest.fixture
def tf(_javacompat_environment: Environment) -> Ops:
    """An `Ops`. The test runs twice: eagerly, and in a graph."""
    return _javacompat_environment.tf


@pytest.fixture
def evaluate(_javacompat_environment: Environment) -> Callable[[Any], Any]:
    """Gives an operand of `tf`, or a list or a dict of them, as NumPy arrays."""
    return _javacompat_environment.evaluate
