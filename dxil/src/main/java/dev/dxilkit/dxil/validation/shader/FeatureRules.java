package dev.dxilkit.dxil.validation.shader;

import dev.dxilkit.dxil.flags.ShaderFlag;
import dev.dxilkit.dxil.flags.ShaderFlags;
import dev.dxilkit.dxil.metadata.EntryPoint;
import dev.dxilkit.dxil.metadata.resource.Resource;
import dev.dxilkit.dxil.metadata.resource.ResourceClass;
import dev.dxilkit.dxil.metadata.stage.Extent;
import dev.dxilkit.dxil.metadata.stage.NodeLaunch;
import dev.dxilkit.dxil.metadata.stage.StageState;
import dev.dxilkit.dxil.validation.code.FlowRules;
import dev.dxilkit.dxil.validation.context.Entry;
import dev.dxilkit.dxil.validation.context.FunctionFacts;
import dev.dxilkit.dxil.validation.context.Phrases;
import dev.dxilkit.dxil.validation.context.ValidatedModule;
import dev.dxilkit.dxil.validation.rules.Rule;
import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.TrackedValue;
import java.util.ArrayList;
import java.util.List;

/** The declared flags against the code, and each entry point against all that it calls. */
public final class FeatureRules {
  private final ValidatedModule validated;
  private final FunctionFacts facts;
  private final EntryPoint entry;
  private final long flags;
  private boolean suitsItsCode = true;
  private boolean suitsItsCallees = true;
  private long flagsOfCallees;

  private FeatureRules(ValidatedModule validated, FunctionFacts facts, EntryPoint entry, ShaderFlags analysis) {
    this.validated = validated;
    this.facts = facts;
    this.entry = entry;
    this.flags = analysis.of(facts.function());
    for (Function callee : facts.callees()) {
      flagsOfCallees |= analysis.of(callee);
    }
  }

  /** Checks the flags, the call graph and the entry points, after the walk over the code. */
  public static void check(ValidatedModule validated) {
    followCalls(validated);
    ShaderFlags analysis = validated.neededFlags();
    checkFlags(validated, analysis);
    if (validated.isBeforeAssembly() && validated.metadata().validatorVersion().atLeast(1, 6)) {
      checkAtomicMarks(validated);
    }
    for (FunctionFacts facts : validated.functionFacts()) {
      if (facts.entry() instanceof Entry entry && !facts.function().isDeclaration()) {
        new FeatureRules(validated, facts, entry.point(), analysis).checkEntry();
      }
    }
  }

  private static void checkFlags(ValidatedModule validated, ShaderFlags analysis) {
    long wrong = analysis.wronglyDeclared(validated.metadata().flags());
    if (wrong == 0) {
      return;
    }
    long declared = validated.metadata().flags();
    String remedy = "; the flags should be " + (declared ^ wrong) + ", not " + declared;
    Function owner = validated.isLibrary() ? null : validated.metadata().entryPoint().function();
    for (ShaderFlag flag : ShaderFlag.in(wrong)) {
      String name = "the flag \"" + flag.description() + "\"";
      Instruction cause = analysis.firstCause(flag);
      if (flag.isIn(declared)) {
        validated.atFlags(owner).error(Rule.META_FLAGS_USAGE, name + " is declared, but nothing needs it" + remedy);
      } else if (cause == null) {
        validated.atFlags(owner).error(Rule.META_FLAGS_USAGE,
            "the shader's resources, signatures or stage need " + name + ", which is not declared" + remedy);
      } else {
        validated.report(Rule.META_FLAGS_USAGE, cause, "this needs " + name + ", which is not declared" + remedy);
      }
    }
  }

  /** The parts are made from the metadata, but judged by the code. */
  private static void checkAtomicMarks(ValidatedModule validated) {
    List<Resource> declared = validated.metadata().resources().of(ResourceClass.UAV);
    List<Resource> inUse = validated.resourcesInUse().of(ResourceClass.UAV);
    for (int i = 0; i < declared.size(); i++) {
      if (inUse.get(i).uav().usedByAtomic64() && !declared.get(i).uav().usedByAtomic64()) {
        validated.atResource(ResourceClass.UAV, i).error(Rule.CONTAINER_CONTENT_MATCHES, declared.get(i).describe()
            + " is used by a 64-bit atomic op, so its properties need the tag 3 with the value 1");
      }
    }
  }

  private static void followCalls(ValidatedModule validated) {
    List<FunctionFacts> roots = new ArrayList<>();
    for (FunctionFacts facts : validated.functionFacts()) {
      boolean isRoot = facts.isShader()
          || (validated.isLibrary() && !facts.function().linkage().isLocal());
      if (isRoot && !facts.callees().isEmpty()) {
        roots.add(facts);
      }
    }
    for (FunctionFacts caller : FlowRules.calleesFirst(validated, roots, true)) {
      for (Function callee : caller.callees()) {
        // Older validators look at each function alone.
        if (validated.metadata().validatorVersion().atLeast(1, 8)) {
          caller.inheritRestrictions(validated.facts(callee));
        }
      }
    }
  }

