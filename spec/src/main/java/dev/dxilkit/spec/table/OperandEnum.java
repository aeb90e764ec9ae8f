package dev.dxilkit.spec.table;

import java.util.List;

/** The named values that a constant operand may take. */
public record OperandEnum(String name, String summary, List<Member> members) {
  public OperandEnum {
    members = List.copyOf(members);
  }

  /** One named value. */
  public record Member(String name, int value) {}

  /** Whether a member has this value. */
  public boolean contains(long value) {
    for (Member member : members) {
      if (member.value() == value) {
        return true;
      }
    }
    return false;
  }
}
