package dev.dxilkit.llvm.entry;

import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.dxil.metadata.EntryPoint;
import dev.dxilkit.dxil.metadata.ShaderMetadata;
import dev.dxilkit.dxil.metadata.ShaderModel;
import dev.dxilkit.dxil.metadata.ValidatorVersion;
import dev.dxilkit.dxil.metadata.resource.Resources;
import dev.dxilkit.dxil.metadata.stage.Extent;
import dev.dxilkit.dxil.metadata.stage.WaveSize;
import dev.dxilkit.dxil.metadata.stage.Workgroup;
import dev.dxilkit.ir.AttributeSet;
import dev.dxilkit.ir.ByteStrings;
import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.GlobalValue;
import dev.dxilkit.ir.Linkage;
import dev.dxilkit.ir.Triple;
import dev.dxilkit.llvm.unit.Target;
import dev.dxilkit.llvm.unit.Unit;
import dev.dxilkit.spec.table.DxilVersion;
import dev.dxilkit.spec.table.Stage;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** The functions that clang marked with {@code "hlsl.shader"}. */
public final class EntryPoints {
  private static final String STAGE = "hlsl.shader";

  private EntryPoints() {}

  /** The stage that a function is marked with, or null. */
  public static @Nullable Stage stageOf(Function function) {
    return function.attributes().function().string(STAGE) instanceof String name ? Stage.named(name) : null;
  }

  /** All entry points of the module, of any stage. */
  private static List<EntryPoint> read(Unit unit) {
    List<EntryPoint> entries = new ArrayList<>();
    for (Function function : unit.module().functions()) {
      String name = function.attributes().function().string(STAGE);
      if (name == null || function.isDeclaration()) {
        continue;
      }
      Stage stage = Stage.named(name);
      if (stage == null || stage == Stage.LIBRARY) {
        throw unit.error(function, "'" + ByteStrings.decode(name) + "' is not a shader stage");
      }
      entries.add(entryPoint(unit, function, stage));
    }
    return entries;
  }

  /** The entry points of any stage. A shader that marks none is taken to start at its first function. */
  public static List<EntryPoint> assumed(Unit unit) {
    List<EntryPoint> entries = read(unit);
    ShaderModel model = model(unit);
    for (Function function : unit.module().functions()) {
      if (entries.isEmpty() && !model.isLibrary() && !function.isDeclaration()) {
        entries.add(entryPoint(unit, function, model.stage()));
      }
    }
    return entries;
  }

  private static EntryPoint entryPoint(Unit unit, Function function, Stage stage) {
    int[] threads = numbers(unit, function, "hlsl.numthreads");
    int[] wave = numbers(unit, function, "hlsl.wavesize");
    return EntryPoint.of(function, stage, new Workgroup(new Extent(threads[0], threads[1], threads[2]),
        new WaveSize(wave[0], wave[1], wave[2]), Workgroup.NO_LIMIT));
  }

  /** The three numbers of an attribute; zeros if it is absent. */
  private static int[] numbers(Unit unit, Function function, String attribute) {
    String text = function.attributes().function().string(attribute);
    int[] numbers = new int[3];
    String[] parts = text == null ? new String[0] : text.split(",", -1);
    try {
      for (int i = 0; i < Math.min(parts.length, numbers.length); i++) {
        numbers[i] = Integer.parseUnsignedInt(parts[i].strip());
      }
      if (text == null || parts.length == numbers.length) {
        return numbers;
      }
    } catch (NumberFormatException e) {
      throw notThreeNumbers(unit, function, attribute);
    }
    throw notThreeNumbers(unit, function, attribute);
  }

  private static DiagnosticException notThreeNumbers(Unit unit, Function function, String attribute) {
    return unit.error(function, "\"" + attribute + "\" must be three numbers with commas between them");
  }

