package dev.dxilkit.dxil.validation;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.dxil.metadata.resource.Binding;
import dev.dxilkit.dxil.metadata.resource.Resource;
import dev.dxilkit.dxil.metadata.resource.ResourceClass;
import dev.dxilkit.dxil.metadata.resource.Resources;
import dev.dxilkit.dxil.metadata.resource.UavOptions;
import dev.dxilkit.dxil.metadata.stage.StageState;
import dev.dxilkit.dxil.validation.context.Entry;
import dev.dxilkit.dxil.validation.context.Routine;
import dev.dxilkit.dxil.validation.context.Subject;
import dev.dxilkit.dxil.validation.context.Words;
import dev.dxilkit.dxil.validation.rules.Rule;
import dev.dxilkit.spec.table.Stage;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A library's RDAT part against its module: the layout, the table of resources, and each function's names, stage and
 * parameter sizes. The part is a list of sections, of which most are tables of equal records.
 */
final class RuntimeDataRules {
  private static final int VERSION = 0x10;
  private static final int STRINGS = 1;
  private static final int RESOURCES = 3;
  private static final int FUNCTIONS = 4;
  private static final int RESOURCE_WORDS = 8;
  private static final int FUNCTION_WORDS = 11;
  private static final List<ResourceClass> CLASS_ORDER =
      List.of(ResourceClass.CBV, ResourceClass.SAMPLER, ResourceClass.SRV, ResourceClass.UAV);

  private final Subject subject;
  private final Map<Integer, ByteBuffer> sections = new HashMap<>();

  private RuntimeDataRules(Subject subject) {
    this.subject = subject;
  }

  static void check(Subject subject, byte[] data) {
    RuntimeDataRules rules = new RuntimeDataRules(subject);
    try {
      rules.readSections(ByteBuffer.wrap(data).order(ByteOrder.LITTLE_ENDIAN));
      rules.checkResources();
      rules.checkFunctions();
    } catch (DiagnosticException damaged) {
      subject.report(Rule.CONTAINER_PART_MATCHES, null, "part RDAT " + damaged.diagnostics().getFirst().message());
    }
  }

  private void readSections(ByteBuffer part) {
    ByteBuffer header = slice(part, 0, 8);
    if (header.getInt(0) != VERSION) {
      throw new DiagnosticException("has the version " + header.getInt(0) + ", but must have " + VERSION);
    }
    ByteBuffer offsets = slice(part, 8, unsigned(header, 4) * Integer.BYTES);
    long end = 8L + offsets.limit();
    for (int i = 0; i < offsets.limit(); i += Integer.BYTES) {
      if (unsigned(offsets, i) != end) {
        throw new DiagnosticException(
            "is damaged: a section starts at offset " + unsigned(offsets, i) + ", not " + end);
      }
      ByteBuffer start = slice(part, end, 8);
      sections.put(start.getInt(0), slice(part, end + 8, unsigned(start, 4)));
      end += 8 + unsigned(start, 4);
    }
    if (end != part.limit()) {
      throw new DiagnosticException("has " + part.limit() + " bytes, but its sections end at offset " + end);
    }
  }

  private void checkResources() {
    List<Resource> resources = new ArrayList<>();
    Resources inUse = subject.resourcesInUse();
    for (ResourceClass resourceClass : CLASS_ORDER) {
      resources.addAll(inUse.of(resourceClass));
    }
    List<ByteBuffer> records = table(RESOURCES, RESOURCE_WORDS, resources.size(), "resource");
    for (int i = 0; i < records.size(); i++) {
      Resource resource = resources.get(i);
      Binding binding = resource.binding();
      UavOptions uav = resource.uav();
      Fields record = new Fields("resource " + i, records.get(i));
      record.expect("class", resource.resourceClass().ordinal());
      record.expect("kind", resource.kind().ordinal());
      record.expect("id", resource.id());
      record.expect("space", binding.space());
      record.expect("first register", binding.lowerBound());
      record.expect("last register", binding.upperBound());
      record.expect("name", resource.name());
      record.expect("flags", (uav.globallyCoherent() ? 1 : 0) | (uav.hasCounter() ? 2 : 0)
          | (uav.rasterizerOrdered() ? 4 : 0) | (uav.usedByAtomic64() ? 16 : 0) | (uav.reorderCoherent() ? 32 : 0));
    }
  }

