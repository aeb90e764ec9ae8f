package dev.dxilkit.hlsl.generate;

import static java.util.Objects.requireNonNull;

import dev.dxilkit.hlsl.model.Expr;
import dev.dxilkit.hlsl.model.HlslType;
import dev.dxilkit.hlsl.model.Operator;
import dev.dxilkit.hlsl.model.PlainType;
import dev.dxilkit.hlsl.model.ScalarKind;
import dev.dxilkit.hlsl.model.Storage;
import dev.dxilkit.hlsl.model.Variable;
import dev.dxilkit.ir.Constant;
import dev.dxilkit.ir.ConstantFloat;
import dev.dxilkit.ir.ConstantInt;
import dev.dxilkit.ir.Constants;
import dev.dxilkit.ir.FloatType;
import dev.dxilkit.ir.IntType;
import dev.dxilkit.ir.Type;
import dev.dxilkit.ir.Value;
import org.jspecify.annotations.Nullable;

/** Evaluates expressions. It tests for the kinds of node in the order of their frequency. */
final class Expressions {
  /** The nodes in an arm of {@code ?:} that is still computed without a branch. */
  private static final int CHEAP_NODES = 12;

  private final Generator generator;

  Expressions(Generator generator) {
    this.generator = generator;
  }

  RValue evaluate(Expr expression) {
    if (expression instanceof Expr.Literal literal) {
      return RValue.of(constant(literal));
    } else if (namesPlace(expression)) {
      LValue place = locate(expression);
      generator.at(expression.at());
      return place.load();
    } else if (expression instanceof Expr.Binary binary) {
      Value[] left = generator.scalars(binary.left());
      return apply(binary.at(), binary.operator(), binary.left(), left, generator.scalars(binary.right()));
    } else if (expression instanceof Expr.Convert convert) {
      RValue value = evaluate(convert.operand());
      generator.at(convert.at());
      return generator.convert(value, convert.operand().type(), convert.type());
    } else if (expression instanceof Expr.Builtin builtin) {
      generator.at(builtin.at());
      return generator.builtins().evaluate(builtin);
    } else if (expression instanceof Expr.Assign assign) {
      RValue value = evaluate(assign.value());
      LValue place = locate(assign.target());
      generator.at(assign.at());
      place.store(value);
      return assign.target() instanceof Expr.Bits ? place.load() : value;
    } else if (expression instanceof Expr.Call call) {
      return generator.calls.call(call);
    } else if (expression instanceof Expr.Construct construct) {
      return construct(construct);
    } else if (expression instanceof Expr.Update update) {
      return update(update);
    } else if (expression instanceof Expr.Conditional conditional) {
      return conditional(conditional);
    } else if (expression instanceof Expr.Unary unary) {
      return apply(unary);
    } else if (expression instanceof Expr.Sequence sequence) {
      evaluate(sequence.first());
      return evaluate(sequence.second());
    }
    return RValue.NOTHING;
  }

  private static boolean namesPlace(Expr expression) {
    return expression instanceof Expr.Reference || expression instanceof Expr.Swizzle
        || expression instanceof Expr.Member || expression instanceof Expr.Index || expression instanceof Expr.Bits
        || expression instanceof Expr.Leading
        || (expression instanceof Expr.Builtin builtin && builtin.access() != Expr.Access.VALUE);
  }

  @SuppressWarnings("IfChainToSwitch") // A pattern switch is linked at run time, which a cold start pays for.
  LValue locate(Expr expression) {
    if (expression instanceof Expr.Reference reference) {
      return variable(reference.variable(), reference.at());
    } else if (expression instanceof Expr.Swizzle swizzle) {
      return locate(swizzle.whole()).components(swizzle.type(), swizzle.picks());
    } else if (expression instanceof Expr.Member member) {
      return locate(member.whole()).member(member.index());
    } else if (expression instanceof Expr.Index index) {
      LValue base = locate(index.whole());
      Value position = generator.scalar(index.index());
      generator.at(index.at());
      return base.subscript(position);
    } else if (expression instanceof Expr.Builtin builtin && builtin.access() != Expr.Access.VALUE) {
      generator.at(builtin.at());
      return generator.builtins().locate(builtin);
    } else if (expression instanceof Expr.Leading leading) {
      return LeadingPlace.of(locate(leading.whole()), leading.type());
    } else if (expression instanceof Expr.Bits bits) {
      return new BitsPlace(generator, locate(bits.whole()), bits.field());
    } else if (expression instanceof Expr.Sequence sequence) {
      evaluate(sequence.first());
      return locate(sequence.second());
    }
    return generator.temporary(expression.type(), evaluate(expression));
  }

  private LValue variable(Variable variable, int at) {
    @Nullable LValue[] locals = generator.frame.variables;
    LValue place = variable.isLocal() && variable.slot() < locals.length ? locals[variable.slot()] : null;
    return place != null ? place : generator.globals.locate(variable, at);
  }

  private static Constant constant(Expr.Literal literal) {
    Type type = Code.type(kind(literal));
    return type instanceof FloatType floating ? ConstantFloat.of(floating, literal.asDouble())
        : Constants.of((IntType) type, literal.bits());
  }

  private static ScalarKind kind(Expr expression) {
    return requireNonNull(expression.type().numeric()).kind();
  }

