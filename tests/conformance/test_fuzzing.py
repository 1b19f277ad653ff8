import json
import math
import os
import subprocess
import sys

import numpy as np
import pytest

from javacompat.conformance.comparison import value_difference
from javacompat.conformance.draws import draws
from javacompat.conformance.program import array, literals
from javacompat.conformance.samples import sample
from javacompat.conformance.snippet import snippet
from javacompat.conformance.suite import Suite, all_suites
from javacompat.conformance.tolerance import STANDARD
from javacompat.spec.attrs import TypedArray
from javacompat.spec.dtypes import DType

SUITES = all_suites()


def test_draws_follow_from_the_seed_and_a_larger_count_adds_to_them():
    first, more, other = (
        [snippet(case) for case in draws(SUITES["Cumsum"], count, seed)]
        for count, seed in ((20, 1), (40, 1), (20, 2))
    )
    assert (len(first), len(more)) == (20, 40)
    assert first == more[:20] != other


def test_draws_from_one_case_vary_its_shapes_types_attributes_and_values():
    suite = Suite("MatMul", [lambda op: [op(sample((2, 3)), sample((3, 4)))]])
    calls = [case.calls[0] for case in draws(suite, 200, 0)]
    pairs = [[x.array for x in call.literals()] for call in calls]
    assert len({a.dtype for a, b in pairs if a.dtype == b.dtype}) > 5
    assert any(a.dtype != b.dtype for a, b in pairs)
    assert len({a.shape[1] for a, b in pairs if a.ndim == b.ndim == 2 and a.shape[1] == b.shape[0]}) > 3
    assert {1, 2, 3} <= {a.ndim for a, _ in pairs}
    assert any("transpose_a" in call.attrs for call in calls)
    assert any(not np.isfinite(a).all() for a, _ in pairs if a.dtype == np.float32)


@pytest.mark.parametrize("op", ["WriteFile", "SaveV2", "MergeV2Checkpoints"])
def test_a_draw_invents_no_path(op):
    def paths(cases):
        strings = (x for case in cases for x in literals(case.calls) if x.dtype is DType.STRING)
        return {text for x in strings for text in x.array.flat if b"/" in text}

    declared = SUITES[op].cases()
    assert set() < paths(draws(Suite(op, [lambda op: declared]), 200, 0)) <= paths(declared)


def test_a_drawn_shape_asks_for_no_more_than_a_million_elements():
    suite = Suite("RandomUniform", [lambda op: [op([9, 8, 7], dtype=DType.FLOAT)]])
    shapes = [case.calls[0].inputs[0].array for case in draws(suite, 200, 0)]
    assert 504 < max(math.prod(x.ravel().tolist()) for x in shapes if x.dtype.kind == "i") <= 1_000_000


def test_rounding_is_judged_by_the_largest_ordinary_element():
    def differs(ours, theirs):
        tensors = (TypedArray(array(values), DType.FLOAT) for values in (ours, theirs))
        return value_difference(*tensors, STANDARD._replace(normwise=True)) is not None

    assert not differs([100.0, 0.0005], [100.0, 0.0])
    assert differs([100.0, 0.005], [100.0, 0.0])
    assert differs([3e38, 0.0005], [3e38, 0.0])


@pytest.mark.parametrize("dtype", [DType.FLOAT, DType.DOUBLE])
def test_the_bounds_of_floats_hold_for_a_draw_of_either_type(dtype):
    def differs(ours):
        tensors = (TypedArray(np.array(value, dtype.numpy), dtype) for value in (ours, 1))
        return value_difference(*tensors, STANDARD._replace(doubles_as_floats=True)) is not None

    assert not differs(1.000005)
    assert differs(1.00002)


# A process that has run TensorFlow cannot fork it, so the faults are planted in a new one.
WITH_PLANTED_FAULTS = """
import os, sys
import numpy as np
from javacompat.cli import main
from javacompat.conformance import runner
from javacompat.conformance.samples import sample
from javacompat.conformance.suite import all_suites
from javacompat.kernels import KERNELS, find_kernel

def plant(op, compute):
    KERNELS[op] = find_kernel(op)._replace(compute=compute)

def execute(case, mode, engine, options, run=runner.execute):
    [call] = case.calls
    if engine is runner.oracle()[0] and call.op == "Cos" and call.inputs[0].array.shape != (2, 3):
        os.abort()
    return run(case, mode, engine, options)

for op in ("Floor", "Sin", "Cos", "Ceil"):
    all_suites()[op].sources[:] = [lambda op: [op(sample((2, 3)))]]
plant("Floor", lambda x: np.floor(x) + (x.shape != (2, 3)))
plant("Sin", lambda x: np.sin(x) if x.shape == (2, 3) else os.abort())
runner.execute = execute
sys.exit(main(["conform", "--json", "--fuzz", "10", "--seed", "3", "Floor", "Sin", "Cos", "Ceil"]))
"""


@pytest.mark.skipif(not hasattr(os, "fork"), reason="the fuzzer forks")
def test_the_fuzzer_outlives_an_abort_and_knows_whose_it_was(tensorflow):
    done = subprocess.run([sys.executable, "-c", WITH_PLANTED_FAULTS], capture_output=True, text=True)
    assert done.returncode == 1, done.stderr
    report = json.loads(done.stdout)
    wrong, aborts, oracle_aborts, right = report["ops"]
    assert (report["seed"], report["counts"]["draws"]) == (3, 40)
    assert "differs in" in wrong["failures"][0]["difference"]
    assert "call('Floor', array(" in wrong["failures"][0]["snippet"]
    assert ({x["difference"] for x in aborts["failures"]}, aborts["fatal"]) == (
        {"native ends the process"},
        0,
    )
    assert not oracle_aborts["failures"]
    assert 0 < oracle_aborts["fatal"] < 10
    assert (right["failures"], right["fatal"]) == ([], 0)
    assert right["accepted"]


ENDINGS = """
import os, threading
from javacompat.conformance import isolation

def spin():
    while True:
        pass

isolation.CPU_SECONDS_PER_ITEM = 0.2
items = [int, os.abort, float, threading.Event().wait, spin, lambda: os.listdir()]
print(*isolation.isolated(lambda item: item(), items))
"""


@pytest.mark.skipif(not hasattr(os, "fork"), reason="the fuzzer forks")
def test_each_way_of_dying_is_named_and_the_next_item_runs_in_an_empty_folder():
    printed = subprocess.check_output([sys.executable, "-c", ENDINGS], text=True)
    assert printed == "0 Death.CRASHED 0.0 Death.BLOCKED Death.BUSY []\n"
