package dev.dxilkit.llvm.unit;

import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.dxil.flags.FlagOptions;
import dev.dxilkit.dxil.op.Intrinsic;
import dev.dxilkit.ir.Attribute;
import dev.dxilkit.ir.AttributeSet;
import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.IrBuilder;
import dev.dxilkit.ir.IrModule;
import dev.dxilkit.ir.TrackedValue;
import dev.dxilkit.spec.table.OpTable;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A module on its way to DXIL. */
public final class Unit {
  private final IrModule module;
  private final OpTable table;
  private final Target target;
  private final boolean native16Bit;
  private final Inventory inventory;

  /** A unit for the target that the module's triple names. */
  public Unit(IrModule module, OpTable table) {
    this.module = module;
    this.table = table;
    this.target = Target.of(module.triple());
    this.native16Bit = target.hasModel(2) && FlagOptions.requests16BitTypes(module);
    this.inventory = new Inventory(module, native16Bit);
    IntrinsicNames.resolve(module, table);
  }

  public IrModule module() {
    return module;
  }

  public OpTable table() {
    return table;
  }

  /** How the table lowers a function, or null. */
  public OpTable.@Nullable Mapping mappingOf(Function function) {
    return function.isDeclaration() && function.isIntrinsic() ? table.byIntrinsic(IntrinsicNames.base(function)) : null;
  }

  /** Whether a call must stay when nothing uses its result. The specification says so of each intrinsic in it. */
  public boolean hasEffect(Function callee) {
    if (Intrinsics.of(callee) instanceof Intrinsic intrinsic) {
      return intrinsic.hasEffect();
    }
    if (mappingOf(callee) instanceof OpTable.Mapping mapping) {
      return mapping.lowering().declaration().hasEffect();
    }
    AttributeSet attributes = callee.attributes().function();
    Attribute memory = attributes.get("memory");
    return callee.valueType().result().isVoid() || !(attributes.has("readnone") || attributes.has("readonly")
        || (memory != null && !memory.text().contains("write")));
  }

  public Target target() {
    return target;
  }

  /** Whether {@code i16} and {@code half} have exactly 16 bits. Otherwise a driver may give them more. */
  public boolean hasNative16Bit() {
    return native16Bit;
  }

  public Inventory inventory() {
    return inventory;
  }

  /** A snapshot of the functions that have a body. */
  public List<Function> definitions() {
    List<Function> definitions = new ArrayList<>();
    for (Function function : module.functions()) {
      if (!function.isDeclaration()) {
        definitions.add(function);
      }
    }
    return definitions;
  }

  /** A new builder, with no insertion point yet. Every new instruction goes through one, to enter the inventory. */
  public IrBuilder builder() {
    return new IrBuilder(module, inventory);
  }

  /** An error, for the caller to throw, at the place where {@code value} was written. */
  public DiagnosticException error(TrackedValue value, String message) {
    return module.error(value, message);
  }
}
