package dev.dxilkit.dxil.listing;

import dev.dxilkit.dxil.metadata.layout.BufferLayouts;
import dev.dxilkit.dxil.metadata.layout.Field;
import dev.dxilkit.dxil.metadata.resource.Resource;
import dev.dxilkit.dxil.metadata.resource.ResourceClass;
import dev.dxilkit.ir.ByteStrings;
import dev.dxilkit.ir.DataLayout;
import dev.dxilkit.ir.IrModule;
import dev.dxilkit.ir.StructType;
import dev.dxilkit.ir.Type;
import java.util.List;

/** The comments on the fields of buffers, in DXC's spelling. {@code reflect} gives the same layouts in HLSL's. */
final class LayoutComments {
  /** Where the offsets stand, counted from the comment's first text. */
  private static final int OFFSET_COLUMN = 52;
  private static final int BUFFER_INDENT = 2;
  private static final int MEMBER_INDENT = 4;

  private final Comments out;
  private final DataLayout dataLayout;
  private final BufferLayouts layouts;

  LayoutComments(Comments out, IrModule module, boolean native16Bit) {
    this.out = out;
    this.dataLayout = module.dataLayout();
    this.layouts = new BufferLayouts(module, native16Bit);
  }

  void describe(Resource resource) {
    switch (resource.kind()) {
      case CBUFFER, TBUFFER -> constants(resource);
      case STRUCTURED_BUFFER -> structured(resource);
      default -> {
        // The others have no layout.
      }
    }
  }

  private void constants(Resource resource) {
    BufferLayouts.Layout layout = layouts.of(resource);
    boolean sized = resource.resourceClass() == ResourceClass.CBV;
    long size = Integer.toUnsignedLong(resource.sizeInBytes());
    out.line((sized ? "cbuffer " : "tbuffer ") + resource.name()).line("{").blank();
    if (layout != null) {
      field(layout.root(), BUFFER_INDENT, sized ? size : layout.size());
    } else {
      out.line(sized ? notAnnotated(size) : "  (type annotation not present)").blank();
    }
    out.line("}").blank();
  }

  private void structured(Resource resource) {
    BufferLayouts.Layout layout = layouts.of(resource);
    StructType type = resource.hlslType();
    long size = type == null ? Integer.toUnsignedLong(resource.stride()) : dataLayout.sizeOf(type);
    out.line("Resource bind info for " + resource.name()).line("{").blank();
    if (layout != null) {
      Field element = layout.root();
      field(element, BUFFER_INDENT, element.members() == null || element.dimensions().isEmpty() ? size : 0);
    } else {
      out.line(notAnnotated(size));
    }
    if (type == null || type.memberCount() == 0 || !isPlainStruct(type.member(0))) {
      out.blank();
    }
    out.line("}").blank();
  }

  private static boolean isPlainStruct(Type type) {
    return type instanceof StructType struct && !struct.name().startsWith("class.matrix.");
  }

  private static String notAnnotated(long size) {
    return "  [" + size + " x i8] (type annotation not present)";
  }

  private void field(Field field, int indent, long size) {
    List<Field> members = field.members();
    if (members == null || !(field.irType() instanceof StructType struct)) {
      declaration(typeName(field) + " " + declarator(field) + ";", field, indent, size);
      return;
    }
    out.start().spaces(indent).text("struct ").text(struct.name()).end();
    out.start().spaces(indent).text("{").end().blank();
    if (!layouts.describes(struct)) {
      out.start().spaces(indent + MEMBER_INDENT).text("/* empty struct */").end();
    }
    for (Field member : members) {
      field(member, indent + MEMBER_INDENT, 0);
    }
    out.start().spaces(indent).end();
    declaration("} " + declarator(field) + (field.dimensions().isEmpty() ? ";" : ";;"), field, indent, size);
    out.blank();
  }

  private void declaration(String text, Field field, int indent, long size) {
    out.start().spaces(indent).left(ByteStrings.encode(text), OFFSET_COLUMN - indent)
        .text("; Offset:").right(Long.toString(field.offset()), 5);
    if (size != 0) {
      out.text(" Size: ").right(Long.toString(size), 5);
    }
    out.end();
  }

  /** An array of several dimensions shows as one. */
  private static String declarator(Field field) {
    long elements = 1;
    for (long length : field.dimensions()) {
      elements *= length;
    }
    return field.dimensions().isEmpty() || elements == 0 ? field.name() : field.name() + "[" + elements + "]";
  }

  private static String typeName(Field field) {
    return field.type().replace("min16int", "min16i").replace("min16uint", "min16ui")
        .replace("norm min16float", "norm min16f").replace("norm ", "norm_").replace("t4_packed", "t_packed")
        .replace("invalid", "unknown");
  }
}
