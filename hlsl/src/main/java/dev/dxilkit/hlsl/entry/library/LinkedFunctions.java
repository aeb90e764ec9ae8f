package dev.dxilkit.hlsl.entry.library;

import static java.util.Objects.requireNonNull;

import dev.dxilkit.dxil.finish.Draft;
import dev.dxilkit.hlsl.binding.MemoryTypes;
import dev.dxilkit.hlsl.binding.Pointed;
import dev.dxilkit.hlsl.generate.Code;
import dev.dxilkit.hlsl.generate.Context;
import dev.dxilkit.hlsl.generate.Generator;
import dev.dxilkit.hlsl.generate.LValue;
import dev.dxilkit.hlsl.generate.RValue;
import dev.dxilkit.hlsl.model.Annotations;
import dev.dxilkit.hlsl.model.FunctionDecl;
import dev.dxilkit.hlsl.model.HlslType;
import dev.dxilkit.hlsl.model.Modifier;
import dev.dxilkit.hlsl.model.NumericType;
import dev.dxilkit.hlsl.model.PlainType;
import dev.dxilkit.hlsl.model.Storage;
import dev.dxilkit.hlsl.model.Variable;
import dev.dxilkit.hlsl.text.Messages;
import dev.dxilkit.ir.AttributeList;
import dev.dxilkit.ir.AttributeSet;
import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.IrBuilder;
import dev.dxilkit.ir.PointerType;
import dev.dxilkit.ir.StructType;
import dev.dxilkit.ir.Type;
import dev.dxilkit.ir.Types;
import dev.dxilkit.ir.Value;
import dev.dxilkit.ir.VectorType;
import java.util.ArrayList;
import java.util.List;

/**
 * Defines and calls the functions that pass between libraries. Numbers go by value, and aggregates and whatever is
 * written go by address. An aggregate result is written through a first parameter.
 */
public final class LinkedFunctions {
  private final Draft draft;
  private final MemoryTypes memory;
  private final Messages messages;

  public LinkedFunctions(Draft draft, MemoryTypes memory, Messages messages) {
    this.draft = draft;
    this.memory = memory;
    this.messages = messages;
  }

  /** Makes a function that has a body, under a symbol. */
  public Function define(Context context, FunctionDecl function, String symbol) {
    FunctionDecl defined = requireNonNull(context.program().definition(function)).function();
    Function made = declare(defined, symbol);
    Generator generator = new Generator(context, made, List.of(function));
    HlslType resultType = function.result();
    int next = resultType.isAggregate() ? 1 : 0;
    List<LValue> places = new ArrayList<>();
    for (Variable parameter : parameters(defined)) {
      generator.at(parameter.at());
      Value argument = made.arguments().get(next++);
      if (!isByAddress(parameter)) {
        places.add(generator.bind(parameter, unpack(generator, parameter.type(), argument), parameter.isWritten()));
        continue;
      }
      LValue place = new Pointed(generator, parameter.type(), argument);
      places.add(parameter.isOut() || !parameter.isWritten() ? place : generator.bind(parameter, place.load(), true));
    }
    RValue result = generator.inline(function, places);
    generator.at(defined.at());
    if (resultType.isAggregate()) {
      new Pointed(generator, resultType, made.arguments().getFirst()).store(result);
    } else if (resultType != PlainType.VOID) {
      generator.code().ir().ret(pack(generator, resultType, result));
    }
    generator.finish();
    return made;
  }

