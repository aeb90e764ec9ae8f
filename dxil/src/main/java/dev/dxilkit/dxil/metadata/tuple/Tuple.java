package dev.dxilkit.dxil.metadata.tuple;

import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.diagnostics.Place;
import dev.dxilkit.ir.Constant;
import dev.dxilkit.ir.ConstantFloat;
import dev.dxilkit.ir.ConstantInt;
import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.IrModule;
import dev.dxilkit.ir.MdKind;
import dev.dxilkit.ir.MdNode;
import dev.dxilkit.ir.MdString;
import dev.dxilkit.ir.MdValue;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A metadata tuple, and the words that name it in an error. Every getter throws a {@link DiagnosticException}. */
public final class Tuple {
  private final IrModule module;
  private final MdNode node;
  private final String what;

  private Tuple(IrModule module, MdNode node, String what) {
    this.module = module;
    this.node = node;
    this.what = what;
  }

  /** The tuples under a name, each of which is {@code what}. */
  public static List<Tuple> allNamed(IrModule module, String name, String what) {
    List<Tuple> tuples = new ArrayList<>();
    for (MdNode node : module.namedMetadata(name)) {
      tuples.add(new Tuple(module, node, what));
    }
    return tuples;
  }

  /** The one tuple under a name, or null if there is none. */
  public static @Nullable Tuple named(IrModule module, String name) {
    List<Tuple> tuples = allNamed(module, name, "!" + name);
    if (tuples.size() > 1) {
      throw tuples.get(1).error("lists " + tuples.size() + " tuples, but should list one");
    }
    return tuples.isEmpty() ? null : tuples.getFirst();
  }

  public MdNode node() {
    return node;
  }

  public int size() {
    return node.size();
  }

  /** This tuple, which must have just so many operands. */
  public Tuple sized(int size) {
    if (node.size() != size) {
      throw error("has " + node.size() + (node.size() == 1 ? " operand" : " operands") + ", but should have " + size);
    }
    return this;
  }

  /** This tuple, in which tags and values must alternate. */
  public Tuple paired() {
    if (node.size() % 2 != 0) {
      throw error("has a tag with no value");
    }
    return this;
  }

  public boolean isNull(int index) {
    return node.operand(index) == null;
  }

  public long bits(int index, String field) {
    if (node.value(index) instanceof ConstantInt number) {
      return number.unsigned();
    }
    throw expected("an integer", index, field);
  }

  public int number(int index, String field) {
    return (int) bits(index, field);
  }

  public boolean flag(int index, String field) {
    return bits(index, field) != 0;
  }

  public float real(int index, String field) {
    if (node.value(index) instanceof ConstantFloat number) {
      return (float) number.value();
    }
    throw expected("a floating-point number", index, field);
  }

  public String string(int index, String field) {
    if (node.operand(index) instanceof MdString string) {
      return string.value();
    }
    throw expected("a string", index, field);
  }

  public Constant constant(int index, String field) {
    if (node.value(index) instanceof Constant constant) {
      return constant;
    }
    throw expected("a constant", index, field);
  }

  public Function function(int index, String field) {
    if (node.value(index) instanceof Function function) {
      return function;
    }
    throw expected("a function", index, field);
  }

  /** An operand that is a tuple, which errors will call {@code field}. */
  public Tuple tuple(int index, String field) {
    if (node.operand(index) instanceof MdNode child && child.kind() == MdKind.TUPLE) {
      return new Tuple(module, child, field);
    }
    throw expected("a tuple", index, field);
  }

  /** As {@link #tuple}, with an empty tuple for {@code null}. */
  public Tuple tupleOrEmpty(int index, String field) {
    return isNull(index) ? new Tuple(module, MdNode.tuple(), field) : tuple(index, field);
  }

  /** Where the tuple was written, if the module came from text. */
  public @Nullable Place place() {
    return module.place(node.offset());
  }

  /** An error whose subject is this tuple. */
  public DiagnosticException error(String predicate) {
    return new DiagnosticException(place(), "malformed metadata: " + what + " " + predicate);
  }

  private DiagnosticException expected(String kind, int index, String field) {
    String found = index >= node.size() ? "missing" : switch (node.operand(index)) {
      case null -> "null";
      case MdString string -> "a string";
      case MdValue value -> "a value of type " + value.value().type();
      default -> "a node";
    };
    return error("should have " + kind + " as operand " + index + " (" + field + "), but that is " + found);
  }
}
