import contextlib
import tracemalloc
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from javacompat.codecs import varints
from javacompat.codecs.bundle_index import Index
from javacompat.codecs.slices import Slice
from javacompat.codecs.sorted_table import Table, write_table
from javacompat.spec.dtypes import DType
from javacompat.spec.protos import message_class
from javacompat.spec.status import Code, OpError

WHOLE = {"numbers": np.arange(3.0), "text": np.array([b"ab", b"", b"c"], object)}
SAVED = WHOLE | {("sliced", f"4 {at},2"): np.arange(at, at + 2, dtype=np.int32) for at in (0, 2)}
EXPECTED = WHOLE | {"sliced": np.arange(4, dtype=np.int32)}
INDEX, DATA = "model.index", "model.data-00000-of-00001"
FILES = [("SaveV2", INDEX), ("SaveV2", DATA), ("SaveSlices", "model")]


@pytest.fixture
def prefix(ours, tmp_path):
    ours.save(tmp_path / "model", SAVED)
    return tmp_path / "model"


def failure(side, prefix, like=EXPECTED):
    with pytest.raises(OpError) as raised:
        side.restore(prefix, like)
    return raised.value


def items_of(path):
    with path.open("rb") as file:
        return {key: bytes(value) for key, value in Table(file).items()}


def rewrite(path, items):
    with path.open("wb") as file:
        write_table(file, sorted(items.items()))


@contextlib.contextmanager
def altering(prefix):
    """The index keeps valid checksums."""
    index = Index.read(str(prefix))
    yield index.entries
    with Path(f"{prefix}.index").open("wb") as file:
        index.write(file)


@contextlib.contextmanager
def little_memory():
    tracemalloc.start()
    try:
        yield
        assert tracemalloc.get_traced_memory()[1] < 20 << 20
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize(("op", "name"), FILES)
def test_every_truncation_is_an_error_that_names_the_file(ours, tmp_path, op, name):
    ours.save(tmp_path / "model", SAVED, op)
    content = (tmp_path / name).read_bytes()
    for size in range(len(content)):
        (tmp_path / name).write_bytes(content[:size])
        assert str(tmp_path / name) in failure(ours, tmp_path / "model").message


@pytest.mark.parametrize(("op", "name"), FILES)
def test_every_altered_byte_gives_the_right_values_or_names_the_file(ours, tmp_path, op, name):
    ours.save(tmp_path / "model", SAVED, op)
    content = (tmp_path / name).read_bytes()
    harmless = set()
    for position in range(len(content)):
        for bits in (0x01, 0x80, 0xFF):
            altered = bytearray(content)
            altered[position] ^= bits
            (tmp_path / name).write_bytes(altered)
            try:
                assert ours.holds(tmp_path / "model", EXPECTED)
                harmless.add(position)
            except OpError as error:
                assert str(tmp_path / name) in error.message
    # A table has an empty block and padding that nobody reads.
    assert len(harmless) <= (0 if name == DATA else 13 + 40)


@pytest.mark.parametrize(("op", "name"), [FILES[0], FILES[2]])
def test_altered_records_with_valid_checksums_raise_only_errors_that_name_the_file(ours, tmp_path, op, name):
    ours.save(tmp_path / "model", SAVED, op)
    items = items_of(tmp_path / name)

    @settings(max_examples=400)
    @given(st.sampled_from(list(items)), st.integers(0, 90), st.integers(0, 2), st.binary(max_size=2))
    def check(key, position, removed, added):
        value = items[key]
        position %= len(value)
        rewrite(tmp_path / name, items | {key: value[:position] + added + value[position + removed :]})
        try:
            ours.restore(tmp_path / "model", EXPECTED)
        except OpError as error:
            assert str(tmp_path / "model") in error.message

    check()


@given(block=st.binary(max_size=40), key=st.binary(max_size=2))
def test_any_block_with_a_valid_checksum_is_read_or_refused(craft_table, tmp_path_factory, block, key):
    path = tmp_path_factory.getbasetemp() / "any block"
    as_literal = varints.encode(len(block) + 4) + bytes([len(block) + 3 << 2]) + block + b"\1\0\0\0"
    craft_table(path, [(b"\xff", b"")], compress=lambda _: as_literal)
    with path.open("rb") as file:
        try:
            table = Table(file)
            assert table.get(key) is None or key in dict(table.items())
        except OpError as error:
            assert error.code is Code.DATA_LOSS


DAMAGE = {
    "cut short": lambda path: path.write_bytes(path.read_bytes()[:-1]),
    "emptied": lambda path: path.write_bytes(b""),
    "altered": lambda path: path.write_bytes(b"\x7f" + path.read_bytes()[1:]),
    "missing": Path.unlink,
}


