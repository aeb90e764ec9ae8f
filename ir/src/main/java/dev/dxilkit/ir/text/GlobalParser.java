package dev.dxilkit.ir.text;

import dev.dxilkit.ir.Argument;
import dev.dxilkit.ir.Attribute;
import dev.dxilkit.ir.AttributeList;
import dev.dxilkit.ir.AttributeSet;
import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.FunctionType;
import dev.dxilkit.ir.GlobalValue;
import dev.dxilkit.ir.GlobalVariable;
import dev.dxilkit.ir.IrModule;
import dev.dxilkit.ir.Linkage;
import dev.dxilkit.ir.MdNode;
import dev.dxilkit.ir.Type;
import dev.dxilkit.ir.Types;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Reads global variables and functions in two steps. The first declares the global and passes over whatever can name
 * things that come later; the second returns to that.
 */
final class GlobalParser {
  private final Lexer lexer;
  private final TypeParser types;
  private final ConstantParser constants;
  private final AttributeParser attributes;
  private final MetadataParser metadata;
  private final BodyParser bodies;
  private final IrModule module;

  /** A declared global and where its second step starts. */
  static final class Pending {
    private final GlobalValue global;
    private final int resume;
    private final boolean defined;
    private final List<Integer> argumentNames;

    private Pending(GlobalValue global, int resume, boolean defined, List<Integer> argumentNames) {
      this.global = global;
      this.resume = resume;
      this.defined = defined;
      this.argumentNames = argumentNames;
    }
  }

  GlobalParser(Lexer lexer, TypeParser types, ConstantParser constants, AttributeParser attributes,
      MetadataParser metadata, BodyParser bodies, IrModule module) {
    this.lexer = lexer;
    this.types = types;
    this.constants = constants;
    this.attributes = attributes;
    this.metadata = metadata;
    this.bodies = bodies;
    this.module = module;
  }

  private @Nullable Linkage linkage() {
    Linkage linkage = lexer.kind == Lexer.WORD ? Linkage.ofKeyword(lexer.word.text) : null;
    if (linkage != null) {
      lexer.next();
    }
    return linkage;
  }

  /** Reads the visibility. The keywords around it concern dynamic linking, which DXIL lacks. */
  private GlobalValue.Visibility visibility() {
    GlobalValue.Visibility visibility = GlobalValue.Visibility.DEFAULT;
    while (true) {
      if (lexer.accept("hidden")) {
        visibility = GlobalValue.Visibility.HIDDEN;
      } else if (lexer.accept("protected")) {
        visibility = GlobalValue.Visibility.PROTECTED;
      } else if (!lexer.accept("default") && !lexer.accept("dso_local") && !lexer.accept("dso_preemptable")
          && !lexer.accept("dllimport") && !lexer.accept("dllexport")) {
        return visibility;
      }
    }
  }

  private GlobalValue.UnnamedAddress unnamedAddress() {
    if (lexer.accept("unnamed_addr")) {
      return GlobalValue.UnnamedAddress.GLOBAL;
    }
    return lexer.accept("local_unnamed_addr") ? GlobalValue.UnnamedAddress.LOCAL : GlobalValue.UnnamedAddress.NONE;
  }

  private Word newName() {
    if (lexer.kind == Lexer.GLOBAL && lexer.word.global != null) {
      throw lexer.error("@" + lexer.word + " is defined twice");
    }
    return lexer.take(Lexer.GLOBAL, "a name that starts with @");
  }

  /** Reads {@code @name = ...}. */
  Pending declareVariable() {
    int offset = lexer.start;
    Word name = newName();
    lexer.expect('=');
    Linkage linkage = linkage();
    GlobalValue.Visibility visibility = visibility();
    GlobalValue.UnnamedAddress unnamedAddress = unnamedAddress();
    int addressSpace = types.addressSpace();
    boolean externallyInitialized = lexer.accept("externally_initialized");
    if (lexer.is("alias") || lexer.is("ifunc") || lexer.is("thread_local")) {
      throw lexer.error("'" + lexer.word + "' is not supported: DXIL has nothing like it");
    }
    boolean constant = lexer.accept("constant");
    if (!constant) {
      lexer.expect("global");
    }
    GlobalVariable variable = module.addVariable(name.valueName(), types.dataType(), addressSpace);
    name.global = variable;
    variable.setOffset(offset);
    variable.setLinkage(Objects.requireNonNullElse(linkage, Linkage.EXTERNAL));
    variable.setVisibility(visibility);
    variable.setUnnamedAddress(unnamedAddress);
    variable.setExternallyInitialized(externallyInitialized);
    variable.setConstant(constant);
    boolean defined = linkage != Linkage.EXTERNAL && linkage != Linkage.EXTERN_WEAK;
    Pending pending = new Pending(variable, lexer.start, defined, List.of());
    if (defined) {
      constants.skip();
    }
    variableSuffixes(variable, false);
    return pending;
  }

  private void variableSuffixes(GlobalVariable variable, boolean secondStep) {
    while (lexer.accept(',')) {
      if (lexer.kind == Lexer.METADATA) {
        attachment(variable, secondStep);
      } else if (!placement(variable)) {
        throw lexer.expected("'align', 'section' or an attachment");
      }
    }
    attributes.attributes();
  }

