package dev.dxilkit.executor.image;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.executor.pipeline.Buffer;
import dev.dxilkit.executor.pipeline.Extent;
import dev.dxilkit.executor.pipeline.Format;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PngTest {
  private static byte[] file(BufferedImage image) throws IOException {
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    ImageIO.write(image, "png", file);
    return file.toByteArray();
  }

  @ParameterizedTest
  @ValueSource(ints = {BufferedImage.TYPE_INT_RGB, BufferedImage.TYPE_INT_ARGB, BufferedImage.TYPE_BYTE_INDEXED})
  void everyKindOfColourFileGivesTheSameTexel(int type) throws IOException {
    BufferedImage image = new BufferedImage(1, 1, type);
    image.setRGB(0, 0, 0xFF3366CC);
    assertThat(Png.read("T", Format.SRGB8, 4, file(image)).longs()).containsExactly(0x33, 0x66, 0xCC, 0xFF);
  }

  @ParameterizedTest
  @CsvSource({BufferedImage.TYPE_BYTE_GRAY + ", 51, 0.2", BufferedImage.TYPE_USHORT_GRAY + ", 13107, 0.2",
      BufferedImage.TYPE_BYTE_BINARY + ", 1, 1"})
  void greysAreNotBent(int type, int sample, float grey) throws IOException {
    BufferedImage image = new BufferedImage(1, 1, type);
    image.getRaster().setSample(0, 0, 0, sample);
    assertThat(Png.read("T", Format.FLOAT32, 4, file(image)).floats()).containsExactly(grey, grey, grey, 1);
  }

  @Test
  void floatsAreClampedAndOneChannelIsGrey() {
    byte[] file = Png.write(Buffer.ofFloats("T", -1, Float.NaN, 0.5f, 9).withExtent(new Extent(4, 1, 1)));
    assertThat(Png.read("T", Format.UINT16, 2, file).longs()).containsExactly(0, 0, 0, 0, 32768, 32768, 65535, 65535);
  }

  @Test
  void everyTruncationAndChangedByteReadsOrGetsADiagnostic() {
    byte[] file = Png.write(Buffer.ofFloats("T", 0, 1).withExtent(new Extent(2, 1, 1)));
    for (int i = 0; i < file.length; i++) {
      byte[] changed = file.clone();
      changed[i] ^= 0x41;
      for (byte[] damaged : List.of(changed, Arrays.copyOf(file, i))) {
        assertThat(catchThrowable(() -> Png.read("T", Format.UNORM8, 4, damaged))).satisfiesAnyOf(
            thrown -> assertThat(thrown).isNull(),
            thrown -> assertThat(thrown).isInstanceOfAny(DiagnosticException.class, IllegalArgumentException.class));
      }
    }
  }
}
