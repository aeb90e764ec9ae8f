package dev.dxilkit.hlsl;

import dev.dxilkit.diagnostics.DiagnosticException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Mends the addresses of structs' members in constant buffers. clang 22 indexes the buffer's type for the struct, which
 * has padding and inherited fields, by the member's number in the ordinary type, which has fillers and a base.
 */
final class MemberAddresses {
  /** Tells the compiler that they are mended. */
  static final String METADATA = "!dxilkit.members.renumbered = !{}\n";

  private static final Pattern ADDRESS = Pattern.compile("\\bgetelementptr ((?:inbounds )?(?:nuw )?)\\(?");
  private static final Pattern BLOCK_COPY = Pattern.compile("@llvm\\.memcpy\\.p\\d+\\.p2\\.");
  private static final String INDEX = "i32 ";
  private static final String FIRST = INDEX + 0;

  private MemberAddresses() {}

  /** Takes IR that no pass has changed, and refuses it if it has an address that cannot be mended. */
  static String renumber(String ir, BufferTypes types) {
    if (types.withBitFields() != null) {
      throw refusal("misplaces the bit-fields of '" + types.withBitFields() + "' in a constant buffer: use "
          + "shifts and masks");
    }
    SortedMap<Integer, String> indices = new TreeMap<>();
    boolean copies = BLOCK_COPY.matcher(ir).find();
    for (Matcher address = ADDRESS.matcher(ir); address.find();) {
      List<String> items = new ArrayList<>();
      int end = address.end() - ", ".length();
      while (items.isEmpty() || (ir.startsWith(", ", end) && !ir.startsWith(", !", end))) {
        int start = end + ", ".length();
        end = IrText.endOfItem(ir, start);
        items.add(ir.substring(start, end));
      }
      String type = items.getFirst();
      if (items.size() < 3 || !type.contains("%") || !items.get(1).startsWith("ptr addrspace(2) ")) {
        continue;
      }
      // Only a member's address has both flags, and only an element's has none.
      if (address.group(1).equals("inbounds nuw ") && items.size() == 4 && types.has(type)) {
        int member = types.renumber(type, Integer.parseInt(items.getLast().substring(INDEX.length())));
        if (member < 0) {
          throw refusal("addresses the wrong members of '" + BufferTypes.sourceName(type) + "' in a constant "
              + "buffer: give it a name of its own, and no resources or empty members");
        }
        indices.put(end - items.getLast().length(), INDEX + member);
      } else if (!address.group(1).isEmpty()) {
        copies |= !items.subList(2, items.size()).stream().allMatch(FIRST::equals);
      }
    }
    if (copies && !types.areOrdinary()) {
      throw refusal("copies structs out of a constant buffer wrongly: copy their members one by one");
    }
    StringBuilder mended = new StringBuilder();
    int copied = 0;
    for (Map.Entry<Integer, String> index : indices.entrySet()) {
      mended.append(ir, copied, index.getKey()).append(index.getValue());
      copied = IrText.endOfItem(ir, index.getKey());
    }
    return mended.append(ir, copied, ir.length()).toString();
  }

  private static DiagnosticException refusal(String problem) {
    return new DiagnosticException("clang 22 " + problem);
  }
}
