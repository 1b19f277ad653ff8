"""The declared cases agree with TensorFlow, so lockstep must raise no alarm on any."""

import subprocess
import sys
import warnings

import pytest

from javacompat import LockstepError
from javacompat.conformance.execution import execute, running_modes
from javacompat.conformance.isolation import Death, isolated
from javacompat.conformance.oracle import oracle
from javacompat.conformance.suite import all_suites
from javacompat.kernels import family_of
from javacompat.runtime.engine import load_engine


def alarm(case, turn):
    """Cases take turns in the modes."""
    modes = list(running_modes(case))
    mode = modes[turn % len(modes)]
    try:
        with warnings.catch_warnings(action="ignore"):
            execute(case, mode, load_engine("lockstep"), oracle()[1])
    except LockstepError as error:
        return f"{mode.name}: {error}"
    except Exception as error:
        return f"{mode.name}: lockstep crashes with {error!r}"
    return None


def main(families):
    """In a process that has not run TensorFlow, which can therefore fork."""
    load_engine("lockstep")
    suites = all_suites()
    for family in families or sorted(set(map(family_of, suites))):
        cases = [
            (op, number, case)
            for op in suites
            if family_of(op) == family
            for number, case in enumerate(suites[op].cases(), 1)
            if not case.gap
        ]
        print(f"{family}: {len(cases)} cases", file=sys.stderr, flush=True)
        answers = isolated(lambda item: alarm(item[2], item[1]), cases)
        for (op, number, _), answer in zip(cases, answers, strict=True):
            if answer:
                print(
                    f"{op} case {number}", answer.value if isinstance(answer, Death) else answer, flush=True
                )


@pytest.mark.large
def test_no_declared_case_raises_an_alarm(tensorflow, tmp_path, monkeypatch):
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    done = subprocess.run([sys.executable, __file__], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr[-3000:]
    assert " cases\n" in done.stderr
    assert not done.stdout, done.stdout[:6000]


if __name__ == "__main__":
    main(sys.argv[1:])
