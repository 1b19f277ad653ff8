"""The variables that Java drops are saved, and a failed export loses nothing."""

import errno
import itertools
import os
import shutil
from pathlib import Path

import numpy as np
import pytest

from javacompat import JavaQuirkWarning, JFloat
from javacompat.java.io import IOException
from javacompat.org.tensorflow import Graph, SavedModelBundle, Session
from javacompat.org.tensorflow.exceptions import (
    TensorFlowException,
    TFFailedPreconditionException,
    TFInvalidArgumentException,
)
from javacompat.org.tensorflow.ndarray import Shape
from javacompat.org.tensorflow.op import Ops
from javacompat.org.tensorflow.op.core import VarHandleOp
from javacompat.org.tensorflow.proto import SavedModel
from javacompat.org.tensorflow.types import TFloat32, TInt32


@pytest.fixture
def graph():
    with Graph() as graph:
        yield graph


@pytest.fixture
def tf(graph):
    return Ops.create(graph)


@pytest.fixture
def session(graph):
    with Session(graph) as session:
        yield session


@pytest.fixture
def prefix(tmp_path):
    return str(tmp_path / "checkpoint")


def restored(graph, prefix, *names):
    with Session(graph) as session:
        session.restore(prefix)
        return [np.asarray(session.runner().fetch(name).run().get(0)).tolist() for name in names]


def contents(folder):
    return {
        file.relative_to(folder).as_posix(): file.read_bytes() for file in folder.rglob("*") if file.is_file()
    }


def test_variables_that_are_added_after_a_save_are_in_the_next(port, graph, tf, session, prefix):
    port.reference(tf, "early", 1, 2)
    session.save(f"{prefix}-1")
    port.reference(tf, "late", 3, 4)
    port.resource(tf, "later", 5, 6)
    port.train(session)
    session.save(f"{prefix}-2")
    assert restored(graph, f"{prefix}-2", "early", "late", "later") == [[2, 4], [6, 8], [10, 12]]

    with pytest.warns(JavaQuirkWarning, match="lacks 2 of the graph's variables, such as 'late', 'later'"):
        session.restore(f"{prefix}-1")
    with session.runner().fetch("early").fetch("later").run() as result:
        assert [np.asarray(result[name]).tolist() for name in ("early", "later")] == [[1, 2], [10, 12]]


def test_saving_again_adds_no_nodes(port, graph, session, tmp_path, prefix):
    function = session.function(port.build(graph, "both"))
    counts = []
    for _ in range(2):
        session.save(prefix)
        session.restore(prefix)
        function.save(str(tmp_path))
        counts.append(len(list(graph.operations())))
    assert counts[0] == counts[1]


def test_a_variable_without_a_value_is_left_out(port, graph, tf, session, prefix):
    for number in range(5):
        port.resource(tf, f"set{number}", number, 0)
        tf.withName(f"unset{number}").varHandleOp(TFloat32, Shape.of(2), VarHandleOp.sharedName(f"u{number}"))
    session.save(prefix)
    with pytest.warns(JavaQuirkWarning, match="lacks 5 .*'unset0'"):
        assert restored(graph, prefix, *(f"set{n}" for n in range(5))) == [[n, 0] for n in range(5)]


def test_a_checkpoint_of_no_values_can_be_restored(tf, session, prefix):
    tf.withName("unset").varHandleOp(TFloat32, Shape.of(2))
    session.save(prefix)
    with pytest.warns(JavaQuirkWarning, match="'unset'"):
        session.restore(prefix)


def test_handles_to_one_variable_may_disagree_on_its_type_and_shape(graph, tf, session, prefix):
    handle = tf.withName("first").varHandleOp(TFloat32, Shape.of(2))
    tf.withName("scalar").varHandleOp(TFloat32, Shape.scalar())
    tf.withName("integer").varHandleOp(TInt32, Shape.of(2))
    session.run(tf.assignVariableOp(handle, tf.constant(JFloat[:]([1, 2]))))
    session.save(prefix)
    with pytest.warns(JavaQuirkWarning, match="lacks 1 .*'integer'"):
        assert restored(graph, prefix, "first") == [[1, 2]]


def test_a_resource_variable_refuses_a_value_of_another_shape(port, tf, session, prefix):
    port.resource(tf, "r", 1, 2)
    session.save(prefix)
    with Graph() as other:
        Ops.create(other).withName("r").varHandleOp(TFloat32, Shape.of(3))
        with pytest.raises(TFInvalidArgumentException, match="r_shape"):
            restored(other, prefix)


def test_a_wrong_prefix_is_refused_though_java_would_restore_nothing(port, tf, session, prefix):
    port.resource(tf, "r", 1, 2)
    with pytest.raises(TensorFlowException, match=r"checkpoint\.index"):
        session.restore(prefix)


