package dev.dxilkit.dxil.validation;

import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.diagnostics.Source;
import dev.dxilkit.dxil.flags.FlagOptions;
import dev.dxilkit.dxil.flags.ShaderFlags;
import dev.dxilkit.dxil.metadata.ShaderMetadata;
import dev.dxilkit.ir.IrModule;
import dev.dxilkit.ir.text.Dialect;
import dev.dxilkit.ir.text.IrReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A small shader and the rules that it breaks, read from a {@code .cases} file.
 *
 * <p>A case starts with {@code [RULE...] title} or {@code [valid] title}; a question mark after a rule
 * means a warning. Indented lines are the body of its entry point, and {@code key: value} lines are the settings that
 * {@link CaseListing} knows, or {@code says}, a text that the findings contain. A {@code [defaults]} section gives
 * settings and the start of the body to the cases after it.
 */
record Case(String title, Set<String> rules, Map<String, List<String>> settings, List<String> body) {
  private static final Path FOLDER = Path.of("src/test/resources/dev/dxilkit/dxil/validation");
  private static final Pattern HEADING = Pattern.compile("\\[([^]]+)] ?(.*)");

  static List<Case> all() {
    try (Stream<Path> files = Files.list(FOLDER)) {
      List<Case> cases = new ArrayList<>();
      for (Path file : files.filter(path -> path.toString().endsWith(".cases")).sorted().toList()) {
        cases.addAll(parse(Files.readString(file)));
      }
      return cases;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static List<Case> parse(String text) {
    List<Case> cases = new ArrayList<>();
    Case defaults = section("[defaults]");
    for (String part : text.split("(?m)^(?=\\[)", -1)) {
      if (part.startsWith("[defaults]")) {
        defaults = section(part);
      } else if (!part.isBlank()) {
        cases.add(section(part).over(defaults));
      }
    }
    return cases;
  }

  private static Case section(String text) {
    List<String> lines = text.lines().filter(line -> !line.isBlank()).toList();
    Matcher heading = HEADING.matcher(lines.getFirst());
    if (!heading.matches()) {
      throw new IllegalArgumentException("not a heading: " + lines.getFirst());
    }
    Map<String, List<String>> settings = new HashMap<>();
    List<String> body = new ArrayList<>();
    for (String line : lines.subList(1, lines.size())) {
      if (line.startsWith(" ")) {
        body.add(line);
      } else {
        String[] pair = line.split(": ", 2);
        settings.computeIfAbsent(pair[0], key -> new ArrayList<>()).add(pair[1]);
      }
    }
    Set<String> rules = heading.group(1).equals("valid") ? Set.of() : Set.of(heading.group(1).split(" ", -1));
    return new Case(heading.group(2), rules, settings, body);
  }

  private Case over(Case defaults) {
    Map<String, List<String>> merged = new HashMap<>(defaults.settings);
    merged.putAll(settings);
    return new Case(title, rules, merged, Stream.concat(defaults.body.stream(), body.stream()).toList());
  }

  /** The whole listing, with the flags that its code needs unless the case gives {@code flags}. */
  String listing() {
    if (settings.containsKey("flags")) {
      return CaseListing.of(this, Long.parseLong(value("flags", "")));
    }
    IrModule module = read(CaseListing.of(this, 0));
    try {
      ShaderMetadata metadata = ShaderMetadata.read(module);
      return CaseListing.of(this, ShaderFlags.analyze(module, metadata, FlagOptions.declaredIn(metadata)).ofModule());
    } catch (DiagnosticException malformedOnPurpose) {
      return CaseListing.of(this, 0);
    }
  }

  IrModule module() {
    return read(listing());
  }

  private IrModule read(String listing) {
    return IrReader.read(Source.of(title, listing), Dialect.LLVM_3_7);
  }

  List<String> values(String key) {
    return settings.getOrDefault(key, List.of());
  }

  String value(String key, String fallback) {
    return values(key).isEmpty() ? fallback : values(key).getFirst();
  }

  @Override
  public String toString() {
    return title;
  }
}
