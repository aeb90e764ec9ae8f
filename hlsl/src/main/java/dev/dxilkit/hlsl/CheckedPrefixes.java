package dev.dxilkit.hlsl;

import static java.util.Objects.requireNonNull;

import dev.dxilkit.hlsl.check.Unit;
import dev.dxilkit.hlsl.model.Dialect;
import dev.dxilkit.hlsl.text.Messages;
import dev.dxilkit.hlsl.text.Spellings;
import dev.dxilkit.hlsl.text.Token;
import dev.dxilkit.hlsl.text.TokenStream;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;

/**
 * The checked states of texts at the ends of their headers. An engine's shaders start with the same tokens, whatever
 * files and macros made those, so a compilation carries on from the longest start that another has checked. Any number
 * of threads may use it.
 */
final class CheckedPrefixes {
  /** The state after some more tokens than its parent's. The unit is never changed, only copied. */
  static final class Prefix {
    private final Token[] added;
    private final int end;
    private final Unit unit;
    private final List<Messages.Warning> warnings;
    private volatile Prefix[] longer = {};

    private Prefix(Token[] added, int end, Unit unit, List<Messages.Warning> warnings) {
      this.added = added;
      this.end = end;
      this.unit = unit;
      this.warnings = warnings;
    }

    int end() {
      return end;
    }

    /** A unit of the caller's own, whose warnings so far are reported. */
    Unit resume(Dialect dialect, Messages messages) {
      for (Messages.Warning warning : warnings) {
        messages.repeat(warning);
      }
      return new Unit(unit, dialect);
    }

    private boolean starts(TokenStream tokens) {
      Token[] all = tokens.array();
      int start = end - added.length;
      int same = 0;
      while (end < tokens.size() && same < added.length && added[same] == all[start + same]) {
        same++;
      }
      return same == added.length;
    }
  }

  private final Spellings spellings;
  private final Map<String, Prefix> roots = new ConcurrentHashMap<>();
  private final AtomicLong tokensKept = new AtomicLong();

  CheckedPrefixes(Spellings spellings) {
    this.spellings = spellings;
  }

  long tokensKept() {
    return tokensKept.get();
  }

  Prefix longest(Dialect dialect, TokenStream tokens) {
    String key = dialect.forChecking().model().minor() + " " + dialect.year() + dialect.native16Bit()
        + dialect.rowMajor() + dialect.legacy();
    Prefix root = roots.get(key);
    if (root == null) {
      roots.putIfAbsent(key, new Prefix(new Token[0], 0, new Unit(dialect, spellings), List.of()));
      root = requireNonNull(roots.get(key));
    }
    return longest(root, tokens);
  }

  private static Prefix longest(Prefix from, TokenStream tokens) {
    Prefix best = from;
    for (Prefix next : from.longer) {
      if (next.starts(tokens) && longest(next, tokens) instanceof Prefix found && found.end > best.end) {
        best = found;
      }
    }
    return best;
  }

  /** Keeps a copy of the state that the tokens up to {@code end} lead to. */
  Prefix extend(Prefix parent, TokenStream tokens, int end, Unit unit, Messages messages) {
    synchronized (parent) {
      for (Prefix known : parent.longer) {
        if (known.end == end && known.starts(tokens)) {
          return known;
        }
      }
      Prefix prefix =
          new Prefix(Arrays.copyOfRange(tokens.array(), parent.end, end), end, new Unit(unit, unit.dialect()),
              List.copyOf(messages.warnings()));
      Prefix[] more = Arrays.copyOf(parent.longer, parent.longer.length + 1);
      more[more.length - 1] = prefix;
      parent.longer = more;
      tokensKept.addAndGet(prefix.added.length + unit.size());
      return prefix;
    }
  }
}
