import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from javacompat import JavaQuirkWarning
from javacompat.conformance.cases import example_parsing, sequence_parsing
from javacompat.conformance.cases._examples import Dense, example, required, sequence_example
from javacompat.conformance.cases._strings import scalar, strings
from javacompat.conformance.execution import Mode, execute
from javacompat.conformance.program import array, call
from javacompat.conformance.runner import compare
from javacompat.conformance.suite import Case, Suite
from javacompat.runtime.engine import Options, load_engine
from javacompat.spec.dtypes import DType

pytestmark = pytest.mark.filterwarnings("error::javacompat.JavaQuirkWarning")

X = [("x", DType.INT64)]
longs = st.lists(st.integers(-(2**63), 2**63 - 1), max_size=3).map(lambda x: array(x, DType.INT64))
features = st.one_of(longs, st.just(b""))


def examples(*messages, **wanted):
    return example_parsing._parsing(Suite("ParseExampleV2"), strings(*messages), **wanted)


def sequences(*messages, optional=(), **wanted):
    lists = sequence_parsing._Wanted(**wanted)
    return sequence_parsing._parsing(
        Suite("ParseSequenceExampleV2"), strings(*messages), lists=lists, optional=optional
    )


def natively(root):
    return execute(Case(root), Mode("eager", eager=True), load_engine("native"), Options())


def difference(root):
    return compare(Case(root), static=False).difference


@settings(max_examples=60)
@given(st.lists(st.dictionaries(st.sampled_from("xyz"), features), max_size=4))
def test_any_batch_of_examples_parses_as_in_tensorflow(tensorflow, batch):
    dense, ragged = [Dense("y", (-1,), np.array(7, np.int64))], [("z", DType.INT64, DType.INT32)]

    assert difference(examples(*(example(**x) for x in batch), sparse=X, dense=dense, ragged=ragged)) is None


@settings(max_examples=60)
@given(st.lists(st.dictionaries(st.sampled_from("xz"), st.lists(features, max_size=3)), max_size=4))
def test_any_batch_of_sequences_parses_as_in_tensorflow(tensorflow, batch):
    messages = (sequence_example({}, **lists) for lists in batch)

    assert difference(sequences(*messages, sparse=X, ragged=[("z", DType.INT64, DType.INT64)])) is None


def test_an_example_cut_anywhere_parses_as_in_tensorflow(tensorflow):
    whole = example(a=["word"], x=[1, 300], z=[0.5])

    assert [n for n in range(len(whole)) if difference(examples(whole[:n], sparse=X))] == []


@settings(max_examples=200)
@given(st.text('a,,""\n\r', max_size=8), st.booleans(), st.sampled_from([(), (0, 1), (0, 2)]))
def test_any_csv_record_splits_as_in_tensorflow(tensorflow, record, quoting, columns):
    decode = call("DecodeCSV", scalar(record), ["?", "!"], use_quote_delim=quoting, select_cols=columns)

    assert difference(decode) is None


@pytest.mark.parametrize(
    ("root", "message"),
    [
        (
            examples(example(x=[1]), example(x=[0.5]), sparse=X),
            "'x' of example 1: its values must have type int64",
        ),
        (examples(example(x=[1]), example(x=b"\x1a\x05"), sparse=X), "'x' of example 1: it is malformed"),
        (
            examples(b"", dense=[required("x", ())], names=["first"]),
            "'x' of example 0 ('first'): it is required",
        ),
        (examples(b"", b"\xff", sparse=X), "example 1: b'\\xff' is not a serialised Example"),
        (
            sequences(
                b"", sequence_example({}, x=[0.5, [0.5, 1]]), dense=[required("x", ())], optional=["x"]
            ),
            "'x' of example 1: at step 1, its 2 values do not fit the shape []",
        ),
        (
            call("DecodeCSV", strings("1,", "2,3", "4,x"), [0, 0]),
            "field 1 of record 2 is not a valid int32: 'x'",
        ),
    ],
)
def test_an_error_says_where_in_the_batch_it_lies(root, message):
    assert message in natively(root).error.message


@pytest.mark.parametrize(
    ("root", "cause"),
    [
        (examples(b"blah", sparse=X), "not a serialised Example"),
        (examples(example(x=[1]), sparse=X * 2), "asked for twice"),
        (call("DecodeCSV", strings("\ufeffa"), [""]), "byte-order mark"),
    ],
)
def test_results_that_are_wrong_in_java_come_with_a_warning(root, cause):
    with pytest.warns(JavaQuirkWarning, match=cause):
        assert natively(root).error is None
