package dev.dxilkit.ir;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A target extension type, such as {@code target("dx.RawBuffer", float, 1, 0)}. */
public record TargetType(String name, List<Type> types, List<Integer> ints) implements Type {
  public TargetType {
    types = List.copyOf(types);
    ints = List.copyOf(ints);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other || (other instanceof TargetType that && name.equals(that.name) && types.equals(that.types)
        && ints.equals(that.ints));
  }

  @Override
  public int hashCode() {
    return (name.hashCode() * 31 + types.hashCode()) * 31 + ints.hashCode();
  }

  @Override
  public String toString() {
    StringBuilder text = new StringBuilder("target(");
    ByteStrings.appendQuoted(text, name);
    for (Type type : types) {
      text.append(", ").append(type);
    }
    for (int number : ints) {
      text.append(", ").append(Integer.toUnsignedString(number));
    }
    return text.append(')').toString();
  }
}
