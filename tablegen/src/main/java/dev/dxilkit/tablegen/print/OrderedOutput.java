package dev.dxilkit.tablegen.print;

import dev.dxilkit.diagnostics.DeepStack;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Future;
import java.util.concurrent.Semaphore;
import java.util.function.Function;

/** Lets threads make the pieces of a text side by side, and write them in order. */
final class OrderedOutput {
  /** Makes the pieces that one thread is given. */
  interface Runner {
    void print(int piece);
  }

  /** How much a thread gathers before it waits for its turn to write. */
  private static final int AHEAD_BYTES = 4 << 20;
  /** More threads would only wait for the one that writes. */
  private static final int MOST_THREADS = 4;
  private static final int PIECES_WORTH_A_THREAD = 8;

  private final OutputStream stream;
  private final int pieces;
  private final List<Lane> lanes = new ArrayList<>();
  private volatile boolean failed;

  private OrderedOutput(OutputStream stream, int pieces) {
    this.stream = stream;
    this.pieces = pieces;
  }

  /** Writes all pieces. Each thread makes its own runner, for an output of its own. */
  static void run(OutputStream stream, int pieces, Function<Output, Runner> runners) {
    int cores = Math.min(Runtime.getRuntime().availableProcessors(), MOST_THREADS);
    new OrderedOutput(stream, pieces).run(Math.clamp(pieces / PIECES_WORTH_A_THREAD, 1, cores), runners);
  }

  private void run(int threads, Function<Output, Runner> runners) {
    for (int i = 0; i < threads; i++) {
      lanes.add(new Lane(i));
    }
    List<Future<Lane>> running = new ArrayList<>();
    for (Lane lane : lanes) {
      running.add(DeepStack.start(() -> lane.run(runners)));
    }
    DeepStack.joinAll(running);
  }

  /** One thread's share: every n-th piece. Its first write of a piece waits until the piece before is written. */
  private final class Lane extends OutputStream {
    private final int first;
    private final Semaphore baton;
    private boolean hasTurn;

    Lane(int first) {
      this.first = first;
      baton = new Semaphore(first == 0 ? 1 : 0);
    }

    Lane run(Function<Output, Runner> runners) {
      Semaphore next = lanes.get((first + 1) % lanes.size()).baton;
      try {
        Output output = new Output(this, AHEAD_BYTES);
        Runner runner = runners.apply(output);
        for (int piece = first; piece < pieces && !failed; piece += lanes.size()) {
          runner.print(piece);
          output.flush();
          hasTurn = false;
          next.release();
        }
        return this;
      } catch (RuntimeException | Error e) {
        failed = true;
        throw e;
      } finally {
        if (failed) {
          next.release();
        }
      }
    }

    @Override
    public void write(byte[] bytes, int start, int length) throws IOException {
      if (!hasTurn) {
        baton.acquireUninterruptibly();
        hasTurn = true;
      }
      if (!failed) {
        stream.write(bytes, start, length);
      }
    }

    @Override
    public void write(int value) throws IOException {
      write(new byte[] {(byte) value}, 0, 1);
    }
  }
}
