package dev.dxilkit.dxil.finish.signature;

import dev.dxilkit.dxil.metadata.EntryPoint;
import dev.dxilkit.dxil.metadata.ViewIdState;
import dev.dxilkit.dxil.metadata.signature.SignatureElement;
import dev.dxilkit.dxil.metadata.signature.Signatures;
import dev.dxilkit.dxil.op.DxilOp;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.IrModule;
import dev.dxilkit.spec.table.Stage;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;

/** What the code of a shader, which is no library, does with its packed signatures. */
public final class SignatureUsage {
  private final IrModule module;
  private final EntryPoint entry;
  private final Map<Instruction, SignatureAccess> accesses;

  /** Looks at a module's code. */
  public SignatureUsage(IrModule module, EntryPoint entry) {
    this.module = module;
    this.entry = entry;
    this.accesses = SignatureAccess.allIn(module, entry.signatures());
  }

  /** The signatures, with the masks of the columns that the code uses and of those that it indexes. */
  public Signatures withMasks() {
    Signatures given = entry.signatures();
    Signatures marked = new Signatures(new ArrayList<>(given.input()), new ArrayList<>(given.output()),
        new ArrayList<>(given.patchOrPrimitive()));
    for (SignatureAccess access : accesses.values()) {
      // An input that is only evaluated at some other place does not count as always read.
      if (access.writes() || access.op() == DxilOp.LOAD_INPUT || access.op() == DxilOp.LOAD_PATCH_CONSTANT) {
        List<SignatureElement> elements = SignatureAccess.list(marked, access.signature());
        SignatureElement element = elements.get(access.element());
        int bit = 1 << access.column();
        elements.set(access.element(),
            element.withMasks(element.dynamicIndexMask() | (access.row() < 0 ? bit : 0), element.usageMask() | bit));
      }
    }
    return marked;
  }

  /** The words that {@link ViewIdState} decodes. */
  public List<Integer> viewIdState(boolean usesViewId) {
    Stage stage = entry.stage();
    Dependences dependences = new Dependences(module, entry.signatures(), accesses);
    int inputs = dependences.scalars(SignatureAccess.INPUT, 0);
    int third = dependences.scalars(SignatureAccess.THIRD, 0);
    List<Integer> words = new ArrayList<>();
    words.add(inputs);
    for (int stream = 0; stream < (stage == Stage.GEOMETRY ? 4 : 1); stream++) {
      addTable(words, dependences, SignatureAccess.OUTPUT, stream, usesViewId);
    }
    if (stage == Stage.HULL || stage == Stage.MESH) {
      addTable(words, dependences, SignatureAccess.THIRD, 0, usesViewId);
    } else if (stage == Stage.DOMAIN) {
      words.add(third);
      for (int i = 0; i < third; i++) {
        dependences.addMask(words, SignatureAccess.OUTPUT, 0, Dependences.FIRST_INPUT + inputs + i);
      }
    }
    return Collections.frequency(words, 0) == words.size() ? List.of() : words;
  }

  private static void addTable(List<Integer> words, Dependences dependences, int signature, int stream,
      boolean usesViewId) {
    words.add(dependences.scalars(signature, stream));
    int end = Dependences.FIRST_INPUT + dependences.scalars(SignatureAccess.INPUT, 0);
    for (int source = usesViewId ? Dependences.VIEW_ID : Dependences.FIRST_INPUT; source < end; source++) {
      dependences.addMask(words, signature, stream, source);
    }
  }
}
