"""Loading where the mirror says or does more than Java. `tests/scenarios` has what the two share."""

import re
import shutil
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from javacompat import JavaQuirkWarning
from javacompat.formats import proto_file
from javacompat.java import lang
from javacompat.org.tensorflow import Graph, SavedModelBundle, Session
from javacompat.org.tensorflow.exceptions import (
    TensorFlowException,
    TFOutOfRangeException,
    TFUnimplementedException,
)
from javacompat.org.tensorflow.ndarray import Shape
from javacompat.org.tensorflow.proto import DataType, SavedModel
from javacompat.org.tensorflow.types import TFloat32

SHARD = "variables/variables.data-00000-of-00001"


@pytest.fixture(scope="module")
def original(port, tmp_path_factory):
    folder = tmp_path_factory.mktemp("original")
    port.write(folder)
    return folder / "both"


@pytest.fixture
def model(original, tmp_path):
    return shutil.copytree(original, tmp_path / "models" / "1")


@pytest.fixture(scope="module")
def odd(python_models):
    with SavedModelBundle.load(str(python_models / "odd")) as bundle:
        yield bundle


def refusal(place, *tags):
    with pytest.raises(TensorFlowException) as caught:
        SavedModelBundle.load(str(place), *(tags or ["serve"]))
    return caught.value.getMessage()


def as_text(folder):
    """The text, in place of the binary file."""
    binary = folder / "saved_model.pb"
    text = str(SavedModel.parseFrom(binary.read_bytes()))
    binary.unlink()
    return text


def test_a_wrong_tag_lists_the_tags_that_exist(model):
    wanted = f"{model}/saved_model.pb has no graph with the tags {{'train', 'gpu'}}. It has {{'serve'}}"
    assert refusal(model, "train", "gpu") == wanted


@pytest.mark.parametrize(
    ("place", "advice"),
    [
        ("..", "There is a model one level down: '{model}'"),
        ("variables", "There is a model one level up"),
        ("saved_model.pb", "that is a file. Pass its folder, '{model}'"),
        (SHARD, "that is a file, and a SavedModel is a folder"),
        ("absent", "there is no such folder"),
    ],
)
def test_a_wrong_folder_says_what_is_there(place, advice, model):
    wrong = (model / place).resolve()
    assert f"'{wrong}'" in refusal(wrong)
    assert advice.format(model=model.resolve()) in refusal(wrong)


@pytest.mark.parametrize(
    ("name", "damage", "cause"),
    [
        ("saved_model.pb", lambda content: content[:100], "truncated after 100 bytes"),
        ("saved_model.pb", lambda content: b"", "empty"),
        ("saved_model.pb", lambda content: b"version https://git-lfs", "another kind of file"),
        ("saved_model.pb", lambda content: content.replace(b"\x03Mul", b"\x03Mxl"), "not registered 'Mxl'"),
        ("variables/variables.index", lambda content: content[:-1], "damaged"),
        (SHARD, lambda content: bytes(len(content)), "checksum"),
        (SHARD, None, "No such file"),
    ],
)
def test_a_damaged_file_is_named_with_the_cause_and_nothing_stays_open(
    name, damage, cause, model, monkeypatch
):
    graphs = []
    monkeypatch.setattr(
        "javacompat.org.tensorflow._loading.Graph", lambda: graphs.append(Graph()) or graphs[-1]
    )
    if damage:
        (model / name).write_bytes(damage((model / name).read_bytes()))
    else:
        (model / name).unlink()
    message = refusal(model)
    assert str(model / name) in message and cause in message
    assert all(graph._core is None and not graph._open_sessions for graph in graphs)
    assert graphs or name == "saved_model.pb"


def test_every_truncation_is_reported_as_one(model):
    file = model / "saved_model.pb"
    content = file.read_bytes()
    for size in [*range(1, 8), *range(8, len(content), 37)]:
        file.write_bytes(content[:size])
        with pytest.raises(TFOutOfRangeException, match="truncated"):
            SavedModelBundle.load(str(model))


@pytest.mark.filterwarnings("ignore::javacompat.JavaQuirkWarning")
def test_an_altered_byte_loads_or_raises_one_of_java_s_exceptions(model):
    file = model / "saved_model.pb"
    content = file.read_bytes()

    @settings(max_examples=300)
    @given(st.integers(0, len(content) - 1), st.binary(min_size=1, max_size=1))
    def check(position, byte):
        file.write_bytes(content[:position] + byte + content[position + 1 :])
        try:
            SavedModelBundle.load(str(model)).close()
        except lang.RuntimeException as error:
            # Java's own layer checks the signatures, in its own words.
            assert error.getMessage().startswith(
                (str(file), f"Can't parse {file}", 'Input "', "Could not get")
            )

    check()


