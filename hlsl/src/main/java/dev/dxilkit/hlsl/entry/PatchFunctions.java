package dev.dxilkit.hlsl.entry;

import static java.util.Objects.requireNonNull;

import dev.dxilkit.dxil.metadata.signature.SemanticKind;
import dev.dxilkit.hlsl.entry.signature.Semantic;
import dev.dxilkit.hlsl.generate.Context;
import dev.dxilkit.hlsl.generate.Reach;
import dev.dxilkit.hlsl.model.Annotations;
import dev.dxilkit.hlsl.model.Attribute;
import dev.dxilkit.hlsl.model.Definition;
import dev.dxilkit.hlsl.model.FunctionDecl;
import dev.dxilkit.hlsl.model.HlslType;
import dev.dxilkit.hlsl.model.Struct;
import dev.dxilkit.hlsl.model.Variable;
import dev.dxilkit.hlsl.text.Messages;
import java.util.List;

/** Finds a hull shader's patch-constant function, and checks that the two fit together. */
final class PatchFunctions {
  private PatchFunctions() {}

  /** Of several overloads that write tessellation factors, the last counts. */
  static FunctionDecl find(Context context, FunctionDecl hull) {
    FunctionDecl defined = requireNonNull(context.program().definition(hull)).function();
    Attribute attribute = requireNonNull(defined.attribute("patchconstantfunc"));
    Messages messages = context.messages();
    FunctionDecl found = null;
    for (FunctionDecl function : context.program().functions()) {
      if (function.name().equals(attribute.text(0))
          && context.program().definition(function) instanceof Definition definition
          && writesFactors(definition.function())) {
        if (found != null) {
          messages.warning("hlsl-patch-overloads", attribute.at(),
              "the last overload of '" + function.name() + "' counts");
        }
        found = function;
      }
    }
    if (found == null) {
      throw messages.fatal(attribute.at(), "no function '" + attribute.text(0) + "' writes SV_TessFactor");
    }
    if (calls(context, hull, found) || calls(context, found, hull)) {
      messages.error(defined.at(), "a hull shader and its patch-constant function cannot call each other");
    }
    return found;
  }

  private static boolean calls(Context context, FunctionDecl caller, FunctionDecl callee) {
    Reach reach = new Reach(context);
    reach.add(caller);
    return reach.includes(callee);
  }

  private static boolean writesFactors(FunctionDecl function) {
    for (Variable parameter : function.parameters()) {
      if (parameter.isOut() && hasFactors(parameter.type(), parameter.annotations())) {
        return true;
      }
    }
    return hasFactors(function.result(), function.annotations());
  }

  private static boolean hasFactors(HlslType type, Annotations annotations) {
    for (Variable field : type instanceof Struct struct ? struct.fields() : List.<Variable>of()) {
      if (hasFactors(field.type(), field.annotations())) {
        return true;
      }
    }
    return Semantic.parse(annotations.semantic()).kind() == SemanticKind.TESS_FACTOR;
  }

  static void checkSizes(Parameters hull, Parameters constants, Messages messages) {
    int produced = requireNonNull(hull.function.attribute("outputcontrolpoints")).integer(0);
    int at = constants.function.at();
    if (hull.inputPoints != 0 && constants.inputPoints != 0 && hull.inputPoints != constants.inputPoints) {
      messages.error(at,
          "the hull shader's InputPatch has " + hull.inputPoints + " points, not " + constants.inputPoints);
    }
    if (constants.outputPoints != 0 && constants.outputPoints != produced) {
      messages.error(at, "the hull shader writes " + produced + " points, not " + constants.outputPoints);
    }
  }
}
