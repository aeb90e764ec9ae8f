package dev.dxilkit.hlsl.entry.node;

import dev.dxilkit.dxil.finish.Draft;
import dev.dxilkit.dxil.metadata.stage.NodeLaunch;
import dev.dxilkit.dxil.op.DxilOp;
import dev.dxilkit.dxil.op.OpCall;
import dev.dxilkit.hlsl.binding.MemoryTypes;
import dev.dxilkit.hlsl.binding.Pointed;
import dev.dxilkit.hlsl.generate.Code;
import dev.dxilkit.hlsl.generate.Generator;
import dev.dxilkit.hlsl.generate.LValue;
import dev.dxilkit.hlsl.generate.RValue;
import dev.dxilkit.hlsl.model.Attribute;
import dev.dxilkit.hlsl.model.Expr;
import dev.dxilkit.hlsl.model.HlslType;
import dev.dxilkit.hlsl.model.ObjectType;
import dev.dxilkit.hlsl.model.Struct;
import dev.dxilkit.hlsl.text.Messages;
import dev.dxilkit.ir.Constants;
import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.PointerType;
import dev.dxilkit.ir.StructType;
import dev.dxilkit.ir.Type;
import dev.dxilkit.ir.Types;
import dev.dxilkit.ir.Value;
import dev.dxilkit.ir.analysis.ControlFlow;
import dev.dxilkit.ir.analysis.Dominators;
import java.util.List;

/** Generates the inputs, outputs and records of nodes. Each stands for an annotated handle. */
public final class NodeObjects {
  private static final int INPUT = 1;
  private static final int OUTPUT = 2;
  private static final int WRITABLE = 4;
  private static final int EMPTY = 8;
  private static final int ARRAY = 0x10;
  private static final int THREAD = 0x20;
  private static final int GROUP = 0x40;
  private static final int DISPATCH = THREAD | GROUP;
  private static final int TRACKS_SHARING = 0x100;
  private static final int GLOBALLY_COHERENT = 0x200;
  private static final int RECORD_SPACE = 6;
  private static final List<Type> HANDLE_FIELDS = Draft.HANDLE_TYPE.fields();
  private static final Type NODE_HANDLE = StructType.named("dx.types.NodeHandle", HANDLE_FIELDS);
  private static final Type RECORD_HANDLE = StructType.named("dx.types.NodeRecordHandle", HANDLE_FIELDS);
  private static final Type NODE_INFO = StructType.named("dx.types.NodeInfo", List.of(Types.I32, Types.I32));
  private static final Type RECORD_INFO = StructType.named("dx.types.NodeRecordInfo", List.of(Types.I32, Types.I32));

  private final MemoryTypes memory;

  public NodeObjects(MemoryTypes memory) {
    this.memory = memory;
  }

  /** DXIL's flags for an input, an output or some records. */
  static int flags(ObjectType type) {
    int kind = switch (type.kind()) {
      case EMPTY_NODE_INPUT -> INPUT | EMPTY;
      case DISPATCH_NODE_INPUT_RECORD -> INPUT | DISPATCH;
      case RW_DISPATCH_NODE_INPUT_RECORD -> INPUT | DISPATCH | WRITABLE;
      case GROUP_NODE_INPUT_RECORDS -> INPUT | GROUP;
      case RW_GROUP_NODE_INPUT_RECORDS -> INPUT | GROUP | WRITABLE;
      case THREAD_NODE_INPUT_RECORD -> INPUT | THREAD;
      case RW_THREAD_NODE_INPUT_RECORD -> INPUT | THREAD | WRITABLE;
      case NODE_OUTPUT -> OUTPUT | WRITABLE;
      case EMPTY_NODE_OUTPUT -> OUTPUT | EMPTY;
      case NODE_OUTPUT_ARRAY -> OUTPUT | WRITABLE | ARRAY;
      case EMPTY_NODE_OUTPUT_ARRAY -> OUTPUT | EMPTY | ARRAY;
      case THREAD_NODE_OUTPUT_RECORDS -> OUTPUT | WRITABLE | THREAD;
      case GROUP_NODE_OUTPUT_RECORDS -> OUTPUT | WRITABLE | GROUP;
      default -> 0;
    };
    return kind | (tracksSharing(type) ? TRACKS_SHARING : 0) | (type.globallyCoherent() ? GLOBALLY_COHERENT : 0);
  }

  static boolean tracksSharing(ObjectType type) {
    return type.element() instanceof Struct record
        && Attribute.find(record.attributes(), "nodetrackrwinputsharing") != null;
  }

  /** Whether a parameter of this type is a node's input. */
  public static boolean isInput(HlslType type) {
    return type instanceof ObjectType object && (flags(object) & INPUT) != 0;
  }

