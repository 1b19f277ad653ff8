import org.tensorflow.EagerSession;
import org.tensorflow.op.Ops;

public class FirstResult {
  public static void main(String[] args) {
    try (EagerSession session = EagerSession.create()) {
      Ops tf = Ops.create(session);
      var x = tf.constant(new float[] {1, 2});
      if (tf.math.add(x, x).asTensor().getFloat(1) != 4) throw new AssertionError("2 + 2 is not 4");
    }
  }
}
