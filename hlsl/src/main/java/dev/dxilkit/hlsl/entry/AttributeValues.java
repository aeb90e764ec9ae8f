package dev.dxilkit.hlsl.entry;

import static java.util.Objects.requireNonNull;

import dev.dxilkit.hlsl.model.Attribute;
import dev.dxilkit.hlsl.model.Expr;
import dev.dxilkit.hlsl.model.FunctionDecl;
import dev.dxilkit.hlsl.model.NumericType;
import dev.dxilkit.hlsl.model.ScalarKind;
import dev.dxilkit.hlsl.model.Storage;
import dev.dxilkit.hlsl.model.Variable;
import dev.dxilkit.hlsl.options.WarningOptions;
import dev.dxilkit.hlsl.text.Messages;
import dev.dxilkit.spec.table.Stage;
import java.util.ArrayList;
import java.util.List;

/** Checks the arguments of attributesagainst the values that they may have. */
final class AttributeValues {
  private static final int MOST_THREADS = 1024;
  private static final int MOST_GROUPS_IN_A_ROW = 0xffff;
  private static final int MOST_GROUPS = 0xffffff;
  private static final int MOST_CONTROL_POINTS = 32;

  private final FunctionDecl function;
  private final Messages messages;

  private AttributeValues(FunctionDecl function, Messages messages) {
    this.function = function;
    this.messages = messages;
  }

  /** Checks those of a function and of its parameters. */
  static void check(FunctionDecl function, Messages messages) {
    boolean wellFormed = AttributeForms.check(function.attributes(), false, messages);
    for (Variable parameter : function.parameters()) {
      wellFormed &= AttributeForms.check(parameter.attributes(), true, messages);
    }
    if (!wellFormed) {
      return;
    }
    AttributeValues values = new AttributeValues(function, messages);
    for (Attribute attribute : function.attributes()) {
      values.check(attribute);
    }
    for (Variable parameter : function.parameters()) {
      Attribute first = null;
      for (Attribute attribute : parameter.attributes()) {
        if (attribute.name().startsWith("maxrecords")) {
          first = first == null ? attribute : first;
          values.checkAgreement(first, attribute);
        }
      }
    }
  }

  private void check(Attribute attribute) {
    switch (attribute.name()) {
      case "shader" -> {
        List<String> stages = new ArrayList<>();
        for (Stage stage : Stage.values()) {
          if (stage != Stage.LIBRARY) {
            stages.add(stage.spelling());
          }
        }
        oneOf(attribute, attribute.text(0), stages);
        checkAgreement(attribute, requireNonNull(function.attribute(attribute.name())));
      }
      case "domain" -> oneOf(attribute, attribute.text(0), List.of("tri", "quad", "isoline"));
      case "outputtopology" ->
          oneOf(attribute, attribute.text(0), List.of("point", "line", "triangle", "triangle_cw", "triangle_ccw"));
      case "partitioning" ->
          oneOf(attribute, attribute.text(0), List.of("integer", "pow2", "fractional_even", "fractional_odd"));
      case "nodelaunch" ->
          oneOf(attribute, attribute.text(0), List.of("broadcasting", "coalescing", "thread"));
      case "outputcontrolpoints" -> {
        if (attribute.integer(0) < 1 || attribute.integer(0) > MOST_CONTROL_POINTS) {
          messages.error(attribute.at(), "a patch has from 1 to " + MOST_CONTROL_POINTS + " control points");
        }
      }
      case "nodedispatchgrid", "nodemaxdispatchgrid" -> {
        if (!isWithin(attribute, MOST_GROUPS_IN_A_ROW, MOST_GROUPS)) {
          messages.error(attribute.at(), "a grid has from 1 to " + MOST_GROUPS_IN_A_ROW
              + " groups in each dimension, and at most " + MOST_GROUPS + " in all");
        }
      }
      case "wavesize" -> checkWaveSize(attribute);
      case "clipplanes" -> attribute.arguments().forEach(this::checkClipPlane);
      default -> {
      }
    }
  }

  /** Only an entry point needs this, so other functions may have any group. */
  static boolean isLegalGroup(Attribute threads) {
    return isWithin(threads, MOST_THREADS, MOST_THREADS);
  }

  private static boolean isWithin(Attribute extent, int mostInEach, int mostInAll) {
    long product = 1;
    for (int i = 0; i < 3; i++) {
      product *= extent.integer(i) >= 1 && extent.integer(i) <= mostInEach ? extent.integer(i) : 0;
    }
    return product > 0 && product <= mostInAll;
  }

  private void checkWaveSize(Attribute attribute) {
    int count = attribute.arguments().size();
    for (int i = 0; i < count; i++) {
      int size = attribute.integer(i);
      if (size < 4 || size > 128 || Integer.bitCount(size) != 1) {
        messages.error(attribute.at(), "a wave size is a power of two from 4 to 128");
        return;
      }
    }
    if (count > 1 && attribute.integer(1) < attribute.integer(0)) {
      messages.error(attribute.at(), "the least wave size comes first");
    } else if (count > 2
        && (attribute.integer(2) < attribute.integer(0) || attribute.integer(2) > attribute.integer(1))) {
      messages.error(attribute.at(), "the preferred wave size is outside the range");
    } else if (count > 1 && attribute.integer(1) == attribute.integer(0)) {
      messages.warning("hlsl-wavesize-min-eq-max", WarningOptions.Level.ERROR, attribute.at(),
          "the range of wave sizes holds only one");
    }
    checkAgreement(attribute, requireNonNull(function.attribute(attribute.name())));
  }

  private void checkClipPlane(Expr plane) {
    Expr root = plane;
    while (root instanceof Expr.Member || (root instanceof Expr.Index index && isLiteral(index.index()))) {
      root = requireNonNull(root.whole());
    }
    if (!(root instanceof Expr.Reference reference) || reference.variable().storage() != Storage.UNIFORM
        || !plane.type().equals(NumericType.vector(ScalarKind.FLOAT, 4))) {
      messages.error(plane.at(), "a clip plane is a float4 in a constant buffer");
    }
  }

  private static boolean isLiteral(Expr index) {
    return (index instanceof Expr.Convert convert ? convert.operand() : index) instanceof Expr.Literal;
  }

  private void checkAgreement(Attribute first, Attribute later) {
    boolean same = first.name().equals(later.name()) && first.arguments().size() == later.arguments().size();
    for (int i = 0; same && i < first.arguments().size(); i++) {
      same = first.arguments().get(i) instanceof Expr.Text ? first.text(i).equals(later.text(i))
          : first.integer(i) == later.integer(i);
    }
    if (!same) {
      messages.error(first.at(), "this attribute contradicts another",
          new Messages.Note(later.at(), "this is the other"));
    }
  }

  private void oneOf(Attribute attribute, String value, List<String> allowed) {
    if (!allowed.contains(value)) {
      messages.error(attribute.at(), "'" + value + "' is none of " + String.join(", ", allowed));
    }
  }
}
