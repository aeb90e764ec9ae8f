package dev.dxilkit.dxil.validation.shader;

import dev.dxilkit.dxil.validation.code.FlowRules;
import dev.dxilkit.dxil.validation.context.Entry;
import dev.dxilkit.dxil.validation.context.Routine;
import dev.dxilkit.dxil.validation.context.Subject;
import dev.dxilkit.dxil.validation.context.Words;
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

  static void check(Subject subject, List<GlobalVariable> variables) {
    long all = sizeOf(subject, variables);
    // One pass gives each function a bound, which counts a variable once for each path to it. Most shaders fit even so.
    long[] bounds = new long[subject.module().globalIdLimit()];
    for (Routine routine : FlowRules.calleesFirst(subject, subject.routines(), false)) {
      long bound = sizeOf(subject, routine.groupShared());
      for (Function callee : routine.callees()) {
        bound = plus(bound, bounds[callee.id()]);
      }
      bounds[routine.function().id()] = bound;
      if (routine.isShader() && Math.min(all, bound) > limitOf(routine)) {
        checkExactly(subject, routine);
      }
    }
  }

  private static void checkExactly(Subject subject, Routine root) {
    Set<GlobalVariable> reached = new LinkedHashSet<>();
    for (Routine routine : FlowRules.calleesFirst(subject, List.of(root), false)) {
      reached.addAll(routine.groupShared());
    }
    long bytes = sizeOf(subject, reached);
    if (!Entry.hasGroups(root.stage())) {
      if (bytes > 0) {
        subject.report(Rule.SM_TGSM_UNSUPPORTED, root.function(), "a " + root.stage()
            + " shader has no group-shared memory, but this one uses " + Words.name(reached.iterator().next()));
      }
    } else if (root.entry() instanceof Entry entry) {
      boolean isDeclared = entry.point().group().groupSharedLimit() >= 0;
      subject.at(root.function()).requireRange(
          isDeclared ? Rule.SM_EXPLICIT_TGSM_SIZE_ON_ENTRY : Rule.SM_MAX_TGSM_SIZE_ON_ENTRY,
          "the size of group-shared memory in bytes", bytes, 0, limitOf(root));
    }
  }

  private static int limitOf(Routine shader) {
    Entry entry = shader.entry();
    if (entry == null || !Entry.hasGroups(shader.stage())) {
      return 0;
    }
    int declared = entry.point().group().groupSharedLimit();
    int usual = shader.stage() == Stage.MESH ? MOST_MESH_GROUP_SHARED_BYTES : MOST_GROUP_SHARED_BYTES;
    return declared < 0 ? usual : declared;
  }

  private static long sizeOf(Subject subject, Iterable<GlobalVariable> variables) {
    long bytes = 0;
    for (GlobalVariable variable : variables) {
      bytes = plus(bytes, subject.sizeOf(variable.valueType()));
    }
    return bytes;
  }

  private static long plus(long bytes, long more) {
    return bytes + Math.min(more, Long.MAX_VALUE - bytes);
  }
}
