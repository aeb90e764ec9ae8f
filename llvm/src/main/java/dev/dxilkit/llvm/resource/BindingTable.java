package dev.dxilkit.llvm.resource;

import dev.dxilkit.diagnostics.Diagnostic;
import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.dxil.finish.RegisterSpace;
import dev.dxilkit.dxil.metadata.resource.Binding;
import dev.dxilkit.dxil.metadata.resource.Resource;
import dev.dxilkit.dxil.metadata.resource.ResourceClass;
import dev.dxilkit.dxil.metadata.resource.ResourceKind;
import dev.dxilkit.dxil.metadata.resource.ResourceProperties;
import dev.dxilkit.dxil.metadata.resource.Resources;
import dev.dxilkit.dxil.op.Intrinsic;
import dev.dxilkit.ir.ArrayType;
import dev.dxilkit.ir.ByteStrings;
import dev.dxilkit.ir.Constant;
import dev.dxilkit.ir.Constants;
import dev.dxilkit.ir.GlobalVariable;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.PointerType;
import dev.dxilkit.ir.StructType;
import dev.dxilkit.ir.Type;
import dev.dxilkit.llvm.layout.Layout;
import dev.dxilkit.llvm.layout.Layouts;
import dev.dxilkit.llvm.rewrite.Bits;
import dev.dxilkit.llvm.unit.Intrinsics;
import dev.dxilkit.llvm.unit.Unit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Gives each declared resource its registers and its ID. */
public final class BindingTable {
  private final Unit unit;
  private final Map<Declaration, Entry> entries = new LinkedHashMap<>();
  private final Map<Instruction, Entry> byCall = new HashMap<>();
  private final Map<Long, RegisterSpace> spaces = new HashMap<>();
  private final Map<Layouts.Rules, Layouts> layouts = new EnumMap<>(Layouts.Rules.class);
  private final List<Resource> resources = new ArrayList<>();
  private final List<Diagnostic> errors = new ArrayList<>();

  /** One resource. It sorts by class, space and register. */
  static final class Entry implements Comparable<Entry> {
    final Declaration declaration;
    final HandleType type;
    final Instruction firstCall;
    int lowerBound;
    boolean hasCounter;
    boolean compares;
    @Nullable Resource resource;
    @Nullable ResourceProperties properties;

    Entry(Declaration declaration, HandleType type, Instruction firstCall) {
      this.declaration = declaration;
      this.type = type;
      this.firstCall = firstCall;
      this.lowerBound = declaration.position();
    }

    Binding binding() {
      return new Binding(type.resourceClass(), declaration.space(), lowerBound, declaration.size());
    }

    long spaceKey() {
      return (long) type.resourceClass().ordinal() << Integer.SIZE | Integer.toUnsignedLong(declaration.space());
    }

    String describe() {
      String name = declaration.name();
      return name.isEmpty() ? "a resource with no name" : "resource '" + ByteStrings.decode(name) + "'";
    }

    @Override
    public int compareTo(Entry other) {
      int order = Long.compare(spaceKey(), other.spaceKey());
      return order != 0 ? order : Integer.compareUnsigned(lowerBound, other.lowerBound);
    }
  }

  /** The table of the resources that the module makes handles for. */
  public BindingTable(Unit unit) {
    this.unit = unit;
    for (Instruction call : Declaration.calls(unit)) {
      Declaration declaration = Declaration.of(unit, call);
      Entry entry = entries.get(declaration);
      if (entry == null) {
        entry = new Entry(declaration, HandleType.of(unit, call, call.type()), call);
        entries.put(declaration, entry);
      }
      byCall.put(call, entry);
    }
    for (Instruction update : Intrinsics.callsOf(unit.module(), Intrinsic.DX_RESOURCE_UPDATECOUNTER)) {
      if (update.operand(0) instanceof Instruction call && byCall.containsKey(call)) {
        entryOf(call).hasCounter = true;
      }
    }
    for (Instruction comparison : Intrinsics.callsOf(unit.module(), Intrinsic.DX_RESOURCE_SAMPLECMP,
        Intrinsic.DX_RESOURCE_SAMPLECMP_CLAMP, Intrinsic.DX_RESOURCE_SAMPLECMPLEVELZERO,
        Intrinsic.DX_RESOURCE_GATHER_CMP)) {
      if (comparison.operand(1) instanceof Instruction call && byCall.containsKey(call)) {
        entryOf(call).compares = true;
      }
    }
    bind();
    describe();
  }

