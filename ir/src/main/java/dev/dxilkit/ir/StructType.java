package dev.dxilkit.ir;

import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * A struct. Literal structs are equal when their fields are. Named structs are equal when their names are, and may get
 * their fields late, once, because a reader can meet a name before its definition.
 */
public final class StructType implements Type {
  private final String name;
  private final boolean numbered;
  private List<Type> fields = List.of();
  private boolean packed;
  private boolean opaque = true;
  private int hash;

  private StructType(String name, boolean numbered) {
    this.name = name;
    this.numbered = numbered;
    this.hash = name.hashCode();
  }

  /** A struct without a name. */
  public static StructType literal(List<? extends Type> fields, boolean packed) {
    StructType type = new StructType("", false).define(fields, packed);
    type.hash = type.fields.hashCode();
    return type;
  }

  /** A named struct that is not packed. */
  public static StructType named(String name, List<? extends Type> fields) {
    return opaque(name).define(fields, false);
  }

  /** A named struct without fields, until {@link #define} gives it some. */
  public static StructType opaque(String name) {
    return new StructType(name, false);
  }

  /** As {@link #opaque}, for a struct that has identity but no name, spelled {@code %0}. */
  public static StructType numbered(int number) {
    return new StructType(Integer.toString(number), true);
  }

  /** Gives an opaque struct its fields, and returns it. */
  public StructType define(List<? extends Type> newFields, boolean isPacked) {
    if (!opaque) {
      throw new IllegalStateException(this + " is already defined");
    }
    fields = List.copyOf(newFields);
    packed = isPacked;
    opaque = false;
    return this;
  }

  /** The name; the digits of a numbered struct; empty for a literal one. */
  public String name() {
    return name;
  }

  public boolean isLiteral() {
    return name.isEmpty();
  }

  public boolean isNumbered() {
    return numbered;
  }

  public boolean isOpaque() {
    return opaque;
  }

  public boolean isPacked() {
    return packed;
  }

  public List<Type> fields() {
    return fields;
  }

  @Override
  public long memberCount() {
    return fields.size();
  }

  @Override
  public Type member(int index) {
    return fields.get(index);
  }

  /** The spelling of the fields, as it follows {@code type} in a definition. */
  public String body() {
    if (opaque) {
      return "opaque";
    }
    StringJoiner text = new StringJoiner(", ", packed ? "<{ " : "{ ", packed ? " }>" : " }");
    text.setEmptyValue(packed ? "<{}>" : "{}");
    for (Type field : fields) {
      text.add(field.toString());
    }
    return text.toString();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    if (this == other) {
      return true;
    }
    return other instanceof StructType that && hash == that.hash && numbered == that.numbered
        && name.equals(that.name) && (!isLiteral() || (packed == that.packed && fields.equals(that.fields)));
  }

  @Override
  public int hashCode() {
    return hash;
  }

  @Override
  public String toString() {
    if (isLiteral()) {
      return body();
    }
    if (numbered) {
      return "%" + name;
    }
    StringBuilder text = new StringBuilder("%");
    ByteStrings.appendName(text, name);
    return text.toString();
  }
}
