package dev.dxilkit.dxil.fuzz;

import dev.dxilkit.diagnostics.Source;
import dev.dxilkit.dxil.container.Container;
import dev.dxilkit.dxil.container.Part;
import dev.dxilkit.dxil.listing.Listing;
import dev.dxilkit.dxil.metadata.Samples;
import java.nio.file.Path;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Runs the fuzz targets, which throw at any fault but a diagnostic, on damaged copies of our own shaders. */
class FuzzTargetsTest {
  private static final Source TINT = Source.read(Path.of("../examples/tint.txt"));
  private static final Container SHADER = Listing.read(TINT).assemble();

  @Property(seed = "1", tries = 200)
  void survivesDamagedBitcode(@ForAll long seed) {
    BitcodeFuzzer.fuzzerTestOneInput(damaged(SHADER.program(Part.DEBUG_PROGRAM).bitcode(), seed));
  }

  @Property(seed = "2", tries = 200)
  void survivesADamagedPart(@ForAll long seed) {
    Container whole = SHADER.with(new Part(Part.RUNTIME_DATA, Samples.runtimeData()));
    Part part = whole.parts().get(Math.floorMod(seed, whole.parts().size()));
    ContainerFuzzer.fuzzerTestOneInput(whole.with(new Part(part.name(), damaged(part.data(), seed))).toBytes());
  }

  @Property(seed = "3", tries = 200)
  void survivesADamagedListing(@ForAll long seed) {
    ListingFuzzer.fuzzerTestOneInput(damaged(TINT.bytes(), seed));
  }

  private static byte[] damaged(byte[] bytes, long seed) {
    Random random = new Random(seed);
    byte[] copy = bytes.clone();
    for (int flips = 1 + random.nextInt(2); flips > 0; flips--) {
      copy[random.nextInt(copy.length)] ^= (byte) (1 << random.nextInt(8));
    }
    return copy;
  }
}
