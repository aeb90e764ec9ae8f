package dev.dxilkit.hlsl.entry.library;

import static java.util.Objects.requireNonNull;

import dev.dxilkit.dxil.finish.Draft;
import dev.dxilkit.hlsl.binding.MemoryTypes;
import dev.dxilkit.hlsl.model.Annotations;
import dev.dxilkit.hlsl.model.Attribute;
import dev.dxilkit.hlsl.model.HlslType;
import dev.dxilkit.hlsl.model.Storage;
import dev.dxilkit.hlsl.model.Struct;
import dev.dxilkit.hlsl.model.Variable;
import dev.dxilkit.hlsl.text.Messages;
import dev.dxilkit.ir.StructType;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Tells the driver which stages read and write each field of a {@code [raypayload]} struct. */
public final class Payloads {
  /** In the order of their bits in a mask. */
  private static final List<String> STAGES = List.of("caller", "closesthit", "miss", "anyhit");
  private static final int READ = 1;
  private static final int WRITE = 2;
  private static final int BITS_FOR_A_STAGE = 4;

  private final Draft draft;
  private final MemoryTypes memory;
  private final Messages messages;
  private final boolean enabled;

  /** With no choice, qualifiers count from shader model 6.7. */
  public Payloads(Draft draft, MemoryTypes memory, Messages messages, @Nullable Boolean chosen) {
    this.draft = draft;
    this.memory = memory;
    this.messages = messages;
    this.enabled = chosen != null ? chosen : draft.model().atLeast(6, 7);
  }

  /** Annotates the payloads among all the structs that code has put in memory. */
  public void annotate() {
    for (Struct struct : memory.structs()) {
      if (!isPayload(struct)) {
        continue;
      }
      if (!enabled) {
        messages.warning("payload-access-dropped",
            requireNonNull(Attribute.find(struct.attributes(), "raypayload")).at(),
            "payload qualifiers count only from shader model 6.7, or with -enable-payload-qualifiers");
        continue;
      }
      List<Integer> masks = new ArrayList<>();
      for (Variable field : struct.fields()) {
        masks.add(mask(field));
      }
      draft.annotatePayload((StructType) memory.of(struct), masks);
    }
  }

  private int mask(Variable field) {
    List<Annotations.PayloadAccess> accesses = field.annotations().accesses();
    if (isPayload(field.type()) != accesses.isEmpty() && field.storage() != Storage.BASE) {
      messages.error(field.at(), accesses.isEmpty() ? "each field of a payload needs read(...) and write(...)"
          : "a field that is itself a payload has the qualifiers of its own fields");
    }
    int mask = 0;
    for (Annotations.PayloadAccess access : accesses) {
      for (String stage : access.stages()) {
        mask |= (access.write() ? WRITE : READ) << BITS_FOR_A_STAGE * STAGES.indexOf(stage);
      }
    }
    return mask;
  }

  private static boolean isPayload(HlslType type) {
    return type instanceof Struct struct && Attribute.find(struct.attributes(), "raypayload") != null;
  }
}
