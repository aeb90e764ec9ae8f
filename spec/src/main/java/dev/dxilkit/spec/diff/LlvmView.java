package dev.dxilkit.spec.diff;

import dev.dxilkit.spec.report.OpJson;
import dev.dxilkit.spec.table.DeclaredType;
import dev.dxilkit.spec.table.Op;
import dev.dxilkit.spec.table.OpType;
import dev.dxilkit.spec.table.Operand;
import dev.dxilkit.spec.table.OverloadSet;
import dev.dxilkit.spec.table.Scalar;
import dev.dxilkit.spec.table.Versioned;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** An op as far as LLVM's schema can describe it: no vectors, no operand names or rules, and no unsigned types. */
final class LlvmView {
  /** A file's intrinsics go by its LLVM's version, and say nothing about the op. */
  private static final List<String> NOT_COMPARED = List.of("class", "table", "intrinsics");

  private LlvmView() {}

  static OpFacts of(Op op) {
    List<Operand> operands = new ArrayList<>();
    for (Operand operand : op.operands()) {
      operands.add(new Operand("", plain(op, operand.type()), false, null, null));
    }
    List<Versioned<OverloadSet>> overloads = new ArrayList<>();
    for (Versioned<OverloadSet> entry : op.overloadEntries()) {
      overloads.add(new Versioned<>(entry.since(), entry.values().stream().map(LlvmView::withoutVectors).toList()));
    }
    Map<String, Object> tree = OpJson.tree(new Op(op.opcode(), op.name(), op.aliases(), op.opClass(), "", "",
        plain(op, op.result()), operands, overloads, op.stageEntries(), op.attributeEntries(), null, List.of()));
    NOT_COMPARED.forEach(tree::remove);
    OpFacts facts = OpFacts.of(tree);
    facts.properties().remove("operand names");
    return facts;
  }

  /** An op that takes nothing but vectors keeps them, since without them it would seem to take nothing. */
  private static OverloadSet withoutVectors(OverloadSet set) {
    return set.scalars().isEmpty() ? set : new OverloadSet(set.scalars(), List.of(), set.userStruct(), set.object());
  }

  /** Where there is one overload, it makes no difference whether an operand follows it or names its type. */
  private static DeclaredType plain(Op op, DeclaredType type) {
    OpType shape = type.shape() instanceof OpType.ShapedLikeOverload shaped
        ? shaped.element()
        : op.narrowed(type.shape());
    return shape instanceof Scalar ? new DeclaredType(shape.toString(), shape) : type;
  }
}
