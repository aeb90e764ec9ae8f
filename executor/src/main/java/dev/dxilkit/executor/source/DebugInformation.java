package dev.dxilkit.executor.source;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.dxilkit.diagnostics.Diagnostic;
import dev.dxilkit.diagnostics.Place;
import dev.dxilkit.diagnostics.Source;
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
import dev.dxilkit.ir.MetadataOperand;
import dev.dxilkit.ir.Value;
import dev.dxilkit.ir.text.Dialect;
import dev.dxilkit.ir.text.IrPrinter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The source of a program. A container keeps it in a second copy of the program, whose instructions are matched with
 * those that run. So a program that was patched since runs as patched, and only loses its lines.
 */
public final class DebugInformation {
  private static final int BIT_PIECE = 0x9D;
  private static final int UNSIGNED = 7;
  private static final int MOST_LINKS = 64;

  private final IrModule program;
  private final Map<String, Source> sources = new HashMap<>();
  private final IdentityHashMap<Instruction, MdNode> locations = new IdentityHashMap<>();
  private final IdentityHashMap<Instruction, Name> names = new IdentityHashMap<>();

  /** The variable, or the part of one, that a value belongs to. */
  public record Name(String variable, String part, boolean unsigned) {}

  /** Takes the program that runs, and its copy with debug information, which may be the same. */
  public DebugInformation(IrModule program, IrModule described) {
    this.program = program;
    for (MdNode file : described.namedMetadata("dx.source.contents")) {
      if (file.string(0) instanceof String name && file.string(1) instanceof String text && !isUtf16(text)) {
        sources.put(name, Source.of(ByteStrings.decode(name), text.getBytes(ISO_8859_1)));
      }
    }
    Map<String, Function> functions = new HashMap<>();
    for (Function function : program.functions()) {
      functions.put(function.name(), function);
    }
    for (Function function : described.namedMetadata("llvm.dbg.cu").isEmpty() ? List.<Function>of()
        : described.functions()) {
      if (functions.get(function.name()) instanceof Function running) {
        match(running, function);
      }
    }
  }

  private static boolean isUtf16(String bytes) {
    return bytes.startsWith("\377\376") || bytes.startsWith("\376\377");
  }

  private static boolean isMarker(Instruction instruction) {
    return instruction.calledFunction() instanceof Function callee && callee.name().startsWith("llvm.dbg.");
  }

  private static List<Instruction> work(Function function) {
    List<Instruction> work = new ArrayList<>(function.instructions());
    work.removeIf(DebugInformation::isMarker);
    return work;
  }

  private void match(Function running, Function described) {
    List<Instruction> ours = work(running);
    List<Instruction> theirs = work(described);
    IdentityHashMap<Value, Instruction> twins = new IdentityHashMap<>();
    for (int i = 0; i < ours.size(); i++) {
      if (ours.size() != theirs.size() || ours.get(i).opcode() != theirs.get(i).opcode()) {
        return;
      }
      twins.put(theirs.get(i), ours.get(i));
    }
    for (Instruction instruction : described.instructions()) {
      if (isMarker(instruction)) {
        name(instruction, twins);
      } else if (instruction.debugLocation() instanceof MdNode location) {
        locations.put(twins.get(instruction), location);
      }
    }
  }

  /** A marker has the value first, and the variable and its part last. */
  private void name(Instruction marker, Map<Value, Instruction> twins) {
    int count = marker.argumentCount();
    if (count >= 3 && metadata(marker, 0) instanceof MdValue value
        && twins.get(value.value()) instanceof Instruction named
        && metadata(marker, count - 2) instanceof MdNode variable && variable.field("name") instanceof MdString name
        && metadata(marker, count - 1) instanceof MdNode expression) {
      boolean piece = expression.operand(0) instanceof MdNumber op && op.value() == BIT_PIECE;
      long bit = piece && expression.operand(1) instanceof MdNumber offset ? offset.value() : 0;
      names.putIfAbsent(named, partOf(ByteStrings.decode(name.value()), variable.field("type"), bit));
    }
  }