  private void checkEntry() {
    if (facts.obstacleTo(entry.stage()) instanceof Instruction obstacle) {
      conflict(Rule.SM_INCOMPATIBLE_STAGE, obstacle, !obstacle.function().equals(facts.function()),
          "the " + entry.stage() + " shader " + Phrases.name(facts.function()) + " reaches an op that its stage lacks");
    }
    if (validated.metadata().validatorVersion().atLeast(1, 8)) {
      checkGroup();
      checkProperties();
    }
    for (ShaderFlag flag : ShaderFlag.in(flags)) {
      if (firstModel(flag) > 0 && !validated.hasModel(firstModel(flag))) {
        conflict(Rule.SM_INCOMPATIBLE_SHADER_MODEL, flag,
            "\"" + flag.description() + "\" needs shader model 6." + firstModel(flag));
      }
    }
    if (!suitsItsCode) {
      validated.report(Rule.SM_INCOMPATIBLE_OPERATION, facts.function(), "the entry point's code does not suit it");
    }
    if (!suitsItsCallees) {
      validated.report(Rule.SM_INCOMPATIBLE_CALL_IN_ENTRY, facts.function(),
          "it calls a function that does not suit it");
    }
  }

  /** The minor number of the first shader model with a feature, as far as the module's validator version knows. */
  private int firstModel(ShaderFlag flag) {
    int minor = switch (flag) {
      case VIEW_ID, BARYCENTRICS -> 1;
      case LOW_PRECISION_PRESENT -> validated.hasMinimumPrecision() ? 0 : 2;
      case SHADING_RATE -> 4;
      case RAYTRACING_TIER_1_1, SAMPLER_FEEDBACK -> 5;
      case ATOMIC_INT64_ON_TYPED_RESOURCE, ATOMIC_INT64_ON_GROUP_SHARED, ATOMIC_INT64_ON_HEAP_RESOURCE,
          RESOURCE_HEAP_INDEXING, SAMPLER_HEAP_INDEXING -> 6;
      case ADVANCED_TEXTURE_OPS, WRITEABLE_MSAA_TEXTURES -> 7;
      case SAMPLE_CMP_GRADIENT_OR_BIAS, EXTENDED_COMMAND_INFO -> 8;
      default -> 0;
    };
    return minor <= 2 || validated.metadata().validatorVersion().atLeast(1, 8) ? minor : 0;
  }

  private void checkProperties() {
    int first = switch (entry.stage()) {
      case RAYGENERATION, INTERSECTION, ANYHIT, CLOSESTHIT, MISS, CALLABLE -> 3;
      case MESH, AMPLIFICATION -> 5;
      case NODE -> 8;
      default -> 0;
    };
    if (first > 0 && !validated.hasModel(first)) {
      conflict(Rule.SM_INCOMPATIBLE_SHADER_MODEL, facts.function(), false,
          "a " + entry.stage() + " shader needs shader model 6." + first);
    }
  }

  private void checkGroup() {
    boolean isOneThread = entry.state() instanceof StageState.Node node && node.launch() == NodeLaunch.THREAD;
    if (ShaderFlag.REQUIRES_GROUP.isIn(flags) && (isOneThread || !Entry.hasGroups(entry.stage()))) {
      conflict(Rule.SM_INCOMPATIBLE_REQUIRES_GROUP, ShaderFlag.REQUIRES_GROUP,
          "group-shared memory and group barriers need a thread group, which this shader does not have");
    }
    if (!ShaderFlag.USES_DERIVATIVES.isIn(flags) || !Entry.hasGroups(entry.stage())) {
      return;
    }
    if (isOneThread) {
      conflict(Rule.SM_INCOMPATIBLE_DERIV_LAUNCH, ShaderFlag.USES_DERIVATIVES,
          "derivatives need neighbouring threads, which a node with thread launch does not have");
    } else if (!validated.hasModel(6)) {
      conflict(Rule.SM_INCOMPATIBLE_DERIV_IN_COMPUTE_SHADER_MODEL, ShaderFlag.USES_DERIVATIVES,
          "derivatives in a " + entry.stage() + " shader need shader model 6.6");
    }
    Extent threads = entry.group().threads();
    boolean isRow = threads.y() == 1 && threads.z() == 1;
    if (isRow ? threads.x() % 4 != 0 : ((threads.x() | threads.y()) & 1) != 0) {
      conflict(Rule.SM_INCOMPATIBLE_THREAD_GROUP_DIM, ShaderFlag.USES_DERIVATIVES,
          "derivatives need quads, but the group is "
              + threads + "; make x a multiple of 4 in one row, or both x and y even");
    }
  }

  private void conflict(Rule rule, ShaderFlag cause, String message) {
    conflict(rule, facts.function(), cause.isIn(flagsOfCallees), message);
  }

  private void conflict(Rule rule, TrackedValue at, boolean inCallee, String message) {
    validated.report(rule, at, message);
    suitsItsCallees &= !inCallee;
    suitsItsCode &= inCallee;
  }
}
