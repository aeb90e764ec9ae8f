package dev.dxilkit.hlsl.entry.signature;

import dev.dxilkit.dxil.metadata.resource.ComponentType;
import dev.dxilkit.dxil.metadata.signature.InterpolationMode;
import dev.dxilkit.dxil.metadata.signature.Interpretation;
import dev.dxilkit.dxil.metadata.signature.SemanticKind;
import dev.dxilkit.dxil.metadata.signature.SignatureElement;
import dev.dxilkit.dxil.metadata.signature.Signatures;
import dev.dxilkit.hlsl.binding.ResourceTypes;
import dev.dxilkit.hlsl.model.Dialect;
import dev.dxilkit.hlsl.model.FunctionDecl;
import dev.dxilkit.hlsl.model.HlslType;
import dev.dxilkit.hlsl.model.Modifier;
import dev.dxilkit.hlsl.model.NumericType;
import dev.dxilkit.hlsl.model.ScalarKind;
import dev.dxilkit.hlsl.model.Storage;
import dev.dxilkit.hlsl.model.Struct;
import dev.dxilkit.hlsl.model.Variable;
import dev.dxilkit.hlsl.text.Messages;
import dev.dxilkit.ir.ByteStrings;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Gathers the signatures of one entry point. Each number in a parameter is an element. */
public final class SignatureBuilder {
  /** Far more than any signature has registers for. */
  private static final int MOST_COMPONENTS = 4096;

  private final Messages messages;
  private final Dialect dialect;
  private final List<SignatureElement> input = new ArrayList<>();
  private final List<SignatureElement> output = new ArrayList<>();
  private final List<SignatureElement> patchOrPrimitive = new ArrayList<>();
  private final Set<String> taken = new HashSet<>();
  private int functionAt;

  public SignatureBuilder(Messages messages, Dialect dialect) {
    this.messages = messages;
    this.dialect = dialect;
  }

  /** The signatures so far. */
  public Signatures signatures() {
    return new Signatures(List.copyOf(input), List.copyOf(output), List.copyOf(patchOrPrimitive));
  }

  /**
   * Adds the elements of a parameter or a result, and reports what is wrong with them.
   *
   * @param type that of one vertex, if the port is arrayed
   */
  public Wire add(FunctionDecl function, Variable parameter, HlslType type, Port port, int stream) {
    functionAt = function.at();
    if (type.leafCount() > MOST_COMPONENTS) {
      throw messages.fatal(functionAt, "'" + parameter + "' is too large for a signature");
    }
    Wire wire = wire(new Wire(port, parameter), parameter, type);
    number(wire, type);
    declare(wire, stream);
    return wire;
  }

  private Wire wire(Wire outer, Variable variable, HlslType type) {
    Wire wire = new Wire(outer.port, variable);
    String written = variable.annotations().semantic();
    wire.numbering = outer.numbering;
    if (outer.numbering != null && !written.isEmpty()) {
      messages.warning("hlsl-semantic-override", variable.at(),
          "the semantic of '" + outer.numbering.owner + "' replaces '" + written + "'");
    } else if (!written.isEmpty()) {
      Semantic semantic = Semantic.parse(written);
      wire.numbering = new Wire.Numbering(dialect.legacy() ? semantic.modern(wire.port.point) : semantic, variable);
    }
    InterpolationMode stated = interpolation(variable);
    wire.interpolation = stated == InterpolationMode.UNDEFINED ? outer.interpolation : stated;
    wire.precise = outer.precise || variable.has(Modifier.PRECISE);
    wire.type = ResourceTypes.stored(type.innermost());
    if (type.innermost() instanceof Struct struct) {
      for (Variable field : struct.fields()) {
        wire.members.add(wire(wire, field, field.type()));
      }
    } else if (wire.type == null || wire.type.columns() > 4) {
      messages.error(variable.storage() == Storage.FIELD ? outermostAt(outer) : variable.at(),
          "a '" + type + "' cannot be " + wire.port);
      wire.type = null;
    }
    return wire;
  }

