import com.google.protobuf.ByteString;
import com.google.protobuf.InvalidProtocolBufferException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.tensorflow.Graph;
import org.tensorflow.Operand;
import org.tensorflow.Result;
import org.tensorflow.Session;
import org.tensorflow.ndarray.NdArrays;
import org.tensorflow.ndarray.Shape;
import org.tensorflow.op.Ops;
import org.tensorflow.op.core.Placeholder;
import org.tensorflow.op.io.ParseExample;
import org.tensorflow.proto.BytesList;
import org.tensorflow.proto.ConfigProto;
import org.tensorflow.proto.DataType;
import org.tensorflow.proto.Example;
import org.tensorflow.proto.Feature;
import org.tensorflow.proto.Features;
import org.tensorflow.proto.FloatList;
import org.tensorflow.proto.GPUOptions;
import org.tensorflow.proto.GraphOptions;
import org.tensorflow.proto.Int64List;
import org.tensorflow.proto.MetaGraphDef;
import org.tensorflow.proto.OptimizerOptions;
import org.tensorflow.proto.SignatureDef;
import org.tensorflow.proto.TensorInfo;
import org.tensorflow.proto.TensorShapeProto;
import org.tensorflow.types.TString;

/** The protos that surround a model: its configuration, its signatures and the examples that it is fed. */
public class Protos extends Show {
  static ConfigProto config() throws InvalidProtocolBufferException {
    OptimizerOptions.Builder optimizer = OptimizerOptions.newBuilder().setOptLevel(OptimizerOptions.Level.L0);
    ConfigProto config =
        ConfigProto.newBuilder()
            .setAllowSoftPlacement(true)
            .setIntraOpParallelismThreads(2)
            .putDeviceCount("GPU", 0)
            .setGpuOptions(GPUOptions.newBuilder().setAllowGrowth(true).setPerProcessGpuMemoryFraction(0.3))
            .setGraphOptions(GraphOptions.newBuilder().setOptimizerOptions(optimizer))
            .build();
    show(config, Arrays.toString(config.toByteArray()), config.getSerializedSize());
    show(ConfigProto.parseFrom(config.toByteArray()).equals(config), config.getDeviceCountMap());
    show(config.toBuilder().clearGpuOptions().build().hasGpuOptions(), ConfigProto.getDefaultInstance());
    return config;
  }

  static void signatures() throws InvalidProtocolBufferException {
    TensorShapeProto.Builder shape = TensorShapeProto.newBuilder();
    shape.addDimBuilder().setSize(-1);
    shape.addDim(TensorShapeProto.Dim.newBuilder().setSize(28));
    TensorInfo info =
        TensorInfo.newBuilder().setName("x:0").setDtype(DataType.DT_FLOAT).setTensorShape(shape).build();
    SignatureDef serving =
        SignatureDef.newBuilder().putInputs("x", info).putAllOutputs(Map.of("y", info)).build();
    byte[] stored = MetaGraphDef.newBuilder().putSignatureDef("serving_default", serving).build().toByteArray();
    MetaGraphDef meta = MetaGraphDef.parseFrom(stored);
    for (Map.Entry<String, SignatureDef> entry : meta.getSignatureDefMap().entrySet()) {
      entry.getValue().getInputsMap().forEach((key, value) -> show(entry.getKey(), key, value.getDtype()));
    }
    TensorInfo y = meta.getSignatureDefMap().get("serving_default").getOutputsOrThrow("y");
    for (TensorShapeProto.Dim dim : y.getTensorShape().getDimList()) {
      show(y.getName(), y.getEncodingCase(), dim.getSize());
    }
    show(meta.getSignatureDefMap(), meta.getSignatureDefMap().get("other"), meta.getSignatureDefCount());
    fails(() -> meta.getSignatureDefOrThrow("other"));
    fails(() -> meta.getSignatureDefMap().clear());
  }

  static Example example() throws InvalidProtocolBufferException {
    FloatList.Builder scores = FloatList.newBuilder().addValue(0.1f).addAllValue(List.of(2f, 1e-5f));
    BytesList.Builder words =
        BytesList.newBuilder()
            .addValue(ByteString.copyFromUtf8("caf\u00e9"))
            .addValue(ByteString.copyFrom(new byte[] {0, -1}));
    Features.Builder features =
        Features.newBuilder()
            .putFeature("scores", Feature.newBuilder().setFloatList(scores).build())
            .putFeature("age", Feature.newBuilder().setInt64List(Int64List.newBuilder().addValue(-7)).build())
            .putFeature("words", Feature.newBuilder().setBytesList(words).build());
    Example example = Example.newBuilder().setFeatures(features).build();
    show(example, Arrays.toString(example.toByteArray()));
    Map<String, Feature> parsed = Example.parseFrom(example.toByteString()).getFeatures().getFeatureMap();
    parsed.forEach((name, feature) -> show(name, feature.getKindCase()));
    ByteString word = parsed.get("words").getBytesList().getValue(0);
    show(parsed.get("scores").getFloatList().getValueList(), word.toStringUtf8(), word.size());
    fails(() -> Example.parseFrom(Arrays.copyOf(example.toByteArray(), 9)));
    return example;
  }

  static void feeding(ConfigProto config, Example example) {
    try (Graph g = new Graph()) {
      Ops tf = Ops.create(g);
      Placeholder<TString> serialized = tf.placeholder(TString.class);
      Operand<TString> none = tf.constant(NdArrays.ofObjects(String.class, Shape.of(0)));
      List<Operand<?>> defaults = List.of(tf.constant(new float[0]), tf.constant(0L), tf.constant(9L));
      List<Shape> shapes = List.of(Shape.of(3), Shape.scalar(), Shape.scalar());
      ParseExample parsed =
          tf.io.parseExample(
              serialized, none, tf.array("words"), tf.array("scores", "age", "absent"), none, defaults, 1L,
              List.of(TString.class), List.of(), List.of(), shapes);
      try (Session s = new Session(g, config);
          TString one = TString.tensorOfBytes(NdArrays.scalarOfObject(example.toByteArray()));
          TString batch =
              TString.tensorOfBytes(NdArrays.vectorOfObjects(example.toByteArray(), example.toByteArray()))) {
        for (TString input : List.of(one, batch)) {
          Session.Runner runner = s.runner().feed(serialized, input).fetch(parsed.sparseIndices().get(0));
          parsed.denseValues().forEach(runner::fetch);
          try (Result result = runner.run()) {
            result.forEach(entry -> dump(entry.getValue()));
          }
        }
        show(Arrays.equals(one.asBytes().getObject(), example.toByteArray()));
      }
    }
  }

  public static void main(String[] arguments) throws InvalidProtocolBufferException {
    signatures();
    feeding(config(), example());
  }
}
