package dev.dxilkit.hlsl.text;

/**
 * A file as tokens, the last of which is the end.
 *
 * @param positions as in {@link TokenList}
 * @param directives the index of each {@code #} that starts a line, and then that of the end
 * @param unclosedComment the offset of a comment that the file ends in, or -1
 */
public record LexedFile(byte[] bytes, Token[] tokens, int[] positions, int[] directives, int unclosedComment) {}
