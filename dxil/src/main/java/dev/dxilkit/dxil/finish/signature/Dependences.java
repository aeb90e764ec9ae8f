package dev.dxilkit.dxil.finish.signature;

import dev.dxilkit.dxil.metadata.signature.SignatureElement;
import dev.dxilkit.dxil.metadata.signature.Signatures;
import dev.dxilkit.dxil.op.DxilOp;
import dev.dxilkit.dxil.op.OpCall;
import dev.dxilkit.dxil.parts.Mentions;
import dev.dxilkit.ir.Argument;
import dev.dxilkit.ir.BasicBlock;
import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.GlobalVariable;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.IrModule;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.Use;
import dev.dxilkit.ir.Value;
import dev.dxilkit.ir.analysis.ControlFlow;
import dev.dxilkit.ir.analysis.PostDominators;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Which sources each output component may depend on, through values, memory and branches. The sources are the view's
 * ID, the input components and the patch constants. Sets of them flow forward until none grows.
 */
final class Dependences {
  static final int VIEW_ID = 0;
  static final int FIRST_INPUT = 1;
  private static final int STREAM_SCALARS = StreamPacker.REGISTERS * RegisterFile.COLUMNS;
  /** The four output streams, and the third signature. */
  private static final int TABLES = 5;

  /** A function's blocks, and the sets of its values, of its blocks, and of all that passes in and out of it. */
  private record Body(ControlFlow flow, PostDominators postDominators, int values, int blocks, int boundary) {
    /** Whether a walk in reverse post-order has passed {@code to} when it has done {@code from}. */
    boolean isBackEdge(BasicBlock from, BasicBlock to) {
      return flow.position(to) <= flow.position(from);
    }
  }

  private final Signatures signatures;
  private final Map<Instruction, SignatureAccess> accesses;
  private final Map<Function, Body> bodies = new LinkedHashMap<>();
  private final int inputs;
  /** The longs in a set. All sets lie in one array, and are named by their numbers. */
  private final int width;
  private final long[] sets;
  /** By table, the first set of its components. */
  private final int[] tables = new int[TABLES];
  private final int globals;
  /** What was stored through a pointer whose variable is not known, and what was stored anywhere. */
  private final int unknownMemory;
  private final int anyMemory;
  private int setCount;
  /** Whether a set has grown that an instruction earlier in the walk may read. */
  private boolean again;

  Dependences(IrModule module, Signatures signatures, Map<Instruction, SignatureAccess> accesses) {
    this.signatures = signatures;
    this.accesses = accesses;
    this.inputs = scalars(SignatureAccess.INPUT, 0);
    this.width = Math.ceilDiv(FIRST_INPUT + inputs + scalars(SignatureAccess.THIRD, 0), Long.SIZE);
    for (int table = 0; table < TABLES; table++) {
      tables[table] =
          reserve(table == TABLES - 1 ? scalars(SignatureAccess.THIRD, 0) : scalars(SignatureAccess.OUTPUT, table));
    }
    globals = reserve(module.globalIdLimit());
    unknownMemory = reserve(1);
    anyMemory = reserve(1);
    for (Function function : module.functions()) {
      if (!function.isDeclaration()) {
        ControlFlow flow = new ControlFlow(function);
        bodies.put(function, new Body(flow, new PostDominators(flow),
            reserve(function.valueIdLimit()), reserve(function.blockIdLimit()), reserve(1)));
      }
    }
    sets = new long[setCount * width];
    do {
      again = false;
      for (Body body : bodies.values()) {
        walk(body);
      }
    } while (again);
  }

  /** How many components a stream of a signature spans. */
  int scalars(int signature, int stream) {
    int count = 0;
    for (SignatureElement element : SignatureAccess.list(signatures, signature)) {
      if (isTracked(element) && element.stream() == stream) {
        count = Math.max(count, scalar(element, element.rows() - 1, element.columns() - 1) + 1);
      }
    }
    return count;
  }

  /** Adds the words of the mask of the outputs that depend on a source. */
  void addMask(List<Integer> words, int signature, int stream, int source) {
    int count = scalars(signature, stream);
    int first = table(signature, stream);
    for (int start = 0; start < count; start += Integer.SIZE) {
      int word = 0;
      for (int i = start; i < Math.min(count, start + Integer.SIZE); i++) {
        word |= (int) (sets[(first + i) * width + source / Long.SIZE] >>> (source % Long.SIZE) & 1) << (i - start);
      }
      words.add(word);
    }
  }

  private void walk(Body body) {
    for (BasicBlock block : body.flow.reversePostOrder()) {
      int control = body.blocks + block.id();
      for (Instruction instruction = block.first(); instruction != null; instruction = instruction.next()) {
        int own = body.values + instruction.id();
        boolean grew = merge(own, control);
        for (int i = 0; i < instruction.operandCount(); i++) {
          Value operand = instruction.operand(i);
          if (operand instanceof Instruction definition) {
            grew |= merge(own, body.values + definition.id());
          } else if (operand instanceof Argument) {
            grew |= merge(own, body.boundary);
          }
        }
        grew |= visit(body, instruction, own);
        if (grew && instruction.opcode().isTerminator()) {
          spreadControl(body, block, own);
        } else if (grew && !again) {
          again = feedsPhiAbove(body, instruction);
        }
      }
    }
  }

