package dev.dxilkit.executor.decode;

import dev.dxilkit.dxil.metadata.EntryPoint;
import dev.dxilkit.dxil.op.BarrierMemoryFlag;
import dev.dxilkit.dxil.op.BarrierModeFlag;
import dev.dxilkit.dxil.op.BarrierSemanticFlag;
import dev.dxilkit.dxil.op.OperandName;
import dev.dxilkit.dxil.op.QuadOpKind;
import dev.dxilkit.dxil.op.QuadVoteOpKind;
import dev.dxilkit.dxil.op.SignedOpKind;
import dev.dxilkit.dxil.op.WaveBitOpKind;
import dev.dxilkit.dxil.op.WaveMultiPrefixOpKind;
import dev.dxilkit.dxil.op.WaveOpKind;
import dev.dxilkit.executor.machine.Barrier;
import dev.dxilkit.executor.machine.Builtin;
import dev.dxilkit.executor.machine.Cell;
import dev.dxilkit.executor.machine.Program;
import dev.dxilkit.executor.machine.Step;
import dev.dxilkit.executor.math.Comparison;
import dev.dxilkit.executor.math.FloatOp;
import dev.dxilkit.executor.math.IntegerOp;
import dev.dxilkit.executor.math.Operation;
import dev.dxilkit.executor.math.Scalar;
import dev.dxilkit.executor.step.Match;
import dev.dxilkit.executor.step.Prefix;
import dev.dxilkit.executor.step.QuadPair;
import dev.dxilkit.executor.step.Reduce;
import dev.dxilkit.executor.step.Shuffle;
import dev.dxilkit.executor.step.WithoutHelpers;
import dev.dxilkit.ir.Function;
import dev.dxilkit.spec.table.Stage;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Decodes the DXIL ops that tell threads apart or let them work together: ids, barriers, waves and quads. */
final class WaveOps {
  private static final int MASK_WORDS = 4;
  private static final int ANY_FLAGS = 1 << 16;

  private final StepEmitter emitter;
  private final boolean skipsHelpers;

  WaveOps(StepEmitter emitter, EntryPoint entry) {
    this.emitter = emitter;
    Function function = entry.function();
    skipsHelpers = entry.stage() == Stage.PIXEL && function != null
        && !function.attributes().function().has("waveops-include-helper-lanes");
  }

  /** Returns the result, or null if the op is of another family. */
  Cell @Nullable [] decode(DecodedCall call) {
    return switch (call.op()) {
      case THREAD_ID -> one(emitter.builtin(Builtin.THREAD_X, axis(call)));
      case GROUP_ID -> one(emitter.builtin(Builtin.GROUP_X, axis(call)));
      case THREAD_ID_IN_GROUP -> one(emitter.builtin(Builtin.IN_GROUP_X, axis(call)));
      case FLATTENED_THREAD_ID_IN_GROUP -> one(emitter.builtin(Builtin.FLAT_IN_GROUP));
      case WAVE_GET_LANE_INDEX -> ofWave(Builtin.LANE_IN_WAVE);
      case WAVE_GET_LANE_COUNT -> ofWave(Builtin.WAVE_SIZE);
      case GET_GROUP_WAVE_INDEX -> ofWave(Builtin.WAVE_IN_GROUP);
      case GET_GROUP_WAVE_COUNT -> ofWave(Builtin.WAVE_COUNT);
      case IS_HELPER_LANE -> isHelper();
      case BARRIER -> {
        int mode = call.constant(OperandName.BARRIER_MODE, ANY_FLAGS);
        yield barrier(BarrierModeFlag.GROUP_SYNC.isIn(mode), BarrierModeFlag.GROUP_SHARED.isIn(mode),
            BarrierModeFlag.DEVICE_RESOURCES.isIn(mode) || BarrierModeFlag.GROUP_RESOURCES.isIn(mode));
      }
      case BARRIER_BY_MEMORY_TYPE -> {
        int memory = call.constant(OperandName.MEMORY_TYPE_FLAGS, ANY_FLAGS);
        yield barrier(waits(call), BarrierMemoryFlag.GROUP_SHARED.isIn(memory),
            BarrierMemoryFlag.RESOURCES.isIn(memory));
      }
      case BARRIER_BY_MEMORY_HANDLE -> barrier(waits(call), false, true);
      case WAVE_IS_FIRST_LANE -> one(emitter.compute(Comparison.SAME, Scalar.I32, lane(), firstLane()));
      case WAVE_ANY_TRUE -> one(reduce(IntegerOp.OR, Scalar.I1, call.cell(0)));
      case WAVE_ALL_TRUE -> one(reduce(IntegerOp.AND, Scalar.I1, call.cell(0)));
      case WAVE_ALL_BIT_COUNT -> one(reduce(IntegerOp.ADD, Scalar.I32, call.cell(0)));
      case WAVE_PREFIX_BIT_COUNT, WAVE_MULTI_PREFIX_BIT_COUNT -> prefix(IntegerOp.ADD, Scalar.I32, call);
      case WAVE_ACTIVE_ALL_EQUAL -> allEqual(call);
      case WAVE_ACTIVE_BALLOT -> match(new Cell[] {emitter.constant(1)}, call.vector(0));
      case WAVE_MATCH -> match(call.vector(0), call.vector(0));
      case WAVE_READ_LANE_AT -> {
        emitter.note(Program.Trait.WAVES);
        yield shuffle(call, call.cell(1));
      }
      case WAVE_READ_LANE_FIRST -> shuffle(call, firstLane());
      case WAVE_ACTIVE_OP -> reduce(arithmetic(call), call);
      case WAVE_ACTIVE_BIT -> reduce(bitwise(call), call);
      case WAVE_PREFIX_OP ->
          prefix(call.choose(OperandName.OP, List.of(sum(call), product(call))), call.type(0), call);
      case WAVE_MULTI_PREFIX_OP -> prefix(partitioned(call), call.type(0), call);
      case QUAD_READ_LANE_AT -> shuffle(call, word(IntegerOp.OR, quadLane(3, 0), mask(call.cell(1), 3)));
      case QUAD_OP -> shuffle(call, quadLane(0, across(call)));
      case QUAD_VOTE -> one(quadVote(call));
      case DERIV_COARSE_X -> derivatives(call, false, false);
      case DERIV_COARSE_Y -> derivatives(call, true, false);
      case DERIV_FINE_X -> derivatives(call, false, true);
      case DERIV_FINE_Y -> derivatives(call, true, true);
      default -> null;
    };
  }

