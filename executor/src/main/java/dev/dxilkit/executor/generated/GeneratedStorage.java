package dev.dxilkit.executor.generated;

import dev.dxilkit.dxil.metadata.resource.ResourceKind;
import dev.dxilkit.executor.machine.AccessKind;
import dev.dxilkit.executor.math.IntegerOp;
import dev.dxilkit.executor.math.Operation;
import dev.dxilkit.executor.math.Scalar;
import dev.dxilkit.executor.memory.Words;
import dev.dxilkit.executor.pipeline.Sampler;
import dev.dxilkit.executor.resource.Component;
import dev.dxilkit.executor.resource.Location;
import dev.dxilkit.executor.resource.Lookup;
import dev.dxilkit.executor.resource.Misuse;
import dev.dxilkit.executor.resource.Range;
import dev.dxilkit.executor.resource.Storage;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** A buffer or texture with no end, whose contents are made up. It is read and written through a trial. */
final class GeneratedStorage implements Storage {
  private static final Guess SIZE = Guess.of(Guess.Kind.SIZE);
  private static final Guess RANDOM = Guess.of(Guess.Kind.RANDOM);
  private static final int MOST_LEVELS = 8;

  /** What a shader can ask of a resource beside its contents. */
  private enum Fact {
    SIZE(" size.$c"), PATTERN(" pattern of samples"), COUNTER(" counter"), UNMAPPED(" unmapped at ($x, $y, $z)"),
    SAMPLE_POSITION(" position.$c of sample $x"), FEEDBACK(" feedback $y of lane $x");

    private final String pattern;

    Fact(String pattern) {
      this.pattern = pattern;
    }
  }

  private final Trial trial;
  private final Range range;
  private final String key;
  private final String name;
  private final boolean typed;
  private final Area area;
  private final Map<Fact, Area> facts = new EnumMap<>(Fact.class);

  GeneratedStorage(Trial trial, Range range, int index) {
    this.trial = trial;
    this.range = range;
    // Made-up indices collide, where a real heap has one view in each entry. So each kind of view has its own contents.
    key = range.slot(index) + range.kind() + range.writable() + range.stride();
    name = range.describe(index);
    typed = range.kind().isTyped() || range.kind() == ResourceKind.TBUFFER;
    area = new Area(key, name, pattern());
  }

  private String pattern() {
    if (!range.kind().isTexture()) {
      return typed ? " [$x].$c" : " byte $a";
    }
    String level = range.kind().isMultisampled() ? " of sample $w" : range.writable() ? "" : " of level $w";
    return List.of(" [$x].$c", " [$x, $y].$c", " [$x, $y, $z].$c").get(Math.min(range.coordinates(), 3) - 1) + level;
  }

  @Override
  public String description() {
    return "the generated " + range.kind();
  }

  private Area area(Fact fact) {
    return facts.computeIfAbsent(fact, absent -> new Area(key + fact, name, fact.pattern));
  }

  private Spot spot(Location at, Component component) {
    if (!typed) {
      return Spot.atAddress(area, component.address(at, range.stride()));
    }
    int coordinates = range.coordinates();
    boolean hasLevel = range.kind().isMultisampled() || (range.kind().isTexture() && !range.writable());
    return new Spot(area, at.x(), coordinates > 1 ? at.y() : 0, coordinates > 2 ? at.z() : 0, hasLevel ? at.level() : 0,
        component.index());
  }

  /** Returns where the word that holds a spot is kept. The second word of a 64-bit value follows the first. */
  private Spot word(Spot spot, int index) {
    if (typed) {
      return index == 0 ? spot : new Spot(area, spot.x(), spot.y(), spot.z(), spot.w(), spot.component() + 1);
    }
    return index == 0 && (spot.x() & 3) == 0 ? spot : Spot.atAddress(area, (spot.address() & -4L) + 4L * index);
  }

  private int readWord(Outputs outputs, Spot word, Guess guess) {
    Long written = range.writable() ? outputs.values().get(word) : null;
    return written != null ? written.intValue() : trial.initial(word, guess);
  }

  private long read(Outputs outputs, Spot spot, Scalar type, Guess guess) {
    if (type.words() == 2) {
      return Words.join(readWord(outputs, word(spot, 0), type.isFloat() ? RANDOM : guess), readWord(outputs,
          word(spot, 1), Guess.of(type.isFloat() ? Guess.Kind.HIGH_OF_DOUBLE : Guess.Kind.HIGH_OF_LONG)));
    }
    if (typed || type.bits() == Integer.SIZE) {
      return Trial.fromWord(Integer.toUnsignedLong(readWord(outputs, word(spot, 0), guess.readAs(type))), type);
    }
    Guess pair = Guess.of(type.isFloat() || guess.kind() == Guess.Kind.HALVES ? Guess.Kind.HALVES : Guess.Kind.SHORTS);
    return Words.part(readWord(outputs, word(spot, 0), pair), spot.x(), type.bytes()) & type.mask();
  }

