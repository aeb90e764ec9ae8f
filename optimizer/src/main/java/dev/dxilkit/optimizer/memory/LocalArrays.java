package dev.dxilkit.optimizer.memory;

import dev.dxilkit.ir.ArrayType;
import dev.dxilkit.ir.Constant;
import dev.dxilkit.ir.ConstantFloat;
import dev.dxilkit.ir.ConstantInt;
import dev.dxilkit.ir.Constants;
import dev.dxilkit.ir.GlobalVariable;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.IrBuilder;
import dev.dxilkit.ir.Linkage;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.Use;
import dev.dxilkit.ir.Value;
import dev.dxilkit.optimizer.code.Addresses;
import dev.dxilkit.optimizer.code.Body;
import dev.dxilkit.optimizer.ssa.Promotion;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Takes locals out of memory. An array with only constant indices becomes values, and one that is only ever given one
 * constant for each element becomes a table.
 */
public final class LocalArrays {
  /** The most elements of an array that becomes a table, or gets a place for each. */
  private static final int MOST_ELEMENTS = 1 << 16;

  private final Body body;
  private final IrBuilder builder;
  private final List<Instruction> scalars = new ArrayList<>();
  private boolean madeTable;

  private LocalArrays(Body body) {
    this.body = body;
    this.builder = body.builder();
  }

  /** Tells whether any local went. */
  public static boolean promote(Body body) {
    return new LocalArrays(body).run();
  }

  private boolean run() {
    for (Instruction local : body.locals()) {
      if (!(local.sourceType() instanceof ArrayType array)) {
        if (local.sourceType().memberCount() == 0) {
          scalars.add(local);
        }
      } else if (array.length() <= MOST_ELEMENTS && isOnlyIndexed(local, array)) {
        convert(local, array);
      }
    }
    if (scalars.isEmpty()) {
      return madeTable;
    }
    body.flow();
    return Promotion.run(body.function(), scalars) || madeTable;
  }

  private static boolean isOnlyIndexed(Instruction local, ArrayType array) {
    for (Use use = local.firstUse(); use != null; use = use.next()) {
      if (Addresses.elementIndex(use.user()) == null || !Promotion.isOnlyAccessedAs(array.element(), use.user())) {
        return false;
      }
    }
    return true;
  }

  private void convert(Instruction local, ArrayType array) {
    for (Use use = local.firstUse(); use != null; use = use.next()) {
      if (!(use.user().operand(2) instanceof ConstantInt) || Addresses.isOutOfBounds(use.user())) {
        makeTable(local, array);
        return;
      }
    }
    Instruction[] elements = new Instruction[(int) array.length()];
    for (Instruction address : local.users()) {
      int index = ((ConstantInt) address.operand(2)).intValue();
      if (elements[index] == null) {
        elements[index] = builder.before(local).alloca(array.element(), 0);
        scalars.add(elements[index]);
      }
      address.replaceAllUsesWith(elements[index]);
      address.erase();
    }
    local.erase();
  }

  /** A load before its store would be undefined, so it does not matter where the stores are. */
  private void makeTable(Instruction local, ArrayType array) {
    List<Instruction> stores = new ArrayList<>();
    Constant[] content = new Constant[(int) array.length()];
    for (Use use = local.firstUse(); use != null; use = use.next()) {
      for (Use access = use.user().firstUse(); access != null; access = access.next()) {
        if (access.user().opcode() == Opcode.STORE) {
          Value value = access.user().operand(0);
          if (!(value instanceof ConstantInt || value instanceof ConstantFloat)
              || !(use.user().operand(2) instanceof ConstantInt index) || Addresses.isOutOfBounds(use.user())
              || (content[index.intValue()] != null && !content[index.intValue()].equals(value))) {
            return;
          }
          content[index.intValue()] = (Constant) value;
          stores.add(access.user());
        }
      }
    }
    for (int i = 0; i < content.length; i++) {
      content[i] = content[i] != null ? content[i] : Constants.zero(array.element());
    }
    for (Instruction store : stores) {
      store.erase();
    }
    GlobalVariable table = builder.module().addVariable(local.name().isEmpty() ? "table" : local.name(), array, 0);
    table.setLinkage(Linkage.INTERNAL);
    table.setConstant(true);
    table.setAlignment(local.alignment());
    table.setInitializer(Constants.aggregate(array, Arrays.asList(content)));
    local.replaceWith(table);
    madeTable = true;
  }
}
