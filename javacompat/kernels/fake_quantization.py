"""Rounds floats to the levels that a quantised model would have, and keeps them floats.

Every step is in float32 and in TensorFlow's order, since a last bit decides which level a value gets.
"""

from __future__ import annotations

import numpy as np

from javacompat.kernels import _shapes, _static
from javacompat.kernels._registry import op
from javacompat.kernels._static import Static
from javacompat.spec.attrs import Array, Shape
from javacompat.spec.status import invalid


def _quantized(x: Array, low: Array, high: Array, bits: int, narrow: bool, *, divide: bool = False) -> Array:
    """The range moves so that 0 is one of its levels. The range [0, 0] gives zeros."""
    if not 2 <= bits <= 16:
        raise invalid(f"num_bits must be between 2 and 16, but is {bits}")
    first, last = np.float32(narrow), np.float32(2**bits - 1)
    step, per_unit = (high - low) / (last - first), (last - first) / (high - low)
    zero = np.floor(np.clip(first - low / step, first, last).astype(np.float64) + 0.5).astype(np.float32)
    start, end = (first - zero) * step, (last - zero) * step
    levels = np.maximum(np.minimum(x, end), start) - start
    levels = levels / step if divide else levels * per_unit
    levels -= np.floor(-start * per_unit + 0.5)
    levels += 0.5
    result, unset = np.floor(levels) * step, (low == 0) & (high == 0)
    return np.where(unset, 0, result) if unset.any() else np.asarray(result)


@op("FakeQuantWithMinMaxArgs", shape=_static.unchanged)
def by_attributes(x: Array, *, min: float, max: float, num_bits: int, narrow_range: bool) -> Array:
    if not min < max:
        raise invalid(f"min must be less than max, but they are {min} and {max}")
    return _quantized(x, np.array(min, np.float32), np.array(max, np.float32), num_bits, narrow_range)


def _one_range_shape(x: Static | Array, low: Static | Array, high: Static | Array) -> Shape:
    _shapes.with_rank(low.shape, 0, "min")
    _shapes.with_rank(high.shape, 0, "max")
    return x.shape


@op("FakeQuantWithMinMaxVars", shape=_one_range_shape)
def by_inputs(x: Array, low: Array, high: Array, *, num_bits: int, narrow_range: bool) -> Array:
    _one_range_shape(x, low, high)
    return _quantized(x, low, high, num_bits, narrow_range, divide=True)


def _per_channel_shape(x: Static | Array, low: Static | Array, high: Static | Array) -> Shape:
    channels = _shapes.dim(_shapes.with_rank_at_least(x.shape, 1, "the input"), -1)
    ranges = _shapes.merge(low.shape, high.shape, "the shapes of min and max")
    _shapes.merge(ranges, (channels,), "the shape of min and max and that of one value for each channel")
    return x.shape


@op("FakeQuantWithMinMaxVarsPerChannel", shape=_per_channel_shape)
def by_channel(x: Array, low: Array, high: Array, *, num_bits: int, narrow_range: bool) -> Array:
    _per_channel_shape(x, low, high)
    return _quantized(x, low, high, num_bits, narrow_range)
