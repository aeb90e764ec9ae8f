package dev.dxilkit.dxil.validation.context;

import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.GlobalVariable;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.spec.table.Stage;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A function, its role in the module, and what the walk over its instructions has learnt. */
public final class FunctionFacts {
  /** The mask, by {@link Stage#kind}, of all stages. */
  public static final int ALL_STAGES = 0xffff;

  private final Function function;
  private Stage stage;
  private @Nullable Entry entry;
  private final List<Entry> hullShaders = new ArrayList<>();
  private final Set<Function> callees = new LinkedHashSet<>();
  private final Set<GlobalVariable> groupShared = new LinkedHashSet<>();
  private int stages = ALL_STAGES;
  private final List<Restriction> restrictions = new ArrayList<>();

  private record Restriction(int stages, Instruction cause) {}

  FunctionFacts(Function function, Stage stage) {
    this.function = function;
    this.stage = stage;
  }

  void becomeEntry(Entry owner) {
    entry = owner;
    stage = owner.point().stage();
  }

  void becomePatchConstantFunction(Entry hullShader) {
    hullShaders.add(hullShader);
    stage = Stage.HULL;
  }

  public Function function() {
    return function;
  }

  /** The stage that the code runs in: {@link Stage#LIBRARY} where only its callers settle that. */
  public Stage stage() {
    return stage;
  }

  /** The entry point that this function is, if any. */
  public @Nullable Entry entry() {
    return entry;
  }

  /** The hull shaders whose patch-constant function this is. */
  public List<Entry> hullShaders() {
    return hullShaders;
  }

  /** Whether the pipeline starts it: an entry point or a patch-constant function. */
  public boolean isShader() {
    return entry != null || !hullShaders.isEmpty();
  }

  /** The functions with a body that this one calls. */
  public Set<Function> callees() {
    return callees;
  }

  /** The group-shared variables that this function's instructions mention. */
  public Set<GlobalVariable> groupShared() {
    return groupShared;
  }

  /** Notes that an instruction can run only in the stages of a mask. */
  public void restrictTo(int allowed, Instruction cause) {
    if ((stages & ~allowed) != 0) {
      stages &= allowed;
      restrictions.add(new Restriction(allowed, cause));
    }
  }

  /** Takes on the restrictions of a function that this one calls. */
  public void inheritRestrictions(FunctionFacts callee) {
    for (int i = 0; i < callee.restrictions.size(); i++) {
      restrictTo(callee.restrictions.get(i).stages(), callee.restrictions.get(i).cause());
    }
  }

  /** An instruction that keeps this function from running in a stage, or null if it can. */
  public @Nullable Instruction obstacleTo(Stage wanted) {
    for (Restriction restriction : restrictions) {
      if ((restriction.stages() >> wanted.kind() & 1) == 0) {
        return restriction.cause();
      }
    }
    return null;
  }
}
