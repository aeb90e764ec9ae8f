package dev.dxilkit.dxil.validation.shader;

import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.dxil.metadata.layout.BufferLayouts;
import dev.dxilkit.dxil.metadata.layout.FieldAnnotation;
import dev.dxilkit.dxil.metadata.resource.Resource;
import dev.dxilkit.dxil.metadata.resource.ResourceClass;
import dev.dxilkit.dxil.validation.code.StorageRules;
import dev.dxilkit.dxil.validation.context.ValidatedModule;
import dev.dxilkit.dxil.validation.rules.Rule;
import dev.dxilkit.ir.ArrayType;
import dev.dxilkit.ir.StructType;
import dev.dxilkit.ir.Type;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The size of each constant buffer, and the layout of its fields where the module describes that. */
final class ConstantBufferRules {
  private static final int MOST_BYTES = 65536;
  private static final int ROW = 16;
  /** Far more than the fields that fit; only nests of empty structs come to as many. */
  private static final int MOST_STRUCTS = 1 << 18;

  private record Placed(StructType struct, long start) {}

  private final ValidatedModule validated;
  private final BufferLayouts layouts;
  private final int index;
  private final Resource buffer;
  private final BitSet taken = new BitSet();
  private final Deque<Placed> pending = new ArrayDeque<>();
  private int structs;

  private ConstantBufferRules(ValidatedModule validated, BufferLayouts layouts, int index) {
    this.validated = validated;
    this.layouts = layouts;
    this.index = index;
    this.buffer = validated.metadata().resources().constantBuffers().get(index);
  }

  static void check(ValidatedModule validated) {
    List<Resource> buffers = validated.metadata().resources().constantBuffers();
    if (buffers.isEmpty()) {
      return;
    }
    try {
      BufferLayouts layouts = new BufferLayouts(validated.module(), !validated.hasMinimumPrecision());
      Set<StructType> seen = new HashSet<>();
      for (int i = 0; i < buffers.size(); i++) {
        new ConstantBufferRules(validated, layouts, i).check(seen);
      }
    } catch (DiagnosticException malformed) {
      validated.faults().error(Rule.META_WELL_FORMED, malformed);
    }
  }

  private void check(Set<StructType> seen) {
    StructType content = buffer.hlslType();
    if (content == null || (StorageRules.withoutPointer(buffer.symbol().type()) instanceof ArrayType array
        && array.element() instanceof ArrayType)) {
      report(Rule.SM_CBUFFER_TEMPLATE_TYPE_MUST_BE_STRUCT, "has the type " + buffer.symbol().type() + ", not a struct");
    } else if (buffer.binding().size() != 1
        && !(StorageRules.withoutPointer(buffer.symbol().type()) instanceof ArrayType)) {
      report(Rule.SM_CBUFFER_TEMPLATE_TYPE_MUST_BE_STRUCT, "has a range of registers, so it needs an array of structs");
    } else if (Integer.toUnsignedLong(buffer.sizeInBytes()) > MOST_BYTES) {
      report(Rule.SM_CBUFFER_SIZE,
          "has " + Integer.toUnsignedLong(buffer.sizeInBytes()) + " bytes, but the most is " + MOST_BYTES);
    } else if (seen.add(content)) {
      int before = validated.faults().all().size();
      pending.add(new Placed(content, 0));
      // A fault in one element of an array would recur in each.
      while (!pending.isEmpty() && validated.faults().all().size() == before) {
        checkFields(pending.remove());
      }
    }
  }

  private void checkFields(Placed placed) {
    List<FieldAnnotation> fields = layouts.fieldsOf(placed.struct);
    long size = Integer.toUnsignedLong(layouts.packedSizeOf(placed.struct));
    for (int i = 0; i < fields.size(); i++) {
      checkField(fields.get(i), placed.struct.member(i), placed.start, size);
    }
  }

  private void checkField(FieldAnnotation field, Type type, long base, long structSize) {
    long offset = Integer.toUnsignedLong(field.offset());
    if (type instanceof ArrayType && offset % ROW != 0) {
      report(Rule.SM_CBUFFER_ARRAY_OFFSET_ALIGNMENT, "has an array at byte " + offset + ", but needs a multiple of 16");
      return;
    }
    long count = 1;
    Type element = type;
    for (; element instanceof ArrayType array; element = array.element()) {
      count = Math.min(count * Math.min(array.length(), Integer.MAX_VALUE), Integer.MAX_VALUE);
    }
    long annotatedSize = element instanceof StructType inner ? Integer.toUnsignedLong(layouts.packedSizeOf(inner)) : 0;
    long elementSize = annotatedSize == 0 ? sizeOf(field, element) : annotatedSize;
    long stride = Math.ceilDiv(elementSize, ROW) * ROW;
    long size = count == 0 ? 0 : (count - 1) * stride + elementSize;
    if (offset + size > structSize) {
      report(Rule.SM_CBUFFER_ELEMENT_OVERFLOW,
          "has a field of " + size + " bytes at byte " + offset + " of a struct of " + structSize + " bytes");
    } else if (annotatedSize != 0 && element instanceof StructType struct) {
      for (long i = 0; i < count && structs++ < MOST_STRUCTS; i++) {
        pending.add(new Placed(struct, base + offset + i * stride));
      }
    } else if (base + offset + size <= MOST_BYTES) {
      take((int) (base + offset), (int) size);
    }
  }

  private long sizeOf(FieldAnnotation field, Type element) {
    if (!(element instanceof StructType)) {
      int bits = field.componentType().bits();
      return (bits == 64 ? 8L : bits == 16 && !validated.hasMinimumPrecision() ? 2 : 4) * element.lanes();
    }
    FieldAnnotation.Matrix matrix = field.matrix();
    if (matrix == null) {
      return 0;
    }
    long rows = matrix.rowMajor() ? matrix.rows() : matrix.columns();
    long columns = matrix.rowMajor() ? matrix.columns() : matrix.rows();
    return Math.clamp((rows - 1) * ROW + columns * 4, 0, Integer.MAX_VALUE);
  }

  private void take(int start, int size) {
    int shared = taken.nextSetBit(start);
    if (shared >= 0 && shared < start + size) {
      report(Rule.SM_CBUFFER_OFFSET_OVERLAP, "has two fields at byte " + shared);
    }
    taken.set(start, start + size);
  }

  private void report(Rule rule, String predicate) {
    validated.atResource(ResourceClass.CBV, index).error(rule, buffer.describe() + " " + predicate);
  }
}
