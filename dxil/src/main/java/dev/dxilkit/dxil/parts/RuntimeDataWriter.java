package dev.dxilkit.dxil.parts;

import dev.dxilkit.dxil.flags.Feature;
import dev.dxilkit.dxil.flags.ShaderFlag;
import dev.dxilkit.dxil.flags.ShaderFlags;
import dev.dxilkit.dxil.metadata.EntryPoint;
import dev.dxilkit.dxil.metadata.ShaderMetadata;
import dev.dxilkit.dxil.metadata.resource.Binding;
import dev.dxilkit.dxil.metadata.resource.Resource;
import dev.dxilkit.dxil.metadata.resource.UavOptions;
import dev.dxilkit.dxil.metadata.stage.StageState;
import dev.dxilkit.dxil.metadata.stage.WaveSize;
import dev.dxilkit.dxil.op.OpFunctions;
import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.GlobalVariable;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.IrModule;
import dev.dxilkit.ir.Linkage;
import dev.dxilkit.spec.table.Stage;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** Writes a library's RDAT part. Microsoft's validator wants these very bytes, so the order of all steps matters. */
final class RuntimeDataWriter {
  private static final int OLD_FUNCTION_WORDS = 11;
  private static final int NODE_PROGRAM_ENTRY = 1;

  private final IrModule module;
  private final ShaderMetadata metadata;
  private final ShaderFlags flags;
  private final RuntimeSections out = new RuntimeSections();
  private final Map<Function, EntryPoint> entries = new HashMap<>();
  private final Map<Function, Set<GlobalVariable>> variables = new HashMap<>();
  private final Map<GlobalVariable, List<Integer>> resourcesOfVariables = new HashMap<>();
  private final Map<Function, Set<Integer>> unresolved = new HashMap<>();

  RuntimeDataWriter(IrModule module, ShaderMetadata metadata, ShaderFlags flags) {
    this.module = module;
    this.metadata = metadata;
    this.flags = flags;
    for (EntryPoint entry : metadata.entryPoints()) {
      if (entry.function() instanceof Function function) {
        entries.put(function, entry);
      }
    }
  }

  byte[] write(List<Subobject> subobjects) {
    for (Resource resource : metadata.resources().all()) {
      addResource(resource);
    }
    for (Function function : module.functions()) {
      if (!function.isDeclaration()) {
        variables.put(function, Mentions.variablesIn(function));
      } else if (!function.isIntrinsic() && !OpFunctions.isOpFunction(function)
          && function.linkage() == Linkage.EXTERNAL) {
        for (Instruction user : function.users()) {
          unresolved.computeIfAbsent(user.function(), key -> new LinkedHashSet<>()).add(out.string(function.name()));
        }
      }
    }
    Requirements requirements = new Requirements(module, metadata.validatorVersion());
    for (Function function : module.functions()) {
      if (!function.isDeclaration()) {
        addFunction(function, requirements, featuresFor(subobjects));
      }
    }
    if (metadata.validatorVersion().atLeast(1, 4)) {
      for (Subobject subobject : subobjects) {
        SubobjectRecords.write(out, subobject);
      }
    }
    return out.toBytes();
  }

  private void addResource(Resource resource) {
    Binding binding = resource.binding();
    UavOptions uav = resource.uav();
    int options = (uav.globallyCoherent() ? 1 : 0) | (uav.hasCounter() ? 2 : 0) | (uav.rasterizerOrdered() ? 4 : 0)
        | (uav.usedByAtomic64() ? 16 : 0) | (uav.reorderCoherent() ? 32 : 0);
    int index = out.record(RuntimeTable.RESOURCES, resource.resourceClass().ordinal(), resource.kind().ordinal(),
        resource.id(), binding.space(), binding.lowerBound(), binding.upperBound(), out.string(resource.name()),
        options);
    if (resource.variable() instanceof GlobalVariable variable) {
      resourcesOfVariables.computeIfAbsent(variable, key -> new ArrayList<>()).add(index);
    }
  }

  /** Validators 1.5 to 1.7 charge every function with what the subobjects need. */
  private long featuresFor(List<Subobject> subobjects) {
    boolean charges = metadata.validatorVersion().atLeast(1, 5) && !metadata.validatorVersion().atLeast(1, 8);
    return charges && subobjects.stream().anyMatch(SubobjectRecords::needsTier11)
        ? ShaderFlag.RAYTRACING_TIER_1_1.mask()
        : 0;
  }

