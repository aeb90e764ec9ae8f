package dev.dxilkit.hlsl.builtin.signature;

import dev.dxilkit.hlsl.model.BuiltinOperation;
import dev.dxilkit.hlsl.model.HlslType;
import java.util.List;

/**
 * The overload that a call chose.
 *
 * @param parameterTypes for each argument but a method's object; those that are written to keep their own types
 */
public record Resolved(Signature signature, List<HlslType> parameterTypes) implements BuiltinOperation {
  @Override
  public String name() {
    return signature.overload().name();
  }
}
