package dev.dxilkit.executor.pipeline;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** One dispatch: its resources and bindings, its size, and the results that it should give. */
public final class Pipeline {
  /** The most thread groups in each dimension, as in Direct3D. */
  public static final int MAX_GROUPS = 65535;

  private final Map<String, Buffer> buffers;
  private final List<Binding> bindings;
  private final List<Expectation> expectations;
  private final int[] groups;
  private final @Nullable String entry;

  private Pipeline(Builder builder) {
    buffers = Collections.unmodifiableMap(new LinkedHashMap<>(builder.buffers));
    bindings = List.copyOf(builder.bindings);
    expectations = List.copyOf(builder.expectations);
    groups = builder.groups;
    entry = builder.entry;
  }

  /** Starts a pipeline of one thread group, with nothing bound. */
  public static Builder builder() {
    return new Builder();
  }

  /** Returns all buffers by name, in the order of their declaration. */
  public Map<String, Buffer> buffers() {
    return buffers;
  }

  /** Returns the bindings. */
  public List<Binding> bindings() {
    return bindings;
  }

  /** Returns the results to check. */
  public List<Expectation> expectations() {
    return expectations;
  }

  /** Returns the number of thread groups along axis 0, 1 or 2. */
  public int groups(int axis) {
    return groups[axis];
  }

  /** Returns the number of thread groups in all. */
  public long groupCount() {
    return (long) groups[0] * groups[1] * groups[2];
  }

  /** Returns the name of the entry point, if the pipeline gives one. */
  public @Nullable String entry() {
    return entry;
  }

  /** Gathers a pipeline. A method throws {@link IllegalArgumentException} for what does not fit the rest. */
  public static final class Builder {
    private final Map<String, Buffer> buffers = new LinkedHashMap<>();
    private final List<Binding> bindings = new ArrayList<>();
    private final List<Expectation> expectations = new ArrayList<>();
    private final Map<String, TreeMap<Long, Resource>> taken = new HashMap<>();
    private int[] groups = {1, 1, 1};
    private @Nullable String entry;

    private Builder() {}

    /** Declares a buffer without binding it. */
    public Builder buffer(Buffer buffer) {
      Buffer earlier = buffers.putIfAbsent(buffer.name(), buffer);
      if (earlier != null && !earlier.equals(buffer)) {
        throw new IllegalArgumentException("there are two buffers named '" + buffer.name() + "'");
      }
      return this;
    }

    /** Binds a resource to a register in space 0. */
    public Builder bind(BindingKind kind, int register, Resource resource) {
      return bind(new Binding(kind, resource, new Binding.Register(register, 0)));
    }

    /** Adds a binding, and declares its buffer. */
    public Builder bind(Binding binding) {
      if (binding.resource() instanceof Buffer buffer) {
        buffer(buffer);
      }
      if (binding.slot() instanceof Binding.Register register) {
        take(binding.kind().registerLetter() + Integer.toString(register.space()), register.index(), binding);
      } else if (binding.slot() instanceof Binding.HeapEntry heap) {
        take(binding.kind() == BindingKind.SAMPLER ? "samplers" : "resources", heap.index(), binding);
      }
      bindings.add(binding);
      return this;
    }

    private void take(String table, int index, Binding binding) {
      taken.putIfAbsent(table, new TreeMap<>());
      TreeMap<Long, Resource> slots = Objects.requireNonNull(taken.get(table));
      Resource resource = binding.resource();
      long first = Integer.toUnsignedLong(index);
      Map.Entry<Long, Resource> below = slots.lowerEntry(first + resource.arraySize());
      if (below != null && below.getKey() + below.getValue().arraySize() > first) {
        throw new IllegalArgumentException(
            "'" + resource.name() + "' is bound where '" + below.getValue().name() + "' already is");
      }
      slots.put(first, resource);
    }

    /** Adds a result to check. Both of its buffers must be declared already. */
    public Builder expect(Expectation expectation) {
      Format actual = declared(expectation.actual()).format();
      Format expected = declared(expectation.expected()).format();
      if (!(expectation.rule() instanceof Rule.Exact) && (actual != expected || !actual.isFloat())) {
        throw new IllegalArgumentException(
            "this rule compares two buffers of one floating-point format, not " + actual + " with " + expected);
      }
      expectations.add(expectation);
      return this;
    }

    private Buffer declared(String name) {
      Buffer buffer = buffers.get(name);
      if (buffer == null) {
        throw new IllegalArgumentException("there is no buffer named '" + name + "'");
      }
      return buffer;
    }

    /** Sets the number of thread groups. */
    public Builder groups(int x, int y, int z) {
      if (Math.min(x, Math.min(y, z)) < 0 || Math.max(x, Math.max(y, z)) > MAX_GROUPS) {
        throw new IllegalArgumentException("a dispatch has from 0 to " + MAX_GROUPS + " groups in each dimension");
      }
      groups = new int[] {x, y, z};
      return this;
    }

    /** Names the entry point, which matters for a library and for HLSL source. */
    public Builder entry(String name) {
      entry = name;
      return this;
    }

    /** Returns the pipeline. */
    public Pipeline build() {
      return new Pipeline(this);
    }
  }
}
