package dev.dxilkit.dxil.reflect;

import dev.dxilkit.dxil.flags.ShaderFlag;
import dev.dxilkit.dxil.metadata.EntryPoint;
import dev.dxilkit.dxil.metadata.ShaderMetadata;
import dev.dxilkit.dxil.metadata.layout.BufferLayouts;
import dev.dxilkit.dxil.metadata.layout.Field;
import dev.dxilkit.dxil.metadata.resource.Resource;
import dev.dxilkit.dxil.metadata.signature.InterpolationMode;
import dev.dxilkit.dxil.metadata.signature.SignatureElement;
import dev.dxilkit.dxil.parts.ExportedFunction;
import dev.dxilkit.dxil.parts.MangledNames;
import dev.dxilkit.dxil.parts.SignaturePart;
import dev.dxilkit.dxil.parts.Subobject;
import dev.dxilkit.dxil.rootsig.RootSignature;
import dev.dxilkit.dxil.rootsig.RootSignatureText;
import dev.dxilkit.ir.ByteStrings;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/** Prints a reflection for people. Sections with nothing to say are left out. */
final class ReflectionText {
  private static final String INDENT = "  ";

  private final Reflection reflection;
  private final StringBuilder out = new StringBuilder();

  ReflectionText(Reflection reflection) {
    this.reflection = reflection;
  }

  String print() {
    summary();
    for (EntryPoint entry : reflection.metadata().entryPoints()) {
      entryPoint(entry);
    }
    functions();
    bindings();
    for (Reflection.BoundResource bound : reflection.bindings()) {
      if (bound.layout() instanceof BufferLayouts.Layout layout) {
        layout(bound.resource(), layout);
      }
    }
    if (reflection.rootSignature() instanceof RootSignature signature) {
      heading("Root signature");
      for (String line : RootSignatureText.print(signature)) {
        out.append(INDENT).append(line).append('\n');
      }
    }
    ops();
    return out.toString();
  }

  private void summary() {
    ShaderMetadata metadata = reflection.metadata();
    Table table = new Table();
    table.row("Stage", metadata.model().stage().toString());
    table.row("Shader model",
        metadata.model().major() + "." + metadata.model().minor() + " (" + metadata.model() + ")");
    table.row("DXIL version", metadata.dxilVersion().toString());
    table.row("Validator version", metadata.validatorVersion().toString());
    if (reflection.hash() instanceof String hash) {
      table.row("Hash", hash);
    }
    if (reflection.groupSharedBytes() != 0) {
      table.row("Group-shared memory", reflection.groupSharedBytes() + " bytes");
    }
    table.row("Flags", "0x" + Long.toHexString(metadata.flags()));
    for (ShaderFlag flag : ShaderFlag.in(metadata.flags())) {
      table.row("", flag.description());
    }
    table.appendTo(out, "");
  }

  private void entryPoint(EntryPoint entry) {
    heading("Entry point " + ByteStrings.decode(MangledNames.plain(entry.name())) + " (" + entry.stage() + ")");
    Table settings = new Table();
    for (Map.Entry<String, Object> setting : Settings.of(entry).entrySet()) {
      settings.row(setting.getKey(), setting.getValue().toString());
    }
    settings.appendTo(out, INDENT);
    for (Map.Entry<String, List<SignatureElement>> signature : Settings.signatures(entry).entrySet()) {
      if (!signature.getValue().isEmpty()) {
        out.append(INDENT).append(signature.getKey()).append('\n');
        signature(signature.getValue());
      }
    }
  }

