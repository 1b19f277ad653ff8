"""Statuses, reports, the allowlist and bad input."""

import json
import zipfile
from html import escape

import pytest
from lxml import html

from javacompat.apicheck import UnreadableError, _inputs, check
from javacompat.cli import main

ALLOWLIST = (
    'format = 1\n\n[[allow]]\nclass = "*.Shape"\nmember = "volume"\nreason = "Dropped in a later release."\n'
)


def page(*members, name="Shape", package="org.tensorflow.ndarray"):
    details = "".join(f'<div class="member-signature">{escape(member)}</div>' for member in members)
    declaration = f'<div class="type-signature">public class {name}</div>'
    return f'<html><body><div class="sub-title">{package}</div>{declaration}{details}</body></html>'


@pytest.fixture
def save(tmp_path):
    def save(content, name="Shape.html"):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return str(tmp_path / name)

    return save


@pytest.fixture
def refused(capsys):
    def refused(*arguments):
        assert main(["apicheck", *map(str, arguments)]) == 2
        captured = capsys.readouterr()
        assert not captured.out
        return captured.err

    return refused


def test_json_has_each_verdict_and_both_sides(save, capsys):
    path = save(page("public int size()", "public void wait()", "public ?? ??"))
    assert main(["apicheck", "--json", "--api", "current", path]) == 1
    report = json.loads(capsys.readouterr().out)
    [described] = report["pages"]
    assert (report["format"], described["class"]) == (1, "org.tensorflow.ndarray.Shape")
    assert [(each["member"], each["aspect"], each["verdict"]) for each in described["claims"]] == [
        ("Shape", "class", "kept"),
        ("size", "method", "kept"),
        ("size", "parameter count", "kept"),
        ("size", "static", "kept"),
        ("size", "return type", "broken"),
        ("wait", "method", "out of scope"),
        ("public ?? ??", "field", "unreadable"),
    ]
    assert (
        described["claims"][4].items() >= {"basis": "literal", "documented": "int", "found": "long"}.items()
    )


@pytest.mark.parametrize(
    ("package", "name", "member", "verdict"),
    [
        ("org.tensorflow", "Server", "public void start()", "kept"),
        ("org.tensorflow.op.annotation", "Endpoint", "public String name()", "out of scope"),
        ("org.tensorflow.ndarray.impl.dense", "DenseNdArray", "public int rank()", "out of scope"),
        ("org.tensorflow", "Graph", "public static Graph findGraph(a.TFJ_GraphId id)", "out of scope"),
        ("org.tensorflow", "Graph", "public static Graph findGraph(int id)", "broken"),
        ("org.tensorflow", "Grapher", "public void close()", "broken"),
        ("org.tensorflow.proto.framework", "GraphDef", "public int getNodeCount()", "kept"),
        ("org.tensorflow.proto.framework", "TupleValue", "public int getValuesCount()", "kept"),
    ],
)
def test_scope_is_the_parity_tests_and_old_packages_are_followed(save, package, name, member, verdict):
    report = check(save(page(member, name=name, package=package)), api="0.4")
    assert report.pages[0].claims[-1].verdict == verdict


def test_a_pages_text_stays_text(save, tmp_path, capsys):
    text = "1 <script>alert`1`</script> <img src=x> \x9b31m"
    report = tmp_path / "report.html"
    for _ in range(2):  # An earlier report is replaced.
        assert main(["apicheck", save(page(text), "a&amp;.html"), "--html", str(report)]) == 0
    tree = html.fromstring(report.read_bytes())
    assert text in tree.text_content() and "a&amp;.html" in tree.text_content()
    assert not tree.xpath("//script | //img | //*[@src or @href]")
    assert "\x9b" not in capsys.readouterr().out


def test_a_report_replaces_no_other_file(save, tmp_path, refused):
    path = save(page())
    assert "is not replaced" in refused(path, "--html", path)
    assert (tmp_path / "Shape.html").read_text() == page()
    assert "missing" in refused(path, "--html", tmp_path / "missing/report.html")


