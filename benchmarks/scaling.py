"""Measures how the mirror's time and memory grow at ten times the size. Exits with 1 if a goal is missed.

The sizes take turns, each in a fresh process. Run it on an idle machine: python benchmarks/scaling.py
"""

import functools
import sys
from statistics import median

from _measuring import PROGRAMS, in_turns, options, output, spread, verdict

MOST_GROWTH = 13
NOISE_MIB = 1  # Less memory than this counts as this much.

# The functions of programs/sized.py, with what grows in each and its smaller size.
WORK = {
    "graph_build": ("Ops in a graph, building it", 5_000),
    "graph_first_run": ("Ops in a graph, its first run", 5_000),
    "mlp_batch": ("Batch size, MLP steps", 2_560),
    "lenet_batch": ("Batch size, LeNet steps", 64),
    "list_push_eager": ("TensorList length, by eager pushes", 5_000),
    "list_push_loop": ("TensorList length, by pushes in a loop", 5_000),
    "list_set_eager": ("TensorList length, by eager set-item", 5_000),
    "list_set_loop": ("TensorList length, by set-item in a loop", 5_000),
    "loop_frames": ("Loop steps, by Graph.whileLoop", 10_000),
    "loop_functions": ("Loop steps, by While", 10_000),
    "tensor_array": ("TensorArray writes, in a loop", 5_000),
}


def cost(name: str, size: int) -> list[float]:
    return [float(each) for each in output(sys.executable, PROGRAMS / "sized.py", name, str(size)).split()]


def scales(name: str, rounds: int) -> bool:
    title, size = WORK[name]
    samples = in_turns({f"{n:,}": functools.partial(cost, name, n) for n in (size, 10 * size)}, rounds)
    print(title)
    costs = []
    for label, taken in samples.items():
        seconds, mib = zip(*taken, strict=True)
        print(f"  {label:<10}{spread([1000 * each for each in seconds], 'ms'):<42}{spread(mib, 'MiB')}")
        costs.append((median(seconds), max(median(mib), NOISE_MIB)))
    time, memory = (large / small for small, large in zip(*costs, strict=True))
    measure = f"{time:.1f} times the time, and {memory:.1f} times the added memory"
    return verdict(measure, f"at most {MOST_GROWTH}", max(time, memory) <= MOST_GROWTH)


def main() -> int:
    arguments = options(__doc__, WORK, rounds=3).parse_args()
    verdicts = [scales(name, arguments.rounds) for name in arguments.only]
    return 0 if all(verdicts) else 1


if __name__ == "__main__":
    sys.exit(main())
