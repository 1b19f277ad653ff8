"""The pytest plugin. Every run of pytest loads it, so it imports the mirror only for a test that asks."""

from __future__ import annotations

from collections.abc import Callable, Generator, Iterator
from typing import TYPE_CHECKING, Any

import pytest

if TYPE_CHECKING:
    from javacompat.org.tensorflow.op import Ops
    from javacompat.testing._environments import Environment

_OPTION: dict[str, Any] = {
    "dest": "javacompat_engine",
    "metavar": "NAME",
    "help": "run javacompat's ops on this engine: native, tensorflow or lockstep",
}


def pytest_addoption(parser: pytest.Parser, pluginmanager: pytest.PytestPluginManager) -> None:
    parser.getgroup("javacompat").addoption("--javacompat-engine", **_OPTION)
    # pytest would rewrite each module of a plugin's package as it is imported, which takes seconds.
    getattr(pluginmanager.rewrite_hook, "_must_rewrite", set()).discard("javacompat")


@pytest.hookimpl(wrapper=True)
def pytest_load_initial_conftests(parser: pytest.Parser) -> Generator[None, object, object]:
    """`--engine` comes last, since a project may have an option of that name."""
    outcome = yield
    taken = (
        name for group in (parser._anonymous, *parser._groups) for x in group.options for name in x.names()
    )
    if "--engine" not in taken:
        parser.getgroup("javacompat").addoption("--engine", **_OPTION)
    return outcome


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
