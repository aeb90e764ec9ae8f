package dev.dxilkit.hlsl.text;

import dev.dxilkit.diagnostics.Source;
import org.jspecify.annotations.Nullable;

/** How a token came into the preprocessed text: from a file, or from the body of a macro. */
public sealed interface Origin {
  /** The text that the offsets of such tokens count in. */
  Source source();

  /** A file, and unless it is the main one the {@code #include} that asked for it. */
  record File(Source source, @Nullable Origin includer, int includeOffset) implements Origin {}

  /** The body of a macro that is defined in {@code source}, and the place of the name that was expanded. */
  record Expansion(Source source, Token macro, Origin user, int useOffset) implements Origin {}
}
