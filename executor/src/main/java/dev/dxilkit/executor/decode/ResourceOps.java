package dev.dxilkit.executor.decode;

import dev.dxilkit.executor.machine.Cell;
import dev.dxilkit.executor.math.Conversion;
import dev.dxilkit.executor.math.IntegerOp;
import dev.dxilkit.executor.math.Scalar;
import dev.dxilkit.executor.resource.Range;
import dev.dxilkit.executor.step.Dimensions;
import dev.dxilkit.executor.step.MappedStatus;
import dev.dxilkit.executor.step.ResourceAtomic;
import dev.dxilkit.executor.step.ResourceLoad;
import dev.dxilkit.executor.step.ResourceStore;
import dev.dxilkit.executor.step.Sample;
import dev.dxilkit.executor.step.Site;
import dev.dxilkit.executor.step.UpdateCounter;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Decodes the DXIL ops that read and write buffers and textures. */
final class ResourceOps {
  private static final int CHANNELS = 4;
  private static final List<IntegerOp> ATOMICS = List.of(IntegerOp.ADD, IntegerOp.AND, IntegerOp.OR, IntegerOp.XOR,
      IntegerOp.SMIN, IntegerOp.SMAX, IntegerOp.UMIN, IntegerOp.UMAX, IntegerOp.EXCHANGE);

  private final Emitter emitter;
  private final HandleOps handles;
  private final WaveOps waves;
  private final boolean native16Bit;
  private boolean usesAtomics;

  ResourceOps(Emitter emitter, HandleOps handles, WaveOps waves, boolean native16Bit) {
    this.emitter = emitter;
    this.handles = handles;
    this.waves = waves;
    this.native16Bit = native16Bit;
  }

  boolean usesAtomics() {
    return usesAtomics;
  }

  /** Returns the result, or null if the op is of another family. */
  Cell @Nullable [] decode(Call call) {
    return switch (call.op()) {
      case CBUFFER_LOAD_LEGACY -> row(call);
      case CBUFFER_LOAD ->
          new Cell[] {load(site(call, call.cell(1), Cell.ZERO, Site.Shape.BUFFER), call.firstResult(), 0)};
      case BUFFER_LOAD, RAW_BUFFER_LOAD, RAW_BUFFER_VECTOR_LOAD -> load(call, bufferSite(call));
      case TEXTURE_LOAD -> load(call, new Site(call.cell(0), moved(call, 0), moved(call, 1), call.cell(1),
          Site.Shape.TEXTURE));
      case BUFFER_STORE, RAW_BUFFER_STORE -> store(call, bufferSite(call), 3);
      case TEXTURE_STORE -> store(call, site(call, call.cell(1), call.cell(2), Site.Shape.TEXTURE), 4);
      case RAW_BUFFER_VECTOR_STORE -> storeVector(call);
      case ATOMIC_BIN_OP -> atomic(call, call.choose("atomicOp", ATOMICS));
      case ATOMIC_COMPARE_EXCHANGE -> atomic(call, IntegerOp.COMPARE_EXCHANGE);
      case BUFFER_UPDATE_COUNTER -> counter(call);
      case CHECK_ACCESS_FULLY_MAPPED ->
          new Cell[] {emitter.convert(Conversion.Kind.RESIZE, Scalar.I32, Scalar.I1, call.cell(0))};
      case GET_DIMENSIONS -> dimensions(call);
      case SAMPLE, SAMPLE_BIAS, SAMPLE_CMP, SAMPLE_CMP_BIAS ->
          sample(call, Sample.Kind.FILTERED, implicitGradients(call), call.cell("bias"));
      case SAMPLE_GRAD, SAMPLE_CMP_GRAD -> sample(call, Sample.Kind.FILTERED,
          List.of(call.cell("ddx0"), call.cell("ddx1"), call.cell("ddy0"), call.cell("ddy1")), Cell.ZERO);
      case SAMPLE_LEVEL -> sample(call, Sample.Kind.FILTERED, List.of(), call.cell("LOD"));
      case SAMPLE_CMP_LEVEL, SAMPLE_CMP_LEVEL_ZERO -> sample(call, Sample.Kind.FILTERED, List.of(), call.cell("lod"));
      case TEXTURE_GATHER, TEXTURE_GATHER_CMP -> sample(call, Sample.Kind.GATHERED, List.of(), Cell.ZERO);
      case TEXTURE_GATHER_RAW -> sample(call, Sample.Kind.RAW_TEXELS, List.of(), Cell.ZERO);
      case CALCULATE_LOD -> sample(call, call.choose("clamped", List.of(Sample.Kind.LEVEL, Sample.Kind.CLAMPED_LEVEL)),
          implicitGradients(call), Cell.ZERO);
      default -> null;
    };
  }

  private static Site site(Call call, Cell x, Cell y, Site.Shape shape) {
    return new Site(call.cell(0), x, y, Cell.ZERO, shape);
  }

  private static Site bufferSite(Call call) {
    return site(call, call.cell(1), call.cell(2), Site.Shape.BUFFER);
  }

  private Cell moved(Call call, int axis) {
    return emitter.compute(IntegerOp.ADD, Scalar.I32, call.cell("coord" + axis), call.cell("offset" + axis));
  }

