"""Every program in `programs/` prints the same on the mirror and on the real jars.

To add a scenario, drop a program there. Files that start with `_` hold what programs share.
Those named `legacy_*` import `javacompat.legacy`, and so run on the legacy release's jars.
Those that run ops do so on all three engines, but for `*servers`, which only TensorFlow has.
Run one with `pytest tests/scenarios -k NAME`.
"""

from pathlib import Path

import pytest
from java_oracle.programs import ProgramError, difference, output_on_jars, output_on_mirror

from javacompat.spec import LEGACY_RELEASE

HERE = Path(__file__).resolve().parent
# tests/apicheck/test_documented_throws.py compares the two sides of those that it reads.
PROGRAMS = sorted(path for path in HERE.glob("programs/[!_]*.py") if "documented_throws" not in path.name)
NATIVE = [path for path in PROGRAMS if not path.stem.endswith("servers")]
RUN_NO_OP = ("jdk_", "ndarray_", "nio_", "proto_", "legacy_proto")
IN_CI = [("servers", "tensorflow"), ("functions_control_flow", "lockstep")]
# Without the folder, one placeholder is left for the `shared` fixture to skip or fail.
RECORDED = sorted(path.stem for path in HERE.parents[2].glob("shared/scenarios/*.out")) or ["absent"]


def assert_same(java, other):
    assert java.strip(), "the program printed nothing"
    if diff := difference(java, other):
        pytest.fail(f"the outputs differ\n{diff}", pytrace=False)


def assert_prints_what_java_prints(request, program, engine):
    request.getfixturevalue("legacy_jars" if program.name.startswith("legacy_") else "jars")
    assert_same(output_on_jars(program), output_on_mirror(program, engine=engine))


def on_other_engines():
    for program in PROGRAMS:
        engines = ["tensorflow"] * (program.stem != "legacy_kernels")  # It shows where 1.15's kernels differ.
        engines += ["lockstep"] * (program in NATIVE)
        for engine in () if program.name.startswith(RUN_NO_OP) else engines:
            marks = () if (program.stem, engine) in IN_CI else pytest.mark.large
            yield pytest.param(program, engine, id=f"{program.stem}-{engine}", marks=marks)


@pytest.mark.parametrize("program", NATIVE, ids=lambda path: path.stem)
def test_program_prints_the_same_on_both_sides(request, program):
    assert_prints_what_java_prints(request, program, "native")


@pytest.mark.parametrize(("program", "engine"), list(on_other_engines()))
def test_program_prints_the_same_on_another_engine(tensorflow, request, program, engine):
    assert_prints_what_java_prints(request, program, engine)


@pytest.mark.parametrize("name", RECORDED)
def test_mirror_prints_what_java_was_recorded_to_print(shared, name):
    program = shared / "scenarios" / f"{name}.py"
    assert_same(program.with_suffix(".out").read_text("utf-8"), output_on_mirror(program))


@pytest.mark.large
@pytest.mark.parametrize("engine", ["tensorflow", "lockstep"])
@pytest.mark.parametrize("name", RECORDED)
def test_another_engine_prints_what_java_was_recorded_to_print(tensorflow, shared, name, engine):
    program = shared / "scenarios" / f"{name}.py"
    assert_same(program.with_suffix(".out").read_text("utf-8"), output_on_mirror(program, engine=engine))


@pytest.mark.parametrize("name", RECORDED)
def test_jars_still_print_what_was_recorded(jars, shared, name):
    program = shared / "scenarios" / f"{name}.py"
    assert_same(program.with_suffix(".out").read_text("utf-8"), output_on_jars(program))


def test_runner_loads_none_of_the_mirror_and_refuses_unknown_classes(jars, tmp_path):
    program = tmp_path / "program.py"
    program.write_text(
        "import sys\n"
        "from javacompat.org.tensorflow.ndarray import Shape\n"
        "ours = [module for name, module in sys.modules.items() if name.startswith('javacompat')]\n"
        "print(Shape.class_.getName(), [module for module in ours if '__file__' in vars(module)])\n"
        "from javacompat.org.tensorflow import Nonesuch\n"
    )
    with pytest.raises(ProgramError, match=r"(?s)org.tensorflow.ndarray.Shape \[\].*ImportError.*Nonesuch"):
        output_on_jars(program)


def test_a_legacy_program_runs_on_the_legacy_jars_and_cannot_import_the_current_api(legacy_jars, tmp_path):
    program = tmp_path / "program.py"
    program.write_text(
        "from javacompat.legacy.org.tensorflow import TensorFlow\n"
        "print('version', TensorFlow.version())\n"
        "from javacompat.org.tensorflow import Graph\n"
    )
    with pytest.raises(ProgramError, match=rf"(?s)version {LEGACY_RELEASE}.*the jars have no org"):
        output_on_jars(program)


@pytest.mark.parametrize(
    ("mirror", "agrees"),
    [
        ("loss ~[100.009 1e-08 nan inf](rel=0.0001 abs=1e-07) 1", True),
        ("loss ~[100.011 0.0 nan inf](rel=0.0001 abs=1e-07) 1", False),
        ("loss ~[100.0 1e-06 nan inf](rel=0.0001 abs=1e-07) 1", False),
        ("loss ~[100.0 0.0 0.0 inf](rel=0.0001 abs=1e-07) 1", False),
        ("loss ~[100.0 0.0 nan -inf](rel=0.0001 abs=1e-07) 1", False),
        ("loss ~[100.0 0.0 nan](rel=0.0001 abs=1e-07) 1", False),
        ("loss ~[100.0 0.0 nan inf](rel=0.1 abs=1e-07) 1", False),
        ("loss ~[100.0 0.0 nan inf](rel=0.0001 abs=1e-07) 1.0", False),
    ],
)
def test_only_marked_numbers_may_differ_and_only_within_their_tolerance(mirror, agrees):
    assert (not difference("loss ~[100.0 0.0 nan inf](rel=0.0001 abs=1e-07) 1", mirror)) == agrees