  private int outermostAt(Wire outer) {
    return outer.variable.storage() == Storage.PARAMETER ? outer.variable.at() : functionAt;
  }

  private static InterpolationMode interpolation(Variable variable) {
    boolean flat = variable.has(Modifier.NOPERSPECTIVE);
    if (variable.has(Modifier.NOINTERPOLATION)) {
      return InterpolationMode.CONSTANT;
    }
    if (variable.has(Modifier.SAMPLE)) {
      return flat ? InterpolationMode.LINEAR_NOPERSPECTIVE_SAMPLE : InterpolationMode.LINEAR_SAMPLE;
    }
    if (variable.has(Modifier.CENTROID)) {
      return flat ? InterpolationMode.LINEAR_NOPERSPECTIVE_CENTROID : InterpolationMode.LINEAR_CENTROID;
    }
    return flat ? InterpolationMode.LINEAR_NOPERSPECTIVE
        : variable.has(Modifier.LINEAR) || variable.has(Modifier.CENTER) ? InterpolationMode.LINEAR
            : InterpolationMode.UNDEFINED;
  }

  /** Indices follow the order in memory, so the fields of an array of structs take turns. */
  private static void number(Wire wire, HlslType type) {
    for (int i = 0; type.leafCount() > 0 && i < type.partCount(); i++) {
      number(type instanceof Struct ? wire.members.get(i) : wire, type.part(i));
    }
    if (!type.isAggregate() && wire.type != null && wire.numbering != null) {
      for (int i = 0; i < wire.type.vectorCount(); i++) {
        wire.indices.add(wire.numbering.next++);
      }
    }
  }

  private void declare(Wire wire, int stream) {
    for (Wire member : wire.members) {
      declare(member, stream);
    }
    NumericType type = wire.type;
    if (type == null) {
      return;
    }
    if (wire.numbering == null) {
      error(wire, "'" + wire.variable + "' is " + wire.port + ", so it needs a semantic");
      return;
    }
    Semantic semantic = wire.numbering.semantic;
    Interpretation interpretation = wire.port.interpret(semantic.kind());
    if (interpretation == Interpretation.NOT_AVAILABLE || !dialect.model().atLeast(6, semantic.firstMinor())) {
      String text = "'" + semantic.name() + "' " + (interpretation == Interpretation.NOT_AVAILABLE
          ? "cannot be " + wire.port : "needs shader model 6." + semantic.firstMinor());
      Variable owner = wire.numbering.owner;
      if (owner.storage() == Storage.PARAMETER && !dialect.model().isLibrary()) {
        messages.error(owner.annotations().at(), text);
      } else {
        error(wire, text);
      }
    } else if (wire.port == Port.PATCH_POINTS_IN || wire.port == Port.PATCH_POINTS_OUT) {
      find(wire, semantic, type);
    } else if (isUnused(wire, semantic, stream) && fits(wire, semantic, type, interpretation)
        && interpretation != Interpretation.NOT_IN_SIGNATURE) {
      append(wire, semantic, type, interpretation, stream);
    }
  }

  private boolean isUnused(Wire wire, Semantic semantic, int stream) {
    // One input cannot be both kinds of coverage.
    String name = semantic.kind() == SemanticKind.INNER_COVERAGE ? SemanticKind.COVERAGE.toString() : semantic.name();
    String prefix = wire.port.ordinal() + " " + stream + name.toUpperCase(Locale.ROOT) + " ";
    for (int index : wire.indices) {
      if (wire.port != Port.THREAD_IN && !taken.add(prefix + index)) {
        error(wire, "the semantic '" + name + index + "' is taken already");
        return false;
      }
    }
    return true;
  }

  private boolean fits(Wire wire, Semantic semantic, NumericType type, Interpretation interpretation) {
    boolean byOp = interpretation == Interpretation.NOT_IN_SIGNATURE || interpretation == Interpretation.SHADOW;
    int most = switch (semantic.kind()) {
      case DISPATCH_THREAD_ID, GROUP_ID, GROUP_THREAD_ID, DOMAIN_LOCATION -> 3;
      default -> 1;
    };
    boolean fits = byOp ? type.size() <= most && wire.indices.size() == 1 : type.kind().bytes() <= 4;
    if (!fits) {
      error(wire, byOp ? "'" + semantic.name() + "' has " + (most == 1 ? "one component" : "three components")
          : "a signature holds no 64-bit type, as '" + wire.variable + "' has");
    }
    return fits;
  }

