package dev.dxilkit.ir;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The metadata nodes attached to an instruction or global, immutable and in the order in which they are written. */
public record Attachments(List<Entry> entries) {
  public static final Attachments NONE = new Attachments(List.of());

  /** A node under its kind, such as {@code tbaa} or {@code dx.precise}. */
  public record Entry(String kind, MdNode node) {}

  public Attachments {
    entries = List.copyOf(entries);
  }

  @SuppressWarnings("ReferenceEquality")
  public boolean isEmpty() {
    return this == NONE || entries.isEmpty();
  }

  /** The node of this kind, or null. */
  public @Nullable MdNode get(String kind) {
    for (int i = 0; i < entries.size(); i++) {
      if (entries.get(i).kind().equals(kind)) {
        return entries.get(i).node();
      }
    }
    return null;
  }

  /** These attachments with {@code node} at the end, in place of any of the same kind. */
  public Attachments with(String kind, MdNode node) {
    if (entries.isEmpty()) {
      return new Attachments(List.of(new Entry(kind, node)));
    }
    List<Entry> changed = new ArrayList<>(without(kind).entries);
    changed.add(new Entry(kind, node));
    return new Attachments(changed);
  }

  public Attachments without(String kind) {
    if (get(kind) == null) {
      return this;
    }
    List<Entry> kept = new ArrayList<>();
    for (Entry entry : entries) {
      if (!entry.kind().equals(kind)) {
        kept.add(entry);
      }
    }
    return new Attachments(kept);
  }
}
