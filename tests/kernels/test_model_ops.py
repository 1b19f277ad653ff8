"""Numeric ops of real models, on input that TensorFlow cannot judge and against plain definitions."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

from javacompat import JavaQuirkWarning
from javacompat.kernels import _segments
from javacompat.kernels.einsum import einsum
from javacompat.kernels.top_k import top_k
from javacompat.spec.dtypes import DType
from javacompat.spec.status import OpError

RANDOM = np.random.default_rng(0)
terms = st.text("abcd", max_size=4)


@given(st.lists(terms, min_size=1, max_size=2), st.data())
def test_einsum_agrees_with_numpy_on_any_equation(inputs, data):
    sizes = {label: data.draw(st.integers(0, 3)) for label in "abcd"}
    labels = data.draw(st.permutations(sorted(set("".join(inputs)))))
    equation = f"{','.join(inputs)}->{''.join(labels[: data.draw(st.integers(0, 4))])}"
    operands = [np.asarray(RANDOM.integers(-9, 9, [sizes[label] for label in term])) for term in inputs]

    np.testing.assert_array_equal(
        einsum(operands, equation=equation), np.einsum(equation, *operands), strict=True
    )


@given(arrays(np.float32, (3, 9), elements=st.sampled_from([np.nan, -np.inf, 0, 1, 2])), st.integers(1, 9))
def test_top_k_takes_the_first_of_equal_values_and_nan_last(x, k):
    def ranking(row):
        return sorted(range(9), key=lambda i: (np.isnan(row[i]), 0 if np.isnan(row[i]) else -row[i]))

    _, indices = top_k(x, np.array(k), index_type=DType.INT32)

    assert indices.tolist() == [ranking(row)[:k] for row in x]


@pytest.mark.parametrize("combine", [np.add, np.multiply, np.maximum])
@pytest.mark.parametrize("width", [1, 64])
def test_a_segment_takes_its_rows_in_order(combine, width):
    ids = RANDOM.geometric(0.05, 2000)
    rows, picks = RANDOM.uniform(0.9, 1.1, (50, width)).astype(np.float32), RANDOM.integers(50, size=2000)
    totals, expected = np.ones((2, ids.max() + 1, width), np.float32)
    for segment, pick in zip(ids, picks, strict=True):
        expected[segment] = combine(expected[segment], rows[pick])

    _segments.fold(combine, totals, ids, rows, picks)

    np.testing.assert_array_equal(totals, expected)


def test_a_fused_convolution_reads_every_image_of_a_batch(run):
    x, filters = RANDOM.random((3, 4, 5, 2)), RANDOM.random((2, 2, 2, 3))
    paddings, window = [[0, 0], [1, 2], [2, 0], [0, 0]], {"strides": (1, 1, 1, 1), "padding": "SAME"}

    fused = run("FusedPadConv2D", x, paddings, filters, mode="REFLECT", **window)

    np.testing.assert_allclose(
        fused, run("Conv2D", run("MirrorPad", x, paddings, mode="REFLECT"), filters, **window)
    )


def test_a_fused_convolution_warns_when_it_shifts_its_windows(run):
    x, filters = np.ones((1, 4, 4, 1)), np.ones((1, 1, 1, 1))
    with pytest.warns(JavaQuirkWarning, match="shifts its windows"):
        run("FusedPadConv2D", x, [[0, 0]] * 4, filters, mode="REFLECT", strides=(1, 4, 4, 1), padding="SAME")


@pytest.mark.parametrize(
    ("op", "inputs", "cause"),
    [
        ("SegmentMean", (np.ones(256, np.int8), [0] * 256), "too many rows"),
        ("FakeQuantWithMinMaxVarsPerChannel", (np.float32(1), *np.ones((2, 1), np.float32)), "rank 1"),
    ],
)
def test_what_crashes_tensorflow_raises(run, op, inputs, cause):
    with pytest.raises(OpError, match=cause):
        run(op, *inputs)


@pytest.mark.parametrize(("dtype", "rows"), [(DType.HALF, 2), (DType.BFLOAT16, 2), (DType.FLOAT, 1)])
def test_slices_of_16_bit_floats_differ_by_the_sign_of_a_zero_as_in_java(run, dtype, rows):
    assert len(run("UniqueV2", np.array([[0.0, 1], [-0.0, 1]], dtype.numpy), [0])) == rows
