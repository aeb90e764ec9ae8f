package dev.dxilkit.ir.bitcode;

import dev.dxilkit.ir.Attribute;
import dev.dxilkit.ir.AttributeList;
import dev.dxilkit.ir.AttributeSet;
import dev.dxilkit.ir.bitcode.Codes.InAttributes;
import dev.dxilkit.ir.bitstream.BitstreamReader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads attribute groups and the lists made of them, and gives out the lists by number. */
final class AttributeReader {
  /** One short record can make a function, or a list, with a slot for each of very many parameters. */
  private static final int MAX_PARAMETERS = 1 << 20;

  private record Group(long owner, AttributeSet attributes) {}

  private final BitstreamReader in;
  private final Map<Long, Group> groups = new HashMap<>();
  private final List<AttributeList> lists = new ArrayList<>();
  private int position;
  private long parameterCount;

  AttributeReader(BitstreamReader in) {
    this.in = in;
  }

  /** The list with this number. They count from 1, and LLVM takes any other number to mean no attributes. */
  AttributeList get(long id) {
    return id < 1 || id > lists.size() ? AttributeList.EMPTY : lists.get((int) id - 1);
  }

  /** Counts the parameters of a function or a list that is about to be made. */
  void countParameters(long count) {
    parameterCount += count;
    if (parameterCount > MAX_PARAMETERS) {
      throw in.fault("functions and attribute lists have more than the limit of " + MAX_PARAMETERS + " parameters");
    }
  }

  void readBlock() {
    while (in.nextRecord()) {
      switch (in.code()) {
        case InAttributes.GROUP -> readGroup();
        case InAttributes.LIST -> readList();
        default -> throw in.fault("DXIL has no attribute record with the code " + in.code());
      }
    }
  }

  private void readGroup() {
    long owner = in.operand(1) & InAttributes.OF_FUNCTION;
    List<Attribute> attributes = new ArrayList<>();
    position = 2;
    while (position < in.size()) {
      attributes.add(readAttribute());
    }
    groups.put(in.operand(0), new Group(owner, new AttributeSet(attributes)));
  }

  private Attribute readAttribute() {
    long form = in.operand(position++);
    if (form == InAttributes.KEY || form == InAttributes.KEY_AND_VALUE) {
      return Attribute.string(readString(), form == InAttributes.KEY ? "" : readString());
    }
    if (form != InAttributes.KEYWORD && form != InAttributes.NUMBER) {
      throw in.fault("DXIL has no form of attribute with the number " + Long.toUnsignedString(form));
    }
    String name = Encodings.ATTRIBUTES.decode(in.operand(position++), in.position());
    return form == InAttributes.KEYWORD ? Attribute.keyword(name) : Attribute.number(name, in.operand(position++));
  }

  private String readString() {
    StringBuilder text = new StringBuilder();
    for (long next = in.operand(position++); next != 0; next = in.operand(position++)) {
      text.append((char) (next & 0xFF));
    }
    return text.toString();
  }

  private void readList() {
    AttributeSet function = AttributeSet.EMPTY;
    AttributeSet result = AttributeSet.EMPTY;
    List<AttributeSet> parameters = new ArrayList<>();
    for (int i = 0; i < in.size(); i++) {
      Group group = groups.get(in.operand(i));
      if (group == null) {
        throw in.fault("attribute group " + Long.toUnsignedString(in.operand(i)) + " is not defined");
      } else if (group.owner == InAttributes.OF_FUNCTION) {
        function = group.attributes;
      } else if (group.owner == InAttributes.OF_RESULT) {
        result = group.attributes;
      } else {
        countParameters(Math.max(0, group.owner - parameters.size()));
        while (parameters.size() < group.owner) {
          parameters.add(AttributeSet.EMPTY);
        }
        parameters.set((int) group.owner - 1, group.attributes);
      }
    }
    lists.add(new AttributeList(function, result, parameters));
  }
}
