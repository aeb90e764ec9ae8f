package dev.dxilkit.hlsl.entry;

import dev.dxilkit.dxil.metadata.stage.TessellatorPartitioning;
import dev.dxilkit.dxil.op.DxilOp;
import dev.dxilkit.hlsl.binding.StageObjects;
import dev.dxilkit.hlsl.entry.library.Payloads;
import dev.dxilkit.hlsl.entry.node.NodeObjects;
import dev.dxilkit.hlsl.generate.Generator;
import dev.dxilkit.hlsl.generate.LValue;
import dev.dxilkit.hlsl.generate.RValue;
import dev.dxilkit.hlsl.model.Expr;
import dev.dxilkit.hlsl.model.ObjectKind;
import dev.dxilkit.hlsl.model.ObjectType;
import dev.dxilkit.hlsl.model.Variable;
import dev.dxilkit.ir.ConstantInt;
import dev.dxilkit.ir.Constants;
import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.Type;
import dev.dxilkit.ir.Types;
import dev.dxilkit.ir.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Generates the operations of streams and patches, on the signatures of the function that is being made. */
final class PipelineObjects implements StageObjects {
  final NodeObjects nodes;
  private final Payloads payloads;
  @Nullable TessellatorPartitioning partitioning;
  /** Hull shaders share a patch-constant function where they agree on their signatures and their partitioning. */
  final Map<List<Object>, Function> patchFunctions = new HashMap<>();
  /** By stream number, which is a stream's value. */
  private final List<Stream> streams = new ArrayList<>();
  private final Map<ObjectKind, LValue> patches = new HashMap<>();

  private record Stream(ObjectType type, LValue vertex) {}

  PipelineObjects(NodeObjects nodes, Payloads payloads) {
    this.payloads = payloads;
    this.nodes = nodes;
  }

  /** Forgets the parameters of the last function. */
  void reset() {
    streams.clear();
    patches.clear();
  }

  RValue addStream(ObjectType type, LValue vertex) {
    streams.add(new Stream(type, vertex));
    return RValue.of(Constants.i32(streams.size() - 1));
  }

  /** A function has one patch of each kind, so the value says nothing. */
  RValue addPatch(ObjectType type, LValue points) {
    patches.put(type.kind(), points);
    return RValue.of(Constants.i32(0));
  }

  @Override
  public @Nullable TessellatorPartitioning partitioning() {
    return partitioning;
  }

  @Override
  public void checkPayload(Expr payload) {
    payloads.require(payload.type(), payload.root() instanceof Variable variable ? variable.at() : payload.at());
  }

  @Override
  public Type[] representation(ObjectType type) {
    return new Type[] {type.kind().isNodeObject() ? NodeObjects.handleType(type) : Types.I32};
  }

  @Override
  public RValue evaluate(Generator generator, Expr.Builtin call) {
    ObjectType type = (ObjectType) call.arguments().getFirst().type();
    if (type.kind().isNodeObject()) {
      return nodes.evaluate(generator, call);
    }
    if (type.kind().isPatch()) {
      return locate(generator, call).load();
    }
    int stream = streamNumber(generator, type, generator.scalar(call.arguments().getFirst()));
    boolean append = call.arguments().size() > 1;
    if (append) {
      RValue vertex = generator.evaluate(call.arguments().get(1));
      generator.at(call.at());
      streams.get(stream).vertex.store(vertex);
    }
    generator.code().op(append ? DxilOp.EMIT_STREAM : DxilOp.CUT_STREAM, Constants.i8(stream));
    return RValue.NOTHING;
  }

  private int streamNumber(Generator generator, ObjectType type, Value value) {
    if (value instanceof ConstantInt number && number.unsigned() < streams.size()) {
      return number.intValue();
    }
    int found = -1;
    for (int i = 0; i < streams.size(); i++) {
      if (streams.get(i).type.equals(type)) {
        found = found == -1 ? i : -2;
      }
    }
    if (found < 0) {
      throw generator.error("this must always be the same one of the geometry shader's streams");
    }
    return found;
  }

  @Override
  public LValue locate(Generator generator, Expr.Builtin call) {
    ObjectType type = (ObjectType) call.arguments().getFirst().type();
    if (type.kind().isNodeObject()) {
      return nodes.locate(generator, call);
    }
    LValue points = patches.get(type.kind());
    if (points == null || !points.type().part(0).equals(type.element())) {
      throw generator.error("this '" + type + "' is no parameter of the entry point");
    }
    generator.evaluate(call.arguments().getFirst());
    return points.element(generator.scalar(call.arguments().get(1)));
  }
}
