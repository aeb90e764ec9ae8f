package dev.dxilkit.hlsl;

import dev.dxilkit.diagnostics.DiagnosticException;
import java.io.File;
import java.util.List;
import java.util.regex.Pattern;

/** Finds a clang whose IR the compiler reads. */
public final class ClangFinder {
  private static final List<String> VERSIONS = List.of("22", "21");
  private static final String ADVICE = "HLSL needs clang 21 or 22: install it (Debian's package is clang-22), "
      + "or name it with --clang";

  private ClangFinder() {}

  /** The newest suitable clang on the PATH. Throws a {@link DiagnosticException} that says what to install. */
  public static String find() {
    return find(System.getenv().getOrDefault("PATH", ""));
  }

  static String find(String searchPath) {
    String suffix = File.separatorChar == '\\' ? ".exe" : "";
    for (String name : List.of("clang-22", "clang-21", "clang")) {
      for (String folder : searchPath.split(File.pathSeparator)) {
        File program = new File(folder, name + suffix);
        // A versioned name saves asking, which would start one more process.
        if (!folder.isEmpty() && program.isFile() && program.canExecute()
            && (!name.equals("clang") || isSuitable(program.getPath()))) {
          return program.getPath();
        }
      }
    }
    throw new DiagnosticException(ADVICE);
  }

  /** The given program, if it is a suitable clang. Otherwise throws a {@link DiagnosticException}. */
  public static String check(String program) {
    if (!isSuitable(program)) {
      throw new DiagnosticException("'" + program + "' is not a suitable clang. " + ADVICE);
    }
    return program;
  }

  private static boolean isSuitable(String program) {
    var version = Pattern.compile("(?<!Apple )clang version (\\d+)\\.")
        .matcher(Subprocess.run(List.of(program, "--version")).output());
    return version.find() && VERSIONS.contains(version.group(1));
  }
}
