import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import org.tensorflow.Operand;
import org.tensorflow.ndarray.StdArrays;
import org.tensorflow.types.TFloat32;

/** Times a step, by the method of _timing.py and with its arguments and output. */
class Timing {
  private static final double SHORTEST_BATCH_SECONDS = 0.02;

  /** Keeps the compiler from dropping work whose result is unused. */
  static volatile Object sink;

  static void report(Supplier<?> step, String[] args) {
    List<String> first = results(step, Integer.parseInt(args[1]));
    secondsPerStep(step, Double.parseDouble(args[2]));
    double seconds = secondsPerStep(step, Double.parseDouble(args[3]));
    System.out.printf("{\"seconds\": %s, \"first\": %s, \"last\": %s}%n", seconds, first, results(step, 2));
  }

  private static double now() {
    return System.nanoTime() / 1e9;
  }

  private static double secondsPerStep(Supplier<?> step, double duration) {
    List<Double> samples = new ArrayList<>();
    int count = 2;
    double end = now() + duration;
    while (samples.isEmpty() || now() < end) {
      double start = now();
      for (int i = 0; i < count; i++) sink = step.get();
      double elapsed = now() - start;
      samples.add(elapsed / count);
      if (elapsed < SHORTEST_BATCH_SECONDS) count *= 2;
    }
    samples.sort(null);
    return (samples.get((samples.size() - 1) / 2) + samples.get(samples.size() / 2)) / 2;
  }

  private static List<String> results(Supplier<?> step, int count) {
    List<String> results = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      Object result = step.get();
      if (result instanceof Operand<?> operand) result = StdArrays.array1dCopyOf((TFloat32) operand.asTensor());
      results.add(result instanceof float[] values ? Arrays.toString(values) : "[" + result + "]");
    }
    return results;
  }
}