  private static Cell[] one(Cell cell) {
    return new Cell[] {cell};
  }

  private Cell[] ofWave(Builtin builtin) {
    emitter.note(Program.Trait.WAVES);
    return one(emitter.builtin(builtin));
  }

  private static int axis(DecodedCall call) {
    return call.constant(OperandName.COMPONENT, 3);
  }

  private static boolean waits(DecodedCall call) {
    return BarrierSemanticFlag.GROUP_SYNC.isIn(call.constant(OperandName.SEMANTIC_FLAGS, ANY_FLAGS));
  }

  private Cell[] barrier(boolean waits, boolean shared, boolean uavs) {
    emitter.add(new Barrier(waits, shared, uavs));
    return new Cell[0];
  }

  /** A later {@code discard} changes the built-in register, so the answer is a copy. */
  private Cell[] isHelper() {
    Cell[] result = one(emitter.cell(Scalar.I1));
    emitter.copy(result, one(emitter.builtin(Builtin.HELPER)));
    return result;
  }

  private void combine(Step step) {
    emitter.note(Program.Trait.WAVES);
    emitter.add(skipsHelpers ? new WithoutHelpers(step) : step);
  }

  private Cell lane() {
    return emitter.builtin(Builtin.LANE_IN_WAVE);
  }

  private Cell firstLane() {
    return reduce(IntegerOp.UMIN, Scalar.I32, lane());
  }

  private static Operation sum(DecodedCall call) {
    return call.type(0).isFloat() ? FloatOp.ADD : IntegerOp.ADD;
  }

  private static Operation product(DecodedCall call) {
    return call.type(0).isFloat() ? FloatOp.MUL : IntegerOp.MUL;
  }

  private static Operation arithmetic(DecodedCall call) {
    boolean isFloat = call.type(0).isFloat();
    boolean signed = !isFloat && call.kind(OperandName.SOP, SignedOpKind.values()) == SignedOpKind.SIGNED;
    return switch (call.kind(OperandName.OP, WaveOpKind.values())) {
      case SUM -> sum(call);
      case PRODUCT -> product(call);
      case MIN -> isFloat ? FloatOp.MIN : signed ? IntegerOp.SMIN : IntegerOp.UMIN;
      case MAX -> isFloat ? FloatOp.MAX : signed ? IntegerOp.SMAX : IntegerOp.UMAX;
    };
  }

  private static Operation bitwise(DecodedCall call) {
    return switch (call.kind(OperandName.OP, WaveBitOpKind.values())) {
      case AND -> IntegerOp.AND;
      case OR -> IntegerOp.OR;
      case XOR -> IntegerOp.XOR;
    };
  }

  private static Operation partitioned(DecodedCall call) {
    return switch (call.kind(OperandName.OP, WaveMultiPrefixOpKind.values())) {
      case SUM -> sum(call);
      case PRODUCT -> product(call);
      case AND -> IntegerOp.AND;
      case OR -> IntegerOp.OR;
      case XOR -> IntegerOp.XOR;
    };
  }

