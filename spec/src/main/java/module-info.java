import org.jspecify.annotations.NullMarked;

/** The specification of DXIL operations, its checked table and its generators. */
@NullMarked
module dev.dxilkit.spec {
  requires com.fasterxml.jackson.core;
  requires transitive dev.dxilkit.tablegen;

  exports dev.dxilkit.spec;
  exports dev.dxilkit.spec.diff;
  exports dev.dxilkit.spec.report;
  exports dev.dxilkit.spec.table;
}
