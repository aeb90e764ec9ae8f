package dev.dxilkit.executor.check;

import dev.dxilkit.executor.machine.AccessKind;
import dev.dxilkit.executor.machine.Machine;
import dev.dxilkit.executor.machine.ResourceAccess;
import dev.dxilkit.executor.resource.View;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;

/** The words of writable resources that some groups have touched. Groups whose footprints are apart have no order. */
public final class Footprint {
  private final Map<Object, Marks> memories = new HashMap<>();
  private int[] units = {};

  private record Marks(BitSet touched, BitSet written) {}

  /** Adds some lanes' access. */
  public void add(Machine machine, ResourceAccess access, View view, int from, int to) {
    Marks marks = memories.computeIfAbsent(view.bytes().identity(), key -> new Marks(new BitSet(), new BitSet()));
    units = units.length < to ? new int[machine.lanes().count()] : units;
    access.findUnits(machine, view, Integer.BYTES, units, from, to);
    int unitsPerWord = Integer.BYTES / view.unitBytes(Integer.BYTES);
    int words = access.component().type().words();
    for (int lane = from, end; lane < to; lane = end) {
      end = lane + 1;
      while (end < to && units[lane] >= 0 && units[end] == units[end - 1] + 1) {
        end++;
      }
      if (units[lane] >= 0) {
        int first = units[lane] / unitsPerWord;
        int limit = units[end - 1] / unitsPerWord + words;
        marks.touched().set(first, limit);
        if (access.kind() != AccessKind.LOAD) {
          marks.written().set(first, limit);
        }
      }
    }
  }

  /** Takes in another, and tells whether neither had written a word that the other touched. */
  public boolean mergeIfApart(Footprint other) {
    boolean apart = true;
    for (Map.Entry<Object, Marks> entry : other.memories.entrySet()) {
      Marks theirs = entry.getValue();
      Marks own = memories.putIfAbsent(entry.getKey(), theirs);
      if (own != null) {
        apart &= !own.written().intersects(theirs.touched()) && !own.touched().intersects(theirs.written());
        own.touched().or(theirs.touched());
        own.written().or(theirs.written());
      }
    }
    return apart;
  }
}
