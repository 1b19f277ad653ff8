"""Times a step, for the sides written in Python. Timing.java does the same for Java."""

import json
import statistics
import sys
import time
import timeit

import numpy as np

SHORTEST_BATCH_SECONDS = 0.02


def seconds_per_step(step, duration):
    """The median over batches of steps. A batch is even, so it ends with the second of the two inputs."""
    timer = timeit.Timer(step, "import gc; gc.enable()")
    count, samples, end = 2, [], time.perf_counter() + duration
    while not samples or time.perf_counter() < end:
        elapsed = timer.timeit(count)
        samples.append(elapsed / count)
        if elapsed < SHORTEST_BATCH_SECONDS:
            count *= 2
    return statistics.median(samples)


def report(workloads, read=lambda result: result):
    """Prints the time of a step, and the results of the first steps and of the last two, as JSON.

    The command line is WORKLOAD FIRST_STEPS WARM_UP_SECONDS SECONDS.
    """
    name, first_steps, warm_up, duration = sys.argv[1:]
    step = workloads[name]()

    def results(count):
        return [np.ravel(read(step())).tolist() for _ in range(count)]

    first = results(int(first_steps))
    seconds_per_step(step, float(warm_up))
    seconds = seconds_per_step(step, float(duration))
    print(json.dumps({"seconds": seconds, "first": first, "last": results(2)}), flush=True)
