import codecs
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from javacompat import JavaQuirkWarning
from javacompat.conformance.cases._files import scratch_file
from javacompat.conformance.cases._strings import scalar, strings
from javacompat.conformance.cases._tables import contents, exported, filling, new_table, on
from javacompat.conformance.program import array
from javacompat.conformance.runner import compare
from javacompat.conformance.suite import Case
from javacompat.org.tensorflow import SavedModelBundle
from javacompat.org.tensorflow.types import TInt64, TString
from javacompat.spec.dtypes import DType
from javacompat.spec.status import Code, OpError

pytestmark = pytest.mark.filterwarnings("error::javacompat.JavaQuirkWarning")

NONE = np.int64(-1)
INTEGERS = {"key_dtype": DType.INT64, "value_dtype": DType.INT64}


def longs(*numbers):
    return np.array(numbers, np.int64)


def dense_table(run):
    return run(
        "AnonymousMutableDenseHashTable", np.int64(-1), np.int64(-2), initial_num_buckets=4, **INTEGERS
    )


def word_table(run):
    return run("AnonymousHashTable", key_dtype=DType.STRING, value_dtype=DType.INT64)


def read(run, table, path, content, **attrs):
    path.write_bytes(content)
    run(
        "InitializeTableFromTextFileV2",
        table,
        scalar(str(path)),
        **{"key_index": -2, "value_index": -1} | attrs,
    )


@pytest.mark.parametrize("is_dense", [False, True])
def test_threads_lose_no_entry(run, is_dense):
    table = dense_table(run) if is_dense else run("AnonymousMutableHashTable", **INTEGERS)

    def work(keys):
        for part in keys:
            run("LookupTableInsertV2", table, part, part * 2)
            assert np.array_equal(run("LookupTableFindV2", table, part, NONE), part * 2)

    with ThreadPoolExecutor(8) as pool:
        list(pool.map(work, np.arange(40_000, dtype=np.int64).reshape(8, 10, -1)))

    assert run("LookupTableSizeV2", table) == 40_000


def test_threads_that_each_make_and_initialize_a_shared_table_get_one(run):
    keys = np.arange(20_000, dtype=np.int64)

    def work(_):
        table = run("HashTableV2", shared_name="shared", **INTEGERS)
        run("LookupTableImportV2", table, keys, keys + 1)
        return run("LookupTableFindV2", table, keys, NONE)

    with ThreadPoolExecutor(8) as pool:
        assert all(np.array_equal(found, keys + 1) for found in pool.map(work, range(8)))


@pytest.mark.parametrize("kind", ["AnonymousMutableHashTableOfTensors", "AnonymousMutableDenseHashTable"])
def test_a_table_does_not_follow_the_arrays_that_it_was_given(run, kind):
    markers = (np.int64(-1), np.int64(-2)) if "Dense" in kind else ()
    table = run(kind, *markers, value_shape=(2,), **INTEGERS)
    keys, values = longs(1), longs([2, 3])
    run("LookupTableInsertV2", table, keys, values)

    keys[:] = values[:] = 9

    assert run("LookupTableFindV2", table, longs(1), longs(0, 0)).tolist() == [[2, 3]]


def test_results_that_are_wrong_in_java_come_with_a_warning(run):
    table = run("AnonymousHashTable", **INTEGERS)
    for _ in range(2):
        run("InitializeTableV2", table, longs(1), longs(2))
    with pytest.warns(JavaQuirkWarning, match="keeps the first"):
        run("InitializeTableV2", table, longs(1), longs(3))
    with pytest.warns(JavaQuirkWarning, match="first of the default"):
        run("LookupTableFindV2", table, longs(5, 6), longs(7, 8))

    table = dense_table(run)
    run("LookupTableInsertV2", table, longs(0, 4), longs(1, 1))
    run("LookupTableRemoveV2", table, longs(0))
    with pytest.warns(JavaQuirkWarning, match="one key twice"):
        run("LookupTableInsertV2", table, longs(4), longs(2))


@pytest.mark.parametrize(
    ("content", "attrs", "message"),
    [
        (b"a\r\n\r\nb\r\n", {}, "line 2: the line is empty"),
        (b"a\nb\na\n", {}, "line 3: key 'a' has the value 0 already"),
        (b"a\t1\nb 2\n", {"value_index": 1}, r"line 2: 'b 2' must have 2 columns, parted by '\t'"),
        (b"a\t1\nb\t2\nc\tx\nd\ty\n", {"value_index": 1}, "line 3: 'x' is not a valid int64"),
        (b"a\nb", {"vocab_size": 3}, "has 2 lines, but vocab_size is 3"),
        (b"", {}, "is empty"),
    ],
)
def test_a_faulty_vocabulary_is_named_with_its_line(run, tmp_path, content, attrs, message):
    with pytest.raises(OpError) as caught:
        read(run, word_table(run), tmp_path / "words.txt", content, **attrs)

    assert str(tmp_path / "words.txt") in caught.value.message
    assert message in caught.value.message


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (codecs.BOM_UTF8 + b"a\nb\n", "byte-order mark"),
        ("a\nb\n".encode("utf-16"), "byte-order mark"),
        (b"a\rb\r", "end in CR"),
        (b"a\r\r\nb\r\r\n", "end in CR"),
    ],
)
def test_a_vocabulary_that_java_misreads_comes_with_a_warning(run, tmp_path, content, cause):
    table = word_table(run)
    with pytest.warns(JavaQuirkWarning, match=f"words.txt .*{cause}"):
        read(run, table, tmp_path / "words.txt", content)

    assert run("LookupTableFindV2", table, scalar("a"), NONE) == -1