def test_a_v1_checkpoint_is_restored_beside_a_resource(port, graph, tensorflow, prefix):
    tensorflow.raw_ops.Save(filename=prefix, tensor_names=["w"], data=[[7.0, 8.0]])
    port.build(graph, "both")
    with pytest.warns(JavaQuirkWarning, match="'r'"):
        assert restored(graph, prefix, "w") == [[7, 8]]


def test_a_loaded_model_restores_a_checkpoint_that_lacks_its_resources(
    port, graph, session, tmp_path, prefix
):
    session.function(port.build(graph, "both")).save(str(tmp_path))
    with Graph() as other:
        port.reference(Ops.create(other), "w", 0, 0)
        with Session(other) as writer:
            writer.save(prefix)
    with SavedModelBundle.load(str(tmp_path)) as bundle:
        with pytest.warns(JavaQuirkWarning, match="'r'"):
            bundle.session().restore(prefix)
        assert port.answer(bundle.function("serving_default")) == [10, 40]


def test_an_export_replaces_the_old_model_s_files_and_no_others(
    port, graph, session, python_models, tmp_path
):
    folder = shutil.copytree(python_models / "tf2", tmp_path / "model")
    for name in ("notes.txt", "variables/notes.txt", "variables/variables.data-00001-of-00002"):
        (folder / name).write_text("mine")
    session.function(port.build(graph, "reference")).save(str(folder))
    assert port.read(folder) == [2, 6]
    assert sorted(contents(folder)) == [
        "assets/words.txt",
        "notes.txt",
        "saved_model.pb",
        "variables/notes.txt",
        "variables/variables.data-00000-of-00001",
        "variables/variables.index",
    ]


def test_a_model_can_be_exported_over_itself(port, python_models, tmp_path):
    folder = shutil.copytree(python_models / "tf2", tmp_path / "model")
    before = port.read(folder)
    with SavedModelBundle.load(str(folder)) as bundle:
        bundle.function("train").call({})
        bundle.function("serving_default").save(str(folder))
    assert port.read(folder) == [before[0] + 1, before[1] + 2]


@pytest.mark.parametrize("fault", [OSError(errno.ENOSPC, "No space left on device"), KeyboardInterrupt()])
@pytest.mark.parametrize("call", ["replace", "fsync"])
def test_an_export_that_fails_at_any_step_leaves_the_old_model(
    call, fault, port, graph, session, python_models, tmp_path, monkeypatch
):
    folder = shutil.copytree(python_models / "tf2", tmp_path / "model")
    before, entries = contents(folder), sorted(folder.iterdir())
    function = session.function(port.build(graph, "both"))
    real = getattr(os, call)
    failures = 0
    for step in range(20):
        calls = itertools.count()

        def failing(*arguments, step=step, calls=calls):
            if next(calls) == step:
                raise fault
            return real(*arguments)

        monkeypatch.setattr(os, call, failing)
        try:
            function.save(str(folder))
        except (IOException, TensorFlowException, KeyboardInterrupt):
            assert (contents(folder), sorted(folder.iterdir())) == (before, entries)
            failures += 1
        else:
            assert port.read(folder) == [12, 46]
            before, entries = contents(folder), sorted(folder.iterdir())
    assert failures >= 3


def test_an_export_with_an_uninitialized_variable_leaves_the_old_model(
    port, graph, tf, session, python_models, tmp_path
):
    folder = shutil.copytree(python_models / "tf1", tmp_path / "model")
    before = contents(folder)
    tf.variable(Shape.of(2), TFloat32)
    with pytest.raises(TFFailedPreconditionException, match="uninitialized"):
        session.function(port.build(graph, "reference")).save(str(folder))
    assert contents(folder) == before


def test_an_asset_that_has_gone_since_the_load_fails_the_export(python_models, tmp_path):
    folder = shutil.copytree(python_models / "tf2", tmp_path / "model")
    with SavedModelBundle.load(str(folder)) as bundle:
        (folder / "assets/words.txt").unlink()
        with pytest.raises(IOException, match=r"words\.txt"):
            bundle.function("serving_default").save(str(tmp_path / "copy"))
    assert contents(tmp_path / "copy") == {}


def test_an_asset_s_name_cannot_lead_an_export_out_of_its_folder(python_models, tmp_path):
    folder = shutil.copytree(python_models / "tf2", tmp_path / "model")
    shutil.copy(folder / "assets/words.txt", tmp_path)
    file = Path(folder, "saved_model.pb")
    model = SavedModel.parseFrom(file.read_bytes()).toBuilder()
    model.getMetaGraphsBuilder(0).getAssetFileDefBuilder(0).setFilename("../../words.txt")
    file.write_bytes(bytes(model.build().toByteArray()))
    with (
        SavedModelBundle.load(str(folder)) as bundle,
        pytest.raises(TFFailedPreconditionException, match="outside the folder of assets"),
    ):
        bundle.function("serving_default").save(str(tmp_path / "copy"))
    assert contents(tmp_path / "copy") == {}