  Entry entryOf(Instruction call) {
    return Objects.requireNonNull(byCall.get(call));
  }

  /** Throws if a resource has a register of another, or elements whose real layout the IR does not tell. */
  public void check() {
    if (!errors.isEmpty()) {
      throw new DiagnosticException(errors);
    }
  }

  public Resources resources() {
    return Resources.of(resources);
  }

  private List<Entry> sorted() {
    List<Entry> sorted = new ArrayList<>(entries.values());
    Collections.sort(sorted);
    return sorted;
  }

  /** Explicit bindings come first. Then each other resource, in the source's order, gets the first free registers. */
  private void bind() {
    List<Entry> sorted = sorted();
    Entry previous = null;
    for (Entry entry : sorted) {
      if (entry.declaration.implicit()) {
        continue;
      }
      if (spaceOf(entry).take(entry.lowerBound, entry.declaration.size()) || previous == null) {
        previous = entry;
      } else {
        errors.add(Diagnostic.error(unit.module().place(entry.firstCall.offset()), entry.describe() + " ("
            + entry.binding() + ") overlaps " + previous.describe() + " (" + previous.binding() + ")"));
      }
    }
    for (Entry entry : sorted) {
      if (entry.declaration.implicit()) {
        long start = spaceOf(entry).findFree(entry.declaration.size());
        if (start < 0) {
          throw unit.error(entry.firstCall, "space " + Integer.toUnsignedString(entry.declaration.space())
              + " has no free registers for " + entry.describe());
        }
        entry.lowerBound = (int) start;
        spaceOf(entry).take(entry.lowerBound, entry.declaration.size());
      }
    }
  }

  private RegisterSpace spaceOf(Entry entry) {
    return spaces.computeIfAbsent(entry.spaceKey(), key -> new RegisterSpace());
  }

  private void describe() {
    int[] nextIds = new int[ResourceClass.values().length];
    for (Entry entry : sorted()) {
      Declaration declaration = entry.declaration;
      Layout layout = layouts.computeIfAbsent(entry.type.rules(unit),
          rules -> new Layouts(unit.module(), rules)).of(entry.type.element(), entry.firstCall);
      checkElement(entry, layout);
      entry.properties = entry.type.properties(layout, entry.hasCounter, entry.compares);
      entry.resource = Resource.of(nextIds[entry.type.resourceClass().ordinal()]++,
          symbol(declaration, entry.type.symbolType(layout)), declaration.name(), declaration.space(), entry.lowerBound,
          declaration.size(), entry.properties);
      resources.add(entry.resource);
    }
  }

  private void checkElement(Entry entry, Layout layout) {
    int narrowest = layout.grain() instanceof Type grain ? Bits.widthOf(grain) : Integer.SIZE;
    if (entry.type.kind() == ResourceKind.STRUCTURED_BUFFER
        && narrowest < (unit.hasNative16Bit() ? Short.SIZE : Integer.SIZE)) {
      errors.add(Diagnostic.error(unit.module().place(entry.firstCall.offset()), entry.describe() + " has " + narrowest
          + "-bit members, which this target lacks; clang makes them of bit-fields and empty structs, and does not "
          + "lay those out as HLSL does"));
    }
  }

  /** A library loads its resources from variables, until shader model 6.6. Elsewhere only the type counts. */
  private Constant symbol(Declaration declaration, StructType one) {
    int size = declaration.size();
    Type type = size == 1 ? one : new ArrayType(one, size == Binding.UNBOUNDED ? 0 : Integer.toUnsignedLong(size));
    if (!unit.target().isLibrary() || unit.target().hasModel(6)) {
      return Constants.undef(new PointerType(type, 0));
    }
    GlobalVariable variable = unit.module().addVariable(declaration.name().isEmpty() ? "resource" : declaration.name(),
        type, 0);
    variable.setConstant(true);
    return variable;
  }
}
