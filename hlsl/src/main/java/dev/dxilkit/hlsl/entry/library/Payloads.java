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

  /** Checks the qualifiers of a struct's fields: what one stage writes, a later one must read. */
  public static void checkQualifiers(Struct struct, Messages messages) {
    for (Variable field : struct.fields()) {
      List<Annotations.PayloadAccess> accesses = field.annotations().accesses();
      if (!accesses.isEmpty() && !isPayload(struct)) {
        messages.warning("payload-access-dropped", field.at(),
            "read(...) and write(...) count only in a [raypayload] struct");
      }
      for (Annotations.PayloadAccess access : accesses) {
        List<String> opposite = List.of();
        for (Annotations.PayloadAccess other : accesses) {
          opposite = other.write() == access.write() ? opposite : other.stages();
          if (other.write() == access.write() && other.at() < access.at()) {
            messages.error(access.at(), "a field has one read(...) and one write(...)");
          }
        }
        for (String stage : access.stages()) {
          checkStage(field, access, stage, opposite, messages);
        }
      }
    }
  }

  private static void checkStage(Variable field, Annotations.PayloadAccess access, String stage, List<String> opposite,
      Messages messages) {
    boolean anyPartner = stage.equals("caller") || (access.write() && stage.equals("anyhit"));
    boolean partnered = anyPartner ? !opposite.isEmpty()
        : opposite.contains("caller") || (!access.write() && opposite.contains("anyhit"));
    if (!STAGES.contains(stage)) {
      messages.error(access.at(), "'" + stage + "' is none of " + String.join(", ", STAGES));
    } else if (!partnered) {
      messages.error(access.at(), access.write() ? "no later stage reads what " + stage + " writes to '" + field + "'"
          : "no earlier stage writes what " + stage + " reads from '" + field + "'");
    }
  }

  /** Where qualifiers count, every payload must have them. */
  public void require(HlslType payload, int at) {
    if (enabled && !isPayload(payload)) {
      messages.error(at, "the payload '" + payload + "' needs [raypayload], or -disable-payload-qualifiers");
    }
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
        mask |= (access.write() ? WRITE : READ) << (BITS_FOR_A_STAGE * STAGES.indexOf(stage));
      }
    }
    return mask;
  }

  private static boolean isPayload(HlslType type) {
    return type instanceof Struct struct && Attribute.find(struct.attributes(), "raypayload") != null;
  }
}
