package dev.dxilkit.llvm.scalarize;

import dev.dxilkit.dxil.op.Intrinsic;
import dev.dxilkit.ir.CallSite;
import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.FunctionType;
import dev.dxilkit.ir.StructType;
import dev.dxilkit.ir.Type;
import dev.dxilkit.ir.VectorType;
import dev.dxilkit.llvm.unit.IntrinsicNames;
import dev.dxilkit.llvm.unit.Intrinsics;
import dev.dxilkit.llvm.unit.Unit;
import dev.dxilkit.spec.table.OpTable;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Finds the scalar twins of intrinsics that work on each lane by itself. */
final class ScalarIntrinsics {
  private final Unit unit;
  private final IdentityHashMap<Function, Optional<Twin>> twins = new IdentityHashMap<>();

  /** The function for one lane, what its calls state, and how many lanes there are. */
  record Twin(Function function, CallSite site, int lanes) {}

  ScalarIntrinsics(Unit unit) {
    this.unit = unit;
  }

  /** The twin of a function, or null if its calls must stay whole. */
  @Nullable
  Twin of(Function function) {
    Optional<Twin> twin = twins.get(function);
    if (twin == null) {
      twin = Optional.ofNullable(find(function));
      twins.put(function, twin);
    }
    return twin.orElse(null);
  }

  /** Removes the vector intrinsics that have no calls left. */
  void removeUnused() {
    for (Function function : unit.module().functions()) {
      if (twins.getOrDefault(function, Optional.empty()).isPresent() && !function.hasUses()) {
        unit.module().remove(function);
      }
    }
  }

  private @Nullable Twin find(Function function) {
    FunctionType type = function.valueType();
    List<Type> results = type.result() instanceof StructType struct ? struct.fields() : List.of(type.result());
    if (results.isEmpty() || type.varArgs() || !isLanewise(function)) {
      return null;
    }
    int lanes = results.getFirst().lanes();
    List<Type> scalarResults = scalars(results, lanes, false);
    List<Type> parameters = scalars(type.parameters(), lanes, true);
    if (scalarResults == null || parameters == null || parameters.equals(type.parameters())) {
      return null;
    }
    Type result =
        type.result() instanceof StructType ? StructType.literal(scalarResults, false) : scalarResults.getFirst();
    FunctionType scalarType = new FunctionType(result, parameters);
    Function twin = declare(scalarName(function, IntrinsicNames.base(function)), scalarType);
    twin.setIntrinsicNumber(function.intrinsicNumber());
    return new Twin(twin, new CallSite(scalarType), lanes);
  }

  private boolean isLanewise(Function function) {
    return Intrinsics.of(function) instanceof Intrinsic intrinsic ? intrinsic.isLanewise()
        : unit.mappingOf(function) instanceof OpTable.Mapping mapping && mapping.lowering().declaration().lanewise();
  }

  /** The element types, or null unless all types are vectors of so many lanes or, if that is allowed, no vectors. */
  private static @Nullable List<Type> scalars(List<Type> types, int lanes, boolean scalarsAllowed) {
    List<Type> scalars = new ArrayList<>();
    for (Type type : types) {
      if (type instanceof VectorType ? type.lanes() != lanes : !scalarsAllowed) {
        return null;
      }
      scalars.add(type.scalar());
    }
    return scalars;
  }

  /** The name with each suffix such as {@code .v4f32} turned into {@code .f32}. */
  private static String scalarName(Function function, String base) {
    String name = function.name();
    StringBuilder scalar = new StringBuilder(base);
    boolean inLength = false;
    for (int i = base.length(); i < name.length(); i++) {
      char c = name.charAt(i);
      inLength = c == 'v' || (inLength && Character.isDigit(c));
      if (!inLength) {
        scalar.append(c);
      }
    }
    // Hand-written IR may have a suffix with no element type.
    return scalar.charAt(scalar.length() - 1) == '.' ? base : scalar.toString();
  }

  private Function declare(String name, FunctionType type) {
    Function known = unit.module().function(name);
    return known != null && known.valueType().equals(type) ? known : unit.module().addFunction(name, type);
  }
}
