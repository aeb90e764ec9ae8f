package dev.dxilkit.hlsl.check;

import java.util.ArrayList;
import java.util.List;

/** Lists that copies of a unit share are replaced, never changed. */
final class Lists {
  private Lists() {}

  static <T> List<T> plus(List<T> list, T last) {
    List<T> longer = new ArrayList<>(list.size() + 1);
    longer.addAll(list);
    longer.add(last);
    return longer;
  }
}
