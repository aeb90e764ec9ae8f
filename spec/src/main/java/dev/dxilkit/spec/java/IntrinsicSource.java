package dev.dxilkit.spec.java;

import static dev.dxilkit.spec.java.JavaText.joined;
import static dev.dxilkit.spec.java.JavaText.list;
import static dev.dxilkit.spec.java.JavaText.literal;

import dev.dxilkit.spec.table.IntrinsicDeclaration;
import dev.dxilkit.spec.table.IntrinsicDeclaration.Signature;
import dev.dxilkit.spec.table.TypePattern;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Writes the enum {@code Intrinsic}. Signatures are made on demand, since a compile needs few of them. */
final class IntrinsicSource {
  private final Map<List<Signature>, Integer> numbers = new LinkedHashMap<>();

  /** {@code llvm.dx.thread.id} as {@code DX_THREAD_ID}. */
  static String constant(String name) {
    return JavaText.constant(name.replaceFirst("^llvm\\.", ""));
  }

  String write(List<IntrinsicDeclaration> intrinsics) {
    JavaText.requireDistinct(intrinsics.stream().map(IntrinsicDeclaration::name).toList(), IntrinsicSource::constant);
    String constants = joined(intrinsics, this::member, "");
    return """
        package dev.dxilkit.dxil.op;

        import dev.dxilkit.spec.table.IntrinsicDeclaration;
        import dev.dxilkit.spec.table.IntrinsicDeclaration.Signature;
        import dev.dxilkit.spec.table.TypePattern;
        import dev.dxilkit.spec.table.TypePattern.Element;
        import java.util.List;
        import org.jspecify.annotations.Nullable;

        /** The LLVM intrinsics that the specification declares. */
        public enum Intrinsic {
        %s  ;

          private final String llvmName;
          private final boolean hasEffect;
          private final boolean lanewise;
          private final int signatures;

          Intrinsic(String llvmName, boolean hasEffect, boolean lanewise, int signatures) {
            this.llvmName = llvmName;
            this.hasEffect = hasEffect;
            this.lanewise = lanewise;
            this.signatures = signatures;
          }

          /** The intrinsic with this name, which has no type suffixes, or null. */
          public static @Nullable Intrinsic named(String name) {
            return switch (name) {
        %s      default -> null;
            };
          }

          /** Whether a call must stay when nothing uses its result. */
          public boolean hasEffect() {
            return hasEffect;
          }

          /** Whether a call on vectors is one call for each lane. */
          public boolean isLanewise() {
            return lanewise;
          }

          /** All that the specification says of it. */
          public IntrinsicDeclaration declaration() {
            return new IntrinsicDeclaration(llvmName, signatures(signatures), hasEffect, lanewise);
          }

          /** The name in IR, without type suffixes. */
          @Override
          public String toString() {
            return llvmName;
          }

          private static List<Signature> signatures(int number) {
            return switch (number) {
        %s      default -> throw new IndexOutOfBoundsException(number);
            };
          }
        }
        """.formatted(constants,
        joined(intrinsics, each -> "      case " + literal(each.name()) + " -> " + constant(each.name()) + ";\n", ""),
        joined(List.copyOf(numbers.entrySet()),
            each -> "      case " + each.getValue() + " -> " + list(each.getKey(), IntrinsicSource::signature) + ";\n",
            ""));
  }

  private String member(IntrinsicDeclaration intrinsic) {
    return """
          /** <code>%s</code>. */
          %s(%s, %s, %s, %s),
        """.formatted(JavaText.comment(intrinsic.describeSignatures()), constant(intrinsic.name()),
        literal(intrinsic.name()), intrinsic.hasEffect(), intrinsic.lanewise(),
        numbers.computeIfAbsent(intrinsic.signatures(), absent -> numbers.size()));
  }

  private static String signature(Signature signature) {
    return "new Signature(\n          %s,\n          %s,\n          %s)".formatted(
        list(signature.results(), IntrinsicSource::pattern), list(signature.parameters(), IntrinsicSource::pattern),
        pattern(signature.overload()));
  }

  private static String pattern(TypePattern pattern) {
    return "new TypePattern(Element.%s, %s, %s, %s, %s)".formatted(pattern.element(), pattern.width(),
        pattern.leastLanes(), pattern.mostLanes(), pattern.constant());
  }
}
