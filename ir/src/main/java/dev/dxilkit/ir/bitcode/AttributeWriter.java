package dev.dxilkit.ir.bitcode;

import dev.dxilkit.ir.Attribute;
import dev.dxilkit.ir.AttributeList;
import dev.dxilkit.ir.AttributeSet;
import dev.dxilkit.ir.bitcode.Codes.InAttributes;
import dev.dxilkit.ir.bitstream.BitstreamWriter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Numbers attribute lists as records mention them, and writes them with the groups that they are made of. */
final class AttributeWriter {
  private final Map<AttributeList, Integer> listIds = new HashMap<>();
  /** Calls share their lists, which are slow to hash by content. */
  private final IdentityHashMap<AttributeList, Integer> byIdentity = new IdentityHashMap<>();
  /** Each group is the operands of its record, but for its number. */
  private final Map<List<Long>, Integer> groupIds = new LinkedHashMap<>();
  private final List<List<Integer>> lists = new ArrayList<>();

  /** The list's number, or 0 if it is empty. */
  int id(AttributeList list) {
    if (list.isEmpty()) {
      return 0;
    }
    Integer id = byIdentity.get(list);
    if (id == null) {
      id = number(list);
      byIdentity.put(list, id);
    }
    return id;
  }

  private int number(AttributeList list) {
    Integer known = listIds.get(list);
    if (known != null) {
      return known;
    }
    List<Integer> groups = new ArrayList<>();
    addGroup(groups, InAttributes.OF_RESULT, list.result());
    for (int i = 0; i < list.parameters().size(); i++) {
      addGroup(groups, i + 1L, list.parameter(i));
    }
    addGroup(groups, InAttributes.OF_FUNCTION, list.function());
    lists.add(groups);
    listIds.put(list, lists.size());
    return lists.size();
  }

  private void addGroup(List<Integer> groups, long owner, AttributeSet set) {
    if (set.isEmpty()) {
      return;
    }
    List<Long> operands = new ArrayList<>();
    operands.add(owner);
    for (Attribute attribute : set.attributes()) {
      addAttribute(operands, attribute);
    }
    groupIds.putIfAbsent(operands, groupIds.size() + 1);
    groups.add(groupIds.get(operands));
  }

  private static void addAttribute(List<Long> operands, Attribute attribute) {
    switch (attribute.kind()) {
      case KEYWORD, NUMBER -> {
        boolean numbered = attribute.kind() == Attribute.Kind.NUMBER;
        operands.add((long) (numbered ? InAttributes.NUMBER : InAttributes.KEYWORD));
        operands.add((long) Encodings.ATTRIBUTES.encode(attribute.name()));
        if (numbered) {
          operands.add(attribute.number());
        }
      }
      case STRING -> {
        boolean valued = !attribute.text().isEmpty();
        operands.add((long) (valued ? InAttributes.KEY_AND_VALUE : InAttributes.KEY));
        addString(operands, attribute.name());
        if (valued) {
          addString(operands, attribute.text());
        }
      }
      case TYPE, RAW -> throw new UnwritableException("the attribute '" + attribute.name() + "(...)'");
    }
  }

  private static void addString(List<Long> operands, String text) {
    if (text.indexOf(0) >= 0) {
      throw new UnwritableException("an attribute with a NUL byte");
    }
    for (int i = 0; i < text.length(); i++) {
      operands.add((long) text.charAt(i));
    }
    operands.add(0L);
  }

  void writeBlocks(BitstreamWriter out) {
    if (lists.isEmpty()) {
      return;
    }
    out.enterBlock(Codes.Block.ATTRIBUTE_GROUPS, 3);
    for (Map.Entry<List<Long>, Integer> group : groupIds.entrySet()) {
      out.add(group.getValue());
      for (long operand : group.getKey()) {
        out.add(operand);
      }
      out.emit(InAttributes.GROUP);
    }
    out.exitBlock();
    out.enterBlock(Codes.Block.ATTRIBUTE_LISTS, 3);
    for (List<Integer> groups : lists) {
      for (int group : groups) {
        out.add(group);
      }
      out.emit(InAttributes.LIST);
    }
    out.exitBlock();
  }
}
