package dev.dxilkit.executor.resource;

import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.dxil.rootsig.RootSignature;
import dev.dxilkit.dxil.rootsig.StaticSampler;
import dev.dxilkit.executor.memory.Words;
import dev.dxilkit.executor.pipeline.AccelerationStructure;
import dev.dxilkit.executor.pipeline.Binding;
import dev.dxilkit.executor.pipeline.BindingKind;
import dev.dxilkit.executor.pipeline.Buffer;
import dev.dxilkit.executor.pipeline.Sampler;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * All that is bound for one shader. The writable views of a buffer share its contents. A read-only view sees them as
 * they were before the pass.
 */
public final class Descriptors {
  private static final int RESOURCE_HEAP = 'R';
  private static final int SAMPLER_HEAP = 'S';

  /** By register letter or heap, and then by space and index. */
  private final Map<Integer, Map<Long, Descriptor>> tables = new HashMap<>();
  private final Contents contents;

  /** Puts resources at their registers. */
  public Descriptors(List<Binding> bindings, @Nullable RootSignature signature, Contents contents) {
    this.contents = contents;
    for (Binding binding : bindings) {
      add(binding, signature);
    }
    if (signature != null) {
      for (StaticSampler sampler : signature.samplers()) {
        add(RootBindings.sampler(sampler), signature);
      }
    }
  }

  private void add(Binding binding, @Nullable RootSignature signature) {
    Binding.Slot slot = binding.slot();
    if (slot instanceof Binding.RootParameter parameter) {
      slot = RootBindings.register(signature, binding, parameter.index());
    }
    Map<Long, Descriptor> table;
    long first;
    if (slot instanceof Binding.Register register) {
      table = table(binding.kind().registerLetter());
      first = Words.join(register.index(), register.space());
    } else {
      table = table(binding.kind() == BindingKind.SAMPLER ? SAMPLER_HEAP : RESOURCE_HEAP);
      first = Words.join(((Binding.HeapEntry) slot).index(), 0);
    }
    List<? extends Descriptor> members = members(binding);
    for (int i = 0; i < members.size(); i++) {
      Descriptor earlier = table.put(first + i, members.get(i));
      if (earlier != null) {
        throw new DiagnosticException(
            "the root signature puts '" + binding.resource().name() + "' where " + earlier.description() + " is bound");
      }
    }
  }

  private List<? extends Descriptor> members(Binding binding) {
    if (binding.resource() instanceof Sampler sampler) {
      return List.of(new Descriptor.Filter(describe(binding), sampler));
    }
    if (binding.resource() instanceof AccelerationStructure scene) {
      return scene.members().stream().map(instances -> new Descriptor.Scene(describe(binding), instances)).toList();
    }
    Buffer buffer = (Buffer) binding.resource();
    List<View> views = new ArrayList<>();
    for (int i = 0; i < buffer.arraySize(); i++) {
      IntBuffer words = binding.kind().isWritable()
          ? IntBuffer.wrap(contents.writable(buffer, i))
          : contents.snapshot(buffer, i);
      views.add(new View(binding, buffer, words, binding.hasCounter() ? contents.counter(buffer, i) : new int[1]));
    }
    return views;
  }

  static String describe(Binding binding) {
    return "the " + binding.kind() + " '" + binding.resource().name() + "'";
  }

  private Map<Long, Descriptor> table(int key) {
    Map<Long, Descriptor> table = tables.get(key);
    if (table == null) {
      table = new HashMap<>();
      tables.put(key, table);
    }
    return table;
  }

  /**
   * Returns what is bound at an index of a range.
   *
   * @throws Misuse if nothing is, or another kind of view than the range needs, with the end of "uses the register"
   */
  public Descriptor find(Range range, int index) {
    var registers = range.registers();
    int heap = range.samplerHeap() ? SAMPLER_HEAP : RESOURCE_HEAP;
    Descriptor found =
        tables.getOrDefault(registers == null ? heap : registers.resourceClass().registerLetter(), Map.of())
            .get(Words.join(index, registers == null ? 0 : registers.space()));
    if (found == null) {
      throw new Misuse("where the pipeline binds nothing");
    }
    if (found instanceof View view && !view.suits(range.kind())) {
      throw new Misuse("which it declares as a " + range.kind() + ", but the pipeline binds " + view.description());
    }
    return found;
  }

}
