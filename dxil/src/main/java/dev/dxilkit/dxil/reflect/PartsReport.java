package dev.dxilkit.dxil.reflect;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.dxil.container.Container;
import dev.dxilkit.dxil.container.Part;
import dev.dxilkit.dxil.container.Program;
import dev.dxilkit.dxil.parts.DecodedPart;
import dev.dxilkit.dxil.rootsig.RootSignature;
import dev.dxilkit.dxil.rootsig.RootSignatureText;
import dev.dxilkit.spec.table.Stage;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * A container's parts as they are. No module is read, so this works where the program or a part is damaged.
 *
 * @param digest the one in the header, in hexadecimal
 */
public record PartsReport(int size, String digest, Container.Signing signing, List<Entry> parts) {
  /** A part, with those of its fields that could be decoded. */
  public record Entry(String name, int size, DecodedPart content) {}

  /** Lists a container's parts in file order, and decodes those whose formats we know. */
  public static PartsReport of(Container container) {
    Program.Header header = container.programHeader();
    Stage stage = header == null ? null : Stage.ofKind(header.kind());
    List<Entry> parts = new ArrayList<>();
    for (Part part : container.parts()) {
      parts.add(new Entry(part.printableName(), part.data().length, decode(part, stage)));
    }
    return new PartsReport(container.toBytes().length, HexFormat.of().formatHex(container.digest()),
        container.signing(), List.copyOf(parts));
  }

  private static DecodedPart decode(Part part, @Nullable Stage stage) {
    try {
      return switch (part.name()) {
        case Part.PROGRAM, Part.DEBUG_PROGRAM, Part.REFLECTION -> program(Program.read(part.data()));
        case Part.ROOT_SIGNATURE -> rootSignature(RootSignature.read(part.data()));
        default -> DecodedPart.of(part, stage);
      };
    } catch (DiagnosticException damage) {
      return new DecodedPart(List.of(), damage.diagnostics().getFirst().message());
    }
  }

  private static DecodedPart program(Program program) {
    Program.Header header = program.header();
    Stage stage = Stage.ofKind(header.kind());
    return new DecodedPart(List.of(
        new DecodedPart.Field("ShaderKind", header.kind() + " (" + (stage == null ? "unknown" : stage) + ")"),
        new DecodedPart.Field("ShaderModel", header.modelMajor() + "." + header.modelMinor()),
        new DecodedPart.Field("DxilVersion", header.dxilMajor() + "." + header.dxilMinor()),
        new DecodedPart.Field("BitcodeSize", Integer.toString(program.bitcode().length))), null);
  }

  private static DecodedPart rootSignature(RootSignature signature) {
    StringJoiner text = new StringJoiner(" ");
    for (String line : RootSignatureText.print(signature)) {
      text.add(line.strip());
    }
    return new DecodedPart(List.of(
        new DecodedPart.Field("Version", signature.versionName()),
        new DecodedPart.Field("Flags", "0x" + Integer.toHexString(signature.flags())),
        new DecodedPart.Field("NumParameters", Integer.toString(signature.parameters().size())),
        new DecodedPart.Field("NumStaticSamplers", Integer.toString(signature.samplers().size())),
        new DecodedPart.Field("Text", text.toString())), null);
  }

  /** The report for people. */
  public String toText() {
    StringBuilder out = new StringBuilder("Container: ").append(size).append(" bytes, digest ").append(digest)
        .append(" (").append(signingWord()).append(")\n");
    for (Entry part : parts) {
      out.append('\n').append(part.name).append(": ").append(part.size).append(" bytes\n");
      Table table = new Table();
      for (DecodedPart.Field field : part.content.fields()) {
        table.row(field.name(), field.value());
      }
      table.appendTo(out, "  ");
      if (part.content.fault() instanceof String fault) {
        out.append("  Damaged: ").append(fault).append('\n');
      }
    }
    return out.toString();
  }

  /** The report as one JSON object. */
  public String toJson() {
    return Json.of(this::write);
  }

  private void write(JsonGenerator json) throws IOException {
    json.writeStartObject();
    json.writeNumberField("size", size);
    json.writeStringField("digest", digest);
    json.writeStringField("signing", signingWord());
    json.writeArrayFieldStart("parts");
    for (Entry part : parts) {
      json.writeStartObject();
      json.writeStringField("name", part.name);
      json.writeNumberField("size", part.size);
      json.writeObjectFieldStart("fields");
      for (DecodedPart.Field field : part.content.fields()) {
        json.writeStringField(field.name(), field.value());
      }
      json.writeEndObject();
      json.writeStringField("fault", part.content.fault());
      json.writeEndObject();
    }
    json.writeEndArray();
    json.writeEndObject();
  }

  private String signingWord() {
    return signing.name().toLowerCase(Locale.ROOT);
  }
}
