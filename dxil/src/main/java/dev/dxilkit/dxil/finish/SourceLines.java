package dev.dxilkit.dxil.finish;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.dxilkit.diagnostics.Place;
import dev.dxilkit.diagnostics.Source;
import dev.dxilkit.dxil.parts.MangledNames;
import dev.dxilkit.ir.ByteStrings;
import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.IrModule;
import dev.dxilkit.ir.MdKind;
import dev.dxilkit.ir.MdNode;
import dev.dxilkit.ir.MdNumber;
import dev.dxilkit.ir.MdString;
import dev.dxilkit.ir.MdValue;
import dev.dxilkit.ir.Metadata;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Gives a finished module's instructions their source lines, and embeds the sources, in the form that DXC has. */
final class SourceLines {
  private static final int LANGUAGE_CPP = 4;
  private static final int FULL_DEBUG = 1;
  private static final int PROTOTYPED = 1 << 8;
  private static final int WARN_ON_MISMATCH = 2;

  private final IrModule module;
  private final DebugSources sources;
  /** By name, each file that was read or that a place lies in. */
  private final Map<String, Source> texts = new LinkedHashMap<>();
  private final Map<String, MdNode> files = new HashMap<>();

  SourceLines(IrModule module, DebugSources sources) {
    this.module = module;
    this.sources = sources;
    for (Source source : sources.files()) {
      texts.putIfAbsent(source.name(), source);
    }
  }

  void add() {
    List<Metadata> subprograms = new ArrayList<>();
    for (Function function : module.functions()) {
      if (!function.isDeclaration() && firstPlace(function) instanceof Place place) {
        subprograms.add(describe(function, place));
      }
    }
    String main = texts.isEmpty() ? "" : texts.keySet().iterator().next();
    MdNode unit = node(MdKind.COMPILE_UNIT, true, Map.of("language", new MdNumber(LANGUAGE_CPP), "file", file(main),
        "producer", text("dxilkit"), "emissionKind", new MdNumber(FULL_DEBUG), "enums", MdNode.tuple(), "subprograms",
        MdNode.tuple(subprograms)));
    module.setNamedMetadata("llvm.dbg.cu", List.of(unit));
    List<MdNode> flags = new ArrayList<>(module.namedMetadata("llvm.module.flags"));
    flags.add(MdNode.tuple(MdValue.i32(WARN_ON_MISMATCH), text("Dwarf Version"), MdValue.i32(4)));
    flags.add(MdNode.tuple(MdValue.i32(WARN_ON_MISMATCH), text("Debug Info Version"), MdValue.i32(3)));
    module.setNamedMetadata("llvm.module.flags", flags);
    List<MdNode> contents = new ArrayList<>();
    for (Source source : texts.values()) {
      contents.add(MdNode.tuple(text(source.name()), new MdString(new String(source.bytes(), ISO_8859_1))));
    }
    module.setNamedMetadata("dx.source.contents", contents);
    setStrings("dx.source.defines", sources.defines());
    setStrings("dx.source.mainFileName", List.of(main));
    setStrings("dx.source.args", sources.arguments());
  }

  private @Nullable Place firstPlace(Function function) {
    Place place = module.place(function.offset());
    for (Instruction instruction : place == null ? function.instructions() : List.<Instruction>of()) {
      place = place == null ? module.place(instruction.offset()) : place;
    }
    return place;
  }

  private MdNode describe(Function function, Place start) {
    MdNode ownFile = file(start);
    MdNumber line = new MdNumber(start.line());
    MdNode type = node(MdKind.SUBROUTINE_TYPE, false, Map.of("types", MdNode.tuple(new @Nullable Metadata[1])));
    MdNode subprogram = node(MdKind.SUBPROGRAM, false, Map.of("scope", ownFile, "name",
        new MdString(MangledNames.plain(function.name())), "file", ownFile, "line", line, "type", type, "isDefinition",
        new MdNumber(1), "scopeLine", line, "flags", new MdNumber(PROTOTYPED), "function", new MdValue(function)));
    Map<MdNode, MdNode> scopes = new HashMap<>(Map.of(ownFile, subprogram));
    Map<Integer, MdNode> locations = new HashMap<>();
    for (Instruction instruction : function.instructions()) {
      MdNode location = locations.get(instruction.offset());
      if (location == null && module.place(instruction.offset()) instanceof Place place) {
        MdNode scope = scopes.computeIfAbsent(file(place),
            file -> node(MdKind.LEXICAL_BLOCK_FILE, false, Map.of("scope", subprogram, "file", file)));
        location = MdNode.location(place.line(), place.column(), scope, null);
        locations.put(instruction.offset(), location);
      }
      instruction.setDebugLocation(location);
    }
    return subprogram;
  }

  private MdNode file(Place place) {
    texts.putIfAbsent(place.source().name(), place.source());
    return file(place.source().name());
  }

  private MdNode file(String name) {
    return files.computeIfAbsent(name, key -> node(MdKind.FILE, false, Map.of("filename", text(name))));
  }

  private void setStrings(String name, List<String> strings) {
    module.setNamedMetadata(name, List.of(MdNode.tuple(strings.stream().map(SourceLines::text).toList())));
  }

  /** A node with the given fields, and with 0 or nothing in the others. */
  private static MdNode node(MdKind kind, boolean distinct, Map<String, Metadata> fields) {
    @Nullable Metadata[] operands = new Metadata[kind.fields().size()];
    for (int i = 0; i < operands.length; i++) {
      MdKind.Field field = kind.fields().get(i);
      operands[i] = fields.getOrDefault(field.name(), field.type() == MdKind.FieldType.NUMBER ? new MdNumber(0) : null);
    }
    return new MdNode(kind, distinct, operands);
  }

  private static MdString text(String text) {
    return new MdString(ByteStrings.encode(text));
  }
}
