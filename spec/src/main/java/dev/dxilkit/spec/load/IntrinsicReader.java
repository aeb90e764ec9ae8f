package dev.dxilkit.spec.load;

import dev.dxilkit.spec.table.IntrinsicDeclaration;
import dev.dxilkit.spec.table.IntrinsicDeclaration.Signature;
import dev.dxilkit.spec.table.Op;
import dev.dxilkit.spec.table.OpAttribute;
import dev.dxilkit.spec.table.OpType;
import dev.dxilkit.spec.table.Scalar;
import dev.dxilkit.spec.table.TypePattern;
import dev.dxilkit.spec.table.TypePattern.Element;
import dev.dxilkit.tablegen.Def;
import dev.dxilkit.tablegen.Field;
import dev.dxilkit.tablegen.Records;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Reads intrinsics, which are dxilkit's or those of LLVM's {@code Intrinsics.td}. */
public final class IntrinsicReader {
  private static final TypePattern ANY = new TypePattern(Element.ANY, 0, 0, Integer.MAX_VALUE, false);
  private static final int SHAPED = TypePattern.OVERLOAD_SHAPE;

  private final TypeReader types;

  IntrinsicReader(TypeReader types) {
    this.types = types;
  }

  /** The intrinsics that the ops lower from and those that say how they behave, in order of name. */
  public static List<IntrinsicDeclaration> all(Records records, List<Op> ops) {
    Map<String, IntrinsicDeclaration> all = new TreeMap<>();
    IntrinsicReader reader = new IntrinsicReader(new TypeReader());
    for (Def def : records.hasClass("Behaves") ? records.derivedFrom("Behaves") : List.<Def>of()) {
      IntrinsicDeclaration declaration = reader.read(def, def, true, false);
      all.put(declaration.name(), declaration);
    }
    for (Op op : ops) {
      op.lowerings().forEach(lowering -> all.put(lowering.intrinsic(), lowering.declaration()));
    }
    return List.copyOf(all.values());
  }

  /** An intrinsic that lowers to an op, which it follows in what it does not say itself. */
  IntrinsicDeclaration read(Def origin, Def intrinsic, Op op) {
    Set<OpAttribute> attributes = op.attributes();
    boolean hasEffect = op.result().shape() instanceof OpType.None
        || !(attributes.contains(OpAttribute.READ_NONE) || attributes.contains(OpAttribute.READ_ONLY));
    boolean lanewise = op.operands().stream().noneMatch(operand -> operand.type().shape() instanceof OpType.Vector)
        && (op.dimensions() == 0 || !op.overloads().getFirst().scalars().isEmpty());
    return read(origin, intrinsic, hasEffect, lanewise);
  }

  private IntrinsicDeclaration read(Def origin, Def intrinsic, boolean hasEffect, boolean lanewise) {
    String derived = "llvm." + Schema.intrinsicName(origin, intrinsic).replace('_', '.');
    String stated = intrinsic.hasField("LLVMName") ? intrinsic.field("LLVMName").asString() : "";
    List<Signature> signatures = new ArrayList<>(List.of(signature(intrinsic)));
    if (intrinsic.hasField("OtherSignatures")) {
      intrinsic.field("OtherSignatures").asDefs().forEach(other -> signatures.add(signature(other)));
    }
    return new IntrinsicDeclaration(stated.isEmpty() ? derived : stated, signatures,
        bit(intrinsic, "HasEffect", hasEffect), bit(intrinsic, "IsLanewise", lanewise));
  }

  private static boolean bit(Def def, String field, boolean fallback) {
    return (def.hasField(field) && !def.field(field).isUnset()) ? def.field(field).asBit() : fallback;
  }

  private Signature signature(Def def) {
    return new Signature(def.field("RetTypes").asDefs().stream().map(this::pattern).toList(),
        def.field("ParamTypes").asDefs().stream().map(this::pattern).toList(),
        def.hasField("OverloadPattern") ? pattern(def.field("OverloadPattern").asDef()) : ANY);
  }

  private TypePattern pattern(Def def) {
    if (!def.isSubclassOf("TypePattern")) {
      return def.isSubclassOf("DXILOpParamType") ? pattern(types.read(def).shape(), 0) : ANY;
    }
    Field element = def.field("Element");
    return new TypePattern(
        Arrays.stream(Element.values()).filter(known -> known.name().equalsIgnoreCase(element.asString())).findAny()
            .orElseThrow(() -> element.error("unknown kind of element '" + element.asString() + "'")),
        TypeReader.inRange(def.field("Width"), 0, Long.SIZE),
        TypeReader.inRange(def.field("LeastLanes"), SHAPED, Integer.MAX_VALUE),
        TypeReader.inRange(def.field("MostLanes"), SHAPED, Integer.MAX_VALUE), def.field("IsConstant").asBit());
  }

  /** A type that no pattern describes, such as a named struct, is left for its op to check. */
  private static TypePattern pattern(OpType shape, int lanes) {
    return switch (shape) {
      case Scalar scalar ->
          new TypePattern(scalar.isInteger() ? Element.INTEGER : Element.FLOAT, scalar.bits(), lanes, lanes, false);
      case OpType.Vector vector -> vector.element() instanceof Scalar scalar ? pattern(scalar, vector.length()) : ANY;
      case OpType.ShapedLikeOverload shaped -> pattern(shaped.element(), SHAPED);
      case OpType.OverloadElement() -> new TypePattern(Element.OVERLOAD, 0, 0, 0, false);
      case OpType.Overload(int dimension) ->
          dimension == 0 ? new TypePattern(Element.OVERLOAD, 0, SHAPED, SHAPED, false) : ANY;
      default -> ANY;
    };
  }
}
