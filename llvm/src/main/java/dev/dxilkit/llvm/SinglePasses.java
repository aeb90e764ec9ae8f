package dev.dxilkit.llvm;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.diagnostics.Source;
import dev.dxilkit.dxil.flags.FlagOptions;
import dev.dxilkit.dxil.flags.ShaderFlags;
import dev.dxilkit.dxil.metadata.ShaderMetadata;
import dev.dxilkit.dxil.metadata.resource.Resources;
import dev.dxilkit.dxil.op.OpFunctions;
import dev.dxilkit.ir.AttributeList;
import dev.dxilkit.ir.ByteStrings;
import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.text.Dialect;
import dev.dxilkit.ir.text.IrPrinter;
import dev.dxilkit.llvm.entry.EntryPoints;
import dev.dxilkit.llvm.expand.IntrinsicExpansion;
import dev.dxilkit.llvm.lower.LifetimeMarkers;
import dev.dxilkit.llvm.lower.OpLowering;
import dev.dxilkit.llvm.resource.BindingTable;
import dev.dxilkit.llvm.resource.RawAddresses;
import dev.dxilkit.llvm.resource.ResourceLowering;
import dev.dxilkit.llvm.resource.WideBufferAccess;
import dev.dxilkit.llvm.scalarize.CallSteps;
import dev.dxilkit.llvm.scalarize.Scalarizer;
import dev.dxilkit.llvm.simplify.Hints;
import dev.dxilkit.llvm.unit.Unit;
import java.util.function.Supplier;

/**
 * A module on which passes run one at a time, as the steps of the pipeline that do their work. Dead code stays. A pass
 * that refuses the module throws {@link DiagnosticException}.
 */
public final class SinglePasses {
  private final Source source;
  private final Supplier<Unit> reader;
  private final Unit unit;

  /** The {@code reader} gives a new copy of the module each time. */
  SinglePasses(Source source, Supplier<Unit> reader) {
    this.source = source;
    this.reader = reader;
    this.unit = LlvmFrontEnd.located(source, reader);
  }

  /** Rewrites the intrinsics that DXIL has no op for in terms of those that it has. */
  public void expandIntrinsics() {
    run(() -> expand(unit));
  }

  /** Splits operations on vectors, and if asked loads and stores too, into one for each lane. */
  public void scalarize(boolean memoryToo) {
    run(() -> Scalarizer.run(unit, memoryToo, CallSteps.NONE));
  }

  /** Replaces intrinsics by calls of ops. */
  public void lowerOps() {
    run(() -> lower(unit));
    leaveAttributesToCalls(unit);
  }

  /** The shader flags of the module and of each function. They do not depend on which passes have run. */
  public String describeFlags() {
    return LlvmFrontEnd.located(source, () -> describeFlags(reader.get()));
  }

  /** The module as modern LLVM IR. */
  public String text() {
    return new String(IrPrinter.print(unit.module(), Dialect.MODERN), UTF_8);
  }

  private void run(Runnable pass) {
    LlvmFrontEnd.located(source, () -> {
      pass.run();
      return unit;
    });
  }

  private static void expand(Unit unit) {
    WideBufferAccess.run(unit);
    new IntrinsicExpansion(unit).expandAll();
  }

  private static Resources lower(Unit unit) {
    LifetimeMarkers.lower(unit);
    BindingTable bindings = new BindingTable(unit);
    ResourceLowering.run(unit, bindings);
    new OpLowering(unit).lowerAll();
    return bindings.resources();
  }

  /** LLVM states what an op does on its calls alone, and its tests count on the attribute groups' numbers. */
  private static void leaveAttributesToCalls(Unit unit) {
    for (Function function : unit.module().functions()) {
      if (OpFunctions.isOpFunction(function)) {
        function.setAttributes(AttributeList.EMPTY);
      }
    }
  }

  private static String describeFlags(Unit unit) {
    FlagOptions options = FlagOptions.requestedBy(unit.module(), EntryPoints.model(unit));
    Hints.remove(unit);
    RawAddresses.normalize(unit);
    expand(unit);
    Scalarizer.run(unit, false, CallSteps.NONE);
    ShaderMetadata metadata = EntryPoints.metadata(unit, EntryPoints.assumed(unit), lower(unit));
    return ByteStrings.decode(ShaderFlags.analyze(unit.module(), metadata, options).describe());
  }
}
