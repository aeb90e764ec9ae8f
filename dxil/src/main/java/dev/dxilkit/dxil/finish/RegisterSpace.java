package dev.dxilkit.dxil.finish;

import dev.dxilkit.dxil.metadata.resource.Binding;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;

/** The registers of one class in one space. Numbers are unsigned, and a range's end is one past its last register. */
public final class RegisterSpace {
  private static final long END = 1L << Integer.SIZE;

  /** The end of each free range, by its start. */
  private final TreeMap<Long, Long> free = new TreeMap<>();
  /** For each size asked for, the register before which no range is long enough. */
  private final Map<Integer, Long> searched = new HashMap<>();

  /** A space whose registers are all free. */
  public RegisterSpace() {
    free.put(0L, END);
  }

  /** Takes those of the given registers that are free, and tells whether all were. */
  public boolean take(int lowerBound, int size) {
    long start = Integer.toUnsignedLong(lowerBound);
    long end = size == Binding.UNBOUNDED ? END : start + Integer.toUnsignedLong(size);
    Map.Entry<Long, Long> range = free.lowerEntry(end);
    boolean wereFree = range != null && range.getKey() <= start && range.getValue() >= end;
    for (; range != null && range.getValue() > start; range = free.lowerEntry(range.getKey())) {
      free.remove(range.getKey());
      if (range.getKey() < start) {
        free.put(range.getKey(), start);
      }
      if (end < range.getValue()) {
        free.put(end, range.getValue());
      }
    }
    return wereFree;
  }

  /** The first register from which {@code size} are free, or -1. */
  public long findFree(int size) {
    for (Map.Entry<Long, Long> range : free.tailMap(searched.getOrDefault(size, 0L)).entrySet()) {
      long end = range.getValue();
      if (size == Binding.UNBOUNDED ? end == END : end - range.getKey() >= Integer.toUnsignedLong(size)) {
        searched.put(size, range.getKey());
        return range.getKey();
      }
    }
    return -1;
  }
}
