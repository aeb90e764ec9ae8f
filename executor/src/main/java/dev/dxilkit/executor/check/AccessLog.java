package dev.dxilkit.executor.check;

import dev.dxilkit.executor.machine.AccessKind;
import org.jspecify.annotations.Nullable;

/**
 * The recent accesses of each unit of one memory. For each kind of access it keeps two threads, since one of any two
 * differs from whichever comes next.
 */
final class AccessLog {
  /** A record has its top bit set, and holds a thread's number above that of the instruction. Zero is no record. */
  static final int SITE_BITS = 20;

  private static final int PAGE_BITS = 12;
  private static final int PAGE = 1 << PAGE_BITS;
  private static final int SLOTS = 6;
  private static final int LOADS = 2 * AccessKind.LOAD.ordinal();
  private static final int STORES = 2 * AccessKind.STORE.ordinal();
  private static final int ATOMICS = 2 * AccessKind.ATOMIC.ordinal();

  private final @Nullable Page[] pages;
  private final int groupShift;
  private final boolean groupsShare;
  private long rival;
  private int rivalSlot;

  /** Arrays are made when a slot is first filled, since most memory sees only one kind of access, by one thread. */
  private static final class Page {
    private final long[] @Nullable [] records = new long[SLOTS][];
    private final int[][] epochs = new int[SLOTS][];
    private int[] stored = new int[0];
  }

  /**
   * Starts a log.
   *
   * @param threadBits how many low bits of a thread's number tell it from the rest of its group
   * @param groupsShare whether different groups reach the same memory, or each a copy that takes the last one's place
   */
  AccessLog(long units, int threadBits, boolean groupsShare) {
    pages = new Page[(int) (units >> PAGE_BITS) + 1];
    groupShift = SITE_BITS + threadBits;
    this.groupsShare = groupsShare;
  }

  /** Notes an access by a thread that has passed {@code epoch} barriers, and tells whether it races. */
  boolean races(AccessKind kind, int unit, long record, int epoch, int value) {
    Page page = pages[unit >> PAGE_BITS];
    if (page == null) {
      page = new Page();
      pages[unit >> PAGE_BITS] = page;
    }
    int at = unit & (PAGE - 1);
    int own = 2 * kind.ordinal();
    if ((own != LOADS && hasRival(page, LOADS, at, record, epoch))
        || (own != ATOMICS && hasRival(page, ATOMICS, at, record, epoch))) {
      return true;
    }
    if (hasRival(page, STORES, at, record, epoch)) {
      // Threads may all store one value, and then read it.
      boolean harmless = own == STORES ? page.stored[at] == value : isShared(page, at, record, epoch);
      if (!harmless) {
        return true;
      }
    }
    keep(page, own, at, record, epoch);
    if (own == STORES) {
      page.stored = page.stored.length == 0 ? new int[PAGE] : page.stored;
      page.stored[at] = value;
    }
    return false;
  }

  private boolean isShared(Page page, int at, long record, int epoch) {
    return isCurrent(page, STORES, at, record, epoch) && isCurrent(page, STORES + 1, at, record, epoch);
  }

  private boolean hasRival(Page page, int slots, int at, long record, int epoch) {
    return page.records[slots] != null
        && (isRival(page, slots, at, record, epoch) || isRival(page, slots + 1, at, record, epoch));
  }

  private boolean isRival(Page page, int slot, int at, long record, int epoch) {
    long[] records = page.records[slot];
    if (records == null || (records[at] ^ record) >>> SITE_BITS == 0 || !isCurrent(page, slot, at, record, epoch)) {
      return false;
    }
    rival = records[at];
    rivalSlot = slot;
    return true;
  }

  /** Tells whether a slot holds an access that no barrier orders before this one. */
  private boolean isCurrent(Page page, int slot, int at, long record, int epoch) {
    long[] records = page.records[slot];
    if (records == null || records[at] == 0) {
      return false;
    }
    return (records[at] ^ record) >>> groupShift == 0 ? page.epochs[slot][at] == epoch : groupsShare;
  }

  private void keep(Page page, int slots, int at, long record, int epoch) {
    int slot = isRival(page, slots, at, record, epoch) ? slots + 1 : slots;
    long[] records = page.records[slot];
    if (records == null) {
      records = new long[PAGE];
      page.records[slot] = records;
      page.epochs[slot] = new int[PAGE];
    }
    records[at] = record;
    page.epochs[slot][at] = epoch;
  }

  /** Returns the record of the access that the last race was with. */
  long rival() {
    return rival;
  }

  AccessKind rivalKind() {
    return AccessKind.values()[rivalSlot / 2];
  }
}
