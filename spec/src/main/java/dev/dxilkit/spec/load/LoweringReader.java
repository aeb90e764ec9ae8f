package dev.dxilkit.spec.load;

import dev.dxilkit.spec.table.IntrinsicDeclaration;
import dev.dxilkit.spec.table.Lowering;
import dev.dxilkit.spec.table.Op;
import dev.dxilkit.spec.table.OpType;
import dev.dxilkit.spec.table.Scalar;
import dev.dxilkit.tablegen.Def;
import java.util.ArrayList;
import java.util.List;

/** Reads how intrinsics lower: an op's {@code IntrinSelect} records, and an intrinsic's trait {@code LowersTo}. */
final class LoweringReader {
  private static final int MAX_LANES = 1024;

  private final TypeReader types;
  private final IntrinsicReader intrinsics;

  LoweringReader(TypeReader types) {
    this.types = types;
    this.intrinsics = new IntrinsicReader(types);
  }

  /** The op of {@code def}, with the lowerings that {@code selects} describe. */
  LoadedOp read(Def def, Op op, List<Def> selects) {
    List<Lowering> lowerings = new ArrayList<>();
    List<List<OpType>> results = new ArrayList<>();
    for (Def select : selects) {
      Def intrinsic = select.isSubclassOf("LowersTo") ? select : select.field("intrinsic").asDef();
      lowerings.add(read(def, select, intrinsics.read(def, intrinsic, op)));
      results.add(results(intrinsic));
    }
    return new LoadedOp(op.withLowerings(lowerings), def, results);
  }

  private static Lowering read(Def op, Def select, IntrinsicDeclaration intrinsic) {
    List<Lowering.Selector> selectors = new ArrayList<>();
    for (Def selector : select.field("arg_selects").asDefs()) {
      if (selector.isSubclassOf("IntrinArgLanes")) {
        int index = TypeReader.inRange(selector.field("value"), 0, Integer.MAX_VALUE);
        for (int lane = 0; lane < TypeReader.inRange(selector.field("Count"), 1, MAX_LANES); lane++) {
          selectors.add(new Lowering.Lane(index, lane));
        }
      } else {
        selectors.add(selector(op, selector));
      }
    }
    if (selectors.isEmpty()) {
      for (int i = 0; i < intrinsic.signatures().getFirst().parameters().size(); i++) {
        selectors.add(new Lowering.Argument(i));
      }
    }
    List<Long> members = select.hasField("ResultMembers") ? select.field("ResultMembers").asInts() : List.of();
    return new Lowering(intrinsic, selectors,
        members.stream().map(member -> Math.clamp(member, -1, Integer.MAX_VALUE)).toList());
  }

  private static Lowering.Selector selector(Def op, Def selector) {
    if (selector.name().equals("IntrinArgUndef")) {
      return new Lowering.Undefined();
    }
    long value = selector.field("value").asInt();
    if (selector.isSubclassOf("IntrinArgI1")) {
      return new Lowering.Constant(Scalar.I1, value);
    }
    String kind = Schema.selectorKind(selector.field("type").asDef());
    return switch (kind) {
      case "Index" -> new Lowering.Argument(Math.clamp(value, Integer.MIN_VALUE, Integer.MAX_VALUE));
      case "I8" -> new Lowering.Constant(Scalar.I8, value);
      case "I32" -> new Lowering.Constant(Scalar.I32, value);
      default -> throw op.field("intrinsics").error("unknown selector kind " + kind);
    };
  }

  /**
   * What the intrinsic returns. Of LLVM's types and of patterns, only the plain scalars are told apart from the
   * overload.
   */
  private List<OpType> results(Def intrinsic) {
    List<OpType> results = new ArrayList<>();
    for (Def type : intrinsic.field("RetTypes").asDefs()) {
      results.add(type.isSubclassOf("DXILOpParamType") ? types.read(type).shape() : llvmType(type));
    }
    return results;
  }

  private static OpType llvmType(Def type) {
    for (Scalar scalar : Scalar.values()) {
      if (type.name().equals("llvm_" + scalar + "_ty")) {
        return scalar;
      }
    }
    return new OpType.Overload(0);
  }
}
