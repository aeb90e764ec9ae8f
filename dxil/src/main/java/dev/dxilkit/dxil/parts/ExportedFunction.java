package dev.dxilkit.dxil.parts;

import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.spec.table.Stage;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A function of a library, as its RDAT part describes it to the runtime.
 *
 * @param name the name by which an application asks for it
 * @param mangledName the name that tells it from its overloads
 * @param leastShaderModel such as {@code 6.3}
 * @param resources the names of the resources that its own code uses
 * @param unresolved the names of the functions that it calls and the library lacks
 */
public record ExportedFunction(String name, String mangledName, @Nullable Stage stage, String leastShaderModel,
    List<String> resources, List<String> unresolved) {
  private static final int RESOURCE_WORDS = 8;
  private static final int RESOURCE_NAME = 6;
  private static final int FUNCTION_WORDS = 11;

  /**
   * The functions in an RDAT part.
   *
   * @throws DiagnosticException if the part is damaged
   */
  public static List<ExportedFunction> allIn(byte[] part) {
    RuntimeDataReader in = new RuntimeDataReader(new PartInput(part));
    List<int[]> resources = in.records(RuntimeTable.RESOURCES, RESOURCE_WORDS);
    List<ExportedFunction> functions = new ArrayList<>();
    for (int[] words : in.records(RuntimeTable.FUNCTIONS, FUNCTION_WORDS)) {
      List<String> used = new ArrayList<>();
      for (int index : in.array(words[2])) {
        if (index < 0 || index >= resources.size()) {
          throw new DiagnosticException("a function uses resource " + index + ", but there are " + resources.size());
        }
        used.add(in.string(resources.get(index)[RESOURCE_NAME]));
      }
      int target = words[FUNCTION_WORDS - 1];
      functions.add(new ExportedFunction(in.string(words[1]), MangledNames.printable(in.string(words[0])),
          Stage.ofKind(words[4]), (target >> 4 & 15) + "." + (target & 15), List.copyOf(used),
          in.strings(words[3]).stream().map(MangledNames::plain).toList()));
    }
    return List.copyOf(functions);
  }
}
