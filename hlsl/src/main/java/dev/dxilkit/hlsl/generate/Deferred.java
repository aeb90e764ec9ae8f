package dev.dxilkit.hlsl.generate;

import org.jspecify.annotations.Nullable;

/**
 * An aggregate in memory that never changes. Engines copy whole structs of constants to use one member, so a part is
 * only read when it is needed, though at the point where the copy was made.
 */
final class Deferred extends RValue {
  private final LValue source;
  private final Anchor anchor;
  private @Nullable RValue @Nullable [] parts;

  Deferred(LValue source, Anchor anchor) {
    this.source = source;
    this.anchor = anchor;
  }

  LValue source() {
    return source;
  }

  @Override
  public RValue part(int index) {
    if (parts == null) {
      parts = new RValue[source.type().partCount()];
    }
    RValue part = parts[index];
    if (part == null) {
      Code code = source.generator.code();
      Code.Detour detour = code.detour(anchor);
      LValue place = source.part(index);
      part = place.type().isAggregate() ? new Deferred(place, anchor) : place.load();
      code.resume(detour);
      parts[index] = part;
    }
    return part;
  }
}
