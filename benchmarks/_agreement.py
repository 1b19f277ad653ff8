"""Checks that the sides of a workload computed the same thing."""

from collections.abc import Sequence

import numpy as np
from _measuring import verdict
from _sides import Sample


def agree(samples: Sequence[Sample], tolerance: float, *, trains: bool) -> bool:
    """Compares every process with the last. How far training got in the end depends on a side's speed."""
    results = [np.array(each.first if trains else each.first + each.last) for each in samples]
    expected = results[-1]
    scale = np.abs(expected).max()
    # Training must lower the loss on one batch. Other work must tell its two inputs apart.
    signal = expected[0] - expected[-2] if trains else np.abs(expected[0] - expected[1])
    if not signal.max() > 100 * tolerance * scale:
        return verdict("Results hardly vary from step to step", "that they show a fault", False, "\n")
    error = np.max(
        [np.abs(each - expected).max() if each.shape == expected.shape else np.inf for each in results]
    )
    measure = f"Results differ by {error / scale:.1e} of their scale"
    return verdict(measure, f"at most {tolerance:.0e}", bool(error <= tolerance * scale), "\n")
