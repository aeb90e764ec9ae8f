package dev.dxilkit.ir;

/** Metadata as the argument of a call, such as {@code llvm.dbg.value}. */
public record MetadataOperand(Metadata metadata) implements Value {
  @Override
  public Type type() {
    return SimpleType.METADATA;
  }
}
