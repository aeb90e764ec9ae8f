package dev.dxilkit.hlsl.builtin.signature;

import dev.dxilkit.dxil.op.DxilOp;
import dev.dxilkit.dxil.op.HlslExpansion;
import dev.dxilkit.hlsl.model.ObjectKind;
import dev.dxilkit.spec.table.HlslOverload;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** An overload of the specification, with its names resolved. */
public final class Signature {
  private final HlslOverload overload;
  private final @Nullable HlslExpansion expansion;
  private final Set<ObjectKind> owners;
  private final Slot result;
  private final Slot[] parameters;
  private final int variables;
  private final int required;

  Signature(HlslOverload overload, @Nullable HlslExpansion expansion) {
    this.overload = overload;
    this.expansion = expansion;
    this.owners = Slot.objectsNamed(overload.objects());
    List<String> names = new ArrayList<>();
    this.result = Slot.of(overload.result(), names);
    this.parameters = new Slot[overload.parameters().size()];
    int needed = 0;
    for (int i = 0; i < parameters.length; i++) {
      parameters[i] = Slot.of(overload.parameters().get(i).type(), names);
      needed += parameters[i].passing().isOptional() ? 0 : 1;
    }
    this.variables = names.size();
    this.required = needed;
  }

  public HlslOverload overload() {
    return overload;
  }

  /** The compiler's code for it; null if it has an op, or the compiler has none. */
  public @Nullable HlslExpansion expansion() {
    return expansion;
  }

  /** Whether this is a method of the owner or, if there is none, a function. */
  public boolean belongsTo(@Nullable ObjectKind owner) {
    return owner == null ? !isMethod() : owners.contains(owner);
  }

  public boolean isMethod() {
    return !overload.objects().isEmpty();
  }

  /** Whether this op does the job. */
  public boolean calls(DxilOp op) {
    return !overload.calls().isEmpty() && overload.calls().getFirst().opcode() == op.opcode();
  }

  public boolean isRefused() {
    return !overload.refusal().isEmpty();
  }

  /** Whether this is the one refused function that a shader may call if it is only run here. */
  public boolean isPrintf() {
    return isRefused() && overload().name().equals("printf");
  }

  public Slot result() {
    return result;
  }

  public Slot parameter(int index) {
    return parameters[index];
  }

  public int parameterCount() {
    return parameters.length;
  }

  /** Whether a call may have this many arguments. */
  public boolean takes(int count) {
    return count >= required && count <= parameters.length;
  }

  /** How many {@link Slot#variable}s there are. */
  public int variables() {
    return variables;
  }

  @Override
  public String toString() {
    return overload.toString();
  }
}