@pytest.mark.parametrize("damage", DAMAGE)
@pytest.mark.parametrize(("op", "name"), FILES)
def test_the_code_is_tensorflows(ours, theirs, tmp_path, op, name, damage):
    theirs.save(tmp_path / "model", SAVED, op)
    DAMAGE[damage](tmp_path / name)
    error = failure(ours, tmp_path / "model")
    assert error.code is failure(theirs, tmp_path / "model").code
    assert str(tmp_path / name) in error.message


def test_a_missing_shard_fails_only_its_own_tensors(ours, tmp_path):
    for name, values in WHOLE.items():
        ours.save(tmp_path / name, {name: values})
    ours.merge([tmp_path / name for name in WHOLE], tmp_path / "model")
    (tmp_path / "model.data-00001-of-00002").unlink()
    assert ours.holds(tmp_path / "model", {"numbers": WHOLE["numbers"]})
    assert "model.data-00001-of-00002: No such file" in failure(ours, tmp_path / "model", WHOLE).message


def test_a_missing_tensor_is_named(ours, prefix):
    assert (
        f"'bias': not found in the checkpoint {prefix}"
        in failure(ours, prefix, {"bias": DType.FLOAT}).message
    )


@pytest.mark.parametrize("name", [INDEX, DATA, ""])
def test_a_file_or_folder_in_place_of_the_prefix_gets_a_hint(ours, prefix, name):
    assert "Give a checkpoint's prefix" in failure(ours, prefix.parent / name).message


def test_a_newer_format_is_refused(ours, theirs, prefix):
    header = message_class("tensorflow.BundleHeaderProto")(num_shards=1, version={"min_consumer": 2})
    rewrite(prefix.parent / INDEX, items_of(prefix.parent / INDEX) | {b"": header.SerializeToString()})
    assert failure(ours, prefix).code is failure(theirs, prefix).code


@pytest.mark.parametrize("name", WHOLE)
@pytest.mark.parametrize("size", [None, 2**31, -1])
def test_a_shape_that_claims_more_than_the_file_holds(ours, prefix, name, size):
    with altering(prefix) as entries:
        entry = entries[name.encode()]
        entry.shape.dim[0].size, entry.size = 2**28, size or entry.size
    with little_memory():
        assert failure(ours, prefix).code is (Code.OUT_OF_RANGE if size == 2**31 else Code.DATA_LOSS)


def test_a_string_that_claims_more_than_the_file_holds(ours, tmp_path):
    ours.save(tmp_path / "model", saved := {"text": np.array(b"some text", object)})
    with (tmp_path / DATA).open("r+b") as file:
        file.write(varints.encode(2**30))
    with little_memory():
        assert "string lengths" in failure(ours, tmp_path / "model", saved).message


@pytest.mark.parametrize("op", ["SaveV2", "SaveSlices"])
def test_a_small_slice_of_a_huge_shape(ours, tmp_path, op):
    ours.save(tmp_path / "model", {("x", f"{2**28} 0,1"): np.ones(1)}, op)
    with little_memory():
        assert "do not cover" in failure(ours, tmp_path / "model", {"x": DType.DOUBLE}).message


def test_slices_that_all_claim_the_same_bytes(ours, tmp_path):
    ours.save(tmp_path / "model", {("x", f"1000 {2**15} 0,1:-"): np.ones((1, 2**15))})
    with altering(tmp_path / "model") as entries:
        [stored] = [entry for entry in entries.values() if not entry.slices]
        for row in range(1, 1000):
            part = Slice.parse(b"1000 %d %d,1:-" % (2**15, row))
            part.to_proto(entries[b"x"].slices.add())
            entries[part.key(b"x")] = stored
    with little_memory():
        assert "claim more than" in failure(ours, tmp_path / "model", {"x": DType.DOUBLE}).message


def test_a_v1_shape_that_claims_more_than_its_record_holds(ours, tmp_path):
    ours.save(path := tmp_path / "model", WHOLE, "SaveSlices")
    header = message_class("tensorflow.SavedTensorSlices").FromString(items_of(path)[b""])
    header.meta.tensor[0].shape.dim[0].size = 2**28
    rewrite(path, items_of(path) | {b"": header.SerializeToString()})
    with little_memory():
        assert "has 3 values" in failure(ours, path, WHOLE).message


def test_a_block_that_claims_more_than_the_file_holds(ours, craft_table, prefix):
    craft_table(prefix.parent / INDEX, [(b"", b"")], place=varints.encode(0, 2**31))
    with little_memory():
        assert "past the end" in failure(ours, prefix).message


def test_a_compressed_block_that_claims_more_than_it_can_hold(ours, craft_table, prefix):
    craft_table(prefix.parent / INDEX, [(b"", b"")], compress=lambda block: varints.encode(2**31) + block)
    with little_memory():
        assert "claim to hold" in failure(ours, prefix).message
