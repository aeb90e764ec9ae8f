package dev.dxilkit.hlsl.entry.library;

import dev.dxilkit.hlsl.binding.MemoryTypes;
import dev.dxilkit.hlsl.binding.Pointed;
import dev.dxilkit.hlsl.generate.Context;
import dev.dxilkit.hlsl.generate.Generator;
import dev.dxilkit.hlsl.generate.LValue;
import dev.dxilkit.hlsl.generate.RValue;
import dev.dxilkit.hlsl.generate.Reach;
import dev.dxilkit.hlsl.model.ArrayOf;
import dev.dxilkit.hlsl.model.Expr;
import dev.dxilkit.hlsl.model.HlslType;
import dev.dxilkit.hlsl.model.NumericType;
import dev.dxilkit.hlsl.model.Storage;
import dev.dxilkit.hlsl.model.Struct;
import dev.dxilkit.hlsl.model.Variable;
import dev.dxilkit.ir.ByteStrings;
import dev.dxilkit.ir.Constant;
import dev.dxilkit.ir.Constants;
import dev.dxilkit.ir.GlobalVariable;
import dev.dxilkit.ir.Linkage;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.Value;
import dev.dxilkit.spec.table.Stage;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The statics that an exported function changes. They outlive its call, so they are real global variables. */
public final class KeptStatics {
  private final MemoryTypes memory;
  private final Set<Variable> kept = new HashSet<>();
  private final Map<Variable, GlobalVariable> made = new HashMap<>(2);
  private final Map<Variable, Struct> holders = new HashMap<>();

  public KeptStatics(MemoryTypes memory) {
    this.memory = memory;
  }

  /** Finds them, before any function is made. */
  public void choose(Context context, List<Exports.Export> exports) {
    Reach reach = new Reach(context);
    for (Exports.Export export : exports) {
      if (export.stage() == Stage.LIBRARY) {
        reach.add(export.function());
      }
    }
    kept.addAll(reach.written());
  }

  /** The place of a variable that is one of them, or else null. */
  public @Nullable LValue place(Generator generator, Variable variable) {
    if (variable.storage() != Storage.STATIC || !kept.contains(variable)) {
      return null;
    }
    // A global variable cannot be an array of arrays, but a struct can hold one.
    HlslType type =
        variable.type() instanceof ArrayOf ? holders.computeIfAbsent(variable, KeptStatics::holder) : variable.type();
    GlobalVariable global = made.get(variable);
    if (global == null) {
      generator.at(variable.at());
      global = generator.draft().module().addVariable(ByteStrings.encode(variable.scope().qualify(variable.name())),
          memory.flat(type), 0);
      global.setLinkage(Linkage.INTERNAL);
      global.setAlignment(memory.alignment(type));
      Expr initializer = variable.initializer();
      if (type.hasObject()) {
        throw generator.error("an exported function cannot change a static that holds an object");
      }
      global.setInitializer(initializer == null ? Constants.zero(global.valueType())
          : constant(generator, type, type.equals(variable.type()) ? generator.evaluate(initializer)
              : RValue.aggregate(generator.evaluate(initializer))));
      made.put(variable, global);
    }
    LValue place = new Pointed(generator, type, global);
    return type.equals(variable.type()) ? place : place.member(0);
  }

  private static Struct holder(Variable variable) {
    Struct holder = new Struct(variable.name(), variable.scope(), false);
    holder.fields().add(variable);
    holder.complete();
    return holder;
  }

  private Constant constant(Generator generator, HlslType type, RValue value) {
    List<Constant> parts = new ArrayList<>();
    for (int i = 0; i < type.partCount(); i++) {
      parts.add(constant(generator, type.part(i), value.part(i)));
    }
    NumericType numeric = type.numeric();
    for (int i = 0; numeric != null && i < numeric.size(); i++) {
      Value scalar =
          value.scalars()[numeric.isColumnMajor() ? i % numeric.rows() * numeric.columns() + i / numeric.rows() : i];
      if (!(generator.code().cast(Opcode.ZEXT, scalar,
          MemoryTypes.scalar(numeric.kind())) instanceof Constant constant)) {
        throw generator.error("a static that an exported function changes needs a constant first value");
      }
      parts.add(constant);
    }
    return numeric != null && numeric.isScalar() ? parts.getFirst() : Constants.aggregate(memory.flat(type), parts);
  }
}
