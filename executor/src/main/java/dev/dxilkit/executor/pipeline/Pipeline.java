package dev.dxilkit.executor.pipeline;

import dev.dxilkit.spec.table.Stage;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Dispatches or a draw: the resources and bindings, the shaders' passes, and the results that they should give. */
public final class Pipeline {
  /** The most thread groups in each dimension, as in Direct3D. */
  public static final int MAX_GROUPS = 65535;

  private final Map<String, Buffer> buffers;
  private final List<Binding> bindings;
  private final List<Expectation> expectations;
  private final List<Pass> passes;
  private final @Nullable Draw draw;

  private Pipeline(Builder builder) {
    buffers = Collections.unmodifiableMap(new LinkedHashMap<>(builder.buffers));
    bindings = List.copyOf(builder.bindings);
    expectations = List.copyOf(builder.expectations);
    draw = builder.draw;
    if (!builder.passes.isEmpty()) {
      passes = List.copyOf(builder.passes);
    } else if (draw != null) {
      passes = List.of(builder.only(Stage.VERTEX), builder.only(Stage.PIXEL));
    } else {
      passes = List.of(builder.only(Stage.COMPUTE));
    }
    checkOrder();
  }

  private void checkOrder() {
    List<Stage> stages = new ArrayList<>();
    for (Pass pass : passes) {
      if (pass.stage() != Stage.COMPUTE || !stages.isEmpty()) {
        stages.add(pass.stage());
      }
    }
    if (!stages.equals(draw == null ? List.of() : List.of(Stage.VERTEX, Stage.PIXEL))) {
      throw new IllegalArgumentException("a pipeline has any number of Compute shaders, and then, if it has a"
          + " RenderTarget, one Vertex and one Pixel shader");
    }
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

  /** Returns the pipeline's bindings, with those of a pass in their place. */
  public List<Binding> bindings(Pass pass) {
    List<Binding> all = new ArrayList<>(bindings);
    for (Binding own : pass.bindings()) {
      all.removeIf(shared -> shared.slot().equals(own.slot()) && Builder.table(shared).equals(Builder.table(own)));
    }
    all.addAll(pass.bindings());
    return all;
  }

  /** Returns the passes in the order that they run, one for each shader. There is at least one. */
  public List<Pass> passes() {
    return passes;
  }

  /** Returns what the last two passes draw, if they do. */
  public @Nullable Draw draw() {
    return draw;
  }

  /** Returns the name of the first pass's entry point, if the pipeline gives one. */
  public @Nullable String entry() {
    return passes.getFirst().entry();
  }

  /** Gathers a pipeline. A method throws {@link IllegalArgumentException} for what does not fit the rest. */
  public static final class Builder {
    private final Map<String, Buffer> buffers = new LinkedHashMap<>();
    private final List<Binding> bindings = new ArrayList<>();
    private final List<Expectation> expectations = new ArrayList<>();
    private final Map<String, TreeMap<Long, Resource>> taken = new HashMap<>();
    private final List<Pass> passes = new ArrayList<>();
    private List<Integer> groups = List.of(1, 1, 1);
    private @Nullable Draw draw;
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
        take(table(binding), register.index(), binding);
      } else if (binding.slot() instanceof Binding.HeapEntry heap) {
        take(table(binding), heap.index(), binding);
      }
      bindings.add(binding);
      return this;
    }

    private static String table(Binding binding) {
      if (binding.slot() instanceof Binding.Register register) {
        return binding.kind().registerLetter() + Integer.toString(register.space());
      }
      return binding.kind() == BindingKind.SAMPLER ? "samplers" : "resources";
    }

    /** Adds a pass, and declares its buffers. A pipeline with none has one dispatch, or the two stages of its draw. */
    public Builder pass(Pass pass) {
      Builder own = new Builder();
      pass.bindings().forEach(own::bind);
      own.buffers.values().forEach(this::buffer);
      passes.add(pass);
      return this;
    }

    /** Sets what to draw, and declares its buffers. */
    public Builder draw(Draw triangles) {
      Stream.of(triangles.target(), triangles.vertices(), triangles.indices()).filter(Objects::nonNull)
          .forEach(this::buffer);
      draw = triangles;
      return this;
    }

    private Pass only(Stage stage) {
      return new Pass(stage, entry, groups, List.of());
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

    /** Sets the number of thread groups, for a pipeline that is given no passes. */
    public Builder groups(int x, int y, int z) {
      groups = new Pass(Stage.COMPUTE, entry, List.of(x, y, z), List.of()).groups();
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
