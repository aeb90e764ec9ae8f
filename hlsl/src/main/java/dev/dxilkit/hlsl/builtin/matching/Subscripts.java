package dev.dxilkit.hlsl.builtin.matching;

import dev.dxilkit.dxil.metadata.resource.ResourceClass;
import dev.dxilkit.dxil.metadata.resource.ResourceKind;
import dev.dxilkit.hlsl.builtin.memory.TexelPlace;
import dev.dxilkit.hlsl.builtin.signature.Reaching;
import dev.dxilkit.hlsl.check.Checker;
import dev.dxilkit.hlsl.model.Expr;
import dev.dxilkit.hlsl.model.NumericType;
import dev.dxilkit.hlsl.model.ObjectKind;
import dev.dxilkit.hlsl.model.ObjectType;
import dev.dxilkit.hlsl.model.ScalarKind;
import java.util.List;

/** Checks the subscripts and members of objects. */
final class Subscripts {
  private final Checker checker;

  Subscripts(Checker checker) {
    this.checker = checker;
  }

  Expr member(Expr object, String name, int at) {
    ObjectType type = (ObjectType) object.type();
    ResourceKind shape = type.kind().resourceKind();
    if (type.kind().isPatch() && name.equals("Length")) {
      return Expr.Literal.of(ScalarKind.UINT, at, type.count());
    }
    boolean hasLevels = type.kind().resourceClass() == ResourceClass.SRV && shape.isTexture()
        && TexelPlace.coordinates(shape) > 0;
    if (shape.isMultisampled() ? name.equals("sample") : hasLevels && name.equals("mips")) {
      return new Expr.Builtin(type, at, Reaching.SLICES, List.of(object), Expr.Access.VALUE);
    }
    return error(at, "'" + type + "' has no member '" + name + "'");
  }

  Expr subscript(Expr object, Expr index, int at) {
    ObjectType type = (ObjectType) object.type();
    ObjectKind kind = type.kind();
    if (object instanceof Expr.Builtin slices && Reaching.SLICES.isOf(slices)) {
      return new Expr.Builtin(type, at, Reaching.SLICE, List.of(slices.arguments().getFirst(), index(index, 1)),
          Expr.Access.VALUE);
    }
    if (kind == ObjectKind.RESOURCE_HEAP || kind == ObjectKind.SAMPLER_HEAP) {
      ObjectKind entry = kind == ObjectKind.SAMPLER_HEAP ? ObjectKind.HEAP_SAMPLER : ObjectKind.HEAP_RESOURCE;
      return new Expr.Builtin(ObjectType.of(entry), at, Reaching.HEAP_ENTRY, List.of(index(index, 1)),
          Expr.Access.VALUE);
    }
    if (kind == ObjectKind.NODE_OUTPUT_ARRAY || kind == ObjectKind.EMPTY_NODE_OUTPUT_ARRAY) {
      ObjectKind output = kind == ObjectKind.NODE_OUTPUT_ARRAY ? ObjectKind.NODE_OUTPUT : ObjectKind.EMPTY_NODE_OUTPUT;
      return new Expr.Builtin(ObjectType.of(output, type.element(), 0), at, Reaching.ELEMENT,
          List.of(object, index(index, 1)), Expr.Access.VALUE);
    }
    int coordinates = coordinates(kind);
    if (coordinates == 0) {
      return error(at, "a '" + type + "' takes no subscript");
    }
    Expr position = index(index, coordinates);
    List<Expr> arguments = object instanceof Expr.Builtin slice && Reaching.SLICE.isOf(slice)
        ? List.of(slice.arguments().getFirst(), position, slice.arguments().getLast())
        : List.of(object, position);
    return new Expr.Builtin(type.element(), at, Reaching.ELEMENT, arguments, access(kind));
  }

  private static int coordinates(ObjectKind kind) {
    return switch (kind) {
      case STRUCTURED_BUFFER, RW_STRUCTURED_BUFFER, ORDERED_STRUCTURED_BUFFER, INPUT_PATCH, OUTPUT_PATCH,
          GROUP_NODE_INPUT_RECORDS, RW_GROUP_NODE_INPUT_RECORDS, THREAD_NODE_OUTPUT_RECORDS,
          GROUP_NODE_OUTPUT_RECORDS -> 1;
      default -> TexelPlace.coordinates(kind.resourceKind());
    };
  }

  /** What may be done with an element of an object. */
  static Expr.Access access(ObjectKind kind) {
    return switch (kind) {
      case RW_DISPATCH_NODE_INPUT_RECORD, RW_GROUP_NODE_INPUT_RECORDS, RW_THREAD_NODE_INPUT_RECORD,
          THREAD_NODE_OUTPUT_RECORDS, GROUP_NODE_OUTPUT_RECORDS -> Expr.Access.WRITABLE;
      default -> kind.resourceClass() == ResourceClass.UAV ? Expr.Access.WRITABLE : Expr.Access.READ_ONLY;
    };
  }

  private Expr index(Expr index, int coordinates) {
    return checker.convert(index,
        coordinates == 1 ? NumericType.UINT : NumericType.vector(ScalarKind.UINT, coordinates));
  }

  private Expr error(int at, String message) {
    checker.messages().error(at, message);
    return new Expr.Invalid(at);
  }
}
