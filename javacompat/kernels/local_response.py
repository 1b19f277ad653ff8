"""Local response normalisation, which divides each channel by the energy of its neighbours."""

from __future__ import annotations

import numpy as np

from javacompat.kernels import _indices, _shapes
from javacompat.kernels._registry import op
from javacompat.spec.attrs import Array
from javacompat.spec.status import invalid

# One matrix product makes the sums of this many channels.
_BAND_WIDTH = 384


def _neighbourhood_sums(rows: Array, radius: int) -> Array:
    """Products with a band of ones. As in TensorFlow, its zeros make NaN of an infinity further away."""
    sums, channels = np.empty_like(rows), np.arange(rows.shape[1])
    for start in range(0, len(channels), _BAND_WIDTH):
        made, read = (
            slice(start, start + _BAND_WIDTH),
            slice(max(start - radius, 0), start + _BAND_WIDTH + radius),
        )
        band = abs(channels[read, None] - channels[made]) <= radius
        np.matmul(rows[:, read], band.astype(rows.dtype), out=sums[:, made])
    return sums


@op("LRN", shape=lambda x: _shapes.with_rank(x.shape, 4, "the input"), widen=True)
def local_response_norm(x: Array, *, depth_radius: int, bias: float, alpha: float, beta: float) -> Array:
    _shapes.with_rank(x.shape, 4, "the input")
    if not 0 <= depth_radius < np.iinfo(np.int32).max:
        raise invalid(f"depth_radius is {depth_radius}, which is negative or too large")
    energy = _neighbourhood_sums(np.square(_indices.as_rows(x, 3)), depth_radius).reshape(x.shape)
    energy *= alpha
    energy += bias
    if beta in (0.5, 1):
        return np.asarray(x / (energy if beta == 1 else np.sqrt(energy)))
    return np.asarray(x * np.exp(np.log(energy) * -beta))
