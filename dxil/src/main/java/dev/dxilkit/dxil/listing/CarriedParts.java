package dev.dxilkit.dxil.listing;

import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.diagnostics.Place;
import dev.dxilkit.diagnostics.Source;
import dev.dxilkit.dxil.container.Container;
import dev.dxilkit.dxil.container.Part;
import dev.dxilkit.dxil.parts.Subobject;
import dev.dxilkit.dxil.rootsig.RootSignature;
import dev.dxilkit.dxil.rootsig.RootSignatureText;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Carries in a listing's comments the parts that cannot be made from its module: the root signature as text, and the
 * others as hexadecimal bytes. DXC's assembler takes both for plain comments.
 */
final class CarriedParts {
  static final String SUBOBJECTS = "Subobjects:";
  private static final String ROOT_SIGNATURE = "Root Signature:";
  private static final String BYTES = "Part Bytes:";
  private static final String END = "End of Part";
  private static final int BYTES_PER_LINE = 32;
  private static final int NAME_SIZE = 4;

  /** The parts that assembling makes anew. */
  private static final Set<String> DERIVED = Set.of(Part.PROGRAM, Part.DEBUG_PROGRAM, Part.FEATURES,
      Part.INPUT_SIGNATURE, Part.OUTPUT_SIGNATURE, Part.PATCH_CONSTANT_SIGNATURE, Part.PIPELINE_STATE, Part.HASH);

  private CarriedParts() {}

  static void writeRootSignature(Comments out, Container container) {
    for (Part part : container.parts()) {
      if (exactSignature(part) instanceof RootSignature signature) {
        out.title(ROOT_SIGNATURE);
        for (String line : RootSignatureText.print(signature)) {
          out.start().spaces(2).text(line).end();
        }
        out.title(END);
      }
    }
  }

  static void writeBytes(Comments out, Container container) {
    for (Part part : container.parts()) {
      if (!isDerived(part) && exactSignature(part) == null) {
        writeBytes(out, part);
        out.title(END);
      }
    }
  }

  /** Of an RDAT part, only the subobjects do not follow from the module. */
  private static boolean isDerived(Part part) {
    try {
      return part.name().equals(Part.RUNTIME_DATA)
          ? Subobject.allIn(part.data()).isEmpty()
          : DERIVED.contains(part.name());
    } catch (DiagnosticException damaged) {
      return false;
    }
  }

  /** Where a listing describes subobjects for people, or null. */
  static @Nullable Place subobjectComments(Source source) {
    int at = new String(source.bytes(), StandardCharsets.ISO_8859_1).indexOf("\n; " + SUBOBJECTS + "\n");
    return at < 0 ? null : source.at(at + 1);
  }

  /** The signature in a part, if its text gives the same bytes again. */
  private static @Nullable RootSignature exactSignature(Part part) {
    if (!part.name().equals(Part.ROOT_SIGNATURE)) {
      return null;
    }
    byte[] bytes = part.data();
    try {
      RootSignature signature = RootSignature.read(bytes);
      Source text = Source.of("", String.join(" ", RootSignatureText.print(signature)));
      return Arrays.equals(RootSignatureText.parse(text, 0, text.bytes().length).toBytes(), bytes) ? signature : null;
    } catch (DiagnosticException damagedOrNewer) {
      return null;
    }
  }

  /** The name's four bytes come first, as in a container, since they need not be printable. */
  private static void writeBytes(Comments out, Part part) {
    HexFormat hex = HexFormat.of();
    out.blank().line("The next comments hold the " + part.printableName() + " part.").title(BYTES)
        .line("  " + hex.formatHex(part.name().getBytes(StandardCharsets.ISO_8859_1)));
    byte[] data = part.data();
    for (int at = 0; at < data.length; at += BYTES_PER_LINE) {
      out.line("  " + hex.formatHex(data, at, Math.min(at + BYTES_PER_LINE, data.length)));
    }
  }

  /** Finds the parts in a listing's comments, wherever they stand. */
  static List<Part> read(Source source) {
    String text = new String(source.bytes(), StandardCharsets.ISO_8859_1);
    List<Part> parts = new ArrayList<>();
    String open = null;
    int contentStart = 0;
    for (int start = 0, end; start < text.length(); start = end + 1) {
      end = lineEnd(text, start);
      String comment = comment(text, start, end);
      if (open == null && (comment.equals(ROOT_SIGNATURE) || comment.equals(BYTES))) {
        open = comment;
        contentStart = end;
      } else if (comment.equals(END)) {
        if (open == null) {
          throw new DiagnosticException(source.at(start), "'" + END + "' has no '" + ROOT_SIGNATURE + "' or '" + BYTES
              + "' comment before it");
        }
        parts.add(open.equals(BYTES)
            ? readBytes(source, contentStart, start)
            : new Part(Part.ROOT_SIGNATURE, RootSignatureText.parse(source, contentStart, start).toBytes()));
        open = null;
      }
    }
    if (open != null) {
      throw new DiagnosticException(source.at(contentStart), "'" + open + "' has no '; " + END + "' after it");
    }
    return parts;
  }

  /** A lone carriage return ends a comment, as it does for the reader of the module. */
  private static int lineEnd(String text, int start) {
    int end = start;
    while (end < text.length() && text.charAt(end) != '\n' && text.charAt(end) != '\r') {
      end++;
    }
    return end;
  }

  /** The text of a line that is only a comment; otherwise empty. */
  private static String comment(String text, int start, int end) {
    int first = start;
    while (first < end && text.charAt(first) <= ' ') {
      first++;
    }
    return first < end && text.charAt(first) == ';' ? text.substring(first + 1, end).trim() : "";
  }

  private static Part readBytes(Source source, int start, int end) {
    StringBuilder digits = new StringBuilder();
    for (int at = start; at < end; at++) {
      char c = (char) (source.bytes()[at] & 0xFF);
      if (HexFormat.isHexDigit(c)) {
        digits.append(c);
      } else if (c > ' ' && c != ';') {
        throw new DiagnosticException(source.at(at), "expected a hexadecimal digit of a part's bytes");
      }
    }
    if (digits.length() % 2 != 0 || digits.length() < 2 * NAME_SIZE) {
      throw new DiagnosticException(source.at(end),
          "a part needs two digits for each byte, and four bytes for its name");
    }
    byte[] bytes = HexFormat.of().parseHex(digits);
    return new Part(new String(bytes, 0, NAME_SIZE, StandardCharsets.ISO_8859_1),
        Arrays.copyOfRange(bytes, NAME_SIZE, bytes.length));
  }
}
