package dev.dxilkit.executor.decode;

import dev.dxilkit.dxil.metadata.resource.Binding;
import dev.dxilkit.dxil.metadata.resource.Resource;
import dev.dxilkit.dxil.metadata.resource.ResourceClass;
import dev.dxilkit.dxil.metadata.resource.ResourceKind;
import dev.dxilkit.dxil.metadata.resource.ResourceProperties;
import dev.dxilkit.dxil.metadata.resource.Resources;
import dev.dxilkit.dxil.op.OperandName;
import dev.dxilkit.executor.machine.Cell;
import dev.dxilkit.executor.machine.Program;
import dev.dxilkit.executor.math.IntegerOp;
import dev.dxilkit.executor.math.Scalar;
import dev.dxilkit.executor.resource.Range;
import dev.dxilkit.ir.ConstantExpr;
import dev.dxilkit.ir.GlobalVariable;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Decodes the DXIL ops that make handles. They take no step: a handle is its index, beside a range's number. */
final class HandleOps {
  private static final ResourceProperties UNANNOTATED = new ResourceProperties(0, 0);

  private final StepEmitter emitter;
  private final Values values;
  private final Resources resources;
  private final List<Range> ranges = new ArrayList<>();
  private final Map<List<Object>, Integer> numbers = new HashMap<>();
  private final IdentityHashMap<Value, Resource> symbols = new IdentityHashMap<>();
  private final Declarations declarations;

  HandleOps(StepEmitter emitter, Values values, Resources resources, Declarations declarations) {
    this.declarations = declarations;
    this.emitter = emitter;
    this.values = values;
    this.resources = resources;
    for (Resource resource : resources.all()) {
      GlobalVariable variable = resource.variable();
      if (variable != null) {
        symbols.put(variable, resource);
      }
    }
  }

  List<Range> ranges() {
    return ranges;
  }

  /** Tells whether a handle's structured buffer is known to have an unsigned field at an offset. */
  boolean holdsUnsigned(Cell handle, int offset) {
    Range range = range(handle);
    return range != null && declarations.isUnsigned(range.registers(), offset);
  }

  /** Returns the handle, or null if the op is of another family. */
  @Nullable
  Cell decode(DecodedCall call) {
    return switch (call.op()) {
      case CREATE_HANDLE -> fromMetadata(call);
      case CREATE_HANDLE_FROM_BINDING -> fromBinding(call);
      case CREATE_HANDLE_FROM_HEAP ->
          handle(call.cell(OperandName.INDEX), null, call.constant(OperandName.SAMPLER_HEAP, 2) == 1, UNANNOTATED);
      case CREATE_HANDLE_FOR_LIB -> fromSymbol(call.call().operand(0));
      case ANNOTATE_HANDLE -> annotate(call);
      default -> null;
    };
  }

  private Cell fromMetadata(DecodedCall call) {
    List<Resource> declared = resources.of(call.kind(OperandName.RESOURCE_CLASS, ResourceClass.values()));
    Resource resource = call.choose(OperandName.RANGE_ID, declared);
    return handle(call.cell(2), resource);
  }

  private Cell fromBinding(DecodedCall call) {
    Cell[] fields = call.vector(0);
    int lower = known(fields[0]);
    int upper = known(fields[1]);
    ResourceClass resourceClass = ResourceClass.of(known(fields[3]));
    if (resourceClass == null) {
      throw new Refusal("the binding has an unknown class of resources");
    }
    Binding binding = new Binding(resourceClass, known(fields[2]), lower,
        upper == Binding.UNBOUNDED ? Binding.UNBOUNDED : upper - lower + 1);
    return handle(call.cell(OperandName.INDEX), binding, false, UNANNOTATED);
  }

  /** Tells whether an instruction leads from a library's resource variable to the op that makes its handle. */
  boolean readsSymbol(Instruction instruction) {
    Opcode opcode = instruction.opcode();
    return !symbols.isEmpty() && (opcode == Opcode.LOAD || opcode == Opcode.GETELEMENTPTR || opcode == Opcode.BITCAST)
        && symbols.containsKey(root(instruction.operand(0), new ArrayList<>()));
  }

  private Cell fromSymbol(Value loaded) {
    List<Value> indices = new ArrayList<>();
    Resource resource = loaded instanceof Instruction load && load.opcode() == Opcode.LOAD
        ? symbols.get(root(load.pointer(), indices))
        : null;
    if (resource == null || indices.size() > 1) {
      throw new Refusal("CreateHandleForLib needs a load of a resource, or of a member of a flat array of them");
    }
    Cell index = emitter.constant(Integer.toUnsignedLong(resource.binding().lowerBound()));
    for (Value member : indices) {
      index = emitter.compute(IntegerOp.ADD, Scalar.I32, index, values.scalar(member).lowHalf());
    }
    return handle(index, resource);
  }

  /** Looks through the cast and the address computation that DXC puts before the load, and notes the indices. */
  private static Value root(Value start, List<Value> indices) {
    Value pointer = start;
    for (int depth = 0; depth < 3; depth++) {
      List<? extends Value> operands = List.of();
      if (pointer instanceof ConstantExpr expression) {
        operands = expression.operands();
      } else if (pointer instanceof Instruction step
          && (step.opcode() == Opcode.GETELEMENTPTR || step.opcode() == Opcode.BITCAST)) {
        operands = List.of(step.operands());
      }
      if (!operands.isEmpty()) {
        indices.addAll(operands.subList(Math.min(2, operands.size()), operands.size()));
        pointer = operands.getFirst();
      }
    }
    return pointer;
  }

  private Cell annotate(DecodedCall call) {
    Cell handle = call.cell(0);
    ResourceProperties properties = new ResourceProperties(known(call.vector(1)[0]), known(call.vector(1)[1]));
    Range range = range(handle);
    return range == null ? handle : handle(handle, range.registers(), range.samplerHeap(), properties);
  }

  /** Returns a handle's range, if it is the same for all threads. */
  @Nullable
  Range range(Cell handle) {
    Integer number = emitter.known(handle.high());
    return number == null || number < 1 || number > ranges.size() ? null : ranges.get(number - 1);
  }

  private Cell handle(Cell index, Resource resource) {
    return handle(index, resource.binding(), false, resource.properties());
  }

  /** Handles count ranges from 1, so that an undefined handle names none. */
  private Cell handle(Cell index, @Nullable Binding registers, boolean samplerHeap, ResourceProperties properties) {
    if (properties.uavOptions().globallyCoherent()) {
      emitter.note(Program.Trait.COHERENT_MEMORY);
    }
    if (properties.uavOptions().rasterizerOrdered()) {
      emitter.note(Program.Trait.ORDERED_MEMORY);
    }
    ResourceKind kind = properties.kind();
    boolean writable = registers == null ? properties.isUav() : registers.resourceClass() == ResourceClass.UAV;
    Range range = new Range(registers, samplerHeap, kind, writable, properties.uavOptions().rasterizerOrdered(),
        kind == ResourceKind.STRUCTURED_BUFFER ? Math.max(1, properties.stride()) : 0, properties.componentCount(),
        declarations.name(registers));
    List<Object> key = List.of(registers == null ? samplerHeap : registers, properties.word0(), properties.word1());
    if (numbers.putIfAbsent(key, ranges.size() + 1) == null) {
      ranges.add(range);
    }
    return new Cell(index.low(), emitter.word(Objects.requireNonNull(numbers.get(key))));
  }

  private int known(Cell cell) {
    Integer value = emitter.known(cell.low());
    if (value == null) {
      throw new Refusal("a resource's binding and properties must be constants");
    }
    return value;
  }
}
