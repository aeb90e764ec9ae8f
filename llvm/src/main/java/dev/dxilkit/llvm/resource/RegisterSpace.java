package dev.dxilkit.llvm.resource;

import dev.dxilkit.dxil.metadata.resource.Binding;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;

/** The registers of one class in one space. Numbers are unsigned, and a range's end is one past its last register. */
final class RegisterSpace {
  private static final long END = 1L << Integer.SIZE;

  /** The end of each free range, by its start. */
  private final TreeMap<Long, Long> free = new TreeMap<>();
  /** For each size asked for, the register before which no range is long enough. */
  private final Map<Integer, Long> searched = new HashMap<>();

  RegisterSpace() {
    free.put(0L, END);
  }

  /** Takes the given registers; false if any of them is taken already. */
  boolean take(int lowerBound, int size) {
    long start = Integer.toUnsignedLong(lowerBound);
    long end = size == Binding.UNBOUNDED ? END : start + Integer.toUnsignedLong(size);
    Map.Entry<Long, Long> range = free.floorEntry(start);
    if (range == null || range.getValue() < end) {
      return false;
    }
    long rangeStart = range.getKey();
    long rangeEnd = range.getValue();
    free.remove(rangeStart);
    if (rangeStart < start) {
      free.put(rangeStart, start);
    }
    if (end < rangeEnd) {
      free.put(end, rangeEnd);
    }
    return true;
  }

  /** The first register from which {@code size} are free, or -1. */
  long findFree(int size) {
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
