from __future__ import annotations

import codecs
import zlib
from collections.abc import Iterator
from typing import Any

from javacompat.conformance.cases._files import scratch_file, scratch_folder
from javacompat.conformance.cases._tables import contents, filling, new_table
from javacompat.conformance.program import Call, array
from javacompat.conformance.suite import Case, Suite, cases
from javacompat.spec.dtypes import DType

_OPS = ("InitializeTableFromTextFile", "InitializeTableFromTextFileV2")
_WORDS = array([b"a", b"b", b"c", b"ab", b"a\r", b"a\rb\rc", b" ", b"b ", codecs.BOM_UTF8 + b"a", b"\xff\0"])
_WORD_TO_ID = {"key_index": -2, "value_index": -1}


def _file(content: bytes) -> str:
    return scratch_file(f"vocabulary-{zlib.crc32(content)}.txt", content)


def _table(op: Suite, key_dtype: DType = DType.STRING, value_dtype: DType = DType.INT64) -> Call:
    return new_table(
        "HashTable" + "V2" * op.name.endswith("V2"), array([], key_dtype), array([], value_dtype)
    )


def _read(op: Suite, content: bytes, keys: Any = _WORDS, dtype: DType = DType.INT64, **attrs: Any) -> Case:
    table = _table(op, DType.of(array(keys).dtype), dtype)
    return Case(*contents(table, keys, op(table, _file(content), **_WORD_TO_ID | attrs)))


@cases(_OPS[1])
def lines(op: Suite) -> Iterator[Case]:
    for content in (
        *(b"a\nb\nc\n", b"a\nb\nc", b"a\r\nb\r\nc\r\n", b"a\r\nb\r\nc\r", b"a\rb\rc\r", b"a\r\r\nc\n\r"),
        *(b"", b"\n", b"\r", b"\na\n", b"a\n\nb\n", b"a\nb\n\n", b"a\r\n\r\nb", b"a\n \nb \n\xff\0"),
        *(b"a\nb\na\n", b"a\na\n\n", b"a\n\na\n", codecs.BOM_UTF8 + b"a\nb\n", "a\nb\n".encode("utf-16")),
    ):
        yield _read(op, content)
    for content in (b"a\nb\nc\n", b"a\nb\n\n", b""):
        yield from (_read(op, content, vocab_size=size) for size in (0, 2, 3, 4))
    yield from (_read(op, b"a\nb\n", offset=offset) for offset in (5, -1, 2**63 - 1))


@cases(_OPS[1])
def columns(op: Suite) -> Iterator[Case]:
    numbers = b"a\t7\t1\nb\t -2 \t2\textra\n"
    for dtype in (DType.INT32, DType.INT64, DType.FLOAT, DType.DOUBLE, DType.STRING, DType.BOOL):
        yield _read(op, numbers, dtype=dtype, key_index=0, value_index=1, offset=10)
        yield from (_read(op, b"1\n0\n", ["1"], dtype, value_index=index) for index in (-1, -2))
    for dtype in (DType.INT32, DType.INT64):
        for content, index in ((numbers, 2), (numbers, -1), (b"1\n2\n", -2), (b"1\n2.0\n", 0)):
            keys = array([0, 1, 2, 3], dtype)
            yield _read(op, content, keys, DType.STRING, key_index=index, value_index=0, offset=1)
    for content in (b"a,1\nb,1\na,1", b"a,1\na,2", b"a,1\nb", b"a,1\nb,", b",1", b'"a,b",1', b"a,1\na,2\nb"):
        yield _read(op, content, key_index=0, value_index=1, delimiter=",")
    for content in (b"a 0.1\nb -inf\nc 1e39\nab nan", b"a nan\na nan", b"a 1,5", b"a 2147483648", b"a 1\0x"):
        for dtype in (DType.FLOAT, DType.INT32):
            yield _read(op, content, dtype=dtype, key_index=0, value_index=1, delimiter=" ")
    yield from (_read(op, b"a\n", delimiter=delimiter) for delimiter in ("", "::", "é"))
    yield _read(op, b"a\n", key_index=-1)


@cases(*_OPS)
def repeats(op: Suite) -> Iterator[Case]:
    yield _read(op, b"x,a\ny,b\n", key_index=1, delimiter=",", offset=3, vocab_size=1)
    table = _table(op)
    first = op(table, _file(b"a\nb\n"), **_WORD_TO_ID)
    yield Case(*contents(table, _WORDS, first), runs=2)
    for name in (*map(_file, (b"b\na\n", b"c\n", b"c\n\n", b"\nc\n", b"")), f"{scratch_folder()}/absent"):
        yield Case(*contents(table, _WORDS, op(table, name, **_WORD_TO_ID).after(first)))
    for size in (0, 1, 9):
        yield Case(
            *contents(table, _WORDS, op(table, _file(b"c\n"), vocab_size=size, **_WORD_TO_ID).after(first))
        )
    for keys in (["b", "c"], ["a"]):
        again = filling(table, keys, array([4] * len(keys), DType.INT64)).after(first)
        yield Case(*contents(table, _WORDS, again))


@cases(*_OPS)
def file_names(op: Suite) -> Iterator[Call]:
    name = _file(b"a\n")
    for given in (f"file://{name}", "", scratch_folder(), f"{name}.absent", [name], array([], DType.STRING)):
        yield op(_table(op), given, **_WORD_TO_ID)
    mutable = new_table(f"Mutable{_table(op).op}", ["a"], array([1], DType.INT64))
    yield op(mutable, name, **_WORD_TO_ID)
