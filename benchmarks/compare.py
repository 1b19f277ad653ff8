"""Measures the mirror against TensorFlow Java and TensorFlow's Python API, on the same work.

The sides take turns, each in a fresh process with default settings. It exits with 1 if a goal is missed or
the sides' results differ. Run it on an idle machine: python benchmarks/compare.py
"""

import contextlib
import functools
import importlib.metadata
import os
import platform
import re
import sys
import tempfile
from pathlib import Path
from statistics import median
from typing import NamedTuple

import _sides
from _agreement import agree
from _measuring import in_turns, options, output, spread, verdict
from _sides import SIDES, Sample

START_MIB = 60
CHECKED_TRAINING_STEPS = 30
SECONDS = {"ms": 1e-3, "µs": 1e-6, "ns": 1e-9}


class Workload(NamedTuple):
    title: str
    unit: str
    goal: float  # The rival's time over ours, at least.
    rival: str = "java"
    calls: int = 1  # The times that one step does the work.
    is_model: bool = False  # Then the peak memory must be below Java's.
    optimizer: str | None = None
    tolerance: float = 1e-4  # As a share of the largest result.


WORKLOADS = {
    "start": Workload("Start to first eager result", "ms", 4),
    "eager_add": Workload("Eager add, 16 floats", "µs", 15),
    "session_run": Workload("Session.run of one op, with feed, fetch and read", "µs", 5),
    "chain": Workload("Chain of 1,000 small ops", "µs", 1),
    "softmax_regression": Workload(
        "Softmax-regression step, batch 100", "µs", 2.5, is_model=True, optimizer="SGD"
    ),
    "mlp": Workload("MLP 784-512-10 step with Adam, batch 128", "ms", 1, is_model=True, optimizer="Adam"),
    # TensorFlow's own losses drift by up to 4e-4 in the checked steps when the first weights move by one ulp.
    "lenet": Workload(
        "LeNet step with Adam, batch 64", "ms", 1, is_model=True, optimizer="Adam", tolerance=1e-3
    ),
    "lstm": Workload("LSTM, 100 steps of 128 units", "ms", 2, is_model=True),
    "mobilenet_v2": Workload("MobileNetV2, one image", "ms", 0.7, is_model=True),
    "resnet50": Workload("ResNet50, one image", "ms", 0.7, is_model=True),
    "transformer": Workload(
        "Transformer encoder, 4 layers of width 256, 128 tokens", "ms", 0.7, is_model=True
    ),
    "get_float": Workload("getFloat(i, j) in a loop", "ns", 5, rival="jpype", calls=32 * 32),
}


def machine(sides: list[str]) -> str:
    processor = platform.processor()
    with contextlib.suppress(OSError, IndexError):
        processor = re.findall(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())[0]
    packages = ["numpy", *(name for name in ("tensorflow", "jpype1") if name.rstrip("1") in sides)]
    versions = [f"Python {platform.python_version()}"]
    versions += [f"{name} {importlib.metadata.version(name)}" for name in packages]
    if "java" in sides:
        _sides.jars()  # Says what is missing, if Java is.
        versions.append(output("java", "--version").splitlines()[0])
    return f"{os.cpu_count()} cores of {processor}, {platform.system()}; {', '.join(versions)}"


def print_figures(work: Workload, samples: dict[str, list[Sample]]) -> None:
    print(work.title)
    for side, taken in samples.items():
        times = spread([each.seconds / work.calls / SECONDS[work.unit] for each in taken], work.unit)
        is_beside_ours = side != "mirror" and "mirror" in samples
        ratio = f"{speed_up(samples, side):10.3g} times ours" if is_beside_ours else ""
        print(f"  {SIDES[side]:<18}{times:<42}{peak_mib(taken):5.0f} MiB{ratio}", flush=True)


def peak_mib(samples: list[Sample]) -> float:
    return median(each.peak_mib for each in samples)


def speed_up(samples: dict[str, list[Sample]], side: str) -> float:
    theirs, ours = (median(each.seconds for each in samples[name]) for name in (side, "mirror"))
    return theirs / ours


def meets_goals(work: Workload, samples: dict[str, list[Sample]]) -> bool:
    """Judges those goals whose sides ran."""
    if "mirror" not in samples:
        return True
    goals, ours = [], peak_mib(samples["mirror"])
    if work.rival in samples:
        ratio = speed_up(samples, work.rival)
        goals.append(
            (
                f"{SIDES[work.rival]}'s time is {ratio:.2f} times ours",
                f"at least {work.goal}",
                ratio >= work.goal,
            )
        )
    if work is WORKLOADS["start"]:
        goals.append((f"Peak memory is {ours:.0f} MiB", f"under {START_MIB}", ours < START_MIB))
    if work.is_model and "java" in samples:
        share = ours / peak_mib(samples["java"])
        goals.append((f"Peak memory is {share:.2f} times Java's", "under 1", share < 1))
    verdicts = [verdict(*goal, end="\n") for goal in goals]
    return all(verdicts)


def start_up(sides: list[str], rounds: int, classes: Path) -> bool:
    starts = {side: functools.partial(_sides.start, side, classes) for side in sides}
    in_turns(starts, 1)  # Fills the caches of files, bytecode and unpacked native libraries.
    samples = in_turns(starts, 2 * rounds)
    print_figures(WORKLOADS["start"], samples)
    return meets_goals(WORKLOADS["start"], samples)


def repeated(name: str, sides: list[str], rounds: int, classes: Path, seconds: float) -> bool:
    work = WORKLOADS[name]
    first = CHECKED_TRAINING_STEPS if work.optimizer else 2
    runs = {side: functools.partial(_sides.steps, side, classes, name, first, seconds) for side in sides}
    samples = in_turns(runs, rounds)
    print_figures(work, samples)
    is_met = meets_goals(work, samples)
    if len(sides) == 1:
        return is_met
    if work.optimizer == "Adam" and "java" in sides:
        # By default Java's Adam races, so its results come from an untimed run that keeps one order.
        samples["java"] = [_sides.steps("java", classes, name, first, 0, TF_NUM_INTEROP_THREADS="-1")]
    processes = [each for taken in samples.values() for each in taken]
    return agree(processes, work.tolerance, trains=bool(work.optimizer)) and is_met


def main() -> int:
    parser = options(__doc__, WORKLOADS, rounds=3)
    parser.add_argument("--sides", choices=SIDES, nargs="+", default=SIDES, help="jpype runs only get_float")
    parser.add_argument(
        "--seconds",
        type=float,
        default=1,
        help=f"how long to time a process, and to warm it up (a JVM, {_sides.JVM_WARM_UP} times as long)",
    )
    arguments = parser.parse_args()
    chosen = [side for side in SIDES if side in arguments.sides]
    print(machine(chosen), end="\n\n", flush=True)
    failed = []
    with tempfile.TemporaryDirectory() as classes:
        for name in arguments.only:
            sides = [side for side in chosen if side != "jpype" or WORKLOADS[name].rival == side]
            if not sides:
                continue
            if name == "start":
                is_met = start_up(sides, arguments.rounds, Path(classes))
            else:
                is_met = repeated(name, sides, arguments.rounds, Path(classes), arguments.seconds)
            failed += [] if is_met else [name]
            print()
    print(f"Missed: {', '.join(failed)}" if failed else "Every goal whose sides ran is met.")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
