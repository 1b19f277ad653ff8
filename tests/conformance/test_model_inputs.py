"""The inputs of `conform --model`: read from an `.npz` file, or drawn."""

import io
import zipfile

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra import numpy as arrays

from javacompat.conformance.models import given_inputs
from javacompat.conformance.models.drawn_inputs import Drawer
from javacompat.conformance.models.given_inputs import matched, read_arrays
from javacompat.conformance.models.loading import Input
from javacompat.conformance.suite import PLAIN_DTYPES
from javacompat.formats.saved_model import read_meta_graphs
from javacompat.spec.dtypes import DType
from javacompat.spec.protos import message_class
from javacompat.spec.status import OpError

NO_GRAPH = message_class("tensorflow.GraphDef")()
quick = settings(max_examples=60)


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    path = tmp_path_factory.mktemp("inputs") / "inputs.npz"

    def read(content):
        path.write_bytes(content)
        return read_arrays(str(path))

    return read


def saved(save=np.savez, *unnamed, **named):
    save(stream := io.BytesIO(), *unnamed, **named)
    return stream.getvalue()


def zipped(*members):
    with zipfile.ZipFile(stream := io.BytesIO(), "w") as archive:
        for name, content in members:
            archive.writestr(name, content)
    return stream.getvalue()


def header(descr, shape):
    return saved(
        np.lib.format.write_array_header_1_0, {"descr": descr, "fortran_order": False, "shape": shape}
    )


def fitted(array, dtype, shape=None):
    [result] = matched({"x": np.asarray(array)}, [Input("x", "x:0", dtype, shape)]).values()
    return result


ONES = saved(np.save, np.ones(3))


@quick
@given(
    arrays.arrays(arrays.scalar_dtypes(), arrays.array_shapes(min_dims=0, min_side=0, max_side=3)),
    st.sampled_from([np.savez, np.savez_compressed]),
)
def test_what_numpy_saves_is_read(read, array, save):
    np.testing.assert_array_equal(read(saved(save, **{"a/b:0": array.T}))["a/b:0"], array.T, strict=True)


@settings(max_examples=200)
@given(st.sampled_from([np.savez, np.savez_compressed]), st.integers(0, 10**6), st.binary(max_size=2))
def test_a_damaged_file_is_refused_or_gives_the_same_values(read, save, place, replacement):
    values = np.arange(6.0)
    content = bytearray(saved(save, x=values))
    place %= len(content)
    content[place : place + 1] = replacement
    try:
        [array] = read(content).values()
    except OpError as error:
        assert "inputs.npz" in error.message
    else:
        np.testing.assert_array_equal(array, values, strict=True)


BAD_FILES = {
    "not a whole .npz file": ONES,
    "holds no array": saved(),
    "it holds objects": saved(x=np.array([None])),
    "two arrays named 'x'": zipped(("x.npy", ONES), ("x", ONES)),
    "cannot read 'notes.txt'": zipped(("notes.txt", b"some text here")),
    "cannot read 'huge.npy'": zipped(("huge.npy", header("<f8", (10**30,)))),
    "cannot read 'short.npy'": zipped(("short.npy", ONES[:-1])),
    "'long.npy': its header does not match": zipped(("long.npy", ONES + bytes(8))),
    "'hollow.npy': its header does not match": zipped(("hollow.npy", header("|S0", (10**6,)))),
}


@pytest.mark.parametrize("cause", BAD_FILES)
def test_a_bad_file_is_refused_with_the_cause(read, cause):
    with pytest.raises(OpError, match=cause):
        read(BAD_FILES[cause])


def test_the_limit_is_on_the_unpacked_size(read, monkeypatch):
    monkeypatch.setattr(given_inputs, "MOST_BYTES", 1000)
    content = saved(np.savez_compressed, x=np.zeros(1000))
    assert len(content) < 1000
    with pytest.raises(OpError, match="the limit is 1000"):
        read(content)


def test_what_a_file_manager_adds_to_an_archive_is_ignored(read):
    assert list(read(zipped(("__MACOSX/", b""), ("__MACOSX/._x.npy", b"\0\5"), ("x.npy", ONES)))) == ["x"]


