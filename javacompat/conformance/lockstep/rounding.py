"""Tells a real difference between two results from rounding.

A program's values are not chosen to be well conditioned, and the engines sum in different orders.
"""

from __future__ import annotations

import functools
from collections.abc import Callable, Iterator
from typing import TypeAlias

import numpy as np

from javacompat.conformance.comparison import far_apart
from javacompat.conformance.suite import all_suites
from javacompat.conformance.tolerance import TOLERANCES
from javacompat.spec.attrs import Array
from javacompat.spec.dtypes import DType

# How many times TensorFlow's own uncertainty an error may be.
_MARGIN = 4
# How much larger the second of two disturbances is.
_STEP = 8
# Runs the op again on TensorFlow, with a function applied to each float input, and at double precision if
# asked. It gives the same output of that run, or None if there is no such run.
Rerun: TypeAlias = Callable[[Callable[[Array], Array], bool], Array | None]


def is_rounding(op: str, ours: Array, theirs: Array, dtype: DType, rerun: Rerun) -> bool:
    relative, absolute = TOLERANCES[dtype]
    if not far_apart(ours, theirs, relative, absolute, signed_zeros=False).any():
        return True
    return any(
        not far_apart(ours, theirs, relative, absolute + allowance, signed_zeros=False).any()
        for allowance in _allowances(op, theirs, dtype, rerun)
    )


def _allowances(op: str, theirs: Array, dtype: DType, rerun: Rerun) -> Iterator[float]:
    """Absolute errors that are no fault, the cheapest to find first."""
    relative, absolute = TOLERANCES[dtype]
    largest = _largest(theirs)
    yield relative * largest
    if (exact := rerun(lambda x: x, True)) is not None:
        yield _MARGIN * _distance(exact, theirs)
    # Where terms cancel, the result moves with the last digits of the inputs. A smooth op moves in
    # proportion, and a step such as `Floor` does not, so that it gets no excuse.
    near, far = (rerun(functools.partial(_disturbed, by=size * relative), False) for size in (1, _STEP))
    if near is not None and far is not None:
        movement = _distance(near, theirs)
        if _STEP / 2 * movement <= _distance(far, theirs) <= 2 * _STEP * movement:
            yield movement
    relative, absolute = _declared_bounds(op, dtype)
    yield absolute + relative * largest


def _disturbed(values: Array, *, by: float) -> Array:
    signs = np.random.default_rng(0).uniform(-1, 1, values.shape)
    with np.errstate(all="ignore"):
        return np.asarray(values * (1 + by * signs)).astype(values.dtype)


def _distance(first: Array, second: Array) -> float:
    with np.errstate(all="ignore"):
        return _largest(first.astype(np.complex128) - second) if first.shape == second.shape else 0


def _largest(values: Array) -> float:
    with np.errstate(all="ignore"):
        sizes = np.abs(values.astype(np.complex128 if values.dtype.kind == "c" else np.float64))
    return float(sizes.max(where=np.isfinite(sizes), initial=0))


@functools.cache
def _declared_bounds(op: str, dtype: DType) -> tuple[float, float]:
    """The loosest bounds that a case of the op has a reason for."""
    cases = suite.cases() if (suite := all_suites().get(op)) else []
    return max((case.tolerance.bounds(dtype) for case in cases), default=(0, 0))
