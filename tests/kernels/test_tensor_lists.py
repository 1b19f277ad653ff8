import tracemalloc

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from javacompat import JavaQuirkWarning
from javacompat.kernels._tensor_list import TensorList
from javacompat.spec.dtypes import DType
from javacompat.spec.status import OpError

FLOATS = {"element_dtype": DType.FLOAT}
ROW = np.ones((1, 2), np.float32)

sizes = st.integers(0, 800) | st.sampled_from([63, 64, 65, 127, 128, 4095, 4096, 4097, 4160])


@given(st.lists(st.tuples(st.integers(0), sizes | st.lists(sizes, max_size=4)), max_size=12))
def test_every_version_of_a_list_keeps_its_own_elements(changes):
    versions = [(TensorList(DType.INT64, ()), [])]
    for step, (parent, change) in enumerate(changes):
        actual, model = versions[parent % len(versions)]
        if isinstance(change, int):
            versions.append((actual.resized(change), (model + [None] * change)[:change]))
        else:
            values = [10 * step + position for position in range(len(change))]
            model = model + [None] * (max(change, default=-1) + 1 - len(model))
            for index, value in zip(change, values, strict=True):
                model[index] = value
            versions.append((actual.updated(change, map(np.array, values)), model))

    for actual, model in versions:
        assert list(actual.elements()) == [actual.get(index) for index in range(actual.length)] == model


@pytest.mark.parametrize(("op", "index"), [("TensorListSetItem", [50_000]), ("TensorListPushBack", [])])
@pytest.mark.parametrize("length", [100_000, 100_000_000])
def test_a_step_takes_little_however_long_the_list_is(run, op, index, length):
    handle = run("TensorListReserve", -1, length, **FLOATS)
    run(op, handle, *index, ROW)

    tracemalloc.start()
    try:
        run(op, handle, *index, ROW)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()

    assert peak < 10_000


@pytest.mark.parametrize(
    "store",
    [
        lambda run, empty, x: run("TensorListPushBack", empty, x),
        lambda run, empty, x: run("TensorListSetItem", empty, 0, x, resize_if_index_out_of_bounds=True),
        lambda run, empty, x: run("TensorListScatterIntoExistingList", empty, x, [0]),
        lambda run, empty, x: run("TensorListScatter", x, [0], -1),
        lambda run, empty, x: run("TensorListFromTensor", x, -1),
        lambda run, empty, x: run("TensorListSplit", x, -1, np.array([1], np.int64)),
    ],
)
def test_a_list_does_not_follow_the_array_that_it_was_given(run, store):
    given = ROW.copy()
    handle = store(run, run("EmptyTensorList", -1, -1, **FLOATS), given)

    given[:] = 5

    item = run("TensorListGetItem", handle, 0, -1, **FLOATS)
    assert item.ravel().tolist() == [1, 1]
    assert not item.flags.writeable


@pytest.mark.parametrize("dtype", [DType.FLOAT, DType.INT32])
def test_places_that_a_scatter_skipped_stack_as_zeros(run, dtype):
    """TensorFlow gives uninitialised memory, or aborts."""
    empty = run("EmptyTensorList", [2], -1, element_dtype=dtype)
    handle = run("TensorListScatterIntoExistingList", empty, ROW.astype(dtype.numpy), [2])

    assert run("TensorListStack", handle, -1, element_dtype=dtype).tolist() == [[0, 0], [0, 0], [1, 1]]


def test_reading_a_place_that_a_scatter_skipped_warns(run):
    handle = run("TensorListScatterIntoExistingList", run("EmptyTensorList", [2], -1, **FLOATS), ROW, [2])

    with pytest.warns(JavaQuirkWarning, match="TensorListResize"):
        run("TensorListGetItem", handle, 0, -1, **FLOATS)


def test_what_makes_tensorflow_write_out_of_bounds_is_refused(run):
    handle = run("TensorListReserve", [2], 1, **FLOATS)
    too_long = run("TensorListScatterIntoExistingList", handle, np.ones((1, 3), np.float32), [0])

    with pytest.raises(OpError, match="index -1 is negative"):
        run("TensorListScatterIntoExistingList", handle, ROW, [-1])
    with pytest.raises(OpError, match="index -1 is negative"):
        run("TensorListSetItem", handle, -1, ROW[0], resize_if_index_out_of_bounds=True)
    with pytest.raises(OpError, match="hold 3 values"):
        run("TensorListStack", too_long, -1, **FLOATS)
