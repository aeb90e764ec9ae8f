package dev.dxilkit.llvm.legalize;

import dev.dxilkit.dxil.metadata.resource.Resource;
import dev.dxilkit.dxil.metadata.resource.Resources;
import dev.dxilkit.dxil.op.OpFunctions;
import dev.dxilkit.ir.ArrayType;
import dev.dxilkit.ir.Attachments;
import dev.dxilkit.ir.Attribute;
import dev.dxilkit.ir.AttributeList;
import dev.dxilkit.ir.AttributeSet;
import dev.dxilkit.ir.BasicBlock;
import dev.dxilkit.ir.CallSite;
import dev.dxilkit.ir.Constant;
import dev.dxilkit.ir.ConstantExpr;
import dev.dxilkit.ir.ConstantInt;
import dev.dxilkit.ir.ConstantUndef;
import dev.dxilkit.ir.Constants;
import dev.dxilkit.ir.Flags;
import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.FunctionType;
import dev.dxilkit.ir.GlobalValue;
import dev.dxilkit.ir.GlobalVariable;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.IrModule;
import dev.dxilkit.ir.Linkage;
import dev.dxilkit.ir.MdNode;
import dev.dxilkit.ir.MdString;
import dev.dxilkit.ir.MdValue;
import dev.dxilkit.ir.Metadata;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.PointerType;
import dev.dxilkit.ir.Type;
import dev.dxilkit.ir.Types;
import dev.dxilkit.ir.Value;
import dev.dxilkit.ir.VectorType;
import dev.dxilkit.llvm.simplify.DeadCode;
import dev.dxilkit.llvm.unit.Unit;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Leaves in a lowered module only the instructions, keywords, attributes and metadata that DXIL has. */
public final class DxilSubset {
  /** What {@code fast} means in LLVM 3.7. */
  private static final int OLD_FAST = Flags.REASSOC | Flags.NNAN | Flags.NINF | Flags.NSZ | Flags.ARCP;
  private static final String HINTS = "dx.controlflow.hints";
  private static final List<String> LOOP_OPTIONS = List.of("llvm.loop.unroll.disable", "llvm.loop.unroll.full",
      "llvm.loop.unroll.count");
  private static final List<String> FUNCTION_OPTIONS = List.of("fp32-denorm-mode", "waveops-include-helper-lanes");

  private final Unit unit;
  private final Map<MdNode, Attachments> loops = new HashMap<>();
  private final IdentityHashMap<FunctionType, CallSite> bareSites = new IdentityHashMap<>();

  private DxilSubset(Unit unit) {
    this.unit = unit;
  }

  /** Converts the module, and removes the instructions, declarations and variables that nothing uses. */
  public static void convert(Unit unit, Resources resources, DeadCode deadCode) {
    IrModule module = unit.module();
    DxilSubset pass = new DxilSubset(unit);
    for (Function function : unit.definitions()) {
      if (pass.convertBody(function)) {
        deadCode.remove(function);
      }
    }
    for (Function function : module.functions()) {
      if (function.isDeclaration() && !function.hasUses()) {
        module.remove(function);
      } else if (!OpFunctions.isOpFunction(function)) {
        pass.convertHeader(function);
      }
    }
    Set<Constant> symbols = new HashSet<>();
    for (Resource resource : resources.all()) {
      if (resource.symbol() instanceof GlobalVariable variable) {
        symbols.add(variable);
      }
    }
    for (GlobalVariable variable : module.variables()) {
      if (!variable.hasUses() && !symbols.contains(variable)) {
        module.remove(variable);
      }
    }
    module.namedMetadata().keySet().retainAll(Set.of("llvm.ident"));
  }

  private void convertHeader(Function function) {
    AttributeSet options = AttributeSet.of("nounwind");
    for (String name : FUNCTION_OPTIONS) {
      Attribute option = function.attributes().function().get(name);
      options = option == null ? options : options.with(option);
    }
    function.setAttributes(AttributeList.EMPTY.withFunction(options));
    function.setAttachments(Attachments.NONE);
    function.setLinkage(Linkage.EXTERNAL);
    function.setVisibility(GlobalValue.Visibility.DEFAULT);
    function.setUnnamedAddress(GlobalValue.UnnamedAddress.NONE);
    function.setCallingConvention(0);
    function.setAlignment(0);
    for (Type type : Types.parts(function.valueType())) {
      if (!type.isVoid() && type.bits() == 0) {
        throw unit.error(function, "a function that a library exports or imports can take and give only numbers and "
            + "vectors, not " + type);
      }
    }
  }

  /** Tells whether any result is unused, as lowering sometimes leaves one. */
  private boolean convertBody(Function function) {
    boolean unused = false;
    for (BasicBlock block = function.firstBlock(); block != null; block = block.next()) {
      for (Instruction instruction = block.first(); instruction != null; instruction = instruction.next()) {
        convert(instruction);
        unused |= !instruction.hasUses() && !instruction.type().isVoid();
      }
    }
    return unused;
  }

