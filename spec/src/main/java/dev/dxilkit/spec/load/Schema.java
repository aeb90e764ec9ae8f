package dev.dxilkit.spec.load;

import dev.dxilkit.tablegen.Def;
import dev.dxilkit.tablegen.Field;
import java.util.List;

/** The rules of LLVM's schema that hold for every reader of it, with an error where records break them. */
public final class Schema {
  private static final String INTRINSIC_PREFIX = "int_";
  private static final String SELECTOR_PREFIX = "IntrinArgSelect_";

  private Schema() {}

  /** The op's class. */
  public static Def opClass(Def op) {
    Def opClass = op.field("OpClass").asDef();
    if (opClass.name().equals("UnknownOpClass")) {
      throw op.error(op.name() + " needs a real op class, not UnknownOpClass");
    }
    return opClass;
  }

  /** The op's {@code Stages} entries, of which there is at least one, each with at least one stage. */
  public static List<Def> stageEntries(Def op) {
    Field stages = op.field("stages");
    if (stages.isUnset() || stages.asDefs().isEmpty()) {
      throw stages.error(op.name() + " has no stages; give it at least one Stages entry");
    }
    for (Def entry : stages.asDefs()) {
      if (entry.field("shader_stages").asDefs().isEmpty()) {
        throw stages.error(op.name() + " has an empty stage list; write [removed] for no stage");
      }
    }
    return stages.asDefs();
  }

  /** The name of an intrinsic that lowers to {@code op}, without {@code int_}. */
  public static String intrinsicName(Def op, Def intrinsic) {
    if (!intrinsic.name().startsWith(INTRINSIC_PREFIX)) {
      String problem =
          "the name of the intrinsic '" + intrinsic.name() + "' must start with '" + INTRINSIC_PREFIX + "'";
      throw op.hasField("intrinsics") ? op.field("intrinsics").error(problem) : op.error(problem);
    }
    return intrinsic.name().substring(INTRINSIC_PREFIX.length());
  }

  /** The name of a kind of argument selector without its prefix, such as {@code Index}. */
  public static String selectorKind(Def kind) {
    if (!kind.name().startsWith(SELECTOR_PREFIX)) {
      throw kind.error("the name of the selector kind '" + kind.name() + "' must start with '" + SELECTOR_PREFIX + "'");
    }
    return kind.name().substring(SELECTOR_PREFIX.length());
  }
}