  private void find(Wire wire, Semantic semantic, NumericType type) {
    for (SignatureElement element : signature(wire.port)) {
      if (element.name().equalsIgnoreCase(semantic.name())
          && element.indices().getFirst().equals(wire.indices.getFirst())
          && element.type().bits() == componentType(type).bits() && element.type().isFloat() == type.kind().isFloat()) {
        wire.element = element.id();
        return;
      }
    }
    error(wire, wire.port + " has no '" + semantic.name() + wire.indices.getFirst() + "' of this type");
  }

  private void append(Wire wire, Semantic semantic, NumericType type, Interpretation interpretation, int stream) {
    List<SignatureElement> signature = signature(wire.port);
    SemanticKind kind = interpretation == Interpretation.ARBITRARY ? SemanticKind.ARBITRARY : semantic.kind();
    InterpolationMode mode = mode(wire, kind, type);
    ComponentType component =
        kind == SemanticKind.IS_FRONT_FACE && type.kind() == ScalarKind.BOOL ? ComponentType.U32 : componentType(type);
    wire.element = signature.size();
    wire.split = kind == SemanticKind.TARGET && !type.isMatrix();
    int rows = wire.split ? 1 : wire.indices.size();
    for (int first = 0; first < wire.indices.size(); first += rows) {
      signature.add(new SignatureElement(signature.size(),
          kind == SemanticKind.ARBITRARY ? ByteStrings.encode(semantic.name()) : kind.toString(), component,
          kind, List.copyOf(wire.indices.subList(first, first + rows)), mode, rows, type.vectorLength(), -1, -1, stream,
          0, 0));
    }
  }

  private static ComponentType componentType(NumericType type) {
    return switch (type.kind()) {
      case PACKED_INT8, PACKED_UINT8 -> ComponentType.U32;
      default -> ResourceTypes.componentType(type);
    };
  }

  private InterpolationMode mode(Wire wire, SemanticKind kind, NumericType type) {
    InterpolationMode stated = wire.interpolation;
    if (!wire.port.isInterpolated()) {
      return InterpolationMode.UNDEFINED;
    }
    if (wire.port == Port.MESH_PRIMITIVES_OUT) {
      if (stated != InterpolationMode.UNDEFINED && stated != InterpolationMode.CONSTANT) {
        error(wire, "what is given for each primitive cannot be interpolated");
      }
      return InterpolationMode.CONSTANT;
    }
    InterpolationMode mode = stated != InterpolationMode.UNDEFINED ? stated
        : type.kind().isFloat() && type.norm() == NumericType.Norm.NONE ? InterpolationMode.LINEAR
            : InterpolationMode.CONSTANT;
    if (kind != SemanticKind.POSITION) {
      return mode;
    }
    return switch (mode) {
      case LINEAR -> InterpolationMode.LINEAR_NOPERSPECTIVE;
      case LINEAR_CENTROID -> InterpolationMode.LINEAR_NOPERSPECTIVE_CENTROID;
      case LINEAR_SAMPLE -> InterpolationMode.LINEAR_NOPERSPECTIVE_SAMPLE;
      case CONSTANT -> {
        error(wire, "SV_Position must be floats that are interpolated");
        yield mode;
      }
      default -> mode;
    };
  }

  private List<SignatureElement> signature(Port port) {
    return switch (port) {
      case PATCH_OUT, DOMAIN_IN, MESH_PRIMITIVES_OUT -> patchOrPrimitive;
      case PATCH_POINTS_OUT -> output;
      default -> port.isRead() ? input : output;
    };
  }

  /** A struct is only wrong for the function that uses it so. */
  private void error(Wire wire, String text) {
    messages.error(functionAt, text, new Messages.Note(wire.variable.at(), "'" + wire.variable + "' is declared here"));
  }
}
