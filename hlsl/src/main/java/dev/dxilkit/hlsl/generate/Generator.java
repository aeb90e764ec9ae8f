package dev.dxilkit.hlsl.generate;

import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.dxil.finish.Draft;
import dev.dxilkit.hlsl.model.ArrayOf;
import dev.dxilkit.hlsl.model.Dialect;
import dev.dxilkit.hlsl.model.Expr;
import dev.dxilkit.hlsl.model.FunctionDecl;
import dev.dxilkit.hlsl.model.HlslType;
import dev.dxilkit.hlsl.model.Modifier;
import dev.dxilkit.hlsl.model.NumericType;
import dev.dxilkit.hlsl.model.ObjectType;
import dev.dxilkit.hlsl.model.Variable;
import dev.dxilkit.ir.Constants;
import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.IrBuilder;
import dev.dxilkit.ir.TrackedValue;
import dev.dxilkit.ir.Type;
import dev.dxilkit.ir.Value;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Generates the body of one IR function, into which all that it calls is inlined. */
public final class Generator {
  private final Context context;
  private final Function function;
  private final Code code;
  private final Flow flow;
  private final BuiltinGenerator builtins;
  private final List<Value> precise = new ArrayList<>();
  private final Anchor allocas;
  private final ConstantExpressions constants = new ConstantExpressions(this);
  final Expressions expressions = new Expressions(this);
  final Statements statements = new Statements(this);
  final Calls calls = new Calls(this);
  final Globals globals = new Globals(this);
  Frame frame = new Frame(0);
  int waveOperations;

  /** Starts a function that has no body yet, and initializes the statics that the {@code roots} can reach. */
  public Generator(Context context, Function function, List<FunctionDecl> roots) {
    this(context, function);
    globals.initialize(roots);
  }

  Generator(Context context, Function function) {
    this.context = context;
    this.function = function;
    this.code = new Code(context.draft().emitter(new IrBuilder(context.draft().module())));
    code.ir().atEnd(function.addBlock(""));
    this.allocas = new Anchor(code.ir().block(), null, TrackedValue.NO_OFFSET);
    this.flow = new Flow(code, function);
    this.builtins = context.builtins.apply(this);
  }

  public Context context() {
    return context;
  }

  public Draft draft() {
    return context.draft();
  }

  public Dialect dialect() {
    return context.program().dialect();
  }

  public Function function() {
    return function;
  }

  public Code code() {
    return code;
  }

  public Flow flow() {
    return flow;
  }

  /** Whether an expression of any type depends on nothing but literals and constants. */
  public boolean isConstant(Expr expression) {
    return constants.isConstant(expression);
  }

  public BuiltinGenerator builtins() {
    return builtins;
  }

  /** Gives the following instructions, and errors, the place of a token. */
  public void at(int token) {
    code.ir().setOffset(token);
  }

  /** The exception, for the caller to throw, for an error at the current place. */
  public DiagnosticException error(String message) {
    return context.messages().fatal(Math.max(code.ir().offset(), 0), message);
  }

  public RValue evaluate(Expr expression) {
    return expressions.evaluate(expression);
  }

  /** Evaluates a number or an object. Do not change the array. */
  public Value[] scalars(Expr expression) {
    return evaluate(expression).scalars();
  }

  public Value scalar(Expr expression) {
    return scalars(expression)[0];
  }

  /** The place that an expression names; for a mere value, a place that holds it. */
  public LValue locate(Expr expression) {
    return expressions.locate(expression);
  }

  /** Converts a value as a cast would. */
  public RValue convert(RValue value, HlslType from, HlslType to) {
    return Casts.convert(this, value, from, to);
  }

  /** Converts a value to the type of an {@code out} argument, and stores it there. */
  public void assign(Expr target, RValue value, HlslType type) {
    locate(target).store(convert(value, type, target.type()));
  }

  /** A place that holds a value from here on, and is never written. */
  public LValue temporary(HlslType type, RValue value) {
    return ValuePlace.of(this, type, value, type.hasArray() ? code.anchor() : allocas);
  }