  private void convert(Instruction instruction) {
    Opcode opcode = instruction.opcode();
    instruction.setFlags(flags(instruction));
    instruction.setDebugLocation(null);
    if (!instruction.attachments().isEmpty()) {
      instruction.setAttachments(attachments(instruction));
    }
    for (int i = 0; i < instruction.operandCount(); i++) {
      Value operand = instruction.operand(i);
      if (operand instanceof ConstantUndef) {
        // Validators take any other use of undef for a read of an uninitialized variable.
        boolean allowed = opcode == Opcode.PHI || opcode == Opcode.CALL || operand.type() instanceof VectorType;
        instruction.setOperand(i, allowed ? Constants.undef(operand.type()) : Constants.zero(operand.type()));
      } else if (operand instanceof ConstantExpr
          || (operand.type() instanceof PointerType && !takesPointer(instruction, i))) {
        throw unit.error(instruction, "DXIL can use an address only to load or store, not in this " + opcode.keyword());
      }
    }
    defineConstantOperand(instruction);
    if (opcode == Opcode.CALL) {
      instruction.setCallSite(bareSites.computeIfAbsent(instruction.callSite().type(), CallSite::new));
    } else if (opcode == Opcode.FENCE) {
      throw unit.error(instruction, "DXIL has no fence instruction: use a barrier");
    }
  }

  /**
   * Validators refuse a constant divisor of 0 and a constant index outside its array, even in code that never runs.
   * Inlining makes those of guarded code. They have no meaning in the input, so any other constant will do.
   */
  private static void defineConstantOperand(Instruction instruction) {
    switch (instruction.opcode()) {
      case UDIV, SDIV, UREM, SREM -> {
        if (instruction.operand(1) instanceof ConstantInt divisor && divisor.isZero()) {
          instruction.setOperand(1, Constants.integer(divisor.type(), 1));
        }
      }
      case GETELEMENTPTR -> {
        int last = instruction.operandCount() - 1;
        if (instruction.operand(last) instanceof ConstantInt index
            && instruction.sourceType() instanceof ArrayType array
            && array.length() > 0 && Long.compareUnsigned(index.unsigned(), array.length()) >= 0) {
          instruction.setOperand(last, Constants.zero(index.type()));
        }
      }
      default -> {
      }
    }
  }

  private static boolean takesPointer(Instruction instruction, int operand) {
    return switch (instruction.opcode()) {
      case LOAD, GETELEMENTPTR, ATOMICRMW, CMPXCHG -> operand == 0;
      case STORE -> operand == 1;
      case CALL -> operand == instruction.argumentCount();
      default -> false;
    };
  }

  /** LLVM 3.7 has fast-math flags only on arithmetic and comparisons, and drivers know only all or none. */
  private static int flags(Instruction instruction) {
    Opcode opcode = instruction.opcode();
    if (opcode.isFloatBinary() || opcode == Opcode.FCMP) {
      return instruction.hasFlags(OLD_FAST) ? Flags.FAST : 0;
    }
    int kept = opcode.isBinary() ? Flags.NUW | Flags.NSW | Flags.EXACT : Flags.INBOUNDS | Flags.WEAK;
    return instruction.flags() & kept;
  }

  private Attachments attachments(Instruction instruction) {
    Attachments old = instruction.attachments();
    MdNode nonUniform = old.get("dx.nonuniform");
    if (!instruction.opcode().isTerminator()) {
      return nonUniform == null ? Attachments.NONE : Attachments.NONE.with("dx.nonuniform", nonUniform);
    }
    MdNode loop = old.get("llvm.loop");
    Attachments kept = loop == null ? Attachments.NONE : loops.computeIfAbsent(loop, DxilSubset::loopAttachment);
    MdNode hint = old.get("hlsl.controlflow.hint");
    ConstantInt kind = hint == null ? null : hint.integer(1);
    return kind == null ? kept : kept.with(HINTS, selfReferring(new MdString(HINTS), MdValue.i32(kind.intValue())));
  }

  /** A loop may have one option, and only about unrolling. */
  private static Attachments loopAttachment(MdNode loop) {
    for (int i = 1; i < loop.size(); i++) {
      MdNode option = loop.node(i);
      String name = option == null ? null : option.string(0);
      if (option != null && name != null && LOOP_OPTIONS.contains(name)) {
        return Attachments.NONE.with("llvm.loop", selfReferring(option));
      }
    }
    return Attachments.NONE;
  }

  private static MdNode selfReferring(Metadata... rest) {
    @Nullable Metadata[] operands = new Metadata[rest.length + 1];
    System.arraycopy(rest, 0, operands, 1, rest.length);
    MdNode node = MdNode.tuple();
    operands[0] = node;
    node.define(node.kind(), true, operands);
    return node;
  }
}
