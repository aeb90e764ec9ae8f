package dev.dxilkit.dxil.rootsig;

import dev.dxilkit.diagnostics.Suggestions;
import dev.dxilkit.dxil.metadata.resource.ResourceClass;
import dev.dxilkit.dxil.rootsig.RootSignatureLexer.Word;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What stands between an element's brackets: one register, and settings by name, in any order. */
final class RootArguments {
  private record Setting(Word name, List<Word> values) {}

  private final Word element;
  private final int register;
  private final Map<String, Setting> unused = new LinkedHashMap<>();
  private final List<String> asked = new ArrayList<>();

  RootArguments(RootSignatureLexer lexer, Word element, ResourceClass type) {
    this.element = element;
    Word registerWord = null;
    do {
      Word name = lexer.word();
      if (lexer.take('=')) {
        if (unused.put(name.text().toLowerCase(Locale.ROOT), new Setting(name, alternatives(lexer))) != null) {
          throw name.error("'" + name.text() + "' is given twice");
        }
      } else if (registerWord == null) {
        registerWord = name;
      } else {
        throw name.error("expected '=' after '" + name.text() + "'");
      }
    } while (lexer.take(','));
    if (registerWord == null || Character.toLowerCase(registerWord.text().charAt(0)) != type.registerLetter()) {
      throw (registerWord == null ? element : registerWord)
          .error(element.text() + " needs a register such as " + type.registerLetter() + "0");
    }
    register = number(new Word(registerWord.text().substring(1), registerWord.place()));
  }

  /** Reads words with bars between them. */
  static List<Word> alternatives(RootSignatureLexer lexer) {
    List<Word> words = new ArrayList<>();
    do {
      words.add(lexer.word());
    } while (lexer.take('|'));
    return words;
  }

  static int bits(List<Word> words, Vocabulary vocabulary) {
    int bits = 0;
    for (Word word : words) {
      bits |= value(word, vocabulary);
    }
    return bits;
  }

  static int value(Word word, Vocabulary vocabulary) {
    if (Character.isDigit(word.text().charAt(0))) {
      return number(word);
    }
    Integer value = vocabulary.valueOfWord(word.text());
    if (value == null) {
      throw word.error("'" + word.text() + "' is no value of this setting"
          + Suggestions.didYouMean(word.text(), vocabulary.words()));
    }
    return value;
  }

  int value(String name, Vocabulary vocabulary, int fallback) {
    Word word = single(name);
    return word == null ? fallback : value(word, vocabulary);
  }

  static int number(Word word) {
    try {
      return Integer.parseUnsignedInt(word.text());
    } catch (NumberFormatException e) {
      throw word.error("expected a number from 0 to 4294967295, not '" + word.text() + "'");
    }
  }

  int number(String name, int fallback) {
    Word word = single(name);
    return word == null ? fallback : number(word);
  }

  int requiredNumber(String name) {
    Word word = single(name);
    if (word == null) {
      throw element.error(element.text() + " needs " + name);
    }
    return number(word);
  }

  int numberOrAllOnes(String name, String wordForAllOnes, int fallback) {
    Word word = single(name);
    return word == null ? fallback : word.is(wordForAllOnes) ? -1 : number(word);
  }

  float real(String name, float fallback) {
    Word word = single(name);
    if (word == null) {
      return fallback;
    }
    try {
      return Float.parseFloat(word.text());
    } catch (NumberFormatException e) {
      throw word.error("expected a number, not '" + word.text() + "'");
    }
  }

  int register() {
    return register;
  }

  int visibility() {
    return value("visibility", Vocabulary.VISIBILITY, 0);
  }

  int flags() {
    return bits(take("flags"), Vocabulary.DESCRIPTOR_FLAGS);
  }

  /** Passes on what was made of the settings, unless one of them was never asked for. */
  <T> T allUsedBy(T result) {
    if (!unused.isEmpty()) {
      Word name = unused.values().iterator().next().name();
      throw name.error(element.text() + " has no setting '" + name.text() + "'"
          + Suggestions.didYouMean(name.text(), asked));
    }
    return result;
  }

  private @Nullable Word single(String name) {
    List<Word> words = take(name);
    if (words.size() > 1) {
      throw words.get(1).error("'" + name + "' takes one value");
    }
    return words.isEmpty() ? null : words.getFirst();
  }

  private List<Word> take(String name) {
    asked.add(name);
    Setting setting = unused.remove(name.toLowerCase(Locale.ROOT));
    return setting == null ? List.of() : setting.values();
  }
}
