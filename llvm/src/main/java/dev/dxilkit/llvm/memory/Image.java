package dev.dxilkit.llvm.memory;

import dev.dxilkit.ir.Constant;
import dev.dxilkit.ir.ConstantAggregate;
import dev.dxilkit.ir.ConstantFloat;
import dev.dxilkit.ir.ConstantInt;
import dev.dxilkit.ir.ConstantUndef;
import dev.dxilkit.ir.ConstantZero;
import dev.dxilkit.ir.Constants;
import dev.dxilkit.ir.DataLayout;
import dev.dxilkit.ir.FloatType;
import dev.dxilkit.ir.GlobalVariable;
import dev.dxilkit.ir.StructType;
import dev.dxilkit.ir.TargetType;
import dev.dxilkit.ir.Type;
import dev.dxilkit.ir.Value;
import dev.dxilkit.ir.VectorType;
import dev.dxilkit.llvm.layout.Layouts;
import dev.dxilkit.llvm.layout.Location;
import dev.dxilkit.llvm.unit.Unit;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** The bytes that a variable starts with. */
final class Image {
  private static final byte[] ZEROS = {};

  /** Null where the content is undefined. Bytes past the end are 0. */
  private final byte @Nullable [] bytes;

  private Image(byte @Nullable [] bytes) {
    this.bytes = bytes;
  }

  /** The image of an alloca or of a variable, whose size must be within {@link Layouts#SIZE_LIMIT}. */
  static Image of(Unit unit, Value root) {
    if (!(root instanceof GlobalVariable variable)) {
      return new Image(null);
    }
    Constant initializer = variable.initializer();
    if (initializer == null || initializer instanceof ConstantUndef) {
      return new Image(null);
    }
    if (initializer.isZero()) {
      return new Image(ZEROS);
    }
    DataLayout data = unit.module().dataLayout();
    byte[] bytes = new byte[(int) data.sizeOf(variable.valueType())];
    if (!write(data, initializer, bytes, 0)) {
      throw unit.error(variable, "an initializer in DXIL can hold only numbers, not addresses or expressions");
    }
    return new Image(bytes);
  }

  private static boolean write(DataLayout data, Constant constant, byte[] bytes, long bit) {
    Type type = constant.type();
    if (constant instanceof ConstantAggregate aggregate) {
      boolean written = true;
      for (int i = 0; i < aggregate.elements().size(); i++) {
        long start = type instanceof StructType struct ? data.offsetOf(struct, i) * Byte.SIZE
            : i * (type instanceof VectorType ? type.scalar().bits() : data.sizeOf(type.member(0)) * Byte.SIZE);
        written &= write(data, aggregate.element(i), bytes, bit + start);
      }
      return written;
    }
    BigInteger value = constant instanceof ConstantInt integer ? integer.bigValue()
        : constant instanceof ConstantFloat floating ? BigInteger.valueOf(floating.bits()) : null;
    for (int i = 0; value != null && i < type.bits(); i++) {
      if (value.testBit(i)) {
        bytes[(int) ((bit + i) / Byte.SIZE)] |= (byte) (1 << (bit + i) % Byte.SIZE);
      }
    }
    return value != null || constant instanceof ConstantUndef || constant instanceof ConstantZero;
  }

  boolean isUndefined() {
    return bytes == null;
  }

  boolean isZero() {
    return bytes != null && bytes.length == 0;
  }

  Constant scalarAt(long offset, Type type) {
    if (bytes == null || type instanceof TargetType) {
      return Constants.undef(type);
    }
    long value = 0;
    for (long i = offset + Location.bytesOf(type) - 1; i >= offset; i--) {
      value = value << Byte.SIZE | (i >= 0 && i < bytes.length ? bytes[(int) i] & 0xff : 0);
    }
    return type instanceof FloatType floating ? new ConstantFloat(floating, value) : Constants.integer(type, value);
  }
}
