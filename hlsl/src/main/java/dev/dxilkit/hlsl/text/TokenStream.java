package dev.dxilkit.hlsl.text;

import dev.dxilkit.diagnostics.Place;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A whole preprocessed text. Nearly all of it is long runs of files' tokens, and only a message asks where one is from,
 * so that is kept for each run.
 */
public final class TokenStream implements TokenSink {
  /**
   * The tokens from {@code start} on. Their positions are those from {@code first} on, or else {@code first} itself.
   */
  private record Run(int start, Origin origin, int @Nullable [] positions, int first) {}

  private final List<Run> runs = new ArrayList<>(256);
  private Token[] tokens;
  private int size;

  public TokenStream(int capacity) {
    tokens = new Token[capacity];
  }

  public int size() {
    return size;
  }

  public Token token(int index) {
    return tokens[index];
  }

  /** The tokens themselves, with spare room at the end. */
  public Token[] array() {
    return tokens;
  }

  @Override
  public void add(Token token, int position, Origin origin) {
    reserve(1);
    runs.add(new Run(size, origin, null, position));
    tokens[size++] = token;
  }

  /** Appends some of a file's tokens. */
  public void add(LexedFile file, int start, int end, Origin origin) {
    if (start < end) {
      reserve(end - start);
      runs.add(new Run(size, origin, file.positions(), start));
      System.arraycopy(file.tokens(), start, tokens, size, end - start);
      size += end - start;
    }
  }

  private void reserve(int more) {
    if (size + more > tokens.length) {
      tokens = Arrays.copyOf(tokens, Math.max(size + more, tokens.length * 4));
    }
  }

  private Run run(int index) {
    int low = 0;
    for (int high = runs.size(); high - low > 1;) {
      int middle = (low + high) >>> 1;
      if (runs.get(middle).start <= index) {
        low = middle;
      } else {
        high = middle;
      }
    }
    return runs.get(low);
  }

  public Origin origin(int index) {
    return run(index).origin;
  }

  /** The offset, with the flags of {@link TokenList}. */
  public int position(int index) {
    Run run = run(index);
    return run.positions == null ? run.first : run.positions[run.first + Math.min(index, size - 1) - run.start];
  }

  /** Where the user wrote a token: for one from a macro's body, where the outermost macro was used. */
  public Place place(int index) {
    return Messages.place(origin(index), position(index));
  }
}
