package dev.dxilkit.spec.table;

import java.util.List;

/**
 * What the specification says of an LLVM intrinsic.
 *
 * @param name without type suffixes, such as {@code llvm.sin}
 * @param signatures several where releases of LLVM differ
 * @param hasEffect whether a call must stay when nothing uses its result
 * @param lanewise whether a call on vectors is one call for each lane
 */
public record IntrinsicDeclaration(String name, List<Signature> signatures, boolean hasEffect, boolean lanewise) {
  public IntrinsicDeclaration {
    signatures = List.copyOf(signatures);
  }

  /**
   * The types of a call.
   *
   * @param results none for {@code void}; several form an anonymous struct
   * @param overload what the overload may be. The first parameter that is the overload, or else a result, tells it
   */
  public record Signature(List<TypePattern> results, List<TypePattern> parameters, TypePattern overload) {
    public Signature {
      results = List.copyOf(results);
      parameters = List.copyOf(parameters);
    }

    @Override
    public String toString() {
      String result = results.isEmpty() ? "void" : results.size() == 1 ? listed(results) : "{" + listed(results) + "}";
      return result + " (" + listed(parameters) + ")"
          + (overload.element() == TypePattern.Element.ANY ? "" : ", where the overload T is " + overload);
    }

    private static String listed(List<TypePattern> types) {
      return String.join(", ", types.stream().map(TypePattern::toString).toList());
    }
  }

  /** The signatures in words. */
  public String describeSignatures() {
    return String.join("; or ", signatures.stream().map(Signature::toString).toList());
  }
}
