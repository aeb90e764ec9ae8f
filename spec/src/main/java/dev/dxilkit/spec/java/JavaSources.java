package dev.dxilkit.spec.java;

import static dev.dxilkit.spec.java.JavaText.comment;
import static dev.dxilkit.spec.java.JavaText.constant;
import static dev.dxilkit.spec.java.JavaText.joined;

import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.spec.table.IntrinsicDeclaration;
import dev.dxilkit.spec.table.Op;
import dev.dxilkit.spec.table.OpTable;
import dev.dxilkit.spec.table.OperandEnum;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** All generated Java. */
public final class JavaSources {
  private static final String OP_PACKAGE = "dev/dxilkit/dxil/op/";

  private JavaSources() {}

  /** The files by their paths under a source root. */
  public static Map<String, String> write(OpTable table, List<IntrinsicDeclaration> intrinsics) {
    List<Op> ops = table.ops();
    if (ops.isEmpty()) {
      throw new DiagnosticException("there are no ops to write Java for");
    }
    List<String> names = ops.stream().map(Op::name).toList();
    JavaText.requireDistinct(names, JavaText::constant);
    JavaText.requireDistinct(names, JavaText::member);
    Map<String, String> files = new TreeMap<>();
    files.put(OP_PACKAGE + "DxilOp.java", opEnum(ops));
    files.put(OP_PACKAGE + "Intrinsic.java", new IntrinsicSource().write(intrinsics));
    files.put(OP_PACKAGE + "OperandName.java", OperandSources.names(ops));
    files.put(OP_PACKAGE + "BuiltInCatalog.java", new CatalogSource().write(ops));
    HlslSource hlsl = new HlslSource(table.hlsl());
    files.put(OP_PACKAGE + "BuiltInHlsl.java", hlsl.catalog());
    if (!table.hlsl().names().isEmpty()) {
      files.put(OP_PACKAGE + "HlslExpansion.java", hlsl.expansionEnum());
    }
    files.put("dev/dxilkit/dxil/builder/Ops.java", BuilderSource.write(ops));
    for (OperandEnum enumeration : OperandEnum.usedBy(ops)) {
      String path = OP_PACKAGE + OperandSources.name(enumeration) + ".java";
      if (files.put(path, OperandSources.values(enumeration, ops)) != null) {
        throw new DiagnosticException("the enum '" + enumeration.name() + "' would replace " + path + "; rename it");
      }
    }
    files.replaceAll((path, text) -> JavaText.HEADER + text);
    return files;
  }

  private static String opEnum(List<Op> ops) {
    return """
        package dev.dxilkit.dxil.op;

        import dev.dxilkit.spec.table.Op;
        import dev.dxilkit.spec.table.OpTable;
        import java.util.Objects;
        import org.jspecify.annotations.Nullable;

        /** Names for the built-in ops, in ascending order of unsigned opcode. */
        public enum DxilOp {
        %s  ;

          private static final DxilOp[] all = values();
          private static final OpTable table = new OpTable(new BuiltInCatalog(), new BuiltInHlsl());

          private final int opcode;

          DxilOp(int opcode) {
            this.opcode = opcode;
          }

          /** The built-in table. */
          public static OpTable table() {
            return table;
          }

          /** The built-in op with this opcode, or null. */
          public static @Nullable DxilOp ofOpcode(int opcode) {
            int index = BuiltInCatalog.indexOf(opcode);
            return index < 0 ? null : all[index];
          }

          /** The opcode, which is unsigned. */
          public int opcode() {
            return opcode;
          }

          /** What the built-in table says of this op. */
          public Op op() {
            return Objects.requireNonNull(table.byOpcode(opcode));
          }
        }
        """.formatted(joined(ops, op -> """
          /** %s. */
          %s(%s),
        """.formatted(comment(op.summary()), constant(op.name()), CatalogSource.opcode(op)), ""));
  }
}
