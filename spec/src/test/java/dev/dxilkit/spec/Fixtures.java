package dev.dxilkit.spec;

import dev.dxilkit.diagnostics.Source;
import dev.dxilkit.spec.table.OpTable;
import dev.dxilkit.tablegen.Records;
import java.nio.file.Path;

/** The specifications that tests work on. */
public final class Fixtures {
  public static final Records OWN_RECORDS = Specification.tableGen().parse(Path.of("dxil.td"));
  public static final OpTable OWN = Specification.load(OWN_RECORDS);
  public static final Path RESOURCES = Path.of("src/test/resources");
  public static final Source LLVM_SCHEMA = Source.read(RESOURCES.resolve("llvm-schema.td"));

  private Fixtures() {}

  /** Text in dxilkit's schema, whose first line is line 2 of {@code test.td}. The class {@code probe} is there. */
  public static Records own(String text) {
    return Specification.tableGen()
        .parse(Source.of("test.td", "include \"schema.td\" def probe : DXILOpClass;\n" + text));
  }

  /** Text after the fixture in LLVM's schema, whose first line is line 2 of {@code test.td}. */
  public static Records llvm(String text) {
    return Specification.tableGen()
        .parse(Source.of("test.td", "include \"src/test/resources/llvm-schema.td\"\n" + text));
  }
}