  private void checkFunctions() {
    List<Routine> defined = new ArrayList<>();
    for (Routine routine : subject.routines()) {
      if (!routine.function().isDeclaration()) {
        defined.add(routine);
      }
    }
    List<ByteBuffer> records = table(FUNCTIONS, FUNCTION_WORDS, defined.size(), "function");
    for (int i = 0; i < records.size(); i++) {
      Entry entry = defined.get(i).entry();
      Stage stage = entry == null ? Stage.LIBRARY : entry.point().stage();
      StageState state = entry == null ? null : entry.point().state();
      StageState.Ray sizes = state instanceof StageState.Ray ray ? ray : new StageState.Ray(0, 0);
      boolean hasHit = stage == Stage.ANYHIT || stage == Stage.CLOSESTHIT;
      Fields record = new Fields("function " + i, records.get(i));
      String name = defined.get(i).function().name();
      int nameEnd = name.startsWith("\1?") ? name.indexOf('@') : -1;
      record.expect("name", name);
      record.expect("plain name", nameEnd < 0 ? name : name.substring(2, nameEnd));
      record.skip(2);
      record.expect("stage", stage.kind());
      record.expect("payload size", hasHit || stage == Stage.MISS || stage == Stage.CALLABLE ? sizes.payloadSize() : 0);
      record.expect("attribute size", hasHit ? sizes.attributeSize() : 0);
    }
  }

  /** The records of a table, which an empty one leaves out; none if their number is wrong. */
  private List<ByteBuffer> table(int section, int leastWords, int expected, String noun) {
    ByteBuffer table = sections.get(section);
    long count = table == null ? 0 : unsigned(slice(table, 0, 8), 0);
    List<ByteBuffer> records = new ArrayList<>();
    if (count != expected) {
      mismatch("it has " + Words.count(count, noun) + ", but the module has " + expected);
    } else if (table != null) {
      for (int i = 0; i < count; i++) {
        records.add(slice(slice(table, 8 + i * unsigned(table, 4), unsigned(table, 4)), 0, leastWords * 4L));
      }
    }
    return records;
  }

  private static long unsigned(ByteBuffer bytes, int offset) {
    return Integer.toUnsignedLong(bytes.getInt(offset));
  }

  private static ByteBuffer slice(ByteBuffer bytes, long offset, long size) {
    if (offset + size > bytes.limit()) {
      throw new DiagnosticException("is damaged: " + size + " bytes at offset " + (bytes.arrayOffset() + offset)
          + " run past offset " + (bytes.arrayOffset() + bytes.limit()) + ", where their section or record ends");
    }
    return bytes.slice((int) offset, (int) size).order(ByteOrder.LITTLE_ENDIAN);
  }

  private void mismatch(String difference) {
    subject.report(Rule.CONTAINER_PART_MATCHES, null, "part RDAT does not match the module: " + difference);
  }

  /** A record's fields, read in turn. */
  private final class Fields {
    private final String title;
    private final ByteBuffer words;

    Fields(String title, ByteBuffer words) {
      this.title = title;
      this.words = words;
    }

    void skip(int fields) {
      words.position(words.position() + fields * Integer.BYTES);
    }

    void expect(String field, int expected) {
      int actual = words.getInt();
      if (actual != expected) {
        mismatch(title + " has the " + field + " " + Integer.toUnsignedString(actual) + ", not "
            + Integer.toUnsignedString(expected));
      }
    }

    void expect(String field, String expected) {
      long offset = Integer.toUnsignedLong(words.getInt());
      ByteBuffer strings = sections.get(STRINGS);
      ByteBuffer text = ByteBuffer.wrap((expected + "\0").getBytes(ISO_8859_1));
      if (strings == null || offset + text.limit() > strings.limit()
          || !text.equals(strings.slice((int) offset, text.limit()))) {
        mismatch(title + " does not have the " + field + " \"" + Words.plain(expected) + "\"");
      }
    }
  }
}
