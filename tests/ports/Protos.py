"""The protos that surround a model: its configuration, its signatures and the examples that it is fed."""

from typing import Any

from _show import dump, fails, show

from javacompat import JFloat, JLong
from javacompat.com.google.protobuf import ByteString
from javacompat.java.util import Arrays
from javacompat.org.tensorflow import Graph, Operand, Session
from javacompat.org.tensorflow.ndarray import NdArrays, Shape
from javacompat.org.tensorflow.op import Ops
from javacompat.org.tensorflow.proto import (
    BytesList,
    ConfigProto,
    DataType,
    Example,
    Feature,
    Features,
    FloatList,
    GPUOptions,
    GraphOptions,
    Int64List,
    MetaGraphDef,
    OptimizerOptions,
    SignatureDef,
    TensorInfo,
    TensorShapeProto,
)
from javacompat.org.tensorflow.types import TString


def config() -> ConfigProto:
    optimizer = OptimizerOptions.newBuilder().setOptLevel(OptimizerOptions.Level.L0)
    config = (
        ConfigProto.newBuilder()
        .setAllowSoftPlacement(True)
        .setIntraOpParallelismThreads(2)
        .putDeviceCount("GPU", 0)
        .setGpuOptions(GPUOptions.newBuilder().setAllowGrowth(True).setPerProcessGpuMemoryFraction(0.3))
        .setGraphOptions(GraphOptions.newBuilder().setOptimizerOptions(optimizer))
        .build()
    )
    show(config, Arrays.toString(config.toByteArray()), config.getSerializedSize())
    show(ConfigProto.parseFrom(config.toByteArray()) == config, config.getDeviceCountMap())
    show(config.toBuilder().clearGpuOptions().build().hasGpuOptions(), ConfigProto.getDefaultInstance())
    return config


def signatures() -> None:
    shape = TensorShapeProto.newBuilder()
    shape.addDimBuilder().setSize(-1)
    shape.addDim(TensorShapeProto.Dim.newBuilder().setSize(28))
    info = TensorInfo.newBuilder().setName("x:0").setDtype(DataType.DT_FLOAT).setTensorShape(shape).build()
    serving = SignatureDef.newBuilder().putInputs("x", info).putAllOutputs({"y": info}).build()
    stored = MetaGraphDef.newBuilder().putSignatureDef("serving_default", serving).build().toByteArray()
    meta = MetaGraphDef.parseFrom(bytes(stored))
    for name, signature in meta.getSignatureDefMap().items():
        for key, value in signature.getInputsMap().items():
            show(name, key, value.getDtype())
    y = meta.getSignatureDefMap()["serving_default"].getOutputsOrThrow("y")
    for dim in y.getTensorShape().getDimList():
        show(y.getName(), y.getEncodingCase(), dim.getSize())
    show(meta.getSignatureDefMap(), meta.getSignatureDefMap().get("other"), meta.getSignatureDefCount())
    fails(lambda: meta.getSignatureDefOrThrow("other"))
    fails(lambda: meta.getSignatureDefMap().clear())


def example() -> Example:
    scores = FloatList.newBuilder().addValue(0.1).addAllValue([2, 1e-5])
    words = (
        BytesList.newBuilder()
        .addValue(ByteString.copyFromUtf8("café"))
        .addValue(ByteString.copyFrom(b"\x00\xff"))
    )
    features = (
        Features.newBuilder()
        .putFeature("scores", Feature.newBuilder().setFloatList(scores).build())
        .putFeature("age", Feature.newBuilder().setInt64List(Int64List.newBuilder().addValue(-7)).build())
        .putFeature("words", Feature.newBuilder().setBytesList(words).build())
    )
    example = Example.newBuilder().setFeatures(features).build()
    show(example, Arrays.toString(example.toByteArray()))
    parsed = Example.parseFrom(example.toByteString()).getFeatures().getFeatureMap()
    parsed.forEach(lambda name, feature: show(name, feature.getKindCase()))
    word = parsed.get("words").getBytesList().getValue(0)
    show(parsed.get("scores").getFloatList().getValueList(), word.toStringUtf8(), word.size())
    fails(lambda: Example.parseFrom(Arrays.copyOf(example.toByteArray(), 9)))
    return example


def feeding(config: ConfigProto, example: Example) -> None:
    with Graph() as g:
        tf = Ops.create(g)
        serialized = tf.placeholder(TString)
        none = tf.constant(NdArrays.ofObjects(str, Shape.of(0)))
        defaults: list[Operand[Any]] = [
            tf.constant(JFloat[:]([])),
            tf.constant(JLong(0)),
            tf.constant(JLong(9)),
        ]
        shapes = [Shape.of(3), Shape.scalar(), Shape.scalar()]
        sparse, dense = tf.array("words"), tf.array("scores", "age", "absent")
        parsed = tf.io.parseExample(
            serialized, none, sparse, dense, none, defaults, 1, [TString], [], [], shapes
        )
        content: Any = example.toByteArray()
        with (
            Session(g, config) as s,
            TString.tensorOfBytes(NdArrays.scalarOfObject(content)) as one,
            TString.tensorOfBytes(NdArrays.vectorOfObjects(content, content)) as batch,
        ):
            for input in (one, batch):
                runner = s.runner().feed(serialized, input).fetch(parsed.sparseIndices().get(0))
                parsed.denseValues().forEach(runner.fetch)
                with runner.run() as result:
                    result.forEach(lambda entry: dump(entry.getValue()))
            show(Arrays.equals(one.asBytes().getObject(), example.toByteArray()))


signatures()
feeding(config(), example())
