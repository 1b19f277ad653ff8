import errno
import os
import stat

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from javacompat.spec.status import Code, OpError


def text(value):
    return np.array(os.fsencode(value), object)


def test_a_write_that_fails_leaves_the_old_file(run, tmp_path, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    (path := tmp_path / "file").write_text("old")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(OpError, match="file: No space left") as failure:
        run("WriteFile", text(path), text("new"))
    assert failure.value.code is Code.RESOURCE_EXHAUSTED
    assert [file.read_text() for file in tmp_path.iterdir()] == ["old"]


def test_a_write_keeps_links_and_permissions(run, tmp_path):
    (path := tmp_path / "file").touch(0o600)
    (link := tmp_path / "link").symlink_to("file")
    run("WriteFile", text(link), text("new"))
    assert (link.is_symlink(), path.read_text(), stat.S_IMODE(path.stat().st_mode)) == (True, "new", 0o600)


def test_a_pipe_is_written_to_and_not_replaced(run, tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    with os.fdopen(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        run("WriteFile", text(pipe), text("through"))
        assert reader.read() == b"through"


def test_patterns_match_what_tensorflow_matches(run, tensorflow, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "ab").mkdir()
    for name in (
        "a",
        "b",
        "aab",
        "aba",
        ".a",
        "-",
        "!",
        "^",
        "]",
        "[",
        "*",
        "\\",
        "a]",
        "[a",
        "ab/a",
        "ab/b",
    ):
        (tmp_path / name).touch()
    members = st.lists(
        st.sampled_from(["a", "b", "a-b", "!", "^", "]", "\\]", "[:alpha:]"]), min_size=1, max_size=3
    )
    tokens = st.sampled_from(["a", "b", "*", "*", "?", "]", "\\*", "\\[", "\\\\", "ab/", "*/"]) | members.map(
        lambda inside: f"[{''.join(inside)}]"
    )

    @settings(max_examples=300)
    @given(st.lists(tokens, max_size=4).map("".join))
    def check(pattern):
        expected = tensorflow.raw_ops.MatchingFiles(pattern=pattern).numpy().tolist()
        assert run("MatchingFiles", text(pattern)).tolist() == expected

    check()


def test_many_stars_do_not_backtrack(run, tmp_path):
    (tmp_path / ("a" * 200)).touch()
    assert run("MatchingFiles", text(tmp_path / ("*a" * 50 + "b"))).size == 0
