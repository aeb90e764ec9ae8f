package dev.dxilkit.dxil.fuzz;

import dev.dxilkit.dxil.container.Container;
import dev.dxilkit.dxil.container.Part;
import dev.dxilkit.dxil.container.Program;
import dev.dxilkit.dxil.listing.Listing;
import dev.dxilkit.ir.bitcode.BitcodeReader;
import dev.dxilkit.ir.bitcode.BitcodeWriter;
import java.util.List;

/**
 * A Jazzer target: any bitcode is listed and reflected, and what reads without a fault can be written and read again.
 */
public final class BitcodeFuzzer {
  private static final Program.Header HEADER = new Program.Header(5, 6, 0, 1, 0);

  private BitcodeFuzzer() {}

  public static void fuzzerTestOneInput(byte[] bitcode) {
    Part program = new Part(Part.PROGRAM, new Program(HEADER, bitcode).toBytes());
    ContainerFuzzer.fuzzerTestOneInput(Container.of(List.of(program)).toBytes());
    if (ContainerFuzzer
        .allowRefusal(() -> BitcodeWriter.write(BitcodeReader.read(bitcode))) instanceof byte[] written) {
      BitcodeReader.read(written);
      ContainerFuzzer.allowRefusal(() -> Listing.of(BitcodeReader.read(bitcode)).assemble());
    }
  }
}
