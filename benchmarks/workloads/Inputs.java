import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.tensorflow.ndarray.Shape;
import org.tensorflow.ndarray.buffer.DataBuffers;
import org.tensorflow.types.TFloat32;

/** Reads what make_inputs.py wrote, from the folder that the property `inputs` names. */
class Inputs {
  static final Path FOLDER = Path.of(System.getProperty("inputs"));

  /** Those in `name0.npy`, `name1.npy` and so on. */
  static List<TFloat32> tensors(String name) throws IOException {
    List<TFloat32> tensors = new ArrayList<>();
    for (Path file; Files.exists(file = FOLDER.resolve(name + tensors.size() + ".npy")); ) {
      tensors.add(read(file));
    }
    return tensors;
  }

  /** Version 1.0 of the format has 8 bytes, the header's length in 2, the header, and the values. */
  private static TFloat32 read(Path file) throws IOException {
    ByteBuffer bytes = ByteBuffer.wrap(Files.readAllBytes(file)).order(ByteOrder.LITTLE_ENDIAN);
    String header = new String(bytes.array(), 10, bytes.getShort(8), StandardCharsets.US_ASCII);
    String sizes = header.substring(header.indexOf('(') + 1, header.indexOf(')'));
    Shape shape = Shape.of(Pattern.compile(", ?").splitAsStream(sizes).mapToLong(Long::parseLong).toArray());
    return TFloat32.tensorOf(shape, DataBuffers.of(bytes.position(10 + header.length()).asFloatBuffer()));
  }
}
