package dev.dxilkit.hlsl.preprocess;

import static java.nio.charset.StandardCharsets.UTF_16;

import dev.dxilkit.diagnostics.Source;
import dev.dxilkit.hlsl.text.LexedFile;
import dev.dxilkit.hlsl.text.Lexer;
import dev.dxilkit.hlsl.text.Spellings;
import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;

/** The files that have been lexed, by their names and contents. Any number of threads may use it. */
public final class SourceCache {
  /** A file's bytes as they were saved, and as text and tokens. */
  public record Entry(byte[] saved, Source source, LexedFile lexed) {}

  private final Spellings spellings = new Spellings();
  private final Map<String, Entry> entries = new ConcurrentHashMap<>();
  private final AtomicLong bytesRead = new AtomicLong();

  public Spellings spellings() {
    return spellings;
  }

  /** How much has been put in, for whoever bounds the memory. */
  public long bytesRead() {
    return bytesRead.get();
  }

  public Entry get(String name, byte[] saved) {
    Entry entry = entries.get(name);
    if (entry == null || !Arrays.equals(entry.saved, saved)) {
      entry = lex(name, saved);
      entries.put(name, entry);
    } else if (entry.saved != saved) {
      entry = new Entry(saved, entry.source, entry.lexed);
      entries.put(name, entry);
    }
    return entry;
  }

  /** Lexes a text without keeping it. */
  Entry lex(String name, byte[] saved) {
    bytesRead.addAndGet(saved.length);
    Source source = Source.isUtf16(saved) ? Source.of(name, new String(saved, UTF_16)) : Source.of(name, saved);
    return new Entry(saved, source, Lexer.lex(spellings, source.bytes()));
  }
}
