package dev.dxilkit.hlsl.entry;

import static java.util.Objects.requireNonNull;

import dev.dxilkit.dxil.metadata.stage.Extent;
import dev.dxilkit.dxil.metadata.stage.InputPrimitive;
import dev.dxilkit.dxil.metadata.stage.MeshTopology;
import dev.dxilkit.dxil.metadata.stage.PrimitiveTopology;
import dev.dxilkit.dxil.metadata.stage.StageState;
import dev.dxilkit.dxil.metadata.stage.TessellatorDomain;
import dev.dxilkit.dxil.metadata.stage.TessellatorOutput;
import dev.dxilkit.dxil.metadata.stage.TessellatorPartitioning;
import dev.dxilkit.dxil.metadata.stage.WaveSize;
import dev.dxilkit.dxil.metadata.stage.Workgroup;
import dev.dxilkit.dxil.op.DxilOp;
import dev.dxilkit.dxil.op.OpCall;
import dev.dxilkit.dxil.op.OperandName;
import dev.dxilkit.hlsl.binding.MemoryTypes;
import dev.dxilkit.hlsl.entry.node.NodeSettings;
import dev.dxilkit.hlsl.model.Attribute;
import dev.dxilkit.hlsl.model.Expr;
import dev.dxilkit.hlsl.model.FunctionDecl;
import dev.dxilkit.hlsl.text.Messages;
import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.PointerType;
import dev.dxilkit.ir.Type;
import dev.dxilkit.spec.table.Stage;
import org.jspecify.annotations.Nullable;

/** What an entry point's attributes and parameters say about its stage. The validator checks the limits. */
final class StageSettings {
  private static final float MOST_TESSELLATION = 64;

  private final Parameters parameters;
  private final FunctionDecl function;
  private final Stage stage;
  private final MemoryTypes memory;
  private final Messages messages;

  StageSettings(Parameters parameters, Stage stage, MemoryTypes memory, Messages messages) {
    this.parameters = parameters;
    this.function = parameters.function;
    this.stage = stage;
    this.memory = memory;
    this.messages = messages;
  }

  Workgroup group() {
    if (stage != Stage.COMPUTE && stage != Stage.MESH && stage != Stage.AMPLIFICATION && stage != Stage.NODE) {
      return Workgroup.NONE;
    }
    int least = number("wavesize", 0, 0);
    int most = number("wavesize", 1, least);
    return new Workgroup(new Extent(number("numthreads", 0, 1), number("numthreads", 1, 1), number("numthreads", 2, 1)),
        most == least ? new WaveSize(least, 0, 0) : new WaveSize(least, most, number("wavesize", 2, 0)),
        number("groupsharedlimit", 0, Workgroup.NO_LIMIT));
  }

  @Nullable
  StageState state(Function body, @Nullable Function patchConstants) {
    return switch (stage) {
      case PIXEL -> function.attribute("earlydepthstencil") == null ? null : new StageState.EarlyDepthStencil();
      case GEOMETRY -> new StageState.Geometry(new InputPrimitive(parameters.primitive), number("maxvertexcount", 0, 0),
          (1 << parameters.streams.size()) - 1, topology(), number("instance", 0, 1));
      case HULL -> new StageState.Hull(requireNonNull(patchConstants), Math.max(parameters.inputPoints, 1),
          number("outputcontrolpoints", 0, 0), choice("domain", TessellatorDomain.values()),
          partitioning(),
          choice("outputtopology", TessellatorOutput.values()),
          function.attribute("maxtessfactor") instanceof Attribute most
              ? (float) ((Expr.Literal) most.arguments().getFirst()).asDouble()
              : MOST_TESSELLATION);
      case DOMAIN -> new StageState.Domain(choice("domain", TessellatorDomain.values()),
          Math.max(parameters.outputPoints, parameters.inputPoints));
      case MESH -> new StageState.Mesh(parameters.meshVertices, parameters.meshPrimitives,
          choice("outputtopology", MeshTopology.values()), memory.size(parameters.payload));
      case AMPLIFICATION -> new StageState.Amplification(dispatchedPayloadSize(body));
      case NODE -> NodeSettings.of(function, memory, messages);
      default -> null;
    };
  }

  TessellatorPartitioning partitioning() {
    return choice("partitioning", TessellatorPartitioning.values());
  }

  private PrimitiveTopology topology() {
    if (parameters.streams.isEmpty()) {
      return PrimitiveTopology.UNDEFINED;
    }
    return switch (parameters.streams.getFirst()) {
      case POINT_STREAM -> PrimitiveTopology.POINT_LIST;
      case LINE_STREAM -> PrimitiveTopology.LINE_STRIP;
      default -> PrimitiveTopology.TRIANGLE_STRIP;
    };
  }

  private static int dispatchedPayloadSize(Function body) {
    for (Instruction instruction : body.instructions()) {
      if (OpCall.of(instruction) instanceof OpCall call && call.is(DxilOp.DISPATCH_MESH)
          && call.operand(OperandName.PAYLOAD).type() instanceof PointerType pointer
          && pointer.pointee() instanceof Type payload) {
        return (int) body.module().dataLayout().sizeOf(payload);
      }
    }
    return 0;
  }

  private int number(String name, int index, int usual) {
    Attribute attribute = function.attribute(name);
    return attribute == null || index >= attribute.arguments().size() ? usual : attribute.integer(index);
  }

  /** The value that an attribute names, or else the first, which stands for none. */
  private <T> T choice(String name, T[] values) {
    Attribute attribute = function.attribute(name);
    for (T value : values) {
      if (attribute != null && attribute.text(0).equals(value.toString())) {
        return value;
      }
    }
    return values[0];
  }
}