def test_missing_variables_are_warned_of(model):
    shutil.rmtree(model / "variables")
    with pytest.warns(JavaQuirkWarning, match=r"variables\.index is missing"):
        SavedModelBundle.load(str(model)).close()


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.replace("\n", "\r\n"),
        lambda text: "\ufeff" + text,
        lambda text: "\n\n" + text.replace("\n", "  \n\n").replace("  ", "\t"),
        lambda text: "# Exported by hand, café.\n" + text.rstrip(),
    ],
    ids=["crlf", "bom", "blank lines and tabs", "comment"],
)
def test_text_loads_however_it_was_saved(saved, port, model):
    (model / "saved_model.pbtxt").write_bytes(saved(as_text(model)).encode())
    assert port.read(model) == [24, 92]


def test_tensorflow_s_text_with_assets_loads(port, python_models, tensorflow, tmp_path):
    from google.protobuf import text_format
    from tensorflow.core.protobuf import meta_graph_pb2, saved_model_pb2

    folder = shutil.copytree(python_models / "tf1", tmp_path / "model")
    message = saved_model_pb2.SavedModel.FromString((folder / "saved_model.pb").read_bytes())
    (folder / "saved_model.pb").unlink()
    text = text_format.MessageToString(message)
    assert f"[type.googleapis.com/{meta_graph_pb2.AssetFileDef.DESCRIPTOR.full_name}]" in text
    (folder / "saved_model.pbtxt").write_text(text)
    assert port.read(folder) == port.read(python_models / "tf1")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("meta_graphs {}".encode("utf-16"), "Save the file as UTF-8"),
        (b"meta_graphs {\n  graph_dfe {}\n}", '2:3 .*"graph_dfe"'),
        (b"meta_graphs { graph_def { node { " + b"attr { value { func { " * 5000, "nested too deeply"),
        (b'meta_graphs { graph_def { node { name: "' + b"x" * 100_000, r"1:\d+"),
    ],
    ids=["utf-16", "misspelt", "deep", "long line"],
)
def test_bad_text_is_refused_briefly_with_the_cause(content, cause, tmp_path):
    (tmp_path / "saved_model.pbtxt").write_bytes(content)
    message = refusal(tmp_path)
    assert re.search(f"saved_model.pbtxt.*{cause}", message) and len(message) < 1000


def test_a_file_past_the_limit_is_refused_unread(tmp_path):
    with (tmp_path / "saved_model.pbtxt").open("wb") as file:
        file.truncate(proto_file.MOST_TEXT_BYTES + 1)
    assert f"the limit is {proto_file.MOST_TEXT_BYTES}" in refusal(tmp_path)


@pytest.mark.parametrize("op", ["PyFunc", "PyFuncStateless", "EagerPyFunc"])
def test_python_code_in_a_model_fails_only_the_call_that_needs_it(op, odd, port):
    with pytest.raises(TFUnimplementedException, match=f"no kernel for the op {op}"):
        port.answer(odd.function(op))
    assert port.answer(odd.function("serving_default")) == [1.5, 2.5]


def test_two_outputs_may_be_one_tensor(odd):
    with odd.function("twice").call({"x": TFloat32.vectorOf(1, 2)}) as result:
        result["y"].close()
        assert np.asarray(result["again"]).tolist() == [1.5, 2.5]


def test_an_unknown_rank_reads_as_a_scalar_s_with_a_warning(odd):
    with pytest.warns(JavaQuirkWarning, match="rank of 'x:0' is unknown"):
        assert odd.function("serving_default").signature().getInputs()["x"].shape == Shape.scalar()


def test_a_sparse_input_is_described(odd):
    description = odd.function("sparse_in").signature().getInputs()["s"]
    assert (description.name, description.dataType) == ("", DataType.DT_FLOAT)
    assert str(description.shape) == "[-1, 4]"


@pytest.mark.parametrize(
    ("key", "message"),
    [
        ("sparse_in", 'input "s" of signature "sparse_in" is a sparse .* sparse/indices:0, sparse/values:0'),
        ("sparse_out", 'output "s" of signature "sparse_out" is a sparse .* x:0'),
        ("ragged_out", 'output "r" of signature "ragged_out" is a sparse or composite .* x:0'),
    ],
)
def test_a_call_with_a_sparse_tensor_names_its_parts(key, message, odd):
    with pytest.raises(TFUnimplementedException, match=message):
        odd.function(key).call({"x": TFloat32.vectorOf(1, 2)})


@pytest.mark.parametrize("name", ["tf1", "tf2"])
def test_a_new_session_on_a_loaded_graph_finds_the_assets(name, port, python_models):
    folder = python_models / name
    with SavedModelBundle.load(str(folder)) as bundle, Session(bundle.graph()) as session:
        session.initialize()
        session.restore(str(folder / "variables/variables"))
        function = bundle.function("serving_default")
        assert port.answer(function.withNewSession(session)) == port.answer(function)


def test_threads_can_call_and_save_one_model_at_once(port, python_models, tmp_path):
    with SavedModelBundle.load(str(python_models / "tf2")) as bundle, ThreadPoolExecutor(8) as pool:
        function = bundle.function("serving_default")

        def work(number):
            function.save(str(tmp_path / str(number % 2)))
            return port.answer(function)

        assert list(pool.map(work, range(16))) == [port.read(python_models / "tf2")] * 16
    assert port.read(tmp_path / "0") == port.read(python_models / "tf2")
