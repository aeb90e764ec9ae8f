package dev.dxilkit.hlsl.entry.library;

import dev.dxilkit.hlsl.model.Attribute;
import dev.dxilkit.hlsl.model.Definition;
import dev.dxilkit.hlsl.model.FunctionDecl;
import dev.dxilkit.hlsl.model.Modifier;
import dev.dxilkit.hlsl.model.ObjectType;
import dev.dxilkit.hlsl.model.Program;
import dev.dxilkit.hlsl.model.Struct;
import dev.dxilkit.hlsl.model.Symbol;
import dev.dxilkit.hlsl.model.Variable;
import dev.dxilkit.hlsl.options.EntryOptions;
import dev.dxilkit.hlsl.text.Messages;
import dev.dxilkit.hlsl.text.Token;
import dev.dxilkit.ir.ByteStrings;
import dev.dxilkit.spec.table.Stage;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Chooses the functions that a library exports, and their names. */
public final class Exports {
  private Exports() {}

  /**
   * A function to make. One may be made under several names.
   *
   * @param stage {@link Stage#LIBRARY} for a function that is no entry point
   * @param name a byte string
   */
  public record Export(FunctionDecl function, Stage stage, String name) {}

  /** What the {@code shader} attribute says, or {@link Stage#LIBRARY}. */
  public static Stage stageOf(FunctionDecl function) {
    return function.attribute("shader") instanceof Attribute attribute
        && Stage.named(attribute.text(0)) instanceof Stage stage ? stage : Stage.LIBRARY;
  }

  /** Whether a stage is one of ray tracing's, whose functions keep their parameters. */
  public static boolean isRay(Stage stage) {
    return stage.compareTo(Stage.RAYGENERATION) >= 0 && stage.compareTo(Stage.CALLABLE) <= 0;
  }

  /** The exports, in the order of the text. */
  public static List<Export> of(Program program, EntryOptions options, Messages messages) {
    Map<String, Set<String>> wanted = parse(options.exports(), messages);
    Set<String> unmatched = new LinkedHashSet<>(wanted.keySet());
    Set<String> taken = new HashSet<>();
    List<Export> exports = new ArrayList<>();
    for (FunctionDecl function : withMethods(program)) {
      if (!(program.definition(function) instanceof Definition definition)) {
        continue;
      }
      Stage stage = stageOf(definition.function());
      Set<String> names = isExported(function, definition.function(), stage, options) ? Set.of(function.name()) : null;
      if (!wanted.isEmpty()) {
        String mangled = ByteStrings.decode(Mangler.name(function)).substring(1);
        String key = wanted.containsKey(mangled) ? mangled : function.name();
        names = stage == Stage.LIBRARY && options.shadersOnly() ? null : wanted.get(key);
        unmatched.remove(key);
      }
      for (String name : names == null ? Set.<String>of() : names) {
        String symbol =
            stage == Stage.LIBRARY || isRay(stage) ? Mangler.name(function, name) : ByteStrings.encode(name);
        if (!taken.add(stage == Stage.LIBRARY ? symbol : name)) {
          messages.error(definition.function().at(), "the library exports another '" + name + "' already");
        }
        exports.add(new Export(function, stage, symbol));
      }
    }
    if (!unmatched.isEmpty()) {
      throw messages.fatal("-exports names '" + unmatched.iterator().next() + "', which is no function with a body");
    }
    messages.stopOnErrors();
    return exports;
  }

  private static List<FunctionDecl> withMethods(Program program) {
    List<FunctionDecl> all = new ArrayList<>(program.functions());
    for (Struct struct : program.structs()) {
      for (Token name : struct.scope().names()) {
        if (struct.scope().find(name) instanceof Symbol.Overloads overloads) {
          for (FunctionDecl method : overloads.functions()) {
            if (struct.equals(method.owner()) && !method.instance()) {
              all.add(method);
            }
          }
        }
      }
    }
    all.sort(Comparator.comparingInt(FunctionDecl::at));
    return all;
  }

  private static boolean isExported(FunctionDecl first, FunctionDecl defined, Stage stage, EntryOptions options) {
    long modifiers = first.modifiers() | defined.modifiers();
    if (stage != Stage.LIBRARY || options.shadersOnly()) {
      return stage != Stage.LIBRARY;
    }
    if (Modifier.EXPORT.isIn(modifiers)) {
      return true;
    }
    for (Variable parameter : first.parameters()) {
      if (parameter.type() instanceof ObjectType object && object.kind().isPatch()) {
        return false;
      }
    }
    // A method that is defined inside its struct is inline.
    boolean visible = first.scope().isNamespace() ? !Modifier.STATIC.isIn(modifiers) : !first.equals(defined);
    return options.externalLinkage() && visible && !Modifier.INLINE.isIn(modifiers);
  }

  /** Reads {@code name} and {@code new1,new2=name}, between semicolons, into the new names of each function. */
  private static Map<String, Set<String>> parse(List<String> values, Messages messages) {
    Map<String, Set<String>> wanted = new LinkedHashMap<>();
    for (String value : values) {
      for (String item : value.split(";", -1)) {
        int equals = item.indexOf('=');
        String own = withoutPrefix(item.substring(equals + 1));
        Set<String> names = wanted.computeIfAbsent(own, key -> new LinkedHashSet<>());
        for (String given : (equals < 0 ? item : item.substring(0, equals)).split(",", -1)) {
          String name = withoutPrefix(given);
          if (own.isEmpty() || name.isEmpty()) {
            throw messages.fatal("-exports takes NAME or NEW,NEW=NAME between semicolons, not '" + item + "'");
          }
          names.add(name.startsWith("?") && name.indexOf('@') > 0 ? name.substring(1, name.indexOf('@')) : name);
        }
      }
    }
    return wanted;
  }

  private static String withoutPrefix(String name) {
    return name.startsWith("\\01") ? name.substring(3) : name;
  }
}