  /** Applies what is particular to an instruction, and tells whether its own set grew. */
  private boolean visit(Body body, Instruction instruction, int own) {
    boolean grew = false;
    switch (instruction.opcode()) {
      case PHI -> {
        // The branches that lead here choose the value.
        for (int i = 0; i < instruction.operandCount(); i++) {
          grew |= merge(own, body.values + instruction.incomingBlock(i).terminator().id());
        }
      }
      case LOAD -> grew = load(own, memory(body, instruction.pointer()));
      case STORE -> store(memory(body, instruction.pointer()), own);
      case ATOMICRMW, CMPXCHG -> {
        grew = load(own, memory(body, instruction.pointer()));
        store(memory(body, instruction.pointer()), own);
      }
      case RET -> again |= bodies.size() > 1 && merge(body.boundary, own);
      case CALL -> grew = call(instruction, own);
      default -> {
        // The operands tell all.
      }
    }
    return grew;
  }

  private boolean call(Instruction call, int own) {
    if (bodies.size() > 1 && bodies.get(call.calledFunction()) instanceof Body callee) {
      again |= merge(callee.boundary, own);
      return merge(own, callee.boundary);
    }
    if (call.argumentCount() == 1) {
      return OpCall.of(call) instanceof OpCall op && op.is(DxilOp.VIEW_ID) && add(own, VIEW_ID);
    }
    SignatureAccess access = call.argumentCount() > 3 ? accesses.get(call) : null;
    if (access == null) {
      return false;
    }
    SignatureElement element = SignatureAccess.list(signatures, access.signature()).get(access.element());
    boolean grew = false;
    int end = !isTracked(element) ? 0 : access.row() < 0 ? element.rows() : access.row() + 1;
    for (int row = Math.max(access.row(), 0); row < end; row++) {
      int scalar = scalar(element, row, access.column());
      if (access.writes()) {
        // A hull shader's second function reads what its first one writes.
        again |= merge(table(access.signature(), element.stream()) + scalar, own) && bodies.size() > 1;
      } else if (access.signature() == SignatureAccess.OUTPUT) {
        grew |= merge(own, table(SignatureAccess.OUTPUT, element.stream()) + scalar);
      } else {
        grew |= add(own, FIRST_INPUT + (access.signature() == SignatureAccess.THIRD ? inputs : 0) + scalar);
      }
    }
    return grew;
  }

  /** A branch decides whether the blocks run that lie between it and the place where its paths meet. */
  private void spreadControl(Body body, BasicBlock block, int branch) {
    BasicBlock meeting = body.postDominators.parent(block);
    for (BasicBlock target : block.successors()) {
      again |= body.isBackEdge(block, target);
      for (BasicBlock at = target; at != null && !at.equals(meeting); at = body.postDominators.parent(at)) {
        again |= merge(body.blocks + at.id(), branch) && body.isBackEdge(block, at);
      }
    }
  }

  private static boolean feedsPhiAbove(Body body, Instruction instruction) {
    for (Use use = instruction.firstUse(); use != null; use = use.next()) {
      if (use.user().opcode() == Opcode.PHI
          && body.isBackEdge(instruction.block(), use.user().block())) {
        return true;
      }
    }
    return false;
  }

  /** The set of what a variable holds. An {@code alloca}'s own set serves for that. */
  private int memory(Body body, Value pointer) {
    Value base = Mentions.baseOf(pointer);
    if (base instanceof GlobalVariable variable) {
      return globals + variable.id();
    }
    return base instanceof Instruction own && (own.opcode() == Opcode.ALLOCA || own.opcode() == Opcode.CALL)
        ? body.values + own.id()
        : unknownMemory;
  }

  private boolean load(int own, int memory) {
    boolean grew = merge(own, memory == unknownMemory ? anyMemory : memory);
    return merge(own, unknownMemory) || grew;
  }

  private void store(int memory, int own) {
    again |= merge(memory, own);
    again |= merge(anyMemory, own);
  }

  private boolean merge(int into, int from) {
    long added = 0;
    for (int i = 0; i < width; i++) {
      added |= sets[from * width + i] & ~sets[into * width + i];
      sets[into * width + i] |= sets[from * width + i];
    }
    return added != 0;
  }

  private boolean add(int set, int source) {
    int at = set * width + source / Long.SIZE;
    long before = sets[at];
    sets[at] |= 1L << (source % Long.SIZE);
    return sets[at] != before;
  }

  private int reserve(int count) {
    setCount += count;
    return setCount - count;
  }

  private int table(int signature, int stream) {
    return tables[signature == SignatureAccess.THIRD ? TABLES - 1 : stream];
  }

  /** An element past the last register is for the validator to refuse. */
  private static boolean isTracked(SignatureElement element) {
    return element.startRow() >= 0 && element.startRow() < STREAM_SCALARS;
  }

  private static int scalar(SignatureElement element, int row, int column) {
    return (element.startRow() + row) * RegisterFile.COLUMNS + element.startColumn() + column;
  }
}