IMAGE, MASK = Input("image", "in/a:0", DType.FLOAT, None), Input("mask", "b:0", DType.FLOAT, None)


@pytest.mark.parametrize("name", ["image", "IMAGE", "in/a", "in/a:0"])
def test_an_array_is_named_for_a_key_or_a_tensor(name):
    assert list(matched({name: np.ones(1)}, [IMAGE, MASK])) == [IMAGE]


def test_an_array_without_a_name_needs_a_lone_input():
    assert list(matched({"arr_0": np.ones(1)}, [IMAGE, MASK._replace(is_required=False)])) == [IMAGE]
    with pytest.raises(OpError, match="The inputs are 'image', 'mask'"):
        matched({"arr_0": np.ones(1)}, [IMAGE, MASK])


def test_two_arrays_for_one_input_are_refused():
    with pytest.raises(OpError, match="two arrays are for the input 'image'"):
        matched({"image": np.ones(1), "in/a": np.ones(1)}, [IMAGE])


@quick
@given(st.integers(-300, 300) | st.integers(-(2**63), 2**64 - 1), st.sampled_from(["int8", "uint8", "int64"]))
def test_an_integer_is_cast_only_if_it_fits(value, name):
    if np.iinfo(name).min <= value <= np.iinfo(name).max:
        assert fitted(value, DType[name.upper()]).item() == value
    else:
        with pytest.raises(OpError, match="do not fit"):
            fitted(value, DType[name.upper()])


@pytest.mark.parametrize(
    ("value", "dtype"),
    [
        *[(value, DType.INT32) for value in (0.5, np.nan)],
        *[(value, DType.FLOAT) for value in (1e300, 1j, "1")],
        *[(value, DType.STRING) for value in (1, "\ud800")],
        (2, DType.BOOL),
    ],
    ids=ascii,
)
def test_a_cast_that_changes_a_value_is_refused(value, dtype):
    with pytest.raises(OpError, match="do not fit the input 'x'"):
        fitted(value, dtype)


@pytest.mark.parametrize(("text", "expected"), [("é", b"\xc3\xa9"), ([[b"\xff", b""]], [[b"\xff", b""]])])
def test_text_becomes_utf_8(text, expected):
    assert fitted(text, DType.STRING).tolist() == expected


@pytest.mark.parametrize("shape", [(3,), (2, 4), (1, 2, 3)])
def test_a_shape_must_fit(shape):
    with pytest.raises(OpError, match=r"the input 'x' has \[\?,3\]"):
        fitted(np.ones(shape), DType.FLOAT, (None, 3))


@quick
@given(
    st.sampled_from(PLAIN_DTYPES),
    st.none() | st.lists(st.none() | st.integers(0, 3), max_size=3).map(tuple),
    st.integers(-(2**70), 2**70),
)
def test_a_drawn_input_fits_and_depends_only_on_the_seed(dtype, shape, seed):
    array, again = (Drawer(NO_GRAPH, seed)(Input("x", "x:0", dtype, shape)) for _ in range(2))
    assert array.dtype == dtype.numpy and array.tolist() == again.tolist()
    assert all(size in (None, drawn) for size, drawn in zip(shape or (), array.shape, strict=True))


def test_another_seed_draws_other_values():
    first, second = (Drawer(NO_GRAPH, seed)(IMAGE._replace(shape=(8,))) for seed in (0, 1))
    assert not np.array_equal(first, second)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"shape": (2**20, 2**20)}, "the limit is"),
        ({"shape": (2**23,), "dtype": DType.STRING}, "the limit is"),
        ({"dtype": DType.RESOURCE}, "cannot be fed"),
    ],
)
def test_what_cannot_be_drawn_is_refused(changes, cause):
    with pytest.raises(OpError, match=cause):
        Drawer(NO_GRAPH, 0)(IMAGE._replace(**changes))


def test_a_model_that_parses_examples_gets_the_features_that_it_asks_for(shared):
    [meta_graph] = read_meta_graphs(str(shared / "models/half_plus_two_tf1/saved_model.pb"))
    records = Drawer(meta_graph.graph_def, 0)(Input("inputs", "tf_example:0", DType.STRING, None))
    features = message_class("tensorflow.Example").FromString(records[0]).features.feature
    assert len(features["x"].float_list.value) == 1
