package dev.dxilkit.cli.frame;

import java.lang.module.ModuleDescriptor;
import java.util.Optional;

/** The name of this release. */
public final class Release {
  private Release() {}

  /** What {@code --version} prints. */
  public static String line() {
    Optional<ModuleDescriptor> module = Optional.ofNullable(Release.class.getModule().getDescriptor());
    return "dxilkit " + module.flatMap(ModuleDescriptor::rawVersion).orElse("(no version)") + "\n";
  }
}
