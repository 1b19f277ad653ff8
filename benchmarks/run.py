"""Measures the mirror against NumPy and TensorFlow, side by side. Exits with 1 if a goal is missed.

The sides take turns, each in a fresh process. Run it on an idle machine: python benchmarks/run.py
"""

import functools
import sys
import tempfile
import time
from pathlib import Path

from _measuring import PROGRAMS, Side, medians, options, output, verdict

# The first writes the checkpoint that the others load.
CHECKPOINT_TASKS = {"save": "save", "load, by reference": "reference", "load, as resources": "resource"}


def lifetime_ms(*arguments: str) -> float:
    start = time.perf_counter()
    output(sys.executable, *arguments)
    return (time.perf_counter() - start) * 1000


def reported(program: str, *arguments: str) -> float:
    return float(output(sys.executable, PROGRAMS / program, *arguments))


def start_up(rounds: int) -> bool:
    sides: dict[str, Side] = {
        "javacompat": lambda: lifetime_ms(str(PROGRAMS / "first_result.py")),
        "import numpy": lambda: lifetime_ms("-c", "import numpy"),
    }
    ours, numpy = medians("Start to first eager result", "ms", sides, rounds * 4)
    return verdict(f"{ours / numpy:.2f} times as long", "at most 2", ours <= 2 * numpy)


def eager_add(rounds: int) -> bool:
    sides: dict[str, Side] = {
        "javacompat": lambda: reported("eager_add.py", "javacompat"),
        "tf.raw_ops.AddV2": lambda: reported("eager_add.py", "tensorflow"),
    }
    ours, theirs = medians("Eager add of 16 floats", "µs", sides, rounds)
    return verdict(f"{theirs / ours:.2f} times faster", "at least 3", theirs >= 3 * ours)


def mapped_file(rounds: int) -> bool:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "region")
        with path.open("wb") as file:
            for _ in range(1024):
                file.write(b"\0\0\x80\x3f" * 2**18)  # 1 MiB of 1.0
        sides: dict[str, Side] = {
            "ImmutableConst": lambda: reported("open_file.py", "map", str(path)),
            "numpy.fromfile": lambda: reported("open_file.py", "read", str(path)),
        }
        ours, _ = medians("Peak memory added by opening 1 GiB", "MiB", sides, rounds)
    return verdict(f"{ours:.1f} MiB", "under 10", ours < 10)


def checkpoint(rounds: int) -> bool:
    peaks = []
    for count in (1, 256):
        with tempfile.TemporaryDirectory() as folder:
            sides: dict[str, Side] = {
                name: functools.partial(reported, "checkpoint.py", task, f"{folder}/model", str(count))
                for name, task in CHECKPOINT_TASKS.items()
            }
            peaks += medians(
                f"Peak memory with a checkpoint of 1 GiB, in {count} tensor(s)", "MiB", sides, rounds
            )
    return verdict(f"{max(peaks) / 1024:.2f} GiB at most", "under 1.3", max(peaks) < 1.3 * 1024)


def flat_memory(program: str, counts: dict[str, tuple[int, int]], rounds: int) -> bool:
    """`counts` has, for each kind of work that the program offers, a long run and a short one."""
    ratios = []
    for kind, pair in counts.items():
        sides: dict[str, Side] = {
            f"{count:,} times": functools.partial(reported, program, kind, str(count)) for count in pair
        }
        long, short = medians(f"Peak memory of {program} {kind}", "MiB", sides, rounds)
        ratios.append(long / short)
    return verdict(f"{max(ratios):.3f} times as much at most", "under 1.02", max(ratios) < 1.02)


def long_loop(rounds: int) -> bool:
    return flat_memory("long_loop.py", dict.fromkeys(("frames", "functions"), (100_000, 100)), rounds)


def long_run(rounds: int) -> bool:
    return flat_memory("long_run.py", {"training": (10_000, 100), "eager": (1_000_000, 10_000)}, rounds)


BENCHMARKS = {
    each.__name__: each for each in (start_up, eager_add, mapped_file, checkpoint, long_loop, long_run)
}


def main() -> int:
    arguments = options(__doc__, BENCHMARKS, rounds=5).parse_args()
    verdicts = [BENCHMARKS[name](arguments.rounds) for name in arguments.only]
    return 0 if all(verdicts) else 1


if __name__ == "__main__":
    sys.exit(main())
