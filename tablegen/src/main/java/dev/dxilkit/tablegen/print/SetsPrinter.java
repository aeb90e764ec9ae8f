package dev.dxilkit.tablegen.print;

import dev.dxilkit.tablegen.model.DagNode;
import dev.dxilkit.tablegen.model.Database;
import dev.dxilkit.tablegen.model.Limits;
import dev.dxilkit.tablegen.model.ListNode;
import dev.dxilkit.tablegen.model.Mistakes;
import dev.dxilkit.tablegen.model.Node;
import dev.dxilkit.tablegen.model.NumberNode;
import dev.dxilkit.tablegen.model.RecordNode;
import dev.dxilkit.tablegen.model.Rejection;
import dev.dxilkit.tablegen.model.StringNode;
import dev.dxilkit.tablegen.model.Symbol;
import dev.dxilkit.tablegen.model.Template;
import java.io.OutputStream;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** {@code --print-sets}: evaluates the set algebra of LLVM's SetTheory.td in the field {@code Elements}. */
public final class SetsPrinter {
  private static final Pattern FORMAT = Pattern.compile("([^%]*)%(0[1-9])?([udixX])([^%]*)");

  private final Database database;
  private final Template setClass;
  private final Map<RecordNode, Set<RecordNode>> expansions = new HashMap<>();
  private int depth;

  private SetsPrinter(Database database, Template setClass) {
    this.database = database;
    this.setClass = setClass;
  }

  public static void print(Database database, Template setClass, OutputStream stream) {
    SetsPrinter sets = new SetsPrinter(database, setClass);
    Output output = new Output(stream);
    for (RecordNode set : database.derivedFrom(setClass)) {
      output.text.append(set.toString()).append(" = [");
      for (RecordNode member : sets.expand(set)) {
        output.text.append(' ').append(member.toString());
      }
      output.text.append(" ]\n");
      output.drain();
    }
    output.flush();
  }

  /** The members of a set, or any other record by itself. A set that is met inside itself is empty there. */
  private Set<RecordNode> expand(RecordNode def) {
    if (!def.type().derivesFrom(setClass)) {
      return Set.of(def);
    }
    Set<RecordNode> members = expansions.putIfAbsent(def, Set.of());
    if (members == null) {
      Symbol name = database.symbols.find("Elements");
      int position = name == null ? -1 : def.shape().find(name);
      try {
        if (position < 0) {
          throw Mistakes.noField(def, "Elements");
        }
        members = evaluate(def.values()[position]);
      } catch (Rejection rejection) {
        throw rejection.in(def);
      }
      expansions.put(def, members);
    }
    return members;
  }

  private Set<RecordNode> evaluate(Node expression) {
    Limits.check(++depth, 2L * Limits.DEPTH, "nested sets");
    Set<RecordNode> members;
    if (expression instanceof RecordNode def) {
      members = expand(def);
    } else if (expression instanceof ListNode list) {
      members = union(list.parts, 0, list.parts.length);
    } else if (expression instanceof DagNode dag && dag.operator() instanceof RecordNode operator) {
      members = apply(operator.toString(), dag);
    } else {
      throw new Rejection("a set is made of records, lists and dags, but has " + expression.brief());
    }
    depth--;
    return members;
  }

  private Set<RecordNode> union(Node[] expressions, int start, int end) {
    Set<RecordNode> members = new LinkedHashSet<>();
    for (int i = start; i < end; i++) {
      members.addAll(evaluate(expressions[i]));
    }
    return members;
  }

  private Set<RecordNode> apply(String operator, DagNode dag) {
    return switch (operator) {
      case "add" -> union(dag.parts, 0, dag.size());
      case "sub", "and" -> {
        boolean keep = operator.equals("and");
        require(keep ? dag.size() == 2 : dag.size() >= 2, keep ? "two sets" : "two or more sets", dag);
        Set<RecordNode> members = union(dag.parts, 0, 1);
        Set<RecordNode> others = union(dag.parts, 1, dag.size());
        members.removeIf(member -> others.contains(member) != keep);
        yield members;
      }
      case "shl", "trunc", "rotl", "rotr", "decimate" -> {
        require(dag.size() == 2 && NumberNode.isInt(dag.parts[1]), "a set and an integer", dag);
        yield new LinkedHashSet<>(select(operator, new ArrayList<>(evaluate(dag.parts[0])), dag));
      }
      case "interleave" -> interleave(dag);
      case "sequence" -> sequence(dag);
      default -> throw new Rejection("'" + operator + "' is not a set operator in " + dag.brief());
    };
  }

  private static List<RecordNode> select(String operator, List<RecordNode> members, DagNode dag) {
    long count = dag.parts[1].number();
    int size = members.size();
    if (operator.startsWith("rot")) {
      int distance = size == 0 ? 0 : (int) (count % size);
      Collections.rotate(members, operator.equals("rotr") ? distance : -distance);
      return members;
    }
    if (operator.equals("decimate")) {
      require(count > 0, "a positive stride", dag);
      return IntStream.range(0, size).filter(i -> i % count == 0).mapToObj(members::get).toList();
    }
    require(count >= 0, "a count that is not negative", dag);
    int cut = (int) Math.min(count, size);
    return operator.equals("shl") ? members.subList(cut, size) : members.subList(0, cut);
  }

  private Set<RecordNode> interleave(DagNode dag) {
    Deque<Iterator<RecordNode>> sources = new ArrayDeque<>();
    for (int i = 0; i < dag.size(); i++) {
      sources.add(evaluate(dag.parts[i]).iterator());
    }
    Set<RecordNode> members = new LinkedHashSet<>();
    while (!sources.isEmpty()) {
      Iterator<RecordNode> source = sources.remove();
      if (source.hasNext()) {
        members.add(source.next());
        sources.add(source);
      }
    }
    return members;
  }

  private Set<RecordNode> sequence(DagNode dag) {
    require((dag.size() == 3 || dag.size() == 4) && dag.parts[0] instanceof StringNode,
        "a format, a first and last number, and perhaps a stride", dag);
    Matcher format = FORMAT.matcher(dag.parts[0].unquoted());
    require(format.matches(), "a format with one conversion, such as %u or %02x", dag);
    for (int i = 1; i < dag.size(); i++) {
      Node number = dag.parts[i];
      require(NumberNode.isInt(number) && number.number() >= (i == 3 ? 1 : 0) && number.number() < 1 << 30,
          "integers below 2^30, and a positive stride", dag);
    }
    long first = dag.parts[1].number();
    long distance = dag.parts[2].number() - first;
    String conversion = "%" + Objects.toString(format.group(2), "") + format.group(3).replaceAll("[ui]", "d");
    Set<RecordNode> members = new LinkedHashSet<>();
    for (long i = 0; i <= Math.abs(distance); i += dag.size() == 4 ? dag.parts[3].number() : 1) {
      String name =
          format.group(1) + String.format(Locale.ROOT, conversion, distance < 0 ? first - i : first + i)
              + format.group(4);
      RecordNode def = database.def(name);
      if (def == null) {
        throw Mistakes.noRecord(database, name);
      }
      members.addAll(expand(def));
    }
    return members;
  }

  private static void require(boolean condition, String expected, DagNode dag) {
    if (!condition) {
      throw new Rejection("'" + dag.operator() + "' needs " + expected + " in " + dag.brief());
    }
  }
}
