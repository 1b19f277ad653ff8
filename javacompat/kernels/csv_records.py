"""Reads CSV records, in TensorFlow's dialect.

Python's `csv` module has another: it takes text, and lets quotes and line ends stand where this one does not.
"""

from __future__ import annotations

import codecs
import functools
import itertools
import re
from collections.abc import Iterator, Sequence

import numpy as np

from javacompat.java._quirks import warn_of_quirk
from javacompat.kernels import _strings
from javacompat.kernels._registry import op
from javacompat.kernels._static import Static
from javacompat.kernels._text_fields import leading_values, shown
from javacompat.spec.attrs import Array, Shape, to_bytes
from javacompat.spec.dtypes import DType
from javacompat.spec.status import invalid


@functools.cache
def _field_pattern(delimiter: bytes, quoting: bool) -> re.Pattern[bytes]:
    """A quoted or a plain field, and what ends it. Line ends before a field do not count."""
    mark = re.escape(delimiter)
    quoted = rb'"((?:[^"]++|"")*+)"' if quoting else rb"(?!)()"
    plain = rb"(?=[^%s])([^%s%s\r\n]*+)" % (b'"' if quoting else rb"\n", mark, b'"' * quoting)
    return re.compile(rb"[\r\n]*+(?:%s|%s)(?:%s|\Z)" % (quoted, plain, mark))


def _fields(record: bytes, number: int, delimiter: bytes, quoting: bool) -> Iterator[bytes]:
    pattern, position, end = _field_pattern(delimiter, quoting), 0, len(record.rstrip(b"\r\n"))
    while position < end:
        if not (match := pattern.match(record, position)):
            rest = record[position:].lstrip(b"\r\n")
            rule = (
                "a quoted field must end in a quote just before a delimiter or the end, and double its others"
                if quoting and rest.startswith(b'"')
                else "a field that is not quoted cannot hold a quote or a line end"
            )
            raise invalid(f"record {number}, at {shown(rest)}: {rule}")
        yield match[2] if match[1] is None else match[1].replace(b'""', b'"')
        position = match.end()
    if record.endswith(delimiter):
        yield b""


def _rows(records: list[bytes], delimiter: bytes, quoting: bool, most: int | None) -> list[list[bytes]]:
    """Up to `most` fields of each record. What follows those may be malformed."""
    is_special = re.compile(rb'[\r\n"]' if quoting else rb"[\r\n]").search
    return [
        record.split(delimiter)
        if record and not is_special(record)
        else list(itertools.islice(_fields(record, number, delimiter, quoting), most))
        for number, record in enumerate(records)
    ]


def _column(rows: list[list[bytes]], index: int, default: Array, na_value: bytes) -> Array:
    dtype, fields = DType.of(default.dtype), [row[index] for row in rows]
    given = np.fromiter((field not in (b"", na_value) for field in fields), bool, len(fields))
    column = np.empty(len(fields), default.dtype)
    if not given.all():
        if not default.size:
            raise invalid(f"field {index} is required, but is missing in record {given.argmin()}")
        column[:] = default
    values = leading_values(list(itertools.compress(fields, given)), dtype)
    if len(values) < given.sum():
        record = np.flatnonzero(given)[len(values)]
        raise invalid(f"field {index} of record {record} is not a valid {dtype}: {shown(fields[record])}")
    column[given] = values
    return column


def _check_defaults(defaults: Sequence[Static | Array]) -> None:
    for position, default in enumerate(defaults):
        if default.shape not in (None, (), (None,), (0,), (1,)):
            raise invalid(f"default {position} must be a scalar, or a vector of at most one value")


def _column_shapes(records: Static, defaults: list[Static]) -> list[Shape]:
    _check_defaults(defaults)
    return [records.shape] * len(defaults)


@op("DecodeCSV", shape=_column_shapes)
def decode_csv(
    records: Array,
    defaults: list[Array],
    *,
    field_delim: str,
    use_quote_delim: bool,
    na_value: str,
    select_cols: Sequence[int],
) -> list[Array]:
    _check_defaults(defaults)
    if len(delimiter := to_bytes(field_delim)) != 1:
        raise invalid(f"field_delim must be one byte, but is {field_delim!r}")
    columns = select_cols or range(len(defaults))
    if len(columns) != len(defaults) or any(a >= b for a, b in itertools.pairwise([-1, *columns])):
        raise invalid(f"select_cols must be {len(defaults)} rising column numbers, but is {list(columns)}")
    texts, needed = _strings.elements(records), columns[-1] + 1
    rows = _rows(texts, delimiter, use_quote_delim, needed if select_cols else None)
    for number, row in enumerate(rows):
        if len(row) != needed and (len(row) < needed or not select_cols):
            raise invalid(f"record {number} must have {needed} fields, but has {len(row)}")
    outputs = [_column(rows, *wanted, to_bytes(na_value)) for wanted in zip(columns, defaults, strict=True)]
    if texts and columns[0] == 0 and texts[0].startswith(codecs.BOM_UTF8):
        warn_of_quirk(
            "A CSV record starts with a byte-order mark, which TensorFlow takes for a part of the first "
            "field. Remove it."
        )
    return [column.reshape(records.shape) for column in outputs]
