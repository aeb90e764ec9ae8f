package dev.dxilkit.dxil.validation.ops;

import dev.dxilkit.dxil.metadata.resource.ComponentType;
import dev.dxilkit.ir.ConstantInt;
import dev.dxilkit.ir.IrModule;
import dev.dxilkit.ir.MdNode;
import dev.dxilkit.ir.StructType;
import dev.dxilkit.ir.Type;
import dev.dxilkit.ir.Value;
import java.util.HashMap;
import java.util.Map;

/** A matrix type of the linear-algebra ops, as {@code dx.targetTypes} describes it. */
record Matrix(Type type, ComponentType component, long rows, long columns, long use, long scope) {
  static final int USE_A = 0;
  static final int USE_B = 1;
  static final int USE_ACCUMULATOR = 2;
  static final int THREAD = 0;
  static final int WAVE = 1;
  static final int THREAD_GROUP = 2;

  static boolean isMatrix(Type type) {
    return type instanceof StructType struct && struct.name().startsWith("dx.types.LinAlgMatrix");
  }

  /** The well-formed descriptions in a module. */
  static Map<Type, Matrix> describedIn(IrModule module) {
    Map<Type, Matrix> matrices = new HashMap<>();
    for (MdNode node : module.namedMetadata("dx.targetTypes")) {
      if (node.size() == 6 && node.value(0) instanceof Value value && node.integer(1) instanceof ConstantInt component
          && node.integer(2) instanceof ConstantInt rows && node.integer(3) instanceof ConstantInt columns
          && node.integer(4) instanceof ConstantInt use && node.integer(5) instanceof ConstantInt scope) {
        matrices.putIfAbsent(value.type(), new Matrix(value.type(), ComponentType.of(component.intValue()),
            rows.unsigned(), columns.unsigned(), use.unsigned(), scope.unsigned()));
      }
    }
    return matrices;
  }

  static String useName(long use) {
    return use == USE_A ? "A" : use == USE_B ? "B" : use == USE_ACCUMULATOR ? "accumulator" : Long.toString(use);
  }

  /** Whether several threads hold the matrix together. */
  boolean isShared() {
    return scope == WAVE || scope == THREAD_GROUP;
  }

  String scopeName() {
    return scope == THREAD ? "thread" : scope == WAVE ? "wave" : scope == THREAD_GROUP ? "group" : Long.toString(scope);
  }

  String size() {
    return rows + "x" + columns;
  }
}
