package dev.dxilkit.hlsl.entry;

import static java.util.Objects.requireNonNull;

import dev.dxilkit.dxil.metadata.stage.InputPrimitive;
import dev.dxilkit.hlsl.entry.node.NodeObjects;
import dev.dxilkit.hlsl.entry.signature.Port;
import dev.dxilkit.hlsl.entry.signature.SignatureBuilder;
import dev.dxilkit.hlsl.entry.signature.Wire;
import dev.dxilkit.hlsl.model.ArrayOf;
import dev.dxilkit.hlsl.model.FunctionDecl;
import dev.dxilkit.hlsl.model.HlslType;
import dev.dxilkit.hlsl.model.Modifier;
import dev.dxilkit.hlsl.model.NumericType;
import dev.dxilkit.hlsl.model.ObjectKind;
import dev.dxilkit.hlsl.model.ObjectType;
import dev.dxilkit.hlsl.model.PlainType;
import dev.dxilkit.hlsl.model.ScalarKind;
import dev.dxilkit.hlsl.model.Storage;
import dev.dxilkit.hlsl.model.Struct;
import dev.dxilkit.hlsl.model.Variable;
import dev.dxilkit.hlsl.text.Messages;
import dev.dxilkit.spec.table.Stage;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Works out what each parameter of an entry point or a patch-constant function is, and declares its elements. */
final class Parameters {
  private static final int MOST_STREAMS = 4;
  private static final int MOST_MESH_OUTPUTS = 256;
  private static final int FIRST_PATCH_PRIMITIVE = 8;

  /** How a parameter gets its value. */
  enum Role {
    PLAIN, ARRAYED, PATCH, STREAM, INDICES, PAYLOAD, NODE
  }

  /** A parameter or a result, with its way in, its way out, or both. */
  record Parameter(Variable variable, Role role, @Nullable Wire in, @Nullable Wire out) {}

  final FunctionDecl function;
  final Parameter result;
  final List<Parameter> all = new ArrayList<>();
  private final Stage stage;
  private final boolean patchConstants;
  private final SignatureBuilder signatures;
  private final Messages messages;
  private final Set<String> seen = new HashSet<>();
  /** DXIL's number for a geometry shader's primitive, or 0. */
  int primitive;
  final List<ObjectKind> streams = new ArrayList<>();
  int inputPoints;
  int outputPoints;
  int meshVertices;
  int meshPrimitives;
  HlslType payload = PlainType.VOID;

  Parameters(FunctionDecl function, Stage stage, boolean patchConstants, SignatureBuilder signatures,
      Messages messages) {
    this.function = function;
    this.stage = stage;
    this.patchConstants = patchConstants;
    this.signatures = signatures;
    this.messages = messages;
    Variable returned =
        new Variable("the result", function.at(), function.scope(), function.result(), Storage.PARAMETER,
            function.modifiers() | Modifier.OUT.bit(), function.annotations(), List.of());
    result = function.result() == PlainType.VOID ? new Parameter(returned, Role.PLAIN, null, null) : plain(returned);
    for (Variable parameter : function.parameters()) {
      all.add(classify(parameter));
    }
  }

  private Parameter classify(Variable parameter) {
    HlslType type = parameter.type();
    if (type instanceof ObjectType object && object.kind().isPatch()) {
      return patch(parameter, object);
    }
    if (stage == Stage.GEOMETRY && type instanceof ObjectType object && object.kind().isStream()) {
      return stream(parameter, object);
    }
    if (stage == Stage.NODE && (NodeObjects.isInput(type) || NodeObjects.isOutput(type))) {
      return new Parameter(parameter, Role.NODE, null, null);
    }
    for (Modifier modifier : Modifier.values()) {
      if (modifier.compareTo(Modifier.POINT) >= 0 && parameter.has(modifier)) {
        boolean mesh = modifier.compareTo(Modifier.INDICES) >= 0;
        if (stage != (mesh ? Stage.MESH : Stage.GEOMETRY)) {
          return refuse(parameter, "a " + stage + " shader has no '" + modifier + "' parameter");
        }
        return mesh ? mesh(parameter, modifier) : vertices(parameter, modifier);
      }
    }
    return plain(parameter);
  }

  private Parameter plain(Variable parameter) {
    Port in = switch (stage) {
      case VERTEX -> Port.VERTEX_IN;
      case PIXEL -> Port.PIXEL_IN;
      case HULL -> patchConstants ? Port.PATCH_IN : Port.HULL_IN;
      case DOMAIN -> Port.DOMAIN_IN;
      case GEOMETRY -> Port.GEOMETRY_IN;
      case MESH -> Port.MESH_IN;
      default -> Port.THREAD_IN;
    };
    Port out = switch (stage) {
      case VERTEX -> Port.VERTEX_OUT;
      case PIXEL -> Port.PIXEL_OUT;
      case HULL -> patchConstants ? Port.PATCH_OUT : Port.HULL_OUT;
      case DOMAIN -> Port.DOMAIN_OUT;
      default -> null;
    };
    if (parameter.isOut() && out == null && parameter.type().leafCount() > 0) {
      messages.error(parameter.annotations().semantic().isEmpty() ? function.at() : parameter.annotations().at(),
          "a " + stage + " shader has no such output as '" + parameter + "'");
    } else if (patchConstants && parameter.isIn() && parameter.isOut()) {
      messages.error(function.at(), "a patch-constant function has no inout parameter, as '" + parameter + "' is");
    }
    Wire written = parameter.isOut() && out != null ? wire(parameter, parameter.type(), out) : null;
    return new Parameter(parameter, Role.PLAIN, parameter.isIn() ? wire(parameter, parameter.type(), in) : null,
        written);
  }

