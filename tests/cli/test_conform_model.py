"""`javacompat conform --model`, on small graphs in text form and on the public models."""

import json
import shlex
import tempfile
from pathlib import Path
from xml.etree import ElementTree

import lxml.html
import numpy as np
import pytest
from google.protobuf import text_encoding

from javacompat.cli import main
from javacompat.kernels import find_kernel
from javacompat.kernels._registry import KERNELS
from javacompat.runtime.choice import engine_name
from javacompat.spec.status import invalid

FLOAT = "type: DT_FLOAT"


def quoted(text):
    return f'"{text_encoding.CEscape(text.encode(), as_utf8=False)}"'


def attrs_of(**attrs):
    return " ".join(f'attr {{ key: "{key}" value {{ {value} }} }}' for key, value in attrs.items())


def fields(name, op, *inputs, **attrs):
    inputs = " ".join(f"input: {quoted(x)}" for x in inputs)
    return f"name: {quoted(name)} op: {quoted(op)} {inputs} {attrs_of(**attrs or {'T': FLOAT})}"


def node(*arguments, **attrs):
    return f"node {{ {fields(*arguments, **attrs)} }}\n"


X = node("x", "Placeholder", dtype=FLOAT, shape="shape { dim { size: -1 } dim { size: 3 } }")
CHAIN = X + node("t", "Tanh", "x") + node("e", "Exp", "t") + node("y", "AddV2", "e", "x")
VARIABLE = node("v", "VariableV2", dtype=FLOAT, shape="shape {}") + node("y", "AddV2", "x", "v")
ONE = node("one", "Const", dtype=FLOAT, value="tensor { dtype: DT_FLOAT float_val: 1 }")


@pytest.fixture(autouse=True)
def scratch(tensorflow, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))


def conform(text, *options):
    Path("model.pbtxt").write_text(text + "versions { producer: 1000 }")
    return main(["conform", "--model", "model.pbtxt", *options])


def plant(monkeypatch, op, **changes):
    monkeypatch.setitem(KERNELS, op, find_kernel(op)._replace(**changes))


def differing(report):
    return [(x["op"], x["name"]) for x in report["nodes"] if x["verdict"] == "failed"]


def test_each_node_and_each_output_is_compared(capsys):
    assert conform(CHAIN, "--json") == 0
    report = json.loads(capsys.readouterr().out)
    assert {x["name"]: x["verdict"] for x in report["nodes"]} == dict.fromkeys("tey", "passed")
    assert [(x["name"], x["verdict"]) for x in report["outputs"]] == [("y:0", "passed")]
    assert report["runs"] == [
        {"signature": None, "inputs": [{"key": "x", "shape": [2, 3], "drawn": True}], "failure": None}
    ]


def refuse(x):
    raise invalid("planted")


@pytest.mark.parametrize("wrong", [np.sin, np.ravel, lambda x: x * np.nan, refuse])
def test_a_wrong_kernel_is_named_and_no_other(wrong, monkeypatch, capsys):
    plant(monkeypatch, "Tanh", compute=wrong)
    assert conform(CHAIN, "--json") == 1
    report = json.loads(capsys.readouterr().out, parse_constant=pytest.fail)
    assert differing(report) == [("Tanh", "t")]
    assert [x["name"] for x in report["nodes"] if x["verdict"] == "passed"] == ["y", "e"]


def test_the_command_that_is_printed_shows_the_difference_again(monkeypatch, capsys):
    with monkeypatch.context() as patch:
        plant(patch, "Exp", compute=np.expm1)
        assert conform(CHAIN) == 1
        [line] = (x for x in capsys.readouterr().out.splitlines() if "javacompat conform" in x)
        arguments = shlex.split(line.partition(": javacompat ")[2])
        assert main(arguments) == 1
        assert "Exp node" in capsys.readouterr().out
    assert main(arguments) == 0


