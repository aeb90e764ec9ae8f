package dev.dxilkit.ir;

import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.diagnostics.Place;
import dev.dxilkit.diagnostics.Source;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** A translation unit: global variables, functions and named metadata, each in order. */
public final class IrModule {
  private final Set<GlobalVariable> variables = new LinkedHashSet<>();
  private final Set<Function> functions = new LinkedHashSet<>();
  private final Map<String, GlobalValue> symbols = new HashMap<>();
  private final Map<String, List<MdNode>> namedMetadata = new LinkedHashMap<>();
  private boolean typedPointers;
  private final Map<Instruction, Instruction> convergenceTokens = new LinkedHashMap<>();
  private boolean droppedDebugInfo;
  private String sourceFileName = "";
  private Triple triple = new Triple("");
  private DataLayout dataLayout;
  private @Nullable IntFunction<@Nullable Place> places;
  private int lastSuffix;
  private int globalIdLimit;

  /** An empty module, whose pointers are typed as in LLVM 3.7 or opaque as in modern LLVM. */
  public IrModule(boolean typedPointers) {
    this.typedPointers = typedPointers;
    this.dataLayout = new DataLayout("", typedPointers);
  }

  /** Sets the text into which the offsets of values and nodes point. */
  public void setSource(Source text) {
    places = text::at;
  }

  /** Sets what turns the offsets of values and nodes into places, for a module that is made of several texts. */
  public void setPlaces(IntFunction<@Nullable Place> placeAt) {
    places = placeAt;
  }

  /** The place at an offset of a value or node; null if the module has no text or the offset is none. */
  public @Nullable Place place(int offset) {
    return places == null || offset == TrackedValue.NO_OFFSET ? null : places.apply(offset);
  }

  /** The exception that rejects this module because of a value, at its place if it has one. */
  public DiagnosticException error(TrackedValue cause, String message) {
    return new DiagnosticException(place(cause.offset()), message);
  }

  public boolean hasTypedPointers() {
    return typedPointers;
  }

  /** Says what {@link #pointerTo} gives from now on. Existing values keep their types. */
  public void setTypedPointers(boolean typed) {
    typedPointers = typed;
  }

  /** The type of a pointer to {@code pointee} in this module: typed or opaque. */
  public PointerType pointerTo(Type pointee, int addressSpace) {
    if (typedPointers) {
      return new PointerType(pointee, addressSpace);
    }
    return addressSpace == 0 ? Types.PTR : new PointerType(null, addressSpace);
  }

  /** Whether the text had modern debug information, which the reader does not keep. */
  public boolean droppedDebugInfo() {
    return droppedDebugInfo;
  }

  public void setDroppedDebugInfo(boolean dropped) {
    droppedDebugInfo = dropped;
  }

  /** The {@code source_filename}; empty if there is none. */
  public String sourceFileName() {
    return sourceFileName;
  }

  public void setSourceFileName(String name) {
    sourceFileName = name;
  }

  public Triple triple() {
    return triple;
  }

  public void setTriple(String text) {
    triple = new Triple(text);
  }

  public DataLayout dataLayout() {
    return dataLayout;
  }

  /** Sets the layout string. A module with typed pointers lays vectors out as DXC does. */
  public void setDataLayout(String text) {
    dataLayout = new DataLayout(text, typedPointers);
  }

  /** A snapshot of the global variables. */
  public List<GlobalVariable> variables() {
    return new ArrayList<>(variables);
  }

  /** A snapshot of the functions, with the declarations. */
  public List<Function> functions() {
    return new ArrayList<>(functions);
  }

  /** The size of a side table for the globals: every {@link TrackedValue#id} so far lies below it. */
  public int globalIdLimit() {
    return globalIdLimit;
  }

  /** The function or variable of that name, or null. */
  public @Nullable GlobalValue global(String name) {
    return symbols.get(name);
  }

  /** The function of that name, or null. */
  public @Nullable Function function(String name) {
    return symbols.get(name) instanceof Function function ? function : null;
  }

  /** Appends an external variable without an initializer. A name that is taken gets a suffix. */
  public GlobalVariable addVariable(String name, Type valueType, int addressSpace) {
    GlobalVariable variable = new GlobalVariable(pointerTo(valueType, addressSpace), valueType);
    variable.module = this;
    variable.id = globalIdLimit++;
    variable.setName(name);
    variables.add(variable);
    return variable;
  }

  /** Appends an external declaration. A name that is taken gets a suffix. */
  public Function addFunction(String name, FunctionType type) {
    Function function = new Function(pointerTo(type, 0), type);
    function.module = this;
    function.id = globalIdLimit++;
    function.setName(name);
    functions.add(function);
    return function;
  }

  /** The function of that name, whatever its type; if there is none, a new declaration with these attributes. */
  public Function declare(String name, FunctionType type, AttributeList attributes) {
    Function function = function(name);
    if (function == null) {
      function = addFunction(name, type);
      function.setAttributes(attributes);
    }
    return function;
  }

  /** Takes a global out, and erases a function's body. Whatever still mentions it must go or change too. */
  public void remove(GlobalValue global) {
    if (global instanceof Function function) {
      function.eraseBody();
      functions.remove(function);
    } else {
      variables.remove((GlobalVariable) global);
    }
    symbols.remove(global.name(), global);
    global.module = null;
  }

  /** Files a global under {@code wanted} or, if that is taken, under a variant, and returns the name used. */
  String rename(GlobalValue global, String wanted) {
    symbols.remove(global.name(), global);
    String name = wanted;
    while (!name.isEmpty() && symbols.putIfAbsent(name, global) != null) {
      lastSuffix++;
      name = wanted + "." + lastSuffix;
    }
    return name;
  }

  /** All named metadata in order, by name without the {@code !}. The map is live and may be changed. */
  public Map<String, List<MdNode>> namedMetadata() {
    return namedMetadata;
  }

  /** The nodes under a name; empty if there is no such name. */
  public List<MdNode> namedMetadata(String name) {
    return namedMetadata.getOrDefault(name, List.of());
  }

  /** Sets the nodes under a name, which keeps its position if it has one. */
  public void setNamedMetadata(String name, List<MdNode> nodes) {
    namedMetadata.put(name, List.copyOf(nodes));
  }

  /** For each call that was read with a convergence token, that token. No pass keeps this up to date. */
  public Map<Instruction, Instruction> convergenceTokens() {
    return convergenceTokens;
  }
}
