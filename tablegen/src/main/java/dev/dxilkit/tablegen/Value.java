package dev.dxilkit.tablegen;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The value of a field, of a list element or of a dag argument. A reference to a record is a {@link Def}. */
public sealed interface Value
    permits Def, Value.Unset, Value.Bit, Value.Bits, Value.Int, Value.Str, Value.Sequence, Value.Dag, Value.Unresolved {

  /** {@code ?}. */
  record Unset() implements Value {}

  /** A {@code bit}. */
  record Bit(boolean value) implements Value {}

  /** A {@code bits} value, lowest bit first. Each is a {@link Bit}, {@link Unset} or {@link Unresolved}. */
  record Bits(List<Value> bits) implements Value {}

  /** An {@code int}. */
  record Int(long value) implements Value {}

  /** A {@code string} or {@code code}. */
  record Str(String text) implements Value {}

  /** A {@code list}. */
  record Sequence(List<Value> elements) implements Value {}

  /** A {@code dag}. Names are given without their dollar sign. */
  record Dag(Value operator, @Nullable String operatorName, List<Argument> arguments) implements Value {}

  /** An argument of a dag, and its name if it has one. */
  record Argument(Value value, @Nullable String name) {}

  /** An expression that stays open, such as the bit {@code rd{3}} of an encoding. */
  record Unresolved(String text) implements Value {}
}
