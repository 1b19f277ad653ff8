import json
import os
import subprocess
import sys
from xml.etree import ElementTree

import numpy as np
import pytest

from javacompat.cli import main
from javacompat.kernels import all_kernels, find_kernel
from javacompat.kernels._registry import KERNELS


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


ON_ANOTHER_RELEASE = """
import os, sys
from javacompat.cli import main
from javacompat.conformance import runner
from javacompat.conformance.execution import Outcome, execute
from javacompat.spec.status import Code, OpError

def execute_on_release(case, mode, engine, options):
    match engine is runner.oracle()[0] and case.roots[0].op:
        case "LogicalNot":
            os.abort()
        case "BroadcastArgs":
            return Outcome(error=OpError(Code.NOT_FOUND, "Op type not registered"), stage="building")
        case "InvertPermutation":
            raise TypeError("the bindings have changed")
    return execute(case, mode, engine, options)

runner.oracle()
sys.modules["tensorflow"].__version__ = "2.99.0"
runner.execute = execute_on_release
sys.exit(main(["conform", *sys.argv[1:]]))
"""
forks = pytest.mark.skipif(not hasattr(os, "fork"), reason="the command forks")


def fail_on_another_release(*arguments):
    command = [sys.executable, "-c", ON_ANOTHER_RELEASE, *arguments]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 1 and "Traceback" not in done.stderr, done.stderr
    return done


@forks
def test_another_releases_crashes_and_missing_ops_are_reported(tensorflow):
    done = fail_on_another_release("--json", "LogicalNot", "BroadcastArgs", "InvertPermutation", "LogicalOr")
    report = json.loads(done.stdout)
    assert report["tensorflow"] == "2.99.0" and "verified against 2.21" in done.stderr
    aborting, missing, changed, same = report["ops"]
    assert [x["difference"] for x in aborting["failures"]] == ["the case ends the process"] * aborting[
        "cases"
    ]
    assert "not registered" in missing["failures"][0]["difference"]
    assert "the bindings have changed" in changed["failures"][0]["difference"]
    assert same["state"] == "verified"


@forks
def test_a_fuzz_run_reports_each_draw(tensorflow, tmp_path):
    xml = tmp_path / "a.xml"
    fail_on_another_release("LogicalNot", "BroadcastArgs", "--fuzz", "2", "--junit", xml)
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
