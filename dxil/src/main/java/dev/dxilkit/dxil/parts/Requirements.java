package dev.dxilkit.dxil.parts;

import dev.dxilkit.dxil.flags.OpGroups;
import dev.dxilkit.dxil.flags.ShaderFlag;
import dev.dxilkit.dxil.metadata.EntryPoint;
import dev.dxilkit.dxil.metadata.ValidatorVersion;
import dev.dxilkit.dxil.metadata.stage.WaveSize;
import dev.dxilkit.dxil.op.DxilOp;
import dev.dxilkit.dxil.op.OpCall;
import dev.dxilkit.ir.ConstantInt;
import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.IrModule;
import dev.dxilkit.spec.table.Stage;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The least shader model and the stages that each function of a library can be linked for, as RDAT states them. */
final class Requirements {
  private static final int ALL_STAGES = 0xffff;
  private static final int NODE_MEMORY = 0xc;
  private static final int ALL_MEMORY = 0xf;
  private static final int OLD_SCOPES = 0x7;
  private static final int REORDER_SCOPE = 0x8;

  private static final class Need {
    int minor;
    int stages = ALL_STAGES;
  }

  private final ValidatorVersion validator;
  private final Map<Function, Need> needs = new HashMap<>();

  Requirements(IrModule module, ValidatorVersion validator) {
    this.validator = validator;
    Deque<Function> changed = new ArrayDeque<>();
    for (Function function : module.functions()) {
      for (Instruction instruction : function.instructions()) {
        if (OpCall.of(instruction) instanceof OpCall call && call.builtIn() instanceof DxilOp op) {
          addOp(need(function), op, instruction);
        }
      }
      if (!function.isDeclaration() && validator.atLeast(1, 8)) {
        changed.add(function);
      }
    }
    while (!changed.isEmpty()) {
      Need callee = need(changed.element());
      for (Instruction call : changed.remove().users()) {
        Need caller = need(call.function());
        if (caller.minor < callee.minor || (caller.stages & ~callee.stages) != 0) {
          caller.minor = Math.max(caller.minor, callee.minor);
          caller.stages &= callee.stages;
          changed.add(call.function());
        }
      }
    }
  }

  /** The mask of the stages, by {@link Stage#kind}, that a function can run in. */
  int stages(Function function, Stage own) {
    Stage last = validator.atLeast(1, 8) ? Stage.NODE : validator.atLeast(1, 5) ? Stage.AMPLIFICATION : Stage.CALLABLE;
    return need(function).stages & (own == Stage.LIBRARY ? (2 << last.kind()) - 1 : 1 << own.kind());
  }

  /** The least minor version of shader model 6, for a function with these shader flags. */
  int leastMinor(Function function, @Nullable EntryPoint entry, long flags) {
    int minor = need(function).minor;
    for (ShaderFlag flag : ShaderFlag.in(flags)) {
      int ofFlag = minorOf(flag, flags);
      minor = validator.atLeast(1, 8) || ofFlag <= 2 ? Math.max(minor, ofFlag) : minor;
    }
    return entry == null || !validator.atLeast(1, 8) ? minor : Math.max(minor, minorOf(entry, flags));
  }

  private static int minorOf(ShaderFlag flag, long flags) {
    return switch (flag) {
      case SAMPLE_CMP_GRADIENT_OR_BIAS, EXTENDED_COMMAND_INFO -> 8;
      case ADVANCED_TEXTURE_OPS, WRITEABLE_MSAA_TEXTURES -> 7;
      case ATOMIC_INT64_ON_TYPED_RESOURCE, ATOMIC_INT64_ON_GROUP_SHARED, ATOMIC_INT64_ON_HEAP_RESOURCE,
          RESOURCE_HEAP_INDEXING, SAMPLER_HEAP_INDEXING -> 6;
      case RAYTRACING_TIER_1_1, SAMPLER_FEEDBACK -> 5;
      case SHADING_RATE -> 4;
      case LOW_PRECISION_PRESENT -> ShaderFlag.NATIVE_LOW_PRECISION_MODE.isIn(flags) ? 2 : 0;
      case VIEW_ID, BARYCENTRICS -> 1;
      default -> 0;
    };
  }

