package dev.dxilkit.cli.compile;

import dev.dxilkit.cli.frame.Invocation;
import dev.dxilkit.hlsl.IncludeHandler;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Reads each included file once in a command. The next command reads it anew, so no change can be missed. */
final class CallerIncludes implements IncludeHandler {
  @SuppressWarnings("ArrayRecordComponent")
  private record Found(byte @Nullable [] bytes) {}

  private final Invocation call;
  private final Map<Path, Found> files = new ConcurrentHashMap<>();

  CallerIncludes(Invocation call) {
    this.call = call;
  }

  @Override
  public byte @Nullable [] read(Path path) {
    Found found = files.get(path);
    if (found == null) {
      File file = call.resolve(path).toFile();
      Found fresh = new Found(file.exists() && !file.isDirectory() ? call.read(path) : null);
      Found earlier = files.putIfAbsent(path, fresh);
      found = earlier == null ? fresh : earlier;
    }
    return found.bytes();
  }

  @Override
  public List<String> list(Path folder) {
    return FILES.list(call.resolve(folder));
  }

  @Override
  public Object identity(Path path) {
    return call.real(path);
  }
}