def test_a_wrong_kernel_is_found_in_a_saved_models_functions(shared, monkeypatch, capsys):
    plant(monkeypatch, "Mul", compute=np.subtract)
    model = str(shared / "models/half_plus_two_tf2")
    assert main(["conform", "--model", model, "--signature", "regress_x_to_y", "--json"]) == 1
    [(op, name)] = differing(json.loads(capsys.readouterr().out))
    assert op == "Mul" and " in function " in name


def test_a_fault_that_shows_only_outside_lockstep_fails_the_whole_run(monkeypatch, capsys):
    plant(monkeypatch, "Exp", compute=lambda x: np.expm1(x) if engine_name() == "native" else np.exp(x))
    assert conform(CHAIN, "--json") == 1
    report = json.loads(capsys.readouterr().out)
    assert not differing(report) and [x["verdict"] for x in report["outputs"]] == ["failed"]


def test_a_model_that_loads_only_on_tensorflow_is_a_difference(monkeypatch, capsys):
    plant(monkeypatch, "Tanh", shape=lambda *_, **__: refuse(None))
    assert conform(CHAIN) == 1
    assert "only the native engine fails: Tanh node 't'" in capsys.readouterr().out


def test_an_op_without_a_native_kernel_is_named_and_the_rest_is_compared(monkeypatch, capsys):
    find_kernel("Tanh")
    monkeypatch.delitem(KERNELS, "Tanh")
    assert conform(CHAIN, "--json") == 1
    report = json.loads(capsys.readouterr().out)
    assert differing(report) == [("Tanh", "t")] and len(report["nodes"]) == 3


def test_unseeded_random_numbers_are_no_difference(capsys):
    noise = node("s", "Shape", "x") + node("r", "RandomUniform", "s", T="type: DT_INT32", dtype=FLOAT)
    assert conform(X + noise + node("y", "AddV2", "x", "r")) == 0
    assert "RandomUniform is not compared at 1 node" in capsys.readouterr().out


def test_given_inputs_reach_the_nodes(monkeypatch):
    plant(monkeypatch, "Tanh", compute=lambda x: np.abs(np.tanh(x)))
    np.savez("negative.npz", x=-np.ones((1, 3)))
    np.savez("positive.npz", x=np.ones((1, 3)))
    assert [conform(CHAIN, "--inputs", f"{sign}.npz") for sign in ("negative", "positive")] == [1, 0]


def test_fetch_limits_what_runs(monkeypatch):
    plant(monkeypatch, "Exp", compute=np.expm1)
    assert [conform(CHAIN, "--fetch", name) for name in ("t", "e:0")] == [0, 1]


def test_a_run_that_stops_is_no_success_in_any_report(capsys):
    model = X + VARIABLE + ONE + node("set", "Assign", "v", "one")
    assert conform(model, "--junit", "a.xml", "--html", "a.html") == 2
    assert "--init" in capsys.readouterr().err
    root = ElementTree.parse("a.xml").getroot()
    assert root.get("errors") == "1" and "uninitialized" in root.find(".//testcase/error").text
    assert "1 run stopped" in Path("a.html").read_text("utf-8")
    assert conform(model, "--init", "set") == 0
    assert conform(model + 'node { name: "init" op: "NoOp" input: "^set" }') == 0


@pytest.mark.parametrize(
    ("text", "options", "cause"),
    [
        ("", [], "model.pbtxt is not a GraphDef"),
        ("node {", [], "model.pbtxt"),
        (X + node("t", "Frob", "x"), [], "not registered 'Frob'"),
        (X + node("t", "Tanh", "q"), [], "Unknown input node 'q'"),
        (X, [], "Name one with --fetch"),
        (CHAIN.replace("size: 3", "size: 3000000000"), [], "'x' cannot be drawn"),
        (CHAIN, ["--fetch", "q"], "no node 'q'"),
        (CHAIN, ["--fetch", "t:1"], "'t:1' is not an output"),
        (CHAIN, ["--init", "q"], "no node 'q'"),
        (CHAIN, ["--signature", "s"], "has no tags or signatures"),
        (CHAIN, ["--inputs", "absent.npz"], "absent.npz: No such file"),
        (CHAIN, ["--html", "model.pbtxt"], "is not a report of this kind"),
        (CHAIN, ["--model", "absent"], "absent: No such file"),
    ],
    ids=lambda value: value if isinstance(value, str) and "{" not in value else "",
)
def test_bad_input_exits_with_2_and_names_the_cause(text, options, cause, capsys):
    assert conform(text, *options) == 2
    printed = capsys.readouterr()
    assert cause in printed.err and not printed.out


