import java.io.IOException;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.tensorflow.EagerSession;
import org.tensorflow.Graph;
import org.tensorflow.Operand;
import org.tensorflow.Result;
import org.tensorflow.SavedModelBundle;
import org.tensorflow.Session;
import org.tensorflow.framework.optimizers.Adam;
import org.tensorflow.framework.optimizers.GradientDescent;
import org.tensorflow.framework.optimizers.Optimizer;
import org.tensorflow.ndarray.buffer.DataBuffers;
import org.tensorflow.op.Op;
import org.tensorflow.op.Ops;
import org.tensorflow.op.core.Placeholder;
import org.tensorflow.proto.RunOptions;
import org.tensorflow.types.TFloat32;

/** The workloads on TensorFlow Java. Each sets itself up and returns its step. on_mirror.py is its twin. */
public class Workloads {
  static final int CHAIN_OPS = 1000;

  /** Gives the step 0 and 1 in turn, as the index of its input. */
  static Supplier<?> inTurn(IntFunction<?> step) {
    int[] turn = {1};
    return () -> step.apply(turn[0] ^= 1);
  }

  static Operand<TFloat32> placeholder(Ops tf, TFloat32 like) {
    return tf.placeholder(TFloat32.class, Placeholder.shape(like.shape()));
  }

  static Supplier<?> eagerAdd() throws IOException {
    Ops tf = Ops.create(EagerSession.create());
    var inputs = Inputs.tensors("input").stream().map(tf::constantOf).toList();
    return inTurn(turn -> tf.math.add(inputs.get(turn), inputs.get(turn)));
  }

  static Supplier<?> fedAndFetched(int ops, BiFunction<Ops, Operand<TFloat32>, Operand<TFloat32>> build)
      throws IOException {
    Graph graph = new Graph();
    Ops tf = Ops.create(graph);
    var feeds = Inputs.tensors("input");
    var x = placeholder(tf, feeds.get(0));
    var y = build.apply(tf, x);
    Session session = new Session(graph);

    var traced = RunOptions.newBuilder().setOutputPartitionGraphs(true).build();
    var tracer = session.runner().setOptions(traced).feed(x, feeds.get(0)).fetch(y);
    try (Result result = tracer.runAndFetchMetadata()) {
      long run =
          result.getMetadata().orElseThrow().getPartitionGraphsList().stream()
              .flatMap(part -> part.getNodeList().stream())
              .filter(node -> List.of("Add", "AddV2", "Mul").contains(node.getOp()))
              .count();
      if (run != ops) throw new AssertionError("TensorFlow's optimiser left " + run + " of " + ops + " ops");
    }
    return inTurn(
        turn -> {
          try (Result result = session.runner().feed(x, feeds.get(turn)).fetch(y).run()) {
            return ((TFloat32) result.get(0)).getFloat(15);
          }
        });
  }

  static Operand<TFloat32> chained(Ops tf, Operand<TFloat32> x) {
    var y = x;
    for (int i = 0; i < CHAIN_OPS / 2; i++) y = tf.math.mul(tf.math.add(y, x), x);
    return y;
  }

  static Operand<TFloat32> network(Ops tf, Operand<TFloat32> x, List<TFloat32> layers) {
    for (int index = 0; index < layers.size(); index++) {
      TFloat32 weights = layers.get(index);
      if (index > 0) x = tf.nn.relu(x);
      if (x.shape().numDimensions() == 4 && index > 0) {
        var window = tf.array(1, 2, 2, 1);
        x = tf.nn.maxPool(x, window, window, "SAME");
      }
      var variable = tf.variable(tf.constantOf(weights));
      if (weights.rank() == 4) {
        x = tf.nn.conv2d(x, variable, List.of(1L, 1L, 1L, 1L), "SAME");
      } else {
        if (x.shape().numDimensions() == 4) x = tf.reshape(x, tf.array(-1, weights.shape().get(0)));
        x = tf.linalg.matMul(x, variable);
      }
      x = tf.nn.biasAdd(x, tf.variable(tf.zeros(tf.array(weights.shape().get(-1)), TFloat32.class)));
    }
    return x;
  }

  static Supplier<?> training(Function<Graph, Optimizer> optimizer) throws IOException {
    List<TFloat32> images = Inputs.tensors("input"), labels = Inputs.tensors("labels");
    Graph graph = new Graph();
    Ops tf = Ops.create(graph);
    Operand<TFloat32> x = placeholder(tf, images.get(0)), y = placeholder(tf, labels.get(0));
    var logits = network(tf, x, Inputs.tensors("weights"));
    var loss = tf.math.mean(tf.nn.softmaxCrossEntropyWithLogits(logits, y).loss(), tf.constant(0));
    Op update = optimizer.apply(graph).minimize(loss);
    Session session = new Session(graph);
    return inTurn(
        turn -> {
          var runner = session.runner().feed(x, images.get(turn)).feed(y, labels.get(turn));
          try (Result result = runner.addTarget(update).fetch(loss).run()) {
            return ((TFloat32) result.get(0)).getFloat();
          }
        });
  }

  static Supplier<?> savedModel() throws IOException {
    var model = SavedModelBundle.load(Inputs.FOLDER.resolve("model").toString(), "serve");
    var inputs = Inputs.tensors("input");
    var serve = model.function("serving_default");
    return inTurn(
        turn -> {
          try (TFloat32 output = (TFloat32) serve.call(inputs.get(turn))) {
            float[] values = new float[(int) output.size()];
            output.copyTo(DataBuffers.of(values, false, false));
            return values;
          }
        });
  }

  static Supplier<?> getFloat() throws IOException {
    var inputs = Inputs.tensors("input");
    return inTurn(
        turn -> {
          TFloat32 matrix = inputs.get(turn);
          double total = 0;
          for (int i = 0; i < 32; i++) {
            for (int j = 0; j < 32; j++) total += matrix.getFloat(i, j);
          }
          return total;
        });
  }

  public static void main(String[] args) throws IOException {
    Supplier<?> step =
        switch (args[0]) {
          case "eager_add" -> eagerAdd();
          case "session_run" -> fedAndFetched(1, (tf, x) -> tf.math.add(x, x));
          case "chain" -> fedAndFetched(CHAIN_OPS, Workloads::chained);
          case "softmax_regression" -> training(graph -> new GradientDescent(graph, 0.1f));
          case "mlp", "lenet" -> training(graph -> new Adam(graph, 1e-4f));
          case "lstm", "mobilenet_v2", "resnet50", "transformer" -> savedModel();
          case "get_float" -> getFloat();
          default -> throw new IllegalArgumentException("no workload is named " + args[0]);
        };
    Timing.report(step, args);
  }
}