  /** Both sides have the type of {@code operand}. */
  private RValue apply(int at, Operator operator, Expr operand, Value[] left, Value[] right) {
    generator.at(at);
    Code code = generator.code();
    ScalarKind kind = kind(operand);
    if (LongVectors.isLong(operand.type()) && LongVectors.suit(operand.type(), left, right)) {
      Value whole = code.apply(operator, kind, LongVectors.pack(code, left), LongVectors.pack(code, right));
      return RValue.of(LongVectors.unpack(code, whole, operand.type()));
    }
    Value[] result = new Value[left.length];
    for (int i = 0; i < result.length; i++) {
      result[i] = code.apply(operator, kind, left[i], right[i]);
    }
    return RValue.of(result);
  }

  private RValue apply(Expr.Unary unary) {
    Value[] values = generator.scalars(unary.operand()).clone();
    generator.at(unary.at());
    Code code = generator.code();
    if (LongVectors.isLong(unary.type()) && LongVectors.suit(unary.type(), values)) {
      Value whole = code.apply(unary.operator(), unary.type().kind(), LongVectors.pack(code, values));
      return RValue.of(LongVectors.unpack(code, whole, unary.type()));
    }
    for (int i = 0; i < values.length; i++) {
      values[i] = code.apply(unary.operator(), unary.type().kind(), values[i]);
    }
    return RValue.of(values);
  }

  private RValue construct(Expr.Construct construct) {
    Casts casts = new Casts(generator);
    for (Expr part : construct.parts()) {
      casts.add(evaluate(part), part.type());
    }
    generator.at(construct.at());
    return casts.take(construct.type());
  }

  private RValue update(Expr.Update update) {
    Value[] right = generator.scalars(update.value());
    LValue place = locate(update.target());
    generator.at(update.at());
    RValue old = place.load();
    HlslType computed = update.value().type();
    Value[] left = generator.convert(old, update.type(), computed).scalars();
    RValue result = generator.convert(apply(update.at(), update.operator(), update.value(), left, right),
        computed, update.type());
    place.store(result);
    return update.givesOld() ? old : update.target() instanceof Expr.Bits ? place.load() : result;
  }

  private RValue conditional(Expr.Conditional choice) {
    Value[] conditions = generator.scalars(choice.condition());
    if (choice.lazy() && conditions[0] instanceof ConstantInt known) {
      return evaluate(known.isZero() ? choice.ifFalse() : choice.ifTrue());
    }
    if (!choice.lazy() || (choice.type().numeric() != null && spare(choice.ifTrue(), CHEAP_NODES) >= 0
        && spare(choice.ifFalse(), CHEAP_NODES) >= 0)) {
      RValue ifTrue = evaluate(choice.ifTrue());
      RValue ifFalse = evaluate(choice.ifFalse());
      generator.at(choice.at());
      return select(choice.type(), conditions, ifTrue, ifFalse);
    }
    Flow flow = generator.flow();
    Flow.Join otherwise = flow.join(PlainType.VOID);
    Flow.Join end = flow.join(choice.type());
    generator.at(choice.at());
    flow.leaveUnless(conditions[0], otherwise);
    if (flow.isReachable()) {
      flow.jump(end, evaluate(choice.ifTrue()));
    }
    flow.enter(otherwise);
    flow.jump(end, evaluate(choice.ifFalse()));
    return flow.enter(end);
  }

  private RValue select(HlslType type, Value[] conditions, RValue ifTrue, RValue ifFalse) {
    if (type.isAggregate()) {
      RValue[] parts = new RValue[type.partCount()];
      for (int i = 0; i < parts.length; i++) {
        parts[i] = select(type.part(i), conditions, ifTrue.part(i), ifFalse.part(i));
      }
      return RValue.aggregate(parts);
    }
    Code code = generator.code();
    if (LongVectors.isLong(type) && LongVectors.suit(type, conditions)) {
      return RValue.of(LongVectors.unpack(code, code.select(LongVectors.pack(code, conditions),
          LongVectors.pack(code, ifTrue.scalars()), LongVectors.pack(code, ifFalse.scalars())), type));
    }
    Value[] result = new Value[generator.scalarCount(type)];
    for (int i = 0; i < result.length; i++) {
      result[i] = code.select(conditions[i % conditions.length], ifTrue.scalars()[i], ifFalse.scalars()[i]);
    }
    return RValue.of(result);
  }

  /**
   * What is left of a budget of nodes; negative if it runs out, or the expression is not safe to compute needlessly.
   */
  private static int spare(Expr expression, int budget) {
    if (budget < 0 || expression instanceof Expr.Literal) {
      return budget;
    } else if (expression instanceof Expr.Reference reference) {
      return reference.variable().isLocal() || reference.variable().storage() == Storage.STATIC ? budget : -1;
    } else if (expression instanceof Expr.Swizzle swizzle) {
      return spare(swizzle.whole(), budget);
    } else if (expression instanceof Expr.Member member) {
      return spare(member.whole(), budget);
    } else if (expression instanceof Expr.Convert convert) {
      return spare(convert.operand(), budget - 1);
    } else if (expression instanceof Expr.Unary unary) {
      return spare(unary.operand(), budget - 1);
    } else if (expression instanceof Expr.Binary binary && binary.operator() != Operator.DIVIDE
        && binary.operator() != Operator.REMAINDER) {
      return spare(binary.right(), spare(binary.left(), budget - 2 * binary.type().size()));
    } else if (expression instanceof Expr.Conditional choice) {
      return spare(choice.ifFalse(), spare(choice.ifTrue(), spare(choice.condition(), budget - 1)));
    }
    return -1;
  }
}
