package dev.dxilkit.hlsl.entry;

import dev.dxilkit.hlsl.model.Attribute;
import dev.dxilkit.hlsl.model.Expr;
import dev.dxilkit.hlsl.text.Messages;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Checks that each attribute stands where it may, and has the right number and types of arguments. */
final class AttributeForms {
  /** The arguments are strings first, and then constant numbers. */
  private record Form(int strings, int least, int most) {}

  private AttributeForms() {}

  /** Whether all is well with the attributes of a function or a parameter. */
  static boolean check(List<Attribute> attributes, boolean ofParameter, Messages messages) {
    int errors = messages.errorCount();
    for (Attribute attribute : attributes) {
      String name = attribute.name();
      Form form = form(name);
      int count = attribute.arguments().size();
      if (form == null) {
        continue;
      }
      if (!name.equals("nodeid") && isForParameters(name) != ofParameter) {
        messages.error(attribute.at(), "[" + name + "] is for a " + (ofParameter ? "function" : "node's parameter"));
      } else if (count < form.least || count > form.most) {
        messages.error(attribute.at(), "[" + name + "] takes " + form.least
            + (form.most > form.least ? " to " + form.most : "") + (form.most == 1 ? " argument" : " arguments"));
      } else if (!name.equals("clipplanes")) {
        checkTypes(attribute, form, messages);
      }
    }
    return messages.errorCount() == errors;
  }

  private static void checkTypes(Attribute attribute, Form form, Messages messages) {
    for (int i = 0; i < attribute.arguments().size(); i++) {
      Expr argument = attribute.arguments().get(i);
      if (i < form.strings ? !(argument instanceof Expr.Text) : !(argument instanceof Expr.Literal)) {
        messages.error(attribute.at(), "argument " + (i + 1) + " of [" + attribute.name() + "] must be "
            + (i < form.strings ? "a string in quotes" : "a constant number"));
      }
    }
  }

  private static boolean isForParameters(String name) {
    return name.startsWith("maxrecords") || name.endsWith("sparsenodes") || name.equals("nodearraysize");
  }

  /** Null for an attribute that does not bear on entry points. */
  private static @Nullable Form form(String name) {
    return switch (name) {
      case "earlydepthstencil", "waveopsincludehelperlanes", "nodeisprogramentry", "allowsparsenodes",
          "unboundedsparsenodes" ->
          new Form(0, 0, 0);
      case "instance", "maxtessfactor", "groupsharedlimit", "outputcontrolpoints", "maxvertexcount", "maxrecords",
          "nodelocalrootargumentstableindex", "nodemaxrecursiondepth", "nodearraysize" ->
          new Form(0, 1, 1);
      case "numthreads", "nodedispatchgrid", "nodemaxdispatchgrid" -> new Form(0, 3, 3);
      case "wavesize" -> new Form(0, 1, 3);
      case "clipplanes" -> new Form(0, 0, 6);
      case "domain", "rootsignature", "outputtopology", "partitioning", "patchconstantfunc", "shader", "nodelaunch",
          "maxrecordssharedwith" ->
          new Form(1, 1, 1);
      case "nodeid", "nodeshareinputof" -> new Form(1, 1, 2);
      default -> null;
    };
  }
}
