package dev.dxilkit.hlsl.binding;

import static java.util.Objects.requireNonNull;

import dev.dxilkit.dxil.finish.DataType;
import dev.dxilkit.dxil.finish.Draft;
import dev.dxilkit.dxil.finish.ResourceDeclaration;
import dev.dxilkit.dxil.metadata.resource.ResourceProperties;
import dev.dxilkit.hlsl.generate.Generator;
import dev.dxilkit.hlsl.generate.LValue;
import dev.dxilkit.hlsl.model.Annotations;
import dev.dxilkit.hlsl.model.ArrayOf;
import dev.dxilkit.hlsl.model.BufferBlock;
import dev.dxilkit.hlsl.model.HlslType;
import dev.dxilkit.hlsl.model.ObjectKind;
import dev.dxilkit.hlsl.model.ObjectType;
import dev.dxilkit.hlsl.model.Program;
import dev.dxilkit.hlsl.model.Storage;
import dev.dxilkit.hlsl.model.Struct;
import dev.dxilkit.hlsl.model.Variable;
import dev.dxilkit.ir.ConstantInt;
import dev.dxilkit.ir.Constants;
import dev.dxilkit.ir.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Declares the resources and constant buffers of one draft, each when code first reaches it. */
public final class Bindings {
  private static final String GLOBALS = "$Globals";
  private static final Annotations.Register IN_SPACE_ZERO = new Annotations.Register("", '\0', -1, 0, 0);
  /** Registers go first to {@code $Globals}, then to global resources, to those inside buffers, and to tbuffers. */
  private static final int EMBEDDED_RANK = 1 << 29;
  private static final int TEXTURE_BUFFER_RANK = 1 << 30;

  private final Program program;
  private final Draft draft;
  private final StageObjects stageObjects;
  private final ConstantLayout layout;
  private final MemoryTypes memory;
  private final ResourceTypes types;
  private final Map<Variable, Slot> slots = new HashMap<>();
  private final Map<String, Value> embedded = new HashMap<>();
  private final Map<String, Integer> heapEntries = new HashMap<>();

  /** The declaration of a resource, or of the buffer that holds a constant, with the constant's offset. */
  private record Slot(Value declaration, int offset) {}

  public Bindings(Program program, Draft draft, MemoryTypes memory, StageObjects stageObjects) {
    this.program = program;
    this.draft = draft;
    this.stageObjects = stageObjects;
    this.memory = memory;
    this.layout = new ConstantLayout(program.dialect());
    this.types = new ResourceTypes(layout, memory);
    if (draft.options().keepUnusedResources() || draft.options().legacyReservation()) {
      for (Variable variable : program.globals()) {
        if (isResource(variable) || isConstant(variable)) {
          slot(variable);
        }
      }
    }
  }

  public MemoryTypes memory() {
    return memory;
  }

  public StageObjects stageObjects() {
    return stageObjects;
  }

  /** The place of a {@link Storage#UNIFORM} variable. */
  public LValue uniform(Generator generator, Variable variable) {
    if (!isResource(variable) && !isConstant(variable)) {
      throw generator.error("'" + variable + "' has no value in a shader");
    }
    Slot slot = slot(variable);
    HlslType type = variable.type();
    if (isResource(variable)) {
      return new ResourcePlace(generator, type, slot.declaration, Constants.i32(0));
    }
    Embedded resources = !type.hasObject() ? null
        : new Embedded(this, ResourceTypes.memberName(variable),
            new Embedded.Holder(variable.at(), rankOfHolder(variable),
                variable.annotations().registers()));
    return new ConstantPlace(generator, type,
        new ConstantPlace.Buffer(draft, layout, slot.declaration, Constants.i32(0)),
        Constants.i32(0), slot.offset, resources);
  }

  /**
   * Those in {@code $Globals} come first. In a block, the resources in structs and arrays come in order, and then the
   * plain ones backwards. A block has at least two tokens for each variable, so its ranks stay below the next block's.
   */
  private static int rankOfHolder(Variable variable) {
    BufferBlock block = variable.block();
    if (block == null) {
      return variable.at() - EMBEDDED_RANK / 2;
    }
    int position = block.variables().indexOf(variable);
    return block.at() + (variable.type().isAggregate() ? position : 2 * block.variables().size() - 1 - position);
  }

  /** The struct that a {@code ConstantBuffer} or {@code TextureBuffer} stands for. */
  public LValue contents(Generator generator, ObjectType view, Value[] object) {
    Embedded resources = null;
    if (view.element().hasObject()) {
      ResourceDeclaration buffer =
          object[0] instanceof ConstantInt number ? draft.declaration(number.intValue()) : null;
      if (buffer == null || buffer.source() != ResourceDeclaration.Source.BOUND) {
        throw generator.error("a '" + view + "' holds resources, so it must be a global variable");
      }
      resources = new Embedded(this, buffer.name(), new Embedded.Holder(buffer.offset(), buffer.offset(), List.of()));
    }
    return new ConstantPlace(generator, view.element(), new ConstantPlace.Buffer(draft, layout, object[0], object[1]),
        Constants.i32(0), 0, resources);
  }

