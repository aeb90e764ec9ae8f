package dev.dxilkit.dxil.finish;

import dev.dxilkit.dxil.metadata.resource.Binding;
import dev.dxilkit.dxil.metadata.resource.ResourceProperties;
import dev.dxilkit.ir.IrModule;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A resource, or an array of them, as a source declares it. Names are plain text.
 *
 * @param offset its place, for {@link IrModule#place}
 * @param properties finishing adds the counter where the code uses one
 * @param space the register space, or {@link #UNSTATED}
 * @param register the first register, or {@link #UNSTATED}
 * @param dimensions the lengths of an array, outermost first, with -1 for no bound
 * @param typeName such as {@code RWTexture2D<vector<float, 4> >}; empty for a {@code cbuffer} or {@code tbuffer} block
 * @param element for a constant buffer, a struct of its variables; for other resources, the template argument
 */
public record ResourceDeclaration(String name, int offset, ResourceProperties properties, Source source, int space,
    int register, List<Integer> dimensions, String typeName, @Nullable DataType element) {
  /** A space or register that the source leaves open. */
  public static final int UNSTATED = -1;

  /** Where the descriptor comes from. */
  public enum Source {
    BOUND, RESOURCE_HEAP, SAMPLER_HEAP
  }

  /** Copies the list. */
  public ResourceDeclaration {
    dimensions = List.copyOf(dimensions);
  }

  /** How many registers it takes, as an unsigned number, or {@link Binding#UNBOUNDED}. */
  public int registerCount() {
    long count = 1;
    for (int length : dimensions) {
      count = Math.min(count * Integer.toUnsignedLong(length) & Long.MAX_VALUE, 0xffffffffL);
    }
    return (int) count;
  }
}
