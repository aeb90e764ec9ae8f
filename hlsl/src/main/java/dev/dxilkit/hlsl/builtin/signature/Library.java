package dev.dxilkit.hlsl.builtin.signature;

import dev.dxilkit.dxil.op.DxilOp;
import dev.dxilkit.dxil.op.HlslExpansion;
import dev.dxilkit.hlsl.model.ObjectKind;
import dev.dxilkit.spec.table.HlslOverload;
import dev.dxilkit.spec.table.HlslTable;
import dev.dxilkit.spec.table.OpTable;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The signatures of a specification, each made when its name is first used. Threads may share it. */
public final class Library {
  private static final Signature[] NONE = {};

  private final HlslTable builtIn = DxilOp.table().hlsl();
  private final HlslTable declared;
  private final Map<String, Signature[]> made = new ConcurrentHashMap<>();

  /** A specification that declares no functions has the built-in ones. */
  public Library(OpTable table) {
    declared = table.hlsl() == builtIn || table.hlsl().names().isEmpty() ? builtIn : table.hlsl();
  }

  /** The functions and methods of a name, in order of preference. Do not change the array. */
  public Signature[] named(String name) {
    Signature[] signatures = made.get(name);
    if (signatures != null) {
      return signatures;
    }
    List<HlslOverload> overloads = declared.overloads(name);
    if (overloads.isEmpty()) {
      return NONE;
    }
    signatures = new Signature[overloads.size()];
    for (int i = 0; i < signatures.length; i++) {
      HlslOverload overload = overloads.get(i);
      // The compiler's own code relies on the signature that it was written for.
      boolean known = declared == builtIn || builtIn.overloads(name).contains(overload);
      signatures[i] = new Signature(overload, known ? HlslExpansion.named(overload.expansion()) : null);
    }
    made.put(name, signatures);
    return signatures;
  }

  /** Whether a name is that of a function or, if there is an owner, of one of its methods. */
  public boolean has(@Nullable ObjectKind owner, String name) {
    for (Signature signature : named(name)) {
      if (signature.belongsTo(owner)) {
        return true;
      }
    }
    return false;
  }

  /** The names of the functions or, if there is an owner, of its methods. */
  public List<String> names(@Nullable ObjectKind owner) {
    return declared.names().stream().filter(name -> has(owner, name)).toList();
  }
}
