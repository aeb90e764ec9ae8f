package dev.dxilkit.llvm.values.generator;

import static java.util.stream.Collectors.joining;

import dev.dxilkit.llvm.values.generator.Shape.Member;
import dev.dxilkit.llvm.values.generator.Shape.Room;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Makes random shapes, and lays them out as clang and Direct3D do. */
final class Shapes {
  private static final int ROW = 16;

  /** Where an object is kept. */
  enum Use {
    VARIABLE, STRUCTURED_BUFFER, CONSTANT_BUFFER
  }

  private final Code code;
  private final Dice dice;
  private final Use use;
  private final boolean rows;
  /** clang 22 spells out the padding of constant buffers, so that the two layouts are one. */
  private final boolean padded;

  Shapes(Code code, Use use) {
    this.code = code;
    this.dice = code.dice;
    this.use = use;
    rows = use == Use.CONSTANT_BUFFER;
    padded = rows && code.target.clang() == 22;
  }

  Shape any(int depth) {
    return switch (depth == 0 ? 0 : dice.below(5)) {
      case 0 -> leaf(scalarType().vector(dice.oneOf(0, 0, 0, 2, 3, 4)));
      case 1, 2 -> array(any(depth - 1), 1 + dice.below(4));
      default -> struct(depth);
    };
  }

  Shape struct(int depth) {
    return struct(Stream.generate(() -> any(dice.below(depth))).limit(1 + dice.below(4)).toList());
  }

  /** An element of a typed buffer. */
  Shape texel() {
    Type scalar = new Shapes(code, Use.STRUCTURED_BUFFER).scalarType();
    return leaf(scalar.vector(scalar.bits() == 64 ? dice.oneOf(0, 2) : dice.oneOf(0, 2, 3, 4)));
  }

  private Type scalarType() {
    List<Type> types = new ArrayList<>(List.of(Type.I32, Type.I32, Type.FLOAT, Type.FLOAT, Type.I64, Type.DOUBLE));
    if (code.target.native16Bit()) {
      types.addAll(List.of(Type.HALF, Type.integer(16)));
    } else if (use == Use.VARIABLE) {
      types.add(Type.integer(16));
    }
    return dice.pick(types);
  }

  Shape leaf(Type type) {
    int alignment = code.target.alignment(type);
    int laneSize = type.scalar().bytes();
    List<Member> lanes = IntStream.range(0, type.lanes())
        .mapToObj(i -> new Member(i, i * laneSize, i * laneSize, leaf(type.scalar()))).toList();
    return new Shape(type.toString(), type.toString(), new Room(alignUp(type.bytes(), alignment), alignment),
        new Room(type.bytes(), laneSize), type, lanes, type.lanes() == 0 ? null : type.scalarName(), null);
  }

  Shape array(Shape element, int length) {
    int realStride = rows ? alignUp(element.real().size(), ROW) : element.real().size();
    int stride = padded ? realStride : element.ir().size();
    List<Member> members = IntStream.range(0, length).mapToObj(i -> new Member(i, i * stride, i * realStride, element))
        .toList();
    Room real = new Room(realStride * (length - 1) + element.real().size(), rows ? ROW : element.real().alignment());
    if (padded && stride > element.real().size()) {
      String step = "<{ " + element.declared() + ", " + padding(stride - element.real().size()) + " }>";
      return new Shape(null, "<{ [" + (length - 1) + " x " + step + "], " + element.declared() + " }>", real, real,
          null,
          members, step, null);
    }
    String text = "[" + length + " x " + (padded ? element.declared() : element.text()) + "]";
    return new Shape(text, "[" + length + " x " + element.declared() + "]",
        new Room(stride * length, element.ir().alignment()), real, null, members,
        padded ? element.declared() : element.text(), Collections.nCopies(length, "MEMBER").toString());
  }

  private Shape struct(List<Shape> fields) {
    boolean packed = use != Use.VARIABLE || dice.percent(50);
    List<Member> members = new ArrayList<>();
    List<String> types = new ArrayList<>();
    Room ir = new Room(0, 1);
    Room real = new Room(0, rows ? ROW : 1);
    for (Shape field : fields) {
      int realOffset = alignUp(real.size(), field.real().alignment());
      if (rows && realOffset % ROW + field.real().size() > ROW) {
        realOffset = alignUp(realOffset, ROW);
      }
      int alignment = packed ? 1 : field.ir().alignment();
      int offset = padded ? realOffset : alignUp(ir.size(), alignment);
      if (padded && offset > ir.size()) {
        types.add(padding(offset - ir.size()));
      }
      members.add(new Member(types.size(), offset, realOffset, field));
      types.add(padded ? field.declared() : field.text());
      // clang 22 still counts three lanes as four, and fills the gap.
      boolean filled = !rows && code.target.clang() == 22 && field.leaf() != null && field.leaf().lanes() == 3;
      int filler = filled ? field.real().alignment() : 0;
      if (filled) {
        types.add("[" + filler + " x i8]");
      }
      ir = new Room(offset + field.ir().size() + filler, Math.max(ir.alignment(), alignment));
      real = new Room(realOffset + field.real().size(), Math.max(real.alignment(), field.real().alignment()));
    }
    String name = define(types, packed);
    List<String> constants = types.stream().map(type -> type.endsWith(" x i8]") ? type + " undef" : "MEMBER").toList();
    return new Shape(name, rows && !padded ? explicitLayout(members, real.size()) : name,
        new Room(alignUp(ir.size(), ir.alignment()), ir.alignment()),
        rows ? real : new Room(alignUp(real.size(), real.alignment()), real.alignment()), null, members, null,
        braces(constants, packed));
  }

  /** clang 21 declares a constant buffer's struct with its size and its offsets. */
  private String explicitLayout(List<Member> members, int size) {
    return "target(\"dx.Layout\", " + define(members.stream().map(member -> member.shape().declared()).toList(), true)
        + ", " + size + members.stream().map(member -> ", " + member.realOffset()).collect(joining()) + ")";
  }

  private String define(List<String> fields, boolean packed) {
    String name = code.name("%struct.S");
    code.definitions.add(name + " = type " + braces(fields, packed));
    return name;
  }

  private static String braces(List<String> fields, boolean packed) {
    return (packed ? "<{ " : "{ ") + String.join(", ", fields) + (packed ? " }>" : " }");
  }

  private static String padding(int bytes) {
    return "target(\"dx.Padding\", " + bytes + ")";
  }

  private static int alignUp(int size, int alignment) {
    return Math.ceilDiv(size, alignment) * alignment;
  }
}