  /** Whether a parameter of this type is a node's output, or an array of them. */
  public static boolean isOutput(HlslType type) {
    return type instanceof ObjectType object && (flags(object) & (OUTPUT | DISPATCH)) == OUTPUT;
  }

  static boolean isArray(HlslType type) {
    return type instanceof ObjectType object && (flags(object) & ARRAY) != 0;
  }

  /** The launch that an input goes with. */
  static NodeLaunch launchOf(ObjectType input) {
    int granularity = flags(input) & DISPATCH;
    return granularity == DISPATCH ? NodeLaunch.BROADCASTING
        : granularity == THREAD ? NodeLaunch.THREAD : NodeLaunch.COALESCING;
  }

  /** The type of an object's handle. */
  public static Type handleType(ObjectType type) {
    return isOutput(type) ? NODE_HANDLE : RECORD_HANDLE;
  }

  /** The value of a parameter, which is the node's input or its output of that number. */
  public RValue parameter(Code code, ObjectType type, int number) {
    return annotated(code, type, code.op(
        isOutput(type) ? DxilOp.CREATE_NODE_OUTPUT_HANDLE : DxilOp.CREATE_NODE_INPUT_RECORD_HANDLE,
        Constants.i32(number)));
  }

  private RValue annotated(Code code, ObjectType type, Value handle) {
    Value properties = Constants.aggregate(isOutput(type) ? NODE_INFO : RECORD_INFO,
        List.of(Constants.i32(flags(type)), Constants.i32(memory.size(type.element()))));
    return RValue.of(
        code.op(isOutput(type) ? DxilOp.ANNOTATE_NODE_HANDLE : DxilOp.ANNOTATE_NODE_RECORD_HANDLE, handle, properties));
  }

  /** A method or subscript that gives a value. */
  public RValue evaluate(Generator generator, Expr.Builtin call) {
    Value handle = operand(generator, call, 0);
    Value number = operand(generator, call, 1);
    Code code = generator.code();
    String name = call.operation().name();
    Value perThread = Constants.i1(name.contains("Thread"));
    return switch (name) {
      case "Count" -> RValue.of(code.op(DxilOp.GET_INPUT_RECORD_COUNT, handle));
      case "IsValid" -> RValue.of(code.op(DxilOp.NODE_OUTPUT_IS_VALID, handle));
      case "FinishedCrossGroupSharing" -> RValue.of(code.op(DxilOp.FINISHED_CROSS_GROUP_SHARING, handle));
      case "GetThreadNodeOutputRecords", "GetGroupNodeOutputRecords" -> annotated(code, (ObjectType) call.type(),
          code.op(DxilOp.ALLOCATE_NODE_OUTPUT_RECORDS, handle, number, perThread));
      case "ThreadIncrementOutputCount", "GroupIncrementOutputCount" -> {
        code.op(DxilOp.INCREMENT_OUTPUT_COUNT, handle, number, perThread);
        yield RValue.NOTHING;
      }
      case "OutputComplete" -> {
        code.op(DxilOp.OUTPUT_COMPLETE, handle);
        yield RValue.NOTHING;
      }
      default -> call.type() instanceof ObjectType output
          ? annotated(code, output, code.op(DxilOp.INDEX_NODE_HANDLE, handle, number))
          : record(generator, call.type(), handle, number).load();
    };
  }

  /** A record, as {@code Get} or a subscript names it. */
  public LValue locate(Generator generator, Expr.Builtin call) {
    return call.type() instanceof ObjectType ? generator.temporary(call.type(), evaluate(generator, call))
        : record(generator, call.type(), operand(generator, call, 0), operand(generator, call, 1));
  }

  private LValue record(Generator generator, HlslType type, Value handle, Value index) {
    Type pointer = new PointerType(memory.flat(type), RECORD_SPACE);
    return new Pointed(generator, type, generator.code().op(DxilOp.GET_NODE_RECORD_PTR, pointer, handle, index));
  }

  /** Reports each record that is named after its {@code OutputComplete} on every path. */
  public static void checkCompletion(Function node, Messages messages) {
    Dominators dominators = null;
    for (Instruction complete : node.instructions()) {
      if (OpCall.of(complete) instanceof OpCall call && call.is(DxilOp.OUTPUT_COMPLETE)
          && call.operand(0) instanceof Instruction records) {
        dominators = dominators != null ? dominators : new Dominators(new ControlFlow(node));
        for (Instruction user : records.users()) {
          if (!user.equals(complete) && user.opcode() == Opcode.CALL && dominators.dominates(complete, user)) {
            messages.error(user.offset(), "these records have been sent on already",
                new Messages.Note(complete.offset(), "they are completed here"));
          }
        }
      }
    }
  }

  private static Value operand(Generator generator, Expr.Builtin call, int index) {
    return index < call.arguments().size() ? generator.evaluate(call.arguments().get(index)).scalars()[0]
        : Constants.i32(0);
  }
}
