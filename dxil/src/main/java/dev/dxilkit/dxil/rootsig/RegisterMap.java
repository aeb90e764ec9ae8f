package dev.dxilkit.dxil.rootsig;

import dev.dxilkit.dxil.metadata.resource.Binding;
import dev.dxilkit.dxil.metadata.resource.ResourceClass;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The registers that a root signature fills, for each kind of register and each visibility. */
final class RegisterMap {
  /** Some registers, and the words that name the part of the root signature that fills them. */
  record Slot(Binding binding, String owner, boolean isRootDescriptor) {}

  static final int ALL_STAGES = 0;
  private static final int VISIBILITIES = 8;

  /** By class and visibility, then by space and first register. The slots of one map do not overlap. */
  private final Map<Integer, TreeMap<Long, Slot>> slots = new HashMap<>();

  private RegisterMap() {}

  /** Makes the map, and adds to {@code faults} each slot that is left out because it overlaps another. */
  static RegisterMap of(RootSignature signature, List<String> faults) {
    RegisterMap map = new RegisterMap();
    for (int i = 0; i < signature.parameters().size(); i++) {
      RootParameter parameter = signature.parameters().get(i);
      for (Slot slot : slotsOf(parameter, "root parameter " + i)) {
        map.add(slot, parameter.visibility(), faults);
      }
    }
    for (int i = 0; i < signature.samplers().size(); i++) {
      StaticSampler sampler = signature.samplers().get(i);
      Binding binding = new Binding(ResourceClass.SAMPLER, sampler.space(), sampler.register(), 1);
      map.add(new Slot(binding, "static sampler " + i, false), sampler.visibility(), faults);
    }
    return map;
  }

  /** The slot that a stage sees at all of the given registers. An unbounded array needs only its first. */
  @Nullable
  Slot covering(Binding binding, int visibility) {
    Binding needed = binding.size() != Binding.UNBOUNDED
        ? binding
        : new Binding(binding.resourceClass(), binding.space(), binding.lowerBound(), 1);
    Slot slot = overlapping(needed, ALL_STAGES);
    if (slot == null) {
      slot = overlapping(needed, visibility);
    }
    return slot != null && first(slot.binding()) <= first(needed) && last(needed) <= last(slot.binding()) ? slot : null;
  }

  private static List<Slot> slotsOf(RootParameter parameter, String name) {
    List<Slot> slots = new ArrayList<>();
    if (parameter instanceof RootParameter.Constants constants) {
      slots.add(new Slot(new Binding(ResourceClass.CBV, constants.space(), constants.register(), 1), name, false));
    } else if (parameter instanceof RootParameter.Descriptor descriptor) {
      slots.add(new Slot(new Binding(descriptor.type(), descriptor.space(), descriptor.register(), 1), name, true));
    } else if (parameter instanceof RootParameter.Table table) {
      for (RootParameter.Range range : table.ranges()) {
        slots.add(new Slot(range.binding(), "range " + slots.size() + " of " + name, false));
      }
    }
    return slots;
  }

  private void add(Slot slot, int visibility, List<String> faults) {
    if (slot.binding().size() == 0 || !Vocabulary.VISIBILITY.has(visibility)) {
      return;
    }
    for (int other = 0; other < VISIBILITIES; other++) {
      boolean seenTogether = visibility == ALL_STAGES || other == ALL_STAGES || other == visibility;
      if (seenTogether && overlapping(slot.binding(), other) instanceof Slot earlier) {
        faults.add(slot.owner() + " (" + slot.binding() + ") of the root signature overlaps " + earlier.owner() + " ("
            + earlier.binding() + ")");
        return;
      }
    }
    slots.computeIfAbsent(key(slot.binding(), visibility), unused -> new TreeMap<>()).put(first(slot.binding()), slot);
  }

  private @Nullable Slot overlapping(Binding binding, int visibility) {
    TreeMap<Long, Slot> map = slots.get(key(binding, visibility));
    Map.Entry<Long, Slot> before = map == null ? null : map.floorEntry(last(binding));
    return before != null && last(before.getValue().binding()) >= first(binding) ? before.getValue() : null;
  }

  private static int key(Binding binding, int visibility) {
    return binding.resourceClass().ordinal() * VISIBILITIES + visibility;
  }

  private static long first(Binding binding) {
    return (long) binding.space() << 32 | Integer.toUnsignedLong(binding.lowerBound());
  }

  private static long last(Binding binding) {
    return (long) binding.space() << 32 | Integer.toUnsignedLong(binding.upperBound());
  }
}
