"""From a PNG file's samples to the channels and the depth that an op asks for, with libpng's arithmetic."""

from __future__ import annotations

import numpy as np

from javacompat.codecs.images.png import Picture
from javacompat.java._quirks import warn_of_quirk
from javacompat.spec.attrs import Array

# 0.299, 0.587 and 0.114, in 15 bits.
_LUMA = np.array([9797, 19234, 3737], np.uint32)
# A gamma of 1, and how far from it one must be to count.
_UNITY, _SIGNIFICANT = 100_000, 5_000


def convert(picture: Picture, channels: int, *, wide: bool) -> Array:
    """0 channels are the file's, of which a single transparent colour is none. `wide` asks for 16 bits."""
    image = picture.samples
    if picture.palette is not None:
        image = picture.palette.take(image[..., 0], 0)
    elif picture.depth < 8:
        image = image * np.uint8(255 // ((1 << picture.depth) - 1))
    if channels not in (0, image.shape[2]):
        colors = image[..., : 1 if image.shape[2] < 3 else 3]
        if channels == 1:
            image = colors if colors.shape[2] == 1 else _grey(colors, picture, wide)
        else:
            planes = [colors[..., index % colors.shape[2]] for index in range(3)]
            image = np.stack(planes if channels == 3 else [*planes, _alpha(image, picture)], -1)
    if picture.depth == 16:
        return image if wide else (image >> 8).astype(np.uint8)
    return image * np.uint16(257) if wide else image


def _alpha(image: Array, picture: Picture) -> Array:
    if image.shape[2] == 2:
        return image[..., 1]
    if picture.transparent is not None:
        opaque = (picture.samples != picture.transparent).any(axis=2)
        return np.where(opaque, np.iinfo(image.dtype).max, 0).astype(image.dtype)
    level = (1 << picture.depth) - 1
    if picture.depth < 8:
        warn_of_quirk(
            f"As in Java, an opaque PNG image of {picture.depth} bits gets an alpha of {level} out of 255. "
            "Decode 3 channels and add the alpha yourself."
        )
    return np.full(image.shape[:2], level, image.dtype)


def _reciprocal(gamma: int) -> int:
    return int(_UNITY * _UNITY / gamma + 0.5)


def _power(levels: Array, top: int, gamma: int, new_top: int) -> Array:
    exponent = gamma / _UNITY if abs(gamma - _UNITY) > _SIGNIFICANT else 1
    powers: Array = np.floor(new_top * (levels / top) ** exponent + 0.5).astype(np.uint32)
    return powers


def _luma(colors: Array, rounding: int) -> Array:
    total = sum(colors[..., index : index + 1] * weight for index, weight in enumerate(_LUMA))
    return np.asarray((total + rounding) >> 15)


def _grey(colors: Array, picture: Picture, wide: bool) -> Array:
    """A file that states its gamma is mixed in linear light."""
    deep, half = picture.depth == 16, 1 << 14
    decoding = _reciprocal(picture.gamma or _UNITY)
    if max(abs((picture.gamma or _UNITY) - _UNITY), abs(decoding - _UNITY)) <= _SIGNIFICANT:
        return _luma(colors, half if deep else 0).astype(colors.dtype)
    # Tables for 16 bits leave out the low bits that the file or the result has no use for.
    dropped = min(max(16 - (picture.significant_bits or 16), 0 if wide else 5), 8) if deep else 0
    full = int(np.iinfo(colors.dtype).max)
    levels = np.arange((top := full >> dropped) + 1)
    linear = _power(levels, top, decoding, full)[colors >> dropped]
    mixed = _power(levels, top, _reciprocal(decoding), full)[_luma(linear, half) >> dropped]
    if deep and not wide:
        bounds = (np.arange(255) * 257 + 128) * top
        unmixed = 257 * np.searchsorted((bounds + 32768) // 65535, levels)
    else:
        unmixed = _power(levels, top, _UNITY, full)
    neutral = (colors[..., :1] == colors[..., 1:2]) & (colors[..., :1] == colors[..., 2:])
    grey: Array = np.where(neutral, unmixed[colors[..., :1] >> dropped], mixed)
    return grey.astype(colors.dtype)
