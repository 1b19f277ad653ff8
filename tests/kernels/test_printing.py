"""What `Print` and `PrintV2` write, which is no output that a declared case could compare."""

import math

import numpy as np
import pytest

from javacompat.conformance.cases._strings import strings
from javacompat.conformance.execution import Mode, execute
from javacompat.conformance.program import call
from javacompat.conformance.runner import oracle
from javacompat.conformance.suite import Case
from javacompat.runtime.engine import load_engine

pytestmark = pytest.mark.usefixtures("tensorflow")


def run_case(case, engine):
    tensorflow, options = oracle()
    outcome = execute(
        case, Mode("graph"), load_engine("native") if engine == "native" else tensorflow, options
    )
    assert outcome.error is None


@pytest.fixture
def printed(capfd):
    def printed(case, engine):
        capfd.readouterr()
        run_case(case, engine)
        return tuple(capfd.readouterr())

    run_case(Case(call("NoOp")), "tensorflow")  # Its first session may log.
    return printed


@pytest.mark.parametrize("summarize", [-1, 0, 1, 3, 4, 7, 12])
def test_print_summarises_tensors_as_tensorflow_does(printed, summarize):
    data = [np.float32([0.1, 1 / 3, np.nan]), strings('a "b"\n', "é\0")]
    for shape in ((), (5,), (2, 3), (4, 1), (2, 2, 3), (2, 1, 2, 2), (0,), (2, 0)):
        numbers = np.arange(math.prod(shape)).reshape(shape)
        data += [numbers, numbers % 2 == 0, numbers.astype(np.complex64)]
    case = Case(call("Print", 1, data, message="seen: ", summarize=summarize))
    expected = printed(case, "tensorflow")
    assert expected[1].startswith("seen: ")
    assert printed(case, "native") == expected


def test_print_stops_after_the_first_runs(printed):
    case = Case(call("Print", 1, [7], first_n=2), runs=4)
    assert printed(case, "native") == printed(case, "tensorflow") == ("", "[7]\n[7]\n")


@pytest.mark.parametrize("attrs", [{}, {"output_stream": "stdout"}, {"end": "!"}])
def test_text_goes_to_the_chosen_stream(printed, attrs):
    case = Case(call("PrintV2", "naïve", **attrs))
    expected = printed(case, "tensorflow")
    assert "naïve" in "".join(expected)
    assert printed(case, "native") == expected


def test_a_log_is_a_line_on_standard_error(printed):
    assert printed(Case(call("PrintV2", "text", output_stream="log(error)", end="")), "native") == (
        "",
        "text\n",
    )


@pytest.mark.parametrize("engine", ["native", "tensorflow"])
def test_a_file_is_appended_to(tmp_path, engine):
    path = tmp_path / "log"
    path.write_bytes(b"old\n")
    run_case(
        Case(call("PrintV2", strings(b"\xff\0").reshape(()), output_stream=f"file://{path}"), runs=2), engine
    )
    assert path.read_bytes() == b"old\n\xff\0\n\xff\0\n"
