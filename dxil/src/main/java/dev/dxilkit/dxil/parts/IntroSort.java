package dev.dxilkit.dxil.parts;

import java.util.Collections;
import java.util.List;

/**
 * Sorts so that equal items end up where the GNU C++ library's {@code std::sort} leaves them. DXC sorts a signature's
 * rows with that unstable sort, and its validator accepts no other order of the rows that tie.
 */
final class IntroSort {
  private static final int SMALL = 16;

  private IntroSort() {}

  static <T extends Comparable<T>> void sort(List<T> items) {
    partition(items, 0, items.size(), 2 * (Integer.SIZE - 1 - Integer.numberOfLeadingZeros(items.size())));
    // The library finishes with an insertion sort, and all stable sorts agree.
    Collections.sort(items);
  }

  private static <T extends Comparable<T>> void partition(List<T> items, int from, int to, int depth) {
    if (to - from <= SMALL || depth <= 0) {
      return;
    }
    Collections.swap(items, from, median(items, from + 1, from + (to - from) / 2, to - 1));
    T pivot = items.get(from);
    int low = from + 1;
    int high = to - 1;
    while (true) {
      while (items.get(low).compareTo(pivot) < 0) {
        low++;
      }
      while (pivot.compareTo(items.get(high)) < 0) {
        high--;
      }
      if (low >= high) {
        break;
      }
      Collections.swap(items, low++, high--);
    }
    partition(items, low, to, depth - 1);
    partition(items, from, low, depth - 1);
  }

  private static <T extends Comparable<T>> int median(List<T> items, int a, int b, int c) {
    boolean aBeforeC = items.get(a).compareTo(items.get(c)) < 0;
    boolean bBeforeC = items.get(b).compareTo(items.get(c)) < 0;
    if (items.get(a).compareTo(items.get(b)) < 0) {
      return bBeforeC ? b : aBeforeC ? c : a;
    }
    return aBeforeC ? a : bBeforeC ? c : b;
  }
}
