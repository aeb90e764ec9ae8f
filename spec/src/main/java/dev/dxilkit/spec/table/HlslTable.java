package dev.dxilkit.spec.table;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** HLSL's built-in functions and methods. A table never changes, and may be shared between threads. */
public interface HlslTable {
  /** The names of the functions and methods. */
  List<String> names();

  /** The functions and methods of a name in order of preference, which may be made anew for each call; or none. */
  List<HlslOverload> overloads(String name);

  /** A table of these overloads. */
  static HlslTable of(List<HlslOverload> all) {
    Map<String, List<HlslOverload>> byName =
        all.stream().collect(Collectors.groupingBy(HlslOverload::name, LinkedHashMap::new, Collectors.toList()));
    return new HlslTable() {
      @Override
      public List<String> names() {
        return List.copyOf(byName.keySet());
      }

      @Override
      public List<HlslOverload> overloads(String name) {
        return List.copyOf(byName.getOrDefault(name, List.of()));
      }
    };
  }
}
