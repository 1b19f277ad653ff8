"""What the mirror writes opens in TensorFlow and in TensorFlow Java, and what they write opens here."""

import json
import shutil

import numpy as np
import pytest
from java_oracle.programs import output_on_jars

from javacompat import JavaQuirkWarning
from javacompat.org.tensorflow import SavedModelBundle, Session, Signature
from javacompat.org.tensorflow.op import Ops

pytestmark = pytest.mark.xdist_group("model_round_trips")

X = np.array([1, 2], np.float32)
# X times the factors of `_port.py`, once training has doubled each variable.
BUILT = {"constant": [2, 6], "reference": [4, 12], "resource": [20, 80], "both": [24, 92], "table": [11, 10]}
FROM_PYTHON = ["tf1", "tf2", "tf1_constant"]
EXPORTED = [*BUILT, *(f"{name}_{kind}" for name in FROM_PYTHON for kind in ("again", "extended"))]
NO_VALUE = "TFFailedPreconditionException"


def with_first_loader(tf, folder, train=False):
    v1 = tf.compat.v1
    with tf.Graph().as_default(), v1.Session() as session:
        signatures = v1.saved_model.loader.load(session, ["serve"], str(folder)).signature_def
        if train and "train" in signatures:
            session.run(signatures["train"].outputs["w"].name)
        serving = signatures["serving_default"]
        return session.run(serving.outputs["y"].name, {serving.inputs["x"].name: X}).tolist()


def train(bundle):
    if any(signature.key() == "train" for signature in bundle.signatures()):
        bundle.function("train").call({})


def extended(port, bundle):
    """The model's y, plus two new variables. Once trained, they add [24, 46]."""
    graph = bundle.graph()
    tf = Ops.create(graph)
    serving = bundle.function("serving_default").signature()
    x, y = graph.output(serving.getInputs()["x"].name), graph.output(serving.getOutputs()["y"].name)
    total = tf.math.addN([y, port.reference(tf, "new_w", 2, 3), port.resource(tf, "new_r", 10, 20)])
    return Signature.builder().input("x", x).output("y", total).build()


@pytest.fixture(scope="module")
def ours(port, python_models, tmp_path_factory):
    """The built models, and TensorFlow's after a step of training here."""
    folder = tmp_path_factory.mktemp("ours")
    port.write(folder)
    for name in FROM_PYTHON:
        source = shutil.copytree(python_models / name, folder / "source")
        with SavedModelBundle.load(str(source)) as bundle:
            train(bundle)
            bundle.function("serving_default").save(str(folder / f"{name}_again"))
            function = bundle.session().function(extended(port, bundle))
            port.train(bundle.session())
            function.save(str(folder / f"{name}_extended"))
        shutil.rmtree(source)
    return folder


@pytest.fixture(scope="module")
def expected(tensorflow, python_models):
    answers = dict(BUILT)
    for name in FROM_PYTHON:
        answers[f"{name}_again"] = y = with_first_loader(tensorflow, python_models / name, train=True)
        answers[f"{name}_extended"] = [y[0] + 24, y[1] + 46]
    return answers


def read_by_java(port, folder, names):
    outcomes = json.loads(output_on_jars(port.path, "read", *(str(folder / name) for name in names)))
    return dict(zip(names, outcomes.values(), strict=True))


@pytest.mark.parametrize("name", FROM_PYTHON)
def test_tensorflow_s_model_runs_here(name, port, python_models, tensorflow):
    assert port.read(python_models / name) == with_first_loader(tensorflow, python_models / name)


@pytest.mark.parametrize("name", EXPORTED)
def test_our_model_runs_here(name, port, ours, expected):
    assert port.read(ours / name) == expected[name]


@pytest.mark.parametrize("name", EXPORTED)
def test_our_model_runs_in_tensorflow_s_first_loader(name, ours, expected, tensorflow):
    assert with_first_loader(tensorflow, ours / name) == expected[name]


