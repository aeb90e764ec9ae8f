package dev.dxilkit.hlsl.binding;

import dev.dxilkit.dxil.finish.DraftOptions;
import dev.dxilkit.dxil.metadata.resource.ResourceClass;
import dev.dxilkit.hlsl.model.Annotations;
import dev.dxilkit.hlsl.model.ArrayOf;
import dev.dxilkit.hlsl.model.BufferBlock;
import dev.dxilkit.hlsl.model.Dialect;
import dev.dxilkit.hlsl.model.HlslType;
import dev.dxilkit.hlsl.model.NumericType;
import dev.dxilkit.hlsl.model.ObjectType;
import dev.dxilkit.hlsl.model.Program;
import dev.dxilkit.hlsl.model.Variable;
import dev.dxilkit.hlsl.text.Messages;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Checks the {@code register} and {@code packoffset} of every global, used or not. */
public final class RegisterRules {
  private final Messages messages;
  private final ConstantLayout layout;

  private RegisterRules(Dialect dialect, Messages messages) {
    this.layout = new ConstantLayout(dialect);
    this.messages = messages;
  }

  /** Reports every mistake. */
  public static void check(Program program, DraftOptions options, Messages messages) {
    RegisterRules rules = new RegisterRules(program.dialect(), messages);
    for (Variable variable : program.globals()) {
      if (variable.annotations() != Annotations.NONE) {
        rules.checkAnnotations(variable);
      }
      if (variable.type() instanceof ArrayOf array && Bindings.isResource(variable)) {
        rules.checkArray(variable, array, options);
      }
    }
    for (BufferBlock block : program.blocks()) {
      rules.checkBlock(block);
    }
  }

  private void checkAnnotations(Variable variable) {
    Annotations annotations = variable.annotations();
    HlslType type = variable.type().innermost();
    ResourceClass resourceClass = type instanceof ObjectType object ? object.kind().resourceClass() : null;
    checkAgreement(annotations.registers());
    for (Annotations.Register register : annotations.registers()) {
      if (resourceClass != null) {
        checkLetter(register, resourceClass, (ObjectType) type);
      } else if (type instanceof NumericType && register.letter() != 0 && "cbi".indexOf(register.letter()) < 0) {
        messages.error(register.at(), "a number takes a 'c' register");
      } else if (register.space() != -1 && variable.block() == null && Bindings.isConstant(variable)) {
        messages.error(register.at(), "a variable of $Globals has no register space of its own");
      }
    }
    int component = annotations.packOffset() % ConstantLayout.ROW;
    if (annotations.packOffset() >= 0 && variable.block() == null) {
      messages.error(annotations.at(), "only a variable of a cbuffer or tbuffer takes packoffset");
    } else if (component > 0 && !(variable.type().numeric() instanceof NumericType numeric && !numeric.isMatrix()
        && component + Math.max(4 * numeric.size(), layout.size(numeric)) <= ConstantLayout.ROW
        && component % numeric.kind().bytes() == 0)) {
      messages.error(annotations.at(), "a '" + variable.type() + "' cannot start at that component of a register");
    }
  }

  /** Direct3D 9 had textures and samplers share their registers, so each still takes the other's letter. */
  private void checkLetter(Annotations.Register register, ResourceClass expected, ObjectType type) {
    boolean shared = expected == ResourceClass.SAMPLER
        || (expected == ResourceClass.SRV && type.kind().resourceKind().isTexture());
    char letter = register.letter();
    if (letter != 0 && letter != expected.registerLetter() && !(shared && (letter == 's' || letter == 't'))) {
      messages.error(register.at(), "a '" + type.kind() + "' takes a '" + expected.registerLetter() + "' register");
    }
  }

  private void checkAgreement(List<Annotations.Register> registers) {
    for (int i = 0; i < registers.size(); i++) {
      for (int j = i + 1; j < registers.size(); j++) {
        Annotations.Register one = registers.get(i);
        Annotations.Register other = registers.get(j);
        if (one.letter() == other.letter() && one.number() != other.number() && one.profile().equals(other.profile())) {
          messages.error(one.at(), "another register is given too", new Messages.Note(other.at(), "this is the other"));
          return;
        }
      }
    }
  }

  private void checkArray(Variable variable, ArrayOf array, DraftOptions options) {
    ObjectType type = (ObjectType) array.innermost();
    if (array.length() == ArrayOf.UNSIZED && options.legacyReservation()) {
      messages.error(variable.at(), "-flegacy-resource-reservation allows no unbounded array");
    }
    if (type.kind().isConstantView() && type.element().hasObject()) {
      messages.error(variable.at(), "the buffers of an array cannot hold resources");
    }
  }

  private void checkBlock(BufferBlock block) {
    char expected = block.isTexture() ? 't' : 'b';
    String kind = block.isTexture() ? "a tbuffer" : "a cbuffer";
    checkAgreement(block.annotations().registers());
    for (Annotations.Register register : block.annotations().registers()) {
      if (register.letter() != 0 && register.letter() != expected) {
        messages.error(register.at(), kind + " takes a '" + expected + "' register");
      } else if (register.letter() != 0 && !register.profile().isEmpty()) {
        messages.error(register.at(), "the register of " + kind + " cannot be for one profile");
      }
    }
    if (block.annotations().packOffset() >= 0) {
      messages.error(block.annotations().at(), "packoffset belongs on a variable, not on " + kind);
    }
    List<Variable> placed = new ArrayList<>(0);
    for (Variable variable : block.variables()) {
      if (variable.annotations().packOffset() >= 0) {
        placed.add(variable);
      }
    }
    if (placed.size() == block.variables().size()) {
      checkOverlaps(placed);
    } else if (!placed.isEmpty()) {
      messages.warning("hlsl-packoffset-mix", block.at(), "the variables without packoffset follow all those with it");
    }
  }

  /** Two variables may start together, as aliases. Padding may be filled, so only the data's own size counts. */
  private void checkOverlaps(List<Variable> placed) {
    MemoryTypes dense = new MemoryTypes(false);
    placed.sort(Comparator.comparingInt(variable -> variable.annotations().packOffset()));
    for (int i = 1; i < placed.size(); i++) {
      Variable before = placed.get(i - 1);
      Variable after = placed.get(i);
      int distance = after.annotations().packOffset() - before.annotations().packOffset();
      if (distance > 0 && distance < dense.size(before.type())) {
        messages.error(Math.max(before.at(), after.at()), "'" + after + "' overlaps '" + before + "'");
      }
    }
  }
}
