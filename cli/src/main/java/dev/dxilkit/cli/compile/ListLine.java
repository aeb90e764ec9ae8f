package dev.dxilkit.cli.compile;

import dev.dxilkit.compiler.dxc.DxcArguments;
import dev.dxilkit.compiler.dxc.DxcOption;
import dev.dxilkit.compiler.dxc.OptionException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Predicate;

/** One compile of a list: DXC's arguments, among which ShaderMake's may stand, and the name that its output gets. */
final class ListLine {
  private final DxcArguments arguments;
  private String shaderModel;
  private String suffix = "";
  private String subfolder = "";

  ListLine(List<String> words, String defaultModel, Predicate<String> isFile) {
    shaderModel = defaultModel;
    List<String> translated = new ArrayList<>();
    for (Iterator<String> rest = words.iterator(); rest.hasNext();) {
      translate(rest.next(), rest, translated);
    }
    arguments = DxcArguments.parse(translated, isFile);
    if (arguments.inputs().size() != 1) {
      throw new OptionException("a line names one input, but this one has " + arguments.inputs().size());
    }
  }

  private void translate(String word, Iterator<String> rest, List<String> translated) {
    switch (word) {
      case "--profile" -> translated.add("-T");
      case "--entryPoint" -> translated.add("-E");
      case "--define" -> translated.add("-D");
      case "--optimization" -> translated.add("-O");
      case "-s", "--outputSuffix" -> suffix = value(word, rest);
      case "-m", "--shaderModel" -> shaderModel = value(word, rest);
      case "-X", "--compilerOptions", "--compilerOptionsDXIL" ->
          translated.addAll(List.of(value(word, rest).strip().split(" +")));
      // These are for other platforms, where ShaderMake too drops them for DXIL.
      case "--compilerSPIRV", "--compilerOptionsSPIRV", "--metalShaderConverterOptions" -> value(word, rest);
      case "--noRegShifts" -> {
      }
      case "-o", "--output" -> {
        String path = value(word, rest);
        if (path.indexOf('.', path.lastIndexOf('/') + 1) < 0) {
          subfolder = path;
        } else {
          translated.addAll(List.of("-Fo", path));
        }
      }
      default -> translated.add(word);
    }
  }

  private static String value(String option, Iterator<String> rest) {
    if (!rest.hasNext()) {
      throw new OptionException(option + " needs a value");
    }
    return rest.next();
  }

  /** The line's own arguments, with paths as it spells them. */
  DxcArguments arguments() {
    return arguments;
  }

  /** Completes a profile that is only a stage. */
  DxcArguments withWholeProfile(DxcArguments all) {
    String profile = all.value(DxcOption.PROFILE);
    return profile == null || profile.contains("_") ? all : all.with(DxcOption.PROFILE, profile + "_" + shaderModel);
  }

  /** The container's path in the folder of outputs: the source's, with the entry point and the line's macros. */
  Path outputName(String entry) {
    Path source = Path.of(arguments.inputs().getFirst()).normalize();
    Path folder = Path.of(subfolder);
    for (int i = 0; subfolder.isEmpty() && i < source.getNameCount() - 1; i++) {
      if (!source.getName(i).toString().equals("..")) {
        folder = folder.resolve(source.getName(i));
      }
    }
    String name = String.valueOf(source.getFileName());
    int dot = name.lastIndexOf('.');
    List<String> marks = new ArrayList<>(arguments.values(DxcOption.DEFINE));
    if (!entry.equals("main")) {
      marks.addFirst(entry);
    }
    return folder.resolve((dot > 0 ? name.substring(0, dot) : name) + suffix + joined(marks) + ".dxil");
  }

  /** Each mark after an underscore, with a dash for each character that a file system or a build may not take. */
  private static String joined(List<String> marks) {
    StringBuilder text = new StringBuilder();
    for (String mark : marks) {
      text.append('_');
      for (int i = 0; i < mark.length(); i++) {
        char c = mark.charAt(i);
        text.append(Character.isLetterOrDigit(c) || c == '_' || c == '.' ? c : '-');
      }
    }
    return text.toString();
  }
}
