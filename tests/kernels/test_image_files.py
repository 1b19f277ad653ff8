import contextlib
import io
import struct
import tracemalloc
import warnings
import zlib

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from PIL import Image, ImageFile

from javacompat import JavaQuirkWarning
from javacompat.codecs.images import png
from javacompat.conformance.cases import _image_files as files
from javacompat.conformance.samples import reseed
from javacompat.spec.dtypes import DType
from javacompat.spec.status import Code, OpError


def scalar(data):
    return np.array(data, object)


def frame(height=9, width=11):
    return files.gif_frame(files.levels(height, width, top=7))


reseed(__name__)
FILES = {
    "JPEG": files.jpeg_file(),
    "progressive JPEG": files.jpeg_file(progressive=True),
    "PNG": files.png_file(files.levels(9, 11, 3), interlace=True),
    "GIF": files.gif_file(frame(), frame()),
    "BMP": files.bmp_file(),
}
CLAIMS = {
    "JPEG": files.replaced(FILES["JPEG"], files.jpeg_frame_offset(FILES["JPEG"]) + 5, b"\x40\x00\x40\x00"),
    "PNG past the limit": files.png_header(30000, 30000) + FILES["PNG"][33:],
    "PNG past its data": files.png_header(20000, 20000, 16, 6) + FILES["PNG"][33:],
    "GIF past its data": files.gif_file(files.replaced(frame(), 13, struct.pack("<HH", 30000, 30000))),
    "GIF past the limit": files.gif_file(frame(1, 60000), frame(60000, 1)),
    "BMP": files.replaced(FILES["BMP"], 18, struct.pack("<ii", 16000, 16000)),
}


@pytest.mark.parametrize("name", CLAIMS)
def test_a_huge_size_is_refused_before_memory_is_taken(run, monkeypatch, name):
    run("DecodeImage", scalar(FILES[name.split()[0]]))
    new, pixels = Image.new, [0]
    monkeypatch.setattr(
        Image, "new", lambda mode, size, *a: pixels.append(np.prod(size)) or new(mode, size, *a)
    )

    tracemalloc.start()
    try:
        with pytest.raises(OpError, match=name.split()[0]):
            run("DecodeImage", scalar(CLAIMS[name]))
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()

    assert peak < 1 << 20
    assert max(pixels) < 1 << 20  # Pillow's memory is not traced.


@pytest.mark.parametrize("name", FILES)
def test_the_users_settings_for_pillow_neither_count_nor_change(run, monkeypatch, name):
    expected = run("DecodeImage", scalar(FILES[name]))
    monkeypatch.setattr(Image, "MAX_IMAGE_PIXELS", 1)
    monkeypatch.setattr(ImageFile, "LOAD_TRUNCATED_IMAGES", True)

    np.testing.assert_array_equal(run("DecodeImage", scalar(FILES[name])), expected)
    with pytest.raises(OpError):
        run("DecodeImage", scalar(FILES[name][: len(FILES[name]) // 2]))
    assert (Image.MAX_IMAGE_PIXELS, ImageFile.LOAD_TRUNCATED_IMAGES) == (1, True)


@pytest.mark.parametrize("other", ["WEBP", "TIFF", "PPM"])
def test_formats_that_javas_tensorflow_does_not_know_are_refused(run, other):
    file = io.BytesIO()
    Image.new("RGB", (4, 4)).save(file, other)

    with pytest.raises(OpError, match="must be JPEG or PNG or GIF or BMP") as raised:
        run("DecodeImage", scalar(file.getvalue()))

    assert raised.value.code is Code.INVALID_ARGUMENT


@given(st.sampled_from(list(FILES)), st.data())
def test_a_damaged_file_gives_an_image_or_an_error_that_names_its_format(new_session, name, data):
    original = FILES[name]
    offset = data.draw(st.integers(8, len(original) - 1))
    damaged = files.replaced(original, offset, data.draw(st.binary(max_size=1)))
    damaged = damaged[: data.draw(st.none() | st.integers(offset, len(original)))]

    with warnings.catch_warnings(action="ignore", category=JavaQuirkWarning):
        try:
            image = new_session()("DecodeImage", scalar(damaged), expand_animations=False)
        except OpError as error:
            assert name.split()[-1] in error.message
        else:
            assert image.ndim == 3


def test_a_gif_code_that_is_not_in_the_table_is_an_error(run):
    with pytest.raises(OpError, match="not in its table"):
        run("DecodeGif", scalar(files.gif_file(frame(), files.replaced(frame(), 25, b"\xfe"))))


def test_an_image_without_pixels_cannot_become_a_png(run):
    """TensorFlow aborts."""
    with pytest.raises(OpError, match="0x5 pixels"):
        run("EncodePng", np.zeros((0, 5, 3), np.uint8))


def test_a_bmp_with_the_top_row_first_decodes_to_floats(run):
    """TensorFlow crashes."""
    data = scalar(files.bmp_file(-3))

    floats = run("DecodeImage", data, dtype=DType.FLOAT)

    np.testing.assert_allclose(floats * 255, run("DecodeBmp", data), rtol=1e-6)


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (files.png_file(files.levels(2, 2, 1, top=1), 1), "alpha of 1 out of 255"),
        (files.bmp_file(bits=8, palette=b"\1\2\3\0"), "indices"),
        (files.bmp_file(bits=8, palette=b"\0\0\0\0\1\1\1\0"), None),
    ],
    ids=["PNG of few bits", "BMP with colours", "BMP with a grey ramp"],
)
def test_pixels_that_are_wrong_in_java_come_with_a_warning(run, data, message):
    expected = pytest.warns(JavaQuirkWarning, match=message) if message else contextlib.nullcontext()
    with warnings.catch_warnings(action="error"), expected:
        run("DecodeImage", scalar(data), channels=4)


shapes = st.tuples(st.integers(1, 12), st.integers(1, 12), st.integers(1, 4))


@given(image=arrays(st.sampled_from([np.uint8, np.uint16]), shapes), level=st.integers(-1, 9))
def test_tensorflow_and_we_read_back_the_png_that_we_wrote(tensorflow, image, level):
    data = png.write(image, level)

    np.testing.assert_array_equal(png.read(data).samples, image)
    np.testing.assert_array_equal(tensorflow.io.decode_png(data, dtype=image.dtype), image)


def test_tensorflow_reads_a_large_png_that_we_did_not_compress(tensorflow, run):
    image = files.levels(200, 200, 3)

    data = run("EncodePng", image, compression=0).item()

    assert len(data) > len(zlib.compress(image.tobytes(), 0))
    np.testing.assert_array_equal(tensorflow.io.decode_png(data), image)
