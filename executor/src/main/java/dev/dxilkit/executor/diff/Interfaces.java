package dev.dxilkit.executor.diff;

import dev.dxilkit.diagnostics.Diagnostic;
import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.dxil.metadata.EntryPoint;
import dev.dxilkit.dxil.metadata.resource.Resource;
import dev.dxilkit.dxil.metadata.signature.InterpolationMode;
import dev.dxilkit.dxil.metadata.signature.SignatureElement;
import dev.dxilkit.dxil.metadata.signature.Signatures;
import dev.dxilkit.dxil.metadata.stage.StageState;
import dev.dxilkit.dxil.reflect.Reflection;
import dev.dxilkit.executor.decode.Shader;
import dev.dxilkit.executor.machine.Semantics;
import dev.dxilkit.ir.ByteStrings;
import dev.dxilkit.spec.table.Stage;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Checks that two shaders can be given the same inputs, and that their outputs mean the same. */
final class Interfaces {
  /** Direct3D's signatures have at most 32 rows of 4 columns. */
  private static final int MOST_ROWS = 32;

  private final List<String> misfits = new ArrayList<>();

  private Interfaces() {}

  static void check(Shader first, Shader second) {
    Interfaces interfaces = new Interfaces();
    if (first.metadata().model().isLibrary() || second.metadata().model().isLibrary()) {
      throw new DiagnosticException("cannot compare libraries; compile each entry point as a shader of its own");
    }
    if (interfaces.same("the stage", first.stage(), second.stage())) {
      interfaces.settings(first.entry(), second.entry());
      Signatures one = first.entry().signatures();
      Signatures other = second.entry().signatures();
      interfaces.signatures("input", one.input(), other.input());
      interfaces.signatures("output", one.output(), other.output());
      interfaces.signatures(first.stage() == Stage.MESH ? "primitive output" : "patch constant", one.patchOrPrimitive(),
          other.patchOrPrimitive());
      interfaces.bindings(first, second);
    }
    if (!interfaces.misfits.isEmpty()) {
      Diagnostic error = Diagnostic.error("the shaders do not fit, so they cannot be compared");
      for (String misfit : interfaces.misfits) {
        error = error.withNote(null, misfit);
      }
      throw new DiagnosticException(error);
    }
  }

  private boolean same(String what, @Nullable Object first, @Nullable Object second) {
    boolean same = Objects.equals(first, second);
    if (!same) {
      misfits.add(what + " is " + Objects.toString(first, "missing") + " in the first, and "
          + Objects.toString(second, "missing") + " in the second");
    }
    return same;
  }

  private void settings(EntryPoint first, EntryPoint second) {
    same("numthreads", "(" + first.group().threads() + ")", "(" + second.group().threads() + ")");
    same("the wave size", first.group().waveSize(), second.group().waveSize());
    same("the stage's set-up", setUp(first.state()), setUp(second.state()));
  }

  private static @Nullable Object setUp(@Nullable StageState state) {
    if (state instanceof StageState.Hull hull) {
      return hull.inputControlPoints() + " points to " + hull.outputControlPoints() + ", " + hull.domain() + ", "
          + hull.partitioning() + ", " + hull.output() + ", factors to " + hull.maxTessFactor();
    }
    return state;
  }

  private void signatures(String what, List<SignatureElement> first, List<SignatureElement> second) {
    Map<String, String> one = rows(first);
    Map<String, String> other = rows(second);
    Set<String> names = new LinkedHashSet<>(one.keySet());
    names.addAll(other.keySet());
    for (String name : names) {
      same("the " + what + " " + name, one.get(name), other.get(name));
    }
  }

  private static Map<String, String> rows(List<SignatureElement> signature) {
    Map<String, String> rows = new LinkedHashMap<>();
    for (SignatureElement element : signature) {
      if (element.rows() < 0 || element.rows() > MOST_ROWS || element.columns() < 0 || element.columns() > 4) {
        throw new DiagnosticException("a signature's element has at most " + MOST_ROWS + " rows of 4 columns");
      }
      boolean interpolated = element.interpolation() != InterpolationMode.UNDEFINED;
      for (int row = 0; row < element.rows(); row++) {
        rows.put(Semantics.name(element, row),
            (interpolated ? element.interpolation() + " " : "") + element.type() + "x" + element.columns());
      }
    }
    return rows;
  }

  /** A resource that only one shader has may just be unused. If it matters, the outputs will differ. */
  private void bindings(Shader first, Shader second) {
    Map<String, Resource> byName = new HashMap<>();
    Map<String, Resource> byRegister = new HashMap<>();
    for (Reflection.BoundResource bound : second.described()) {
      byName.put(bound.resource().resourceClass() + bound.resource().name(), bound.resource());
      byRegister.put(register(bound.resource()), bound.resource());
    }
    for (Reflection.BoundResource bound : first.described()) {
      Resource resource = bound.resource();
      Resource namesake = resource.name().isEmpty() ? null : byName.get(resource.resourceClass() + resource.name());
      Resource neighbour = byRegister.get(register(resource));
      if (namesake != null && (neighbour == null || !neighbour.name().equals(resource.name()))) {
        same("the register of '" + ByteStrings.decode(resource.name()) + "'", register(resource), register(namesake));
      } else if (neighbour != null) {
        same(register(resource), kind(resource), kind(neighbour));
      }
    }
  }

  private static String register(Resource resource) {
    var binding = resource.binding();
    return binding.resourceClass().registerLetter() + Integer.toUnsignedString(binding.lowerBound())
        + (binding.space() == 0 ? "" : " of space" + Integer.toUnsignedString(binding.space()));
  }

  private static String kind(Resource resource) {
    return "a " + resource.kind() + (resource.stride() > 0 ? " of " + resource.stride() + "-byte elements" : "");
  }
}
