package dev.dxilkit.dxil.flags;

import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.dxil.metadata.ShaderMetadata;
import dev.dxilkit.dxil.metadata.ShaderModel;
import dev.dxilkit.ir.ByteStrings;
import dev.dxilkit.ir.ConstantInt;
import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.IrModule;
import dev.dxilkit.ir.MdNode;

/**
 * The choices of whoever compiles a shader that show in its flags.
 *
 * @param nativeLowPrecision whether 16-bit types are exact, not minimum precisions
 * @param resourcesMayAlias whether two UAVs may share memory
 */
public record FlagOptions(boolean disableOptimizations, boolean allResourcesBound, boolean nativeLowPrecision,
    boolean resourcesMayAlias) {

  /** What a compiler chooses when it is told nothing. */
  public static final FlagOptions DEFAULT = new FlagOptions(false, false, false, false);

  /** The choices that a DXIL module's declared flags show. */
  public static FlagOptions declaredIn(ShaderMetadata metadata) {
    long flags = metadata.flags();
    // Microsoft's validator takes a module with no flags at all to have chosen the defaults.
    return new FlagOptions(ShaderFlag.DISABLE_OPTIMIZATIONS.isIn(flags), ShaderFlag.ALL_RESOURCES_BOUND.isIn(flags),
        ShaderFlag.NATIVE_LOW_PRECISION_MODE.isIn(flags),
        flags != 0 && !ShaderFlag.RESOURCES_MAY_NOT_ALIAS.isIn(flags));
  }

  /**
   * The choices that clang records in {@code !llvm.module.flags} and in the entry points' attributes.
   *
   * @throws DiagnosticException if some entry points are to be optimized and others are not
   */
  public static FlagOptions requestedBy(IrModule module, ShaderModel model) {
    return new FlagOptions(isUnoptimized(module), moduleFlag(module, "dx.allresourcesbound"),
        model.atLeast(6, 2) && requests16BitTypes(module), moduleFlag(module, "dx.resmayalias"));
  }

  /** Whether clang was given {@code -enable-16bit-types}, which counts from shader model 6.2. */
  public static boolean requests16BitTypes(IrModule module) {
    return moduleFlag(module, "dx.nativelowprec");
  }

  private static boolean isUnoptimized(IrModule module) {
    Function first = null;
    for (Function function : module.functions()) {
      if (!function.attributes().function().has("hlsl.shader")) {
        continue;
      }
      if (first == null) {
        first = function;
      } else if (hasOptnone(first) != hasOptnone(function)) {
        throw module.error(function, "only one of the entry points '" + ByteStrings.decode(first.name()) + "' and '"
            + ByteStrings.decode(function.name()) + "' is optnone, but DXIL disables optimization for a whole module");
      }
    }
    return first != null && hasOptnone(first);
  }

  private static boolean hasOptnone(Function function) {
    return function.attributes().function().has("optnone");
  }

  private static boolean moduleFlag(IrModule module, String key) {
    for (MdNode flag : module.namedMetadata("llvm.module.flags")) {
      if (key.equals(flag.string(1)) && flag.integer(2) instanceof ConstantInt value) {
        return !value.isZero();
      }
    }
    return false;
  }
}
