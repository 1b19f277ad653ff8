"""Measures `javacompat port` against javac, side by side. Exits with 1 if a goal is missed.

The sources are numbered copies of programs/Trainer.java, each of which calls another. Run it on an idle
machine: python benchmarks/porter.py
"""

import functools
import os
import re
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from _measuring import PROGRAMS, Side, medians, options, output, verdict

from javacompat.porter import maven
from javacompat.spec import JAVA_RELEASE

IMPORTS, _, CLASS = (PROGRAMS / "Trainer.java").read_text().partition("\n\n")
CLASSES_IN_A_PACKAGE = 10

Layout = Callable[[int], dict[str, str]]


def numbered(index: int, callee: str) -> str:
    return re.sub(r"\bTrainer\b", f"Trainer{index}", CLASS).replace("Next.", f"{callee}.")


def many_files(lines: int) -> dict[str, str]:
    """The classes of a package call each other in a ring, so that their modules import each other."""
    count = -(-lines // f"\n\n{IMPORTS}\n\n{CLASS}".count("\n"))
    files = {}
    for index in range(count):
        package, place = divmod(index, CLASSES_IN_A_PACKAGE)
        callee = min(index - place + (place + 1) % CLASSES_IN_A_PACKAGE, count - 1)
        text = f"package part{package};\n\n{IMPORTS}\n\n{numbered(index, f'Trainer{callee}')}"
        files[f"part{package}/Trainer{index}.java"] = text
    return files


def one_file(lines: int) -> dict[str, str]:
    count = -(-lines // CLASS.count("\n"))
    classes = (numbered(index, f"Trainer{(index + 1) % count}") for index in range(count))
    return {"Trainers.java": f"{IMPORTS}\n\n{''.join(classes)}"}


def written(files: dict[str, str], folder: Path) -> list[str]:
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return [str(folder / name) for name in files]


def seconds(*command: str) -> float:
    """The command's last word is the option that names its output folder."""
    with tempfile.TemporaryDirectory() as folder:
        start = time.perf_counter()
        output(*command, folder)
        return time.perf_counter() - start


def javac(files: list[str]) -> Side:
    jars = os.pathsep.join(map(str, maven.tensorflow(JAVA_RELEASE).glob("jars/*.jar")))
    return functools.partial(seconds, "javac", "-proc:none", "-cp", jars, *files, "-d")


def port(files: list[str]) -> Side:
    return functools.partial(seconds, sys.executable, "-m", "javacompat", "port", *files, "-o")


def measure(layout: Layout, rounds: int) -> bool:
    with tempfile.TemporaryDirectory() as folder:
        small, large = (written(layout(lines), Path(folder, str(lines))) for lines in (10_000, 100_000))
        sides = {
            "port, 10,000": port(small),
            "javac, 10,000": javac(small),
            "port, 100,000": port(large),
            "javac, 100,000": javac(large),
        }
        ours, theirs, ours_large, _ = medians(
            f"Lines in {layout.__name__.replace('_', ' ')}", "s", sides, rounds
        )
    is_quick = verdict(f"{ours / theirs:.2f} times javac's time for 10,000", "under 5", ours < 5 * theirs)
    growth = f"{ours_large / ours:.2f} times as long for 10 times the lines"
    return verdict(growth, "at most 10", ours_large <= 10 * ours) and is_quick


LAYOUTS = {each.__name__: each for each in (many_files, one_file)}


def main() -> int:
    arguments = options(__doc__, LAYOUTS, rounds=3).parse_args()
    verdicts = [measure(LAYOUTS[name], arguments.rounds) for name in arguments.only]
    return 0 if all(verdicts) else 1


if __name__ == "__main__":
    sys.exit(main())
