package dev.dxilkit.hlsl.model;

import org.jspecify.annotations.Nullable;

/**
 * A built-in object: a resource, a stream, a patch, a ray query and so on.
 *
 * @param element the type between the angle brackets, or its default; {@code void} if there is none
 * @param count the samples of a texture, the points of a patch, a ray query's ray flags or a feedback map's kind
 * @param flags a ray query's own flags
 */
public record ObjectType(ObjectKind kind, HlslType element, int count, int flags, boolean globallyCoherent,
    boolean reorderCoherent) implements HlslType {
  /** An object that takes no arguments. */
  public static ObjectType of(ObjectKind kind) {
    return of(kind, PlainType.VOID, 0);
  }

  public static ObjectType of(ObjectKind kind, HlslType element, int count) {
    return new ObjectType(kind, element, count, 0, false, false);
  }

  public ObjectType withCoherence(boolean global, boolean reorder) {
    return new ObjectType(kind, element, count, flags, global, reorder);
  }

  @Override
  public boolean hasObject() {
    return true;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof ObjectType that && kind == that.kind && count == that.count && flags == that.flags
        && element.equals(that.element);
  }

  @Override
  public int hashCode() {
    return (kind.ordinal() * 31 + count) * 31 + element.hashCode();
  }

  @Override
  public String toString() {
    return element == PlainType.VOID ? kind.toString() : kind + "<" + element + (count == 0 ? ">" : ", " + count + ">");
  }
}
