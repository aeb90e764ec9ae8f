package dev.dxilkit.hlsl.check;

import dev.dxilkit.hlsl.generate.ConstantEvaluator;
import dev.dxilkit.hlsl.model.Dialect;
import dev.dxilkit.hlsl.model.Expr;
import dev.dxilkit.hlsl.model.HlslType;
import dev.dxilkit.hlsl.model.NumericType;
import dev.dxilkit.hlsl.model.PlainType;
import dev.dxilkit.hlsl.model.Program;
import dev.dxilkit.hlsl.model.Scope;
import dev.dxilkit.hlsl.model.Struct;
import dev.dxilkit.hlsl.model.Symbol;
import dev.dxilkit.hlsl.text.Messages;
import dev.dxilkit.hlsl.text.Spellings;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The state of checking one text, and the door to the rules. Each rule reports, and gives an invalid node. */
public final class Checker {
  private final Unit unit;
  private final Dialect dialect;
  private final Messages messages;
  private final Spellings spellings;
  private final Instantiator instantiator;
  private final Function<Program, ConstantEvaluator> evaluators;
  private final BuiltinChecker builtins;
  private final Names names = new Names(this);
  private final Operators operators = new Operators(this);
  private final Accesses accesses = new Accesses(this);
  private final Calls calls = new Calls(this);
  private final Initializers initializers = new Initializers(this);
  private final Declarations declarations = new Declarations(this);
  private @Nullable ConstantEvaluator evaluator;
  private Scope scope;
  private Body body = new Body(null);

  public Checker(Unit unit, Messages messages, Spellings spellings, Instantiator instantiator,
      Function<Checker, BuiltinChecker> builtins, Function<Program, ConstantEvaluator> evaluators) {
    this.unit = unit;
    this.dialect = unit.dialect().forChecking();
    this.messages = messages;
    this.spellings = spellings;
    this.instantiator = instantiator;
    this.evaluators = evaluators;
    this.scope = unit.global();
    this.builtins = builtins.apply(this);
  }

  public Unit unit() {
    return unit;
  }

  public Messages messages() {
    return messages;
  }

  public Dialect dialect() {
    return dialect;
  }

  public Spellings spellings() {
    return spellings;
  }

  Instantiator instantiator() {
    return instantiator;
  }

  public BuiltinChecker builtins() {
    return builtins;
  }

  public Names names() {
    return names;
  }

  public Operators operators() {
    return operators;
  }

  public Accesses accesses() {
    return accesses;
  }

  public Calls calls() {
    return calls;
  }

  public Initializers initializers() {
    return initializers;
  }

  public Declarations declarations() {
    return declarations;
  }

  public Scope scope() {
    return scope;
  }

  /** Makes a scope the current one, and gives the one that was. */
  public Scope enter(Scope other) {
    Scope earlier = scope;
    scope = other;
    return earlier;
  }

  public Body body() {
    return body;
  }

  /** Makes a body the current one, and gives the one that was. */
  public Body enter(Body other) {
    Body earlier = body;
    body = other;
    return earlier;
  }

  /** Reports an error, and gives what stands for the expression that had it. */
  public Expr error(int at, String message, Messages.Note... notes) {
    messages.error(at, message, notes);
    return new Expr.Invalid(at);
  }

  public static boolean isInvalid(Expr expression) {
    return expression.type() == PlainType.INVALID;
  }

  public static boolean anyInvalid(List<Expr> expressions) {
    for (int i = 0; i < expressions.size(); i++) {
      if (isInvalid(expressions.get(i))) {
        return true;
      }
    }
    return false;
  }

  /** Converts implicitly. */
  public Expr convert(Expr expression, HlslType to) {
    return Conversions.convert(this, expression, to);
  }

  /** Converts as a cast does. */
  public Expr cast(Expr expression, HlslType to, int at) {
    return Conversions.cast(this, expression, to, at);
  }

  /** Gives an untyped literal, or a choice between some, the type that it has where nothing asks for another. */
  public Expr concrete(Expr expression) {
    return expression.type() instanceof NumericType type && type.kind().isLiteral()
        ? Conversions.apply(expression, type.withKind(type.kind().concrete()), expression.at())
        : expression;
  }

  /** Checks that an expression can be assigned to, and notes that it is. */
  public boolean requireWritable(Expr target) {
    return accesses.requireWritable(target);
  }

  /** Whether a type is complete, which is an error if not. */
  public boolean requireComplete(HlslType type, int at) {
    if (type.innermost() instanceof Struct struct && !struct.isComplete()) {
      instantiator.completeIfPutOff(struct, at);
      if (!struct.isComplete()) {
        messages.error(at, "'" + struct + "' is not fully defined here");
        return false;
      }
    }
    return true;
  }

  /** The value of a scalar, or null if it is not constant. */
  public Expr.@Nullable Literal constant(Expr expression) {
    return expression instanceof Expr.Literal literal ? literal : evaluator().evaluate(expression);
  }

  /** Whether an expression of any type depends on nothing but literals and constants. */
  public boolean isConstant(Expr expression) {
    return evaluator().isConstant(expression);
  }

  private ConstantEvaluator evaluator() {
    if (evaluator == null) {
      evaluator = evaluators.apply(unit);
    }
    return evaluator;
  }

  /** The value of an expression that must be a constant integer, or null after an error. */
  public @Nullable Long integer(Expr expression, String subject) {
    Expr.Literal value = constant(expression);
    if (value != null && !value.isFloat()) {
      return value.bits();
    }
    if (!isInvalid(expression)) {
      messages.error(expression.at(), subject + " must be a constant integer");
    }
    return null;
  }

  /** A type that the prelude declares. */
  public HlslType preludeType(String name) {
    return unit.find(unit.builtIn(), spellings.word(name)) instanceof Symbol.TypeName found ? found.type()
        : PlainType.INVALID;
  }
}
