from __future__ import annotations

from collections.abc import Iterator

from javacompat.conformance.cases._strings import drawn, scalar, strings
from javacompat.conformance.program import Call, array
from javacompat.conformance.samples import special
from javacompat.conformance.suite import Suite, cases
from javacompat.spec.dtypes import DType


@cases("DecodeCSV")
def values(op: Suite) -> Iterator[Call]:
    for dtype in op.dtypes("OUT_TYPE"):
        required, default = array([], dtype), special(dtype)[1:2]
        yield op(strings("1,2", ' 3 ,"-4"', "5,", '6,""'), [required, default])
        yield op(strings("1,NA", "NA,2"), [default, default.reshape(())], na_value="NA")
        yield op(strings("1,2", ",2"), [required, default])
        for text in ("1.5", "1e39", "-inf", "nan", "2147483648", "0x1F", "1 2", "one", "\ufeff1", "1\0"):
            yield op(strings("7", text), [required])
    for records in (scalar("1,a"), strings(), strings("1,a", "2,b").reshape(2, 1)):
        yield op(records, [0, ""])
    yield from (op(strings("1"), [x]) for x in (array([1, 2]), array([[1]]), special(), special(DType.INT32)))


@cases("DecodeCSV")
def syntax(op: Suite) -> Iterator[Call]:
    for record in (
        *("", ",", "a", "a,b,c", "a,b,", '"a,b",c', '"a""b",""""', '"a\r\nb",c', "\xe9,\0", '"",""', '"a",'),
        *("a,b\n", "a,b\r", 'a,"b"\r', "a,\n", "\r\na,\nb", "a\n,b", "\n,", "a,b,\r\n", "\n"),
        *('a"b,c', '"a"b,c', ' "a",b', 'a,"b', 'a,"', 'a,"b""', '"a" ,b', 'a,"b,', "\ufeffa,b"),
    ):
        yield op(strings(record, "c,d"), ["?", "!"])
        yield op(strings(record, "c,d"), ["?", "!"], use_quote_delim=False)
    for delimiter in ("\t", ";", "^", "]", "\\", "-", "", "::", "é"):
        yield op(strings(f'a,1{delimiter}"b{delimiter}"', f"c{delimiter}"), ["", ""], field_delim=delimiter)
    for record in drawn(strings("a", ",", ",", '"', '"', "\n"), 30, 6):
        yield op(scalar(record), ["?"], select_cols=[1])


@cases("DecodeCSV")
def selection(op: Suite) -> Iterator[Call]:
    for columns in ([0, 1], [1, 3], [0, 4], [2, 1], [1, 1], [-1, 0], [1], [0, 1, 2]):
        yield op(strings("1,2,3,4", '5,"6",x,'), [0, 9], select_cols=columns)
    yield op(strings('1,2,"open', '1,2,a"b\n'), [0], select_cols=[1])
    yield op(strings('a"b,2'), [0], select_cols=[1])
