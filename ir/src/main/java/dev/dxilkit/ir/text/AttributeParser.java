package dev.dxilkit.ir.text;

import dev.dxilkit.ir.Attribute;
import dev.dxilkit.ir.AttributeSet;
import dev.dxilkit.ir.Type;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Reads attributes and attribute groups. */
final class AttributeParser {
  private static final int MAX_ALIGNMENT = 1 << 30;

  /** Knowing the keywords tells an attribute from the type, value or instruction that may follow. */
  private static final Set<String> KEYWORDS = Set.of("""
      align alignstack allocalign allockind allocptr allocsize alwaysinline argmemonly builtin byref byval captures \
      cold convergent coro_elide_safe coro_only_destroy_when_complete dead_on_return dead_on_unwind dereferenceable \
      dereferenceable_or_null disable_sanitizer_instrumentation elementtype fn_ret_thunk_extern hot hybrid_patchable \
      immarg inaccessiblemem_or_argmemonly inaccessiblememonly inalloca initializes inlinehint inreg jumptable memory \
      minsize mustprogress naked nest noalias nobuiltin nocallback nocapture nocf_check nocreateundeforpoison \
      nodivergencesource noduplicate noext nofpclass nofree noimplicitfloat noinline nomerge nonlazybind nonnull \
      noprofile norecurse noredzone noreturn nosanitize_bounds nosanitize_coverage nosync noundef nounwind \
      null_pointer_is_valid optdebug optforfuzzing optnone optsize preallocated presplitcoroutine range readnone \
      readonly returned returns_twice safestack sanitize_address sanitize_alloc_token sanitize_hwaddress \
      sanitize_memory sanitize_memtag sanitize_numerical_stability sanitize_realtime sanitize_realtime_blocking \
      sanitize_thread sanitize_type shadowcallstack signext skipprofile speculatable speculative_load_hardening sret \
      ssp sspreq sspstrong strictfp swiftasync swifterror swiftself uwtable vscale_range willreturn writable \
      writeonly zeroext""".split(" ", -1));

  private final Lexer lexer;
  private final TypeParser types;
  private final Phrases<AttributeSet> phrases;

  AttributeParser(Lexer lexer, TypeParser types) {
    this.lexer = lexer;
    this.types = types;
    this.phrases = new Phrases<>(lexer);
  }

  /** Reads what follows {@code attributes}. */
  void group() {
    Word id = lexer.take(Lexer.HASH, "a group's number, such as #0");
    lexer.expect('=');
    lexer.expect('{');
    id.group = attributes();
    lexer.expect('}');
  }

  /** Reads any number of attributes. A group that is not defined, or not yet, has none, as in LLVM. */
  AttributeSet attributes() {
    if (!atAttribute()) {
      return AttributeSet.EMPTY;
    }
    int offset = lexer.start;
    AttributeSet known = lexer.kind == Lexer.HASH ? reference() : phrases.recall();
    if (known != null) {
      if (!atAttribute() && lexer.kind != '(' && lexer.kind != '=') {
        return known;
      }
      lexer.seek(offset);
    }
    Map<String, Attribute> byName = new LinkedHashMap<>();
    boolean hasGroup = false;
    while (atAttribute()) {
      hasGroup |= lexer.kind == Lexer.HASH;
      for (Attribute attribute : lexer.kind == Lexer.HASH ? reference().attributes() : List.of(attribute())) {
        byName.put(attribute.name(), attribute);
      }
    }
    AttributeSet set = new AttributeSet(List.copyOf(byName.values()));
    // A group may be defined later, and then the same text means more.
    return hasGroup ? set : phrases.remember(offset, set);
  }

  private boolean atAttribute() {
    if (lexer.kind != Lexer.WORD) {
      return lexer.kind == Lexer.STRING || (lexer.kind == Lexer.HASH && lexer.word.numbered);
    }
    Word word = lexer.word;
    if (word.attribute == null && word.type == null && KEYWORDS.contains(word.text)) {
      word.attribute = Attribute.keyword(word.text);
    }
    return word.attribute != null;
  }

  private AttributeSet reference() {
    return Objects.requireNonNullElse(lexer.take(Lexer.HASH, "a group's number").group, AttributeSet.EMPTY);
  }

  private Attribute attribute() {
    if (lexer.kind == Lexer.STRING) {
      String key = lexer.string();
      return Attribute.string(key, lexer.accept('=') ? lexer.string() : "");
    }
    Word word = lexer.take(Lexer.WORD, "an attribute");
    return switch (word.text) {
      case "align", "alignstack", "dereferenceable", "dereferenceable_or_null" -> numbered(word.text);
      case "byref", "byval", "elementtype", "inalloca", "preallocated", "sret" -> typed(word.text);
      default ->
          lexer.kind == '(' ? Attribute.raw(word.text, lexer.bracketedText()) : Objects.requireNonNull(word.attribute);
    };
  }

  private Attribute numbered(String name) {
    boolean parenthesized = !lexer.accept('=') && lexer.accept('(');
    long number = name.startsWith("align") ? alignment() : lexer.count("a size", Long.MAX_VALUE);
    if (parenthesized) {
      lexer.expect(')');
    }
    return Attribute.number(name, number);
  }

  private Attribute typed(String name) {
    if (!lexer.accept('(')) {
      return Attribute.keyword(name);
    }
    Type type = types.type();
    lexer.expect(')');
    return Attribute.typed(name, type);
  }

  /** Reads the number after {@code align}. */
  int alignment() {
    if (lexer.kind == Lexer.INTEGER && Long.bitCount(lexer.number) != 1) {
      throw lexer.error("an alignment must be a power of two");
    }
    return (int) lexer.count("an alignment", MAX_ALIGNMENT);
  }
}
