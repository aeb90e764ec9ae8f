import org.jspecify.annotations.NullMarked;

/** The specification of DXIL operations, its checked table and its generators. */
@NullMarked
@SuppressWarnings("module") // The command line is compiled after this module.
module dev.dxilkit.spec {
  requires com.fasterxml.jackson.core;
  requires transitive dev.dxilkit.tablegen;

  exports dev.dxilkit.spec;
  exports dev.dxilkit.spec.diff to dev.dxilkit.cli;
  exports dev.dxilkit.spec.report to dev.dxilkit.cli;
  exports dev.dxilkit.spec.table;
}
