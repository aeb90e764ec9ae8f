package dev.dxilkit.dxil.reflect;

import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.dxil.container.Container;
import dev.dxilkit.dxil.container.Part;
import dev.dxilkit.dxil.flags.ShaderFlag;
import dev.dxilkit.dxil.metadata.ShaderMetadata;
import dev.dxilkit.dxil.metadata.layout.BufferLayouts;
import dev.dxilkit.dxil.metadata.resource.Resource;
import dev.dxilkit.dxil.op.DxilOp;
import dev.dxilkit.dxil.op.OpCall;
import dev.dxilkit.dxil.parts.DecodedPart;
import dev.dxilkit.dxil.parts.ExportedFunction;
import dev.dxilkit.dxil.parts.Subobject;
import dev.dxilkit.dxil.rootsig.RootSignature;
import dev.dxilkit.ir.ConstantInt;
import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.IrModule;
import dev.dxilkit.ir.Use;
import dev.dxilkit.spec.table.Op;
import dev.dxilkit.spec.table.OpTable;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * What a container says of its shader.
 *
 * @param metadata that of the program, but for the resources, which {@code bindings} gives with their names
 * @param hash the HASH part's digest in hexadecimal
 * @param ops the ops that the program calls, by opcode
 * @param functions those of a library
 */
public record Reflection(ShaderMetadata metadata, long groupSharedBytes, @Nullable String hash,
    List<BoundResource> bindings, @Nullable RootSignature rootSignature, List<OpUse> ops,
    List<ExportedFunction> functions, List<Subobject> subobjects) {

  /** A resource, and for a buffer whose type the container describes, its layout. */
  public record BoundResource(Resource resource, BufferLayouts.@Nullable Layout layout) {}

  /**
   * An op and how many calls of it the program has.
   *
   * @param name null for an opcode that the built-in table lacks
   */
  public record OpUse(int opcode, @Nullable String name, int calls) {}

  /**
   * Reads a container, which need not be valid or signed.
   *
   * @throws DiagnosticException if it has no program, or a part that reflection needs is damaged
   */
  public static Reflection of(Container container) {
    return of(container, DxilOp.table());
  }

  /** The same, naming the ops as this table does. */
  public static Reflection of(Container container, OpTable table) {
    // A PDB file's container has only the program with debug information.
    boolean isDebugOnly = container.part(Part.PROGRAM) == null && container.part(Part.DEBUG_PROGRAM) != null;
    IrModule module = container.module(isDebugOnly ? Part.DEBUG_PROGRAM : Part.PROGRAM);
    ShaderMetadata metadata = ShaderMetadata.read(module);
    Part rootSignature = container.part(Part.ROOT_SIGNATURE);
    Part library = container.part(Part.RUNTIME_DATA);
    return new Reflection(metadata, ShaderMetadata.groupSharedBytes(module), hash(container),
        bindings(container, module, metadata), rootSignature == null ? null : RootSignature.read(rootSignature.data()),
        ops(module, table),
        library == null ? List.of() : ExportedFunction.allIn(library.data()),
        library == null ? List.of() : Subobject.allIn(library.data()));
  }

  /** The report for people. */
  public String toText() {
    return new ReflectionText(this).print();
  }

  /** The report as one JSON object. */
  public String toJson() {
    return Json.of(json -> new ReflectionJson(json).write(this));
  }

  private static @Nullable String hash(Container container) {
    if (container.part(Part.HASH) instanceof Part part) {
      DecodedPart decoded = DecodedPart.of(part);
      return decoded.fault() == null ? decoded.fields().getLast().value() : null;
    }
    return null;
  }

  /** The resources of a container's program, with the names and layouts that DXC moves to the STAT part. */
  public static List<BoundResource> bindings(Container container, IrModule program, ShaderMetadata metadata) {
    IrModule described = program;
    List<Resource> resources = metadata.resources().all();
    if (!resources.isEmpty() && container.part(Part.REFLECTION) != null) {
      IrModule reflection = container.module(Part.REFLECTION);
      List<Resource> named = ShaderMetadata.read(reflection).resources().all();
      // A patched program may have outgrown its STAT part, and it is the program that the pipeline binds for.
      if (sameBindings(resources, named)) {
        described = reflection;
        resources = named;
      }
    }
    BufferLayouts layouts = new BufferLayouts(described, ShaderFlag.NATIVE_LOW_PRECISION_MODE.isIn(metadata.flags()));
    List<BoundResource> bindings = new ArrayList<>();
    for (Resource resource : resources) {
      bindings.add(new BoundResource(resource, layouts.of(resource)));
    }
    return List.copyOf(bindings);
  }

  private static boolean sameBindings(List<Resource> some, List<Resource> others) {
    boolean same = some.size() == others.size();
    for (int i = 0; same && i < some.size(); i++) {
      same = some.get(i).binding().equals(others.get(i).binding()) && some.get(i).kind() == others.get(i).kind();
    }
    return same;
  }

  private static List<OpUse> ops(IrModule module, OpTable table) {
    Map<Long, Integer> calls = new TreeMap<>();
    for (Function function : module.functions()) {
      for (Use use = function.firstUse(); use != null; use = use.next()) {
        if (function.equals(use.user().calledFunction()) && OpCall.opcodeOf(use.user()) instanceof ConstantInt opcode) {
          calls.put(opcode.unsigned(), calls.getOrDefault(opcode.unsigned(), 0) + 1);
        }
      }
    }
    List<OpUse> ops = new ArrayList<>();
    for (Map.Entry<Long, Integer> entry : calls.entrySet()) {
      int opcode = entry.getKey().intValue();
      Op op = table.byOpcode(opcode);
      ops.add(new OpUse(opcode, op == null ? null : op.name(), entry.getValue()));
    }
    return List.copyOf(ops);
  }
}
