package dev.dxilkit.benchmarks;

import java.util.List;
import java.util.Locale;

/** Draws speed-ups as SVG bars on a scale of powers of two, so that a loss looks as large as the same gain. */
final class Chart {
  private static final int ROW = 22;
  private static final int EVEN = 480;
  private static final int PER_DOUBLING = 50;

  private Chart() {}

  static String of(List<Race.Result> results) {
    StringBuilder bars = new StringBuilder();
    int y = 2 * ROW;
    for (Race.Result result : results) {
      int length = (int) (PER_DOUBLING * Math.log(result.speedUp()) / Math.log(2));
      bars.append(String.format(Locale.ROOT, """
            <text x="10" y="%d">%s</text>
            <rect x="%d" y="%d" width="%d" height="14" fill="%s"/>
            <text x="%d" y="%1$d">%.2fx %s</text>
          """, y, result.race().name().replace(Benchmarks.FURTHER, ""),
          EVEN + Math.min(0, length), y - 12, Math.abs(length),
          length < 0 ? "#c0504d" : "#3a7ca5", EVEN + Math.max(0, length) + 6, result.speedUp(),
          result.race().peerName()));
      y += ROW;
    }
    return String.format(Locale.ROOT, """
        <svg xmlns="http://www.w3.org/2000/svg" width="900" height="%d" font-family="sans-serif" font-size="13">
          <rect width="100%%" height="100%%" fill="white"/>
          <text x="10" y="18" font-weight="bold">Speed beside the peer, start-up included (log scale)</text>
          <line x1="%d" x2="%2$d" y1="26" y2="%1$d" stroke="#888"/>
        %s</svg>
        """, y, EVEN, bars);
  }
}
