package dev.dxilkit.dxil.finish;

import dev.dxilkit.diagnostics.Diagnostic;
import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.dxil.metadata.resource.Binding;
import dev.dxilkit.dxil.metadata.resource.ComponentType;
import dev.dxilkit.dxil.metadata.resource.Resource;
import dev.dxilkit.dxil.metadata.resource.ResourceClass;
import dev.dxilkit.dxil.metadata.resource.ResourceKind;
import dev.dxilkit.dxil.metadata.resource.Resources;
import dev.dxilkit.dxil.metadata.resource.SamplerKind;
import dev.dxilkit.dxil.metadata.resource.UavOptions;
import dev.dxilkit.ir.ArrayType;
import dev.dxilkit.ir.ByteStrings;
import dev.dxilkit.ir.Constant;
import dev.dxilkit.ir.Constants;
import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.PointerType;
import dev.dxilkit.ir.StructType;
import dev.dxilkit.ir.Type;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Decides which of a draft's resources stay, and gives them their registers, their IDs and their handles. */
final class ResourceBinder {
  /** DXC numbers a module's {@code tbuffer}s after its other SRVs. */
  private static final Comparator<UsedResource> SOURCE_ORDER = new Comparator<>() {
    @Override
    public int compare(UsedResource one, UsedResource other) {
      int order = Boolean.compare(one.isTextureBuffer(), other.isTextureBuffer());
      return order != 0 ? order : Integer.compare(one.rank, other.rank);
    }
  };

  private final Draft draft;
  private final DraftOptions options;
  private final List<UsedResource> kept = new ArrayList<>();
  private final ResourceTypes types;

  ResourceBinder(Draft draft) {
    this.draft = draft;
    this.options = draft.options();
    this.types = new ResourceTypes(options.native16BitTypes());
  }

  /** Replaces the placeholders, and returns the resources that the module must declare. */
  Resources bind() {
    List<UsedResource> declared = new ArrayList<>(draft.declarations);
    NonUniformIndices indices = new NonUniformIndices(
        draft.module().function(Draft.NON_UNIFORM) instanceof Function mark ? mark.users() : List.of());
    new HandleOrigins(draft.module(), declared).trace();
    declared.sort(SOURCE_ORDER);
    allocate(declared);
    List<Resource> resources = new ArrayList<>();
    HandleLowering lowering = new HandleLowering(draft, indices);
    for (UsedResource resource : declared) {
      if (!resource.isBound()) {
        lowering.lower(resource);
      }
    }
    for (UsedResource resource : kept) {
      for (Instruction handle : resource.handles) {
        resource.properties = HandleLowering.withCounterIfUsed(resource.properties, handle);
      }
      if (resource.holdsConstants()) {
        ConstantsRead.mark(resource, options.native16BitTypes());
      }
      resources.add(describe(resource));
      lowering.lower(resource);
    }
    return Resources.of(resources);
  }

  /** The resources that stay, in the source's order within each class. */
  List<UsedResource> kept() {
    return kept;
  }

  ResourceTypes types() {
    return types;
  }

  private void allocate(List<UsedResource> declared) {
    List<Diagnostic> errors = new ArrayList<>();
    for (ResourceClass resourceClass : ResourceClass.values()) {
      RegisterAllocator allocator = new RegisterAllocator(draft.module(), errors);
      List<UsedResource> open = new ArrayList<>();
      int id = 0;
      for (UsedResource resource : declared) {
        if (!resource.isBound() || resource.properties.resourceClass() != resourceClass) {
          continue;
        }
        boolean isUsed = !resource.handles.isEmpty();
        boolean hasRegister = resource.register != ResourceDeclaration.UNSTATED;
        if (resource.space == ResourceDeclaration.UNSTATED) {
          resource.space = hasRegister ? 0 : automaticSpace();
        }
        if (!isUsed && !options.keepUnusedResources()) {
          if (hasRegister && options.legacyReservation()) {
            allocator.avoid(resource);
          }
          continue;
        }
        if (hasRegister) {
          allocator.claim(resource);
        } else if (automaticSpace() != ResourceDeclaration.UNSTATED) {
          open.add(resource);
        }
        // A library cannot list a resource that it never loads, so there it only holds on to its registers.
        if (isUsed || !draft.model().isLibrary()) {
          resource.id = id++;
          kept.add(resource);
        }
      }
      for (UsedResource resource : open) {
        allocator.allocate(resource);
      }
    }
    if (!errors.isEmpty()) {
      throw new DiagnosticException(errors);
    }
  }

  private int automaticSpace() {
    boolean isOpen = options.autoBindingSpace() == ResourceDeclaration.UNSTATED;
    return isOpen && !draft.model().isLibrary() ? 0 : options.autoBindingSpace();
  }

  private Resource describe(UsedResource used) {
    ResourceDeclaration declaration = used.declaration;
    StructType type = types.of(used);
    used.type = type;
    String name = ByteStrings.encode(declaration.name());
    Constant symbol;
    int count = declaration.registerCount();
    if (draft.model().isLibrary()) {
      used.variable = LibraryVariables.add(draft, name, type, !declaration.dimensions().isEmpty(), count);
      used.variable.setOffset(declaration.offset());
      symbol = LibraryVariables.symbol(used.variable, type);
    } else {
      // Validators take an array of constant buffers only in one dimension.
      Type whole = declaration.dimensions().isEmpty() ? type
          : new ArrayType(type, count == Binding.UNBOUNDED ? 0 : Integer.toUnsignedLong(count));
      symbol = Constants.undef(new PointerType(whole, 0));
    }
    if (used.isTextureBuffer()) {
      return new Resource(used.id, symbol, name, used.binding(), ResourceKind.TBUFFER, ComponentType.U32, 0, 0, 0,
          SamplerKind.DEFAULT, 0, UavOptions.NONE);
    }
    return Resource.of(used.id, symbol, name, used.space, used.register, declaration.registerCount(), used.properties);
  }

}
