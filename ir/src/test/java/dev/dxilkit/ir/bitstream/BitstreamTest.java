package dev.dxilkit.ir.bitstream;

import static dev.dxilkit.ir.bitstream.Abbreviation.array;
import static dev.dxilkit.ir.bitstream.Abbreviation.char6;
import static dev.dxilkit.ir.bitstream.Abbreviation.fixed;
import static dev.dxilkit.ir.bitstream.Abbreviation.literal;
import static dev.dxilkit.ir.bitstream.Abbreviation.vbr;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dxilkit.ir.bitstream.BitstreamReader.Entry;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class BitstreamTest {
  private static final int MAGIC = 0xDEC04342;

  sealed interface Item {}

  record Row(int code, List<Long> operands) implements Item {}

  record Block(int id, List<Item> items) implements Item {}

  @Provide
  Arbitrary<Block> blocks() {
    return blocks(3);
  }

  private static Arbitrary<Block> blocks(int depth) {
    Arbitrary<List<Long>> operands = Arbitraries.oneOf(Arbitraries.longs().list().ofMaxSize(5),
        Arbitraries.longs().between(0, 9).list().ofMaxSize(3),
        Arbitraries.longs().between('X', 'c').list().ofMaxSize(70));
    Arbitrary<Item> rows = Combinators.combine(Arbitraries.integers().between(0, 4), operands).as(Row::new);
    Arbitrary<Item> items = depth == 0 ? rows : Arbitraries.<Item>oneOf(rows, rows, rows, blocks(depth - 1));
    return Combinators.combine(Arbitraries.integers().between(8, 10), items.list().ofMaxSize(6)).as(Block::new);
  }

  @Property(seed = "1", tries = 300)
  void readsWhatWasWritten(@ForAll("blocks") Block block) {
    assertThat(read(write(block))).isEqualTo(block);
  }

  @Property(seed = "2", tries = 100)
  void refusesEveryTruncation(@ForAll("blocks") Block block, @ForAll int cut) {
    byte[] bytes = write(block);
    byte[] shorter = Arrays.copyOf(bytes, bytes.length - 1 - Math.floorMod(cut, 8));
    assertThatThrownBy(() -> read(shorter)).isInstanceOf(BitstreamException.class).hasMessageContaining("truncated");
  }

  @Example
  void packsBitsAsTheFormatSays() {
    BitstreamWriter out = new BitstreamWriter(MAGIC);
    out.enterBlock(8, 3);
    out.add(1);
    out.emit(1);
    out.exitBlock();
    assertThat(HexFormat.of().formatHex(out.toBytes())).isEqualTo("4243c0de" + "210c0000" + "01000000" + "0b820000");
  }

  @Example
  void trustsNoOperandCount() {
    byte[] bytes = HexFormat.of().parseHex("4243c0de" + "210c0000" + "02000000" + "0bfeffff" + "07000000");
    assertThatThrownBy(() -> read(bytes)).hasMessageContaining("operands, but only");
  }

  @Example
  void skipsABlockByItsLength() {
    Row last = new Row(2, List.of(7L));
    BitstreamReader in = new BitstreamReader(write(new Block(8, List.of(new Block(9, List.of(last, last)), last))));
    in.next();
    in.enterBlock();
    assertThat(in.nextRecord()).isTrue();
    assertThat(in.operand(0)).isEqualTo(7);
    assertThat(in.nextRecord()).isFalse();
  }

  private static byte[] write(Block block) {
    BitstreamWriter out = new BitstreamWriter(MAGIC);
    out.writeBlockInfo(new TreeMap<>(Map.of(
        8, List.of(new Abbreviation(literal(1), array(), char6())),
        9, List.of(new Abbreviation(fixed(2), fixed(3), vbr(2)), new Abbreviation(literal(2), array(), fixed(7))))));
    write(out, block);
    return out.toBytes();
  }

  private static void write(BitstreamWriter out, Block block) {
    out.enterBlock(block.id, block.id - 5);
    out.define(new Abbreviation(literal(3), vbr(32), array(), vbr(5)));
    for (Item item : block.items) {
      switch (item) {
        case Block inner -> write(out, inner);
        case Row row -> {
          for (long operand : row.operands) {
            out.add(operand);
          }
          out.emit(row.code);
        }
      }
    }
    out.exitBlock();
  }

  private static Block read(byte[] bytes) {
    BitstreamReader in = new BitstreamReader(bytes);
    assertThat(in.next()).isEqualTo(Entry.BLOCK);
    Block block = readBlock(in);
    assertThat(in.next()).isEqualTo(Entry.END);
    return block;
  }

  private static Block readBlock(BitstreamReader in) {
    Block block = new Block(in.code(), new ArrayList<>());
    in.enterBlock();
    for (Entry entry = in.next(); entry != Entry.END; entry = in.next()) {
      if (entry == Entry.BLOCK) {
        block.items.add(readBlock(in));
      } else {
        List<Long> operands = new ArrayList<>();
        for (int i = 0; i < in.size(); i++) {
          operands.add(in.operand(i));
        }
        block.items.add(new Row(in.code(), operands));
      }
    }
    return block;
  }
}
