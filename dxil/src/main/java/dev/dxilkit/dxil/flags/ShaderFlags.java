package dev.dxilkit.dxil.flags;

import dev.dxilkit.dxil.metadata.EntryPoint;
import dev.dxilkit.dxil.metadata.ShaderMetadata;
import dev.dxilkit.dxil.metadata.ValidatorVersion;
import dev.dxilkit.dxil.metadata.resource.Handles;
import dev.dxilkit.dxil.metadata.resource.Resource;
import dev.dxilkit.dxil.metadata.resource.Resources;
import dev.dxilkit.dxil.metadata.resource.UavOptions;
import dev.dxilkit.ir.ByteStrings;
import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.IrModule;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.Use;
import dev.dxilkit.spec.table.Stage;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The shader flags of a lowered module, and of each of its functions with all that it calls. */
public final class ShaderFlags {
  private static final long FUNCTIONS_ONLY = ShaderFlag.USES_DERIVATIVES.mask() | ShaderFlag.REQUIRES_GROUP.mask();

  /** The flags that the validator leaves to the module. */
  private static final long UNCHECKED = ShaderFlag.DISABLE_OPTIMIZATIONS.mask()
      | ShaderFlag.DISABLE_MATH_REFACTORING.mask() | ShaderFlag.FORCE_EARLY_DEPTH_STENCIL.mask()
      | ShaderFlag.ALL_RESOURCES_BOUND.mask() | ShaderFlag.LEVEL9_COMPARISON_FILTERING.mask() | ShaderFlag.ROVS.mask()
      | ShaderFlag.NATIVE_LOW_PRECISION_MODE.mask() | ShaderFlag.RESERVED.mask()
      | -(ShaderFlag.REQUIRES_GROUP.mask() << 1);

  private final ShaderMetadata metadata;
  private final Map<Function, Long> byFunction = new LinkedHashMap<>();
  private final Set<Resource> usedByAtomic64 = Collections.newSetFromMap(new IdentityHashMap<>());
  private final FunctionScan scan;
  private final Map<Function, Long> inRuntimeData;
  private final long moduleFlags;

  private ShaderFlags(IrModule module, ShaderMetadata metadata, FlagOptions options) {
    this.metadata = metadata;
    ValidatorVersion validator = metadata.validatorVersion();
    long common = DeclarationFlags.ofEveryFunction(metadata, options);
    this.scan = new FunctionScan(new Handles(metadata.resources()), validator, usedByAtomic64);
    for (Function function : module.functions()) {
      if (!function.isDeclaration()) {
        byFunction.put(function, common | scan.scan(function));
      }
    }
    if (validator.atLeast(1, 8)) {
      passToCallers();
    }
    for (EntryPoint entry : metadata.entryPoints()) {
      addEntryFlags(entry);
    }
    long available = ~DeclarationFlags.unavailable(metadata, options);
    for (Map.Entry<Function, Long> function : byFunction.entrySet()) {
      function.setValue(function.getValue() & available);
    }
    inRuntimeData = validator.atLeast(1, 8) ? byFunction : new HashMap<>(byFunction);
    // Older validators look only at an entry point's own code for derivatives. The union is the same either way.
    if (!validator.atLeast(1, 8)) {
      passToCallers();
    }
    this.moduleFlags = combine();
  }

  /** Analyzes a module whose ops are lowered. Of the metadata, the declared flags play no part. */
  public static ShaderFlags analyze(IrModule module, ShaderMetadata metadata, FlagOptions options) {
    return new ShaderFlags(module, metadata, options);
  }

  /** The flags that the module should declare. */
  public long ofModule() {
    return moduleFlags;
  }

  /** The flags of a function and of all that it calls; 0 for a declaration. */
  public long of(Function function) {
    return byFunction.getOrDefault(function, 0L);
  }

  /** The flags that a library's RDAT part gives a function. Before validator 1.8, its callees do not count. */
  public long inRuntimeData(Function function) {
    // These two say something of the module's UAVs, and not of a function.
    return inRuntimeData.getOrDefault(function, 0L) & ~ShaderFlag.MAX_64_UAVS.mask()
        & ~ShaderFlag.UAVS_AT_EVERY_STAGE.mask();
  }

  /** The first instruction that calls for a flag; null if none does, as for a flag that follows from declarations. */
  public @Nullable Instruction firstCause(ShaderFlag flag) {
    return scan.firstCause(flag);
  }

