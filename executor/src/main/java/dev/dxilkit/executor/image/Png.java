package dev.dxilkit.executor.image;

import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.executor.math.Scalar;
import dev.dxilkit.executor.pipeline.Buffer;
import dev.dxilkit.executor.pipeline.Extent;
import dev.dxilkit.executor.pipeline.Format;
import dev.dxilkit.executor.resource.Contents;
import dev.dxilkit.executor.resource.Texels;
import java.awt.Transparency;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.ComponentColorModel;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.awt.image.WritableRaster;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Objects;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.ImageWriter;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/**
 * Converts between textures and PNG files. A picture's numbers are taken as they are, with no colour management: 0 to
 * 1 in a float or normalized format, the stored bytes in an sRGB one, and the integers in any other.
 */
public final class Png {
  private static final int CHANNELS = 4;
  private static final int BYTE_MAX = 0xFF;
  private static final int SHORT_MAX = 0xFFFF;

  private Png() {}

  /**
   * Returns a 2D texture with the first channels of a picture: red, green, blue and alpha.
   *
   * @throws DiagnosticException if the bytes are no PNG file
   * @throws IllegalArgumentException if the picture is too large for a texture
   */
  public static Buffer read(String name, Format format, int channels, byte[] file) {
    ImageReader reader = ImageIO.getImageReadersByFormatName("png").next();
    try (ImageInputStream in = new MemoryCacheImageInputStream(new ByteArrayInputStream(file))) {
      reader.setInput(in, true, true);
      Extent extent = new Extent(reader.getWidth(0), reader.getHeight(0), 1);
      Buffer texture = Buffer.filled(name, format, (long) extent.texelsBefore(1) * channels * format.size(), 0)
          .withChannels(channels).withExtent(extent);
      return fill(texture, reader.read(0));
    } catch (IOException e) {
      throw new DiagnosticException("not a PNG file, or a damaged one: " + e.getMessage());
    } finally {
      reader.dispose();
    }
  }

  private static Buffer fill(Buffer texture, BufferedImage image) {
    Contents contents = new Contents();
    Texels texels = contents.target(plain(texture));
    int max = image.getColorModel().getComponentSize(0) > Byte.SIZE ? SHORT_MAX : BYTE_MAX;
    boolean numbers = holdsNumbers(texture.format());
    int[] pixel = new int[CHANNELS];
    for (int i = 0; i < image.getWidth() * image.getHeight(); i++) {
      pixel(image, i % image.getWidth(), i / image.getWidth(), max, pixel);
      for (int channel = 0; channel < CHANNELS; channel++) {
        texels.store(i, channel, numbers ? Scalar.F64 : Scalar.I64,
            numbers ? Scalar.F64.encode((double) pixel[channel] / max) : pixel[channel]);
      }
    }
    return Objects.requireNonNull(contents.written(texture));
  }

  /** The library's own conversion to RGB would bend greys and drop the low byte of 16. */
  private static void pixel(BufferedImage image, int x, int y, int max, int[] into) {
    image.getRaster().getPixel(x, y, into);
    if (image.getColorModel() instanceof IndexColorModel palette) {
      int index = into[0];
      into[0] = palette.getRed(index);
      into[1] = palette.getGreen(index);
      into[2] = palette.getBlue(index);
      into[3] = palette.getAlpha(index);
      return;
    }
    int bands = image.getRaster().getNumBands();
    into[3] = image.getColorModel().hasAlpha() ? into[bands - 1] : max;
    if (bands < 3) {
      into[1] = into[0];
      into[2] = into[0];
    }
  }

  private static boolean holdsNumbers(Format format) {
    return format.isFloat() || Texels.isEncoded(format);
  }

  /** A picture holds sRGB values already. */
  private static Buffer plain(Buffer texture) {
    return texture.format() == Format.SRGB8 ? texture.as(Format.UNORM8).withChannels(texture.channels()) : texture;
  }

  /**
   * Returns the first level, slice and layer of a texture as a PNG file, of 8 bits for a format of bytes and else 16.
   * One channel is grey.
   *
   * @throws DiagnosticException if the buffer has no size as a texture
   */
  public static byte[] write(Buffer texture) {
    Extent extent = texture.extent();
    if (extent == null || texture.format().size() == Long.BYTES) {
      throw new DiagnosticException(
          "'" + texture.name() + "' is no picture: that needs a size (OutputProps) and channels of up to 32 bits");
    }
    int max = texture.format().size() == 1 ? BYTE_MAX : SHORT_MAX;
    ColorModel model = new ComponentColorModel(ColorSpace.getInstance(ColorSpace.CS_sRGB), true, false,
        Transparency.TRANSLUCENT, max == BYTE_MAX ? DataBuffer.TYPE_BYTE : DataBuffer.TYPE_USHORT);
    WritableRaster raster = model.createCompatibleWritableRaster(extent.width(), extent.height());
    Texels texels = Texels.of(plain(texture));
    int[] row = new int[extent.width() * CHANNELS];
    for (int y = 0; y < extent.height(); y++) {
      for (int i = 0; i < row.length; i++) {
        row[i] = sample(texture, texels, (long) y * extent.width() + i / CHANNELS, i % CHANNELS, max);
      }
      raster.setPixels(0, y, extent.width(), 1, row);
    }
    return encode(new BufferedImage(model, raster, false, null));
  }

  private static int sample(Buffer texture, Texels texels, long element, int channel, int max) {
    int channels = texture.format().isPacked() ? CHANNELS : texture.channels();
    if (channel == 3 && channels < CHANNELS) {
      return max;
    }
    int source = channels == 1 ? 0 : channel;
    return holdsNumbers(texture.format())
        ? Math.clamp(Math.round(texels.number(element, source) * max), 0, max)
        : Math.clamp(texels.load(element, source, Scalar.I64), 0, max);
  }

  private static byte[] encode(BufferedImage image) {
    ImageWriter writer = ImageIO.getImageWritersByFormatName("png").next();
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    try (ImageOutputStream out = new MemoryCacheImageOutputStream(file)) {
      writer.setOutput(out);
      writer.write(image);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } finally {
      writer.dispose();
    }
    return file.toByteArray();
  }
}
