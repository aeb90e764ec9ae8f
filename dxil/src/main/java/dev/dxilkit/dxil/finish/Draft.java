package dev.dxilkit.dxil.finish;

import dev.dxilkit.diagnostics.Diagnostic;
import dev.dxilkit.dxil.metadata.DataLayouts;
import dev.dxilkit.dxil.metadata.EntryPoint;
import dev.dxilkit.dxil.metadata.ShaderModel;
import dev.dxilkit.dxil.metadata.resource.Resources;
import dev.dxilkit.dxil.op.OpEmitter;
import dev.dxilkit.dxil.op.OpTarget;
import dev.dxilkit.dxil.parts.Subobject;
import dev.dxilkit.dxil.rootsig.RootSignature;
import dev.dxilkit.ir.AttributeList;
import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.FunctionType;
import dev.dxilkit.ir.IrBuilder;
import dev.dxilkit.ir.IrModule;
import dev.dxilkit.ir.PointerType;
import dev.dxilkit.ir.StructType;
import dev.dxilkit.ir.Types;
import dev.dxilkit.ir.Value;
import dev.dxilkit.spec.table.OpTable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A module of scalar SSA with {@code dx.op} calls and typed pointers, and what must be said about it. Every front end
 * makes one, and {@link Finisher} turns it into a container. One thread uses it.
 *
 * <p>
 * Until then resources have no registers. Code carries one around as two integers, the number of its declaration and an
 * index, and turns those into a handle with a placeholder call.
 */
public final class Draft {
  /** The name of the function that {@link #handle} calls. */
  public static final String HANDLE = "dx.draft.handle";
  /** The name of the function that {@link #nonUniform} calls. */
  public static final String NON_UNIFORM = "dx.draft.nonUniform";
  /** The name of the function that {@link #breakCondition} calls. */
  public static final String BREAK = "dx.break";
  /** {@code %dx.types.Handle}. */
  public static final StructType HANDLE_TYPE =
      StructType.named("dx.types.Handle", List.of(new PointerType(Types.I8, 0)));

  private static final FunctionType HANDLE_SIGNATURE = Types.function(HANDLE_TYPE, Types.I32, Types.I32);
  private static final FunctionType NON_UNIFORM_SIGNATURE = Types.function(Types.I32, Types.I32);
  private static final AttributeList PURE = AttributeList.of("nounwind", "readnone");

  private final IrModule module;
  private final ShaderModel model;
  private final DraftOptions options;
  private final OpTable table;
  final List<UsedResource> declarations = new ArrayList<>();
  final List<Subobject> subobjects = new ArrayList<>();
  final List<Diagnostic> warnings = new ArrayList<>();
  final Map<StructType, List<Integer>> payloadAccess = new LinkedHashMap<>();
  private final List<EntryPoint> entryPoints = new ArrayList<>();
  private final List<Function> exports = new ArrayList<>();
  String name = "";
  Resources boundResources = Resources.NONE;
  DebugSources debugSources = DebugSources.NONE;
  @Nullable RootSignature rootSignature;
  final Map<String, RootSignature> entryRootSignatures = new LinkedHashMap<>();

  /** A draft with an empty module. */
  public Draft(ShaderModel model, DraftOptions options, OpTable table) {
    this(new IrModule(true), model, options, table);
    module.setTriple("dxil-ms-dx");
    module.setDataLayout(dataLayout(options.native16BitTypes()));
  }

  /** A draft of a module that exists. */
  public Draft(IrModule module, ShaderModel model, DraftOptions options, OpTable table) {
    this.module = module;
    this.model = model;
    this.options = options;
    this.table = table;
  }

  /** The data layout that a draft's module must have. */
  public static String dataLayout(boolean native16BitTypes) {
    return DataLayouts.of(native16BitTypes);
  }

  public IrModule module() {
    return module;
  }

  public ShaderModel model() {
    return model;
  }

  public DraftOptions options() {
    return options;
  }

  public OpTable table() {
    return table;
  }

