package dev.dxilkit.executor.decode;

import dev.dxilkit.dxil.op.OperandName;
import dev.dxilkit.executor.machine.AddressOperands;
import dev.dxilkit.executor.machine.Cell;
import dev.dxilkit.executor.math.Conversion;
import dev.dxilkit.executor.math.Scalar;
import dev.dxilkit.executor.resource.Lookup;
import dev.dxilkit.executor.resource.Lookup.Detail;
import dev.dxilkit.executor.resource.Lookup.Kind;
import dev.dxilkit.executor.resource.Range;
import dev.dxilkit.executor.step.Feedback;
import dev.dxilkit.executor.step.Sample;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Decodes the DXIL ops that filter a texture. */
final class SampleOps {
  private static final int CHANNELS = 4;
  private static final List<OperandName> FEEDBACK_COORDINATES =
      List.of(OperandName.C0, OperandName.C1, OperandName.C2, OperandName.C3);
  private static final List<OperandName> DDX = List.of(OperandName.DDX0, OperandName.DDX1, OperandName.DDX2);
  private static final List<OperandName> DDY = List.of(OperandName.DDY0, OperandName.DDY1, OperandName.DDY2);

  private final StepEmitter emitter;
  private final HandleOps handles;
  private final WaveOps waves;

  SampleOps(StepEmitter emitter, HandleOps handles, WaveOps waves) {
    this.emitter = emitter;
    this.handles = handles;
    this.waves = waves;
  }

  /** Returns the result, or null if the op is of another family. */
  Cell @Nullable [] decode(DecodedCall call) {
    return switch (call.op()) {
      case SAMPLE, SAMPLE_BIAS, SAMPLE_CMP, SAMPLE_CMP_BIAS -> sample(call, Kind.FILTERED, Detail.QUAD);
      case SAMPLE_GRAD, SAMPLE_CMP_GRAD -> sample(call, Kind.FILTERED, Detail.GRADIENTS);
      case SAMPLE_LEVEL, SAMPLE_CMP_LEVEL, SAMPLE_CMP_LEVEL_ZERO -> sample(call, Kind.FILTERED, Detail.STATED);
      case TEXTURE_GATHER, TEXTURE_GATHER_CMP -> sample(call, Kind.GATHERED, Detail.STATED);
      case TEXTURE_GATHER_RAW -> sample(call, Kind.RAW_TEXELS, Detail.STATED);
      case CALCULATE_LOD ->
          sample(call, call.choose(OperandName.CLAMPED, List.of(Kind.LEVEL, Kind.CLAMPED_LEVEL)), Detail.QUAD);
      case WRITE_SAMPLER_FEEDBACK, WRITE_SAMPLER_FEEDBACK_BIAS -> feedback(call, Detail.QUAD);
      case WRITE_SAMPLER_FEEDBACK_LEVEL -> feedback(call, Detail.STATED);
      case WRITE_SAMPLER_FEEDBACK_GRAD -> feedback(call, Detail.GRADIENTS);
      default -> null;
    };
  }

  private Cell[] sample(DecodedCall call, Kind kind, Detail detail) {
    Cell[] result = emitter.cells(call.resultType());
    Lookup.Form form = new Lookup.Form(kind, detail, call.has(OperandName.COMPARE_VALUE), call.firstResult());
    emitter
        .add(new Sample(form, call.cell(0), call.cell(1), operands(call, call.cell(0), DecodedCall.COORDINATES, detail),
            List.of(Arrays.copyOf(result, Math.min(result.length, CHANNELS)))));
    if (result.length > CHANNELS) {
      // A texture is always mapped whole.
      result[CHANNELS] = emitter.constant(1);
    }
    return result;
  }

  private Cell[] feedback(DecodedCall call, Detail detail) {
    Cell sampled = emitter.cell(Scalar.F32);
    emitter.add(new Sample(new Lookup.Form(Kind.FILTERED, detail, false, Scalar.F32), call.cell(1), call.cell(2),
        operands(call, call.cell(1), FEEDBACK_COORDINATES, detail), List.of(sampled)));
    emitter.add(new Feedback(AddressOperands.of(call.cell(0), Cell.ZERO), sampled));
    return new Cell[0];
  }

  private List<Cell> operands(DecodedCall call, Cell texture, List<OperandName> coordinates, Detail detail) {
    Cell[] operands = new Cell[Lookup.OPERANDS];
    Arrays.fill(operands, Cell.ZERO);
    for (int axis = 0; axis < CHANNELS; axis++) {
      operands[Lookup.COORDINATES + axis] = call.cellOrZero(coordinates.get(axis));
    }
    Range range = handles.range(texture);
    for (int axis = 0; axis < (range == null ? 3 : range.dimensions()); axis++) {
      Cell value = operands[Lookup.COORDINATES + axis];
      boolean quad = detail == Detail.QUAD;
      operands[Lookup.OFFSETS + axis] = toFloat(call.cellOrZero(DecodedCall.OFFSETS.get(axis)));
      operands[Lookup.DDX + axis] =
          quad ? waves.derivative(Scalar.F32, value, false, false) : call.cellOrZero(DDX.get(axis));
      operands[Lookup.DDY + axis] =
          quad ? waves.derivative(Scalar.F32, value, true, false) : call.cellOrZero(DDY.get(axis));
    }
    operands[Lookup.BIAS] = call.cellOrZero(call.has(OperandName.BIAS) ? OperandName.BIAS : OperandName.LOD);
    operands[Lookup.CLAMP] = call.cellOrZero(OperandName.CLAMP);
    operands[Lookup.REFERENCE] = call.cellOrZero(OperandName.COMPARE_VALUE);
    operands[Lookup.CHANNEL] = toFloat(call.cellOrZero(OperandName.CHANNEL));
    return List.of(operands);
  }

  private Cell toFloat(Cell integer) {
    return integer.equals(Cell.ZERO)
        ? integer
        : emitter.convert(Conversion.Kind.SIGNED_TO_FLOAT, Scalar.I32, Scalar.F32, integer);
  }
}