@pytest.mark.parametrize(("option", "existing"), [("--signature", "'timestwo'"), ("--tags", "'serve'")])
def test_a_wrong_choice_lists_what_the_model_has(option, existing, shared, capsys):
    assert main(["conform", "--model", str(shared / "models/multiple_signatures"), option, "other"]) == 2
    assert existing in capsys.readouterr().err


NAME = '<script>alert("\'&amp;")</script>]]>--> \x1b[2J\x07\r\n\x9b\u202e\ufffe'
SHOWN = '<script>alert("\'&amp;")</script>]]>--> \\x1b[2J\\x07\\r\\n\\x9b\\u202e\\ufffe'


def saved_model_with_odd_names():
    """A graph's own nodes cannot have such names. Those of a function can, and so can a signature's keys."""
    function = f"""
        signature {{ name: "f" input_arg {{ name: "a" {FLOAT} }} output_arg {{ name: "b" {FLOAT} }} }}
        node_def {{ {fields(NAME, "Exp", "a")} }} ret {{ key: "b" value: {quoted(f"{NAME}:y:0")} }}"""
    types = f"list {{ {FLOAT} }}"
    call = node("y", "PartitionedCall", "x", Tin=types, Tout=types, f='func { name: "f" }')
    tensor = "dtype: DT_FLOAT tensor_shape { dim { size: -1 } dim { size: 3 } }"
    Path("saved_model.pbtxt").write_text(f"""meta_graphs {{
        meta_info_def {{ tags: "serve" }}
        graph_def {{ {X} {call} library {{ function {{ {function} }} }} versions {{ producer: 1000 }} }}
        signature_def {{ key: {quoted(NAME)} value {{
            inputs {{ key: {quoted(NAME)} value {{ name: "x:0" {tensor} }} }}
            outputs {{ key: "y" value {{ name: "y:0" {tensor} }} }} }} }} }}""")
    return ["conform", "--model", "."]


def is_plain(text):
    return text.replace("\n", "").isprintable()


def test_names_from_a_model_stay_text_in_every_report(monkeypatch, capsys):
    plant(monkeypatch, "Exp", compute=np.expm1)
    command = saved_model_with_odd_names()
    assert main([*command, "--junit", "a.xml", "--html", "a.html"]) == 1
    printed = capsys.readouterr().out
    assert is_plain(printed)
    assert f"Exp node {SHOWN} in function f:" in printed and f"Signature {SHOWN} is fed {SHOWN}" in printed

    [failed] = ElementTree.parse("a.xml").findall(".//testcase[failure]")
    assert failed.get("name") == f"{SHOWN} in function f"

    page = lxml.html.parse("a.html")
    assert not page.xpath("//script") and is_plain(page.find("body").text_content().replace("\xa0", ""))
    assert page.xpath("//tr[@class='failed']/td")[0].text == f"{SHOWN} in function f"

    assert main([*command, "--json"]) == 1
    printed = capsys.readouterr().out
    assert is_plain(printed) and differing(json.loads(printed)) == [("Exp", f"{NAME} in function f")]


def test_a_name_stays_text_in_a_refusal(capsys):
    assert conform(X + node(NAME, "Tanh", "x")) == 2
    printed = capsys.readouterr().err
    assert is_plain(printed) and SHOWN in printed


@pytest.mark.large
def test_every_public_model_agrees(shared):
    models = sorted((shared / "models").iterdir())
    assert models
    assert [path.name for path in models if main(["conform", "--model", str(path)])] == []
