"""Resampling with a choice of filters, which widen to antialias when an image shrinks."""

from __future__ import annotations

import functools
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np

from javacompat.kernels import _c_math, _images, _shapes
from javacompat.kernels._gradient import gradient, ops
from javacompat.kernels._images import Taps
from javacompat.kernels._registry import op
from javacompat.spec.attrs import Array
from javacompat.spec.status import invalid


class _Filter(NamedTuple):
    radius: float
    weigh: Callable[[Array], Array]  # From distances, which are not negative.


def _lanczos(radius: int, x: Array) -> Array:
    pi = np.float32(np.pi)
    sin = functools.partial(_c_math.rounded, np.sin)
    lobes = radius * sin(pi * x) * sin(pi * x / radius) / (pi * pi * x * x)
    return np.where(x > radius, 0, np.where(x <= 1e-3, 1, lobes))


def _cubic(near: tuple[float, ...], far: tuple[float, ...], x: Array) -> Array:
    """Takes the coefficients of the polynomials that hold up to 1 and up to 2."""
    inner, outer = (np.polyval(np.array(terms, np.float32), x) for terms in (near, far))
    return np.where(x < 1, inner, np.where(x < 2, outer, 0))


_FILTERS = {
    **{f"lanczos{radius}": _Filter(radius, functools.partial(_lanczos, radius)) for radius in (1, 3, 5)},
    "gaussian": _Filter(1.5, lambda x: np.where(x < 1.5, np.exp(-2 * x * x, dtype=np.float64), 0)),
    "box": _Filter(1, lambda x: np.heaviside(0.5 - x, 0.5)),
    "triangle": _Filter(1, lambda x: np.maximum(1 - x, 0)),
    "keyscubic": _Filter(2, functools.partial(_cubic, (1.5, -2.5, 0, 1), (-0.5, 2.5, -4, 2))),
    "mitchellcubic": _Filter(
        2, functools.partial(_cubic, (7 / 6, -2, 0, 8 / 9), (-7 / 18, 2, -10 / 3, 16 / 9))
    ),
}


def _taps(kernel: _Filter, size: int, new_size: int, scale: Array, shift: Array, antialias: bool) -> Taps:
    step = 1 / scale
    widening = np.maximum(step, 1) if antialias else np.ones_like(step)
    reach = kernel.radius * widening
    centres = ((_images.counting(new_size) + 0.5) * step - step * shift)[:, None]
    inside = (centres >= 0) & (centres <= size)
    first, last = (
        np.where(inside, np.clip(end, 0, size - 1), 0).astype(np.intp)
        for end in (np.ceil(centres - reach - 0.5), np.floor(centres + reach - 0.5))
    )
    # Every output reads a span of one length, even one that lies outside and so weighs nothing.
    sources = first + np.arange(int(min(2 * np.ceil(reach) + 1, size)))
    distances = abs((sources.astype(np.float32) + 0.5 - centres) * (1 / widening))
    weights = np.where(inside & (sources <= last), kernel.weigh(distances), 0).astype(np.float32)
    return Taps(sources, _images.normalized(weights), (sources < size).sum(axis=1))


def _both_axes(
    sizes: Sequence[int], new_sizes: Sequence[int], scale: Array, translation: Array, attrs: Mapping[str, Any]
) -> list[Taps]:
    if (kernel := _FILTERS.get(attrs["kernel_type"].lower())) is None:
        raise invalid(f"kernel_type must be one of {', '.join(_FILTERS)}, but is {attrs['kernel_type']!r}")
    _shapes.merge(scale.shape, (2,), "the shape of scale and that of a pair")
    _shapes.merge(translation.shape, (2,), "the shape of translation and that of a pair")
    if not (scale > 0).all():
        raise invalid(f"scale must be positive, but is {scale.tolist()}")
    axes = zip(sizes, new_sizes, scale, translation, strict=True)
    return [_taps(kernel, *axis, attrs["antialias"]) for axis in axes]


@op("ScaleAndTranslate", shape=_images.resized_shape)
def scale_and_translate(
    images: Array, size: Array, scale: Array, translation: Array, *, attrs: Mapping[str, Any]
) -> Array:
    rows, columns = _both_axes(images.shape[1:3], _images.new_size(images, size), scale, translation, attrs)
    return np.ascontiguousarray(columns.apply(rows.apply(images, 1), 2))


gradient("ScaleAndTranslate")(
    lambda dy, images, size, *motion, attrs: [ops.ScaleAndTranslateGrad(dy, images, *motion, **attrs)]
)


def _transposed(taps: Taps, size: int) -> Taps:
    """Here too every pixel reads a span of one length, so a NaN spreads as far as in TensorFlow."""
    outputs, columns = np.nonzero((taps.weights != 0) & (taps.sources < size))
    pixels, new_size = taps.sources[outputs, columns], len(taps.sources)
    first = np.zeros(size, np.intp)
    reached, earliest = np.unique(pixels, return_index=True)
    first[reached] = outputs[earliest]
    offsets = outputs - first[pixels]
    weights = np.zeros((size, offsets.max(initial=-1) + 1), np.float32)
    weights[pixels, offsets] = taps.weights[outputs, columns]
    sources = first[:, None] + np.arange(weights.shape[1])
    return Taps(sources, weights, (sources < new_size).sum(axis=1))


@op("ScaleAndTranslateGrad", shape=lambda dy, images, scale, translation: images.shape)
def scale_and_translate_backward(
    dy: Array, images: Array, scale: Array, translation: Array, *, attrs: Mapping[str, Any]
) -> Array:
    _images.check_resized(dy, images)
    sizes = images.shape[1:3]
    rows, columns = map(_transposed, _both_axes(sizes, dy.shape[1:3], scale, translation, attrs), sizes)
    if images.size == 0 or dy.size == 0:
        return np.zeros_like(images)
    return np.ascontiguousarray(columns.apply(rows.apply(dy, 1), 2))
