package dev.dxilkit.dxil.parts;

import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.spec.table.Stage;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** The record that opens a PSV0 part: what the runtime knows of a shader's stage, threads and signatures. */
public final class PipelineState {
  private final RuntimeRecord record;
  private final String entryName;

  private PipelineState(RuntimeRecord record, String entryName) {
    this.record = record;
    this.entryName = entryName;
  }

  /**
   * Reads a part as far as the entry point's name. {@link DecodedPart} gives all of it.
   *
   * @param stage that of the program, since the record's first version does not name its own
   * @throws DiagnosticException if the part is damaged
   */
  public static PipelineState read(byte[] part, @Nullable Stage stage) {
    PartInput in = new PartInput(part);
    RuntimeRecord record = RuntimeRecord.read(in, in.word("the runtime record's size"), stage);
    if (!record.has(RuntimeField.ENTRY_NAME)) {
      return new PipelineState(record, "");
    }
    int bindings = in.word("the number of resources");
    if (bindings != 0) {
      in.take(bindings, in.word("a resource's size"), "the resources");
    }
    ByteBuffer strings = in.take(in.word("the string table's size"), 1, "the string table");
    return new PipelineState(record,
        in.stringAt(strings, record.get(RuntimeField.ENTRY_NAME), "the entry point's name"));
  }

  /** The shader's stage, or null if its number names none. */
  public @Nullable Stage stage() {
    return record.stage();
  }

  /** Whether the record's version and stage have a field. */
  public boolean has(RuntimeField field) {
    return record.has(field);
  }

  /** A field's unsigned value, or 0 if the record lacks it. */
  public int get(RuntimeField field) {
    return record.get(field);
  }

  /** The entry point's name, which is empty before validator 1.8. */
  public String entryName() {
    return entryName;
  }
}
