"""Models that TensorFlow's Python API exports. Like those of `_port.py`, each maps a vector `x` to `y`."""

import runpy
from pathlib import Path
from types import SimpleNamespace

import pytest


@pytest.fixture(scope="session")
def port():
    """The functions of `_port.py`, and its path."""
    path = Path(__file__).with_name("_port.py")
    return SimpleNamespace(path=path, **runpy.run_path(str(path)))


@pytest.fixture(scope="session")
def python_models(tensorflow, tmp_path_factory):
    """A folder of them. The file that they took their asset from is gone."""
    folder = tmp_path_factory.mktemp("python_models")
    words = folder / "words.txt"
    words.write_text("zero\none\ntwo\nthree\n")
    export_module(tensorflow, folder / "tf2", str(words))
    for name, export in (
        ("tf1", export_session),
        ("tf1_constant", export_constant),
        ("odd", export_oddities),
    ):
        with tensorflow.Graph().as_default(), tensorflow.compat.v1.Session() as session:
            builder = tensorflow.compat.v1.saved_model.Builder(str(folder / name))
            builder.add_meta_graph_and_variables(
                session, ["serve"], **export(tensorflow, session, str(words))
            )
            builder.save()
    words.unlink()
    return folder


def word_numbers(tf, words):
    lines = tf.lookup.TextFileIndex
    contents = tf.lookup.TextFileInitializer(words, tf.string, lines.WHOLE_LINE, tf.int64, lines.LINE_NUMBER)
    return tf.lookup.StaticHashTable(contents, -1)


def export_module(tf, folder, words):
    module = tf.Module()
    module.w = tf.Variable([2.0, 3.0])
    module.table = word_numbers(tf, words)

    @tf.function(input_signature=[tf.TensorSpec([2], name="x")])
    def serve(x):
        return {"y": x * module.w + tf.cast(module.table.lookup(tf.constant(["three", "one"])), tf.float32)}

    @tf.function(input_signature=[])
    def train():
        return {"w": module.w.assign_add([1.0, 1.0])}

    tf.saved_model.save(module, str(folder), {"serving_default": serve, "train": train})


def signature(tf, inputs, outputs):
    v1 = tf.compat.v1.saved_model
    return v1.build_signature_def(
        *({key: v1.build_tensor_info(value) for key, value in each.items()} for each in (inputs, outputs))
    )


def export_session(tf, session, words):
    """A partitioned variable, a local one that the main op sets, and a table from an asset."""
    v1 = tf.compat.v1
    x = v1.placeholder(tf.float32, [2], "x")
    w = v1.get_variable("w", [2], initializer=v1.ones_initializer(), partitioner=v1.fixed_size_partitioner(2))
    offset = v1.get_variable("offset", initializer=100.0, collections=[v1.GraphKeys.LOCAL_VARIABLES])
    numbers = word_numbers(tf, words).lookup(tf.constant(["two", "absent"]))
    y = x * w + offset + tf.cast(numbers, tf.float32)
    trained = tf.concat([part.assign_add([step]) for part, step in zip(w, (1.0, 2.0), strict=True)], 0)
    session.run(v1.global_variables_initializer())
    session.run(trained)
    return {
        "signature_def_map": {
            "serving_default": signature(tf, {"x": x}, {"y": y}),
            "train": signature(tf, {}, {"w": trained}),
        },
        "assets_collection": v1.get_collection(v1.GraphKeys.ASSET_FILEPATHS),
        "main_op": tf.group(v1.local_variables_initializer(), v1.tables_initializer()),
    }


def export_constant(tf, session, words):
    x = tf.compat.v1.placeholder(tf.float32, [2], "x")
    return {"signature_def_map": {"serving_default": signature(tf, {"x": x}, {"y": x + 0.5})}}


def export_oddities(tf, session, words):
    """Signatures that Java cannot load or call, and one that needs the process that exported it."""
    v1 = tf.compat.v1
    x = v1.placeholder(tf.float32, [2], "x")
    sparse = v1.sparse_placeholder(tf.float32, [None, 4], "sparse")
    y = x + 0.5
    signatures = {
        "serving_default": signature(tf, {"x": x}, {"y": y}),
        "twice": signature(tf, {"x": x}, {"y": y, "again": y}),
        "sparse_in": signature(tf, {"s": sparse}, {"y": tf.reduce_sum(sparse.values)}),
        "sparse_out": signature(tf, {"x": x}, {"s": tf.SparseTensor([[0], [2]], x, [3])}),
        "ragged_out": signature(
            tf, {"x": x}, {"r": tf.RaggedTensor.from_row_splits(x, [0, 2], validate=False)}
        ),
        "PyFunc": signature(tf, {"x": x}, {"y": v1.py_func(abs, [x], tf.float32)}),
        "PyFuncStateless": signature(tf, {"x": x}, {"y": v1.py_func(abs, [x], tf.float32, stateful=False)}),
        "EagerPyFunc": signature(tf, {"x": x}, {"y": tf.py_function(abs, [x], tf.float32)}),
    }
    signatures["serving_default"].inputs["x"].tensor_shape.CopyFrom(tf.TensorShape(None).as_proto())
    return {"signature_def_map": signatures}
