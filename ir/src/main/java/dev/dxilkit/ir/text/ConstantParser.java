package dev.dxilkit.ir.text;

import dev.dxilkit.ir.Constant;
import dev.dxilkit.ir.ConstantExpr;
import dev.dxilkit.ir.ConstantFloat;
import dev.dxilkit.ir.ConstantInt;
import dev.dxilkit.ir.ConstantZero;
import dev.dxilkit.ir.Constants;
import dev.dxilkit.ir.FloatType;
import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.FunctionType;
import dev.dxilkit.ir.GlobalValue;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.IntType;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.PointerType;
import dev.dxilkit.ir.Predicate;
import dev.dxilkit.ir.SimpleType;
import dev.dxilkit.ir.StructType;
import dev.dxilkit.ir.Type;
import dev.dxilkit.ir.Types;
import dev.dxilkit.ir.VectorType;
import dev.dxilkit.ir.analysis.TypeRules;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads constants of a known type. */
final class ConstantParser {
  private static final int MAX_LITERAL_LENGTH = 20_000;

  private final Lexer lexer;
  private final TypeParser types;
  private final Phrases<Constant> vectors;
  private final boolean isModern;

  ConstantParser(Lexer lexer, TypeParser types, Dialect dialect) {
    this.isModern = dialect == Dialect.MODERN;
    this.lexer = lexer;
    this.types = types;
    this.vectors = new Phrases<>(lexer);
  }

  /** Moves past a constant without reading it, as it may name globals that come later. */
  void skip() {
    if (lexer.accept("c")) {
      lexer.string();
      return;
    }
    lexer.accept('+');
    if (lexer.kind == Lexer.WORD
        && (lexer.is("splat") || hasPayload(lexer.word.text) || Spellings.opcode(lexer.word) != null)) {
      while (lexer.kind == Lexer.WORD) {
        lexer.next();
      }
    }
    if (lexer.kind >= 0) {
      lexer.skipBrackets();
    } else {
      lexer.next();
    }
  }

  Constant typedConstant() {
    return constant(types.dataType());
  }

  Constant constant(Type type) {
    int offset = lexer.start;
    Constant constant = switch (lexer.kind) {
      case Lexer.INTEGER, Lexer.LITERAL -> number(type);
      case Lexer.GLOBAL -> global();
      case Lexer.WORD -> type instanceof FloatType floating && isFloatWord() ? floatWord(floating, false)
          : keyword(type);
      case '+' -> positive(type);
      case '<' -> type instanceof VectorType ? vector(type) : aggregate(type);
      case '[', '{' -> aggregate(type);
      default -> throw lexer.expected("a value");
    };
    if (!constant.type().equals(type)) {
      throw lexer.error(offset, "this value has type " + constant.type() + ", but " + type + " is needed");
    }
    return constant;
  }

  private Constant number(Type type) {
    Constant constant;
    if (type instanceof IntType integer) {
      boolean small = lexer.kind == Lexer.INTEGER;
      constant = small ? Constants.of(integer, lexer.number) : new ConstantInt(integer, bigInteger());
    } else if (type instanceof FloatType floating && lexer.kind == Lexer.LITERAL) {
      constant = floating(floating);
    } else {
      throw lexer.expected("a value of type " + type);
    }
    lexer.next();
    return constant;
  }

  /** The value of the current token, which must be a {@link Lexer#LITERAL} that spells an integer. */
  BigInteger bigInteger() {
    if (lexer.kind != Lexer.LITERAL || lexer.word.text.length() > MAX_LITERAL_LENGTH) {
      throw lexer.expected("an integer");
    }
    try {
      return new BigInteger(lexer.word.text);
    } catch (NumberFormatException e) {
      throw lexer.expected("an integer");
    }
  }

  private ConstantFloat floating(FloatType type) {
    Word word = lexer.word;
    if (word.literal == null || word.literal.type() != type) {
      word.literal = FloatLiterals.parse(word.text, type, isModern);
    }
    if (word.literal == null) {
      throw lexer.expected("a number that " + type + (isModern ? " can hold" : " holds exactly"));
    }
    return word.literal;
  }

  private boolean isFloatWord() {
    return lexer.word.text.startsWith("f0x") || lexer.word.text.startsWith("-");
  }

  private Constant positive(Type type) {
    if (!(type instanceof FloatType floating)) {
      throw lexer.expected("a value of type " + type);
    }
    lexer.next();
    return lexer.kind == Lexer.WORD ? floatWord(floating, true) : number(type);
  }

  /** A float that starts with a letter, after any sign. */
  private ConstantFloat floatWord(FloatType type, boolean afterPlus) {
    int offset = lexer.start;
    String text = lexer.take(Lexer.WORD, "a number").text;
    boolean negative = !afterPlus && text.startsWith("-");
    String name = negative ? text.substring(1) : text;
    long payload = hasPayload(text) ? payload() : 0;
    ConstantFloat constant = afterPlus || negative ? FloatLiterals.named(name, negative, payload, type)
        : FloatLiterals.parse(text, type, true);
    if (constant == null) {
      throw lexer.error(offset, "this is not a number that " + type + " can hold");
    }
    return constant;
  }

  private static boolean hasPayload(String name) {
    return name.endsWith("nan") && !name.endsWith("qnan");
  }

  /** The low bits of a NaN; -1 if they are malformed. */
  private long payload() {
    lexer.expect('(');
    String text = lexer.take(Lexer.LITERAL, "a payload in hexadecimal").text;
    lexer.expect(')');
    return text.matches("0x\\p{XDigit}{1,15}") ? Long.decode(text) : -1;
  }