  /**
   * The entry points to compile: all those of a library, or the one of a shader. Refuses what cannot be compiled.
   *
   * @param wanted the entry point to take from a shader module; null for its only one, or else {@code main}
   */
  public static List<EntryPoint> select(Unit unit, @Nullable String wanted) {
    Stage stage = unit.target().stage();
    Triple triple = unit.module().triple();
    if (stage == null || !triple.architecture().startsWith("dxil")) {
      throw new DiagnosticException("the target triple '" + ByteStrings.decode(triple.text())
          + "' does not name DXIL, a shader model and a stage, as '" + Target.EXAMPLE + "' does");
    }
    if (stage != Stage.COMPUTE && stage != Stage.LIBRARY) {
      throw new DiagnosticException(unsupported(stage));
    }
    List<EntryPoint> entries = read(unit);
    if (stage == Stage.COMPUTE) {
      entries = List.of(choose(entries, wanted));
    }
    for (EntryPoint entry : entries) {
      check(unit, entry);
    }
    return entries;
  }

  private static EntryPoint choose(List<EntryPoint> entries, @Nullable String wanted) {
    String name = Objects.requireNonNullElse(wanted, "main");
    StringJoiner names = new StringJoiner(", ");
    for (EntryPoint entry : entries) {
      if (entry.name().equals(ByteStrings.encode(name)) || (wanted == null && entries.size() == 1)) {
        return entry;
      }
      names.add(ByteStrings.decode(entry.name()));
    }
    throw new DiagnosticException(entries.isEmpty()
        ? "the module has no entry point: no function has the attribute \"" + STAGE + "\""
        : "the module has no entry point named '" + name + "'; it has " + names);
  }

  private static void check(Unit unit, EntryPoint entry) {
    Function function = Objects.requireNonNull(entry.function());
    if (entry.stage() != Stage.COMPUTE) {
      throw unit.error(function, unsupported(entry.stage()));
    }
    if (entry.group().threads().isNone()) {
      throw unit.error(function, "a compute shader needs the attribute \"hlsl.numthreads\"");
    }
    if (!function.arguments().isEmpty() || !function.valueType().result().isVoid()) {
      throw unit.error(function, "an entry point has no parameters and no result");
    }
  }

  private static String unsupported(Stage stage) {
    return stage + " shaders cannot be compiled, since clang does not describe their signatures in its IR: only "
        + "compute shaders and libraries can";
  }

  /** The functions, other than entry points, that a library offers to other modules. */
  public static List<Function> exported(Unit unit) {
    List<Function> exported = new ArrayList<>();
    for (Function function : unit.target().isLibrary() ? unit.module().functions() : List.<Function>of()) {
      AttributeSet attributes = function.attributes().function();
      boolean visible =
          function.linkage() == Linkage.EXTERNAL && function.visibility() != GlobalValue.Visibility.HIDDEN;
      if (!function.isDeclaration() && !attributes.has(STAGE) && (visible || attributes.has("hlsl.export"))) {
        exported.add(function);
      }
    }
    return exported;
  }

  /** The profile of the module's triple. One that names no stage counts as a library. */
  public static ShaderModel model(Unit unit) {
    return new ShaderModel(Objects.requireNonNullElse(unit.target().stage(), Stage.LIBRARY), 6,
        unit.target().version().minor());
  }

  /** The module's metadata, with no flags yet. A shader must have exactly one entry point. */
  public static ShaderMetadata metadata(Unit unit, List<EntryPoint> entries, Resources resources) {
    ShaderModel model = model(unit);
    if (!model.isLibrary() && entries.size() != 1) {
      throw new DiagnosticException("a " + model.stage() + " shader has one entry point, not " + entries.size());
    }
    return ShaderMetadata.of(model, validatorVersion(unit), resources, entries);
  }

  /** The validator that the module asks for. clang asks for 1.8 even where the shader model is newer than that. */
  public static ValidatorVersion validatorVersion(Unit unit) {
    DxilVersion version = unit.target().version();
    ValidatorVersion declared = ValidatorVersion.declaredIn(unit.module());
    return declared != null && (model(unit).isLibrary() || declared.atLeast(version.major(), version.minor()))
        ? declared
        : new ValidatorVersion(version.major(), version.minor());
  }
}