  private void addFunction(Function function, Requirements requirements, long commonFlags) {
    int name = out.string(function.name());
    int plainName = out.string(MangledNames.plain(function.name()));
    Set<Integer> resources = new TreeSet<>();
    for (GlobalVariable variable : variables.getOrDefault(function, Set.of())) {
      resources.addAll(resourcesOfVariables.getOrDefault(variable, List.of()));
    }
    int resourceList = arrayOrNone(resources);
    int callees = arrayOrNone(unresolved.getOrDefault(function, Set.of()));
    EntryPoint entry = entries.get(function);
    Stage stage = entry == null ? Stage.LIBRARY : entry.stage();
    StageState.Ray sizes =
        entry != null && entry.state() instanceof StageState.Ray ray ? ray : new StageState.Ray(0, 0);
    long needed = flags.inRuntimeData(function) | commonFlags;
    long features = Feature.bitsFor(needed) | (ShaderFlag.USES_DERIVATIVES.isIn(needed) ? 1L << 40 : 0)
        | (ShaderFlag.REQUIRES_GROUP.isIn(needed) ? 1L << 41 : 0);
    int[] words = {name, plainName, resourceList, callees, stage.kind(), sizes.payloadSize(),
        stage == Stage.ANYHIT || stage == Stage.CLOSESTHIT ? sizes.attributeSize() : 0, (int) features,
        (int) (features >> Integer.SIZE), requirements.stages(function, stage),
        stage.kind() << 16 | 6 << 4 | requirements.leastMinor(function, entry, needed), 0, RuntimeTable.NONE};
    if (!metadata.validatorVersion().atLeast(1, 8)) {
      words = Arrays.copyOf(words, OLD_FUNCTION_WORDS);
    } else if (entry != null) {
      describeEntry(entry, groupSharedBytes(function), needed, words);
    }
    out.record(RuntimeTable.FUNCTIONS, words);
  }

  private void describeEntry(EntryPoint entry, int groupShared, long needed, int[] words) {
    WaveSize wave = entry.group().waveSize();
    int shaderFlags = 0;
    if (entry.state() instanceof StageState.Node node) {
      words[OLD_FUNCTION_WORDS + 1] = new NodeRecords(out).write(node, entry.group().threads(), groupShared);
      shaderFlags = node.programEntry() ? NODE_PROGRAM_ENTRY : 0;
    } else if (metadata.model().atLeast(6, 10) && metadata.validatorVersion().atLeast(1, 10)) {
      words[OLD_FUNCTION_WORDS + 1] = new StageRecords(out, entry).write(groupShared);
      shaderFlags = StageRecords.flags(entry, ShaderFlag.VIEW_ID.isIn(needed));
    }
    words[OLD_FUNCTION_WORDS] =
        (wave.min() & 0xff) | ((wave.isRange() ? wave.max() : wave.min()) & 0xff) << 8 | shaderFlags << 16;
  }

  /** The bytes of the group-shared variables that a function, or one that it calls, mentions. */
  private int groupSharedBytes(Function entry) {
    Set<Function> reached = new HashSet<>(Set.of(entry));
    Set<GlobalVariable> shared = new HashSet<>();
    Deque<Function> pending = new ArrayDeque<>(reached);
    while (!pending.isEmpty()) {
      Function function = pending.remove();
      shared.addAll(variables.getOrDefault(function, Set.of()));
      for (Instruction instruction : function.instructions()) {
        if (instruction.calledFunction() instanceof Function callee && reached.add(callee)) {
          pending.add(callee);
        }
      }
    }
    int bytes = 0;
    for (GlobalVariable variable : shared) {
      if (variable.addressSpace() == ShaderMetadata.GROUP_SHARED_SPACE) {
        bytes += (int) module.dataLayout().sizeOf(variable.valueType());
      }
    }
    return bytes;
  }

  private int arrayOrNone(Set<Integer> items) {
    return items.isEmpty() ? RuntimeTable.NONE : out.array(List.copyOf(items));
  }
}
