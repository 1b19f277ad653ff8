"""`javacompat inspect`."""

import contextlib
import io
import json
import subprocess
import sys

import pytest
from google.protobuf import text_format
from hypothesis import given
from hypothesis import strategies as st

from javacompat.cli import main
from javacompat.spec.protos import message_class

FLOAT = 'attr { key: "T" value { type: DT_FLOAT } }'
GRAPH = f"""
node {{ name: "x" op: "Placeholder" attr {{ key: "dtype" value {{ type: DT_FLOAT }} }}
        attr {{ key: "shape" value {{ shape {{ dim {{ size: -1 }} dim {{ size: 3 }} }} }} }} }}
node {{ name: "spare" op: "Const" }}
node {{ name: "hidden" op: "Neg" input: "x" {FLOAT} }}
node {{ name: "y" op: "Identity" input: "hidden" {FLOAT} }}
node {{ name: "init" op: "NoOp" }}
"""
# Python's callbacks and the TPU's ops will never have a native kernel.
MODEL = """
meta_graphs {
  meta_info_def { tags: "serve" tags: "gpu" }
  graph_def {
    node { name: "source" op: "PyFuncStateless" }
    node { name: "x" op: "Identity" input: "source" }
    node { name: "call" op: "PartitionedCall" input: "x" attr { key: "f" value { func { name: "outer" } } } }
    node { name: "plain" op: "Neg" input: "x:0" }
    node { name: "start" op: "EagerPyFunc" }
    library {
      function { signature { name: "outer" }
        node_def { name: "direct" op: "inner" }
        node_def { name: "dead" op: "TPUCompilationResult" }
        node_def { name: "effect" op: "PyFunc" }
        ret { key: "y" value: "direct:y:0" } }
      function { signature { name: "inner" }
        node_def { name: "a" op: "Bespoke" }
        node_def { name: "b" op: "Bespoke" input: "a:y:0" }
        ret { key: "y" value: "b:y:0" } }
      function { signature { name: "uncalled" } node_def { name: "a" op: "Bespoke" } }
    }
  }
  collection_def { key: "saved_model_main_op" value { node_list { value: "start" } } }
  signature_def { key: "called" value { method_name: "predict"
    inputs { key: "in" value { name: "x:0" dtype: DT_FLOAT tensor_shape { dim { size: -1 } } } }
    outputs { key: "out" value { name: "call:0" dtype: DT_INT64_REF
                                 tensor_shape { unknown_rank: true } } } } }
  signature_def { key: "plain" value {
    inputs { key: "in" value { dtype: DT_FLOAT tensor_shape { dim { size: 2 } } coo_sparse {
      indices_tensor_name: "i:0" values_tensor_name: "x:0" dense_shape_tensor_name: "s:0" } } }
    outputs { key: "out" value { name: "plain:0" dtype: DT_FLOAT } } } }
}
meta_graphs { meta_info_def { tags: "train" } graph_def { node { name: "odd" op: "Bespoke" } } }
"""


def inspect(*arguments):
    with (
        contextlib.redirect_stdout(io.StringIO()) as out,
        contextlib.redirect_stderr(io.StringIO()) as errors,
    ):
        return main(["inspect", *map(str, arguments)]), out.getvalue(), errors.getvalue()


def parsed(kind, text):
    return text_format.Parse(text, message_class(f"tensorflow.{kind}")())


@pytest.fixture
def model(tmp_path):
    (tmp_path / "saved_model.pbtxt").write_text(MODEL)
    return tmp_path


def test_signatures_have_their_feeds_and_fetches(model):
    report = json.loads(inspect(model, "--json")[1])
    assert (report["format"], report["kind"]) == (1, "SavedModel")
    assert [graph["tags"] for graph in report["graphs"]] == [["serve", "gpu"], ["train"]]
    called, plain = report["graphs"][0]["signatures"]
    assert called == {
        "key": "called",
        "method": "predict",
        "inputs": [{"key": "in", "tensors": ["x:0"], "dtype": "DT_FLOAT", "shape": [-1]}],
        "outputs": [{"key": "out", "tensors": ["call:0"], "dtype": "DT_INT64", "shape": None}],
    }
    assert plain["inputs"][0]["tensors"] == ["i:0", "x:0", "s:0"]


def test_each_missing_op_says_where_it_is_and_what_needs_it(model):
    status, output, _ = inspect(model, "--json")
    serving, training = (graph["missing_ops"] for graph in json.loads(output)["graphs"])
    assert status == 1
    assert list(serving[0]) == ["op", "registered", "nodes", "functions", "needed_to_load", "needed_by"]
    assert [list(missing.values()) for missing in (*serving, *training)] == [
        ["Bespoke", False, 3, ["inner", "uncalled"], False, ["called"]],
        ["EagerPyFunc", True, 1, [], True, []],
        ["PyFunc", True, 1, ["outer"], False, ["called"]],
        ["PyFuncStateless", True, 1, [], False, []],
        ["TPUCompilationResult", True, 1, ["outer"], False, []],
        ["Bespoke", False, 1, [], True, []],
    ]


