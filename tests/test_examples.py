"""Each example that has a Java twin prints its numbers."""

import gzip
import re
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

EXAMPLES = Path(__file__).resolve().parents[1] / "examples"
IMAGES, LABELS = "t10k-images-idx3-ubyte.gz", "t10k-labels-idx1-ubyte.gz"


def run(*command):
    return subprocess.run(command, capture_output=True, text=True, timeout=600)


def numbers(done, label):
    assert done.returncode == 0, done.stderr[-3000:]
    return [float(text) for text in re.findall(rf"{label} ([\d.]+)", done.stdout)]


@pytest.fixture
def java(jars, monkeypatch):
    monkeypatch.setenv("TF_NUM_INTEROP_THREADS", "-1")
    return lambda name, *arguments: run("java", "-cp", jars / "*", EXAMPLES / "java" / name, *arguments)


@pytest.fixture(
    params=["native", *(pytest.param(x, marks=pytest.mark.large) for x in ("tensorflow", "lockstep"))]
)
def each_engine(request, monkeypatch):
    if request.param != "native":
        request.getfixturevalue("tensorflow")
    monkeypatch.setenv("JAVACOMPAT_ENGINE", request.param)


def python(name, *arguments):
    return run(sys.executable, EXAMPLES / name, *arguments)


def first_digits(shared, folder, count, part="t10k"):
    folder.mkdir(exist_ok=True)
    for name, header, size in ((IMAGES, 16, 28 * 28), (LABELS, 8, 1)):
        content = gzip.decompress((shared / "mnist" / name).read_bytes())
        shortened = content[:4] + count.to_bytes(4) + content[8 : header + count * size]
        (folder / name.replace("t10k", part)).write_bytes(gzip.compress(shortened, 1))
    return folder


def test_linear_regression_prints_what_java_prints(java, each_engine):
    ours, theirs = python("linear_regression.py"), java("LinearRegression.java")
    assert len(numbers(theirs, "loss")) == 5
    assert ours.stdout == theirs.stdout


def test_lenet_follows_javas_losses(java, each_engine, shared, tmp_path):
    digits = first_digits(shared, tmp_path / "few", 1250)
    losses = numbers(python("lenet.py", digits, tmp_path / "ours", "1"), "loss")
    expected = numbers(java("LeNet.java", digits, tmp_path / "theirs", "1"), "loss")
    np.testing.assert_allclose(losses[:5], expected[:5], rtol=1e-3)
    np.testing.assert_allclose(losses, expected, rtol=1e-2)
    assert len(expected) == 20


@pytest.mark.large
def test_lenet_reaches_96_percent(shared, tmp_path):
    ours = python("lenet.py", shared / "mnist", tmp_path / "ours")
    assert ours.stdout.endswith("on 2000 digits\n")
    assert numbers(ours, "accuracy")[0] >= 0.96


def test_lenet_trains_on_the_training_files_if_they_are_there(shared, tmp_path):
    folder = first_digits(shared, first_digits(shared, tmp_path / "mnist", 70), 150, "train")
    done = python("lenet.py", folder, tmp_path / "model", "1")
    assert len(numbers(done, "loss")) == 3
    assert done.stdout.endswith("on 70 digits\n")


def test_lenet_names_what_is_wrong_and_overwrites_nothing(shared, tmp_path):
    folder, model = first_digits(shared, tmp_path / "mnist", 70), tmp_path / "model"
    assert "exists already" in python("lenet.py", folder, tmp_path).stderr
    assert f"Cannot read {tmp_path / IMAGES}" in python("lenet.py", tmp_path, model).stderr
    whole = (folder / LABELS).read_bytes()
    for content, cause in {
        whole[:-9]: "Cannot read",
        gzip.decompress(whole): "Not a gzipped file",
        gzip.compress(gzip.decompress(whole)[:-1]): "not a whole IDX file",
    }.items():
        (folder / LABELS).write_bytes(content)
        assert cause in python("lenet.py", folder, model).stderr
    assert not model.exists()


def test_the_legacy_example_prints_what_java_prints(legacy_jars, each_engine):
    twin = EXAMPLES / "java" / "LegacyColourNames.java"
    theirs = run("java", "-Duser.language=en", "-cp", legacy_jars / "*", twin)
    assert len(numbers(theirs, "(?:yellow|blue)")) == 2
    assert python("legacy_colour_names.py").stdout == theirs.stdout


def test_the_first_example_halves_its_vector(each_engine):
    assert python("scale_a_vector.py").stdout == "2.0\n"


def test_the_saved_model_example_gives_half_plus_two(each_engine, shared, tmp_path):
    np.savez(tmp_path / "in.npz", x=np.float32([3]))
    model = shared / "models/half_plus_two_tf2"
    done = python("run_saved_model.py", model, tmp_path / "in.npz", tmp_path / "out.npz")
    assert done.returncode == 0, done.stderr
    assert np.load(tmp_path / "out.npz")["y"].tolist() == [3.5]


@pytest.mark.large
def test_the_frozen_graph_example_gives_what_tensorflow_gives(each_engine, tensorflow, shared, tmp_path):
    model, v1 = shared / "models/mtcnn_pnet.pb", tensorflow.compat.v1
    with tensorflow.Graph().as_default() as graph, v1.Session() as session:
        v1.import_graph_def(v1.GraphDef.FromString(model.read_bytes()), name="")
        [fed] = (op.name for op in graph.get_operations() if op.type == "Placeholder")
        fetched = graph.get_operations()[-1].name
        image = np.random.default_rng(0).random((1, 24, 24, 3), np.float32)
        expected = session.run(f"{fetched}:0", {f"{fed}:0": image})
    np.savez(tmp_path / "in.npz", **{fed: image})
    done = python("run_frozen_graph.py", model, tmp_path / "in.npz", tmp_path / "out.npz", fetched)
    assert done.returncode == 0, done.stderr
    np.testing.assert_allclose(np.load(tmp_path / "out.npz")[fetched], expected, rtol=1e-4, atol=1e-6)