  private static @Nullable Metadata metadata(Instruction call, int argument) {
    return call.operand(argument) instanceof MetadataOperand operand ? operand.metadata() : null;
  }

  /** Goes down through members and elements to the scalar at a bit. */
  private static Name partOf(String variable, @Nullable Metadata whole, long firstBit) {
    StringBuilder part = new StringBuilder();
    Metadata type = whole;
    long bit = firstBit;
    for (int depth = 0; depth < MOST_LINKS && type instanceof MdNode node
        && node.kind() != MdKind.BASIC_TYPE; depth++) {
      MdNode member = memberAt(node, bit);
      if (member != null) {
        part.append(member.field("name") instanceof MdString name ? "." + ByteStrings.decode(name.value()) : "");
        bit -= member.number("offset");
        type = member.field("baseType");
      } else {
        type = node.field("baseType");
        long size = node.kind() == MdKind.COMPOSITE_TYPE ? sizeOf(type) : 0;
        if (size > 0) {
          part.append('[').append(bit / size).append(']');
          bit %= size;
        }
      }
    }
    return new Name(variable, part.toString(), type instanceof MdNode scalar && scalar.number("encoding") == UNSIGNED);
  }

  private static @Nullable MdNode memberAt(MdNode type, long bit) {
    for (int i = 0; type.field("elements") instanceof MdNode members && i < members.size(); i++) {
      MdNode member = members.node(i);
      if (member != null && member.kind() == MdKind.DERIVED_TYPE && bit >= member.number("offset")
          && bit < member.number("offset") + member.number("size")) {
        return member;
      }
    }
    return null;
  }

  private static long sizeOf(@Nullable Metadata start) {
    Metadata type = start;
    for (int depth = 0; depth < MOST_LINKS && type instanceof MdNode node; depth++) {
      if (node.number("size") > 0) {
        return node.number("size");
      }
      type = node.field("baseType");
    }
    return 0;
  }

  /** Returns the variable that an instruction's value is, or that an {@code alloca} holds, if that is known. */
  public @Nullable Name name(Instruction instruction) {
    return names.get(instruction);
  }

  /** Tells whether any instruction has a line in a file whose text is there. */
  public boolean hasSource() {
    return !sources.isEmpty() && !locations.isEmpty();
  }

  /** Returns where an instruction comes from, if the file's text is there. */
  public @Nullable Place place(Instruction instruction) {
    MdNode location = locations.get(instruction);
    Source source = location == null ? null : sources.get(fileOf(location));
    if (location == null || source == null || location.number("line") < 1) {
      return null;
    }
    return source.at((int) location.number("line"), (int) location.number("column"));
  }

  private static String fileOf(MdNode location) {
    return location.field("scope") instanceof MdNode scope && scope.field("file") instanceof MdNode file
        && file.field("filename") instanceof MdString name ? name.value() : "";
  }

  /** Returns an instruction as the listing has it. */
  public String text(Instruction instruction) {
    // Printing numbers the function's values, and runs on several threads may share the module.
    synchronized (program) {
      return new IrPrinter(program, Dialect.LLVM_3_7).instruction(instruction).strip();
    }
  }

  /** Returns an error at an instruction: at its place in the source, or else with a note that quotes it. */
  public Diagnostic error(Instruction instruction, String message) {
    Place place = place(instruction);
    Diagnostic error = Diagnostic.error(place, message);
    return place != null ? error : error.withNote(null, quote(instruction));
  }

  /** Adds a note at an instruction. */
  public Diagnostic note(Diagnostic diagnostic, Instruction instruction, String message) {
    Place place = place(instruction);
    return diagnostic.withNote(place, place != null ? message : message + " " + quote(instruction));
  }

  private String quote(Instruction instruction) {
    MdNode location = locations.get(instruction);
    String line =
        location == null ? "" : ", from " + ByteStrings.decode(fileOf(location)) + ":" + location.number("line");
    return "in function '" + ByteStrings.decode(instruction.function().name()) + "'" + line + ", at: "
        + text(instruction);
  }
}
