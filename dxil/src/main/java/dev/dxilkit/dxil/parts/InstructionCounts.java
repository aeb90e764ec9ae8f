package dev.dxilkit.dxil.parts;

import dev.dxilkit.dxil.flags.OpGroups;
import dev.dxilkit.dxil.metadata.ShaderMetadata;
import dev.dxilkit.dxil.op.DxilOp;
import dev.dxilkit.dxil.op.OpCall;
import dev.dxilkit.ir.ArrayType;
import dev.dxilkit.ir.BasicBlock;
import dev.dxilkit.ir.ConstantInt;
import dev.dxilkit.ir.DataLayout;
import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.GlobalVariable;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.IrModule;
import dev.dxilkit.ir.Linkage;
import dev.dxilkit.ir.MdNode;
import dev.dxilkit.ir.MdString;
import dev.dxilkit.ir.MdValue;
import dev.dxilkit.ir.Metadata;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.Type;
import dev.dxilkit.ir.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The counts of a program's instructions that Direct3D's reflection reports, in DXC's groups. */
final class InstructionCounts {
  static final String METADATA = "dx.counters";

  /** In lower case, the names in the metadata. */
  private enum Counter {
    ARRAY_LOCAL_BYTES, ARRAY_LOCAL_LDST, ARRAY_STATIC_BYTES, ARRAY_STATIC_LDST, ARRAY_TGSM_BYTES, ARRAY_TGSM_LDST,
    ATOMIC, BARRIER, BRANCHES, FLOATS, GS_CUT, GS_EMIT, INSTS, INTS, SIG_LD, SIG_ST, TEX_BIAS, TEX_CMP, TEX_GRAD,
    TEX_LOAD, TEX_NORM, TEX_STORE, UINTS, UNREPORTED;

    final MdString label = new MdString(name().toLowerCase(Locale.ROOT));
  }

  private static final Counter[] ALL = Counter.values();

  private final int[] counts = new int[ALL.length];
  private final DataLayout layout;

  private InstructionCounts(DataLayout layout) {
    this.layout = layout;
  }

  /** The names and values of the counts that are not 0. */
  static MdNode of(IrModule program) {
    InstructionCounts counter = new InstructionCounts(program.dataLayout());
    for (GlobalVariable variable : program.variables()) {
      counter.addBytes(arrayKind(variable, Counter.ARRAY_STATIC_BYTES, Counter.ARRAY_TGSM_BYTES), variable.valueType());
    }
    for (Function function : program.functions()) {
      for (BasicBlock block = function.firstBlock(); block != null; block = block.next()) {
        for (Instruction instruction = block.first(); instruction != null; instruction = instruction.next()) {
          counter.counts[Counter.INSTS.ordinal()]++;
          counter.counts[counter.classify(instruction).ordinal()]++;
        }
      }
    }
    List<Metadata> pairs = new ArrayList<>();
    for (int i = 0; i < Counter.UNREPORTED.ordinal(); i++) {
      if (counter.counts[i] != 0) {
        pairs.add(ALL[i].label);
        pairs.add(MdValue.i32(counter.counts[i]));
      }
    }
    return MdNode.tuple(pairs);
  }

  private Counter classify(Instruction instruction) {
    return switch (instruction.opcode()) {
      case FADD, FSUB, FMUL, FDIV, FREM, FPTOUI, FPTOSI, UITOFP, SITOFP, FPTRUNC, FPEXT, FCMP -> Counter.FLOATS;
      case ADD, SUB, MUL, SDIV, SREM, ASHR, TRUNC, SEXT, ICMP -> Counter.INTS;
      case UDIV, UREM, SHL, LSHR, AND, OR, XOR, ZEXT -> Counter.UINTS;
      case ATOMICRMW, CMPXCHG -> Counter.ATOMIC;
      case BR -> instruction.operandCount() > 1 ? Counter.BRANCHES : Counter.UNREPORTED;
      case LOAD, STORE -> access(instruction.pointer());
      case CALL -> OpCall.opcodeOf(instruction) instanceof ConstantInt opcode
          && DxilOp.ofOpcode(opcode.intValue()) instanceof DxilOp op ? classify(op) : Counter.UNREPORTED;
      case ALLOCA -> {
        addBytes(instruction.sourceType() instanceof ArrayType ? Counter.ARRAY_LOCAL_BYTES : Counter.UNREPORTED,
            instruction.sourceType());
        yield Counter.UNREPORTED;
      }
      default -> Counter.UNREPORTED;
    };
  }

