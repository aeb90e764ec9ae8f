package dev.dxilkit.executor.dispatch;

import dev.dxilkit.diagnostics.Place;
import dev.dxilkit.executor.machine.Machine;
import dev.dxilkit.executor.machine.Traced;
import dev.dxilkit.executor.math.Scalar;
import dev.dxilkit.executor.pipeline.Format;
import dev.dxilkit.executor.source.DebugInformation;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.Use;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Follows one thread. Where the shader has its source, each line that runs is shown with the values that it leaves to
 * other lines or stores. Elsewhere each instruction is.
 */
final class Tracer {
  private final DebugInformation debug;
  private final Consumer<String> log;
  /** By lane, since a pixel may be shaded once for each triangle over it. */
  private final Map<Integer, Visit> visits = new TreeMap<>();
  private final IdentityHashMap<Instruction, String> texts = new IdentityHashMap<>();
  private int liveLane = -1;

  private static final class Visit {
    private final List<String> lines = new ArrayList<>();
    private final List<String> values = new ArrayList<>();
    private final Set<Instruction> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    private @Nullable Place place;
  }

  Tracer(DebugInformation debug, Consumer<String> log) {
    this.debug = debug;
    this.log = log;
  }

  void add(Traced traced, Machine machine, int lane) {
    Visit visit = visits.get(lane);
    if (visit == null) {
      visit = new Visit();
      visit.lines.add(machine.host().describe(lane) + ":");
      visits.put(lane, visit);
      liveLane = liveLane < 0 ? lane : liveLane;
    }
    Instruction instruction = traced.instruction();
    Place place = debug.place(instruction);
    DebugInformation.Name name = debug.name(instruction);
    String value = spell(traced, machine, lane, name != null && name.unsigned());
    if (!debug.hasSource()) {
      visit.lines.add("  " + texts.computeIfAbsent(instruction, debug::text) + "  -> " + value);
    } else if (place != null || name != null) {
      // An instruction that comes again starts a new trip round a loop on one line.
      if ((place != null && !isSameLine(place, visit.place)) || visit.seen.contains(instruction)) {
        endLine(visit);
        visit.place = place == null ? visit.place : place;
      }
      visit.seen.add(instruction);
      if (name != null) {
        visit.values.add(name.variable() + name.part() + " = " + value);
      } else if (isResult(instruction, place)) {
        visit.values.add(value);
      }
    }
    if (lane == liveLane) {
      print(visit);
    }
  }

  private boolean isResult(Instruction instruction, @Nullable Place place) {
    boolean leaves = instruction.type().isVoid();
    for (Use use = instruction.firstUse(); use != null && !leaves; use = use.next()) {
      leaves = use.user().opcode() == Opcode.BR || !isSameLine(place, debug.place(use.user()));
    }
    return leaves;
  }

  private static boolean isSameLine(@Nullable Place one, @Nullable Place other) {
    return one != null && other != null && one.source().equals(other.source()) && one.line() == other.line();
  }

  private static String spell(Traced traced, Machine machine, int lane, boolean unsigned) {
    StringJoiner text = new StringJoiner(", ");
    for (int i = 0; i < traced.values().size(); i++) {
      Scalar type = traced.types().get(i);
      long bits = machine.get(traced.values().get(i), lane);
      text.add(switch (type) {
        case I1 -> Boolean.toString(bits != 0);
        case F16, F32 -> Format.FLOAT32.spell(Scalar.F32.encode(type.decode(bits)));
        case F64 -> Format.FLOAT64.spell(bits);
        default -> unsigned ? Long.toUnsignedString(bits) : Long.toString(type.signed(bits));
      });
    }
    return text.toString();
  }

  private static void endLine(Visit visit) {
    if (visit.place instanceof Place place && !visit.seen.isEmpty()) {
      visit.lines.add("  " + place.source().name() + ":" + place.line() + ": " + place.lineText().strip()
          + (visit.values.isEmpty() ? "" : "  -> " + String.join(", ", visit.values)));
      visit.values.clear();
    }
    visit.seen.clear();
  }

  private void print(Visit visit) {
    visit.lines.forEach(log);
    visit.lines.clear();
  }

  /** Prints what is left of a batch. */
  void flush() {
    if (visits.remove(liveLane) instanceof Visit live) {
      endLine(live);
      print(live);
    }
    for (Visit visit : visits.values()) {
      endLine(visit);
      print(visit);
    }
    visits.clear();
    liveLane = -1;
  }
}
