package dev.dxilkit.hlsl.builtin.lower;

import static java.util.Objects.requireNonNull;

import dev.dxilkit.dxil.op.DxilOp;
import dev.dxilkit.dxil.op.OpMisuseException;
import dev.dxilkit.dxil.op.Overload;
import dev.dxilkit.hlsl.binding.Pointed;
import dev.dxilkit.hlsl.generate.Code;
import dev.dxilkit.hlsl.generate.LongVectors;
import dev.dxilkit.hlsl.generate.RValue;
import dev.dxilkit.hlsl.model.HlslType;
import dev.dxilkit.hlsl.model.NumericType;
import dev.dxilkit.hlsl.model.ObjectType;
import dev.dxilkit.hlsl.model.ScalarKind;
import dev.dxilkit.hlsl.model.Struct;
import dev.dxilkit.ir.Constants;
import dev.dxilkit.ir.FloatType;
import dev.dxilkit.ir.StructType;
import dev.dxilkit.ir.Type;
import dev.dxilkit.ir.Types;
import dev.dxilkit.ir.Value;
import dev.dxilkit.spec.table.HlslOverload;
import dev.dxilkit.spec.table.HlslValue;
import dev.dxilkit.spec.table.HlslValue.Passing;
import dev.dxilkit.spec.table.HlslValue.Shape;
import dev.dxilkit.spec.table.Op;
import dev.dxilkit.spec.table.OpAttribute;
import dev.dxilkit.spec.table.OpType;
import dev.dxilkit.spec.table.Scalar;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Calls the op that the specification names for a function. */
final class OpCalls {
  /** In place of a component. */
  private static final int WHOLE_VECTOR = -1;

  private final Invocation call;
  private final Code code;
  private final List<HlslOverload.Operands> sources;
  private final Op op;
  private final @Nullable NumericType result;
  /** The operands that each argument gives, made once however often the op is called. */
  private final Value[] @Nullable [] spread;
  private @Nullable Value object;
  private @Nullable Pointed written;
  private int writtenArgument;

  OpCalls(Invocation call) {
    this.call = call;
    this.code = call.code;
    List<HlslOverload.Call> choices = call.signature.overload().calls();
    ScalarKind kind = firstKind();
    HlslOverload.Call chosen = choices.get(choices.size() == 1 || kind.isFloat() ? 0 : kind.isSigned() ? 1 : 2);
    Op found = call.generator.draft().table().byOpcode(chosen.opcode());
    if (found == null) {
      throw call.generator.error("'" + call.name() + "' needs the op " + Integer.toUnsignedString(chosen.opcode())
          + ", which the specification lacks");
    }
    if (call.result() instanceof ObjectType && !call.generator.draft().model().dxilVersion().atLeast(found.since())) {
      throw call.generator.error("'" + call.name() + "' needs shader model " + found.since().shaderModel());
    }
    this.op = found;
    this.sources = chosen.operands();
    this.result = call.result().numeric();
    this.spread = new Value[call.signature.parameterCount()][];
  }

  private ScalarKind firstKind() {
    return call.count() > 0 && call.type(0).numeric() instanceof NumericType numeric ? numeric.kind() : ScalarKind.UINT;
  }

  RValue generate() {
    if (takesWholeVectors()) {
      return RValue.of(LongVectors.unpack(code, emit(WHOLE_VECTOR), call.result()));
    }
    Value last = emit(0);
    Value[] scalars = new Value[result == null ? 0 : result.size()];
    List<Value> reads = new ArrayList<>(List.of(last));
    for (int i = 0; i < scalars.length; i++) {
      if (i > 0 && isCalledForEach()) {
        last = emit(i);
        reads.add(last);
      }
      scalars[i] = component(last, call.signature.result().value().shape() == Shape.EACH ? 0 : i);
    }
    call.reportStatus(reads);
    if (written != null) {
      call.place(writtenArgument).store(written.load());
    }
    if (op.result().shape() instanceof OpType.None && op.attributes().contains(OpAttribute.NO_RETURN)) {
      call.generator.flow().neverReturns();
    }
    if (call.result() instanceof ObjectType) {
      return RValue.of(checked(last, call.generator.scalarTypes(call.result())));
    }
    return RValue.of(scalars);
  }

  private boolean takesWholeVectors() {
    if (!LongVectors.isLong(call.result()) || op.dimensions() != 1
        || op.overloads().getFirst().vectorElements().isEmpty()) {
      return false;
    }
    for (int i = 0; i < call.count(); i++) {
      if (LongVectors.isLong(call.type(i)) && LongVectors.suit(call.result(), call.scalars(i))) {
        return true;
      }
    }
    return false;
  }

  private boolean isCalledForEach() {
    boolean each = call.signature.result().value().shape() == Shape.EACH;
    for (int i = 0; i < sources.size() && !each; i++) {
      HlslOverload.Source source = sources.get(i).source();
      each = source == HlslOverload.Source.ROW || source == HlslOverload.Source.COLUMN
          || source == HlslOverload.Source.ARGUMENT_PER_COMPONENT;
    }
    return each;
  }

  private Value component(Value returned, int index) {
    boolean field = returned.type() instanceof StructType && index < returned.type().memberCount();
    Value scalar = field ? code.ir().extractValue(returned, index) : returned;
    return checked(scalar, Code.type(requireNonNull(result).kind()));
  }