@pytest.mark.parametrize("name", EXPORTED)
def test_our_model_runs_in_tensorflow_s_second_loader(name, ours, expected, tensorflow):
    model = tensorflow.saved_model.load(str(ours / name))
    assert (
        model.signatures["serving_default"](x=tensorflow.constant(X))["y"].numpy().tolist() == expected[name]
    )


def test_our_models_and_checkpoints_open_in_java(jars, port, ours, expected):
    # Java's own saver restores reference variables alone, and a restore takes the place of the initializers.
    checkpoints = {"reference.checkpoint": BUILT["reference"], "both.checkpoint": NO_VALUE}
    assert read_by_java(port, ours, [*EXPORTED, *checkpoints]) == expected | checkpoints


@pytest.mark.parametrize("name", EXPORTED)
def test_our_model_survives_a_second_export(name, port, ours, expected, tmp_path):
    with SavedModelBundle.load(str(ours / name)) as bundle:
        SavedModelBundle.exporter(str(tmp_path)).withFunctions(*bundle.functions()).export()
    assert port.read(tmp_path) == expected[name]


@pytest.mark.parametrize("name", ["both", "tf1_extended", "tf2_extended"])
def test_tensorflow_can_save_every_variable_with_our_saver(name, ours, expected, port, tensorflow, tmp_path):
    v1 = tensorflow.compat.v1
    copy = shutil.copytree(ours / name, tmp_path / name, ignore=shutil.ignore_patterns("variables.*"))
    with tensorflow.Graph().as_default(), v1.Session() as session:
        saver = v1.saved_model.loader.load(session, ["serve"], str(ours / name)).saver_def
        session.run(saver.save_tensor_name, {saver.filename_tensor_name: str(copy / "variables/variables")})
    assert port.read(copy) == expected[name]


def test_our_checkpoint_is_keyed_by_node_name(ours, tensorflow):
    reader = tensorflow.train.load_checkpoint(str(ours / "both.checkpoint"))
    stored = {name: reader.get_tensor(name).tolist() for name in reader.get_variable_to_shape_map()}
    assert stored == {"w": [4, 6], "r": [20, 40]}


@pytest.mark.parametrize("name", ["tf1", "tf2"])
def test_a_loaded_model_s_checkpoint_has_its_own_keys_and_the_new_ones(
    name, port, python_models, expected, tensorflow, tmp_path
):
    prefix = str(tmp_path / "tuned")
    with SavedModelBundle.load(str(python_models / name)) as bundle:
        train(bundle)
        signature = extended(port, bundle)
        port.train(bundle.session())
        bundle.session().save(prefix)
        with Session(bundle.graph()) as session:
            session.initialize()
            session.restore(prefix)
            assert port.answer(session.function(signature)) == expected[f"{name}_extended"]

    def keys(prefix):
        return set(tensorflow.train.load_checkpoint(str(prefix)).get_variable_to_shape_map())

    assert keys(prefix) == keys(python_models / name / "variables/variables") | {"new_w", "new_r"}
    assert all(file.name.startswith("tuned.") for file in tmp_path.iterdir())


def test_java_s_models_and_checkpoints_give_here_what_they_give_in_java(jars, port, tmp_path):
    output_on_jars(port.path, "write", str(tmp_path))
    names = [*BUILT, "reference.checkpoint", "both.checkpoint"]
    in_java = read_by_java(port, tmp_path, names)
    with pytest.warns(JavaQuirkWarning) as warnings:
        assert {name: port.outcome(tmp_path / name) for name in names} == in_java
    assert in_java["reference"] == in_java["reference.checkpoint"] == BUILT["reference"]
    assert in_java["both"] == in_java["resource"] == in_java["table"] == NO_VALUE
    assert any("lacks 1 of the graph's variables, such as 'r'" in str(each.message) for each in warnings)
