package dev.dxilkit.spec.load;

import dev.dxilkit.spec.table.Lowering;
import dev.dxilkit.spec.table.OpType;
import dev.dxilkit.spec.table.Scalar;
import dev.dxilkit.tablegen.Def;
import java.util.ArrayList;
import java.util.List;

/** Reads {@code IntrinSelect} records, whose intrinsics are dxilkit's or those of LLVM's {@code Intrinsics.td}. */
final class LoweringReader {
  private final TypeReader types;

  LoweringReader(TypeReader types) {
    this.types = types;
  }

  Lowering read(Def op, Def select) {
    Def intrinsic = select.field("intrinsic").asDef();
    String derived = "llvm." + Schema.intrinsicName(op, intrinsic).replace('_', '.');
    String stated = intrinsic.hasField("LLVMName") ? intrinsic.field("LLVMName").asString() : "";
    List<Lowering.Selector> selectors = new ArrayList<>();
    for (Def selector : select.field("arg_selects").asDefs()) {
      selectors.add(selector(op, selector));
    }
    int arity = intrinsic.field("ParamTypes").asList().size();
    if (selectors.isEmpty()) {
      for (int i = 0; i < arity; i++) {
        selectors.add(new Lowering.Argument(i));
      }
    }
    return new Lowering(stated.isEmpty() ? derived : stated, arity, selectors);
  }

  private static Lowering.Selector selector(Def op, Def selector) {
    long value = selector.field("value").asInt();
    String kind = Schema.selectorKind(selector.field("type").asDef());
    return switch (kind) {
      case "Index" -> new Lowering.Argument(Math.clamp(value, Integer.MIN_VALUE, Integer.MAX_VALUE));
      case "I8" -> new Lowering.Constant(Scalar.I8, value);
      case "I32" -> new Lowering.Constant(Scalar.I32, value);
      default -> throw op.field("intrinsics").error("unknown selector kind " + kind);
    };
  }

  /** What the intrinsic returns. Of LLVM's types only the plain scalars are told apart from the overload. */
  List<OpType> results(Def select) {
    List<OpType> results = new ArrayList<>();
    for (Def type : select.field("intrinsic").asDef().field("RetTypes").asDefs()) {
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
