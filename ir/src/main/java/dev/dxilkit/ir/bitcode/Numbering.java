package dev.dxilkit.ir.bitcode;

import java.util.Arrays;

/** Numbers items from 0 as they first come. Every operand is looked up here, so it allocates nothing for each. */
final class Numbering<T> {
  private static final int GOLDEN_RATIO = 0x9E3779B9;

  private Object[] items = new Object[32];
  private int[] hashes = new int[items.length];
  /** An open-addressed table of numbers plus 1, at most a quarter full. */
  private int[] slots = new int[4 * items.length];
  private int shift = Integer.numberOfLeadingZeros(slots.length) + 1;
  private int size;

  int size() {
    return size;
  }

  @SuppressWarnings("unchecked")
  T get(int number) {
    return (T) items[number];
  }

  /** The number of an equal item, or -1. */
  int find(T item) {
    return slots[slotOf(item, item.hashCode())] - 1;
  }

  /** The number of an equal item, or else the next one. */
  int add(T item) {
    int hash = item.hashCode();
    int slot = slotOf(item, hash);
    if (slots[slot] != 0) {
      return slots[slot] - 1;
    }
    items[size] = item;
    hashes[size] = hash;
    slots[slot] = ++size;
    if (size == items.length) {
      grow();
    }
    return size - 1;
  }

  /** Forgets all but the first items. The latest go first, so no search has passed over the slots that empty. */
  void truncate(int count) {
    for (; size > count; size--) {
      slots[slotOf(items[size - 1], hashes[size - 1])] = 0;
    }
  }

  @SuppressWarnings("ReferenceEquality")
  private int slotOf(Object item, int hash) {
    int slot = (hash * GOLDEN_RATIO) >>> shift;
    for (int entry = slots[slot]; entry != 0; entry = slots[slot]) {
      Object known = items[entry - 1];
      if (known == item || (hashes[entry - 1] == hash && known.equals(item))) {
        break;
      }
      slot = (slot + 1) & (slots.length - 1);
    }
    return slot;
  }

  private void grow() {
    items = Arrays.copyOf(items, 4 * size);
    hashes = Arrays.copyOf(hashes, items.length);
    slots = new int[4 * items.length];
    shift -= 2;
    for (int i = 0; i < size; i++) {
      slots[slotOf(items[i], hashes[i])] = i + 1;
    }
  }
}