def test_a_failed_initialization_hinders_the_next_as_in_tensorflow(run, tensorflow, tmp_path):
    path, ours = tmp_path / "words.txt", word_table(run)
    theirs = tensorflow.raw_ops.AnonymousHashTable(key_dtype="string", value_dtype="int64")

    def outcomes(content):
        codes = [None, None]
        try:
            read(run, ours, path, content)
        except OpError as error:
            codes[0] = error.code
        try:
            tensorflow.raw_ops.InitializeTableFromTextFileV2(
                table_handle=theirs, filename=str(path), key_index=-2, value_index=-1
            )
        except tensorflow.errors.OpError as error:
            codes[1] = Code(error.error_code)
        return codes

    for content in (b"a\nb\n\n", b"b\n", b"a\n"):
        mine, expected = outcomes(content)
        assert mine == expected
    assert run("LookupTableSizeV2", ours) == int(tensorflow.raw_ops.LookupTableSizeV2(table_handle=theirs))


@settings(max_examples=100)
@given(
    st.lists(st.sampled_from([b"a", b"b", b"1", b"\t", b" ", b"\n", b"\r\n", b"\r"]), max_size=8).map(
        b"".join
    ),
    st.sampled_from([(-2, -1), (0, -1), (0, 1)]),
    st.sampled_from([-1, 1, 2]),
)
def test_any_vocabulary_reads_as_in_tensorflow(tensorflow, content, indices, size):
    keys = strings("", "a", "b", "1", *content.split(), *content.split(b"\n"))
    table = new_table("HashTableV2", keys, longs())
    path = scratch_file(f"drawn-{content.hex()}.txt", content)
    load = on(
        table,
        "InitializeTableFromTextFile",
        path,
        key_index=indices[0],
        value_index=indices[1],
        vocab_size=size,
    )

    assert compare(Case(*contents(table, keys, load)), static=False).difference is None


@settings(max_examples=60)
@given(st.lists(st.tuples(st.booleans(), st.lists(st.integers(1, 12), max_size=5)), min_size=1, max_size=8))
def test_any_history_leaves_a_dense_table_with_tensorflows_buckets(tensorflow, history):
    table, steps = new_table("MutableDenseHashTableV2", [1], [1], initial_num_buckets=4), []
    for number, (removes, drawn) in enumerate(history):
        keys = array(drawn, DType.INT32) * np.int32(4)
        step = on(table, "LookupTableRemove", keys) if removes else filling(table, keys, keys + number)
        steps.append(step.after(*steps[-1:]))
    case = Case(exported(table).after(steps[-1]), *contents(table, list(range(4, 52, 4)), steps[-1]))

    assert compare(case, static=False).difference is None


@pytest.mark.parametrize("kind", ["MutableHashTable", "DenseHashTable"])
def test_a_saved_table_passes_from_tensorflow_to_the_mirror_and_back(tensorflow, tmp_path, kind):
    tf = tensorflow
    options = (
        {"empty_key": "", "deleted_key": "-", "initial_num_buckets": 8} if kind == "DenseHashTable" else {}
    )
    word, number = tf.TensorSpec([], tf.string, "word"), tf.TensorSpec([], tf.int64, "number")
    model = tf.Module()
    model.table = table = getattr(tf.lookup.experimental, kind)(tf.string, tf.int64, -1, **options)
    words = [f"word {n}" for n in range(40)]
    table.insert(words[:10], tf.range(10, dtype=tf.int64))

    @tf.function(input_signature=[word, number])
    def swap(word, number):
        old = table.lookup(word)
        table.insert(word, number)
        return {"old": old}

    tf.saved_model.save(model, str(tmp_path / "model"), {"swap": swap})
    with SavedModelBundle.load(str(tmp_path / "model"), "serve") as bundle:
        for n, text in enumerate(words):
            with bundle.function("swap").call(
                {"word": TString.scalarOf(text), "number": TInt64.scalarOf(n * 2)}
            ) as old:
                assert old.get(0).getLong() == (n if n < 10 else -1)
        saver = bundle.metaGraphDef().getSaverDef()
        runner = (
            bundle.session()
            .runner()
            .feed(saver.getFilenameTensorName(), TString.scalarOf(str(tmp_path / "new")))
        )
        runner.fetch(saver.getSaveTensorName()).run().close()

    tf.train.Checkpoint(model).read(str(tmp_path / "new")).expect_partial()
    assert table.lookup(words).numpy().tolist() == list(range(0, 80, 2))
    assert table.size() == 40
