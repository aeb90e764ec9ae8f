import org.jspecify.annotations.NullMarked;

/** The TableGen language: text to records, and the printers of records. */
@NullMarked
module dev.dxilkit.tablegen {
  requires transitive dev.dxilkit.diagnostics;

  exports dev.dxilkit.tablegen;
}
