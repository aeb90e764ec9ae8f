package dev.dxilkit.hlsl;

import dev.dxilkit.diagnostics.DeepStack;
import dev.dxilkit.diagnostics.Source;
import dev.dxilkit.dxil.finish.DebugSources;
import dev.dxilkit.dxil.finish.Draft;
import dev.dxilkit.dxil.finish.DraftOptions;
import dev.dxilkit.dxil.rootsig.RootSignature;
import dev.dxilkit.hlsl.builtin.Builtins;
import dev.dxilkit.hlsl.check.Unit;
import dev.dxilkit.hlsl.entry.EntryPoints;
import dev.dxilkit.hlsl.entry.RootSignatures;
import dev.dxilkit.hlsl.generate.ConstantEvaluator;
import dev.dxilkit.hlsl.generate.Context;
import dev.dxilkit.hlsl.model.Program;
import dev.dxilkit.hlsl.parse.Parser;
import dev.dxilkit.hlsl.preprocess.SourceCache;
import dev.dxilkit.hlsl.preprocess.TokenPrinter;
import dev.dxilkit.hlsl.text.Messages;
import dev.dxilkit.spec.table.OpTable;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Reads HLSL. It remembers the files that it has lexed and the headers that it has checked, so one front end should
 * serve all of a build. Threads may share it.
 */
public final class HlslFrontEnd {
  /** Beyond this much of the heap, all that is remembered is dropped. */
  private static final long MOST_KEPT = Math.min(400L << 20, Runtime.getRuntime().maxMemory() / 3);
  /** What a byte of a lexed file and a checked token take there, as measured on real engines. */
  private static final int KEPT_FOR_A_BYTE = 3;
  private static final int KEPT_FOR_A_TOKEN = 40;
  /** Checking fewer tokens again is cheaper than keeping their state. */
  private static final int LEAST_PREFIX = 500;

  /** Macros can make shaders part ways in the middle of a long header. */
  private static final int LONGEST_STEP = 3000;

  private record Memory(SourceCache sources, CheckedPrefixes prefixes, RootSignatures rootSignatures,
      Set<String> compiled) {
    Memory(SourceCache sources) {
      this(sources, new CheckedPrefixes(sources.spellings()), new RootSignatures(), ConcurrentHashMap.newKeySet());
    }
  }

  private final OpTable table;
  private final Builtins builtins;
  private volatile Memory memory = new Memory(new SourceCache());
  /** The size of the last text, which is a good guess at the next. */
  private volatile int lastSize = 4096;

  public HlslFrontEnd(OpTable table) {
    this.table = table;
    this.builtins = new Builtins(table);
  }

  /**
   * Translates a source, given as it was saved. Its path names it in messages, and tells the folder of its includes.
   *
   * @throws dev.dxilkit.diagnostics.DiagnosticException with the errors, and the warnings among them
   */
  public Translation translate(Path path, byte[] bytes, HlslOptions options, IncludeHandler includes) {
    Memory kept = memory();
    SourceText text = read(kept, path, bytes, options, includes);
    try {
      Draft draft = DeepStack.call(() -> generate(text, check(kept, text, options), options));
      return new Translation(draft, text.preprocessor.includes());
    } catch (StackOverflowError e) {
      throw text.messages.fatal("calls, blocks and expressions together are nested too deeply");
    }
  }

  /** Expands a source's includes and macros, and no more. */
  public Preprocessed preprocess(Path path, byte[] bytes, HlslOptions options, IncludeHandler includes) {
    SourceText text = read(memory(), path, bytes, options, includes);
    return new Preprocessed(TokenPrinter.print(text.tokens, text.preludeEnd, text.tokens.size() - 1),
        text.preprocessor.includes(), text.messages.diagnostics());
  }

  /** The root signature in the macro that {@link dev.dxilkit.hlsl.options.EntryOptions#rootSignatureMacro} names. */
  public RootSignature rootSignature(Path path, byte[] bytes, HlslOptions options, IncludeHandler includes) {
    SourceText text = read(memory(), path, bytes, options, includes);
    String name = options.entries().rootSignatureMacro();
    String signature = text.macroString(name);
    if (signature == null) {
      throw text.messages.fatal("there is no macro '" + name + "' to take the root signature from");
    }
    return memory.rootSignatures.parse(signature, options.entries().rootSignatureVersion(), text.tokens.size() - 1,
        text.messages);
  }

  private Memory memory() {
    Memory kept = memory;
    if (kept.sources.bytesRead() * KEPT_FOR_A_BYTE + kept.prefixes.tokensKept() * KEPT_FOR_A_TOKEN > MOST_KEPT) {
      kept = new Memory(new SourceCache());
      memory = kept;
    }
    return kept;
  }

  private SourceText read(Memory kept, Path path, byte[] bytes, HlslOptions options, IncludeHandler includes) {
    SourceText text = new SourceText(kept.sources, lastSize, path, bytes, options, includes);
    lastSize = Math.clamp(text.tokens.size() * 9L / 8, 1 << 12, 1 << 18);
    return text;
  }

  private Program check(Memory kept, SourceText text, HlslOptions options) {
    CheckedPrefixes.Prefix prefix = kept.prefixes.longest(text.dialect, text.tokens);
    Messages messages = text.messages;
    Unit unit = prefix.resume(text.dialect, messages);
    Parser parser = new Parser(text.tokens, text.preprocessor.packings(), unit, messages, kept.sources.spellings(),
        builtins::checker, program -> new ConstantEvaluator(context(program, text, options, newDraft(options))));
    // Most files are compiled once, and then what follows their last header is of no use to another.
    int last = kept.compiled.add(text.main.name()) ? text.headersEnd() : text.tokens.size();
    int at = prefix.end();
    for (int fileEnd : text.preprocessor.fileEnds()) {
      while (fileEnd > at) {
        boolean prelude = fileEnd == text.preludeEnd;
        at = parser.parse(prelude ? unit.builtIn() : unit.global(), at,
            prelude ? fileEnd : Math.min(fileEnd, at + LONGEST_STEP));
        boolean isWorthKeeping = prelude || (at <= last && at - prefix.end() >= LEAST_PREFIX);
        if (isWorthKeeping && messages.errorCount() == 0 && unit.isShareable()) {
          prefix = kept.prefixes.extend(prefix, text.tokens, at, unit, messages);
        }
      }
    }
    parser.finish();
    messages.stopOnErrors();
    return unit;
  }

  private Draft newDraft(HlslOptions options) {
    return new Draft(options.profile(), options.draft(), table);
  }

  private Context context(Program program, SourceText text, HlslOptions options, Draft draft) {
    EntryPoints entries = new EntryPoints(program, draft, text.messages, options.entries(), memory.rootSignatures);
    return new Context(draft, program, text.messages, options.strictFloats(),
        generator -> builtins.generator(generator, entries.bindings()), entries);
  }

  private Draft generate(SourceText text, Program program, HlslOptions options) {
    Draft draft = newDraft(options);
    draft.setName(text.main.name());
    draft.module().setPlaces(token -> token < 0 ? null : text.tokens.place(token));
    Context context = context(program, text, options, draft);
    ((EntryPoints) context.surroundings()).generate(context, options.entryPoint(), text::macroString);
    text.messages.stopOnErrors();
    text.messages.diagnostics().forEach(draft::warn);
    if (options.draft().debugInformation() != DraftOptions.DebugInformation.NONE) {
      List<Source> sources = new ArrayList<>(text.preprocessor.includedSources());
      sources.addFirst(text.main);
      draft.setDebugSources(new DebugSources(sources, options.macros(), options.arguments()));
    }
    return draft;
  }
}
