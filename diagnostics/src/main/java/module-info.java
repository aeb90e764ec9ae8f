/** Source text, places and diagnostics. */
@org.jspecify.annotations.NullMarked
module dev.dxilkit.diagnostics {
  requires static transitive org.jspecify;

  exports dev.dxilkit.diagnostics;
}
