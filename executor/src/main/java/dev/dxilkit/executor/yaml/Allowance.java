package dev.dxilkit.executor.yaml;

/** A limit on what a whole file asks for, since a short entry can ask for much. It is charged before any allocation. */
final class Allowance {
  /** A little more than a descriptor heap of Direct3D holds. */
  static final int HEAP_ENTRIES = 1 << 20;

  private final long limit;
  private final String what;
  private long spent;

  Allowance(long limit, String what) {
    this.limit = limit;
    this.what = what;
  }

  void spend(Node asker, long amount) {
    spent += amount;
    if (spent > limit) {
      throw asker.error("a pipeline file has at most " + limit + " " + what);
    }
  }
}
