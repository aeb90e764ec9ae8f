package dev.dxilkit.compiler;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.dxilkit.compiler.entry.EntryPoints;
import dev.dxilkit.compiler.expand.IntrinsicExpansion;
import dev.dxilkit.compiler.lower.LifetimeMarkers;
import dev.dxilkit.compiler.lower.OpLowering;
import dev.dxilkit.compiler.resource.BindingTable;
import dev.dxilkit.compiler.resource.RawAddresses;
import dev.dxilkit.compiler.resource.ResourceIntrinsic;
import dev.dxilkit.compiler.resource.ResourceLowering;
import dev.dxilkit.compiler.resource.WideBufferAccess;
import dev.dxilkit.compiler.scalarize.CallSteps;
import dev.dxilkit.compiler.scalarize.Scalarizer;
import dev.dxilkit.compiler.simplify.Hints;
import dev.dxilkit.compiler.unit.Unit;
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
import java.util.List;
import java.util.function.Supplier;

/** Runs a {@link Pass} as the steps of the {@link Pipeline} that do its work. Dead code stays. */
final class SinglePasses {
  private SinglePasses() {}

  /** Runs passes on a module, of which {@code reader} gives a new copy each time. */
  static PassResult run(Supplier<Unit> reader, List<Pass> passes) {
    Unit unit = reader.get();
    ResourceIntrinsic.checkCalls(unit);
    StringBuilder report = new StringBuilder();
    for (Pass pass : passes) {
      switch (pass) {
        case INTRINSIC_EXPANSION -> expand(unit);
        case SCALARIZER, SCALARIZER_WITH_MEMORY ->
            Scalarizer.run(unit, pass == Pass.SCALARIZER_WITH_MEMORY, CallSteps.NONE);
        case OP_LOWERING -> {
          lower(unit);
          leaveAttributesToCalls(unit);
        }
        // The other passes are steps of the same lowering, so the flags do not depend on which of them have run.
        case PRINT_SHADER_FLAGS -> report.append(describeFlags(reader.get()));
      }
    }
    return new PassResult(new String(IrPrinter.print(unit.module(), Dialect.MODERN), UTF_8), report.toString());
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
