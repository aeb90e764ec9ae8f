package dev.dxilkit.executor.decode;

import dev.dxilkit.dxil.metadata.ShaderMetadata;
import dev.dxilkit.dxil.op.DxilOp;
import dev.dxilkit.dxil.op.OpCall;
import dev.dxilkit.dxil.op.OpFunctions;
import dev.dxilkit.dxil.op.OpRules;
import dev.dxilkit.dxil.op.Overload;
import dev.dxilkit.executor.machine.Cell;
import dev.dxilkit.ir.FunctionType;
import dev.dxilkit.ir.Type;
import dev.dxilkit.ir.Value;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.Objects;
import java.util.Set;

/** Checks the types of a DXIL op's call, and passes it to its family. */
final class Ops {
  /** The shader flag that makes 16-bit types exact. */
  private static final long NATIVE_LOW_PRECISION = 1L << 23;

  private final Values values;
  private final boolean native16Bit;
  private final ArithmeticOps arithmetic;
  private final WaveOps waves;
  private final HandleOps handles;
  private final ResourceOps resources;
  private final SampleOps samples;
  private final StageOps stages;
  private final RayOps rays;
  private final IdentityHashMap<Value, Set<DxilOp>> checked = new IdentityHashMap<>();

  Ops(StepEmitter emitter, Values values, Variables variables, Blame blame, Shader shader) {
    ShaderMetadata metadata = shader.metadata();
    this.values = values;
    native16Bit = (metadata.flags() & NATIVE_LOW_PRECISION) != 0;
    arithmetic = new ArithmeticOps(emitter);
    waves = new WaveOps(emitter, shader.entry());
    handles = new HandleOps(emitter, values, metadata.resources(), new Declarations(shader.described()));
    resources = new ResourceOps(emitter, handles, blame, native16Bit);
    samples = new SampleOps(emitter, handles, waves);
    stages = new StageOps(emitter, variables, blame, shader.entry());
    rays = new RayOps(emitter);
  }

  HandleOps handles() {
    return handles;
  }

  int queryCount() {
    return rays.queryCount();
  }

  Cell[] decode(OpCall opCall) {
    DxilOp op = Objects.requireNonNull(opCall.builtIn());
    check(opCall, op);
    DecodedCall call = new DecodedCall(opCall, op, values);
    Cell handle = handles.decode(call);
    Cell[] result = handle == null ? arithmetic.decode(call) : new Cell[] {handle};
    result = result == null ? resources.decode(call) : result;
    result = result == null ? stages.decode(call) : result;
    result = result == null ? samples.decode(call) : result;
    result = result == null ? waves.decode(call) : result;
    result = result == null ? rays.decode(call) : result;
    if (result == null) {
      throw new Refusal("cannot run the op " + opCall.op().name());
    }
    return result;
  }

  /** Compares scalars rather than types, since structs are equal by name alone. */
  private void check(OpCall call, DxilOp op) {
    Value callee = call.instruction().callee();
    checked.putIfAbsent(callee, new HashSet<>());
    if (!Objects.requireNonNull(checked.get(callee)).add(op)) {
      return;
    }
    Overload overload = call.overload();
    if (overload == null || !OpRules.allows(call.op().overloads(), overload)) {
      throw new Refusal("the op " + call.op().name() + " has no overload for these types");
    }
    FunctionType expected = OpFunctions.type(call.op(), overload, true, native16Bit);
    FunctionType actual = call.instruction().callSite().type();
    boolean same = sameShape(expected.result(), actual.result())
        && expected.parameters().size() == actual.parameters().size();
    for (int i = 0; same && i < expected.parameters().size(); i++) {
      same = sameShape(expected.parameters().get(i), actual.parameters().get(i));
    }
    if (!same) {
      throw new Refusal("the op " + call.op().name() + " has the type " + expected + ", not " + actual);
    }
  }

  private static boolean sameShape(Type expected, Type actual) {
    return expected.memberCount() == actual.memberCount() && Shapes.scalars(expected).equals(Shapes.scalars(actual));
  }
}
