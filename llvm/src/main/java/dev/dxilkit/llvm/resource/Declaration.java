package dev.dxilkit.llvm.resource;

import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.dxil.metadata.resource.Binding;
import dev.dxilkit.dxil.op.Intrinsic;
import dev.dxilkit.ir.Constant;
import dev.dxilkit.ir.ConstantAggregate;
import dev.dxilkit.ir.ConstantInt;
import dev.dxilkit.ir.Constants;
import dev.dxilkit.ir.GlobalVariable;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.IrBuilder;
import dev.dxilkit.ir.Type;
import dev.dxilkit.ir.Value;
import dev.dxilkit.llvm.unit.Intrinsics;
import dev.dxilkit.llvm.unit.Unit;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A resource, or an array of them, as the calls that make its handles describe it.
 *
 * @param position the first register or, if the binding is implicit, the resource's place in the source
 * @param size how many registers, or {@link Binding#UNBOUNDED}
 */
public record Declaration(Type type, boolean implicit, int space, int position, int size, String name) {
  /** The operand of a binding call that counts the registers. */
  static final int SIZE = 2;
  /** The operand of a binding call that indexes the array. */
  static final int INDEX = 3;

  /** All calls in the module that make a handle. */
  public static List<Instruction> calls(Unit unit) {
    return Intrinsics.callsOf(unit.module(), Intrinsic.DX_RESOURCE_HANDLEFROMBINDING,
        Intrinsic.DX_RESOURCE_HANDLEFROMIMPLICITBINDING);
  }

  /**
   * The binding calls whose resources stay in the table even if nothing accesses them: all those of a library, and in a
   * shader those that were written for no other purpose. As in DXC, other unused resources are dropped.
   */
  public static Set<Instruction> keptUnused(Unit unit) {
    Set<Instruction> kept = new HashSet<>();
    for (Instruction call : calls(unit)) {
      if (unit.target().isLibrary() || !call.hasUses()) {
        kept.add(call);
      }
    }
    return kept;
  }

  /** Whether {@code value} is a call that makes a handle. */
  public static boolean isCall(Value value) {
    return binds(Intrinsics.calledBy(value));
  }

  static boolean binds(@Nullable Intrinsic intrinsic) {
    return intrinsic == Intrinsic.DX_RESOURCE_HANDLEFROMBINDING
        || intrinsic == Intrinsic.DX_RESOURCE_HANDLEFROMIMPLICITBINDING;
  }

  /** What a binding call declares. */
  public static Declaration of(Unit unit, Instruction call) {
    boolean implicit = Intrinsics.is(call, Intrinsic.DX_RESOURCE_HANDLEFROMIMPLICITBINDING);
    if (!(call.operand(implicit ? 1 : 0) instanceof ConstantInt space)
        || !(call.operand(implicit ? 0 : 1) instanceof ConstantInt position)
        || !(call.operand(SIZE) instanceof ConstantInt size)) {
      throw unit.error(call, "the space, register and count of a binding must be constants");
    }
    // clang 23 gives an array without a bound the size 0.
    int count = size.isZero() ? Binding.UNBOUNDED : size.intValue();
    if (count != Binding.UNBOUNDED && (implicit ? 0 : position.unsigned()) + size.unsigned() > 1L << Integer.SIZE) {
      throw unit.error(call, "a binding of " + size.unsigned() + " registers runs past the last register");
    }
    return new Declaration(call.type(), implicit, space.intValue(), position.intValue(), count,
        nameOf(call.operand(call.argumentCount() - 1)));
  }

  /** The error for an instruction whose handle no binding call makes. */
  static DiagnosticException unbound(Unit unit, Instruction user) {
    return unit.error(user, "this resource handle does not come from a binding: it is uninitialized, or a parameter or "
        + "result of a function that cannot be inlined");
  }

  private static String nameOf(Value pointer) {
    String text =
        pointer instanceof GlobalVariable variable && variable.initializer() instanceof ConstantAggregate bytes
            ? bytes.asString()
            : null;
    int end = text == null ? -1 : text.indexOf('\0');
    return text == null ? "" : end < 0 ? text : text.substring(0, end);
  }

  /** Emits a call that makes a handle for an element of this resource, modelled on another such call. */
  public static Instruction rebind(IrBuilder builder, Instruction call, Value index) {
    Value[] operands = call.operands();
    operands[INDEX] = index;
    if (call.operand(INDEX + 1).type().isInt(1)) {
      operands[INDEX + 1] = Constants.FALSE;
    }
    if (!(operands[call.argumentCount() - 1] instanceof Constant)) {
      operands[call.argumentCount() - 1] = Constants.zero(operands[call.argumentCount() - 1].type());
    }
    return builder.insert(call.copyWith(call.type(), operands));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Declaration that && implicit == that.implicit && space == that.space
        && position == that.position && size == that.size && name.equals(that.name) && type.equals(that.type);
  }

  @Override
  public int hashCode() {
    return (space * 65_599 + position) * 31 + name.hashCode();
  }
}