  /** The number of the declaration that stands for any entry of a heap that is used as this type. */
  public int heapEntry(ObjectType type, boolean samplerHeap, int at) {
    ResourceProperties properties = types.properties(type);
    String typeName = ResourceTypes.name(type);
    String key = samplerHeap + " " + properties.word0() + " " + properties.word1() + typeName;
    Integer number = heapEntries.get(key);
    if (number == null) {
      number = draft.declare(new ResourceDeclaration("", at, properties,
          samplerHeap ? ResourceDeclaration.Source.SAMPLER_HEAP : ResourceDeclaration.Source.RESOURCE_HEAP,
          ResourceDeclaration.UNSTATED, ResourceDeclaration.UNSTATED, List.of(), typeName, element("", type)));
      heapEntries.put(key, number);
    }
    return number;
  }

  /** Whether a variable is a resource, or an array of them, that is declared outside any buffer. */
  static boolean isResource(Variable variable) {
    return variable.storage() == Storage.UNIFORM && variable.block() == null
        && variable.type().innermost() instanceof ObjectType object && object.kind().isResource();
  }

  /** Whether a variable is a part of a buffer, be that {@code $Globals}. */
  static boolean isConstant(Variable variable) {
    HlslType type = variable.type().innermost();
    return variable.storage() == Storage.UNIFORM
        && (variable.block() != null || (type instanceof Struct && SubobjectKind.of(type) == null)
            || type.numeric() != null);
  }

  private Slot slot(Variable variable) {
    if (!slots.containsKey(variable)) {
      BufferBlock block = variable.block();
      if (isResource(variable)) {
        slots.put(variable, new Slot(declareResource(variable), 0));
      } else if (block != null) {
        declareBuffer(block, block.variables());
      } else {
        List<Variable> loose = new ArrayList<>();
        for (Variable global : program.globals()) {
          if (global.block() == null && isConstant(global)) {
            loose.add(global);
          }
        }
        declareBuffer(null, loose);
      }
    }
    return requireNonNull(slots.get(variable));
  }

  private Value declareResource(Variable variable) {
    List<Integer> dimensions = new ArrayList<>();
    for (HlslType type = variable.type(); type instanceof ArrayOf array; type = array.element()) {
      dimensions.add(array.length());
    }
    ObjectType type = (ObjectType) variable.type().innermost();
    int rank = variable.at() + 1 + (type.kind() == ObjectKind.TEXTURE_BUFFER ? TEXTURE_BUFFER_RANK : 0);
    return declare(variable.name(), variable.at(), types.properties(type), last(variable.annotations()), 0, dimensions,
        ResourceTypes.name(type), element(variable.name(), type), rank);
  }

  private @Nullable DataType element(String name, ObjectType type) {
    DataType data = types.data(type.element());
    if (data == null || !type.kind().isConstantView()) {
      return data;
    }
    return new DataType.Struct(name, List.of(new DataType.Member(name, data, 0)), layout.size(type.element()));
  }

  private void declareBuffer(@Nullable BufferBlock block, List<Variable> variables) {
    int[] stated = new int[variables.size()];
    for (int i = 0; i < stated.length; i++) {
      Annotations annotations = variables.get(i).annotations();
      Annotations.Register register = last(annotations);
      stated[i] = block != null ? annotations.packOffset()
          : register == null || register.number() < 0 ? -1
              : MemoryTypes.saturated((long) register.number() * ConstantLayout.ROW);
    }
    int[] offsets = layout.offsets(variables, stated);
    int size = offsets[stated.length];
    String name = block == null ? GLOBALS : block.name();
    boolean texture = block != null && block.isTexture();
    Value declaration = declare(name, block == null ? variables.getFirst().at() : block.at(),
        texture ? ResourceProperties.textureBuffer(size) : ResourceProperties.constantBuffer(size),
        block == null ? IN_SPACE_ZERO : last(block.annotations()), 0, List.of(), "",
        types.struct(name, variables, offsets),
        block == null ? 0 : block.at() + 1 + (texture ? TEXTURE_BUFFER_RANK : 0));
    for (int i = 0; i < stated.length; i++) {
      slots.put(variables.get(i), new Slot(declaration, offsets[i]));
    }
  }

  /** The declaration of a resource inside a variable, some registers after the variable's first. */
  Value embedded(String name, Embedded.Holder holder, ObjectType type, Annotations.@Nullable Register first,
      long after) {
    String key = holder.at() + name;
    Value declaration = embedded.get(key);
    if (declaration == null) {
      declaration =
          declare(name, holder.at(), types.properties(type), first == null ? IN_SPACE_ZERO : first, (int) after,
              List.of(), ResourceTypes.name(type),
              element(name, type), EMBEDDED_RANK + holder.rank());
      embedded.put(key, declaration);
    }
    return declaration;
  }

  private Value declare(String name, int at, ResourceProperties properties, Annotations.@Nullable Register register,
      int after, List<Integer> dimensions, String typeName, @Nullable DataType element, int rank) {
    boolean numbered = register != null && register.letter() != 0;
    int space = register == null ? ResourceDeclaration.UNSTATED
        : numbered && register.space() == -1 ? 0 : register.space();
    int number = register != null && numbered ? register.number() + after : ResourceDeclaration.UNSTATED;
    return Constants.i32(draft.declare(new ResourceDeclaration(name, at, properties, ResourceDeclaration.Source.BOUND,
        space, number, dimensions, typeName, element), rank));
  }

  /** Of several registers the last counts, whatever profile it names. */
  private static Annotations.@Nullable Register last(Annotations annotations) {
    return annotations.registers().isEmpty() ? null : annotations.registers().getLast();
  }
}
