import org.jspecify.annotations.NullMarked;

/** LLVM IR, with its text and its bitcode. */
@NullMarked
module dev.dxilkit.ir {
  requires transitive dev.dxilkit.diagnostics;

  exports dev.dxilkit.ir;
  exports dev.dxilkit.ir.analysis;
  exports dev.dxilkit.ir.bitcode;
  exports dev.dxilkit.ir.text;
}
