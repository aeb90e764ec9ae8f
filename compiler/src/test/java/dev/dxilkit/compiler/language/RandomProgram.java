package dev.dxilkit.compiler.language;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.StringJoiner;
import java.util.function.ToIntFunction;

/** A random HLSL program over integers, made together with the Java that evaluates it directly. */
final class RandomProgram {
  static final int WORDS = 12;
  /** The same words as scalars, a vector, an array and a matrix in a struct, so that every kind of place is used. */
  private static final String[] NAMES = {"s.a", "s.b", "s.v.x", "s.v.y", "s.v.z", "g", "t[0]", "t[1]", "t[2]", "t[3]",
      "s.m[0].y", "s.m._m10"};

  private enum Exit {
    NONE, BREAK, CONTINUE, RETURN
  }

  private interface Action {
    Exit run(int[] words);
  }

  private record Value(String text, ToIntFunction<int[]> meaning) {}

  private record Step(String text, Action meaning) {}

  private final Random random;
  private final List<Step> functions = new ArrayList<>();
  private final StringBuilder text = new StringBuilder("struct S { int a, b; int3 v; int2x2 m; };\nstatic int g;\n");
  private int counters;

  RandomProgram(long seed) {
    random = new Random(seed);
    for (int i = 0; i < 3; i++) {
      Step body = block(3, false);
      text.append("void f").append(i).append("(inout S s, inout int t[4]) ").append(body.text).append('\n');
      functions.add(new Step("f" + i + "(s, t);", words -> {
        body.meaning.run(words);
        return Exit.NONE;
      }));
    }
    text.append("[numthreads(1, 1, 1)] void main() {\nS s = (S) 0; int t[4];\n");
    for (int i = 0; i < WORDS; i++) {
      text.append(NAMES[i]).append(i % 4 == 0 ? " = " + i + ";\n" : " = B[" + i + "];\n");
    }
    text.append(functions.getLast().text);
    for (int i = 0; i < WORDS; i++) {
      text.append("B[").append(i).append("] = ").append(NAMES[i]).append(";\n");
    }
    text.append('}');
  }

  String text() {
    return text.toString();
  }

  int[] evaluate(int[] input) {
    int[] words = input.clone();
    for (int i = 0; i < WORDS; i += 4) {
      words[i] = i;
    }
    functions.getLast().meaning.run(words);
    return words;
  }

  /** A place, whose meaning is its word's number. */
  private Value place(int depth) {
    int word = random.nextInt(WORDS);
    if (depth == 0 || random.nextInt(4) > 0) {
      return new Value(NAMES[word], words -> word);
    }
    Value index = value(depth - 1);
    return random.nextBoolean()
        ? new Value("t[" + index.text + " & 3]", words -> 6 + (index.meaning.applyAsInt(words) & 3))
        : new Value("s.v.yz[" + index.text + " & 1]", words -> 3 + (index.meaning.applyAsInt(words) & 1));
  }

  private Value value(int depth) {
    int choice = random.nextInt(depth == 0 ? 3 : 16);
    if (choice == 0) {
      int constant = random.nextInt(41) - 8;
      return new Value("int(" + constant + ")", words -> constant);
    } else if (choice < 3) {
      Value place = place(depth);
      return new Value(place.text, words -> words[place.meaning.applyAsInt(words)]);
    }
    Value a = value(depth - 1);
    Value b = value(depth - 1);
    Value c = value(depth - 1);
    String[] forms = {"(%s + %s)", "(%s - %s)", "(%s * %s)", "(%s ^ %s)", "(%s << %s)", "(%s >> %s)", "int(%s < %s)",
        "int(uint(%s) >= uint(%s))", "int(%s && %s)", "min(%s, %s)", "(%s / ((%s & 7) + 1))", "(%s ? %s : %s)",
        "int3(%s, %s, %s).zx.y"};
    return new Value(forms[choice - 3].formatted(a.text, b.text, c.text), words -> {
      int x = a.meaning.applyAsInt(words);
      int y = b.meaning.applyAsInt(words);
      int[] results = {x + y, x - y, x * y, x ^ y, x << y, x >> y, x < y ? 1 : 0,
          Integer.compareUnsigned(x, y) >= 0 ? 1 : 0, x != 0 && y != 0 ? 1 : 0, Math.min(x, y), x / ((y & 7) + 1),
          x != 0 ? y : c.meaning.applyAsInt(words), x};
      return results[choice - 3];
    });
  }

