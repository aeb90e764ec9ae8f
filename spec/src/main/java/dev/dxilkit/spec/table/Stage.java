package dev.dxilkit.spec.table;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A shader stage. {@link #LIBRARY} stands for the functions of a library that are no entry point. */
public enum Stage {
  PIXEL(0),
  VERTEX(1),
  GEOMETRY(2),
  HULL(3),
  DOMAIN(4),
  COMPUTE(5),
  LIBRARY(6),
  RAYGENERATION(7),
  INTERSECTION(8),
  ANYHIT(9),
  CLOSESTHIT(10),
  MISS(11),
  CALLABLE(12),
  MESH(13),
  AMPLIFICATION(14),
  NODE(15);

  private final int kind;
  private final String spelling = name().toLowerCase(Locale.ROOT);

  Stage(int kind) {
    this.kind = kind;
  }

  /** The stage's number in DXIL metadata and in a container's program header. */
  public int kind() {
    return kind;
  }

  /** The name in a target triple, in the {@code hlsl.shader} attribute and in the specification. */
  public String spelling() {
    return spelling;
  }

  /** The stage with this {@link #kind()}, or null. */
  public static @Nullable Stage ofKind(int kind) {
    Stage[] stages = values();
    return kind >= 0 && kind < stages.length ? stages[kind] : null;
  }

  /** The stage with this {@link #spelling()}, or null. */
  public static @Nullable Stage named(String spelling) {
    for (Stage stage : values()) {
      if (stage.spelling.equals(spelling)) {
        return stage;
      }
    }
    return null;
  }

  @Override
  public String toString() {
    return spelling;
  }
}
