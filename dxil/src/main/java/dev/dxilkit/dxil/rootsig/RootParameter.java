package dev.dxilkit.dxil.rootsig;

import dev.dxilkit.dxil.metadata.resource.Binding;
import dev.dxilkit.dxil.metadata.resource.ResourceClass;
import java.util.List;

/** One slot of a root signature. Its users tell the kinds apart without a pattern switch, which is slow to link. */
public sealed interface RootParameter {
  /** The stages that see it: 0 all, then vertex, hull, domain, geometry, pixel, amplification and mesh. */
  int visibility();

  /** Constants that the shader sees as a constant buffer. */
  record Constants(int visibility, int register, int space, int count) implements RootParameter {}

  /** The address of one buffer. A sampler cannot be bound this way. */
  record Descriptor(int visibility, ResourceClass type, int register, int space, int flags) implements RootParameter {
    /** Refuses a sampler. */
    public Descriptor {
      if (type == ResourceClass.SAMPLER) {
        throw new IllegalArgumentException("a sampler cannot be a root descriptor");
      }
    }
  }

  /** A run of descriptors in a heap. */
  record Table(int visibility, List<Range> ranges) implements RootParameter {
    /** Copies the list. */
    public Table {
      ranges = List.copyOf(ranges);
    }
  }

  /**
   * The registers that a part of a table fills.
   *
   * @param offset in descriptors from the table's start, or {@link #APPEND}
   */
  record Range(Binding binding, int flags, int offset) {
    /** The offset of a range that follows the one before it. */
    public static final int APPEND = -1;
  }
}
