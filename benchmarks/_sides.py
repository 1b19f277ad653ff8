"""Runs one workload on one side, in a fresh process with default settings."""

import functools
import json
import os
import runpy
import sys
from pathlib import Path
from typing import NamedTuple

from _measuring import HERE, PROGRAMS, output
from workloads import _inputs

WORKLOADS = HERE / "workloads"
SIDES = {"mirror": "javacompat", "java": "Java", "tensorflow": "Python TensorFlow", "jpype": "JPype"}
# The JVM's optimising compiler needs longer than anything in Python does.
JVM_WARM_UP = 3
FIRST_RESULT = {"mirror": "first_result.py", "tensorflow": "first_result_on_tensorflow.py"}


class Sample(NamedTuple):
    seconds: float
    peak_mib: float
    first: list[list[float]]  # The results of the first steps.
    last: list[list[float]]  # Those of the two steps after the timed ones.


@functools.cache
def jars() -> str:
    oracle = runpy.run_path(str(HERE.parent / "scripts/java_oracle/jars.py"))
    if reason := oracle["why_unavailable"]():
        sys.exit(f"{reason}. To do without Java, pass --sides mirror tensorflow.")
    return os.pathsep.join(oracle["class_path"]())


@functools.cache
def compiled(classes: Path) -> str:
    """The class path, with the Java programs compiled into `classes`."""
    sources = PROGRAMS / "FirstResult.java", *WORKLOADS.glob("*.java")
    output("javac", "-proc:none", "-cp", jars(), "-d", classes, *sources)
    return f"{classes}{os.pathsep}{jars()}"


def _lived(*command: str | Path, **variables: str) -> tuple[float, float, list[str]]:
    """The seconds, peak memory and printed lines of a process."""
    *lines, usage = output(sys.executable, "-S", PROGRAMS / "lifetime.py", *command, **variables).splitlines()
    seconds, peak_mib = map(float, usage.split())
    return seconds, peak_mib, lines


def start(side: str, classes: Path) -> Sample:
    """These programs print nothing, and fail if their result is wrong."""
    if side == "java":
        seconds, peak_mib, _ = _lived("java", "FirstResult", CLASSPATH=compiled(classes))
    else:
        seconds, peak_mib, _ = _lived(sys.executable, PROGRAMS / FIRST_RESULT[side])
    return Sample(seconds, peak_mib, [], [])


def steps(side: str, classes: Path, workload: str, first: int, seconds: float, **variables: str) -> Sample:
    inputs = _inputs.folder(workload)
    if side == "java":
        command = "java", f"-Dinputs={inputs}", "Workloads"
    else:
        command = sys.executable, WORKLOADS / f"on_{side}.py"
    warm_up = seconds
    if side in ("java", "jpype"):
        variables["CLASSPATH"] = compiled(classes)
        warm_up *= JVM_WARM_UP
    _, peak_mib, lines = _lived(*command, workload, str(first), str(warm_up), str(seconds), **variables)
    return Sample(peak_mib=peak_mib, **json.loads(lines[-1]))