  private Constant global() {
    GlobalValue global = lexer.word.global;
    if (global == null) {
      throw lexer.error("@" + lexer.word + " is not defined");
    }
    if (global instanceof Function function && function.isIntrinsic()
        && ((PointerType) function.type()).pointee() == null) {
      throw lexer.error("@" + lexer.word + " is an intrinsic, which can be called but has no address");
    }
    lexer.next();
    return global;
  }

  private Constant keyword(Type type) {
    int offset = lexer.start;
    if (type instanceof FunctionType || (type instanceof SimpleType && !lexer.is("none"))) {
      throw lexer.expected("a value of type " + type);
    }
    Word word = lexer.take(Lexer.WORD, "a value");
    return switch (word.text) {
      case "true" -> Constants.TRUE;
      case "false" -> Constants.FALSE;
      case "undef" -> Constants.undef(type);
      case "poison" -> Constants.poison(type);
      case "zeroinitializer" -> Constants.zero(type);
      case "null" -> new ConstantZero(type instanceof PointerType ? type : Types.PTR);
      case "none" -> new ConstantZero(SimpleType.TOKEN);
      case "c" -> Constants.string(lexer.string());
      case "splat" -> splat(type);
      default -> expression(word, offset);
    };
  }

  private Constant splat(Type type) {
    lexer.enter();
    lexer.expect('(');
    Constant lane = typedConstant();
    lexer.expect(')');
    lexer.leave();
    return Constants.splat(type instanceof VectorType ? type.withScalar(lane.type()) : new VectorType(lane.type(), 1),
        lane);
  }

  private Constant vector(Type type) {
    int offset = lexer.start;
    Constant known = vectors.recall();
    return known != null ? known : vectors.remember(offset, aggregate(type));
  }

  private Constant aggregate(Type type) {
    int offset = lexer.start;
    String brackets = type instanceof VectorType ? "<>" : "[]";
    if (type instanceof StructType struct) {
      brackets = struct.isPacked() ? "<{}>" : "{}";
    }
    if (lexer.kind != brackets.charAt(0) || !(type.isAggregate() || type instanceof VectorType)) {
      throw lexer.expected("a value of type " + type);
    }
    lexer.enter();
    int middle = brackets.length() / 2;
    for (int i = 0; i < middle; i++) {
      lexer.expect(brackets.charAt(i));
    }
    List<Constant> elements = new ArrayList<>();
    if (lexer.kind != brackets.charAt(middle)) {
      do {
        elements.add(element(type, elements.size()));
      } while (lexer.accept(','));
    }
    for (int i = middle; i < brackets.length(); i++) {
      lexer.expect(brackets.charAt(i));
    }
    lexer.leave();
    if (elements.size() != type.memberCount()) {
      throw lexer.error(offset, type + " has " + type.memberCount() + " elements, not " + elements.size());
    }
    return Constants.aggregate(type, elements);
  }

  private Constant element(Type aggregate, int index) {
    int offset = lexer.start;
    Constant element = typedConstant();
    if (index < aggregate.memberCount() && !element.type().equals(aggregate.member(index))) {
      throw lexer.error(offset,
          "this element has type " + element.type() + ", but " + aggregate.member(index) + " is needed");
    }
    return element;
  }

  private Constant expression(Word keyword, int offset) {
    Opcode opcode = Spellings.opcode(keyword);
    if (opcode == null) {
      throw lexer.error(offset, "expected a value, not '" + keyword + "'");
    }
    int flags = Spellings.flags(lexer, opcode);
    Predicate predicate = opcode == Opcode.ICMP || opcode == Opcode.FCMP ? Spellings.predicate(lexer, opcode) : null;
    lexer.enter();
    lexer.expect('(');
    Type source = null;
    if (opcode == Opcode.GETELEMENTPTR) {
      source = types.type();
      lexer.expect(',');
    }
    List<Constant> operands = new ArrayList<>();
    do {
      operands.add(typedConstant());
    } while (lexer.accept(','));
    Type type = source != null
        ? Types.ofGep(source, operands.getFirst().type(), operands.subList(1, operands.size()))
        : resultType(opcode, operands);
    if (type == null) {
      throw lexer.error(offset, "a constant " + keyword + " cannot have these operands");
    }
    lexer.expect(')');
    lexer.leave();
    ConstantExpr expression = new ConstantExpr(opcode, type, operands, flags, source, predicate);
    Instruction probe = expression.toInstruction();
    String problem = TypeRules.problem(probe);
    probe.erase();
    if (problem != null) {
      throw lexer.error(offset, problem);
    }
    return opcode == Opcode.BITCAST && type.equals(operands.getFirst().type()) ? operands.getFirst() : expression;
  }

  private @Nullable Type resultType(Opcode opcode, List<Constant> operands) {
    Type first = operands.getFirst().type();
    int count = operands.size();
    if (opcode.isCast() && count == 1) {
      lexer.expect("to");
      return types.dataType();
    }
    return switch (opcode) {
      case ICMP, FCMP -> count == 2 ? first.withScalar(Types.I1) : null;
      case SELECT -> count == 3 ? operands.get(1).type() : null;
      case EXTRACTELEMENT -> count == 2 ? first.scalar() : null;
      case INSERTELEMENT -> count == 3 ? first : null;
      case SHUFFLEVECTOR -> count == 3 ? operands.get(2).type().withScalar(first.scalar()) : null;
      default -> opcode.isBinary() && count == 2 ? first : null;
    };
  }
}
