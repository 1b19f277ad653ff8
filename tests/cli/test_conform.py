import json
import os
from xml.etree import ElementTree

import numpy as np
import pytest

from javacompat.cli import main
from javacompat.conformance import runner
from javacompat.conformance.execution import Outcome, execute
from javacompat.kernels import all_kernels, find_kernel
from javacompat.kernels._registry import KERNELS
from javacompat.runtime.engine import load_engine
from javacompat.spec.status import Code, OpError


def test_json_has_each_op_and_counts_only_java_s(tensorflow, capsys):
    assert main(["conform", "--json", "BroadcastDynamicShape", "ensureshape", "AddV2", "AddV2"]) == 0
    report = json.loads(capsys.readouterr().out)
    states = {record["op"]: record["state"] for record in report["ops"]}
    assert states == {"BroadcastArgs": "verified", "EnsureShape": "verified", "AddV2": "verified"}
    native = report["counts"].pop("native")
    assert 200 <= native < len(all_kernels())
    assert report["counts"] == {"declared": 1285, "partial": 0, "verified": 2, "failed": 0}


def test_a_failure_prints_a_snippet_and_exits_with_1(tensorflow, capsys, monkeypatch, tmp_path):
    monkeypatch.setitem(KERNELS, "Floor", find_kernel("Floor")._replace(compute=np.ceil))
    xml, html = tmp_path / "a.xml", tmp_path / "a.html"
    assert main(["conform", "Floor", "--junit", str(xml), "--html", str(html)]) == 1
    printed = capsys.readouterr().out
    assert "Floor: failed" in printed
    assert "call('Floor', array(" in printed
    assert printed.endswith("0 partial, 0 verified, 1 failed\n")
    root = ElementTree.parse(xml).getroot()
    assert f"1 ops, {root.get('tests')} cases, {root.get('failures')} failures" in printed
    assert "call('Floor', array(" in root.findtext(".//failure")
    assert 'href="#op-Floor"' in html.read_text("utf-8")


@pytest.fixture
def another_release(tensorflow, monkeypatch):
    """The native engine stands in for it, since a fork of this process cannot run TensorFlow."""
    native = load_engine("native")

    def execute_on_release(case, mode, engine, options):
        match None if engine is native else case.roots[0].op:
            case "LogicalNot":
                os.abort()
            case "BroadcastArgs":
                return Outcome(error=OpError(Code.NOT_FOUND, "Op type not registered"), stage="building")
            case "InvertPermutation":
                raise TypeError("the bindings have changed")
        return execute(case, mode, native, options)

    monkeypatch.setattr(tensorflow, "__version__", "2.99.0")
    monkeypatch.setattr(runner, "execute", execute_on_release)


def test_another_releases_crashes_and_missing_ops_are_reported(another_release, capsys):
    ops = ["LogicalNot", "BroadcastArgs", "InvertPermutation", "LogicalOr"]
    assert main(["conform", "--json", *ops]) == 1
    printed = capsys.readouterr()
    report = json.loads(printed.out)
    assert report["tensorflow"] == "2.99.0" and "verified against 2.21" in printed.err
    aborting, missing, changed, same = report["ops"]
    assert [x["difference"] for x in aborting["failures"]] == ["the case ends the process"] * aborting[
        "cases"
    ]
    assert "not registered" in missing["failures"][0]["difference"]
    assert "the bindings have changed" in changed["failures"][0]["difference"]
    assert same["state"] == "verified"


def test_a_fuzz_run_reports_each_draw(another_release, tmp_path):
    xml = tmp_path / "a.xml"
    assert main(["conform", "LogicalNot", "BroadcastArgs", "--fuzz", "2", "--junit", str(xml)]) == 1
    aborting, missing = ElementTree.parse(xml).getroot()
    assert [x.get("message") for x in aborting.iter("skipped")] == ["TensorFlow ends the process"] * 2
    assert missing.get("failures") == "2"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["conform", "MatMull"], "no op named 'MatMull'. Close: MatMul"),
        (["conform", "CrossReplicaSum"], "CrossReplicaSum has no native kernel"),
        (["conform", "--fuzz", "0"], "'0' is not a positive whole number"),
        (["conform", "--seed", "1"], "need --fuzz"),
        (["conform", "--inputs", "a.npz"], "--inputs needs --model"),
        (["conform", "Exp", "--model", "a.pb"], "--model takes neither ops"),
        ([], "COMMAND"),
    ],
)
def test_misuse_exits_with_2_and_names_the_cause(arguments, message, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(arguments)
    assert message in capsys.readouterr().err