  private Value checked(Value value, Type... expected) {
    if (expected.length != 1 || !value.type().equals(expected[0])) {
      throw call.generator.error("'" + call.name() + "' gives a '" + call.result() + "', but its op " + op.name()
          + " gives " + value.type());
    }
    return value;
  }

  private Value emit(int component) {
    Value[] operands = new Value[op.operands().size()];
    int next = 0;
    for (int i = 0; i < sources.size(); i++) {
      HlslOverload.Operands source = sources.get(i);
      int end = Math.min(next + source.width(), operands.length);
      if (next < end) {
        fill(operands, next, end, source, component);
      }
      next = end;
    }
    for (int i = 0; i < operands.length; i++) {
      if (operands[i] == null) {
        operands[i] = Constants.undef(operandType(i));
      }
    }
    try {
      Value substitute = Substitutes.of(call, op, operands);
      if (substitute != null) {
        return substitute;
      }
      Overload overload = Overload.ofArguments(op, null, operands);
      return code.folder().op(op, overload != null ? overload : Overload.of(componentType()), operands);
    } catch (OpMisuseException e) {
      throw call.generator.error("'" + call.name() + "' does not fit its op: " + e.getMessage());
    }
  }

  private void fill(Value[] operands, int start, int end, HlslOverload.Operands source, int component) {
    int columns = result == null ? 1 : result.columns();
    switch (source.source()) {
      case OBJECT -> {
        object = object == null ? call.object() : object;
        operands[start] = object;
      }
      case ARGUMENT -> copy(source.value(), component, operands, start, end);
      case ARGUMENT_PER_COMPONENT -> copy(source.value() + component, component, operands, start, end);
      case CONSTANT -> operands[start] = constant(start, source.value());
      case ROW -> operands[start] = constant(start, component / columns);
      case COLUMN -> operands[start] = constant(start, component % columns);
      case SIGNEDNESS -> operands[start] = constant(start, firstKind().isUnsigned() ? 1 : 0);
      case UNDEFINED -> {
      }
    }
  }

  private void copy(int argument, int component, Value[] operands, int start, int end) {
    if (argument >= spread.length) {
      return;
    }
    HlslValue declared = call.signature.parameter(argument).value();
    if (argument >= call.count()) {
      int zeros = declared.passing() == Passing.OR_ZERO ? Math.abs(declared.rows() * declared.columns()) : 0;
      for (int i = start; i < Math.min(end, start + zeros); i++) {
        operands[i] = constant(i, 0);
      }
    } else if (declared.shape() == Shape.EACH) {
      operands[start] = component == WHOLE_VECTOR ? LongVectors.vector(code, call.scalars(argument))
          : call.scalars(argument)[component];
    } else {
      Value[] given = spread[argument] instanceof Value[] known ? known : spread(argument, declared);
      spread[argument] = given;
      System.arraycopy(given, 0, operands, start, Math.min(end - start, given.length));
    }
  }

  private Value[] spread(int argument, HlslValue declared) {
    HlslType type = call.type(argument);
    if (type instanceof ObjectType given) {
      return new Value[] {Invocation.operand(call.generator, given, call.scalars(argument))};
    }
    if (!(type instanceof Struct)) {
      return call.scalars(argument);
    }
    if (declared.components().members().isEmpty()) {
      return new Value[] {inMemory(argument, declared.passing())};
    }
    List<Value> fields = new ArrayList<>();
    for (int i = 0; i < type.partCount(); i++) {
      fields.addAll(Arrays.asList(call.place(argument).part(i).load().scalars()));
    }
    return fields.toArray(new Value[0]);
  }

  /** An op takes a program's own struct through a pointer to a copy, but for a payload that a group fills together. */
  private Value inMemory(int argument, Passing passing) {
    if (call.signature.calls(DxilOp.DISPATCH_MESH) && call.place(argument) instanceof Pointed shared) {
      return shared.address();
    }
    // DXC asks no qualifiers of a payload that a helper function traces, and engines rely on that.
    if (passing == Passing.INOUT && !call.signature.calls(DxilOp.CALL_SHADER) && call.generator.isInShaderBody()) {
      call.bindings.stageObjects().checkPayload(call.argument(argument));
    }
    Pointed copy = Pointed.allocate(call.generator, call.bindings.memory(), call.type(argument));
    if (passing != Passing.OUT) {
      copy.store(call.place(argument).load());
    }
    if (passing.writes()) {
      written = copy;
      writtenArgument = argument;
    }
    return copy.address();
  }

  private Value constant(int operand, int value) {
    Type type = operandType(operand);
    return type instanceof FloatType ? Constants.floating(type, value) : Constants.integer(type, value);
  }

  /** Where an operand has the overload's type, that is the type of the first argument or else of the result. */
  private Type operandType(int operand) {
    if (op.operands().get(operand).type().shape() instanceof Scalar scalar) {
      return scalar.isInteger() ? Types.integer(scalar.bits())
          : scalar == Scalar.F32 ? Types.FLOAT : scalar == Scalar.F16 ? Types.HALF : Types.DOUBLE;
    }
    return call.count() > 0 && call.type(0).numeric() != null ? Code.type(firstKind()) : componentType();
  }

  private Type componentType() {
    return result == null ? Types.I32 : Code.type(result.kind());
  }
}