  private static int minorOf(EntryPoint entry, long flags) {
    boolean derivatives = ShaderFlag.USES_DERIVATIVES.isIn(flags);
    WaveSize wave = entry.group().waveSize();
    return Math.max(wave.isRange() ? 8 : wave.isDefined() ? 6 : 0, switch (entry.stage()) {
      case COMPUTE -> derivatives ? 6 : 0;
      case MESH, AMPLIFICATION -> derivatives ? 6 : 5;
      case RAYGENERATION, INTERSECTION, ANYHIT, CLOSESTHIT, MISS, CALLABLE -> 3;
      case NODE -> 8;
      default -> 0;
    });
  }

  private void addOp(Need need, DxilOp op, Instruction call) {
    int stages = 0;
    for (Stage stage : op.op().stages()) {
      stages |= 1 << stage.kind();
    }
    // A linker can rewrite some ops for older shader models.
    int minor = switch (op) {

      case ANNOTATE_HANDLE, CREATE_HANDLE_FROM_BINDING -> validator.minor() == 6 ? 6 : 0;
      case ATOMIC_BIN_OP, ATOMIC_COMPARE_EXCHANGE -> validator.atLeast(1, 5) && call.type().isInt(Long.SIZE) ? 6 : 0;
      default -> Objects.requireNonNullElse(op.op().sinceWhenLinked(), op.op().since()).minor();
    };
    if (!validator.atLeast(1, 8) && OpGroups.isGradient(op)) {
      stages &= ~mask(Stage.COMPUTE, Stage.MESH, Stage.AMPLIFICATION);
    } else if (!validator.atLeast(1, 5) && OpGroups.isWave(op)) {
      stages = ALL_STAGES;
    } else if (validator.atLeast(1, 5) && OpGroups.isBarrier(op)) {
      addBarrier(need, op, call);
    }
    need.minor = Math.max(need.minor, minor);
    need.stages &= stages;
  }

  private static void addBarrier(Need need, DxilOp op, Instruction call) {
    int scopes = op != DxilOp.BARRIER && call.operand(2) instanceof ConstantInt number ? number.intValue() : 0;
    int memory =
        op == DxilOp.BARRIER_BY_MEMORY_TYPE && call.operand(1) instanceof ConstantInt number ? number.intValue() : 0;
    boolean namesNodeMemory = memory != ALL_MEMORY && (memory & NODE_MEMORY) != 0;
    // The older op can do a barrier that waits, fences group-shared memory, or fences UAVs in some scope.
    boolean isOld = (scopes & ~OLD_SCOPES) == 0 && !namesNodeMemory
        && ((scopes & 1) != 0 || (memory & 2) != 0 || ((memory & 1) != 0 && scopes != 0));
    if (op == DxilOp.BARRIER_BY_MEMORY_TYPE && !isOld) {
      need.minor = Math.max(need.minor, 8);
    }
    if (op != DxilOp.BARRIER_BY_NODE_RECORD_HANDLE && (scopes & REORDER_SCOPE) != 0) {
      need.minor = Math.max(need.minor, 9);
      need.stages &= mask(Stage.LIBRARY, Stage.RAYGENERATION);
    } else if (namesNodeMemory) {
      need.stages &= mask(Stage.LIBRARY, Stage.NODE);
    } else if (OpGroups.barrierNeedsGroup(op, call)) {
      need.stages &= mask(Stage.LIBRARY, Stage.COMPUTE, Stage.MESH, Stage.AMPLIFICATION, Stage.NODE);
    }
  }

  private static int mask(Stage... stages) {
    int mask = 0;
    for (Stage stage : stages) {
      mask |= 1 << stage.kind();
    }
    return mask;
  }

  private Need need(Function function) {
    return needs.computeIfAbsent(function, key -> new Need());
  }
}
