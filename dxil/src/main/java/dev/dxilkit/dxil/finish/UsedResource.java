package dev.dxilkit.dxil.finish;

import dev.dxilkit.dxil.metadata.resource.Binding;
import dev.dxilkit.dxil.metadata.resource.ResourceKind;
import dev.dxilkit.dxil.metadata.resource.ResourceProperties;
import dev.dxilkit.ir.GlobalVariable;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.StructType;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A declaration, and what finishing learns and decides about it. */
final class UsedResource {
  final ResourceDeclaration declaration;
  final int rank;
  /** The placeholders that stand for its handles. */
  final List<Instruction> handles = new ArrayList<>(0);
  /** The members of a constant buffer that the code reads. */
  final BitSet membersRead = new BitSet(0);
  /** Places in those that the source reads at a computed index. */
  final Set<Integer> indexedOffsets = new HashSet<>();
  ResourceProperties properties;
  int space;
  int register;
  int id;
  /** The struct that stands for one resource. */
  @Nullable StructType type;
  /** What a library loads it from. */
  @Nullable GlobalVariable variable;

  UsedResource(ResourceDeclaration declaration, int rank) {
    this.declaration = declaration;
    this.rank = rank;
    this.properties = declaration.properties();
    this.space = declaration.space();
    this.register = declaration.register();
  }

  boolean isBound() {
    return declaration.source() == ResourceDeclaration.Source.BOUND;
  }

  boolean isTextureBuffer() {
    return properties.kind() == ResourceKind.TBUFFER;
  }

  /** Whether it is read in rows of 16 bytes. */
  boolean holdsConstants() {
    return isTextureBuffer() || properties.kind() == ResourceKind.CBUFFER;
  }

  Binding binding() {
    return new Binding(properties.resourceClass(), space, register, declaration.registerCount());
  }
}
