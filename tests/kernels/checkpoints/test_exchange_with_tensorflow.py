"""What one side writes, the other reads."""

from pathlib import Path

import numpy as np
import pytest

from javacompat.codecs import varints
from javacompat.codecs.bundle_index import Index
from javacompat.codecs.checksums import Checksum
from javacompat.codecs.sorted_table import Table
from javacompat.conformance.samples import sample, special
from javacompat.conformance.suite import PLAIN_DTYPES
from javacompat.spec.dtypes import DType
from javacompat.spec.status import Code, OpError

NOT_IN_V1 = (DType.BFLOAT16, DType.UINT32, DType.UINT64)
GRID = np.arange(60, dtype=np.float32).reshape(6, 10)


@pytest.fixture(params=["to TensorFlow", "from TensorFlow"])
def sides(request, ours, theirs):
    return (ours, theirs) if request.param == "to TensorFlow" else (theirs, ours)


def of_types(dtypes):
    tensors = {f"{dtype}/special": special(dtype) for dtype in dtypes}
    return tensors | {
        f"{dtype}/{shape}": sample(shape, dtype) for dtype in dtypes for shape in [(), (0, 2), (3, 2)]
    }


@pytest.mark.parametrize("op", ["SaveV2", "SaveSlices"])
def test_every_type(sides, tmp_path, op):
    writer, reader = sides
    tensors = of_types([dtype for dtype in PLAIN_DTYPES if op == "SaveV2" or dtype not in NOT_IN_V1])
    tensors["many strings"] = sample((30, 40), DType.STRING)
    tensors["long strings"] = np.array([b"x" * size for size in (127, 128, 0, 20_000, 3_000_000)], object)
    writer.save(tmp_path / "model", tensors, op)
    assert reader.holds(tmp_path / "model", tensors)


def test_large_tensors_in_any_layout(sides, tmp_path):
    writer, reader = sides
    large = np.random.default_rng(0).random((3, 700, 400))
    tensors = {"plain": large, "turned": large.T, "repeated": np.broadcast_to(large[0, 0], (999, 400))}
    writer.save(tmp_path / "model", tensors)
    assert reader.holds(
        tmp_path / "model", tensors | {("plain", "3 700 400 1,2:5,600:7,9"): large[1:, 5:605, 7:16]}
    )


@pytest.mark.parametrize("op", ["SaveV2", "SaveSlices"])
def test_an_index_of_many_blocks(sides, tmp_path, op):
    writer, reader = sides
    tensors = {f"layer{number}/{'w' * 2000}": np.array(number) for number in range(400)}
    writer.save(tmp_path / "model", tensors, op)
    assert reader.holds(tmp_path / "model", tensors)


@pytest.mark.parametrize("op", ["SaveV2", "SaveSlices"])
def test_slice_keys_of_every_length(sides, tmp_path, op):
    writer, reader = sides
    starts = [0, *(2**bits + step for bits in range(2, 62) for step in (-1, 0))]
    tensors = {("x", f"{2**62} {start},1"): np.array([start]) for start in starts}
    if op == "SaveV2":  # In the other format a name must be UTF-8.
        tensors[b"\0\xff\0\1\xff", "2 1,1"] = np.array([1])
    writer.save(tmp_path / "model", tensors, op)
    assert reader.holds(tmp_path / "model", tensors)


@pytest.mark.parametrize("merger", [0, 1])
def test_a_partitioned_tensor_in_shards(sides, tmp_path, merger):
    writer, reader = sides
    sources = [tmp_path / "parts" / str(number) for number in range(3)]
    for row, source in zip((4, 0, 2), sources, strict=True):
        halves = {("x", f"6 10 {row},2:{at},5"): GRID[row : row + 2, at : at + 5] for at in (0, 5)}
        writer.save(source, halves | {f"row{row}": GRID[row]})
    sides[merger].merge(sources, tmp_path / "model")
    assert reader.holds(
        tmp_path / "model", {"x": GRID, ("x", "6 10 1,4:3,4"): GRID[1:5, 3:7], "row2": GRID[2]}
    )
    assert len(list(tmp_path.iterdir())) == 4


