"""Input on which the oracle crashes, or differs from the TensorFlow in Java's jars."""

import numpy as np
import pytest

from javacompat import JavaQuirkWarning
from javacompat.kernels import find_kernel
from javacompat.spec.dtypes import DType
from javacompat.spec.status import OpError

VALUES = np.arange(3, dtype=np.float32)


def longs(values):
    return np.array(values, np.int64)


def kernel(op):
    return find_kernel(op).compute


@pytest.mark.parametrize(
    ("bounds", "from_tensorflow_2_18"),
    [
        ((-(2**31), 2**31 - 1, 2**30 - 1), [-2147483648]),
        ((1 - 2**31, 2**30 - 1, 2**29 - 1), [-2147483647, -1610612736, -1073741825]),
        ((2**31 - 1, -5, 1 - 2**29), [2147483647, 1610612736, 1073741825, 536870914]),
    ],
)
def test_a_range_whose_span_overflows_is_as_short_as_in_java(bounds, from_tensorflow_2_18):
    with pytest.warns(JavaQuirkWarning, match="overflows int32"):
        _, values = kernel("RaggedRange")(*(np.array(x, np.int32) for x in bounds), Tsplits=DType.INT64)

    assert values.tolist() == from_tensorflow_2_18


@pytest.mark.parametrize(
    ("partitions", "message"),
    [
        ({"ROW_SPLITS": [0, 2, 4]}, "call for 4 values, but there are 3"),
        ({"FIRST_DIM_SIZE": 2, "VALUE_ROWIDS": [1, 0, 1]}, "row ids must never fall"),
    ],
)
def test_partitions_that_lead_out_of_bounds_are_refused(partitions, message):
    tensors = list(map(longs, partitions.values()))

    with pytest.raises(OpError, match=message):
        kernel("RaggedTensorToTensor")(
            longs(-1), VALUES, np.zeros((), np.float32), tensors, row_partition_types=tuple(partitions)
        )


@pytest.mark.parametrize(
    ("outer", "rank", "message"),
    [([0, 3], 2, "call for row 2, but there are 2 rows"), ([0, 2], 4, "the indices must have rank 3")],
)
def test_a_gather_that_leads_out_of_bounds_is_refused(outer, rank, message):
    with pytest.raises(OpError, match=message):
        kernel("RaggedGather")([longs(outer), longs([0, 1, 3])], VALUES, longs([0]), OUTPUT_RAGGED_RANK=rank)


def test_too_few_weights_are_refused(run):
    with pytest.raises(OpError, match="4 values, but only 3 weights"):
        run("RaggedBincount", longs([0, 4]), [0, 1, 1, 0], 2, VALUES)


def test_a_negative_number_of_rows_is_refused(run):
    no_indices = np.empty((0, 2), np.int64)

    with pytest.raises(OpError, match="no number of rows"):
        run("SparseBincount", no_indices, [], longs([-1, 2]), 2, VALUES)
    with pytest.raises(OpError, match="a_shape must not be negative"):
        run("SparseTensorDenseMatMul", no_indices, VALUES[:0], longs([-1, 3]), VALUES[:, None])


def test_values_that_share_their_coordinates_keep_their_order():
    rows = np.arange(100)[:, None] % 2

    _, values = kernel("SparseReorder")(rows, np.arange(100), longs([2]))

    assert values.tolist() == [*range(0, 100, 2), *range(1, 100, 2)]


def hashed(*, sparse=(), dense=(), strong=False):
    """Of columns that have one row."""
    indices, shapes = [np.zeros((len(x), 2), np.int64) for x in sparse], [longs([1, len(x)]) for x in sparse]
    settings = longs(0), np.array(strong), longs([1, 2])
    return kernel("SparseCrossHashed")(indices, list(sparse), shapes, list(dense), *settings)[1].tolist()


def test_a_strong_hash_of_dense_integers_is_that_of_sparse_ones():
    """TensorFlow takes a dense integer for an address, and crashes."""
    assert hashed(dense=[longs([[7, -1]])], strong=True) == hashed(sparse=[longs([7, -1])], strong=True)


def test_hashing_an_integer_of_more_than_32_bits_warns():
    with pytest.warns(JavaQuirkWarning, match="low 32 bits"):
        low, high = hashed(sparse=[longs([7, 7 + 2**32])])

    assert low == high


def test_crossing_an_unsorted_column_warns():
    column = [longs([[1, 0], [0, 0]])], [longs([5, 6])], [longs([2, 1])]

    with pytest.warns(JavaQuirkWarning, match="SparseReorder"):
        kernel("SparseCrossV2")(*column, [], np.array(b"/", object))


def test_a_cross_too_large_to_count_is_refused():
    with pytest.raises(MemoryError, match="crosses"):
        hashed(dense=[np.zeros((1, 256), np.int64)] * 8)
