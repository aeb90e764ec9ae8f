package dev.dxilkit.hlsl.entry;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.dxilkit.diagnostics.Diagnostic;
import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.dxil.container.Container;
import dev.dxilkit.dxil.container.Part;
import dev.dxilkit.dxil.finish.Draft;
import dev.dxilkit.dxil.finish.Finisher;
import dev.dxilkit.dxil.listing.Disassembly;
import dev.dxilkit.dxil.metadata.EntryPoint;
import dev.dxilkit.dxil.metadata.ShaderMetadata;
import dev.dxilkit.dxil.metadata.ShaderModel;
import dev.dxilkit.dxil.metadata.layout.BufferLayouts;
import dev.dxilkit.dxil.metadata.layout.FieldAnnotation;
import dev.dxilkit.dxil.op.DxilOp;
import dev.dxilkit.dxil.reflect.Reflection;
import dev.dxilkit.hlsl.HlslFrontEnd;
import dev.dxilkit.hlsl.HlslOptions;
import dev.dxilkit.hlsl.IncludeHandler;
import dev.dxilkit.ir.IrModule;
import dev.dxilkit.ir.StructType;
import dev.dxilkit.optimizer.Optimizer;
import java.nio.file.Path;
import java.util.List;

/** A validated shader, described in short strings. */
public final class Compiled {
  private static final HlslFrontEnd FRONT_END = new HlslFrontEnd(DxilOp.table());

  private final Container container;
  private final Reflection reflection;

  private Compiled(Container container) {
    this.container = container;
    this.reflection = Reflection.of(container);
  }

  /** The options of a profile such as {@code ps_6_0}. */
  public static HlslOptions options(String profile) {
    String[] parts = profile.split("_", -1);
    return HlslOptions.of(new ShaderModel(ShaderModel.stageOfPrefix(parts[0]), 6, Integer.parseInt(parts[2])));
  }

  public static Compiled of(String profile, String source) {
    return of(options(profile), source);
  }

  public static Compiled of(HlslOptions options, String source) {
    Draft draft = FRONT_END.translate(Path.of("test.hlsl"), source.getBytes(UTF_8),
        options, IncludeHandler.FILES).draft();
    Optimizer.run(draft);
    return new Compiled(Finisher.finish(draft).container());
  }

  /** The first error, after its line and a colon. */
  public static String error(String profile, String source) {
    DiagnosticException failure = catchThrowableOfType(DiagnosticException.class, () -> of(profile, source));
    Diagnostic first = failure.diagnostics().stream().filter(Diagnostic::isError).findFirst().orElseThrow();
    return (first.place() == null ? 0 : first.place().line()) + ": " + first.message();
  }

  public Reflection reflection() {
    return reflection;
  }

  /** The variables of the first constant buffer that Direct3D's reflection calls used. */
  public List<String> usedConstants() {
    IrModule module = container.module(Part.REFLECTION);
    StructType type = ShaderMetadata.read(module).resources().constantBuffers().getFirst().hlslType();
    return new BufferLayouts(module, false).fieldsOf(type).stream().filter(FieldAnnotation::isRead)
        .map(FieldAnnotation::name).toList();
  }

  public EntryPoint entry() {
    return reflection.metadata().entryPoints().getLast();
  }

  /** Each resource's name and registers, in the order of the names. */
  public List<String> bindings() {
    return reflection.bindings().stream().map(bound -> bound.resource().name() + " " + bound.resource().binding())
        .sorted().toList();
  }

  /** What follows the opcode in each call of an op, without types, and with _ for what is not constant. */
  public List<String> calls(String opClass) {
    return listing().lines().filter(line -> line.matches(".*call .*@dx\\.op\\." + opClass + "[.(].*"))
        .map(line -> line.replaceAll(".*?\\(i32 \\d+(, )?|\\)( +[#;].*|, !.*)?$", "").replaceAll("(^|(?<=, ))\\S+ ", "")
            .replaceAll("%\\w+", "_"))
        .toList();
  }

  /** The symbols of the functions with bodies. */
  public List<String> definitions() {
    return listing().lines().filter(line -> line.startsWith("define "))
        .map(line -> line.replaceAll("^[^@]*@\"?(\\\\01)?|\"?\\(.*", "")).toList();
  }

  public String listing() {
    return new String(Disassembly.of(container.toBytes()).toBytes(), UTF_8);
  }
}
