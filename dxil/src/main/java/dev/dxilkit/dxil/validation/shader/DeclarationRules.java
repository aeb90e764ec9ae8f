package dev.dxilkit.dxil.validation.shader;

import dev.dxilkit.dxil.metadata.stage.StageState;
import dev.dxilkit.dxil.op.OpFunctions;
import dev.dxilkit.dxil.validation.code.StorageRules;
import dev.dxilkit.dxil.validation.context.Entry;
import dev.dxilkit.dxil.validation.context.Routine;
import dev.dxilkit.dxil.validation.context.Subject;
import dev.dxilkit.dxil.validation.context.Words;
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
  private final Subject subject;
  private final ObjectTypes objects = new ObjectTypes();

  public DeclarationRules(Subject subject) {
    this.subject = subject;
  }

  /** Whether calls of a function are calls of ops. */
  public static boolean isOp(Function function) {
    return function.isDeclaration() && OpFunctions.isOpFunction(function) && !function.arguments().isEmpty();
  }

  /** Reports that a function without a body is used other than by a call. */
  public static void reportAddress(Subject subject, Function function, TrackedValue at) {
    subject.report(Rule.DECL_FN_IS_CALLED, at,
        "the address of " + Words.name(function) + " is taken; it may only be called");
  }

  /** Checks a function, after the walk over the code. */
  public void check(Routine routine) {
    Function function = routine.function();
    if (function.isDeclaration()) {
      checkExternal(function);
      if (isOp(function) || function.name().startsWith("llvm.")) {
        return;
      }
    } else {
      checkParameters(routine);
    }
    if (objects.isIn(function.valueType())) {
      subject.report(Rule.DECL_RESOURCE_IN_FN_SIG, function,
          "a resource or another object is a parameter or the result of " + function.valueType() + "; inline it");
    }
    if (ObjectTypes.hasRayQuery(function.valueType())) {
      subject.at(function).warning(Rule.DECL_RAY_QUERY_IN_FN_SIG,
          "a ray query is a parameter or the result of " + function.valueType() + "; inline it");
    }
    if (!subject.isLibrary()) {
      checkAttributes(function);
    }
    for (Attachments.Entry attachment : function.attachments().entries()) {
      subject.report(Rule.META_USED, function, "a function may carry no metadata; remove !"
          + ByteStrings.decode(attachment.kind()));
    }
  }

  private void checkExternal(Function function) {
    String name = function.name();
    if ((GlobalRules.marksLifetime(function) && subject.hasModel(6))
        || (name.startsWith("llvm.dbg.") && subject.isBeforeAssembly())) {
      return;
    }
    boolean inConstant = subject.usedByConstants().contains(function);
    if (!subject.isLibrary() && !isOp(function)) {
      subject.report(Rule.DECL_DXIL_FN_EXTERN, function.firstUse() instanceof Use use ? use.user() : null,
          Words.name(function) + " has no body and is no DXIL op; only a library may call such a function");
    } else if (!function.hasUses() && !inConstant) {
      subject.report(Rule.DECL_USED_EXTERNAL_FUNCTION, function, "it is declared but never called; remove it");
    } else if (inConstant) {
      reportAddress(subject, function, function);
    }
  }

  private void checkParameters(Routine routine) {
    Function function = routine.function();
    boolean isShader = routine.isShader();
    if (isShader && !function.valueType().result().isVoid()) {
      subject.report(Rule.DECL_SHADER_RETURN_VOID, function,
          "the shader returns " + function.valueType().result() + ", but must return void");
    }
    switch (routine.stage()) {
      case ANYHIT, CLOSESTHIT -> checkRayParameters(routine, Rule.DECL_PAYLOAD_STRUCT, Rule.DECL_ATTR_STRUCT);
      case MISS -> checkRayParameters(routine, Rule.DECL_PAYLOAD_STRUCT);
      case CALLABLE -> checkRayParameters(routine, Rule.DECL_PARAM_STRUCT);
      default -> {
        if (isShader && !function.arguments().isEmpty()) {
          subject.report(Rule.FLOW_FUNCTION_CALL, function,
              "a " + routine.stage() + " shader has no parameters; it reads its inputs through ops");
        }
        for (Argument argument : function.arguments()) {
          if (!subject.isLibrary()
              && StorageRules.withoutArrays(StorageRules.withoutPointer(argument.type())) instanceof StructType) {
            subject.report(Rule.DECL_FN_FLATTEN_PARAM, function,
                "parameter " + argument.index() + " is a struct; outside a library, pass its fields");
          }
        }
      }
    }
  }

  /** Checks that the shader takes one struct for each of the rules. */
  private void checkRayParameters(Routine routine, Rule... rules) {
    Function function = routine.function();
    List<Argument> arguments = function.arguments();
    if (arguments.size() != rules.length) {
      subject.report(arguments.size() > rules.length ? Rule.DECL_EXTRA_ARGS : Rule.DECL_SHADER_MISSING_ARG, function,
          "a " + routine.stage() + " shader has " + Words.count(rules.length, "parameter") + ", not "
              + arguments.size());
    }
    StageState state = routine.entry() instanceof Entry entry ? entry.point().state() : null;
    for (int i = 0; i < Math.min(rules.length, arguments.size()); i++) {
      Type type = StorageRules.withoutPointer(arguments.get(i).type());
      if (!(type instanceof StructType)) {
        subject.report(rules[i], function, "parameter " + i + " is " + type + ", but must be a struct");
      }
      int declared = !(state instanceof StageState.Ray ray) ? 0 : i == 0 ? ray.payloadSize() : ray.attributeSize();
      if (Integer.toUnsignedLong(declared) < subject.sizeOf(type)) {
        subject.report(Rule.SM_RAY_SHADER_PAYLOAD_SIZE, function,
            "parameter " + i + " takes " + subject.sizeOf(type) + " bytes, but the entry point declares " + declared);
      }
    }
  }

  private void checkAttributes(Function function) {
    for (Attribute attribute : function.attributes().function().attributes()) {
      if (attribute.kind() != Attribute.Kind.STRING || attribute.name().equals("waveops-include-helper-lanes")) {
        continue;
      }
      if (!attribute.name().equals("fp32-denorm-mode")) {
        subject.report(Rule.DECL_FN_ATTRIBUTE, function,
            "DXIL does not define the attribute \"" + ByteStrings.decode(attribute.name()) + "\"; remove it");
      } else if (!Set.of("any", "ftz", "preserve").contains(attribute.text())) {
        subject.report(Rule.DECL_FN_ATTRIBUTE, function,
            "fp32-denorm-mode is \"" + ByteStrings.decode(attribute.text()) + "\", but must be any, ftz or preserve");
      }
    }
  }
}
