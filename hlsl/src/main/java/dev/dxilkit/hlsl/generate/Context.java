package dev.dxilkit.hlsl.generate;

import dev.dxilkit.dxil.finish.Draft;
import dev.dxilkit.hlsl.model.Program;
import dev.dxilkit.hlsl.model.Variable;
import dev.dxilkit.hlsl.text.Messages;
import dev.dxilkit.ir.Constant;
import dev.dxilkit.ir.GlobalVariable;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.function.Function;

/** What the generators of one draft's functions share. */
public final class Context {
  /** A draft of more instructions is refused. The largest shaders of real engines have some 100,000. */
  static final int MOST_INSTRUCTIONS = 1_200_000;
  /** Code that folds away makes no instructions, so statements and calls are counted too. */
  static final long MOST_STEPS = 10_000_000;

  private final Draft draft;
  private final Program program;
  private final Messages messages;
  private final boolean strictFloats;
  private final Surroundings surroundings;
  final Function<Generator, BuiltinGenerator> builtins;
  final IdentityHashMap<Variable, Columns> groupShared = new IdentityHashMap<>();
  final Map<Constant, GlobalVariable> tables = new HashMap<>();
  long steps;
  int finishedInstructions;

  public Context(Draft draft, Program program, Messages messages, boolean strictFloats,
      Function<Generator, BuiltinGenerator> builtins, Surroundings surroundings) {
    this.draft = draft;
    this.program = program;
    this.messages = messages;
    this.strictFloats = strictFloats;
    this.builtins = builtins;
    this.surroundings = surroundings;
  }

  public Draft draft() {
    return draft;
  }

  public Program program() {
    return program;
  }

  public Messages messages() {
    return messages;
  }

  public Surroundings surroundings() {
    return surroundings;
  }

  /** Whether every float operation is precise. */
  public boolean strictFloats() {
    return strictFloats;
  }
}
