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

  private final @Nullable Page[] pages;
  private final int groupShift;
  private final boolean groupsShare;
  private long rival;
  private AccessKind rivalKind = AccessKind.LOAD;

  /** One step's accesses, by lane. */
  static final class Accesses {
    /** The unit that each lane touches, or -1. */
    final int[] units;
    /** Each lane's record, without its instruction. */
    final long[] threads;
    /** The barriers that each lane has passed. */
    int[] epochs;
    /** The fewest and the most barriers that any lane of the batch has passed. */
    int earliest;
    int latest;
    int[] stored;
    AccessKind kind = AccessKind.LOAD;
    int site;

    Accesses(int lanes) {
      units = new int[lanes];
      threads = new long[lanes];
      epochs = units;
      stored = units;
    }
  }

  /** One access of each unit of a page. Most memory sees one kind of access by one thread, so slots are made late. */
  private static final class Slot {
    private final long[] records = new long[PAGE];
    private final int[] epochs = new int[PAGE];
    private @Nullable Slot second;
    /** No record here or in the second slot is of a later epoch. */
    private int latest;
  }

  private static final class Page {
    private final @Nullable Slot[] slots = new Slot[AccessKind.values().length];
    private int[] stored = {};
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

  /** Notes some lanes' accesses in order, and returns the first lane that races, or -1. */
  int add(Accesses accesses, int from, int to) {
    int[] units = accesses.units;
    for (int lane = from, end; lane < to; lane = end) {
      int number = units[lane] >> PAGE_BITS;
      end = lane + 1;
      while (end < to && units[end] >> PAGE_BITS == number) {
        end++;
      }
      int racing = number < 0 ? -1 : add(page(number), accesses, lane, end);
      if (racing >= 0) {
        return racing;
      }
    }
    return -1;
  }

  private Page page(int number) {
    Page page = pages[number];
    if (page == null) {
      page = new Page();
      pages[number] = page;
    }
    return page;
  }

  private int add(Page page, Accesses accesses, int from, int to) {
    AccessKind kind = accesses.kind;
    for (int other = 0; other < page.slots.length; other++) {
      Slot first = page.slots[other];
      // Within groups, a barrier that all have passed since leaves nothing to race with.
      if (first == null || other == kind.ordinal() || (!groupsShare && first.latest < accesses.earliest)) {
        continue;
      }
      for (Slot slot = first; slot != null; slot = slot.second) {
        for (int lane = firstRival(slot, accesses, from, to); lane < to; lane =
            firstRival(slot, accesses, lane + 1, to)) {
          // Threads may all store one value, and then read it.
          if (other != AccessKind.STORE.ordinal() || !isStoredTwice(page, accesses, lane)) {
            return found(slot, AccessKind.values()[other], accesses, lane);
          }
        }
      }
    }
    Slot own = page.slots[kind.ordinal()];
    if (own == null) {
      own = new Slot();
      page.slots[kind.ordinal()] = own;
      page.stored = kind == AccessKind.STORE ? new int[PAGE] : page.stored;
    }
    own.latest = accesses.latest;
    return kind == AccessKind.STORE ? store(own, page.stored, accesses, from, to) : keep(own, accesses, from, to);
  }

  private int firstRival(Slot slot, Accesses accesses, int from, int to) {
    int[] units = accesses.units;
    long[] threads = accesses.threads;
    int[] epochs = accesses.epochs;
    int lane = from;
    while (lane < to && !isRival(slot, units[lane] & (PAGE - 1), threads[lane], epochs[lane])) {
      lane++;
    }
    return lane;
  }

  private boolean isStoredTwice(Page page, Accesses accesses, int lane) {
    int at = accesses.units[lane] & (PAGE - 1);
    return page.slots[AccessKind.STORE.ordinal()] instanceof Slot first && first.second instanceof Slot second
        && isCurrent(first, at, accesses.threads[lane], accesses.epochs[lane])
        && isCurrent(second, at, accesses.threads[lane], accesses.epochs[lane]);
  }

  private int store(Slot slot, int[] stored, Accesses accesses, int from, int to) {
    for (int lane = from; lane < to; lane++) {
      int at = accesses.units[lane] & (PAGE - 1);
      long thread = accesses.threads[lane];
      int epoch = accesses.epochs[lane];
      for (Slot each = slot; each != null; each = each.second) {
        if (isRival(each, at, thread, epoch) && stored[at] != accesses.stored[lane]) {
          return found(each, AccessKind.STORE, accesses, lane);
        }
      }
      stored[at] = accesses.stored[lane];
      keep(slot, at, thread | accesses.site, epoch);
    }
    return -1;
  }

  private int keep(Slot slot, Accesses accesses, int from, int to) {
    for (int lane = from; lane < to; lane++) {
      keep(slot, accesses.units[lane] & (PAGE - 1), accesses.threads[lane] | accesses.site, accesses.epochs[lane]);
    }
    return -1;
  }

  private void keep(Slot first, int at, long record, int epoch) {
    Slot slot = first;
    if (isRival(first, at, record, epoch)) {
      slot = first.second == null ? new Slot() : first.second;
      first.second = slot;
    }
    slot.records[at] = record;
    slot.epochs[at] = epoch;
  }

  private boolean isRival(Slot slot, int at, long thread, int epoch) {
    return (slot.records[at] ^ thread) >>> SITE_BITS != 0 && isCurrent(slot, at, thread, epoch);
  }

  /** Tells whether a slot holds an access that no barrier orders before this one. */
  private boolean isCurrent(Slot slot, int at, long thread, int epoch) {
    long record = slot.records[at];
    return (record ^ thread) >>> groupShift == 0 ? slot.epochs[at] == epoch : groupsShare && record != 0;
  }

  private int found(Slot slot, AccessKind kind, Accesses accesses, int lane) {
    rival = slot.records[accesses.units[lane] & (PAGE - 1)];
    rivalKind = kind;
    return lane;
  }

  /** Returns the record of the access that the last race was with. */
  long rival() {
    return rival;
  }

  AccessKind rivalKind() {
    return rivalKind;
  }
}
