package dev.dxilkit.dxil.container;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** One part of a container: a four-character name and its bytes. */
public final class Part {
  /** The program that the driver runs. */
  public static final String PROGRAM = "DXIL";
  /** The program with its debug information. */
  public static final String DEBUG_PROGRAM = "ILDB";
  /** The module with names and buffer layouts, and without code. */
  public static final String REFLECTION = "STAT";
  /** The name of the file that holds the debug information. */
  public static final String DEBUG_NAME = "ILDN";
  /** The hardware features that the shader needs. */
  public static final String FEATURES = "SFI0";
  /** The input signature. */
  public static final String INPUT_SIGNATURE = "ISG1";
  /** The output signature. */
  public static final String OUTPUT_SIGNATURE = "OSG1";
  /** The patch-constant or primitive signature. */
  public static final String PATCH_CONSTANT_SIGNATURE = "PSG1";
  /** What the runtime needs to validate a pipeline state. */
  public static final String PIPELINE_STATE = "PSV0";
  /** The root signature. */
  public static final String ROOT_SIGNATURE = "RTS0";
  /** A library's run-time data. */
  public static final String RUNTIME_DATA = "RDAT";
  /** The hash that identifies the shader. */
  public static final String HASH = "HASH";
  /** Data of the application's own. */
  public static final String PRIVATE = "PRIV";

  private final String name;
  private final byte[] data;

  /** Makes a part that owns the given array, which must not change afterwards. */
  public Part(String name, byte[] data) {
    if (name.length() != 4) {
      throw new IllegalArgumentException("a part's name has four characters: " + name);
    }
    this.name = name;
    this.data = data;
  }

  /** Returns the four characters of the name, one for each byte. */
  public String name() {
    return name;
  }

  /** Returns the part's own array, which must not be changed. */
  public byte[] data() {
    return data;
  }

  /** Returns the name with a question mark for each character that cannot be shown. */
  public String printableName() {
    return printable(name);
  }

  static String printable(String name) {
    char[] shown = name.toCharArray();
    for (int i = 0; i < shown.length; i++) {
      if (shown[i] < ' ' || shown[i] > '~') {
        shown[i] = '?';
      }
    }
    return new String(shown);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Part part && name.equals(part.name) && Arrays.equals(data, part.data);
  }

  @Override
  public int hashCode() {
    return name.hashCode() * 31 + Arrays.hashCode(data);
  }

  @Override
  public String toString() {
    return printableName() + " (" + data.length + " bytes)";
  }
}
