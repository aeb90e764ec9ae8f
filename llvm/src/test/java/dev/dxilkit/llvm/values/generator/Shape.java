package dev.dxilkit.llvm.values.generator;

import java.util.List;
import java.util.stream.Stream;

/**
 * The type of an object in memory. It has two layouts: the one that the IR addresses, and the one that a buffer's bytes
 * have in Direct3D.
 *
 * @param text its type in a {@code getelementptr}, or null where clang only adds offsets
 * @param declared its type in a declaration
 * @param leaf the type of a scalar or vector, or null
 * @param members a struct's fields, an array's elements or a vector's lanes
 * @param step the type whose size is the distance between elements, or null for a struct
 * @param pattern a constant of this type, with {@code MEMBER} in place of each member
 */
record Shape(String text, String declared, Room ir, Room real, Type leaf, List<Member> members, String step,
    String pattern) {
  /** A size and an alignment, in bytes. */
  record Room(int size, int alignment) {}

  /** A part, with its index in the IR's type and its offset in each layout. */
  record Member(int index, int offset, int realOffset, Shape shape) {
    /** This part of {@code outer}, with offsets from the start of the object around that. */
    Member within(Member outer) {
      return new Member(index, outer.offset + offset, outer.realOffset + realOffset, shape);
    }
  }

  boolean isIndexed() {
    return step != null;
  }

  int stride() {
    return members.size() > 1 ? members.get(1).offset() : members.getFirst().shape().ir().size();
  }

  /** The scalars, with offsets from the start of this object. */
  Stream<Member> scalars() {
    if (members.isEmpty()) {
      return Stream.of(new Member(0, 0, 0, this));
    }
    return members.stream().flatMap(member -> member.shape().scalars().map(scalar -> scalar.within(member)));
  }

  /** The number of bytes at the start that have no padding among them. */
  int solidBytes() {
    int end = 0;
    for (Member scalar : scalars().toList()) {
      end += scalar.offset() == end ? scalar.shape().ir().size() : 0;
    }
    return end;
  }
}