  private void signature(List<SignatureElement> elements) {
    Table table = new Table();
    table.row("Semantic", "Index", "Type", "Register", "Mask", "Used", "Notes");
    for (SignatureElement element : elements) {
      StringJoiner indices = new StringJoiner(",");
      for (int index : element.indices()) {
        indices.add(Integer.toUnsignedString(index));
      }
      StringJoiner notes = new StringJoiner(", ");
      if (element.interpolation() != InterpolationMode.UNDEFINED) {
        notes.add(element.interpolation().toString());
      }
      if (element.stream() != 0) {
        notes.add("stream " + Integer.toUnsignedString(element.stream()));
      }
      String registers = element.startRow()
          + (element.rows() > 1 ? ".." + (element.startRow() + element.rows() - 1) : "");
      table.row(ByteStrings.decode(element.canonicalName()), indices.toString(), element.type().toString(),
          element.isAllocated() ? registers : "none", SignaturePart.components(element.mask()),
          SignaturePart.components(element.usedMask()), notes.toString());
    }
    table.appendTo(out, INDENT + INDENT);
  }

  private void functions() {
    if (!reflection.functions().isEmpty()) {
      heading("Functions");
      Table table = new Table();
      table.row("Name", "Stage", "Least model", "Resources", "Unresolved");
      for (ExportedFunction function : reflection.functions()) {
        table.row(function.name(), String.valueOf(function.stage()), function.leastShaderModel(),
            String.join(", ", function.resources()), String.join(", ", function.unresolved()));
      }
      table.appendTo(out, INDENT);
    }
    if (!reflection.subobjects().isEmpty()) {
      heading("Subobjects");
      for (Subobject subobject : reflection.subobjects()) {
        out.append(INDENT).append(Table.printable(subobject.declaration())).append('\n');
      }
    }
  }

  private void bindings() {
    if (reflection.bindings().isEmpty()) {
      return;
    }
    heading("Bindings");
    Table table = new Table();
    table.row("Name", "Class", "Kind", "Registers", "Details");
    for (Reflection.BoundResource bound : reflection.bindings()) {
      Resource resource = bound.resource();
      StringJoiner details = new StringJoiner(", ");
      for (Map.Entry<String, Object> setting : Settings.of(resource).entrySet()) {
        details.add(setting.getKey() + (setting.getValue() instanceof Boolean ? "" : " " + setting.getValue()));
      }
      // DXC gives a library's resources all ones until a linker places them.
      boolean placed = resource.binding().lowerBound() != -1;
      table.row(ByteStrings.decode(resource.name()), resource.resourceClass().name(), resource.kind().toString(),
          placed ? resource.binding().toString() : "not bound", details.toString());
    }
    table.appendTo(out, INDENT);
  }

  private void layout(Resource resource, BufferLayouts.Layout layout) {
    heading("Layout of " + ByteStrings.decode(resource.name()) + " (" + layout.size() + " bytes)");
    Table table = new Table();
    table.row("Offset", "Field");
    List<Field> members = layout.root().members();
    fields(table, members == null || !layout.root().dimensions().isEmpty() ? List.of(layout.root()) : members, "");
    table.appendTo(out, INDENT);
  }

  private static void fields(Table table, List<Field> fields, String indent) {
    for (Field field : fields) {
      if (field.bitFields().isEmpty()) {
        table.row(Long.toString(field.offset()), indent + field.type() + " " + field.declarator());
      }
      for (Field.Bits bits : field.bitFields()) {
        table.row(Long.toString(field.offset()), indent + bits.type() + " " + bits.name() + " : " + bits.width(),
            "from bit " + bits.firstBit());
      }
      if (field.members() instanceof List<Field> members) {
        fields(table, members, indent + INDENT);
      }
    }
  }

  private void ops() {
    if (reflection.ops().isEmpty()) {
      return;
    }
    heading("Ops");
    Table table = new Table();
    table.row("Opcode", "Name", "Calls");
    for (Reflection.OpUse op : reflection.ops()) {
      table.row(Integer.toUnsignedString(op.opcode()), op.name() instanceof String name ? name : "unknown",
          Integer.toString(op.calls()));
    }
    table.appendTo(out, INDENT);
  }

  private void heading(String title) {
    out.append('\n').append(Table.printable(title)).append('\n');
  }
}
