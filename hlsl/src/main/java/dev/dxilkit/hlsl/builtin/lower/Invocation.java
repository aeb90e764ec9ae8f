package dev.dxilkit.hlsl.builtin.lower;

import static java.util.Objects.requireNonNull;

import dev.dxilkit.hlsl.binding.Bindings;
import dev.dxilkit.hlsl.builtin.memory.Words;
import dev.dxilkit.hlsl.builtin.signature.Resolved;
import dev.dxilkit.hlsl.builtin.signature.Signature;
import dev.dxilkit.hlsl.builtin.signature.Slot;
import dev.dxilkit.hlsl.generate.Code;
import dev.dxilkit.hlsl.generate.Generator;
import dev.dxilkit.hlsl.generate.LValue;
import dev.dxilkit.hlsl.generate.RValue;
import dev.dxilkit.hlsl.model.Expr;
import dev.dxilkit.hlsl.model.HlslType;
import dev.dxilkit.hlsl.model.NumericType;
import dev.dxilkit.hlsl.model.ObjectType;
import dev.dxilkit.ir.Constants;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.Value;
import dev.dxilkit.spec.table.HlslValue.Form;
import dev.dxilkit.spec.table.HlslValue.Passing;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A call whose arguments have been evaluated, from left to right. Indices leave out a method's object. */
final class Invocation {
  private static final Value[] NO_OBJECT = {};

  final Generator generator;
  final Code code;
  final Bindings bindings;
  final Signature signature;
  private final Expr.Builtin call;
  private final List<HlslType> types;
  private final int first;
  private final Value[] object;
  private final @Nullable RValue[] values;
  private final @Nullable LValue[] places;

  Invocation(Generator generator, Bindings bindings, Expr.Builtin call, Resolved resolved) {
    this.generator = generator;
    this.code = generator.code();
    this.bindings = bindings;
    this.signature = resolved.signature();
    this.call = call;
    this.types = resolved.parameterTypes();
    this.first = signature.isMethod() ? 1 : 0;
    this.object = signature.isMethod() ? generator.scalars(call.arguments().getFirst()) : NO_OBJECT;
    this.values = new RValue[types.size()];
    this.places = new LValue[types.size()];
    for (int i = 0; i < values.length; i++) {
      Slot slot = signature.parameter(i);
      if (slot.passing().writes() || slot.form() == Form.STRUCT) {
        places[i] = generator.locate(argument(i));
      }
    }
    // Values go from right to left, as in any call.
    for (int i = values.length - 1; i >= 0; i--) {
      if (places[i] == null) {
        values[i] = generator.evaluate(argument(i));
      }
    }
    generator.at(call.at());
  }

  String name() {
    return call.operation().name();
  }

  /** How many arguments were given. */
  int count() {
    return values.length;
  }

  Expr argument(int index) {
    return call.arguments().get(first + index);
  }

  /** The type of a parameter. */
  HlslType type(int index) {
    return types.get(index);
  }

  NumericType numeric(int index) {
    return requireNonNull(type(index).numeric());
  }

  HlslType result() {
    return call.type();
  }

  RValue value(int index) {
    return requireNonNull(values[index]);
  }

  Value[] scalars(int index) {
    return value(index).scalars();
  }

  Value scalar(int index) {
    return scalars(index)[0];
  }

  /** The argument of a parameter that is written to, or is a struct. */
  LValue place(int index) {
    return requireNonNull(places[index]);
  }

  /** Writes a value of the parameter's type to its argument. */
  void assign(int index, Value... scalars) {
    assign(index, type(index), scalars);
  }

  void assign(int index, HlslType type, Value... scalars) {
    place(index).store(generator.convert(RValue.of(scalars), type, argument(index).type()));
  }

  /** Whether the last argument asks for the status of a read. */
  boolean wantsStatus() {
    return count() > 0 && signature.parameter(count() - 1).passing() == Passing.STATUS;
  }

  /** Gives the status argument, if there is one, what some reads met. */
  void reportStatus(List<Value> reads) {
    if (wantsStatus()) {
      Value mapped = Constants.TRUE;
      for (Value read : reads) {
        mapped = code.binary(Opcode.AND, Words.isMapped(code, read), mapped);
      }
      assign(count() - 1, NumericType.BOOL, mapped);
    }
  }

  Expr objectExpression() {
    return call.arguments().getFirst();
  }

  ObjectType objectType() {
    return (ObjectType) objectExpression().type();
  }

  /** A method's object, as an op takes it. */
  Value object() {
    return operand(generator, objectType(), object);
  }

  /** An object as an op takes it: a resource's handle, or what stands for any other. */
  static Value operand(Generator generator, ObjectType type, Value[] object) {
    return type.kind().isResource() ? generator.draft().handle(generator.code().ir(), object[0], object[1]) : object[0];
  }

  /** Arithmetic on the components of the first parameter. */
  Arithmetic arithmetic() {
    return new Arithmetic(code, numeric(0).kind());
  }
}
