package dev.dxilkit.dxil.parts;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.dxil.metadata.tuple.Tuple;
import dev.dxilkit.ir.ByteStrings;
import dev.dxilkit.ir.ConstantAggregate;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Subobjects as an RDAT part holds them, and as the metadata of a module that is yet to be put in a container does. */
final class SubobjectRecords {
  // The kinds of subobject.
  private static final int STATE_OBJECT_CONFIG = 0;
  private static final int GLOBAL_ROOT_SIGNATURE = 1;
  private static final int LOCAL_ROOT_SIGNATURE = 2;
  private static final int ASSOCIATION = 8;
  private static final int SHADER_CONFIG = 9;
  private static final int PIPELINE_CONFIG = 10;
  private static final int HIT_GROUP = 11;
  private static final int PIPELINE_CONFIG_WITH_FLAGS = 12;

  /** A kind, a name, and the four words of the largest kind. */
  private static final int WORDS = 6;
  private static final int ALLOW_ADDITIONS = 0x4;

  private SubobjectRecords() {}

  static boolean needsTier11(Subobject subobject) {
    return subobject instanceof Subobject.StateObjectConfig config
        ? (config.flags() & ALLOW_ADDITIONS) != 0
        : subobject instanceof Subobject.PipelineConfig pipeline && pipeline.flags() != null;
  }

  static void write(RuntimeSections out, Subobject subobject) {
    int name = text(out, subobject.name());
    int[] words = switch (subobject) {
      case Subobject.StateObjectConfig config -> new int[] {STATE_OBJECT_CONFIG, name, config.flags()};
      case Subobject.RootSignatureBytes root ->
          new int[] {root.local() ? LOCAL_ROOT_SIGNATURE : GLOBAL_ROOT_SIGNATURE, name, out.bytes(root.bytes()),
              root.size()};
      case Subobject.Association association -> new int[] {ASSOCIATION, name, text(out, association.subobject()),
          out.array(association.exports().stream().map(export -> text(out, export)).toList())};
      case Subobject.ShaderConfig config ->
          new int[] {SHADER_CONFIG, name, config.payloadSize(), config.attributeSize()};
      case Subobject.PipelineConfig config -> config.flags() instanceof Integer flags
          ? new int[] {PIPELINE_CONFIG_WITH_FLAGS, name, config.recursionDepth(), flags}
          : new int[] {PIPELINE_CONFIG, name, config.recursionDepth()};
      case Subobject.HitGroup group -> new int[] {HIT_GROUP, name, group.procedural() ? 1 : 0,
          text(out, group.anyHit()), text(out, group.closestHit()), text(out, group.intersection())};
    };
    out.record(RuntimeTable.SUBOBJECTS, Arrays.copyOf(words, WORDS));
  }

  private static int text(RuntimeSections out, String text) {
    return out.string(ByteStrings.encode(text));
  }

  static List<Subobject> read(RuntimeDataReader in) {
    List<Subobject> subobjects = new ArrayList<>();
    for (int[] words : in.records(RuntimeTable.SUBOBJECTS, WORDS)) {
      String name = in.string(words[1]);
      subobjects.add(switch (words[0]) {
        case GLOBAL_ROOT_SIGNATURE, LOCAL_ROOT_SIGNATURE ->
            new Subobject.RootSignatureBytes(name, words[0] == LOCAL_ROOT_SIGNATURE, in.bytes(words[2], words[3]));
        case ASSOCIATION -> new Subobject.Association(name, in.string(words[2]), in.strings(words[3]));
        case HIT_GROUP ->
            new Subobject.HitGroup(name, words[2] != 0, in.string(words[3]), in.string(words[4]), in.string(words[5]));
        default -> config(words[0], name, words[2], words[3]);
      });
    }
    return subobjects;
  }

  static Subobject read(Tuple node) {
    String name = text(node, 0);
    int kind = node.number(1, "the kind");
    return switch (kind) {
      case GLOBAL_ROOT_SIGNATURE, LOCAL_ROOT_SIGNATURE -> {
        if (!(node.tuple(2, "a root signature").constant(0, "the bytes") instanceof ConstantAggregate array
            && array.asString() instanceof String bytes)) {
          throw node.error("should hold the bytes of a root signature");
        }
        yield new Subobject.RootSignatureBytes(name, kind == LOCAL_ROOT_SIGNATURE,
            ByteBuffer.wrap(bytes.getBytes(ISO_8859_1)).asReadOnlyBuffer());
      }
      case ASSOCIATION -> {
        Tuple list = node.tuple(3, "a list of exports");
        List<String> exports = new ArrayList<>();
        for (int i = 0; i < list.size(); i++) {
          exports.add(text(list, i));
        }
        yield new Subobject.Association(name, text(node, 2), exports);
      }
      case HIT_GROUP ->
          new Subobject.HitGroup(name, node.flag(2, "the type"), text(node, 4), text(node, 5), text(node, 3));
      default -> config(kind, name, node.number(2, "a setting"), node.size() > 3 ? node.number(3, "a setting") : 0);
    };
  }

  private static String text(Tuple node, int index) {
    return ByteStrings.decode(node.string(index, "a name"));
  }

  private static Subobject config(int kind, String name, int first, int second) {
    return switch (kind) {
      case STATE_OBJECT_CONFIG -> new Subobject.StateObjectConfig(name, first);
      case SHADER_CONFIG -> new Subobject.ShaderConfig(name, first, second);
      case PIPELINE_CONFIG -> new Subobject.PipelineConfig(name, first, null);
      case PIPELINE_CONFIG_WITH_FLAGS -> new Subobject.PipelineConfig(name, first, second);
      default -> throw new DiagnosticException(
          "subobject '" + name + "' has the unknown kind " + Integer.toUnsignedString(kind));
    };
  }
}
