package dev.dxilkit.dxil.validation.context;

/** The newest versions that this validator knows. */
public final class MetadataLimits {
  /** The minor number of the preview shader model, and of its DXIL version. */
  public static final int PREVIEW_MINOR = 10;
  /** The minor number of {@code lib_6_x}, a library that is only for linking. */
  public static final int OFFLINE_MINOR = 15;

  private MetadataLimits() {}
}
