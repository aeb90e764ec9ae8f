package dev.dxilkit.spec.table;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The named values that an operand may take.
 *
 * @param flags whether the operand is a sum of members, and not one of them
 */
public record OperandEnum(String name, String summary, List<Member> members, boolean flags) {
  public OperandEnum {
    members = List.copyOf(members);
  }

  /** One named value. */
  public record Member(String name, int value) {}

  /** The enums of these ops' operands, each once, in order of first use. */
  public static List<OperandEnum> usedBy(List<Op> ops) {
    Map<String, OperandEnum> used = new LinkedHashMap<>();
    for (Op op : ops) {
      for (Operand operand : op.operands()) {
        OperandEnum enumeration = operand.enumeration();
        if (enumeration != null) {
          used.putIfAbsent(enumeration.name(), enumeration);
        }
      }
    }
    return List.copyOf(used.values());
  }

  /** Whether the operand may have this value. Which sums of flags are allowed is for the validator to say. */
  public boolean contains(long value) {
    for (Member member : members) {
      if (member.value() == value) {
        return true;
      }
    }
    return flags;
  }
}
