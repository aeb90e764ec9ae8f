package dev.dxilkit.dxil.fuzz;

import dev.dxilkit.diagnostics.Source;
import dev.dxilkit.dxil.container.Container;
import dev.dxilkit.dxil.container.Part;
import dev.dxilkit.dxil.listing.Listing;

/** A Jazzer target: any text is refused, or assembles to a container whose bitcode is well-formed. */
public final class ListingFuzzer {
  private ListingFuzzer() {}

  public static void fuzzerTestOneInput(byte[] text) {
    Object result = ContainerFuzzer.allowRefusal(() -> Listing.read(Source.of("fuzz.txt", text)).assemble());
    if (result instanceof Container container) {
      container.module(Part.PROGRAM);
      ContainerFuzzer.fuzzerTestOneInput(container.toBytes());
    }
  }
}
