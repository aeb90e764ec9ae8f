package dev.dxilkit.executor.draw;

import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.dxil.metadata.signature.InterpolationMode;
import dev.dxilkit.dxil.metadata.signature.SemanticKind;
import dev.dxilkit.dxil.metadata.signature.SignatureElement;
import dev.dxilkit.dxil.op.DxilOp;
import dev.dxilkit.executor.machine.Port;
import dev.dxilkit.executor.machine.Semantics;
import dev.dxilkit.executor.math.Scalar;
import java.util.List;

/** Gives the pixel shader its inputs: the vertex shader's outputs of the same semantics, and the system's values. */
final class Varyings {
  /** {@code EvaluateAttributeSnapped} counts in sixteenths of a pixel, with four bits. */
  private static final int SNAP_BITS = 4;

  private final Vertices vertices;
  private final Layout inputs;
  /** For each place of the inputs, that of the vertices, or -1. */
  private final int[] sources;

  Varyings(Vertices vertices, List<SignatureElement> signature) {
    this.vertices = vertices;
    inputs = new Layout(signature);
    sources = new int[inputs.size()];
    for (SignatureElement element : signature) {
      for (int i = 0; i < element.rows() * element.columns(); i++) {
        int row = i / element.columns();
        int column = i % element.columns();
        int source = vertices.layout().find(Semantics.name(element, row), column);
        if (source < 0 && element.kind() == SemanticKind.ARBITRARY) {
          throw new DiagnosticException("the pixel shader takes " + Semantics.name(element, row) + "."
              + "xyzw".charAt(column) + ", which the vertex shader does not give");
        }
        sources[inputs.place(element, row, column)] = source;
      }
    }
  }

  long read(Fragment pixel, Port port, SignatureElement element, int row, int column, int first, int second) {
    Scalar type = port.type();
    Triangle triangle = pixel.triangle();
    int source = sources[inputs.place(element, row, column)];
    if (port.op() == DxilOp.ATTRIBUTE_AT_VERTEX && source >= 0) {
      return Layout.fromWord(type, vertices.word(triangle.primitive(), Math.floorMod(first, 3), source));
    }
    // With one sample, that sample and the centroid are the pixel's centre.
    Triangle.Point point = pixel.point();
    if (port.op() == DxilOp.EVAL_SNAPPED) {
      point = new Triangle.Point();
      triangle.locate(Triangle.centre(pixel.x()) + snapped(first), Triangle.centre(pixel.y()) + snapped(second), point);
    }
    if (element.kind() == SemanticKind.POSITION) {
      return type
          .encode(column < 2 ? (column == 0 ? pixel.x() : pixel.y()) + 0.5 : column == 2 ? point.depth : point.w);
    }
    InterpolationMode mode = element.interpolation();
    boolean linear = mode == InterpolationMode.LINEAR_NOPERSPECTIVE
        || mode == InterpolationMode.LINEAR_NOPERSPECTIVE_CENTROID
        || mode == InterpolationMode.LINEAR_NOPERSPECTIVE_SAMPLE;
    double towardSecond = linear ? point.second * triangle.withoutPerspective(1, point) : point.second;
    double towardThird = linear ? point.third * triangle.withoutPerspective(2, point) : point.third;
    if (source < 0) {
      return switch (element.kind()) {
        case PRIMITIVE_ID -> triangle.primitive();
        case IS_FRONT_FACE -> triangle.isFront() ? 1 : 0;
        case BARYCENTRICS ->
            type.encode(column == 0 ? 1 - towardSecond - towardThird : column == 1 ? towardSecond : towardThird);
        default -> 0;
      };
    }
    return mode == InterpolationMode.CONSTANT || !type.isFloat()
        ? Layout.fromWord(type, vertices.word(triangle.primitive(), 0, source))
        : type.encode(vertices.blend(triangle.primitive(), source, towardSecond, towardThird));
  }

  private static int snapped(int offset) {
    return (offset << -SNAP_BITS >> -SNAP_BITS) * (Triangle.GRID >> SNAP_BITS);
  }
}
