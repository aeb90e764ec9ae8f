package dev.dxilkit.benchmarks;

import dev.dxilkit.benchmarks.Projects.Shader;
import dev.dxilkit.cli.Main;
import dev.dxilkit.cli.frame.Caller;
import dev.dxilkit.cli.frame.ExitStatus;
import dev.dxilkit.cli.frame.Terminal;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.Locale;

/** Times {@code diff} on DXC's container and ours for each shader, one pair after another in this JVM. */
final class DiffTimes {
  private DiffTimes() {}

  static String table(List<Shader> shaders) {
    List<Shader> pairs = shaders.stream().filter(shader -> !shader.stage().equals("lib")).toList();
    double[] times = new double[pairs.size()];
    int slowest = 0;
    int agreed = 0;
    int tooLarge = 0;
    for (int i = 0; i < times.length; i++) {
      OutputStream nowhere = OutputStream.nullOutputStream();
      Caller caller = new Caller(new Terminal(InputStream.nullInputStream(), nowhere, nowhere, false, false));
      long start = System.nanoTime();
      ExitStatus status = Main.run(Setup.command("diff", pairs.get(i).reference(), pairs.get(i).ours()), caller);
      times[i] = (System.nanoTime() - start) / 1e6;
      slowest = times[i] > times[slowest] ? i : slowest;
      agreed += status == ExitStatus.DONE ? 1 : 0;
      tooLarge += caller.ranOutOfMemory() ? 1 : 0;
    }
    double longest = times[slowest];
    return String.format(Locale.ROOT, """

        | Pairs for diff | Agree | Median | Slowest | Over a heap of %,d MB |
        |--:|--:|--:|---|--:|
        | %,d | %,d | %,.1f ms | %,.0f ms, %s | %d |""", Runtime.getRuntime().maxMemory() >> 20, times.length, agreed,
        Race.median(times), longest, pairs.get(slowest).name(), tooLarge);
  }
}
