"""Runs one Python program in a process of its own, on the mirror or on the real jars."""

import difflib
import math
import os
import re
import subprocess
import sys
from pathlib import Path

_TIMEOUT_SECONDS = 600
# What `near` prints, in tests/scenarios/programs/_show.py: numbers, and their tolerances.
_NEAR = re.compile(r"~\[([^]]*)\]\(rel=(\S+) abs=([^)]+)\)")


class ProgramError(Exception):
    """A program ended with an error."""


def output_on_mirror(program: Path, *arguments: str, engine: str = "native") -> str:
    # One op at a time, as the native engine runs them. Otherwise the order of a step's effects is a race.
    settings = {"JAVACOMPAT_ENGINE": engine, "TF_NUM_INTEROP_THREADS": "-1"}
    return _output(
        f"the {engine} engine", "-W", "error::RuntimeWarning", str(program), *arguments, **settings
    )


def output_on_jars(program: Path, *arguments: str) -> str:
    return _output("the jars", str(Path(__file__).with_name("on_jvm.py")), str(program), *arguments)


def difference(java: str, mirror: str) -> str:
    """A unified diff of two outputs. It is empty if they are the same, but for numbers that are near."""
    expected, actual = java.splitlines(keepends=True), mirror.splitlines(keepends=True)
    for index, (line, other) in enumerate(zip(expected, actual, strict=False)):
        if _agree(line, other):
            actual[index] = line
    return "".join(difflib.unified_diff(expected, actual, "java", "mirror", n=1))


def _agree(java: str, mirror: str) -> bool:
    if _NEAR.sub(r"~[] \2 \3", java) != _NEAR.sub(r"~[] \2 \3", mirror):
        return False
    for (expected, relative, absolute), (actual, _, _) in zip(
        _NEAR.findall(java), _NEAR.findall(mirror), strict=True
    ):
        if len(expected.split()) != len(actual.split()) or not all(
            a == b or math.isclose(float(a), float(b), rel_tol=float(relative), abs_tol=float(absolute))
            for a, b in zip(expected.split(), actual.split(), strict=True)
        ):
            return False
    return True


def _output(side: str, *arguments: str, **settings: str) -> str:
    # Unbuffered, so that what Python and Java print stays in order, and survives a crash.
    done = subprocess.run(
        [sys.executable, "-u", *arguments],
        env=os.environ | {"PYTHONUTF8": "1"} | settings,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        errors="backslashreplace",
        timeout=_TIMEOUT_SECONDS,
    )
    if done.returncode:
        raise ProgramError(
            f"on {side}, the program ended with status {done.returncode}\n"
            f"--- end of its output\n{done.stdout[-1500:]}\n--- end of its errors\n{done.stderr[-4000:]}"
        )
    return done.stdout
