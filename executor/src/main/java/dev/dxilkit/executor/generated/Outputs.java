package dev.dxilkit.executor.generated;

import dev.dxilkit.executor.math.Scalar;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** All that one run wrote. A resource's places hold their inputs until they are written. */
public final class Outputs {
  private final Map<Spot, Output> written = new LinkedHashMap<>();
  private final Map<Spot, Long> values = new HashMap<>();
  private @Nullable String failure;
  private boolean astray;
  private long work;

  /** Something to compare, with the type that it was written as. */
  public static final class Output {
    private final Scalar type;
    private final @Nullable GeneratedStorage storage;

    private Output(Scalar type, @Nullable GeneratedStorage storage) {
      this.type = type;
      this.storage = storage;
    }

    public Scalar type() {
      return type;
    }
  }

  /** Returns what there is to compare, in the order of writing. */
  public Map<Spot, Output> written() {
    return written;
  }

  /** Returns what an output of this run or of another holds after this one, or null if it was never written. */
  public @Nullable Long value(Spot spot, Output output) {
    if (output.storage != null) {
      return output.storage.contents(this, spot, output.type);
    }
    Output own = written.get(spot);
    Long bits = values.get(spot);
    if (own == null || bits == null) {
      return null;
    }
    return own.type.isFloat() && output.type.isFloat() && own.type != output.type
        ? output.type.encode(own.type.decode(bits))
        : bits & output.type.mask();
  }

  /** Returns why the run did not finish, or null if it did. */
  public @Nullable String failure() {
    return failure;
  }

  /** Tells whether the shader wrote outside a variable, after which anything may hold anything. */
  public boolean isAstray() {
    return astray;
  }

  /** Returns the work that the run took. */
  public long work() {
    return work;
  }

  void finish(@Nullable String reason, boolean wroteAstray, long done) {
    failure = reason;
    astray = wroteAstray;
    work = done;
  }

  void put(Spot spot, Scalar type, long bits) {
    written.put(spot, new Output(type, null));
    values.put(spot, bits);
  }

  void markStored(Spot spot, Scalar type, GeneratedStorage storage) {
    written.put(spot, new Output(type, storage));
  }

  /** Returns the values themselves. A resource's are words. */
  Map<Spot, Long> values() {
    return values;
  }
}
