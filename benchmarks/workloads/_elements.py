"""The `getFloat` loop, which is the same Python on the mirror and through JPype."""

import math
from itertools import cycle


def summing_step(matrices):
    inputs = cycle(matrices)

    def step():
        # One sum at the end, since arithmetic on a `JFloat` takes longer than reading it.
        matrix = next(inputs)
        return math.fsum([matrix.getFloat(i, j) for i in range(32) for j in range(32)])

    return step