  private Counter classify(DxilOp op) {
    counts[Counter.GS_CUT.ordinal()] += op == DxilOp.EMIT_THEN_CUT_STREAM ? 1 : 0;
    counts[Counter.INTS.ordinal()] += op == DxilOp.VECTOR_REDUCE_AND || op == DxilOp.VECTOR_REDUCE_OR ? 1 : 0;
    return switch (op) {
      case LOAD_INPUT, LOAD_OUTPUT_CONTROL_POINT, LOAD_PATCH_CONSTANT -> Counter.SIG_LD;
      case STORE_OUTPUT, STORE_PATCH_CONSTANT, STORE_VERTEX_OUTPUT, STORE_PRIMITIVE_OUTPUT -> Counter.SIG_ST;
      case BUFFER_UPDATE_COUNTER, ATOMIC_BIN_OP, ATOMIC_COMPARE_EXCHANGE -> Counter.ATOMIC;
      case CUT_STREAM -> Counter.GS_CUT;
      case EMIT_STREAM, EMIT_THEN_CUT_STREAM -> Counter.GS_EMIT;
      case SAMPLE, SAMPLE_LEVEL, TEXTURE_GATHER, TEXTURE_GATHER_RAW -> Counter.TEX_NORM;
      case SAMPLE_BIAS -> Counter.TEX_BIAS;
      case SAMPLE_GRAD -> Counter.TEX_GRAD;
      case SAMPLE_CMP, SAMPLE_CMP_LEVEL_ZERO, SAMPLE_CMP_LEVEL, SAMPLE_CMP_GRAD, SAMPLE_CMP_BIAS, TEXTURE_GATHER_CMP ->
          Counter.TEX_CMP;
      case TEXTURE_LOAD, BUFFER_LOAD, RAW_BUFFER_LOAD, RAW_BUFFER_VECTOR_LOAD -> Counter.TEX_LOAD;
      case TEXTURE_STORE, TEXTURE_STORE_SAMPLE, BUFFER_STORE, RAW_BUFFER_STORE, RAW_BUFFER_VECTOR_STORE ->
          Counter.TEX_STORE;
      case FMAX, FMIN, FMA, DOT2, DOT3, DOT4, DOT2_ADD_HALF, FDOT -> Counter.FLOATS;
      case IMAX, IMIN, IMUL, IMAD, IBFE, DOT4_ADD_I8_PACKED -> Counter.INTS;
      case BFREV, COUNTBITS, FIRSTBIT_LO, FIRSTBIT_HI, FIRSTBIT_SHI, UMAX, UMIN, UMUL, UDIV, UADDC, USUBB, UMAD, MSAD,
          UBFE, BFI, DOT4_ADD_U8_PACKED, VECTOR_REDUCE_AND, VECTOR_REDUCE_OR -> Counter.UINTS;
      default -> op.opcode() >= DxilOp.FABS.opcode() && op.opcode() <= DxilOp.ROUND_Z.opcode()
          ? Counter.FLOATS
          : OpGroups.isBarrier(op) ? Counter.BARRIER : OpGroups.isFeedback(op) ? Counter.TEX_STORE : Counter.UNREPORTED;
    };
  }

  private static Counter access(Value pointer) {
    Value base = Mentions.baseOf(pointer);
    if (base instanceof GlobalVariable variable) {
      return arrayKind(variable, Counter.ARRAY_STATIC_LDST, Counter.ARRAY_TGSM_LDST);
    }
    return base instanceof Instruction local && local.opcode() == Opcode.ALLOCA
        && local.sourceType() instanceof ArrayType ? Counter.ARRAY_LOCAL_LDST : Counter.UNREPORTED;
  }

  private static Counter arrayKind(GlobalVariable variable, Counter ifStatic, Counter ifGroupShared) {
    if (!(variable.valueType() instanceof ArrayType)) {
      return Counter.UNREPORTED;
    }
    return variable.addressSpace() == ShaderMetadata.GROUP_SHARED_SPACE
        ? ifGroupShared
        : !variable.isConstant() && variable.linkage() == Linkage.INTERNAL ? ifStatic : Counter.UNREPORTED;
  }

  private void addBytes(Counter counter, Type type) {
    counts[counter.ordinal()] += counter == Counter.UNREPORTED ? 0 : (int) layout.sizeOf(type);
  }
}