  private Parameter patch(Variable parameter, ObjectType type) {
    boolean input = type.kind() == ObjectKind.INPUT_PATCH;
    Port port = switch (stage) {
      case HULL -> !patchConstants ? input ? Port.HULL_POINTS_IN : null
          : input ? Port.PATCH_POINTS_IN : Port.PATCH_POINTS_OUT;
      case DOMAIN -> Port.DOMAIN_POINTS_IN;
      case GEOMETRY -> input ? Port.GEOMETRY_VERTICES_IN : null;
      default -> null;
    };
    if (port == null || parameter.isOut() || type.count() < 1) {
      return refuse(parameter, port == null ? "a " + stage + " shader takes no " + type.kind()
          : "a patch is an input of at least one point");
    }
    if (!seen.add(type.kind().toString())) {
      messages.error(function.at(), "a function takes only one " + type.kind());
    }
    if (input) {
      inputPoints = type.count();
    } else {
      outputPoints = type.count();
    }
    if (stage == Stage.GEOMETRY) {
      setPrimitive(parameter, FIRST_PATCH_PRIMITIVE + type.count() - 1);
    }
    return new Parameter(parameter, Role.PATCH, wire(parameter, type.element(), port), null);
  }

  private Parameter stream(Variable parameter, ObjectType type) {
    if (streams.size() == MOST_STREAMS || !(parameter.isIn() && parameter.isOut())) {
      return refuse(parameter, "a geometry shader has up to four streams, and each is inout");
    }
    if (!streams.isEmpty() && (type.kind() != ObjectKind.POINT_STREAM || streams.getFirst() != type.kind())) {
      messages.error(function.at(), "where there are several streams, each must be a PointStream");
    }
    streams.add(type.kind());
    return new Parameter(parameter, Role.STREAM, null,
        signatures.add(function, parameter, type.element(), Port.GEOMETRY_OUT, streams.size() - 1));
  }

  private Parameter vertices(Variable parameter, Modifier kind) {
    int code = switch (kind) {
      case POINT -> 1;
      case LINE -> 2;
      case TRIANGLE -> 3;
      case LINEADJ -> 6;
      default -> 7;
    };
    int count = new InputPrimitive(code).vertexCount();
    setPrimitive(parameter, code);
    if (!(parameter.type() instanceof ArrayOf array) || array.length() != count) {
      return refuse(parameter, "a '" + kind + "' parameter is an array of " + count);
    }
    return new Parameter(parameter, Role.ARRAYED, wire(parameter, array.element(), Port.GEOMETRY_VERTICES_IN), null);
  }

  private void setPrimitive(Variable parameter, int code) {
    if (primitive != 0 && primitive != code) {
      messages.error(parameter.at(), "an earlier parameter takes another primitive");
    }
    primitive = code;
  }

  private Parameter mesh(Variable parameter, Modifier kind) {
    if (!seen.add(kind.toString())) {
      return refuse(parameter, "a mesh shader has only one '" + kind + "' parameter");
    }
    if (kind == Modifier.PAYLOAD) {
      payload = parameter.type();
      return payload instanceof Struct && !payload.hasObject() && !parameter.isOut()
          ? new Parameter(parameter, Role.PAYLOAD, null, null)
          : refuse(parameter, "a payload is an input, and a struct of numbers");
    }
    if (!(parameter.type() instanceof ArrayOf array) || array.length() < 1 || array.length() > MOST_MESH_OUTPUTS
        || parameter.isIn()) {
      return refuse(parameter, "'" + kind + "' is for an out array of at most " + MOST_MESH_OUTPUTS);
    }
    if (kind == Modifier.VERTICES) {
      meshVertices = array.length();
      return new Parameter(parameter, Role.ARRAYED, null, wire(parameter, array.element(), Port.MESH_VERTICES_OUT));
    }
    if (meshPrimitives != 0 && meshPrimitives != array.length()) {
      return refuse(parameter, "the arrays of indices and of primitives differ in length");
    }
    meshPrimitives = array.length();
    if (kind == Modifier.PRIMITIVES) {
      return new Parameter(parameter, Role.ARRAYED, null, wire(parameter, array.element(), Port.MESH_PRIMITIVES_OUT));
    }
    String topology = requireNonNull(function.attribute("outputtopology")).text(0);
    NumericType corners = NumericType.vector(ScalarKind.UINT, topology.equals("line") ? 2 : 3);
    return array.element().equals(corners) ? new Parameter(parameter, Role.INDICES, null, null)
        : refuse(parameter, "the indices of a " + topology + " are a " + corners);
  }

  private Wire wire(Variable parameter, HlslType type, Port port) {
    return signatures.add(function, parameter, type, port, 0);
  }

  private Parameter refuse(Variable parameter, String why) {
    messages.error(parameter.at(), why);
    return new Parameter(parameter, Role.PLAIN, null, null);
  }
}
