package dev.dxilkit.hlsl.entry.signature;

import dev.dxilkit.dxil.metadata.signature.InterpolationMode;
import dev.dxilkit.dxil.metadata.signature.SemanticKind;
import dev.dxilkit.hlsl.generate.Generator;
import dev.dxilkit.hlsl.generate.LValue;
import dev.dxilkit.hlsl.generate.RValue;
import dev.dxilkit.hlsl.model.HlslType;
import dev.dxilkit.hlsl.model.NumericType;
import dev.dxilkit.hlsl.model.Struct;
import dev.dxilkit.hlsl.model.Variable;
import dev.dxilkit.ir.Constants;
import dev.dxilkit.ir.Types;
import dev.dxilkit.ir.Value;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where one part of a parameter goes. An array shares its element's wire, and takes further rows of it. */
public final class Wire {
  static final int NO_ELEMENT = -1;

  final Port port;
  final Variable variable;
  final List<Wire> members = new ArrayList<>(0);
  /** The semantic index of each row. */
  final List<Integer> indices = new ArrayList<>(1);
  /** Null for a struct. */
  @Nullable NumericType type;
  /** The variable's own, or that of whatever encloses it. */
  @Nullable Numbering numbering;
  InterpolationMode interpolation = InterpolationMode.UNDEFINED;
  boolean precise;
  int element = NO_ELEMENT;
  /** Whether each row is an element of its own, as a render target is. */
  boolean split;

  /** A semantic, and the index that its next row gets. */
  static final class Numbering {
    final Semantic semantic;
    final Variable owner;
    int next;

    Numbering(Semantic semantic, Variable owner) {
      this.semantic = semantic;
      this.owner = owner;
      this.next = semantic.index();
    }
  }

  Wire(Port port, Variable variable) {
    this.port = port;
    this.variable = variable;
  }

  /** The place of the whole parameter, whose type has the outer array if the port is arrayed. */
  public LValue place(Generator generator, HlslType whole) {
    return new SignaturePlace(generator, whole, this, Constants.i32(0),
        port.isArrayed() ? null : Constants.undef(Types.I32));
  }

  /** The four components of {@code SV_Position} within a value of this parameter, or null. */
  public Value @Nullable [] position(HlslType whole, RValue value) {
    if (whole instanceof NumericType numeric && numbering != null) {
      boolean found = numbering.semantic.kind() == SemanticKind.POSITION && numeric.size() == 4
          && numeric.kind().precision() == 32;
      return found ? value.scalars() : null;
    }
    for (int i = 0; whole instanceof Struct && i < members.size(); i++) {
      Value[] position = members.get(i).position(whole.part(i), value.part(i));
      if (position != null) {
        return position;
      }
    }
    return null;
  }
}