  /** A variable that is undefined at first. It lasts until the end of the enclosing HLSL block or call. */
  public LValue newLocal(HlslType type) {
    LValue place = allocate(type);
    return PrecisePlace.isNeededFor(type) ? new PrecisePlace(place, false) : place;
  }

  /** The same for a declared variable, which may be {@code precise}. */
  public LValue newLocal(Variable variable) {
    return variable.has(Modifier.PRECISE) ? new PrecisePlace(allocate(variable.type()), true)
        : newLocal(variable.type());
  }

  private LValue allocate(HlslType type) {
    if (type instanceof ArrayOf) {
      return new MemoryPlace(this, type, new Columns(type, 1, Columns.Home.STACK, ""), Constants.i32(0));
    }
    if (!type.hasArray()) {
      return new CellPlace(this, type, flow.newCell(type, undefined(type)));
    }
    LValue[] fields = new LValue[type.partCount()];
    for (int i = 0; i < fields.length; i++) {
      fields[i] = allocate(type.part(i));
    }
    return new SplitPlace(this, type, fields);
  }

  /** A place for a variable that starts with a value. One that is never written is just that value. */
  public LValue bind(Variable variable, RValue value, boolean written) {
    if (written) {
      LValue place = newLocal(variable);
      place.store(value);
      return place;
    }
    PrecisePlace.mark(this, variable.type(), value, variable.has(Modifier.PRECISE));
    return temporary(variable.type(), value);
  }

  Value alloca(Type type) {
    Code.Detour detour = code.detour(allocas);
    Value pointer = code.ir().alloca(type, 0);
    code.resume(detour);
    return pointer;
  }

  /** The IR types of the scalars of a number or an object. */
  public Type[] scalarTypes(HlslType type) {
    if (type instanceof ObjectType object) {
      return builtins.representation(object);
    }
    Type[] types = new Type[scalarCount(type)];
    if (type.numeric() instanceof NumericType numeric) {
      Arrays.fill(types, Code.type(numeric.kind()));
    }
    return types;
  }

  int scalarCount(HlslType type) {
    NumericType numeric = type.numeric();
    return numeric != null ? numeric.size() : type instanceof ObjectType ? scalarTypes(type).length : 0;
  }

  /** A value of which nothing is known. */
  public RValue undefined(HlslType type) {
    return new Filled(this, type, false);
  }

  /** The value whose numbers are all 0. */
  public RValue zero(HlslType type) {
    return new Filled(this, type, true);
  }

  /**
   * Inlines a function that has a body, and gives its result.
   *
   * @param arguments the object of a method first; the parameters are these places themselves, not copies
   */
  public RValue inline(FunctionDecl callee, List<LValue> arguments) {
    return calls.inline(callee, arguments, callee.at());
  }

  /** Tells whether the current code stands in a function marked as a shader, and not in one that it calls. */
  public boolean isInShaderBody() {
    return calls.isInShaderBody();
  }

  /** Says that a wave op was just made, so that a {@code break} after it keeps it in its loop. */
  public void noteWaveOperation() {
    waveOperations++;
  }

  /** Makes all that feeds a value precise. */
  public void markPrecise(Value value) {
    precise.add(value);
  }

  /** Counts a statement or a call against the limits. */
  void step() {
    if (context.finishedInstructions + function.valueIdLimit() > Context.MOST_INSTRUCTIONS
        || ++context.steps > Context.MOST_STEPS) {
      throw error("inlining and unrolling make this shader larger than the limit of " + Context.MOST_INSTRUCTIONS
          + " instructions, or of " + Context.MOST_STEPS + " statements");
    }
  }

  /** Ends the function, with {@code ret void} unless the caller has ended the last block itself. */
  public void finish() {
    Instruction last = code.ir().block().last();
    if (last == null || !last.opcode().isTerminator()) {
      code.ir().ret();
    }
    builtins.finish();
    context.finishedInstructions += function.valueIdLimit();
    Precision.spread(context.strictFloats() ? new ArrayList<>(function.instructions()) : precise);
  }
}