  /** Returns what a spot holds after a run of either shader. */
  long contents(Outputs outputs, Spot spot, Scalar type) {
    return read(outputs, spot, type, RANDOM);
  }

  private void write(Spot spot, Component component, long bits) {
    if (!range.writable()) {
      throw new Misuse("is read-only");
    }
    Outputs outputs = trial.outputs();
    Scalar type = component.type();
    int[] words = {(int) bits, (int) (bits >>> Integer.SIZE)};
    if (typed && type == Scalar.F16) {
      words[0] = (int) Scalar.F32.encode(type.decode(bits));
    } else if (!typed && type.bits() < Integer.SIZE) {
      words[0] = readWord(outputs, word(spot, 0), Guess.of(Guess.Kind.HALVES));
      Words.set(words, spot.x() & 3, type.bytes(), bits);
    }
    for (int i = 0; i < type.words(); i++) {
      outputs.values().put(word(spot, i), Integer.toUnsignedLong(words[i]));
    }
    if (!component.padding()) {
      outputs.markStored(spot, type, this);
    }
    trial.spend(3);
  }

  @Override
  public long load(Location at, Component component) {
    trial.spend(1);
    Spot spot = spot(at, component);
    long bits = read(trial.outputs(), spot, component.type(), trial.guess(component.read()));
    return range.writable() ? trial.access(AccessKind.LOAD, spot, at.lane(), component.type(), bits) : bits;
  }

  @Override
  public void store(Location at, Component component, long bits) {
    Spot spot = spot(at, component);
    write(spot, component, trial.access(AccessKind.STORE, spot, at.lane(), component.type(), bits));
  }

  @Override
  public long update(Location at, Component component, Operation operation, long value, long comparand) {
    Spot spot = spot(at, component);
    Scalar type = component.type();
    long old = read(trial.outputs(), spot, type, trial.guess(component.read()));
    write(spot, component, operation.apply(type, old, value, comparand, 0));
    long result = trial.access(AccessKind.ATOMIC, spot, at.lane(), type, old);
    if (result != old && (operation == IntegerOp.EXCHANGE || operation == IntegerOp.COMPARE_EXCHANGE)) {
      trial.history(spot).contest();
    }
    return result;
  }

  @Override
  public int count(int lane, boolean up) {
    trial.spend(2);
    Spot spot = new Spot(area(Fact.COUNTER), 0, 0);
    int old = readWord(trial.outputs(), spot, SIZE);
    int next = up ? old + 1 : old - 1;
    trial.outputs().put(spot, Scalar.I32, Integer.toUnsignedLong(next));
    return (int) trial.access(AccessKind.ATOMIC, spot, lane, Scalar.I32, up ? old : next);
  }

  @Override
  public int dimension(Location at, Component field) {
    Spot spot = new Spot(area(Fact.SIZE), 0, field.index());
    if (field.index() == 3) {
      return Math.max(1, trial.inputBelow(MOST_LEVELS + 1, spot, SIZE));
    }
    int size = trial.input(spot, SIZE);
    boolean shrinks = range.kind().isTexture() && !range.writable() && field.index() < range.dimensions();
    return Math.max(1, shrinks ? size >> at.level() : size);
  }

  @Override
  public boolean isMapped(Location at, Component last) {
    int coordinates = range.coordinates();
    Spot spot = new Spot(area(Fact.UNMAPPED), at.x(), coordinates > 1 ? at.y() : 0, coordinates > 2 ? at.z() : 0, 0, 0);
    return trial.input(spot, Guess.of(Guess.Kind.RARELY)) == 0;
  }

  @Override
  public long samplePosition(Location at, Component axis) {
    return trial.input(new Spot(area(Fact.SAMPLE_POSITION), at.level(), axis.index()), RANDOM, axis.type());
  }

  @Override
  public void sample(Lookup lookup, Range declared, Sampler sampler) {
    trial.spend(3);
    Pattern.sample(trial.input(new Spot(area(Fact.PATTERN), 0, 0), RANDOM), lookup, range, sampler);
  }

  @Override
  public void recordFeedback(int lane, long sampled) {
    int earlier = 0;
    while (trial.outputs().values().containsKey(new Spot(area(Fact.FEEDBACK), lane, earlier, 0, 0, 0))) {
      earlier++;
    }
    trial.spend(earlier);
    trial.outputs().put(new Spot(area(Fact.FEEDBACK), lane, earlier, 0, 0, 0), Scalar.F32, sampled);
  }
}
