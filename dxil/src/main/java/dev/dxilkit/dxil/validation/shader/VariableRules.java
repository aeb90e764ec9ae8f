package dev.dxilkit.dxil.validation.shader;

import dev.dxilkit.dxil.metadata.ShaderMetadata;
import dev.dxilkit.dxil.metadata.resource.Resource;
import dev.dxilkit.dxil.validation.code.StorageRules;
import dev.dxilkit.dxil.validation.context.Phrases;
import dev.dxilkit.dxil.validation.context.ValidatedModule;
import dev.dxilkit.dxil.validation.rules.Rule;
import dev.dxilkit.ir.GlobalVariable;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.Linkage;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.Use;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Global variables: their uses and types. */
public final class VariableRules {
  private VariableRules() {}

  /** Checks all variables, after the walk over the code. */
  public static void check(ValidatedModule validated, StorageRules types) {
    Map<GlobalVariable, Resource> resources = validated.isLibrary() ? resourceVariables(validated) : Map.of();
    List<GlobalVariable> groupShared = new ArrayList<>();
    for (GlobalVariable variable : validated.module().variables()) {
      boolean isGroupShared = variable.addressSpace() == ShaderMetadata.GROUP_SHARED_SPACE;
      if (isGroupShared) {
        groupShared.add(variable);
      }
      Resource resource = resources.get(variable);
      if (isGroupShared || (variable.linkage() == Linkage.INTERNAL && variable.addressSpace() == 0)) {
        types.check(variable.valueType(), variable);
        requireUse(validated, variable);
      } else if (resource != null) {
        // A cast in the resource's metadata is a use to dxv.
        if (resource.symbol() instanceof GlobalVariable) {
          requireUse(validated, variable);
        }
        checkResourceUsers(validated, variable);
      } else if (validated.isLibrary() && variable.name().equals("dx.ishelper") && variable.valueType().isInt(32)) {
        requireUse(validated, variable);
      } else if (variable.firstUse() instanceof Use use) {
        validated.report(Rule.DECL_NOT_USED_EXTERNAL, use.user(),
            "code may use " + Phrases.name(variable) + " only if it is internal or group-shared");
      }
    }
    if (!groupShared.isEmpty()) {
      GroupSharedRules.check(validated, groupShared);
    }
  }

  private static void requireUse(ValidatedModule validated, GlobalVariable variable) {
    if (!variable.hasUses() && !validated.usedByConstants().contains(variable)) {
      validated.report(Rule.DECL_USED_INTERNAL, variable, Phrases.name(variable) + " is never used; remove it");
    }
  }

  private static Map<GlobalVariable, Resource> resourceVariables(ValidatedModule validated) {
    Map<GlobalVariable, Resource> resources = new HashMap<>();
    for (Resource resource : validated.metadata().resources().all()) {
      if (resource.variable() instanceof GlobalVariable variable
          && resources.putIfAbsent(variable, resource) instanceof Resource other
          && !other.properties().equals(resource.properties())) {
        validated.report(Rule.INSTR_RESOURCE_MAP_TO_SINGLE_ENTRY, variable,
            Phrases.name(variable) + " stands for both " + other.describe() + " and " + resource.describe());
      }
    }
    return resources;
  }

  private static void checkResourceUsers(ValidatedModule validated, GlobalVariable variable) {
    Set<Instruction> seen = new HashSet<>();
    Deque<Instruction> users = new ArrayDeque<>(variable.users());
    while (!users.isEmpty()) {
      Instruction user = users.remove();
      Opcode opcode = user.opcode();
      if (opcode == Opcode.GETELEMENTPTR || opcode == Opcode.LOAD) {
        if (seen.add(user)) {
          users.addAll(user.users());
        }
      } else if (opcode != Opcode.CALL && (opcode != Opcode.BITCAST || user.hasUses())) {
        validated.report(Rule.INSTR_RESOURCE_USER, user,
            opcode.keyword() + " uses the resource " + Phrases.name(variable)
                + ", which may only be indexed, loaded and made into a handle");
      }
    }
  }
}
