package dev.dxilkit.llvm.layout;

import dev.dxilkit.ir.IrModule;
import dev.dxilkit.ir.StructType;
import dev.dxilkit.ir.Type;

/**
 * What a module says of {@code packoffset} in its source, which clang's IR does not show. It says so with empty named
 * metadata: {@link #NONE}, and then {@code !dxilkit.packoffset.NAME} for each constant buffer that is an exception.
 */
public final class Packoffsets {
  /** The name of the metadata that says that there is no {@code packoffset}. */
  public static final String NONE = "dxilkit.no.packoffset";

  private static final String EXCEPTION = "dxilkit.packoffset.";
  private static final String STRUCT_PREFIX = "__cblayout_";

  private Packoffsets() {}

  /** Whether the module tells which constant buffers have them. */
  public static boolean areKnown(IrModule module) {
    return module.namedMetadata().containsKey(NONE);
  }

  /** Whether the constant buffer with this content is known to have none. */
  public static boolean areAbsentFrom(IrModule module, Type content) {
    String struct = content instanceof StructType named ? named.name() : "";
    int prefix = struct.indexOf(STRUCT_PREFIX);
    // A namespace may come before the prefix, and a number after a name that repeats.
    int end = struct.indexOf('.', prefix);
    String name = prefix < 0 ? "" : struct.substring(prefix + STRUCT_PREFIX.length(), end < 0 ? struct.length() : end);
    return areKnown(module) && !module.namedMetadata().containsKey(EXCEPTION + name);
  }
}
