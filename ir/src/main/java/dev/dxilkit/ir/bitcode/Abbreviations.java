package dev.dxilkit.ir.bitcode;

import static dev.dxilkit.ir.bitstream.Abbreviation.array;
import static dev.dxilkit.ir.bitstream.Abbreviation.char6;
import static dev.dxilkit.ir.bitstream.Abbreviation.fixed;
import static dev.dxilkit.ir.bitstream.Abbreviation.literal;
import static dev.dxilkit.ir.bitstream.Abbreviation.vbr;

import dev.dxilkit.ir.bitcode.Codes.Block;
import dev.dxilkit.ir.bitcode.Codes.InConstants;
import dev.dxilkit.ir.bitcode.Codes.InFunction;
import dev.dxilkit.ir.bitstream.Abbreviation;
import java.util.Collections;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/** The layouts that make a shader's most frequent records small. A record that fits none is written in full. */
final class Abbreviations {
  /** The width of abbreviation ids in a block that has shared ones. */
  static final int ID_WIDTH = 4;

  /** The layouts for BLOCKINFO, by block. */
  static final SortedMap<Integer, List<Abbreviation>> SHARED = Collections.unmodifiableSortedMap(shared());

  private Abbreviations() {}

  private static SortedMap<Integer, List<Abbreviation>> shared() {
    SortedMap<Integer, List<Abbreviation>> shared = new TreeMap<>();
    shared.put(Block.SYMBOLS, List.of(
        new Abbreviation(fixed(3), vbr(8), array(), char6()),
        new Abbreviation(fixed(3), vbr(8), array(), fixed(8))));
    shared.put(Block.CONSTANTS, List.of(
        new Abbreviation(literal(InConstants.INTEGER), vbr(8)),
        new Abbreviation(literal(InConstants.SET_TYPE), vbr(6)),
        new Abbreviation(literal(InConstants.FLOAT), fixed(32))));
    shared.put(Block.FUNCTION, List.of(
        new Abbreviation(literal(InFunction.CALL), vbr(4), literal(InFunction.CALL_EXPLICIT_TYPE), array(), vbr(6)),
        new Abbreviation(literal(InFunction.BINARY), vbr(6), vbr(6), fixed(4), fixed(5)),
        new Abbreviation(literal(InFunction.BINARY), vbr(6), vbr(6), fixed(4)),
        new Abbreviation(literal(InFunction.EXTRACT_VALUE), vbr(6), fixed(3)),
        new Abbreviation(literal(InFunction.CAST), vbr(6), vbr(6), fixed(4))));
    return shared;
  }

  /** The layout for a record that is a number and a name. */
  static Abbreviation numberedName(int code) {
    return new Abbreviation(literal(code), vbr(6), array(), char6());
  }

  /** The layouts for a record that is one string. */
  static List<Abbreviation> strings(int code) {
    return List.of(new Abbreviation(literal(code), array(), char6()),
        new Abbreviation(literal(code), array(), fixed(8)));
  }
}
