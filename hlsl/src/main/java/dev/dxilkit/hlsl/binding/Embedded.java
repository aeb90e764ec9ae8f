package dev.dxilkit.hlsl.binding;

import dev.dxilkit.dxil.metadata.resource.ResourceClass;
import dev.dxilkit.hlsl.generate.Code;
import dev.dxilkit.hlsl.generate.Generator;
import dev.dxilkit.hlsl.model.Annotations;
import dev.dxilkit.hlsl.model.ArrayOf;
import dev.dxilkit.hlsl.model.HlslType;
import dev.dxilkit.hlsl.model.ObjectType;
import dev.dxilkit.hlsl.model.PlainType;
import dev.dxilkit.hlsl.model.Storage;
import dev.dxilkit.hlsl.model.Struct;
import dev.dxilkit.hlsl.model.Variable;
import dev.dxilkit.ir.ConstantInt;
import dev.dxilkit.ir.Constants;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.Value;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The resources within a uniform struct or a constant buffer. Each is declared alone, even an array's element, so a
 * computed index chooses among declarations, and must turn out constant.
 */
final class Embedded {
  private static final int MOST_CHOICES = 4096;

  private final Bindings bindings;
  private final Holder holder;
  private final List<Path> choices;
  private final Value chosen;

  /** The variable that holds the resources, with the rank of its buffer. */
  record Holder(int at, int rank, List<Annotations.Register> registers) {}

  /** A way down from the variable: its name, and the types that lie before it. */
  private record Path(String name, @Nullable Path outer, HlslType skipped, int times) {
    long registersBefore(ResourceClass wanted) {
      return times * count(skipped, wanted) + (outer == null ? 0 : outer.registersBefore(wanted));
    }
  }

  Embedded(Bindings bindings, String name, Holder holder) {
    this(bindings, holder, List.of(new Path(name, null, PlainType.VOID, 0)), Constants.i32(0));
  }

  private Embedded(Bindings bindings, Holder holder, List<Path> choices, Value chosen) {
    this.bindings = bindings;
    this.holder = holder;
    this.choices = choices;
    this.chosen = chosen;
  }

  Embedded member(Struct struct, int index) {
    List<Path> inner = new ArrayList<>();
    for (Path path : choices) {
      Path before = path;
      for (int i = 0; i < index; i++) {
        before = struct.part(i).hasObject() ? new Path("", before, struct.part(i), 1) : before;
      }
      Variable field = struct.fields().get(index);
      String name = field.storage() == Storage.BASE ? ((Struct) field.type()).name() : field.name();
      inner.add(new Path(path.name + "." + name, before, PlainType.VOID, 0));
    }
    return new Embedded(bindings, holder, inner, chosen);
  }

  Embedded element(Generator generator, ArrayOf array, Value index) {
    int first = index instanceof ConstantInt constant ? constant.intValue() : 0;
    int count = index instanceof ConstantInt ? 1 : array.partCount();
    if (count == 0 || (long) count * choices.size() > MOST_CHOICES) {
      throw generator.error("an array of resources inside a struct or a constant buffer needs a constant index");
    }
    List<Path> inner = new ArrayList<>();
    for (Path path : choices) {
      for (int i = 0; i < count; i++) {
        inner.add(new Path(path.name + "." + (first + i), path, array.element(), first + i));
      }
    }
    Code code = generator.code();
    return new Embedded(bindings, holder, inner,
        count == 1 ? chosen : code.binary(Opcode.ADD, code.binary(Opcode.MUL, chosen, count), index));
  }

  /** The two numbers of the resource that this has come down to. */
  Value[] resource(Generator generator, ObjectType type) {
    ResourceClass resourceClass = type.kind().resourceClass();
    if (resourceClass == null) {
      throw generator.error("the application cannot supply a '" + type + "'");
    }
    Annotations.Register first = null;
    for (Annotations.Register register : holder.registers) {
      first = register.letter() == resourceClass.registerLetter() || register.letter() == 0 ? register : first;
    }
    Value[] declarations = new Value[choices.size()];
    for (int i = 0; i < declarations.length; i++) {
      Path path = choices.get(i);
      declarations[i] = bindings.embedded(path.name, holder, type, first, path.registersBefore(resourceClass));
    }
    return new Value[] {generator.code().choose(chosen, declarations), Constants.i32(0)};
  }

  private static long count(HlslType type, ResourceClass wanted) {
    if (type instanceof ObjectType object) {
      return object.kind().resourceClass() == wanted ? 1 : 0;
    }
    if (type instanceof ArrayOf array) {
      return array.partCount() * count(array.element(), wanted);
    }
    long count = 0;
    for (int i = 0; type.hasObject() && i < type.partCount(); i++) {
      count += count(type.part(i), wanted);
    }
    return count;
  }
}