def test_load_checkpoint_lists_and_reads_ours(ours, tensorflow, tmp_path):
    ours.save(
        tmp_path / "model", {("x", "6 10 0,2:-"): GRID[:2], ("x", "6 10 2,4:-"): GRID[2:], "y": GRID[0]}
    )
    reader = tensorflow.train.load_checkpoint(str(tmp_path / "model"))
    assert reader.get_variable_to_shape_map() == {"x": [6, 10], "y": [10]}
    np.testing.assert_array_equal(reader.get_tensor("x"), GRID)


def test_an_object_checkpoint_with_an_iterator(ours, tensorflow, tmp_path):
    tf = tensorflow
    prefix = tf.train.Checkpoint(x=tf.Variable(GRID), data=iter(tf.data.Dataset.range(3))).write(
        f"{tmp_path}/model"
    )
    reader = tf.train.load_checkpoint(prefix)
    graph = np.array(reader.get_tensor("_CHECKPOINTABLE_OBJECT_GRAPH"), object)
    assert ours.holds(prefix, {"x/.ATTRIBUTES/VARIABLE_VALUE": GRID, "_CHECKPOINTABLE_OBJECT_GRAPH": graph})
    [variant] = [name for name, dtype in reader.get_variable_to_dtype_map().items() if dtype == tf.variant]
    with pytest.raises(OpError, match=f"{variant}.*variant") as refusal:
        ours.restore(prefix, {variant: DType.VARIANT})
    assert refusal.value.code is Code.UNIMPLEMENTED


@pytest.mark.parametrize("version", [1, 2])
def test_a_sharded_saver(ours, tensorflow, tmp_path, version):
    v1 = tensorflow.compat.v1
    with v1.Graph().as_default(), v1.Session(config=v1.ConfigProto(device_count={"CPU": 2})) as session:
        with v1.device("/cpu:0"):
            x = v1.get_variable("x", (7, 3), partitioner=v1.fixed_size_partitioner(3), use_resource=False)
        with v1.device("/cpu:1"):
            y = v1.get_variable("y", (4,))
        session.run(v1.global_variables_initializer())
        saver = v1.train.Saver(sharded=True, write_version=version)
        prefix = saver.save(session, f"{tmp_path}/model", write_meta_graph=False)
        assert len(list(tmp_path.glob("*-of-00002"))) == 2
        assert ours.holds(prefix, session.run({"x": x.as_tensor(), "y": y}))


def test_the_variables_of_public_models(ours, tensorflow, shared):
    indexes = list(shared.glob("models/*/variables/variables.index"))
    assert indexes
    for index in indexes:
        reader = tensorflow.train.load_checkpoint(prefix := str(index.with_suffix("")))
        types = reader.get_variable_to_dtype_map()
        assert ours.holds(prefix, {x: np.array(reader.get_tensor(x), types[x].as_numpy_dtype) for x in types})


@pytest.mark.parametrize(("op", "table"), [("SaveV2", "model.index"), ("SaveSlices", "model")])
def test_compressed_blocks(ours, theirs, craft_table, tmp_path, op, table):
    tensors = {"x": GRID, "z" * 5000: np.zeros(100_000), "text": special(DType.STRING)}
    theirs.save(tmp_path / "model", tensors, op)
    with (tmp_path / table).open("rb") as file:
        items = list(Table(file).items())
    craft_table(tmp_path / table, items)
    assert theirs.holds(tmp_path / "model", tensors)
    assert ours.holds(tmp_path / "model", tensors)


def test_a_bundle_from_a_big_endian_machine(ours, theirs, tmp_path):
    prefix, tensors = f"{tmp_path}/model", of_types(PLAIN_DTYPES)
    theirs.save(prefix, tensors)
    index, data = Index.read(prefix), bytearray()
    index.header.endianness = 1
    for name, values in tensors.items():
        if values.dtype == object:
            lengths = list(map(len, values.flat))
            checked = np.array(lengths, ">u4").tobytes()
            rest = Checksum(checked).masked.to_bytes(4, "big") + b"".join(values.flat)
            stored, checked = varints.encode(*lengths) + rest, checked + rest
        else:
            width = values.real.dtype.itemsize
            stored = checked = values.ravel().view(f"u{width}").byteswap().tobytes()
        entry = index.entries[name.encode()]
        entry.offset, entry.crc32c = len(data), Checksum(checked).masked
        data += stored
    Path(f"{prefix}.data-00000-of-00001").write_bytes(data)
    with Path(f"{prefix}.index").open("wb") as file:
        index.write(file)
    assert theirs.holds(prefix, tensors)
    assert ours.holds(prefix, tensors)