  private Step block(int depth, boolean inLoop) {
    List<Step> steps = new ArrayList<>();
    StringJoiner lines = new StringJoiner("\n", "{\n", "\n}");
    for (int i = random.nextInt(3) + (depth == 3 ? 3 : 1); i > 0; i--) {
      steps.add(statement(depth, inLoop));
      lines.add(steps.getLast().text);
    }
    return new Step(lines.toString(), words -> {
      Exit exit = Exit.NONE;
      for (int i = 0; i < steps.size() && exit == Exit.NONE; i++) {
        exit = steps.get(i).meaning.run(words);
      }
      return exit;
    });
  }

  private Step statement(int depth, boolean inLoop) {
    Value value = value(2);
    ToIntFunction<int[]> meaning = value.meaning;
    return switch (random.nextInt(depth == 0 ? 4 : 9)) {
      case 3 -> {
        Exit exit = inLoop ? Exit.values()[1 + random.nextInt(3)] : Exit.RETURN;
        yield new Step("if ((" + value.text + " & 3) == 1) " + exit.name().toLowerCase(Locale.ROOT) + ";",
            words -> (meaning.applyAsInt(words) & 3) == 1 ? exit : Exit.NONE);
      }
      case 4, 5 -> {
        Step then = block(depth - 1, inLoop);
        Step otherwise = block(depth - 1, inLoop);
        yield new Step(pick("", "[branch] ", "[flatten] ") + "if (" + value.text + " & 1) " + then.text + " else "
            + otherwise.text, words -> ((meaning.applyAsInt(words) & 1) != 0 ? then : otherwise).meaning.run(words));
      }
      case 6 -> loop(depth, value);
      case 7 -> choice(depth, value);
      case 8 -> functions.isEmpty() ? assignment(value) : functions.get(random.nextInt(functions.size()));
      default -> assignment(value);
    };
  }

  private String pick(String... choices) {
    return choices[random.nextInt(choices.length)];
  }

  private Step assignment(Value value) {
    Value place = place(1);
    boolean adds = random.nextBoolean();
    return new Step(place.text + (adds ? " += " : " = ") + value.text + ";", words -> {
      int word = place.meaning.applyAsInt(words);
      words[word] = (adds ? words[word] : 0) + value.meaning.applyAsInt(words);
      return Exit.NONE;
    });
  }

  private Step loop(int depth, Value limit) {
    String hint = pick("", "[loop] ", "[unroll] ");
    Value count = hint.equals("[unroll] ") || random.nextBoolean() ? new Value("3", words -> 3) : limit;
    Step body = block(depth - 1, true);
    return new Step("%1$sfor (int i%2$d = %3$s & 3; i%2$d > 0; i%2$d--) %4$s".formatted(hint, counters++, count.text,
        body.text), words -> {
          Exit exit = Exit.NONE;
          for (int i = count.meaning.applyAsInt(words) & 3; i > 0 && exit != Exit.BREAK && exit != Exit.RETURN; i--) {
            exit = body.meaning.run(words);
          }
          return exit == Exit.RETURN ? exit : Exit.NONE;
        });
  }

  private Step choice(int depth, Value value) {
    Step first = block(depth - 1, false);
    Step second = block(depth - 1, false);
    return new Step("switch (%s & 3) { case 0: %s case 1: case 2: %s break; }".formatted(value.text, first.text,
        second.text), words -> {
          int label = value.meaning.applyAsInt(words) & 3;
          Exit exit = label == 0 ? first.meaning.run(words) : Exit.NONE;
          return exit == Exit.NONE && label < 3 ? second.meaning.run(words) : exit;
        });
  }
}
