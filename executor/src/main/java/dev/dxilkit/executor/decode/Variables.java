package dev.dxilkit.executor.decode;

import dev.dxilkit.dxil.metadata.ShaderMetadata;
import dev.dxilkit.dxil.parts.MangledNames;
import dev.dxilkit.executor.machine.Cell;
import dev.dxilkit.executor.machine.Program;
import dev.dxilkit.executor.machine.Variable;
import dev.dxilkit.executor.memory.Words;
import dev.dxilkit.executor.pipeline.Buffer;
import dev.dxilkit.executor.source.DebugInformation;
import dev.dxilkit.executor.step.Advance;
import dev.dxilkit.ir.ByteStrings;
import dev.dxilkit.ir.Constant;
import dev.dxilkit.ir.ConstantAggregate;
import dev.dxilkit.ir.ConstantInt;
import dev.dxilkit.ir.ConstantUndef;
import dev.dxilkit.ir.DataLayout;
import dev.dxilkit.ir.GlobalVariable;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.StructType;
import dev.dxilkit.ir.Type;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Numbers the globals and allocas that a shader uses, and lays out their first contents. */
final class Variables {
  private static final int MAX_BYTES = 1 << 24;

  private final StepEmitter emitter;
  private final DataLayout layout;
  private final DebugInformation debug;
  private final List<Variable> all = new ArrayList<>();
  private final IdentityHashMap<GlobalVariable, Cell> globals = new IdentityHashMap<>();

  Variables(StepEmitter emitter, DataLayout layout, DebugInformation debug) {
    this.debug = debug;
    this.emitter = emitter;
    this.layout = layout;
  }

  DataLayout layout() {
    return layout;
  }

  List<Variable> all() {
    return all;
  }

  Cell global(GlobalVariable global) {
    Cell pointer = globals.get(global);
    if (pointer != null) {
      return pointer;
    }
    String name = " '" + ByteStrings.decode(MangledNames.plain(global.name())) + "'";
    int size = size(global.valueType(), 1);
    Constant initializer = global.initializer();
    if (global.addressSpace() == ShaderMetadata.GROUP_SHARED_SPACE) {
      emitter.note(Program.Trait.SHARED_MEMORY);
      pointer = add(new Variable("the group-shared variable" + name, size, Variable.Scope.GROUP, null));
    } else if (initializer == null) {
      throw new Refusal("the variable" + name + " is external, and no pipeline can give it a value");
    } else {
      int[] words = Words.allocate(size);
      write(initializer, words, 0);
      Buffer initial = initializer instanceof ConstantUndef && !global.isConstant() ? null : Buffer.ofInts(name, words);
      pointer = add(global.isConstant()
          ? new Variable("the constant" + name, size, Variable.Scope.CONSTANT, initial)
          : new Variable("the static variable" + name, size, Variable.Scope.THREAD, initial));
    }
    globals.put(global, pointer);
    return pointer;
  }

  Cell local(Instruction alloca) {
    if (!(alloca.operand(0) instanceof ConstantInt count)) {
      throw new Refusal("cannot allocate a number of objects that is not constant");
    }
    String variable = debug.name(alloca) instanceof DebugInformation.Name known
        ? known.variable()
        : ByteStrings.decode(alloca.name());
    String name = variable.isEmpty() ? "a local " + alloca.sourceType() : "the local variable '" + variable + "'";
    return add(new Variable(name, size(alloca.sourceType(), count.unsigned()), Variable.Scope.THREAD, null));
  }

  /** Returns memory that an op has of its own. */
  Cell hidden(String description, Type type, Variable.Scope scope) {
    return add(new Variable(description, size(type, 1), scope, null));
  }

  /** Returns the variable that a pointer points into, if that is the same for all threads. */
  @Nullable
  Variable behind(Cell pointer) {
    Integer number = emitter.known(pointer.high());
    return number == null || number < 1 || number > all.size() ? null : all.get(number - 1);
  }

  /** Returns where a member starts. */
  int offsetOf(Type type, int member) {
    long offset = type instanceof StructType struct
        ? layout.offsetOf(struct, member)
        : member * layout.sizeOf(type.member(0));
    return Math.clamp(offset, 0, Advance.FAR);
  }

  private int size(Type type, long count) {
    long size = layout.sizeOf(type);
    if (count < 0 || count > MAX_BYTES || size < 0 || size > MAX_BYTES || size * count > MAX_BYTES) {
      throw new Refusal("a variable has at most " + MAX_BYTES + " bytes");
    }
    return (int) (size * count);
  }

  /** Pointers count variables from 1, so that a null pointer names none. */
  private Cell add(Variable variable) {
    all.add(variable);
    return new Cell(Cell.ZERO_REGISTER, emitter.word(all.size()));
  }

  private void write(Constant constant, int[] words, int address) {
    if (constant instanceof ConstantAggregate aggregate) {
      List<Constant> elements = aggregate.elements();
      for (int i = 0; i < elements.size(); i++) {
        write(elements.get(i), words, address + offsetOf(aggregate.type(), i));
      }
      return;
    }
    long bits = Values.bits(constant);
    if (bits != 0) {
      Words.set(words, address, Shapes.scalar(constant.type()).bytes(), bits);
    }
  }
}
