package dev.dxilkit.dxil.validation.shader;

import dev.dxilkit.dxil.metadata.stage.StageState;
import dev.dxilkit.dxil.op.OpFunctions;
import dev.dxilkit.dxil.validation.code.StorageRules;
import dev.dxilkit.dxil.validation.context.Entry;
import dev.dxilkit.dxil.validation.context.FunctionFacts;
import dev.dxilkit.dxil.validation.context.Phrases;
import dev.dxilkit.dxil.validation.context.ValidatedModule;
import dev.dxilkit.dxil.validation.llvm.GlobalRules;
import dev.dxilkit.dxil.validation.rules.Rule;
import dev.dxilkit.ir.Argument;
import dev.dxilkit.ir.Attachments;
import dev.dxilkit.ir.Attribute;
import dev.dxilkit.ir.ByteStrings;
import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.StructType;
import dev.dxilkit.ir.TrackedValue;
import dev.dxilkit.ir.Type;
import dev.dxilkit.ir.Use;
import java.util.List;
import java.util.Set;

/** Which functions a module may declare, and their parameters and attributes. */
public final class DeclarationRules {
  private final ValidatedModule validated;
  private final ObjectTypes objects = new ObjectTypes();

  public DeclarationRules(ValidatedModule validated) {
    this.validated = validated;
  }

  /** Whether calls of a function are calls of ops. */
  public static boolean isOp(Function function) {
    return function.isDeclaration() && OpFunctions.isOpFunction(function) && !function.arguments().isEmpty();
  }

  /** Reports that a function without a body is used other than by a call. */
  public static void reportAddress(ValidatedModule validated, Function function, TrackedValue at) {
    validated.report(Rule.DECL_FN_IS_CALLED, at,
        "the address of " + Phrases.name(function) + " is taken; it may only be called");
  }

  /** Checks a function, after the walk over the code. */
  public void check(FunctionFacts facts) {
    Function function = facts.function();
    if (function.isDeclaration()) {
      checkExternal(function);
      if (isOp(function) || function.name().startsWith("llvm.")) {
        return;
      }
    } else {
      checkParameters(facts);
    }
    if (objects.isIn(function.valueType())) {
      validated.report(Rule.DECL_RESOURCE_IN_FN_SIG, function,
          "a resource or another object is a parameter or the result of " + function.valueType() + "; inline it");
    }
    if (ObjectTypes.hasRayQuery(function.valueType())) {
      validated.at(function).warning(Rule.DECL_RAY_QUERY_IN_FN_SIG,
          "a ray query is a parameter or the result of " + function.valueType() + "; inline it");
    }
    if (!validated.isLibrary()) {
      checkAttributes(function);
    }
    for (Attachments.Entry attachment : function.attachments().entries()) {
      validated.report(Rule.META_USED, function, "a function may carry no metadata; remove !"
          + ByteStrings.decode(attachment.kind()));
    }
  }

  private void checkExternal(Function function) {
    String name = function.name();
    if ((GlobalRules.marksLifetime(function) && validated.hasModel(6))
        || (name.startsWith("llvm.dbg.") && validated.isBeforeAssembly())) {
      return;
    }
    boolean inConstant = validated.usedByConstants().contains(function);
    if (!validated.isLibrary() && !isOp(function)) {
      validated.report(Rule.DECL_DXIL_FN_EXTERN, function.firstUse() instanceof Use use ? use.user() : null,
          Phrases.name(function) + " has no body and is no DXIL op; only a library may call such a function");
    } else if (!function.hasUses() && !inConstant) {
      validated.report(Rule.DECL_USED_EXTERNAL_FUNCTION, function, "it is declared but never called; remove it");
    } else if (inConstant) {
      reportAddress(validated, function, function);
    }
  }

  private void checkParameters(FunctionFacts facts) {
    Function function = facts.function();
    boolean isShader = facts.isShader();
    if (isShader && !function.valueType().result().isVoid()) {
      validated.report(Rule.DECL_SHADER_RETURN_VOID, function,
          "the shader returns " + function.valueType().result() + ", but must return void");
    }
    switch (facts.stage()) {
      case ANYHIT, CLOSESTHIT -> checkRayParameters(facts, Rule.DECL_PAYLOAD_STRUCT, Rule.DECL_ATTR_STRUCT);
      case MISS -> checkRayParameters(facts, Rule.DECL_PAYLOAD_STRUCT);
      case CALLABLE -> checkRayParameters(facts, Rule.DECL_PARAM_STRUCT);
      default -> {
        if (isShader && !function.arguments().isEmpty()) {
          validated.report(Rule.FLOW_FUNCTION_CALL, function,
              "a " + facts.stage() + " shader has no parameters; it reads its inputs through ops");
        }
        for (Argument argument : function.arguments()) {
          if (!validated.isLibrary()
              && StorageRules.withoutArrays(StorageRules.withoutPointer(argument.type())) instanceof StructType) {
            validated.report(Rule.DECL_FN_FLATTEN_PARAM, function,
                "parameter " + argument.index() + " is a struct; outside a library, pass its fields");
          }
        }
      }
    }
  }

  /** Checks that the shader takes one struct for each of the rules. */
  private void checkRayParameters(FunctionFacts facts, Rule... rules) {
    Function function = facts.function();
    List<Argument> arguments = function.arguments();
    if (arguments.size() != rules.length) {
      validated.report(arguments.size() > rules.length ? Rule.DECL_EXTRA_ARGS : Rule.DECL_SHADER_MISSING_ARG, function,
          "a " + facts.stage() + " shader has " + Phrases.count(rules.length, "parameter") + ", not "
              + arguments.size());
    }
    StageState state = facts.entry() instanceof Entry entry ? entry.point().state() : null;
    for (int i = 0; i < Math.min(rules.length, arguments.size()); i++) {
      Type type = StorageRules.withoutPointer(arguments.get(i).type());
      if (!(type instanceof StructType)) {
        validated.report(rules[i], function, "parameter " + i + " is " + type + ", but must be a struct");
      }
      int declared = !(state instanceof StageState.Ray ray) ? 0 : i == 0 ? ray.payloadSize() : ray.attributeSize();
      if (Integer.toUnsignedLong(declared) < validated.sizeOf(type)) {
        validated.report(Rule.SM_RAY_SHADER_PAYLOAD_SIZE, function,
            "parameter " + i + " takes " + validated.sizeOf(type) + " bytes, but the entry point declares " + declared);
      }
    }
  }

  private void checkAttributes(Function function) {
    for (Attribute attribute : function.attributes().function().attributes()) {
      if (attribute.kind() != Attribute.Kind.STRING || attribute.name().equals("waveops-include-helper-lanes")) {
        continue;
      }
      if (!attribute.name().equals("fp32-denorm-mode")) {
        validated.report(Rule.DECL_FN_ATTRIBUTE, function,
            "DXIL does not define the attribute \"" + ByteStrings.decode(attribute.name()) + "\"; remove it");
      } else if (!Set.of("any", "ftz", "preserve").contains(attribute.text())) {
        validated.report(Rule.DECL_FN_ATTRIBUTE, function,
            "fp32-denorm-mode is \"" + ByteStrings.decode(attribute.text()) + "\", but must be any, ftz or preserve");
      }
    }
  }
}
