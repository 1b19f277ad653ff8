"""The `getFloat` loop, which is the same Python on the mirror and through JPype."""

from itertools import cycle


def summing_step(matrices):
    inputs = cycle(matrices)

    def step():
        matrix, total = next(inputs), 0.0
        for i in range(32):
            for j in range(32):
                total += matrix.getFloat(i, j)
        return total

    return step
