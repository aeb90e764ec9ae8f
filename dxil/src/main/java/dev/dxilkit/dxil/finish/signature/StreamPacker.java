package dev.dxilkit.dxil.finish.signature;

import dev.dxilkit.dxil.metadata.signature.Interpretation;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Places the elements of one stream where DXC does, so that its stages link with ours. One that fits nowhere stays out.
 */
final class StreamPacker {
  static final int REGISTERS = 32;
  /** Clip and cull distances may take this many registers together. */
  private static final int DISTANCE_ROWS = 2;
  private static final int LAST_COLUMN = RegisterFile.COLUMNS - 1;

  private final RegisterFile registers = new RegisterFile(REGISTERS);
  private final RegisterFile distances = new RegisterFile(DISTANCE_ROWS);
  /** For each row of {@link #distances}, the register that it stands for. */
  private final int[] distanceRegisters = {Slot.NONE, Slot.NONE};

  /** Takes the elements as they come. Distances get whole registers, since more of them may follow. */
  void packPrefixStable(List<Slot> slots) {
    for (Slot slot : slots) {
      if (slot.use != Interpretation.CLIP_CULL) {
        registers.place(slot, 0, REGISTERS, isFactorArray(slot) ? LAST_COLUMN : 0);
      } else if (distances.place(slot)) {
        slot.row = reserveFor(slot) ? distanceRegisters[slot.row] : Slot.NONE;
      }
    }
  }

  private boolean reserveFor(Slot distance) {
    boolean isArray = distance.rows > 1;
    int first = distanceRegisters[0];
    if (distanceRegisters[distance.row + distance.rows - 1] == Slot.NONE) {
      boolean continues = isArray && first != Slot.NONE;
      Slot room = distance.resized(continues ? 1 : distance.rows, RegisterFile.COLUMNS);
      if (!registers.place(room, continues ? first + 1 : 0, REGISTERS, 0)) {
        return false;
      }
      for (int i = 0; i < room.rows; i++) {
        distanceRegisters[(continues ? 1 : distance.row) + i] = room.row + i;
      }
    }
    return !isArray || distanceRegisters[1] == distanceRegisters[0] + 1;
  }

  /** Takes the elements kind by kind, and within a kind the largest first. */
  void packOptimized(List<Slot> slots) {
    List<Slot> sorted = new ArrayList<>(slots);
    sorted.sort(Comparator.comparingInt(StreamPacker::turn).thenComparing(slot -> slot.interpolation)
        .thenComparingInt(slot -> -slot.rows).thenComparingInt(slot -> -slot.columns)
        .thenComparingInt(slot -> slot.id));
    List<Slot> clipAndCull = sorted.stream().filter(slot -> slot.use == Interpretation.CLIP_CULL).toList();
    for (Slot slot : sorted) {
      if (slot.use != Interpretation.CLIP_CULL) {
        registers.place(slot, 0, REGISTERS, isFactorArray(slot) ? LAST_COLUMN : 0);
      } else if (slot.equals(clipAndCull.getFirst())) {
        if (clipAndCull.stream().anyMatch(distance -> distance.rows > 1)) {
          packAdjacent(clipAndCull);
        } else {
          packRowByRow(clipAndCull);
        }
      }
    }
  }

  private static int turn(Slot slot) {
    boolean isWhole = slot.columns == RegisterFile.COLUMNS;
    return switch (slot.use) {
      case ARBITRARY -> isWhole ? 0 : 2;
      case SYSTEM_VALUE -> isWhole ? 0 : 3;
      case TESS_FACTOR -> isFactorArray(slot) ? 1 : 3;
      case CLIP_CULL -> 4;
      default -> 5;
    };
  }

  /** Finds two neighbouring registers that have room for all the distances. */
  private void packAdjacent(List<Slot> slots) {
    for (int row = 0; row + DISTANCE_ROWS <= REGISTERS; row++) {
      RegisterFile trial = registers.excerpt(row, DISTANCE_ROWS);
      if (slots.stream().allMatch(slot -> trial.place(slot.resized(slot.rows, slot.columns)))) {
        for (Slot slot : slots) {
          registers.place(slot, row, row + DISTANCE_ROWS, 0);
        }
        return;
      }
    }
  }

  /** Gathers the distances into two runs, and places each run as one element. */
  private void packRowByRow(List<Slot> slots) {
    List<List<Slot>> runs = List.of(new ArrayList<>(), new ArrayList<>());
    for (Slot slot : slots) {
      Slot trial = slot.resized(1, slot.columns);
      if (distances.place(trial)) {
        runs.get(trial.row).add(slot);
      }
    }
    for (List<Slot> run : runs) {
      Slot room = run.isEmpty() ? null : run.getFirst().resized(1, run.stream().mapToInt(slot -> slot.columns).sum());
      if (room != null && registers.place(room)) {
        int column = room.column;
        for (Slot slot : run) {
          registers.put(slot, room.row, column);
          column += slot.columns;
        }
      }
    }
  }

  private static boolean isFactorArray(Slot slot) {
    return slot.use == Interpretation.TESS_FACTOR && slot.rows > 1;
  }
}
