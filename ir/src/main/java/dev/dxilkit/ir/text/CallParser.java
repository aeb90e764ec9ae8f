package dev.dxilkit.ir.text;

import dev.dxilkit.ir.AttributeList;
import dev.dxilkit.ir.AttributeSet;
import dev.dxilkit.ir.CallSite;
import dev.dxilkit.ir.Constants;
import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.FunctionType;
import dev.dxilkit.ir.GlobalValue;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.IrModule;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.Type;
import dev.dxilkit.ir.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads what follows {@code call} and its fast-math flags. */
final class CallParser {
  private static final Value[] NO_VALUES = {};

  private final Lexer lexer;
  private final TypeParser types;
  private final AttributeParser attributes;
  private final OperandParser operands;
  private final IrModule module;
  /** Modern LLVM declares an intrinsic at its first call, once for each signature. The key is the name and that. */
  private final Map<List<Object>, Function> implicitDeclarations = new HashMap<>();
  private final Map<Instruction, Instruction> tokens = new LinkedHashMap<>();
  private final List<Value> arguments = new ArrayList<>();
  private final List<AttributeSet> argumentAttributes = new ArrayList<>();

  CallParser(Lexer lexer, TypeParser types, AttributeParser attributes, OperandParser operands, IrModule module) {
    this.lexer = lexer;
    this.types = types;
    this.attributes = attributes;
    this.operands = operands;
    this.module = module;
  }

  Instruction call() {
    int convention = Spellings.callingConvention(lexer);
    AttributeSet resultAttributes = attributes.attributes();
    Type written = types.type();
    int calleeOffset = lexer.start;
    Word name = lexer.word;
    boolean direct = lexer.accept(Lexer.GLOBAL);
    if (!direct) {
      skipCallee();
    }
    arguments();
    FunctionType type = signature(written, direct ? name.global : null);
    Value callee = direct ? function(name, type, calleeOffset) : indirectCallee(type, calleeOffset);
    AttributeSet functionAttributes = attributes.attributes();
    Value token = lexer.kind == '[' ? bundles() : null;
    arguments.add(callee);
    Instruction call = new Instruction(Opcode.CALL, type.result(), arguments.toArray(NO_VALUES));
    // Calls of one function nearly always say the same, and then share it.
    CallSite site = name.lastCall;
    if (site == null || !site.type().equals(type) || site.callingConvention() != convention
        || !says(site.attributes(), functionAttributes, resultAttributes)) {
      AttributeList list = new AttributeList(functionAttributes, resultAttributes, argumentAttributes);
      site = new CallSite(type, list.isEmpty() ? AttributeList.EMPTY : list, convention);
      name.lastCall = site;
    }
    call.setCallSite(site);
    if (token != null) {
      // The token may be defined further on, and only an operand follows its definition there.
      tokens.put(call, new Instruction(Opcode.FREEZE, token.type(), token));
    }
    return call;
  }

  private boolean says(AttributeList list, AttributeSet function, AttributeSet result) {
    boolean same = list.function().equals(function) && list.result().equals(result)
        && list.parameters().size() <= argumentAttributes.size();
    for (int i = 0; same && i < argumentAttributes.size(); i++) {
      same = list.parameter(i).equals(argumentAttributes.get(i));
    }
    return same;
  }

  private void skipCallee() {
    if (lexer.is("asm")) {
      throw lexer.error("inline assembly is not supported: DXIL has none");
    }
    if (lexer.kind == Lexer.WORD && Spellings.opcode(lexer.word) != null) {
      lexer.next();
      lexer.skipBrackets();
    } else if (!lexer.accept(Lexer.LOCAL) && !lexer.accept(Lexer.WORD)) {
      throw lexer.expected("a function");
    }
  }

  /** A callee's type comes from the arguments, so it is read after them. */
  private Value indirectCallee(FunctionType type, int offset) {
    int resume = lexer.start;
    lexer.seek(offset);
    Value callee = operands.value(module.pointerTo(type, 0));
    lexer.seek(resume);
    return callee;
  }

  private void arguments() {
    arguments.clear();
    argumentAttributes.clear();
    lexer.expect('(');
    if (lexer.kind != ')') {
      do {
        Type type = types.type();
        argumentAttributes.add(attributes.attributes());
        arguments.add(operands.argument(type));
      } while (lexer.accept(','));
    }
    lexer.expect(')');
  }

  private FunctionType signature(Type written, @Nullable GlobalValue callee) {
    if (written instanceof FunctionType type) {
      return type;
    }
    if (callee instanceof Function function && fits(function.valueType(), written)) {
      return function.valueType();
    }
    List<Type> parameters = new ArrayList<>();
    for (Value argument : arguments) {
      parameters.add(argument.type());
    }
    return new FunctionType(written, parameters);
  }

  private boolean fits(FunctionType type, Type result) {
    boolean fits = !type.varArgs() && type.parameters().size() == arguments.size() && type.result().equals(result);
    for (int i = 0; fits && i < arguments.size(); i++) {
      fits = type.parameters().get(i).equals(arguments.get(i).type());
    }
    return fits;
  }

  private Function function(Word name, FunctionType type, int offset) {
    if (name.global instanceof Function function) {
      return function;
    }
    if (name.global != null) {
      throw lexer.error(offset, "@" + name + " is a variable, not a function");
    }
    if (module.hasTypedPointers() || !name.text.startsWith("llvm.")) {
      throw lexer.error(offset, "@" + name + " is not defined");
    }
    return implicitDeclarations.computeIfAbsent(List.of(name, type), key -> {
      Function declaration = module.addFunction(name.text, type);
      declaration.setOffset(offset);
      return declaration;
    });
  }

  /** Gives the convergence token, if there is one. Any other bundle only adds to an assumption. */
  private @Nullable Value bundles() {
    Value token = null;
    lexer.expect('[');
    do {
      if (lexer.string().equals("convergencectrl")) {
        lexer.expect('(');
        token = operands.argument(types.type());
        lexer.expect(')');
      } else {
        lexer.skipBrackets();
      }
    } while (lexer.accept(','));
    lexer.expect(']');
    return token;
  }

  /** Tells the module of the calls' convergence tokens, once all functions are read. */
  void finish() {
    tokens.forEach((call, holder) -> {
      if (holder.operand(0) instanceof Instruction token) {
        module.convergenceTokens().put(call, token);
      }
      holder.setOperand(0, Constants.poison(holder.type()));
    });
  }
}