  /** The analyzed metadata with these flags declared, and with the UAVs marked that 64-bit atomic ops use. */
  public ShaderMetadata declared() {
    List<Resource> resources = new ArrayList<>();
    for (Resource resource : metadata.resources().all()) {
      UavOptions uav = resource.uav();
      resources.add(resource.withUav(new UavOptions(uav.globallyCoherent(), uav.reorderCoherent(), uav.hasCounter(),
          uav.rasterizerOrdered(), usedByAtomic64.contains(resource))));
    }
    return metadata.withFlags(moduleFlags).withResources(Resources.of(resources));
  }

  /** The bits in which the declared flags are wrong, among those that Microsoft's validator checks. */
  public long wronglyDeclared(long declared) {
    long wrong = (declared ^ moduleFlags) & ~UNCHECKED;
    ValidatorVersion validator = metadata.validatorVersion();
    // These versions set the flag for a library's subobjects, which the module no longer has.
    if (validator.atLeast(1, 5) && !validator.atLeast(1, 8)) {
      wrong &= ~(declared & ShaderFlag.RAYTRACING_TIER_1_1.mask());
    }
    return wrong;
  }

  /** The report of LLVM's {@code print-dx-shader-flags}, as a {@link ByteStrings byte string}. */
  public String describe() {
    StringBuilder text = new StringBuilder("; Combined Shader Flags for Module\n; Shader Flags Value: ")
        .append(hex(moduleFlags)).append("\n;\n");
    if (moduleFlags != 0) {
      text.append("; Note: shader requires additional functionality:\n");
      for (Feature feature : Feature.in(Feature.bitsFor(moduleFlags))) {
        text.append(";       ").append(feature.description()).append('\n');
      }
      text.append("; Note: extra DXIL module flags:\n");
      for (ShaderFlag flag : ShaderFlag.in(moduleFlags)) {
        if (flag == ShaderFlag.LOW_PRECISION_PRESENT || Feature.bitsFor(flag.mask()) == 0) {
          text.append(";       ").append(flag.description()).append('\n');
        }
      }
      text.append(";\n");
    }
    text.append("; Shader Flags for Module Functions\n");
    for (Map.Entry<Function, Long> function : byFunction.entrySet()) {
      text.append("; Function ").append(function.getKey().name()).append(" : ")
          .append(hex(function.getValue() & ~FUNCTIONS_ONLY)).append("\n;\n");
    }
    return text.toString();
  }

  /** A function returns to the work list only when it gains a flag, so at most once for each flag. */
  private void passToCallers() {
    Deque<Function> changed = new ArrayDeque<>(byFunction.keySet());
    while (!changed.isEmpty()) {
      Function callee = changed.remove();
      long flags = of(callee);
      for (Use use = callee.firstUse(); use != null; use = use.next()) {
        Instruction user = use.user();
        if (user.opcode() == Opcode.CALL && user.isLinked() && (flags & ~of(user.function())) != 0) {
          byFunction.put(user.function(), flags | of(user.function()));
          changed.add(user.function());
        }
      }
    }
  }

  private void addEntryFlags(EntryPoint entry) {
    if (entry.function() instanceof Function function && !function.isDeclaration()) {
      ValidatorVersion validator = metadata.validatorVersion();
      boolean derivatives = ShaderFlag.USES_DERIVATIVES.isIn(of(function))
          && isMeshOrAmplification(validator.atLeast(1, 8) ? entry.stage() : metadata.model().stage());
      byFunction.put(function, of(function) | DeclarationFlags.ofSignatures(entry, validator)
          | ShaderFlag.DERIVATIVES_IN_MESH_AND_AMPLIFICATION.maskIf(derivatives));
    }
  }

  private long combine() {
    long flags = 0;
    for (long ofFunction : byFunction.values()) {
      flags |= ofFunction;
    }
    flags |= ShaderFlag.DERIVATIVES_IN_MESH_AND_AMPLIFICATION
        .maskIf(ShaderFlag.USES_DERIVATIVES.isIn(flags) && isMeshOrAmplification(metadata.model().stage()));
    return (flags & ~FUNCTIONS_ONLY & ~ShaderFlag.RAW_AND_STRUCTURED_BUFFERS.mask())
        | DeclarationFlags.ofResources(metadata.resources());
  }

  private static boolean isMeshOrAmplification(Stage stage) {
    return stage == Stage.MESH || stage == Stage.AMPLIFICATION;
  }

  private static String hex(long flags) {
    String digits = Long.toHexString(flags);
    return "0x" + "0".repeat(Math.max(0, 8 - digits.length())) + digits;
  }
}
