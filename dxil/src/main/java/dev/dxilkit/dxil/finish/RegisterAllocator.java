package dev.dxilkit.dxil.finish;

import dev.dxilkit.diagnostics.Diagnostic;
import dev.dxilkit.dxil.metadata.resource.Binding;
import dev.dxilkit.ir.IrModule;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Gives the resources of one class their registers, as DXC does: the stated ones, then the first gap that fits. */
final class RegisterAllocator {
  private static final long LAST_REGISTER = 0xffffffffL;

  private final IrModule module;
  private final List<Diagnostic> errors;
  /** The ranges of the resources that stay, by space and first register. They are disjoint. */
  private final TreeMap<Long, UsedResource> taken = new TreeMap<>();
  /** Where automatic registers may go, by space. */
  private final Map<Integer, RegisterSpace> spaces = new HashMap<>();

  RegisterAllocator(IrModule module, List<Diagnostic> errors) {
    this.module = module;
    this.errors = errors;
  }

  /** Keeps automatic registers out of a resource's stated ones. */
  void avoid(UsedResource resource) {
    spaceOf(resource).take(resource.register, count(resource));
  }

  private RegisterSpace spaceOf(UsedResource resource) {
    RegisterSpace space = spaces.get(resource.space);
    if (space == null) {
      space = new RegisterSpace();
      spaces.put(resource.space, space);
    }
    return space;
  }

  private static int count(UsedResource resource) {
    return resource.declaration.registerCount() == 0 ? 1 : resource.declaration.registerCount();
  }

  /** Gives a resource the registers that it states. */
  void claim(UsedResource resource) {
    Map.Entry<Long, UsedResource> before = taken.floorEntry(last(resource));
    if (before != null && last(before.getValue()) >= first(resource)) {
      UsedResource other = before.getValue();
      errors.add(error(resource, "(" + resource.binding() + ") overlaps '" + other.declaration.name() + "' ("
          + other.binding() + ")")
          .withNote(module.place(other.declaration.offset()), "the other one is declared here"));
      return;
    }
    if (resource.declaration.registerCount() != Binding.UNBOUNDED && end(resource) > LAST_REGISTER) {
      errors.add(error(resource, "ends past the last register"));
    }
    taken.put(first(resource), resource);
    avoid(resource);
  }

  /** Gives a resource that states no register the first free ones of its space. */
  void allocate(UsedResource resource) {
    long start = spaceOf(resource).findFree(count(resource));
    if (start < 0) {
      errors.add(error(resource, "finds no free register in space " + Integer.toUnsignedString(resource.space)
          + ", where an array with no bound takes all from its first; give one of them another space"));
      return;
    }
    resource.register = (int) start;
    claim(resource);
  }

  private Diagnostic error(UsedResource resource, String predicate) {
    return Diagnostic.error(module.place(resource.declaration.offset()),
        "resource '" + resource.declaration.name() + "' " + predicate);
  }

  private static long first(UsedResource resource) {
    return key(resource.space, resource.register);
  }

  private static long last(UsedResource resource) {
    return key(resource.space, (int) Math.min(end(resource), LAST_REGISTER));
  }

  /** The last register, were there no limit. */
  private static long end(UsedResource resource) {
    return count(resource) == Binding.UNBOUNDED
        ? LAST_REGISTER
        : Integer.toUnsignedLong(resource.register) + Integer.toUnsignedLong(count(resource)) - 1;
  }

  private static long key(int space, int register) {
    return (long) space << Integer.SIZE | Integer.toUnsignedLong(register);
  }
}
