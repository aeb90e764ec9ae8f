package dev.dxilkit.dxil.listing;

import dev.dxilkit.dxil.metadata.resource.Handles;
import dev.dxilkit.dxil.metadata.resource.ResourceKind;
import dev.dxilkit.dxil.metadata.resource.ResourceProperties;
import dev.dxilkit.dxil.metadata.resource.UavOptions;
import dev.dxilkit.dxil.op.DxilOp;
import dev.dxilkit.ir.BasicBlock;
import dev.dxilkit.ir.ByteStrings;
import dev.dxilkit.ir.ConstantInt;
import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.MdKind;
import dev.dxilkit.ir.MdNode;
import dev.dxilkit.ir.MdString;
import dev.dxilkit.ir.MetadataOperand;
import dev.dxilkit.ir.TrackedValue;
import dev.dxilkit.ir.Value;
import dev.dxilkit.ir.bitcode.BitcodeFault;
import dev.dxilkit.ir.text.Annotator;
import dev.dxilkit.ir.text.IrPrinter;
import dev.dxilkit.spec.table.Op;
import dev.dxilkit.spec.table.OpTable;
import dev.dxilkit.spec.table.Operand;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The comments after instructions: the source line or variable, the op with its operands' names, and any fault. */
final class InstructionComments implements Annotator {
  /** Bounds the walk from a variable to its function, since a damaged chain of scopes can be a cycle. */
  private static final int DEEPEST_SCOPE = 256;

  private final IrPrinter printer;
  private final List<BitcodeFault> faults;
  private final OpTable table;

  InstructionComments(IrPrinter printer, List<BitcodeFault> faults, OpTable table) {
    this.table = table;
    this.printer = printer;
    this.faults = faults;
  }

  @Override
  public void afterInstruction(Instruction instruction, StringBuilder line) {
    Function callee = instruction.calledFunction();
    MdNode location = instruction.debugLocation();
    if (DebugInformation.isIntrinsic(callee)) {
      variable(instruction, line);
    } else if (location != null && location.number("line") != 0) {
      line.append(" ; line:").append(location.number("line")).append(" col:").append(location.number("column"));
    }
    if (callee != null && callee.name().startsWith("dx.op.") && instruction.operand(0) instanceof ConstantInt opcode) {
      op(instruction, opcode.intValue(), line);
    }
    for (int i = 0; i < faults.size(); i++) {
      if (isAt(faults.get(i).subject(), instruction)) {
        new Comments(line).end().start().text("^^^ error: " + ByteStrings.encode(faults.get(i).message()));
      }
    }
  }

  private static boolean isAt(@Nullable Value subject, Instruction instruction) {
    if (subject instanceof Function) {
      BasicBlock next = instruction.block().next();
      return instruction.function().equals(subject) && instruction.next() == null
          && (next == null || next.first() == null);
    }
    return subject instanceof TrackedValue
        ? subject.equals(instruction)
        : Arrays.asList(instruction.operands()).contains(subject);
  }

  private void op(Instruction call, int opcode, StringBuilder line) {
    Op op = table.byOpcode(opcode);
    if (op == null) {
      line.append("  ; invalid DXIL opcode #").append(Integer.toUnsignedString(opcode));
      return;
    }
    line.append("  ; ").append(op.name()).append('(');
    List<Operand> operands = op.operands();
    for (int i = 0; i < operands.size(); i++) {
      line.append(i == 0 ? "" : ",").append(operands.get(i).name());
    }
    line.append(')');
    if (opcode == DxilOp.ANNOTATE_HANDLE.opcode() && call.argumentCount() == operands.size() + 1) {
      ResourceProperties properties = Handles.annotation(call);
      if (properties != null) {
        line.append("  resource: ").append(resource(properties));
      }
    }
  }

  private static String resource(ResourceProperties properties) {
    UavOptions uav = properties.uavOptions();
    String access =
        (uav.globallyCoherent() ? "globallycoherent " : "") + (uav.reorderCoherent() ? "reordercoherent " : "")
            + (uav.rasterizerOrdered() ? "ROV" : properties.isUav() ? "RW" : "");
    ResourceKind kind = properties.kind();
    return switch (kind) {
      case INVALID -> "<invalid resource properties>";
      case CBUFFER, TBUFFER, ACCELERATION_STRUCTURE -> kind.toString();
      case SAMPLER -> properties.isComparisonSampler() ? "SamplerComparisonState" : "SamplerState";
      case RAW_BUFFER -> access + "ByteAddressBuffer";
      case STRUCTURED_BUFFER -> access + kind + "<stride=" + Integer.toUnsignedString(properties.stride())
          + (uav.hasCounter() ? ", counter>" : ">");
      case FEEDBACK_TEXTURE_2D, FEEDBACK_TEXTURE_2D_ARRAY ->
          kind + (properties.feedbackKind() == 0 ? "<MinMip>" : "<MipRegionUsed>");
      default -> access + kind + "<" + (properties.componentCount() > 1 ? properties.componentCount() + "x" : "")
          + properties.componentType().name().replace("NORM_", "Norm") + ">";
    };
  }

  /** Both debug intrinsics end in a variable and an expression. */
  private void variable(Instruction call, StringBuilder line) {
    MdNode variable = nodeArgument(call, call.argumentCount() - 2);
    MdNode expression = nodeArgument(call, call.argumentCount() - 1);
    if (variable == null || expression == null) {
      return;
    }
    Comments comment = new Comments(line).text(" ; var:\"" + nameOf(variable) + "\" " + printer.node(expression));
    MdNode scope = variable;
    for (int i = 0; i < DEEPEST_SCOPE && scope.field("scope") instanceof MdNode outer; i++) {
      scope = outer;
      if (scope.kind() == MdKind.SUBPROGRAM) {
        comment.text(" func:\"" + nameOf(scope) + "\"");
        return;
      }
    }
  }

  private static @Nullable MdNode nodeArgument(Instruction call, int index) {
    return index >= 0 && call.operand(index) instanceof MetadataOperand operand
        && operand.metadata() instanceof MdNode node ? node : null;
  }

  private static String nameOf(MdNode node) {
    return node.field("name") instanceof MdString name ? name.value() : "";
  }
}
