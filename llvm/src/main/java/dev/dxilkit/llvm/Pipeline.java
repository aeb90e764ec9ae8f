package dev.dxilkit.llvm;

import dev.dxilkit.dxil.finish.Draft;
import dev.dxilkit.dxil.finish.DraftOptions;
import dev.dxilkit.dxil.flags.FlagOptions;
import dev.dxilkit.dxil.metadata.EntryPoint;
import dev.dxilkit.dxil.metadata.ShaderMetadata;
import dev.dxilkit.dxil.metadata.resource.Resources;
import dev.dxilkit.dxil.rootsig.RootSignature;
import dev.dxilkit.dxil.rootsig.RootSignatureMetadata;
import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.llvm.entry.EntryPoints;
import dev.dxilkit.llvm.expand.ExactFloats;
import dev.dxilkit.llvm.expand.HighestBits;
import dev.dxilkit.llvm.expand.IntrinsicExpansion;
import dev.dxilkit.llvm.expand.LaneSource;
import dev.dxilkit.llvm.flow.SplitBarriers;
import dev.dxilkit.llvm.legalize.BooleanIntrinsics;
import dev.dxilkit.llvm.legalize.NarrowIntegers;
import dev.dxilkit.llvm.legalize.OldDialect;
import dev.dxilkit.llvm.legalize.VectorCasts;
import dev.dxilkit.llvm.legalize.WideIntegers;
import dev.dxilkit.llvm.lower.OpLowering;
import dev.dxilkit.llvm.memory.LaneStores;
import dev.dxilkit.llvm.memory.MemoryLowering;
import dev.dxilkit.llvm.memory.Statics;
import dev.dxilkit.llvm.resource.BindingTable;
import dev.dxilkit.llvm.resource.Declaration;
import dev.dxilkit.llvm.resource.MergedHandles;
import dev.dxilkit.llvm.resource.RawAddresses;
import dev.dxilkit.llvm.resource.ResourceLowering;
import dev.dxilkit.llvm.resource.WideBufferAccess;
import dev.dxilkit.llvm.scalarize.CallSteps;
import dev.dxilkit.llvm.scalarize.Scalarizer;
import dev.dxilkit.llvm.simplify.Aggregates;
import dev.dxilkit.llvm.simplify.Copies;
import dev.dxilkit.llvm.simplify.DeadCode;
import dev.dxilkit.llvm.simplify.Hints;
import dev.dxilkit.llvm.simplify.Inliner;
import dev.dxilkit.llvm.unit.Inventory;
import dev.dxilkit.llvm.unit.Unit;
import dev.dxilkit.optimizer.ssa.Promotion;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The passes from a front end's IR to DXIL, in order. */
final class Pipeline {
  private Pipeline() {}

  /** A module that has only DXIL's instructions and ops, but still has opaque pointers. */
  record Lowered(Unit unit, Draft draft) {}

  private record EarlyLowering(IntrinsicExpansion expansion, OpLowering lowering) implements CallSteps {
    @Override
    public boolean expand(Instruction call, LaneSource lanes) {
      return expansion.expandAcrossLanes(call, lanes);
    }

    @Override
    public Instruction lower(Instruction call) {
      return lowering.lowerIfPlain(call);
    }
  }

  static Lowered lower(Unit unit, @Nullable String entryPoint, DraftOptions given) {
    // Read what the front end says in attributes and metadata, before any of it is dropped.
    List<EntryPoint> entries = EntryPoints.select(unit, entryPoint);
    List<Function> functions = EntryPoints.exported(unit);
    Statics.initializeIn(unit, functions);
    for (EntryPoint entry : entries) {
      functions.add(Objects.requireNonNull(entry.function()));
    }
    Map<Function, RootSignature> rootSignatures = RootSignatureMetadata.take(unit.module());

    // Leave one function for each entry point, with values in place of simple locals.
    Hints.remove(unit);
    Inliner.inlineInto(unit, functions);
    FlagOptions flagOptions = FlagOptions.requestedBy(unit.module(), EntryPoints.model(unit));
    DeadCode deadCode = new DeadCode(unit, Declaration.keptUnused(unit));
    unit.inventory().byFunction(Inventory.Kind.LOCAL).forEach(Promotion::run);
    Copies.remove(unit);

    // Remove pointers, and tie each handle to its binding.
    LaneStores.narrow(unit);
    MemoryLowering.run(unit);
    SplitBarriers.rejoin(unit);
    unit.inventory().byFunction(Inventory.Kind.LOCAL).forEach(Promotion::run);
    Copies.remove(unit);
    Aggregates.split(unit);
    MergedHandles.resolve(unit, deadCode);

    // Leave only scalars of DXIL's types.
    HighestBits.countFromLowest(unit);
    ExactFloats.run(unit);
    VectorCasts.split(unit);
    RawAddresses.normalize(unit);
    WideBufferAccess.run(unit);
    IntrinsicExpansion expansion = new IntrinsicExpansion(unit);
    OpLowering lowering = new OpLowering(unit);
    expansion.expandLanewise();
    Aggregates.split(unit);
    Scalarizer.run(unit, false, new EarlyLowering(expansion, lowering));
    BooleanIntrinsics.replace(unit);
    WideIntegers.split(unit, deadCode);
    Copies.remove(unit);
    deadCode.remove();
    NarrowIntegers.widen(unit);

    // Call ops, and describe the result.
    BindingTable bindings = new BindingTable(unit);
    bindings.check();
    Resources resources = bindings.resources();
    ResourceLowering.run(unit, bindings);
    lowering.lowerAll();
    lowering.refuseRest();
    ShaderMetadata described = EntryPoints.metadata(unit, entries, resources);
    OldDialect.convert(unit, resources, deadCode);
    // The IR has no layouts for a STAT part, so the resources' names stay in the program.
    Draft draft = new Draft(unit.module(), described.model(),
        given.withValidatorVersion(described.validatorVersion()).withReflection(false)
            .withOptimize(!flagOptions.disableOptimizations()).withAllResourcesBound(flagOptions.allResourcesBound())
            .withNative16BitTypes(flagOptions.nativeLowPrecision())
            .withResourcesMayAlias(flagOptions.resourcesMayAlias()),
        unit.table());
    draft.adopt(resources);
    for (EntryPoint entry : entries) {
      draft.add(entry);
    }
    for (Function function : functions) {
      draft.export(function);
    }
    if (!unit.target().isLibrary() && rootSignatures.get(functions.getFirst()) instanceof RootSignature signature) {
      draft.setRootSignature(signature);
    }
    return new Lowered(unit, draft);
  }
}
