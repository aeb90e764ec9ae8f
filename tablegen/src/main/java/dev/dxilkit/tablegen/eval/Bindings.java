package dev.dxilkit.tablegen.eval;

import dev.dxilkit.tablegen.model.Instance;
import dev.dxilkit.tablegen.model.Node;
import dev.dxilkit.tablegen.model.Parameter;
import dev.dxilkit.tablegen.model.Symbol;
import dev.dxilkit.tablegen.model.Unset;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Values for template arguments and iteration variables. */
public final class Bindings {
  public static final Bindings NONE = new Bindings(new Symbol[0], new Node[0], 0);

  final Symbol[] names;
  final Node[] values;
  final int size;

  Bindings(Symbol[] names, Node[] values, int size) {
    this.names = names;
    this.values = values;
    this.size = size;
  }

  /** The arguments of a reference to a class or multiclass, with defaults, and with {@code NAME} if one is given. */
  public static Bindings of(Instance reference, @Nullable Node name) {
    List<Parameter> parameters = reference.template.parameters();
    int count = parameters.size();
    Node[] values = new Node[count + 1];
    int positional = reference.parts.length - reference.named.size();
    System.arraycopy(reference.parts, 0, values, 0, positional);
    for (int i = positional; i < count; i++) {
      values[i] = parameters.get(i).fallback();
    }
    for (int i = positional; i < reference.parts.length; i++) {
      values[reference.parameter(i).variable.name.position] = reference.parts[i];
    }
    values[count] = name == null ? Unset.VALUE : name;
    return new Bindings(reference.template.argumentNames(), values, name == null ? count : count + 1);
  }

  /** These bindings and one more, which hides an earlier one of the same name. */
  Bindings with(Symbol name, Node value) {
    int position = find(name);
    int grown = position < 0 ? size + 1 : size;
    Bindings result = new Bindings(new Symbol[grown], Node.copy(values, grown), grown);
    System.arraycopy(names, 0, result.names, 0, size);
    result.names[position < 0 ? size : position] = name;
    result.values[position < 0 ? size : position] = value;
    return result;
  }

  int find(Symbol name) {
    if (name.position < size && names[name.position] == name) {
      return name.position;
    }
    for (int i = size - 1; i >= 0; i--) {
      if (names[i] == name) {
        return i;
      }
    }
    return -1;
  }

  long mask() {
    long mask = 0;
    for (int i = 0; i < size; i++) {
      mask |= names[i].mask();
    }
    return mask;
  }
}
