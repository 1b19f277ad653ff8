"""JUnit XML, the HTML page, and the files that they go to."""

import math
from xml.etree import ElementTree

import lxml.html
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from javacompat.conformance.census import WHOLE_MODEL
from javacompat.conformance.reports import junit, page
from javacompat.conformance.reports.destinations import Destinations
from javacompat.conformance.reports.results import CaseResult, OpResult, Report
from javacompat.spec.status import OpError

WRONG = CaseResult("second", "failed", 0.25, "it differs", "first line\nsecond line")
REPORT = Report(
    "Title",
    ["Summary"],
    [
        OpResult("Exp", "failed", [CaseResult("first", "passed", 1e-7), WRONG]),
        OpResult("Tanh", "verified", [CaseResult("rejected", "passed")]),
        OpResult("AddV2", "partial", [CaseResult("gap", "skipped", message="known")], ["Not covered: NaN"]),
        OpResult(WHOLE_MODEL, "failed", [CaseResult("y", "failed", math.inf, "it fails")]),
    ],
)


def test_junit_has_a_suite_for_each_op_with_counts_that_add_up():
    root = ElementTree.fromstring(junit.render(REPORT))
    # Jenkins's schema allows no `skipped` on the root.
    assert root.attrib == {"name": "Title", "tests": "5", "failures": "2", "errors": "0"}
    assert [suite.get("name") for suite in root][:2] == ["math.Exp", "math.Tanh"]
    for suite in root:
        found = [len(suite.findall(f"testcase{x}")) for x in ("", "/failure", "/error", "/skipped")]
        assert [int(suite.get(key)) for key in ("tests", "failures", "errors", "skipped")] == found
    failure = root.find(".//testcase[@classname='math.Exp'][@name='second']/failure")
    assert (failure.get("message"), failure.text) == ("it differs", "it differs\n\nfirst line\nsecond line")


def test_the_page_has_each_family_and_each_ops_cases_and_worst_error():
    root = lxml.html.fromstring(page.render(REPORT))
    assert root.find_class("verdict")[0].text == "2 cases differ from TensorFlow"
    card = root.xpath("//nav/a[strong='math']")[0]
    assert list(card.itertext()) == ["math", "Ops: 1 failed, 1 verified", "3 cases, worst error 0.25"]
    op = root.get_element_by_id("op-Exp")
    assert list(op.find("summary").itertext()) == ["Exp", "failed", "1 of 2 differ", "0.25"]
    assert op.xpath(".//tr/td[1]/text()") == ["second", "first"]
    assert op.findtext(".//pre") == WRONG.evidence


def test_the_page_needs_no_other_file_and_each_link_has_a_target():
    root = lxml.html.fromstring(page.render(REPORT))
    links, ids = [link for _, _, link, _ in root.iterlinks()], root.xpath("//@id")
    assert len(links) == 5 and set(links) <= {f"#{name}" for name in ids}
    assert len(set(ids)) == len(ids) and not any(" " in name for name in ids)


def report_with(text):
    result = OpResult("Exp", "failed", [CaseResult(text, "failed", 1, text, text)], [text])
    return Report(text, [text], [result], stops=[(text, text)])


def outline(root):
    return [(element.tag, sorted(element.attrib)) for element in root.iter()]


@settings(max_examples=40)
@given(st.text(st.characters(exclude_categories=()), min_size=1))
@example('</title></style></pre><img src=x onerror=a()>"\' a="]]><!-- &lt;\0\x1b[0m\ud800\uffff')
def test_no_text_changes_the_structure_of_a_report(text):
    for writer, parse in ((junit, ElementTree.fromstring), (page, lxml.html.fromstring)):
        content = writer.render(report_with(text))
        assert outline(parse(content)) == outline(parse(writer.render(report_with("plain"))))
        assert content.decode().replace("\n", "").isprintable()


@pytest.mark.parametrize(("kind", "writer"), [("junit", junit), ("html", page)])
@pytest.mark.parametrize(
    "resave", [bytes, lambda x: b"\xef\xbb\xbf" + x.replace(b"\n", b"\r\n"), lambda x: b""]
)
def test_an_earlier_report_is_replaced(kind, writer, resave, tmp_path):
    path = tmp_path / "new" / "report"
    Destinations({kind: str(path)}).write(report_with("earlier"))
    path.write_bytes(resave(path.read_bytes()))
    Destinations({kind: str(path)}).write(REPORT)
    assert path.read_bytes() == writer.render(REPORT)


@pytest.mark.parametrize(
    ("names", "cause"),
    [
        ({"html": "mine"}, "not a report of this kind"),
        ({"html": "."}, "is a folder"),
        ({"junit": "new/"}, "is a folder"),
        ({"junit": "mine/report"}, "cannot be written"),
        ({"junit": "a", "html": "./a"}, "the same file"),
    ],
)
def test_a_bad_destination_is_refused_before_the_run(names, cause, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "mine").write_text("<!doctype html>\n<p>My page")
    with pytest.raises(OpError, match=cause):
        Destinations(names)


def test_a_file_that_appears_during_the_run_is_kept(tmp_path):
    destinations = Destinations({"html": str(path := tmp_path / "mine")})
    path.write_text("My page")
    with pytest.raises(OpError, match="not a report"):
        destinations.write(REPORT)
    assert path.read_text() == "My page"
