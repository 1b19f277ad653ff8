"""The backward ops of 2-D pooling."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, TypeAlias

import numpy as np

from javacompat.kernels import _elements, _indices, _pooling, _shapes, _windows, pooling
from javacompat.kernels._accumulation import bounds
from javacompat.kernels._gradient import Symbol, gradient, ops
from javacompat.kernels._registry import op
from javacompat.kernels._static import Static
from javacompat.kernels._threads import for_each
from javacompat.kernels._whole import whole
from javacompat.kernels._windows import Sweep
from javacompat.spec.attrs import Array, Shape
from javacompat.spec.status import unimplemented

_Ints: TypeAlias = tuple[int, ...]


def _sweeps(images: Sequence[Array], window: Sequence[Array], attrs: Mapping[str, Any]) -> tuple[Sweep, ...]:
    """`window` is ksize and strides, for the ops that take them as inputs. Those check the images first."""
    for image in images if window else ():
        _shapes.with_rank(image.shape, 4, "each of orig_input, orig_output and grad")
    ksize, strides = map(_pooling.ints, window) if window else (attrs["ksize"], attrs["strides"])
    _pooling.check_lengths(ksize, strides, attrs["data_format"])
    _pooling.check_batch(ksize, strides)
    if (ksize[-1], strides[-1]) != (1, 1):
        raise unimplemented(f"ksize {list(ksize)} and strides {list(strides)} pool across channels")
    explicit = attrs.get("explicit_paddings", ())
    return _pooling.window_sweeps(images[0].shape, ksize, strides, attrs["padding"], explicit)


def _masked_to_maxima(x: Array, dy: Array, sweeps: Sequence[Sweep]) -> Array | None:
    """A faster `added_at` the winners. It gives up where NaN or the padding could win a window."""
    least = bounds(x.dtype)[0]
    result = _windows.padded_zeros(dy, sweeps, dy.shape[-1])
    targets = _windows.patches_of_padded(result, sweeps)
    overlapping = any(along.taps > along.stride for along in sweeps)
    values_of = _pooling.window_values(x, sweeps, least)
    undecided = []

    def spread(blocks: list[tuple[slice, ...]]) -> None:
        for block in blocks:
            values = values_of(block)
            greatest = np.maximum.reduce(values)
            if not greatest.min() > least:
                undecided.append(block)
                return
            wins = values == greatest
            taken = wins[0].copy()
            for later in wins[1:]:
                np.greater(later, taken, out=later)
                taken |= later
            # As floats, the mask's zeros would make NaN of an infinity. A sum with 0 is never -0.
            terms = (dy[block] + dy.dtype.type(0)).view(f"u{dy.itemsize}") * wins
            terms = _pooling.as_patches(terms.view(dy.dtype), sweeps)
            if overlapping:
                _pooling.add_to_windows(targets[block], terms)
            else:
                targets[block] = terms

    for_each(spread, _windows.blocks_by_image(dy.shape[:-1], _pooling.windows_at_once(x, sweeps)))
    return None if undecided else _windows.cropped(result, sweeps)


def _input_shape(x: Static, *_: Static) -> Shape:
    return _shapes.with_rank(x.shape, 4, "the input")


@op("MaxPoolGrad", "MaxPoolGradV2", shape=_input_shape)
def max_pool_gradient(x: Array, pooled: Array, dy: Array, *window: Array, attrs: Mapping[str, Any]) -> Array:
    """As in TensorFlow, the maxima are found anew, and only the shape of `pooled` matters."""
    sweeps = _sweeps((x, pooled, dy), window, attrs)
    _pooling.check_pooled(x.shape, sweeps, orig_output=pooled, grad=dy)
    if x.size == 0 or dy.size == 0:
        return np.zeros_like(x)
    return _to_maxima(x, dy, sweeps)


@whole
def _to_maxima(x: Array, dy: Array, sweeps: Sequence[Sweep]) -> Array:
    has_few_taps = _pooling.tap_count(sweeps) <= _pooling.FEW_TAPS
    if has_few_taps and (result := _masked_to_maxima(x, dy, sweeps)) is not None:
        return result
    return _pooling.added_at(_pooling.winners(x, sweeps), dy, x.shape)


def _second_order_shape(
    x: Static, pooled: Static, ddx: Static, *window: Static, attrs: Mapping[str, Any]
) -> Shape:
    shape = pooling.max_pooled_shape(x, *window, attrs=attrs)
    _shapes.merge(x.shape, ddx.shape, "the shapes of orig_input and grad")
    _shapes.merge(pooled.shape, shape, "the shapes of orig_output and of the pooled input")
    return shape


@op("MaxPoolGradGrad", "MaxPoolGradGradV2", shape=_second_order_shape)
def max_pool_second_order(
    x: Array, pooled: Array, ddx: Array, *window: Array, attrs: Mapping[str, Any]
) -> Array:
    sweeps = _sweeps((x, pooled, ddx), window, attrs)
    _pooling.check_pooled(x.shape, sweeps, orig_output=pooled)
    _shapes.merge(x.shape, ddx.shape, "the shapes of orig_input and grad")
    return _pooling.at_first_equal(x, pooled, ddx, sweeps)


@op("MaxPoolGradWithArgmax", shape=_input_shape)
def argmax_gradient(
    x: Array,
    dy: Array,
    argmax: Array,
    *,
    ksize: _Ints,
    strides: _Ints,
    padding: str,
    include_batch_in_index: bool,
) -> Array:
    sweeps = _pooling.spatial_sweeps(x.shape, ksize, strides, padding)
    _pooling.check_pooled(x.shape, sweeps, grad=dy, argmax=argmax)
    if x.size == 0:
        return x
    if not include_batch_in_index:
        argmax = argmax + np.arange(0, x.size, x[0].size).reshape(-1, 1, 1, 1)
    _indices.check(argmax, x.size)
    return _pooling.added_at(argmax, dy, x.shape)


def _spelled_shape(sizes: Static, dy: Static) -> Shape:
    return _shapes.with_rank(sizes.as_shape(), 4, "the shape that orig_input_shape gives")


@op("AvgPoolGrad", shape=_spelled_shape)
def avg_pool_gradient(
    sizes: Array, dy: Array, *, ksize: _Ints, strides: _Ints, padding: str, data_format: str
) -> Array:
    _pooling.check_lengths(ksize, strides, data_format)
    _pooling.check_batch(ksize, strides)
    shape = tuple(_elements.sizes(sizes, "orig_input_shape", 4))
    _shapes.with_rank(dy.shape, 4, "grad")
    if 0 in shape:
        return np.zeros(shape, dy.dtype)
    sweeps = _pooling.spatial_sweeps(shape, ksize, (*strides[:-1], 1), padding)
    _pooling.check_pooled(shape, sweeps, grad=dy)
    return _pooling.shared_out(dy, _pooling.as_spread_back(sweeps, ksize))


def register_second_order(name: str, transposed: str) -> None:
    """The two ops are linear in their third input, and each is the other's transpose. The maxima stay put."""

    @gradient(name)
    def derive(
        dz: Symbol, x: Symbol, pooled: Symbol, _: Symbol, *window: Symbol, attrs: Mapping[str, Any]
    ) -> list[Symbol]:
        settings = _windows.settings(attrs)
        settings.pop("explicit_paddings", None)  # MaxPoolGradGrad has none, and refuses EXPLICIT padding.
        linear = getattr(ops, transposed)(x, pooled, dz, *window, **settings)
        return [ops.ZerosLike(x), ops.ZerosLike(pooled), linear]


register_second_order("MaxPoolGrad", "MaxPoolGradGrad")
register_second_order("MaxPoolGradV2", "MaxPoolGradGradV2")
register_second_order("MaxPoolGradGrad", "MaxPoolGrad")
gradient("AvgPoolGrad")(lambda ddx, sizes, dy, *, attrs: [None, ops.AvgPool(ddx, **attrs)])
