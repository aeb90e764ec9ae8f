package dev.dxilkit.executor.resource;

/** An op does with a resource what Direct3D leaves undefined. The step adds the thread and the resource. */
public final class Misuse extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** The message is a sentence whose subject, the resource, is left out. */
  public Misuse(String message) {
    super(message, null, false, false);
  }
}
