package dev.dxilkit.hlsl.text;

/** Somewhere that tokens are appended to. */
public interface TokenSink {
  /** The position is an offset in the origin's text, with the flags of {@link TokenList}. */
  void add(Token token, int position, Origin origin);
}