  /** Returns the bits in which the other lane's index differs. */
  private static int across(DecodedCall call) {
    return switch (call.kind(OperandName.OP, QuadOpKind.values())) {
      case READ_ACROSS_X -> 1;
      case READ_ACROSS_Y -> 2;
      case READ_ACROSS_DIAGONAL -> 3;
    };
  }

  private Cell reduce(Operation operation, Scalar type, Cell value) {
    Cell result = emitter.cell(type);
    combine(new Reduce(emitter.flushing(operation, type), type, result, value));
    return result;
  }

  private Cell[] reduce(Operation operation, DecodedCall call) {
    Cell[] result = call.vector(0).clone();
    for (int i = 0; i < result.length; i++) {
      result[i] = reduce(operation, call.type(0), result[i]);
    }
    return result;
  }

  private Cell[] prefix(Operation operation, Scalar type, DecodedCall call) {
    long identity = 0;
    if (operation == IntegerOp.AND) {
      identity = type.mask();
    } else if (operation == IntegerOp.MUL || operation == FloatOp.MUL) {
      identity = type.isFloat() ? type.encode(1) : 1;
    }
    List<Cell> mask = call.has(OperandName.MASK0) ? call.cells(1, 1 + MASK_WORDS) : List.of();
    Cell[] result = emitter.cells(call.resultType());
    for (int i = 0; i < result.length; i++) {
      combine(new Prefix(emitter.flushing(operation, type), type, identity, result[i], call.vector(0)[i], mask));
    }
    return result;
  }

  private Cell[] allEqual(DecodedCall call) {
    Cell[] result = shuffle(call, firstLane());
    for (int i = 0; i < result.length; i++) {
      result[i] = reduce(IntegerOp.AND, Scalar.I1,
          emitter.compute(Comparison.SAME, call.type(0), result[i], call.vector(0)[i]));
    }
    return result;
  }

  private Cell[] match(Cell[] own, Cell[] theirs) {
    Cell[] words = new Cell[MASK_WORDS];
    for (int i = 0; i < words.length; i++) {
      words[i] = emitter.cell(Scalar.I32);
    }
    combine(new Match(List.of(words), List.of(own), List.of(theirs)));
    return words;
  }

  private Cell shuffle(Scalar type, Cell value, Cell index, Cell absent) {
    Cell result = emitter.cell(type);
    emitter.add(new Shuffle(result, value, index, absent));
    return result;
  }

  private Cell[] shuffle(DecodedCall call, Cell index) {
    Cell[] result = call.vector(0).clone();
    for (int i = 0; i < result.length; i++) {
      result[i] = shuffle(call.type(0), result[i], index, emitter.undefined(call.type(0)));
    }
    return result;
  }

  /** Returns the lane's index with some bits cleared, and then some flipped. Bit 0 is x in the quad, and bit 1 is y. */
  private Cell quadLane(int cleared, int flipped) {
    emitter.note(Program.Trait.QUADS);
    return word(IntegerOp.XOR, mask(lane(), ~cleared), emitter.constant(flipped));
  }

  private Cell mask(Cell value, int bits) {
    return word(IntegerOp.AND, value, emitter.constant(Integer.toUnsignedLong(bits)));
  }

  private Cell word(IntegerOp op, Cell a, Cell b) {
    return emitter.compute(op, Scalar.I32, a, b);
  }

  /** "All" is decoded as "none fails", so that a lane which is not active has no say in either vote. */
  private Cell quadVote(DecodedCall call) {
    Cell invert = emitter.constant(call.kind(OperandName.OP, QuadVoteOpKind.values()) == QuadVoteOpKind.ALL ? 1 : 0);
    Cell own = word(IntegerOp.XOR, call.cell(0), invert);
    Cell any = own;
    for (int other = 1; other < 4; other++) {
      any = word(IntegerOp.OR, any, shuffle(Scalar.I1, own, quadLane(0, other), Cell.ZERO));
    }
    return word(IntegerOp.XOR, any, invert);
  }

  private Cell[] derivatives(DecodedCall call, boolean vertical, boolean fine) {
    Cell[] result = call.vector(0).clone();
    for (int i = 0; i < result.length; i++) {
      result[i] = derivative(call.type(0), result[i], vertical, fine);
    }
    return result;
  }

  /** A fine derivative uses the lane's own row or column of the quad, and a coarse one the first. */
  Cell derivative(Scalar type, Cell value, boolean vertical, boolean fine) {
    emitter.note(Program.Trait.QUADS);
    int step = vertical ? 2 : 1;
    Cell near = emitter.cell(type);
    Cell far = emitter.cell(type);
    emitter.add(new QuadPair(fine ? step : 3, step, value, emitter.undefined(type), near, far));
    return emitter.compute(FloatOp.SUB, type, far, near);
  }
}