@pytest.mark.parametrize("text", [ALLOWLIST, "\ufeff" + ALLOWLIST.replace("\n", "\r\n")])
def test_an_allowance_excuses_its_claim_alone_and_must_be_used(save, text):
    allowlist = save(text, "allow.toml")
    allowed = check(save(page("public long volume()")), allowlist=allowlist)
    claim = allowed.pages[0].claims[-1]
    assert (allowed.status, claim.verdict, claim.reason) == (0, "broken", "Dropped in a later release.")
    assert check(save(page("public long volume()", "public long area()")), allowlist=allowlist).status == 1
    unused = check(save(page("public long size()")), allowlist=allowlist)
    assert unused.status == 1 and "unused in the allowlist: class *.Shape, member volume" in str(unused)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("format = 1", "format = 2", "format = 1"),
        ("reason =", "# reason =", "entry 1 needs a text as its reason"),
        ("member", "method", "entry 1 has 'method'"),
        ("[[allow]]", "[allow]", "[[allow]]"),
        ('"volume"', "volume", "line 5"),
        ('"volume"', "[" * 5000, "no allowlist"),
    ],
)
def test_a_faulty_allowlist_is_refused(save, refused, old, new, message):
    assert message in refused(save(page()), "--allowlist", save(ALLOWLIST.replace(old, new), "allow.toml"))


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("empty.html", "", "empty.html"),
        ("notes.txt", "Buy some milk.", "notes.txt"),
        ("wide.html", page().encode("utf-16"), "not UTF-8"),
        ("cut.html", "<!-- START OF CLASS DATA -->" + page(), "cut short"),
        ("deep.html", page().replace("<body>", "<div>" * 100_000), "nested more than 200 deep"),
        ("type.html", page(f"public {'List<' * 5000}T{'>' * 5000} size()"), "nested more than 32 deep"),
        ("false.jar", "no zip", "not a zip file"),
    ],
    ids=lambda value: value[:12],
)
def test_a_file_that_cannot_be_read_is_an_error(save, refused, name, content, message):
    error = refused(save(content, name))
    assert message in error and name in error


@pytest.mark.parametrize(
    ("entries", "message"),
    [
        ({"a/Shape.class": ""}, "named *-javadoc.jar"),
        ({"a/" * 100 + "Shape.html": page()}, "nested more than 64 deep"),
        ({"Shape.html": " " * 5000}, "the page is larger"),
        ({f"{index}.html": " " * 3000 for index in range(4)}, "the sum of its pages is larger"),
        ({f"{index}.js": "" for index in range(6)}, "more than 5 files"),
        ({"element-list": "", "a/Shape.html": page(), "a/Lost.html": ""}, "Lost.html"),
    ],
)
def test_a_jar_that_cannot_be_read_is_an_error(tmp_path, monkeypatch, refused, entries, message):
    for limit, value in {"MAX_PAGE_BYTES": 4000, "MAX_TOTAL_BYTES": 10_000, "MAX_FILES": 5}.items():
        monkeypatch.setattr(_inputs, limit, value)
    with zipfile.ZipFile(tmp_path / "a.jar", "w", zipfile.ZIP_DEFLATED) as jar:
        for name, content in entries.items():
            jar.writestr(name, content)
    assert message in refused(tmp_path / "a.jar")


def test_misuse_is_an_error(save, tmp_path, refused):
    assert "no page of a class" in refused(tmp_path)
    assert "No such file" in refused(tmp_path / "absent.html")
    assert "no mirror of the API '2.0'" in refused(save(page()), "--api", "2.0")
    assert "not Graph" in refused(save(page()), "--class", "Graph")
    with (tmp_path / "huge.html").open("wb") as file:
        file.truncate(1 << 32)
    assert "limit of 16 MiB" in refused(tmp_path / "huge.html")
    with pytest.raises(UnreadableError, match="no path"):
        check([])