  /** Calls a function that another library defines. */
  public RValue call(Generator generator, FunctionDecl function, List<LValue> arguments) {
    HlslType resultType = function.result();
    Pointed result = resultType.isAggregate() ? Pointed.allocate(generator, memory, resultType) : null;
    Function callee = declare(function, Mangler.name(function));
    List<Value> operands = new ArrayList<>(result == null ? List.of() : List.of(result.address()));
    List<Variable> parameters = parameters(function);
    Pointed[] copies = new Pointed[parameters.size()];
    for (int i = 0; i < copies.length; i++) {
      Variable parameter = parameters.get(i);
      if (isByAddress(parameter)) {
        copies[i] = Pointed.allocate(generator, memory, parameter.type());
        if (parameter.isIn()) {
          copies[i].store(arguments.get(i).load());
        }
        operands.add(copies[i].address());
      } else {
        operands.add(pack(generator, parameter.type(), arguments.get(i).load()));
      }
    }
    Value value = generator.code().ir().call(callee, operands.toArray(new Value[0]));
    for (int i = 0; i < copies.length; i++) {
      if (parameters.get(i).isOut()) {
        arguments.get(i).store(copies[i].load());
      }
    }
    return result != null ? result.load()
        : resultType == PlainType.VOID ? RValue.NOTHING : unpack(generator, resultType, value);
  }

  /** The parameters, after the object of a method. */
  private static List<Variable> parameters(FunctionDecl function) {
    List<Variable> all = new ArrayList<>(function.parameters());
    if (function.owner() != null) {
      all.addFirst(new Variable("this", function.at(), function.scope(), function.owner(), Storage.PARAMETER,
          Modifier.INOUT.bit(), Annotations.NONE, List.of()));
    }
    return all;
  }

  private Function declare(FunctionDecl function, String symbol) {
    HlslType result = function.result();
    List<Type> types = new ArrayList<>();
    boolean objects = result.hasObject();
    if (result.isAggregate()) {
      types.add(new PointerType(memory.of(result), 0));
    }
    for (Variable parameter : parameters(function)) {
      objects |= parameter.type().hasObject();
      types.add(isByAddress(parameter) ? new PointerType(memory.of(parameter.type()), 0) : valueType(parameter.type()));
    }
    if (objects) {
      throw messages.fatal(function.at(),
          "'" + function.name() + "' cannot pass an object from one library to another");
    }
    Type returned = result.isAggregate() || result == PlainType.VOID ? Types.VOID : valueType(result);
    Function declared = draft.module().declare(symbol, Types.function(returned, types.toArray(new Type[0])),
        new AttributeList(AttributeSet.of("nounwind"), AttributeSet.EMPTY,
            result.isAggregate() ? List.of(AttributeSet.of("noalias", "sret")) : List.of()));
    declared.setOffset(function.at());
    return declared;
  }

  private static boolean isByAddress(Variable parameter) {
    return parameter.isOut() || parameter.type().isAggregate();
  }

  /** A matrix goes by value row by row, whatever its order. */
  private static HlslType byValue(HlslType type) {
    return type instanceof NumericType numeric && numeric.isMatrix() ? numeric.withOrder(NumericType.Order.ROW_MAJOR)
        : type;
  }

  private Type valueType(HlslType type) {
    NumericType numeric = type.numeric();
    if (numeric == null || numeric.isMatrix()) {
      return memory.of(type);
    }
    Type scalar = Code.type(numeric.kind());
    return numeric.isScalar() ? scalar : new VectorType(scalar, numeric.size());
  }

  /** DXIL can only build a matrix's struct, or take it apart, in memory. */
  private Value pack(Generator generator, HlslType type, RValue value) {
    IrBuilder ir = generator.code().ir();
    Type packed = valueType(type);
    if (packed instanceof StructType) {
      Pointed place = Pointed.allocate(generator, memory, byValue(type));
      place.store(value);
      return ir.load(packed, place.address(), memory.alignment(type));
    }
    return packed instanceof VectorType ? ir.vector(packed, value.scalars()) : value.scalars()[0];
  }

  private RValue unpack(Generator generator, HlslType type, Value packed) {
    IrBuilder ir = generator.code().ir();
    if (packed.type() instanceof StructType) {
      Pointed place = Pointed.allocate(generator, memory, byValue(type));
      ir.store(packed, place.address(), memory.alignment(type));
      return place.load();
    }
    Value[] scalars = new Value[(int) type.leafCount()];
    for (int i = 0; i < scalars.length; i++) {
      scalars[i] = packed.type() instanceof VectorType ? ir.extractElement(packed, i) : packed;
    }
    return RValue.of(scalars);
  }
}