def test_the_text_says_the_same(model):
    lines = [" ".join(line.split()) for line in inspect(model)[1].splitlines()]
    assert {
        "Tags: serve, gpu",
        "Signature called (predict)",
        "in feed x:0 DT_FLOAT [-1]",
        "out fetch call:0 DT_INT64 unknown shape",
        "Bespoke 3 nodes, in function inner and 1 more needed by called; "
        "TensorFlow does not know this op either",
        "EagerPyFunc 1 node needed to load",
        "PyFuncStateless 1 node not needed",
    } <= set(lines)


def test_a_model_may_be_named_by_its_folder_or_either_file(model):
    (model / "saved_model.pb").write_bytes(parsed("SavedModel", MODEL).SerializeToString())
    reports = [
        json.loads(inspect(model / name, "--json")[1]) for name in ("", "saved_model.pb", "saved_model.pbtxt")
    ]
    assert reports[0] == reports[1] == reports[2] | {"file": reports[0]["file"]}


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("graph.pb", parsed("GraphDef", GRAPH).SerializeToString()),
        ("graph.pbtxt", GRAPH.encode()),
        ("text.pb", GRAPH.encode()),
        ("GRAPH.PBTXT", GRAPH.replace("\n", "\r\n").encode("utf-8-sig")),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_graph_def_shows_its_placeholders_and_likely_outputs(name, content, tmp_path):
    (tmp_path / name).write_bytes(content)
    status, output, _ = inspect(tmp_path / name, "--json")
    signature = {
        "key": None,
        "method": "",
        "inputs": [{"key": "x", "tensors": ["x:0"], "dtype": "DT_FLOAT", "shape": [-1, 3]}],
        "outputs": [{"key": "y", "tensors": ["y:0"], "dtype": "DT_FLOAT", "shape": None}],
    }
    assert (status, json.loads(output)["graphs"]) == (
        0,
        [{"tags": None, "signatures": [signature], "missing_ops": []}],
    )


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("absent", None, "No such file"),
        ("", None, "Could not find saved_model.pb"),
        ("graph.pb", b"", "not a GraphDef"),
        ("graph.pb", parsed("GraphDef", GRAPH).SerializeToString()[:-3], "truncated"),
        ("model.h5", b"\x89HDF\r\n\x1a\n", "another kind of file"),
        ("graph.pbtxt", b"nodes {}", '"nodes"'),
        ("saved_model.pb", b"", "holds no graph"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_unreadable_input_gives_status_2_and_the_cause(name, content, cause, tmp_path):
    if content is not None:
        (tmp_path / name).write_bytes(content)
    status, output, errors = inspect(tmp_path / name)
    assert (status, output) == (2, "")
    assert str(tmp_path / name) in errors and cause in errors


@given(name=st.text(min_size=1) | st.sampled_from(["\x1b[2J", "a\nb", "\x9b31m", "\u202e", "a\rb"]))
def test_names_stay_inert_text(name, tmp_path_factory):
    file = tmp_path_factory.getbasetemp() / "names.pb"
    node = {"name": name, "op": f"?{name}"}
    file.write_bytes(message_class("tensorflow.GraphDef")(node=[node]).SerializeToString())
    lines = inspect(file)[1].split("\n")
    assert len(lines) == 8 and all(map(str.isprintable, lines))
    output = inspect(file, "--json")[1]
    assert output.isascii() and json.loads(output)["graphs"][0]["missing_ops"][0]["op"] == node["op"]


@given(
    position=st.integers(0, 10_000),
    byte=st.integers(0, 255),
    kind=st.sampled_from(["GraphDef", "SavedModel"]),
)
def test_an_altered_file_gets_a_report_or_an_error(position, byte, kind, tmp_path_factory):
    content = bytearray(
        parsed(kind, GRAPH if kind == "GraphDef" else MODEL).SerializeToString(deterministic=True)
    )
    content[position % len(content)] = byte
    file = tmp_path_factory.getbasetemp() / ("graph.pb" if kind == "GraphDef" else "saved_model.pb")
    file.write_bytes(content)
    status, output, errors = inspect(file)
    assert str(file) in (errors if status == 2 else output)


def test_it_reads_no_variables_and_imports_no_tensorflow(model):
    (model / "variables").mkdir()
    (model / "variables/variables.index").write_text("damaged")
    program = (
        "import sys; from javacompat.cli import main; "
        "print(main(['inspect', sys.argv[1]]), 'tensorflow' in sys.modules)"
    )
    done = subprocess.run([sys.executable, "-c", program, model], capture_output=True, text=True, check=True)
    assert done.stdout.endswith("\n1 False\n")