  /** Without native 16-bit types, they are minimum precisions, which take 32 bits in an untyped buffer. */
  private Scalar stored(Site site, Scalar type) {
    if (native16Bit || type.bits() != Short.SIZE) {
      return type;
    }
    Range range = handles.range(site.handle());
    return range != null && range.stride() == Range.TYPED ? type : type.isFloat() ? Scalar.F32 : Scalar.I32;
  }

  private Cell load(Site site, Scalar type, int index) {
    Scalar stored = stored(site, type);
    Cell value = emitter.cell(stored);
    emitter.add(new ResourceLoad(site, stored, index, value));
    Conversion.Kind narrowing = type.isFloat() ? Conversion.Kind.FLOAT_TO_FLOAT : Conversion.Kind.RESIZE;
    return stored == type ? value : emitter.convert(narrowing, stored, type, value);
  }

  private Cell[] row(Call call) {
    Site site = site(call, call.cell(1), Cell.ZERO, Site.Shape.ROW);
    Cell[] result = new Cell[Shapes.count(call.resultType())];
    for (int i = 0; i < result.length; i++) {
      result[i] = call.uses(i) ? load(site, call.firstResult(), i) : Cell.ZERO;
    }
    return result;
  }

  /** The result is four values or one vector, and then the status. */
  private Cell[] load(Call call, Site site) {
    Scalar type = call.firstResult();
    Cell[] result = new Cell[Shapes.count(call.resultType())];
    int fields = (int) call.resultType().memberCount();
    int count = result.length - 1;
    for (int i = 0; i < count; i++) {
      result[i] = call.uses(fields == 2 ? 0 : i) ? load(site, type, i) : Cell.ZERO;
    }
    result[count] = Cell.ZERO;
    if (call.uses(fields - 1)) {
      int read = call.has("mask") ? Integer.SIZE - Integer.numberOfLeadingZeros(mask(call)) : fields == 2 ? count : 1;
      result[count] = emitter.cell(Scalar.I32);
      emitter.add(new MappedStatus(site, read * type.bytes(), result[count]));
    }
    return result;
  }

  private static int mask(Call call) {
    return call.constant("mask", 1 << CHANNELS);
  }

  private Cell[] store(Call call, Site site, int firstValue) {
    for (int i = 0; i < CHANNELS; i++) {
      if ((mask(call) & (1 << i)) != 0) {
        store(site, call.type(firstValue), i, call.cell(firstValue + i));
      }
    }
    return new Cell[0];
  }

  private Cell[] storeVector(Call call) {
    Cell[] vector = call.vector(3);
    for (int i = 0; i < vector.length; i++) {
      store(bufferSite(call), call.type(3), i, vector[i]);
    }
    return new Cell[0];
  }

  private void store(Site site, Scalar type, int index, Cell value) {
    Scalar stored = stored(site, type);
    Conversion.Kind widening = type.isFloat() ? Conversion.Kind.FLOAT_TO_FLOAT : Conversion.Kind.SIGN_EXTEND;
    emitter.add(
        new ResourceStore(site, stored, index,
            stored == type ? value : emitter.convert(widening, type, stored, value)));
  }

  private Cell[] atomic(Call call, IntegerOp update) {
    usesAtomics = true;
    Cell[] old = emitter.cells(call.resultType());
    emitter.add(new ResourceAtomic(site(call, call.cell("offset0"), call.cell("offset1"), Site.Shape.ANY),
        call.firstResult(), update, old[0], call.cell("newValue"), call.cell("compareValue")));
    return old;
  }

  private Cell[] counter(Call call) {
    Cell[] count = emitter.cells(call.resultType());
    emitter.add(new UpdateCounter(call.cell(0), call.cell(1), count[0]));
    return count;
  }

  private Cell[] dimensions(Call call) {
    Cell[] result = {emitter.cell(Scalar.I32), emitter.cell(Scalar.I32), Cell.ZERO, emitter.cell(Scalar.I32)};
    emitter.add(new Dimensions(call.cell(0), call.cell(1), result[0], result[1], result[3]));
    return result;
  }

  private List<Cell> implicitGradients(Call call) {
    Cell u = call.cell("coord0");
    Cell v = call.cell("coord1");
    return List.of(waves.derivative(Scalar.F32, u, false, false), waves.derivative(Scalar.F32, v, false, false),
        waves.derivative(Scalar.F32, u, true, false), waves.derivative(Scalar.F32, v, true, false));
  }

  private Cell[] sample(Call call, Sample.Kind kind, List<Cell> gradients, Cell bias) {
    Cell[] result = emitter.cells(call.resultType());
    Sample.Source source = new Sample.Source(call.cell(0), call.cell(1), call.cell("coord0"), call.cell("coord1"),
        call.cell("offset0"), call.cell("offset1"));
    emitter.add(new Sample(kind, call.firstResult(), source, new Sample.Detail(gradients, bias, call.cell("clamp")),
        call.has("compareValue") ? call.cell("compareValue") : null, call.cell("channel"),
        List.of(Arrays.copyOf(result, Math.min(result.length, CHANNELS)))));
    if (result.length > CHANNELS) {
      // A pipeline's textures are always mapped whole.
      result[CHANNELS] = emitter.constant(1);
    }
    return result;
  }
}
