package dev.dxilkit.dxil.validation.shader;

import dev.dxilkit.dxil.validation.code.FlowRules;
import dev.dxilkit.dxil.validation.context.Entry;
import dev.dxilkit.dxil.validation.context.FunctionFacts;
import dev.dxilkit.dxil.validation.context.Phrases;
import dev.dxilkit.dxil.validation.context.ValidatedModule;
import dev.dxilkit.dxil.validation.rules.Rule;
import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.GlobalVariable;
import dev.dxilkit.spec.table.Stage;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** How much group-shared memory each shader reaches. */
final class GroupSharedRules {
  private static final int MOST_GROUP_SHARED_BYTES = 32 * 1024;
  private static final int MOST_MESH_GROUP_SHARED_BYTES = 28 * 1024;

  private GroupSharedRules() {}

  static void check(ValidatedModule validated, List<GlobalVariable> variables) {
    long all = sizeOf(validated, variables);
    // One pass gives each function a bound, which counts a variable once for each path to it. Most shaders fit even so.
    long[] bounds = new long[validated.module().globalIdLimit()];
    for (FunctionFacts facts : FlowRules.calleesFirst(validated, validated.functionFacts(), false)) {
      long bound = sizeOf(validated, facts.groupShared());
      for (Function callee : facts.callees()) {
        bound = plus(bound, bounds[callee.id()]);
      }
      bounds[facts.function().id()] = bound;
      if (facts.isShader() && Math.min(all, bound) > limitOf(facts)) {
        checkExactly(validated, facts);
      }
    }
  }

  private static void checkExactly(ValidatedModule validated, FunctionFacts root) {
    Set<GlobalVariable> reached = new LinkedHashSet<>();
    for (FunctionFacts facts : FlowRules.calleesFirst(validated, List.of(root), false)) {
      reached.addAll(facts.groupShared());
    }
    long bytes = sizeOf(validated, reached);
    if (!Entry.hasGroups(root.stage())) {
      if (bytes > 0) {
        validated.report(Rule.SM_TGSM_UNSUPPORTED, root.function(), "a " + root.stage()
            + " shader has no group-shared memory, but this one uses " + Phrases.name(reached.iterator().next()));
      }
    } else if (root.entry() instanceof Entry entry) {
      boolean isDeclared = entry.point().group().groupSharedLimit() >= 0;
      validated.at(root.function()).requireRange(
          isDeclared ? Rule.SM_EXPLICIT_TGSM_SIZE_ON_ENTRY : Rule.SM_MAX_TGSM_SIZE_ON_ENTRY,
          "the size of group-shared memory in bytes", bytes, 0, limitOf(root));
    }
  }

  private static int limitOf(FunctionFacts shader) {
    Entry entry = shader.entry();
    if (entry == null || !Entry.hasGroups(shader.stage())) {
      return 0;
    }
    int declared = entry.point().group().groupSharedLimit();
    int usual = shader.stage() == Stage.MESH ? MOST_MESH_GROUP_SHARED_BYTES : MOST_GROUP_SHARED_BYTES;
    return declared < 0 ? usual : declared;
  }

  private static long sizeOf(ValidatedModule validated, Iterable<GlobalVariable> variables) {
    long bytes = 0;
    for (GlobalVariable variable : variables) {
      bytes = plus(bytes, validated.sizeOf(variable.valueType()));
    }
    return bytes;
  }

  private static long plus(long bytes, long more) {
    return bytes + Math.min(more, Long.MAX_VALUE - bytes);
  }
}
