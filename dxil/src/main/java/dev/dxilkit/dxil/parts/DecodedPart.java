package dev.dxilkit.dxil.parts;

import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.dxil.container.Part;
import dev.dxilkit.dxil.flags.Feature;
import dev.dxilkit.spec.table.Stage;
import java.util.HexFormat;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A part's content, field by field.
 *
 * @param fields in the order of the bytes, each with a name of its own
 * @param fault why decoding stopped before the end, or null
 */
public record DecodedPart(List<Field> fields, @Nullable String fault) {
  private static final int HASH_SIZE = 16;

  /** A field, such as {@code Resources[0].UpperBound}, and its value in words or digits. */
  public record Field(String name, String value) {}

  /** Decodes an SFI0, ISG1, OSG1, PSG1, PSV0, RDAT, ILDN or HASH part, damaged or not. Any other part has no fields. */
  public static DecodedPart of(Part part) {
    return of(part, null);
  }

  /** The same, given the program's stage, without which the first version of PSV0 does not say what its fields are. */
  public static DecodedPart of(Part part, @Nullable Stage stage) {
    PartInput in = new PartInput(part.data());
    try {
      switch (part.name()) {
        case Part.FEATURES -> features(in);
        case Part.INPUT_SIGNATURE, Part.OUTPUT_SIGNATURE, Part.PATCH_CONSTANT_SIGNATURE -> SignaturePart.decode(in);
        case Part.PIPELINE_STATE -> new PsvDecoder(in, stage).decode();
        case Part.RUNTIME_DATA -> new RuntimeDataReader(in).decode();
        case Part.DEBUG_NAME -> DebugName.decode(in);
        case Part.HASH -> hash(in);
        default -> {
          // Not ours to decode.
        }
      }
    } catch (DiagnosticException damage) {
      return new DecodedPart(in.fields(), damage.diagnostics().getFirst().message());
    }
    return new DecodedPart(in.fields(), null);
  }

  private static void features(PartInput in) {
    long bits = in.take(1, Long.BYTES, "the flags").getLong();
    long unknown = bits;
    for (Feature feature : Feature.in(bits)) {
      in.field(feature.description(), "required");
      unknown &= ~feature.mask();
    }
    if (unknown != 0) {
      in.field("Unknown bits", "0x" + Long.toHexString(unknown));
    }
    in.expectEnd();
  }

  private static void hash(PartInput in) {
    in.field("IncludesSource", Boolean.toString((in.word("the flags") & 1) != 0));
    byte[] digest = new byte[HASH_SIZE];
    in.take(1, digest.length, "the digest").get(digest);
    in.field("Digest", HexFormat.of().formatHex(digest));
    in.expectEnd();
  }
}