  /** A {@link OpEmitter#lenient lenient} emitter at a builder's insertion point. */
  public OpEmitter emitter(IrBuilder builder) {
    return OpEmitter.lenient(builder, table,
        new OpTarget(model.dxilVersion(), model.stage(), options.native16BitTypes()));
  }

  /** Declares the next resource in the source's order, and returns its number, from 0. */
  public int declare(ResourceDeclaration declaration) {
    return declare(declaration, declarations.size());
  }

  /** Declares a resource out of order. Those that state no register get theirs in the order of their ranks. */
  public int declare(ResourceDeclaration declaration, int rank) {
    declarations.add(new UsedResource(declaration, rank));
    return declarations.size() - 1;
  }

  /** The declaration with a number. */
  public ResourceDeclaration declaration(int number) {
    return declarations.get(number).declaration;
  }

  /**
   * A placeholder for a handle. After optimizing, only one declaration may be able to reach it.
   *
   * @param declaration an {@code i32} that {@link #declare} gave
   * @param index an {@code i32} that counts from the array's start, or from the heap's
   */
  public Value handle(IrBuilder builder, Value declaration, Value index) {
    return builder.call(module.declare(HANDLE, HANDLE_SIGNATURE, PURE), declaration, index);
  }

  /** Notes, for reflection, that the variable at this byte of a constant buffer is read at a computed index. */
  public void noteIndexedRead(int declaration, int offset) {
    declarations.get(declaration).indexedOffsets.add(offset);
  }

  /** A placeholder that stands for an {@code i32}, and marks each handle whose index it feeds as non-uniform. */
  public Value nonUniform(IrBuilder builder, Value index) {
    return builder.call(module.declare(NON_UNIFORM, NON_UNIFORM_SIGNATURE, PURE), index);
  }

  /** An {@code i1} that is true, though no pass may know that: it keeps the code before a break in its loop. */
  public Value breakCondition(IrBuilder builder) {
    return builder.call(module.declare(BREAK, Types.function(Types.I1), AttributeList.of("nounwind")));
  }

  /** Adopts resources whose registers and handles a front end has settled itself. It then declares no others. */
  public void adopt(Resources resources) {
    boundResources = resources;
  }

  /** Adds an entry point. Finishing gives its signatures' elements their registers and masks. */
  public void add(EntryPoint entryPoint) {
    entryPoints.add(entryPoint);
  }

  /** Adds a subobject to a library. */
  public void add(Subobject subobject) {
    subobjects.add(subobject);
  }

  /** The entry points so far. */
  public List<EntryPoint> entryPoints() {
    return Collections.unmodifiableList(entryPoints);
  }

  /** Makes a function that is no entry point part of a library. */
  public void export(Function function) {
    exports.add(function);
  }

  /** The exported functions so far. */
  public List<Function> exports() {
    return Collections.unmodifiableList(exports);
  }

  /**
   * Says which stages may use each field of a ray's payload. A mask has four bits for each of the caller, closest-hit,
   * miss and any-hit stages, lowest first, in which 1 is reading and 2 is writing.
   */
  public void annotatePayload(StructType payload, List<Integer> accessMasks) {
    payloadAccess.put(payload, List.copyOf(accessMasks));
  }

  /** Sets the root signature that a shader's container holds, and that its resources are checked against. */
  public void setRootSignature(RootSignature signature) {
    rootSignature = signature;
  }

  /** Sets the root signature of a library's entry point, for a linker. Only shader model 6.7 and later hold it. */
  public void setRootSignature(String entryName, RootSignature signature) {
    entryRootSignatures.put(entryName, signature);
  }

  /** Sets the sources that debug information embeds. */
  public void setDebugSources(DebugSources sources) {
    debugSources = sources;
  }

  /** Names the input, for the diagnostics that have no place in it. */
  public void setName(String inputName) {
    name = inputName;
  }

  /** Adds a warning to those that the result will carry. */
  public void warn(Diagnostic warning) {
    warnings.add(warning);
  }

  /** The warnings so far, with which those of the finished container begin. */
  public List<Diagnostic> warnings() {
    return List.copyOf(warnings);
  }
}
