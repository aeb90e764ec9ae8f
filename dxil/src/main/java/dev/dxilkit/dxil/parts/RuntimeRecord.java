package dev.dxilkit.dxil.parts;

import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.dxil.metadata.ValidatorVersion;
import dev.dxilkit.dxil.metadata.ViewIdState;
import dev.dxilkit.spec.table.Stage;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The record that opens a PSV0 part. Its size tells its version. */
final class RuntimeRecord {
  /** The size of each version. */
  private static final int[] SIZES = {24, 36, 48, 52, 56};

  /**
   * A table of bit masks that follows the signature elements.
   *
   * @param stream the output stream of a geometry shader, otherwise 0
   * @param ofViewId whether it is the single mask of the outputs that depend on the view's ID
   * @param rows one for each input component
   */
  record MaskTable(ViewIdState.Flow flow, int stream, boolean ofViewId, int rows, int rowWords) {}

  private final byte[] bytes;
  private final @Nullable Stage stage;

  /** A record of zeros, in the version that a validator expects. */
  RuntimeRecord(ValidatorVersion validator, Stage stage) {
    int version = validator.atLeast(1, 10) ? 4
        : validator.atLeast(1, 8) ? 3
            : validator.atLeast(1, 6) ? 2
                : validator.atLeast(1, 1) ? 1 : 0;
    this.bytes = new byte[SIZES[version]];
    this.stage = stage;
  }

  private RuntimeRecord(byte[] bytes, @Nullable Stage stage) {
    this.bytes = bytes;
    this.stage = stage;
  }

  /** Reads a record of the given size. The first version does not name its stage, and gets the given one. */
  static RuntimeRecord read(PartInput in, int size, @Nullable Stage stage) {
    ByteBuffer source = in.take(1, size, "the runtime record");
    if (size < SIZES[0]) {
      throw new DiagnosticException("the runtime record has " + size + " bytes, fewer than its first version");
    }
    byte[] bytes = new byte[size];
    source.get(bytes);
    return new RuntimeRecord(bytes, size < SIZES[1] ? stage : Stage.ofKind(bytes[RuntimeField.STAGE.offset]));
  }

  RuntimeRecord copy() {
    return new RuntimeRecord(bytes.clone(), stage);
  }

  @Nullable
  Stage stage() {
    return stage;
  }

  byte[] bytes() {
    return bytes;
  }

  /** The newest version that fits. */
  int version() {
    int version = SIZES.length - 1;
    while (SIZES[version] > bytes.length) {
      version--;
    }
    return version;
  }

  boolean has(RuntimeField field) {
    return field.offset + field.width <= bytes.length && field.belongsTo(stage);
  }

  /** A field's value, or 0 if this record has no such field. */
  int get(RuntimeField field) {
    int value = 0;
    for (int i = 0; has(field) && i < field.width; i++) {
      value |= (bytes[field.offset + i] & 0xff) << (8 * i);
    }
    return value;
  }

  /** Sets a field, if this record's version and stage have it. */
  void set(RuntimeField field, int value) {
    for (int i = 0; has(field) && i < field.width; i++) {
      bytes[field.offset + i] = (byte) (value >> (8 * i));
    }
  }

  void set(RuntimeField field, boolean value) {
    set(field, value ? 1 : 0);
  }

  /** The tables that end the part, in order. */
  List<MaskTable> maskTables() {
    List<MaskTable> tables = new ArrayList<>();
    int streams = stage == Stage.GEOMETRY ? RuntimeField.STREAMS : 1;
    int inputs = 4 * get(RuntimeField.INPUT_VECTORS);
    int patchVectors = get(RuntimeField.PATCH_VECTORS);
    if (get(RuntimeField.USES_VIEW_ID) != 0) {
      for (int stream = 0; stream < streams; stream++) {
        add(tables, ViewIdState.Flow.INPUT_TO_OUTPUT, stream, true, 1, get(RuntimeField.outputVectors(stream)));
      }
      if (stage != Stage.DOMAIN) {
        add(tables, ViewIdState.Flow.INPUT_TO_PATCH_OR_PRIMITIVE, 0, true, 1, patchVectors);
      }
    }
    for (int stream = 0; stage != Stage.MESH && stream < streams; stream++) {
      add(tables, ViewIdState.Flow.INPUT_TO_OUTPUT, stream, false, inputs, get(RuntimeField.outputVectors(stream)));
    }
    if (stage == Stage.HULL) {
      add(tables, ViewIdState.Flow.INPUT_TO_PATCH_OR_PRIMITIVE, 0, false, inputs, patchVectors);
    } else if (stage == Stage.DOMAIN) {
      add(tables, ViewIdState.Flow.PATCH_TO_OUTPUT, 0, false, 4 * patchVectors, get(RuntimeField.OUTPUT_VECTORS_0));
    }
    return tables;
  }

  private static void add(List<MaskTable> tables, ViewIdState.Flow flow, int stream, boolean ofViewId, int rows,
      int outputVectors) {
    if (rows != 0 && outputVectors != 0) {
      tables.add(new MaskTable(flow, stream, ofViewId, rows, Math.ceilDiv(4 * outputVectors, Integer.SIZE)));
    }
  }
}
