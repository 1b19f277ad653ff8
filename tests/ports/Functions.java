import java.util.List;
import java.util.Map;
import org.tensorflow.ConcreteFunction;
import org.tensorflow.Graph;
import org.tensorflow.Operand;
import org.tensorflow.Output;
import org.tensorflow.Result;
import org.tensorflow.Session;
import org.tensorflow.Signature;
import org.tensorflow.ndarray.Shape;
import org.tensorflow.op.Ops;
import org.tensorflow.op.core.If;
import org.tensorflow.op.core.Placeholder;
import org.tensorflow.types.TFloat32;
import org.tensorflow.types.TInt32;

/** Functions and loops as programs use them: method references, lambdas, maps and lists. */
public class Functions extends Show {
  static Signature affine(Ops tf) {
    Placeholder<TFloat32> x = tf.placeholder(TFloat32.class, Placeholder.shape(Shape.of(-1)));
    Placeholder<TFloat32> scale = tf.placeholder(TFloat32.class);
    Operand<TFloat32> y = tf.math.add(tf.math.mul(x, scale), tf.constant(0.5f));
    return Signature.builder("affine")
        .input("x", x)
        .input("scale", scale)
        .output("y", y)
        .output("total", tf.reduceSum(y, tf.constant(0)))
        .build();
  }

  static ConcreteFunction times(int factor) {
    return ConcreteFunction.create(
        tf -> {
          Placeholder<TInt32> n = tf.placeholder(TInt32.class);
          return Signature.builder().input("n", n).output("m", tf.math.mul(n, tf.constant(factor))).build();
        });
  }

  static void calls() {
    try (ConcreteFunction f = ConcreteFunction.create(Functions::affine);
        TFloat32 x = TFloat32.vectorOf(1, 2);
        TFloat32 scale = TFloat32.scalarOf(3)) {
      show(f.getDefinedName(), f.isStateful(), f.signature().inputNames(), f);
      try (Result result = f.call(Map.of("x", x, "scale", scale))) {
        dump(result.get("y").get());
        show(((TFloat32) result.get(1)).getFloat());
      }
      fails(() -> f.call(x));
      fails(() -> f.call(Map.of("x", x)));
      Ops tf = Ops.create();
      Map<String, Operand<?>> outputs = tf.call(f, Map.of("x", tf.array(4f, 5f), "scale", tf.constant(2f)));
      show(outputs.keySet(), outputs.get("y"));
      dump(outputs.get("total"));
    }
  }

  static void branches() {
    try (Graph g = new Graph();
        ConcreteFunction twice = times(2);
        ConcreteFunction thrice = times(3)) {
      Ops tf = Ops.create(g);
      Placeholder<TInt32> n = tf.placeholder(TInt32.class, Placeholder.shape(Shape.scalar()));
      If chosen = tf.ifOp(tf.math.less(n, tf.constant(3)), List.of(n), List.of(TInt32.class), twice, thrice);
      Operand<?> indexed =
          tf.caseOp(n, List.of(n), List.of(TInt32.class), List.of(twice, thrice, twice)).output().get(0);
      show(chosen.getClass().getSimpleName(), chosen.output(), g.getFunctions().size());
      try (Session s = new Session(g)) {
        for (int value : new int[] {1, 4}) {
          try (TInt32 t = TInt32.scalarOf(value);
              Result r = s.runner().feed(n, t).fetch(chosen.output().get(0)).fetch(indexed).run()) {
            show(((TInt32) r.get(0)).getInt(), ((TInt32) r.get(1)).getInt());
          }
        }
      }
    }
  }

  static class Countdown implements Graph.WhileSubgraphBuilder {
    @Override
    public void buildSubgraph(Graph g, Output<?>[] inputs, Output<?>[] outputs) {
      Ops tf = Ops.create(g);
      Output<TInt32> n = inputs[0].expect(TInt32.class);
      outputs[0] = tf.math.sub(n, tf.constant(1)).asOutput();
      outputs[1] = tf.math.mul(inputs[1].expect(TInt32.class), n).asOutput();
    }
  }

  static void loops() {
    try (Graph g = new Graph()) {
      Ops tf = Ops.create(g);
      Placeholder<TInt32> n = tf.placeholder(TInt32.class);
      Graph.WhileSubgraphBuilder isPositive =
          (graph, inputs, outputs) -> {
            Ops inner = Ops.create(graph);
            outputs[0] = inner.math.greater(inputs[0].expect(TInt32.class), inner.constant(0)).asOutput();
          };
      Output<?>[] start = {n.asOutput(), tf.constant(1).asOutput()};
      Output<?>[] finals = g.whileLoop(start, isPositive, new Countdown(), "factorial");
      show(finals.length, finals[1]);
      try (Session s = new Session(g);
          TInt32 t = TInt32.scalarOf(10);
          Result r = s.runner().feed(n, t).fetch("factorial/Exit_1").run()) {
        dump(r.get(0));
      }
    }
  }

  public static void main(String[] arguments) {
    calls();
    branches();
    loops();
  }
}
