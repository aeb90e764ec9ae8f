package dev.dxilkit.dxil.op;

import dev.dxilkit.ir.Attribute;
import dev.dxilkit.ir.AttributeList;
import dev.dxilkit.ir.AttributeSet;
import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.FunctionType;
import dev.dxilkit.ir.Type;
import dev.dxilkit.ir.Types;
import dev.dxilkit.spec.table.DxilVersion;
import dev.dxilkit.spec.table.Op;
import dev.dxilkit.spec.table.OpAttribute;
import dev.dxilkit.spec.table.OpClass;
import dev.dxilkit.spec.table.Operand;
import dev.dxilkit.spec.table.Scalar;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The name, type and attributes of an op's function. An overload must have as many dimensions as its op. */
public final class OpFunctions {
  private OpFunctions() {}

  /** Whether a function has a name of the kind that only ops may have. */
  public static boolean isOpFunction(Function function) {
    return function.name().startsWith(OpClass.FUNCTION_PREFIX);
  }

  /** The function's name, such as {@code dx.op.unary.f32}. */
  public static String name(Op op, Overload overload) {
    return op.opClass().functionName() + overload.suffix();
  }

  /** The function's type, whose first parameter is the opcode. */
  public static FunctionType type(Op op, Overload overload, boolean typedPointers, boolean nativeLowPrecision) {
    OpTypes types = new OpTypes(overload, typedPointers, nativeLowPrecision);
    List<Type> parameters = new ArrayList<>(op.operands().size() + 1);
    parameters.add(Types.I32);
    for (Operand operand : op.operands()) {
      parameters.add(types.resolve(operand.type().shape()));
    }
    return new FunctionType(types.resolve(op.result().shape()), parameters);
  }

  /** The IR type of one of the specification's scalars. */
  public static Type type(Scalar scalar) {
    return OpTypes.of(scalar);
  }

  /** The declaration's attributes, as LLVM 3.7 spells and orders them. */
  public static AttributeList attributes(Op op, DxilVersion version) {
    return attributes(op.attributesIn(version), false);
  }

  /** With {@code modern}, what an op does to memory is spelled {@code memory(...)}. */
  static AttributeList attributes(Set<OpAttribute> attributes, boolean modern) {
    List<Attribute> all = new ArrayList<>();
    for (OpAttribute attribute : attributes) {
      if (!attribute.isAboutMemory()) {
        all.add(Attribute.keyword(attribute.keyword()));
      }
    }
    all.add(Attribute.keyword("nounwind"));
    for (OpAttribute attribute : attributes) {
      if (attribute.isAboutMemory() && !modern) {
        all.add(Attribute.keyword(attribute.keyword()));
      }
    }
    Attribute memory = modern ? memory(attributes) : null;
    if (memory != null) {
      all.add(memory);
    }
    return AttributeList.EMPTY.withFunction(new AttributeSet(all));
  }

  /** In modern IR a call repeats what its op does to memory, as LLVM's own lowering has it. */
  static AttributeList modernCallAttributes(Set<OpAttribute> attributes) {
    Attribute memory = memory(attributes);
    return memory == null ? AttributeList.EMPTY : AttributeList.EMPTY.withFunction(new AttributeSet(List.of(memory)));
  }

  private static @Nullable Attribute memory(Set<OpAttribute> attributes) {
    boolean reads = attributes.contains(OpAttribute.READ_ONLY);
    if (attributes.contains(OpAttribute.READ_NONE)) {
      return Attribute.raw("memory", "none");
    }
    if (attributes.contains(OpAttribute.ARG_MEM_ONLY)) {
      return Attribute.raw("memory", reads ? "argmem: read" : "argmem: readwrite");
    }
    return reads ? Attribute.raw("memory", "read") : null;
  }
}
