import itertools
import tracemalloc

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra import numpy as arrays

from javacompat.codecs import bundle_shard
from javacompat.spec.dtypes import DType
from javacompat.spec.status import Code, OpError

TYPES = st.sampled_from([np.float32, np.float16, np.complex128, np.int64, np.uint8, np.bool_, object])


@pytest.fixture(scope="module")
def prefix(tmp_path_factory):
    return tmp_path_factory.mktemp("round_trips") / "model"


def tensors(shapes):
    def of_type(dtype):
        return arrays.arrays(dtype, shapes, elements=st.binary(max_size=200) if dtype is object else None)

    return TYPES.flatmap(of_type)


def spec(shape, index):
    axes = (
        "-" if axis == slice(0, size) else f"{axis.start},{axis.stop - axis.start}"
        for axis, size in zip(index, shape, strict=True)
    )
    return f"{' '.join(map(str, shape))} {':'.join(axes)}"


@given(
    st.dictionaries(st.binary(min_size=1), tensors(arrays.array_shapes(min_dims=0, min_side=0)), min_size=1)
)
def test_any_tensors_under_any_names(ours, prefix, saved):
    ours.save(prefix, saved)
    assert ours.holds(prefix, saved)


@given(st.data(), tensors(arrays.array_shapes(max_side=6)), st.sampled_from([16, 48, 4096]))
def test_any_slice_from_any_partition(ours, prefix, data, whole, bytes_at_once):
    def cuts(size):
        return itertools.starmap(
            slice,
            itertools.pairwise(sorted(data.draw(st.sets(st.integers(0, size), max_size=2)) | {0, size})),
        )

    parts = data.draw(st.permutations(list(itertools.product(*map(cuts, whole.shape)))))
    wanted = tuple(data.draw(st.sampled_from(list(cuts(size)))) for size in whole.shape)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(bundle_shard, "_BYTES_AT_ONCE", bytes_at_once)
        ours.save(prefix, {("x", spec(whole.shape, part)): whole[part] for part in parts})
        assert ours.holds(prefix, {"x": whole, ("x", spec(whole.shape, wanted)): whole[wanted]})


@given(st.lists(st.tuples(*[st.sets(st.integers(0, 4), min_size=2, max_size=2)] * 2), min_size=2, max_size=6))
def test_slices_that_overlap_or_leave_a_gap_are_refused(ours, prefix, corners):
    grid, times_stored = np.arange(20).reshape(4, 5), np.zeros((4, 5))
    parts = {spec(grid.shape, part): part for part in (tuple(slice(*sorted(x)) for x in c) for c in corners)}
    for part in parts.values():
        times_stored[part] += 1
    ours.save(prefix, {("x", text): grid[part] for text, part in parts.items()})
    corner = {("x", "4 5 0,2:0,2"): grid[:2, :2]}
    if times_stored.max() == 1 and times_stored[:2, :2].all():
        assert ours.holds(prefix, corner)
    else:
        with pytest.raises(OpError, match="overlap" if times_stored.max() > 1 else "do not cover"):
            ours.restore(prefix, corner)


@pytest.mark.parametrize("dtype", [DType.FLOAT8_E5M2, DType.FLOAT8_E4M3FN, DType.INT4, DType.UINT4])
def test_the_narrowest_types(ours, prefix, dtype):
    saved = {"x": np.arange(6).astype(dtype.numpy)}
    ours.save(prefix, saved)
    assert ours.holds(prefix, saved)


def test_a_prefix_is_not_read_as_a_pattern_if_it_has_an_index(ours, tmp_path):
    ours.save(tmp_path / "run[1]" / "model", {"x": np.array(1)})
    assert ours.holds(tmp_path / "run[1]" / "model", {"x": np.array(1)})


def test_an_empty_name_is_refused(ours, prefix):
    with pytest.raises(OpError, match="must not be empty") as refusal:
        ours.save(prefix, {"": np.array(1)})
    assert refusal.value.code is Code.INVALID_ARGUMENT


def test_a_plus_sign_in_a_slice_is_refused_as_in_java(ours, prefix):
    """TensorFlow 2.21 accepts it, and the 2.18 in Java's jars does not."""
    with pytest.raises(OpError, match="is not a 64-bit integer") as refusal:
        ours.save(prefix, {("x", "+1 -"): np.ones(1)})
    assert refusal.value.code is Code.INVALID_ARGUMENT


def test_what_tensorflow_cannot_cut_is_cut_too(ours, prefix):
    for whole in (np.arange(4, dtype=np.float16), np.array([b"a", b"b", b"c", b"d"], object)):
        ours.save(prefix, {"x": whole})
        assert ours.holds(prefix, {("x", "4 1,2"): whole[1:3]})


def test_no_tensor_is_copied_whole(ours, prefix):
    large = np.ones((2048, 2048), np.float32)
    saved = {"turned": large.T, ("x", "2048 4096 -:0,2048"): large, ("x", "2048 4096 -:2048,2048"): large}
    ours.save(prefix, saved)
    tracemalloc.start()
    try:
        ours.save(prefix, saved)
        ours.restore(prefix, {("turned", "2048 2048 5,1:-"): large})
        assert tracemalloc.get_traced_memory()[1] < large.nbytes / 4
        ours.restore(prefix, {"x": large})
        assert tracemalloc.get_traced_memory()[1] < large.nbytes * 2.25
    finally:
        tracemalloc.stop()


def test_a_variable_adopts_what_was_restored_and_copies_what_may_change(ours, prefix, run):
    ours.save(prefix, {"x": np.ones(3, np.float32)})
    restored = ours.restore(prefix, {"x": DType.FLOAT})["x"]
    writable = np.ones(3, np.float32)
    variable = run("VarHandleOp", dtype=DType.FLOAT, shape=(3,))
    for value in (restored, writable, np.broadcast_to(writable, (3,))):
        run("AssignVariableOp", variable, value)
        assert np.shares_memory(run("ReadVariableOp", variable, dtype=DType.FLOAT), value) == (
            value is restored
        )
