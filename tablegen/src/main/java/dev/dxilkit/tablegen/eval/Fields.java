package dev.dxilkit.tablegen.eval;

import dev.dxilkit.diagnostics.Place;
import dev.dxilkit.tablegen.model.BitsNode;
import dev.dxilkit.tablegen.model.Instance;
import dev.dxilkit.tablegen.model.ListNode;
import dev.dxilkit.tablegen.model.Mistakes;
import dev.dxilkit.tablegen.model.Node;
import dev.dxilkit.tablegen.model.Operation;
import dev.dxilkit.tablegen.model.Operator;
import dev.dxilkit.tablegen.model.RecordNode;
import dev.dxilkit.tablegen.model.Rejection;
import dev.dxilkit.tablegen.model.Shape;
import dev.dxilkit.tablegen.model.Slot;
import dev.dxilkit.tablegen.model.Statement;
import dev.dxilkit.tablegen.model.Symbol;
import dev.dxilkit.tablegen.model.Template;
import dev.dxilkit.tablegen.model.Unset;
import dev.dxilkit.tablegen.model.Variable;
import java.util.List;

/** Declares, inherits, sets and resolves the fields of a record that is being built. */
public final class Fields {
  private Fields() {}

  /** Declares a field as unset. One that exists keeps its place and its type. */
  public static void declare(RecordNode record, Slot slot) {
    Node unset = slot.type().isBits() ? BitsNode.spread(slot.type(), Unset.VALUE) : Unset.VALUE;
    int position = record.shape().find(slot.name());
    if (position < 0) {
      record.declare(slot, unset);
    } else {
      record.values()[position] = redeclared(record.shape().slot(position), slot, unset, slot.place());
    }
  }

  private static Node redeclared(Slot earlier, Slot later, Node value, Place place) {
    Node stored = Conversions.store(value, earlier.type());
    if (stored == null) {
      throw new Rejection(place, "field '" + later.name() + "' has type '" + later.type()
          + "' here, but was declared as '" + earlier.type() + "'").note(earlier.place(), "the earlier field is here");
    }
    return stored;
  }

  /** Adds a superclass, with its fields and checks. {@code name} is what the class sees as {@code NAME}. */
  public static void inherit(Evaluator evaluator, RecordNode record, Instance parent, Node name) {
    copy(evaluator, record, parent.template, parent.place);
    resolve(record, new Substitution(evaluator, Bindings.of(parent, name), record));
    if (record.type().derivesFrom(parent.template)) {
      throw new Rejection(parent.place, "'" + record + "' already derives from '" + parent.template.name + "'");
    }
    record.addParent(parent.template);
  }

  /** Adds the fields and checks of a class as they stand. */
  static void copy(Evaluator evaluator, RecordNode record, Template parent, Place place) {
    Shape own = record.shape();
    Shape inherited = parent.body.shape();
    Node[] source = parent.body.values();
    evaluator.budget.spendOnFields(own.size() + inherited.size());
    if (own.size() == 0) {
      record.reshape(inherited, Node.copy(source, inherited.size()));
    } else if (inherited.size() > 0) {
      Shape.Merge merge = own.merge(inherited);
      Node[] values = Node.copy(record.values(), merge.shape.size());
      for (int i = 0; i < inherited.size(); i++) {
        int position = merge.positions[i];
        values[position] =
            position < own.size() ? redeclared(own.slot(position), inherited.slot(i), source[i], place) : source[i];
      }
      record.reshape(merge.shape, values);
    }
    List<Statement.Check> checks = parent.body.checks();
    for (int i = 0; i < checks.size(); i++) {
      record.addCheck(checks.get(i));
    }
  }

  /** The position of a field that must exist. */
  public static int position(RecordNode record, Symbol name, Place place) {
    int position = record.shape().find(name);
    if (position < 0) {
      throw Mistakes.noField(record, name.text).at(place).in(record);
    }
    return position;
  }

  /** Carries out a {@code let} of a whole field. */
  static void let(Evaluator evaluator, RecordNode record, int position, Let let) {
    Node value = let.mode() == Let.Mode.REPLACE ? let.value() : joined(evaluator, record, position, let);
    set(record, position, value, let.place());
  }

  /** Gives a field a value. */
  public static void set(RecordNode record, int position, Node value, Place place) {
    Slot slot = record.shape().slot(position);
    if (value instanceof Variable variable && variable.name == slot.name()) {
      throw new Rejection(place, "field '" + slot.name() + "' cannot be set to itself");
    }
    record.values()[position] = stored(slot, value, place);
  }

  private static Node stored(Slot slot, Node value, Place place) {
    Node stored = Conversions.store(value, slot.type());
    if (stored == null) {
      throw new Rejection(place,
          "field '" + slot.name() + "' of type '" + slot.type() + "' cannot hold " + Conversions.describe(value));
    }
    return stored;
  }

  private static Node joined(Evaluator evaluator, RecordNode record, int position, Let let) {
    Slot slot = record.shape().slot(position);
    Operator operator = switch (slot.type().kind) {
      case LIST -> Operator.LISTCONCAT;
      case STRING -> Operator.STRCONCAT;
      case DAG -> Operator.CON;
      default -> throw new Rejection(let.place(), "'let append' and 'let prepend' need a list, string or dag, but "
          + "field '" + slot.name() + "' has type '" + slot.type() + "'");
    };
    Node old = record.values()[position];
    Node added = stored(slot, let.value(), let.place());
    if (old.isUnset()) {
      return added;
    }
    Node[] operands = let.mode() == Let.Mode.APPEND ? new Node[] {old, added} : new Node[] {added, old};
    try {
      Node result = evaluator.apply(new Operation.Form(operator, slot.type()), record, operands);
      // A concatenation has the type of its first operand, which can be narrower than the field's.
      return result instanceof ListNode list ? new ListNode(slot.type(), list.parts) : result;
    } catch (Rejection rejection) {
      throw rejection.at(let.place());
    }
  }

  /** Resolves the name, the fields and the checks of a record, in that order. */
  static void resolve(RecordNode record, Resolver resolver) {
    int position = -1;
    try {
      record.rename(resolver.resolve(record.name()));
      Node[] values = record.values();
      int size = record.shape().size();
      for (position = next(values, 0, size, resolver.mask); position < size; position =
          next(values, position + 1, size, resolver.mask)) {
        Node value = resolver.resolve(values[position]);
        if (value != values[position]) {
          values[position] = stored(record.shape().slot(position), value, record.place());
          if (values[position] != value) {
            resolver.evaluator.budget.spendOn(values[position]);
          }
        }
      }
      position = -1;
      List<Statement.Check> checks = record.checks();
      for (int i = 0; i < checks.size(); i++) {
        checks.set(i, Checks.resolve(checks.get(i), resolver));
      }
    } catch (Rejection rejection) {
      if (position >= 0) {
        rejection.at(record.place()).note(record.fieldPlaces()[position],
            "while evaluating field '" + record.shape().slot(position).name() + "'");
      }
      throw rejection.in(record);
    }
  }

  /** The position of the next value that shares a bit with the mask, or the size. */
  private static int next(Node[] values, int start, int size, long mask) {
    int position = start;
    while (position < size && (values[position].mask & mask) == 0) {
      position++;
    }
    return position;
  }
}
