package dev.dxilkit.dxil.metadata;

import dev.dxilkit.spec.table.Stage;
import java.util.ArrayList;
import java.util.List;

/**
 * Which output components of a graphics stage depend on the view's ID and on which input components. A component's
 * number is four times its register, plus its column.
 */
public final class ViewIdState {
  /** The components of the 255 registers that a PSV0 part can describe; a signature may have 32. */
  private static final int MOST_COMPONENTS = 1020;

  /** The two signatures that a table relates. */
  public enum Flow {
    INPUT_TO_OUTPUT,
    INPUT_TO_PATCH_OR_PRIMITIVE,
    PATCH_TO_OUTPUT
  }

  private final List<Integer> words;
  private final List<Table> tables = new ArrayList<>();
  private int next;

  /**
   * Decodes {@link ShaderMetadata#viewIdState}. Words that are missing count as 0.
   *
   * @param usesViewId whether the shader's flags say that it reads the view's ID, which adds a mask to each table
   */
  public ViewIdState(ShaderMetadata metadata, boolean usesViewId) {
    this.words = metadata.viewIdState();
    Stage stage = metadata.model().stage();
    int inputs = count();
    for (int stream = 0; stream < (stage == Stage.GEOMETRY ? 4 : 1); stream++) {
      add(Flow.INPUT_TO_OUTPUT, stream, inputs, count(), usesViewId);
    }
    if (stage == Stage.HULL || stage == Stage.MESH) {
      add(Flow.INPUT_TO_PATCH_OR_PRIMITIVE, 0, inputs, count(), usesViewId);
    } else if (stage == Stage.DOMAIN) {
      add(Flow.PATCH_TO_OUTPUT, 0, count(), tables.getFirst().outputs, false);
    }
  }

  /** One table for each output stream, and then the one for patch constants or primitives, if the stage has those. */
  public List<Table> tables() {
    return List.copyOf(tables);
  }

  private void add(Flow flow, int stream, int inputs, int outputs, boolean hasMask) {
    Table table = new Table(flow, stream, inputs, outputs, hasMask, next);
    tables.add(table);
    next = table.firstRow + inputs * table.rowWords;
  }

  private int count() {
    return Math.clamp(Integer.toUnsignedLong(word(next++)), 0, MOST_COMPONENTS);
  }

  private int word(int index) {
    return index < words.size() ? words.get(index) : 0;
  }

  /** The dependence of one signature on another. A mask has a bit for each output, 32 in a word. */
  public final class Table {
    private final Flow flow;
    private final int stream;
    private final int inputs;
    private final int outputs;
    private final int rowWords;
    private final int start;
    private final int firstRow;

    private Table(Flow flow, int stream, int inputs, int outputs, boolean hasMask, int start) {
      this.flow = flow;
      this.stream = stream;
      this.inputs = inputs;
      this.outputs = outputs;
      this.rowWords = Math.ceilDiv(outputs, Integer.SIZE);
      this.start = start;
      this.firstRow = start + (hasMask ? rowWords : 0);
    }

    /** What depends on what. */
    public Flow flow() {
      return flow;
    }

    /** The output stream of a geometry shader, otherwise 0. */
    public int stream() {
      return stream;
    }

    /** The number of input components. */
    public int inputs() {
      return inputs;
    }

    /** The number of output components. */
    public int outputs() {
      return outputs;
    }

    /** A word of the mask of the outputs that depend on the view's ID; 0 past its end. */
    public int viewIdWord(int index) {
      return start + index < firstRow ? word(start + index) : 0;
    }

    /** A word of the mask of the outputs that depend on an input; 0 past the table's edges. */
    public int inputWord(int input, int index) {
      return input < inputs && index < rowWords ? word(firstRow + input * rowWords + index) : 0;
    }

    /** Whether an output depends on the view's ID. */
    public boolean dependsOnViewId(int output) {
      return (viewIdWord(output / Integer.SIZE) >>> (output % Integer.SIZE) & 1) != 0;
    }

    /** Whether an output depends on an input. */
    public boolean dependsOn(int output, int input) {
      return (inputWord(input, output / Integer.SIZE) >>> (output % Integer.SIZE) & 1) != 0;
    }
  }
}
