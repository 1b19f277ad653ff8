"""What the benchmarks share: fresh processes that take turns, their medians, and verdicts."""

import argparse
import os
import statistics
import subprocess
import sys
from collections.abc import Callable, Collection, Mapping, Sequence
from pathlib import Path
from typing import TypeVar

HERE = Path(__file__).resolve().parent
PROGRAMS = HERE / "programs"
# Installed packages have their bytecode cached, so the programs may write theirs.
ENVIRONMENT = {
    k: v for k, v in os.environ.items() if k not in ("PYTHONDONTWRITEBYTECODE", "JAVACOMPAT_ENGINE")
}

Side = Callable[[], float]
T = TypeVar("T")


def options(description: str | None, names: Collection[str], rounds: int) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--rounds", type=count, default=rounds, help="how many processes each side gets")
    parser.add_argument("--only", choices=names, nargs="+", default=names)
    return parser


def count(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError("must be at least 1")
    return int(text)


def output(*command: str | Path, **variables: str) -> str:
    done = subprocess.run(command, env=ENVIRONMENT | variables, capture_output=True, text=True)
    if done.returncode:
        sys.exit(f"{' '.join(map(str, command))} failed:\n{done.stdout}{done.stderr}")
    return done.stdout


def in_turns(sides: Mapping[str, Callable[[], T]], rounds: int) -> dict[str, list[T]]:
    """Taking turns spreads a drift in the machine's speed over all sides."""
    samples: dict[str, list[T]] = {name: [] for name in sides}
    for _ in range(rounds):
        for name, side in sides.items():
            samples[name].append(side())
    return samples


def spread(values: Sequence[float], unit: str) -> str:
    return f"{statistics.median(values):8.2f} {unit}  ({min(values):.2f} to {max(values):.2f})"


def medians(title: str, unit: str, sides: dict[str, Side], rounds: int) -> list[float]:
    in_turns(sides, 1)  # Fills the caches of files and bytecode.
    samples = in_turns(sides, rounds)
    print(title)
    for name, values in samples.items():
        print(f"  {name:<18}{spread(values, unit)}")
    return [statistics.median(values) for values in samples.values()]


def verdict(measure: str, goal: str, is_met: bool, end: str = "\n\n") -> bool:
    print(f"  {measure}; the goal is {goal}: {'met' if is_met else 'MISSED'}", end=end, flush=True)
    return is_met
