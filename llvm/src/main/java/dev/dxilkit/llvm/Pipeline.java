package dev.dxilkit.llvm;

import dev.dxilkit.dxil.finish.Draft;
import dev.dxilkit.dxil.finish.DraftOptions;
import dev.dxilkit.dxil.flags.FlagOptions;
import dev.dxilkit.dxil.metadata.EntryPoint;
import dev.dxilkit.dxil.metadata.resource.Resources;
import dev.dxilkit.dxil.rootsig.RootSignature;
import dev.dxilkit.dxil.rootsig.RootSignatureMetadata;
import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.llvm.clang.ClangRepairs;
import dev.dxilkit.llvm.entry.EntryPoints;
import dev.dxilkit.llvm.expand.ExactFloats;
import dev.dxilkit.llvm.expand.IntrinsicExpansion;
import dev.dxilkit.llvm.expand.LaneSource;
import dev.dxilkit.llvm.legalize.BooleanIntrinsics;
import dev.dxilkit.llvm.legalize.DxilSubset;
import dev.dxilkit.llvm.legalize.LoopExits;
import dev.dxilkit.llvm.legalize.NarrowIntegers;
import dev.dxilkit.llvm.legalize.VectorCasts;
import dev.dxilkit.llvm.legalize.WideIntegers;
import dev.dxilkit.llvm.lower.OpLowering;
import dev.dxilkit.llvm.memory.Atomics;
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
import dev.dxilkit.llvm.simplify.Locals;
import dev.dxilkit.llvm.unit.Unit;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The passes from a front end's IR to DXIL, in phases. */
final class Pipeline {
  private final Unit unit;
  private final Draft draft;
  private final DeadCode deadCode;
  private final OpLowering lowering;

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

  private Pipeline(Unit unit, Draft draft) {
    this.unit = unit;
    this.draft = draft;
    this.deadCode = new DeadCode(unit, Declaration.keptUnused(unit));
    this.lowering = new OpLowering(unit);
  }

  /** Gives a draft whose module has only DXIL's instructions and ops, but still has opaque pointers. */
  static Draft lower(Unit unit, @Nullable String entryPoint, DraftOptions options) {
    Pipeline pipeline = new Pipeline(unit, inlineEntryPoints(unit, entryPoint, options));
    pipeline.removePointers();
    pipeline.leaveScalars();
    pipeline.callOps();
    return pipeline.draft;
  }

  /** Reads what the attributes and metadata say, and leaves one function for each entry point and export. */
  private static Draft inlineEntryPoints(Unit unit, @Nullable String entryPoint, DraftOptions options) {
    LoopExits.keepInLoops(unit);
    List<EntryPoint> entries = EntryPoints.select(unit, entryPoint);
    List<Function> functions = EntryPoints.exported(unit);
    Statics.initializeIn(unit, functions);
    for (EntryPoint entry : entries) {
      functions.add(Objects.requireNonNull(entry.function()));
    }
    Map<Function, RootSignature> rootSignatures = RootSignatureMetadata.take(unit.module());
    Hints.remove(unit);
    Atomics.replaceIntrinsics(unit);
    Inliner.inlineInto(unit, functions);

    Draft draft = new Draft(unit.module(), EntryPoints.model(unit), optionsOf(unit, options), unit.table());
    entries.forEach(draft::add);
    functions.forEach(draft::export);
    if (!unit.target().isLibrary() && rootSignatures.get(functions.getFirst()) instanceof RootSignature signature) {
      draft.setRootSignature(signature);
    }
    return draft;
  }

  /** The IR has no layouts for a STAT part, so the resources' names stay in the program. */
  private static DraftOptions optionsOf(Unit unit, DraftOptions given) {
    FlagOptions flags = FlagOptions.requestedBy(unit.module(), EntryPoints.model(unit));
    return given.withValidatorVersion(EntryPoints.validatorVersion(unit)).withReflection(false)
        .withOptimize(!flags.disableOptimizations()).withAllResourcesBound(flags.allResourcesBound())
        .withNative16BitTypes(flags.nativeLowPrecision()).withResourcesMayAlias(flags.resourcesMayAlias());
  }

  /** Turns memory into values, flat arrays and accesses to resources, and ties each handle to its binding. */
  private void removePointers() {
    Locals.promote(unit);
    ClangRepairs.beforeMemory(unit);
    MemoryLowering.run(unit);
    ClangRepairs.afterMemory(unit);
    Locals.promote(unit);
    Aggregates.split(unit);
    MergedHandles.resolve(unit, deadCode);
  }

  /** Leaves only scalars of DXIL's types, and only intrinsics that have an op. */
  private void leaveScalars() {
    ExactFloats.run(unit);
    VectorCasts.split(unit);
    RawAddresses.normalize(unit);
    WideBufferAccess.run(unit);
    IntrinsicExpansion expansion = new IntrinsicExpansion(unit);
    expansion.expandLanewise();
    Aggregates.split(unit);
    Scalarizer.run(unit, false, new EarlyLowering(expansion, lowering));
    BooleanIntrinsics.replace(unit);
    WideIntegers.split(unit, deadCode);
    Copies.remove(unit);
    deadCode.remove();
    NarrowIntegers.widen(unit);
  }

  /** Binds the resources, replaces the intrinsics, and drops what LLVM 3.7 lacks. */
  private void callOps() {
    BindingTable bindings = new BindingTable(unit);
    bindings.check();
    Resources resources = bindings.resources();
    ResourceLowering.run(unit, bindings);
    LoopExits.lowerConditions(unit, draft);
    lowering.lowerAll();
    lowering.refuseRest();
    DxilSubset.convert(unit, resources, deadCode);
    draft.adopt(resources);
  }
}
