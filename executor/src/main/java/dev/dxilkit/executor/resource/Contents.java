package dev.dxilkit.executor.resource;

import dev.dxilkit.executor.pipeline.Buffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The buffers that a run may have changed, as they are now. They last from one pass to the next. */
public final class Contents {
  private final Map<String, List<int[]>> words = new HashMap<>();
  private final Map<String, List<int[]>> counters = new HashMap<>();

  /** Returns the words of a member itself, which are copied from the pipeline when they are first asked for. */
  int[] writable(Buffer buffer, int member) {
    List<int[]> members = words.computeIfAbsent(buffer.name(), name -> new ArrayList<>());
    while (members.size() < buffer.arraySize()) {
      members.add(buffer.ints(members.size()));
    }
    return members.get(member);
  }

  /** Returns the words of a member as they are now. No later write shows there. */
  IntBuffer snapshot(Buffer buffer, int member) {
    List<int[]> members = words.get(buffer.name());
    return members == null ? buffer.words(member) : IntBuffer.wrap(members.get(member).clone());
  }

  int[] counter(Buffer buffer, int member) {
    List<int[]> members = counters.computeIfAbsent(buffer.name(), name -> new ArrayList<>());
    while (members.size() < buffer.arraySize()) {
      members.add(new int[1]);
    }
    return members.get(member);
  }

  /** Returns what puts all words back as they are now. */
  public Runnable checkpoint() {
    IdentityHashMap<int[], int[]> saved = new IdentityHashMap<>();
    words.values().forEach(members -> members.forEach(member -> saved.put(member, member.clone())));
    return () -> saved.forEach((member, copy) -> System.arraycopy(copy, 0, member, 0, copy.length));
  }

  /** Returns a buffer as it is now, or null if no shader could write to it. */
  public @Nullable Buffer written(Buffer buffer) {
    List<int[]> members = words.get(buffer.name());
    return members == null ? null : buffer.withContents(members);
  }

  /** Returns a buffer as it is now. */
  public Buffer current(Buffer buffer) {
    return Objects.requireNonNullElse(written(buffer), buffer);
  }

  /** Returns the counter of each member of a buffer, or nothing if it has none. */
  public List<Integer> counters(Buffer buffer) {
    return counters.getOrDefault(buffer.name(), List.of()).stream().map(counter -> counter[0]).toList();
  }

  /** Returns the channels of a buffer, to be written. */
  public Texels target(Buffer buffer) {
    return new Texels(new Bytes(IntBuffer.wrap(writable(buffer, 0)), buffer.size()), buffer);
  }
}
