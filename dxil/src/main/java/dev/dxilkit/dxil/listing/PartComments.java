package dev.dxilkit.dxil.listing;

import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.dxil.container.Part;
import dev.dxilkit.dxil.flags.Feature;
import dev.dxilkit.dxil.parts.PipelineState;
import dev.dxilkit.dxil.parts.SignaturePart;
import dev.dxilkit.ir.ByteStrings;
import dev.dxilkit.spec.table.Stage;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The comments that describe a container's parts, in the columns of DXC's listings. */
final class PartComments {
  private static final int HASH_SIZE = 20;
  private static final int NO_REGISTER = -1;

  private final Comments out;
  private final @Nullable Stage stage;

  /** The stage is the one in the program's header. */
  PartComments(Comments out, @Nullable Stage stage) {
    this.out = out;
    this.stage = stage;
  }

  /** The parts that have comments, in the order of those. */
  static List<String> described() {
    return List.of(Part.FEATURES, Part.INPUT_SIGNATURE, Part.OUTPUT_SIGNATURE, Part.PATCH_CONSTANT_SIGNATURE,
        Part.DEBUG_NAME, Part.HASH, Part.PIPELINE_STATE);
  }

  /** Describes a part, or throws a {@link DiagnosticException} if it is damaged. */
  void describe(Part part) {
    switch (part.name()) {
      case Part.FEATURES -> features(atLeast(part, Long.BYTES).getLong());
      case Part.INPUT_SIGNATURE -> signature("Input", part, true);
      case Part.OUTPUT_SIGNATURE -> signature("Output", part, false);
      case Part.PATCH_CONSTANT_SIGNATURE -> signature("Patch Constant", part, false);
      case Part.DEBUG_NAME -> debugName(part);
      case Part.HASH -> hash(part);
      default -> new PipelineComments(out, PipelineState.read(part.data(), stage)).describe();
    }
  }

  private static ByteBuffer atLeast(Part part, int size) {
    if (part.data().length < size) {
      throw new DiagnosticException("it has " + part.data().length + " bytes, and needs " + size);
    }
    return ByteBuffer.wrap(part.data()).order(ByteOrder.LITTLE_ENDIAN);
  }

  private void features(long bits) {
    if (bits != 0) {
      out.blank().line("Note: shader requires additional functionality:");
      for (Feature feature : Feature.in(bits)) {
        out.start().spaces(6).text(description(feature)).end();
      }
      out.blank();
    }
  }

  /** DXC's words, where they are not LLVM's. */
  private static String description(Feature feature) {
    return switch (feature) {
      case CS4_RAW_AND_STRUCTURED_BUFFERS -> "Raw and Structured buffers";
      case NATIVE_LOW_PRECISION -> "Use native low precision";
      default -> feature.description();
    };
  }

  private void signature(String title, Part part, boolean input) {
    List<SignaturePart.Row> rows = SignaturePart.read(part.data());
    out.title(title + " signature:")
        .line("Name                 Index   Mask Register SysValue  Format   Used")
        .line("-------------------- ----- ------ -------- -------- ------- ------");
    if (rows.isEmpty()) {
      out.line("no parameters");
      return;
    }
    boolean streams = false;
    for (SignaturePart.Row row : rows) {
      streams |= row.stream() != 0;
    }
    for (SignaturePart.Row row : rows) {
      String name = ByteStrings.encode(row.name());
      out.start().left(streams ? "m" + row.stream() + ":" + name : name, 20).right(row.index(), 6);
      int used = input ? row.usage() : ~row.usage() & 0xFF;
      boolean special = row.register() == NO_REGISTER;
      out.right(special ? "N/A" : columns(row.mask()), 7)
          .right(special ? specialRegister(row) : Integer.toUnsignedString(row.register()), 9)
          .right(row.systemValueName(), 9).right(row.formatName(), 8)
          .right(special ? used != 0 ? "YES" : "NO" : columns(used), 7).end();
    }
    out.blank();
  }

  private static String columns(int mask) {
    char[] letters = new char[4];
    for (int i = 0; i < letters.length; i++) {
      letters[i] = (mask >> i & 1) != 0 ? "xyzw".charAt(i) : ' ';
    }
    return new String(letters);
  }

  private static String specialRegister(SignaturePart.Row row) {
    return switch (row.systemValueName()) {
      case "DEPTH" -> "oDepth";
      case "DEPTHGE" -> "oDepthGE";
      case "DEPTHLE" -> "oDepthLE";
      case "COVERAGE" -> "oMask";
      case "STENCILREF" -> "    oStencilRef";
      case "PRIMID" -> "primID";
      default -> "special";
    };
  }

  private void debugName(Part part) {
    int length = atLeast(part, 4).getChar(2);
    atLeast(part, 4 + length);
    String name = new String(part.data(), 4, length, StandardCharsets.ISO_8859_1);
    if (!name.isEmpty()) {
      out.line("shader debug name: " + name);
    }
  }

  private void hash(Part part) {
    boolean includesSource = (atLeast(part, HASH_SIZE).getInt() & 1) != 0;
    out.line("shader hash: " + HexFormat.of().formatHex(part.data(), 4, HASH_SIZE)
        + (includesSource ? " (includes source)" : ""));
  }
}
