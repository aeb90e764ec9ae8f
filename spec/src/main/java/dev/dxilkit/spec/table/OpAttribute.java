package dev.dxilkit.spec.table;

/** A function attribute of an op's declaration. Every op is {@code nounwind} besides. */
public enum OpAttribute {
  READ_NONE("ReadNone", "readnone", "rn"),
  READ_ONLY("ReadOnly", "readonly", "ro"),
  ARG_MEM_ONLY("ArgMemOnly", "argmemonly", "amo"),
  NO_DUPLICATE("NoDuplicate", "noduplicate", "nd"),
  NO_RETURN("NoReturn", "noreturn", "nr");

  private final String recordName;
  private final String keyword;
  private final String abbreviation;

  OpAttribute(String recordName, String keyword, String abbreviation) {
    this.recordName = recordName;
    this.keyword = keyword;
    this.abbreviation = abbreviation;
  }

  /** The name of its record in the specification. */
  public String recordName() {
    return recordName;
  }

  /** Its keyword in LLVM 3.7 IR. */
  public String keyword() {
    return keyword;
  }

  /** Whether it limits what the op does to memory. */
  public boolean isAboutMemory() {
    return this != NO_DUPLICATE && this != NO_RETURN;
  }

  /** Its name in the {@code memory} key of the JSON table. */
  public String abbreviation() {
    return abbreviation;
  }
}
