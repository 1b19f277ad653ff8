"""Says how the native engine's outcome differs from TensorFlow's."""

from __future__ import annotations

import math

import numpy as np

from javacompat.conformance.execution import Outcome
from javacompat.conformance.samples import ORDINARY
from javacompat.conformance.suite import Case
from javacompat.conformance.tolerance import TOLERANCES, Tolerance
from javacompat.kernels._shapes import describe
from javacompat.spec.attrs import Array, TypedArray


def outcome_difference(case: Case, native: Outcome, oracle: Outcome) -> str | None:
    if _verdict(native) != _verdict(oracle) and not _hides_its_code(native, oracle):
        return f"native {_story(native)}; TensorFlow {_story(oracle)}"
    for (output, ours), (_, theirs) in zip(native.static_shapes, oracle.static_shapes, strict=True):
        if ours != theirs:
            return f"{output} has static shape {describe(ours)}; TensorFlow infers {describe(theirs)}"
    if len(native.values) != len(oracle.values):
        return f"native gives {len(native.values)} outputs; TensorFlow gives {len(oracle.values)}"
    for index, (actual, expected) in enumerate(zip(native.values, oracle.values, strict=True)):
        if difference := value_difference(actual, expected, None if case.random else case.tolerance):
            return f"output {index} {difference}"
    return None


def value_difference(actual: TypedArray, expected: TypedArray, tolerance: Tolerance | None) -> str | None:
    """Without a tolerance, only types and shapes are compared."""
    ours, theirs = actual.array, expected.array
    if (actual.dtype, ours.dtype, ours.shape) != (expected.dtype, theirs.dtype, theirs.shape):
        return f"is {ours.dtype} {list(ours.shape)}; TensorFlow's is {theirs.dtype} {list(theirs.shape)}"
    if tolerance is None:
        return None
    if expected.dtype in TOLERANCES:
        relative, absolute = tolerance.bounds(expected.dtype)
        if tolerance.normwise:
            absolute = max(absolute, relative * _largest_ordinary(theirs))
        wrong = far_apart(ours, theirs, relative, absolute, tolerance.signed_zeros)
    else:
        wrong = np.asarray(ours != theirs)
    if not wrong.any():
        return None
    first = tuple(np.argwhere(wrong)[0].tolist())
    return (
        f"differs in {wrong.sum()} of {wrong.size} elements: at {list(first)} "
        f"it is {ours[first]!r}; TensorFlow's is {theirs[first]!r}"
    )


def outcome_error(case: Case, native: Outcome, oracle: Outcome) -> float | None:
    """None if there are no values to compare."""
    pairs = () if case.random else zip(native.values, oracle.values, strict=False)
    return max((error_size(ours.array, theirs.array) for ours, theirs in pairs), default=None)


def error_size(ours: Array, theirs: Array) -> float:
    """The largest error of an element: relative where TensorFlow's is above 1, and absolute below."""
    if ours.dtype == object or theirs.dtype == object or ours.shape != theirs.shape:
        return 0.0 if np.array_equal(ours, theirs) else math.inf
    wide = np.complex128 if "c" in (ours.dtype.kind, theirs.dtype.kind) else np.float64
    with np.errstate(all="ignore"):
        ours, theirs = ours.astype(wide), theirs.astype(wide)
        differs = (ours != theirs) & ~(np.isnan(ours) & np.isnan(theirs))
        errors = np.abs(ours - theirs) / np.maximum(np.abs(theirs), 1)
    return float(np.nan_to_num(errors, nan=math.inf, posinf=math.inf).max(where=differs, initial=0))


def _largest_ordinary(values: Array) -> float:
    """At least 1. An extreme element is left out, or it would excuse any error in the others."""
    sizes = np.abs(values.astype(np.complex128))
    return float(sizes.max(where=sizes < ORDINARY, initial=1))


def far_apart(ours: Array, theirs: Array, relative: float, absolute: float, signed_zeros: bool) -> Array:
    wide = np.complex128 if theirs.dtype.kind == "c" else np.float64
    with np.errstate(all="ignore"):
        ours, theirs = ours.astype(wide), theirs.astype(wide)
        wrong = ~np.isclose(ours, theirs, relative, absolute, equal_nan=True)
    if signed_zeros and wide is np.float64:
        wrong |= (ours == 0) & (theirs == 0) & (np.signbit(ours) != np.signbit(theirs))
    return np.asarray(wrong)


def _verdict(outcome: Outcome) -> object:
    return outcome.error and (outcome.stage, outcome.error.code)


def _hides_its_code(native: Outcome, oracle: Outcome) -> bool:
    """TensorFlow's Python bindings lose the code of an error whose message is not UTF-8."""
    both_fail = native.error and oracle.error and native.stage == oracle.stage
    return bool(both_fail and oracle.error and "'utf-8' codec can't decode" in oracle.error.message)


def _story(outcome: Outcome) -> str:
    if outcome.error is None:
        return "succeeds"
    lines = [line.strip() for line in outcome.error.message.splitlines() if line.strip()]
    return f"fails {outcome.stage} with {outcome.error.code.name} ({' '.join(lines)[:300]})"
