from __future__ import annotations

import itertools
import zlib
from collections.abc import Iterator
from typing import Any

import numpy as np

from javacompat.conformance.cases._image_files import levels
from javacompat.conformance.program import Call, call
from javacompat.conformance.samples import special
from javacompat.conformance.suite import Suite, cases, undefined
from javacompat.spec.attrs import Array
from javacompat.spec.dtypes import DType

# Some builds of Python have zlib-ng, which compresses to other bytes.
_HAS_ORIGINAL_ZLIB = not (hasattr(zlib, "ZLIBNG_VERSION") or "ng" in zlib.ZLIB_RUNTIME_VERSION)
_BAD_SHAPES = ((), (4, 5), (4, 5, 0), (4, 5, 5))


def _smooth(*shape: int, dtype: DType = DType.UINT8) -> Array:
    """Slopes in both directions, so that each of PNG's filters is the best for some row."""
    steps = levels(*shape, top=2).astype(dtype.numpy)
    steps[..., 1::3, :, :] *= 40
    return steps.cumsum(-2, dtype.numpy).cumsum(-3, dtype.numpy)


@cases("EncodePng")
def encoding_png(op: Suite) -> Iterator[Call]:
    def encoded(images: Array, **attrs: Any) -> Call:
        files = op(images, **attrs)
        return files if _HAS_ORIGINAL_ZLIB else call("DecodePng", files, dtype=DType.UINT16)

    for dtype in op.dtypes():
        yield from (encoded(_smooth(30, 21, channels, dtype=dtype)) for channels in (1, 2, 3, 4))
        yield encoded(special(dtype).reshape(-1, 1, 1))
        yield from (encoded(_smooth(*size, 4, dtype=dtype)) for size in ((1, 1), (1, 40), (40, 1)))
    yield encoded(levels(150, 160, 3))
    yield from (encoded(_smooth(20, 20, 3), compression=level) for level in (-2, 0, 1, 5, 9, 10))
    yield call("DecodePng", op(levels(150, 160, 3), compression=0))
    yield from (encoded(levels(*shape)) for shape in (*_BAD_SHAPES, (2, 1, 4, 5, 3), (0, 4, 5, 3)))


undefined(
    "EncodePng",
    when=lambda call: 0 in call.literals()[0].array.shape[-3:-1],
    reason="TensorFlow aborts on an image without pixels",
)


@cases("EncodeJpeg")
def encoding_jpeg(op: Suite) -> Iterator[Call]:
    flags = ("progressive", "optimize_size", "chroma_downsampling")
    for channels, *values in itertools.product((1, 3), *[(False, True)] * len(flags)):
        yield op(levels(19, 35, channels), **dict(zip(flags, values, strict=True)))
    yield from (op(_smooth(19, 35, 3), quality=quality) for quality in (-1, 0, 1, 50, 100, 101))
    yield op(levels(200, 200, 3), quality=100, optimize_size=True, chroma_downsampling=False)
    image = levels(1, 1, 3)
    for name, channels in itertools.product(("", "grayscale", "rgb"), (1, 3)):
        yield op(levels(2, 3, channels), format=name)
    for unit, across, down in (("cm", 28, 56), ("in", 0, 72), ("in", -1, 70000)):
        yield op(image, density_unit=unit, x_density=across, y_density=down)
    yield from (op(image, xmp_metadata=text) for text in ("<x>naïve</x>", "x" * 65504, "x" * 65505))


@cases("EncodeJpegVariableQuality")
def encoding_jpeg_at_a_quality(op: Suite) -> Iterator[Call]:
    for channels, quality in itertools.product((1, 3), (-1, 0, 75, 100, 101, [75])):
        yield op(levels(19, 35, channels), quality)


@cases("EncodeJpeg", "EncodeJpegVariableQuality")
def refusing_shapes(op: Suite) -> Iterator[Call]:
    for shape in (*_BAD_SHAPES, (0, 5, 3), (4, 0, 3), (4, 5, 2), (4, 5, 4), (1, 4, 5, 3), (1, 65501, 1)):
        yield op(np.zeros(shape, np.uint8), *[75][: len(op.definition.inputs) - 1])