  /** Reads an alignment, a section or a comdat, if there is one. */
  private boolean placement(GlobalValue global) {
    if (lexer.accept("align")) {
      global.setAlignment(attributes.alignment());
    } else if (lexer.accept("section")) {
      global.setSection(lexer.string());
    } else if (lexer.accept("comdat")) {
      comdat(global);
    } else {
      return false;
    }
    return true;
  }

  /** A comdat matters only to linkers, so only a listing keeps it. */
  private void comdat(GlobalValue global) {
    String name = global.name();
    if (lexer.accept('(')) {
      if (lexer.kind != Lexer.WORD || !lexer.word.text.startsWith("$")) {
        throw lexer.expected("a name that starts with $");
      }
      name = lexer.word.text.substring(1);
      lexer.next();
      name = name.isEmpty() ? lexer.string() : name;
      lexer.expect(')');
    }
    if (module.hasTypedPointers()) {
      global.setComdat(name);
    }
  }

  private void attachment(GlobalValue global, boolean secondStep) {
    String kind = lexer.take(Lexer.METADATA, "an attachment").text;
    if (!secondStep) {
      metadata.skipReference();
      return;
    }
    MdNode node = metadata.node();
    if (!metadata.isDropped(node)) {
      global.setAttachments(metadata.attach(global.attachments(), kind, node));
    }
  }

  /** Reads a definition or declaration after its first word, which is at {@code offset}. */
  Pending declareFunction(boolean defined, int offset) {
    while (!defined && lexer.accept(Lexer.METADATA)) {
      metadata.skipReference();
    }
    Linkage linkage = linkage();
    GlobalValue.Visibility visibility = visibility();
    int convention = Spellings.callingConvention(lexer);
    AttributeSet resultAttributes = attributes.attributes();
    Type result = lexer.accept("void") ? Types.VOID : valueType();
    Word name = newName();
    Parameters parameters = new Parameters();
    parameters.read();
    Function function =
        module.addFunction(name.valueName(), new FunctionType(result, parameters.parameterTypes, parameters.varArgs));
    if (defined && function.isIntrinsic() && !module.hasTypedPointers()) {
      throw lexer.error(offset, "@" + name + " cannot have a body: names that start with llvm. are for intrinsics");
    }
    name.global = function;
    function.setOffset(offset);
    function.setLinkage(Objects.requireNonNullElse(linkage, Linkage.EXTERNAL));
    function.setVisibility(visibility);
    function.setCallingConvention(convention);
    function.setUnnamedAddress(unnamedAddress());
    function.setAttributes(new AttributeList(AttributeSet.EMPTY, resultAttributes, parameters.sets));
    for (Argument argument : function.arguments()) {
      argument.setOffset(parameters.offsets.get(argument.index()));
    }
    Pending pending = new Pending(function, lexer.start, defined, parameters.names);
    functionSuffixes(function, defined, false);
    if (defined) {
      if (lexer.kind != '{') {
        throw lexer.expected("'{'");
      }
      lexer.skipBrackets();
    }
    return pending;
  }

  private Type valueType() {
    return lexer.is("metadata") || lexer.is("token") ? types.type() : types.dataType();
  }

  private final class Parameters {
    final List<Type> parameterTypes = new ArrayList<>();
    final List<AttributeSet> sets = new ArrayList<>();
    final List<Integer> names = new ArrayList<>();
    final List<Integer> offsets = new ArrayList<>();
    boolean varArgs;

    void read() {
      lexer.expect('(');
      for (boolean more = lexer.kind != ')'; more; more = !varArgs && lexer.accept(',')) {
        varArgs = lexer.accept("...");
        if (!varArgs) {
          offsets.add(lexer.start);
          parameterTypes.add(valueType());
          sets.add(attributes.attributes());
          names.add(bodies.parameterName());
        }
      }
      lexer.expect(')');
    }
  }

  private void functionSuffixes(Function function, boolean defined, boolean secondStep) {
    AttributeSet set = attributes.attributes();
    // An alignment here belongs to the function itself, though it reads like an attribute.
    Attribute alignment = set.get("align");
    if (alignment != null) {
      function.setAlignment((int) alignment.number());
      set = set.without("align");
    }
    function.setAttributes(function.attributes().withFunction(set));
    boolean more = true;
    while (more) {
      more = placement(function);
    }
    while (defined && lexer.kind == Lexer.METADATA) {
      attachment(function, secondStep);
    }
  }

  /** The second step, once all types, globals, attribute groups and metadata are declared. */
  void complete(Pending pending) {
    lexer.seek(pending.resume);
    if (pending.global instanceof GlobalVariable variable) {
      if (pending.defined) {
        variable.setInitializer(constants.constant(variable.valueType()));
      }
      variableSuffixes(variable, true);
    } else if (pending.global instanceof Function function) {
      functionSuffixes(function, pending.defined, true);
      if (pending.defined) {
        bodies.body(function, pending.argumentNames);
      }
    }
  }
}
