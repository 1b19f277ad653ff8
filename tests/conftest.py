"""Fixtures for all tests. One for what a machine may lack skips with a reason, and fails instead in CI."""

import importlib.util
import os
from pathlib import Path

import pytest
from hypothesis import settings
from java_oracle import jars as java_jars

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def no_forks():
    """A fork would hang now and then, depending on the threads that earlier tests have left."""
    with pytest.MonkeyPatch.context() as patch:
        if hasattr(os, "fork"):
            patch.setattr(os, "fork", lambda: pytest.fail("Fork in a new process, and not in pytest's"))
        yield


def lacking(reason):
    if os.environ.get("CI"):
        pytest.fail(reason)
    pytest.skip(reason)


@pytest.fixture(scope="session")
def jars():
    """The folder of TensorFlow Java's jars."""
    if reason := java_jars.why_unavailable():
        lacking(reason)
    return java_jars.jar_folder()


@pytest.fixture(scope="session")
def legacy_jars():
    """The folder of the legacy release's jars."""
    if reason := java_jars.why_unavailable(java_jars.LEGACY):
        lacking(reason)
    return java_jars.jar_folder(java_jars.LEGACY)


@pytest.fixture(scope="session")
def tensorflow():
    if importlib.util.find_spec("tensorflow") is None:
        lacking("the TensorFlow oracle needs the `tensorflow` extra")
    from javacompat.conformance.runner import oracle

    oracle()  # Settings that must precede the import.
    return importlib.import_module("tensorflow")


@pytest.fixture(scope="session")
def shared():
    """The folder of public models and recorded programs that lies beside the repository."""
    folder = Path(__file__).resolve().parents[2] / "shared"
    if not folder.is_dir():
        lacking("../shared is absent")
    return folder


@pytest.fixture
def reference_example(shared, tmp_path):
    """A file with the program that the design opens with, which prints 2.0."""
    program = tmp_path / "example.py"
    program.write_text((shared / "DESIGN.md").read_text("utf-8").split("```python\n")[1].split("```")[0])
    return program
