import org.jspecify.annotations.NullMarked;

/** Turns HLSL into LLVM IR with the user's clang. */
@NullMarked
module dev.dxilkit.hlsl {
  requires transitive dev.dxilkit.diagnostics;

  exports dev.dxilkit.hlsl;
}
