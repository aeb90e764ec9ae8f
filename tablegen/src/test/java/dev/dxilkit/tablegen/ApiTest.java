package dev.dxilkit.tablegen;

import static dev.dxilkit.tablegen.Fixtures.firstError;
import static dev.dxilkit.tablegen.Fixtures.parse;
import static dev.dxilkit.tablegen.Fixtures.text;
import static org.assertj.core.api.Assertions.assertThat;

import dev.dxilkit.diagnostics.Diagnostic;
import dev.dxilkit.diagnostics.Place;
import dev.dxilkit.diagnostics.Severity;
import dev.dxilkit.diagnostics.Source;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Test;

class ApiTest {
  private final Records records = parse("""
      class Unit;
      class Pipe : Unit;
      def u10 : Pipe;
      def u9 : Unit;
      class Op {
        int size = 4;
        bit pure = true;
        bits<3> mode = 5;
        bits<2> rd;
        bits<3> word = {1, rd};
        string title = "größe";
        Unit unit = u9;
        list<int> sizes = [1, 0b10];
        list<string> tags = ["a", [{b}]];
        list<Unit> units = [u10, u9];
        dag tree = (u9:$top 1:$a, ?);
        string unset;
      }
      multiclass Ops {
        def _op : Op {
          let size = 8;
        }
      }
      defm My : Ops;
      def : Unit;
      """);
  private final Def op = records.def("My_op").orElseThrow();

  @Test
  void findsDefsByNameAndByClass() {
    assertThat(records.defs()).map(Def::name).containsExactly("My_op", "anonymous_0", "u10", "u9");
    assertThat(records.derivedFrom("Unit")).map(Def::name).containsExactly("anonymous_0", "u9", "u10");
    assertThat(records.derivedFrom("Unit")).map(Def::isAnonymous).containsExactly(true, false, false);
    assertThat(records.def("Op")).isEmpty();
    assertThat(records.hasClass("Op")).isTrue();
    assertThat(records.hasClass("Ops")).isFalse();
    assertThat(firstError(() -> records.derivedFrom("Unti")).message())
        .isEqualTo("no class named 'Unti' is defined; did you mean 'Unit'?");
  }

  @Test
  void describesADef() {
    Def pipe = records.def("u10").orElseThrow();
    assertThat(pipe.superclasses()).containsExactly("Unit", "Pipe");
    assertThat(List.of("Unit", "Op", "Nothing")).map(pipe::isSubclassOf).containsExactly(true, false, false);
    assertThat(op.places()).map(Place::line).containsExactly(20, 24);
    assertThat(op.fields()).map(Field::name).startsWith("size", "pure", "mode").hasSize(12);
    assertThat(List.of("size", "u9", "nothing")).map(op::hasField).containsExactly(true, false, false);
    assertThat(op.field("size").place().line()).isEqualTo(21);
    assertThat(op.field("pure").place().line()).isEqualTo(7);
  }

  @Test
  void readsTypedFields() {
    assertThat(op.field("size").asInt()).isEqualTo(8);
    assertThat(op.field("pure").asBit()).isTrue();
    assertThat(op.field("mode").asInt()).isEqualTo(5);
    assertThat(op.field("title").asString()).isEqualTo("größe");
    assertThat(op.field("unit").asDef()).isEqualTo(records.def("u9").orElseThrow());
    assertThat(op.field("sizes").asInts()).containsExactly(1L, 2L);
    assertThat(op.field("tags").asStrings()).containsExactly("a", "b");
    assertThat(op.field("units").asDefs()).map(Def::name).containsExactly("u10", "u9");
    assertThat(op.field("units").type()).isEqualTo("list<Unit>");
    assertThat(op.field("unset").isUnset()).isTrue();
  }

  @Test
  void readsValuesOfAnyKind() {
    assertThat(op.field("word").value()).isEqualTo(
        new Value.Bits(List.of(new Value.Unresolved("rd{0}"), new Value.Unresolved("rd{1}"), new Value.Bit(true))));
    assertThat(op.field("tree").asDag()).isEqualTo(new Value.Dag(op.field("unit").asDef(), "top",
        List.of(new Value.Argument(new Value.Int(1), "a"), new Value.Argument(new Value.Unset(), null))));
    assertThat(op.field("tree")).hasToString("(u9:$top 1:$a, ?)");
  }

  @Test
  void aWrongReadIsALocatedError() {
    assertThat(firstError(() -> op.field("sise")).message())
        .isEqualTo("'My_op' has no field named 'sise'; did you mean 'size'?");
    assertThat(firstError(() -> op.field("unset").asString()).message())
        .isEqualTo("field 'unset' of 'My_op' must be a string, but is not set");
    assertThat(firstError(() -> op.field("title").asInt()).message())
        .isEqualTo("field 'title' of 'My_op' must be an integer, but is \"größe\"");
    assertThat(firstError(() -> op.field("word").asInt()).place()).isEqualTo(op.place());
  }

  @Test
  void aBackEndsErrorShowsTheChain() {
    Diagnostic error = op.field("size").error("zu groß").diagnostics().getFirst();
    assertThat(error.toString().lines().filter(line -> line.startsWith("test.td"))).containsExactly(
        "test.td:20:7: error: zu groß", "test.td:21:9: note: field 'size' is here",
        "test.td:24:11: note: instantiated from this multiclass reference");
  }

  @Test
  void warningsAreDataAndCanBeTurnedOff() {
    Source source = Source.of("test.td", "class A<int n>; dump \"hello\";");
    assertThat(new TableGen().parse(source).diagnostics()).map(Diagnostic::severity)
        .containsExactly(Severity.WARNING, Severity.NOTE);
    assertThat(new TableGen().withUnusedArgumentWarnings(false).parse(source).diagnostics()).map(Diagnostic::message)
        .containsExactly("hello");
  }

  @Test
  void parsesRunSideBySide() throws Exception {
    TableGen tableGen = new TableGen();
    List<Path> files = Fixtures.programs();
    List<Future<String>> results = new ArrayList<>();
    try (ExecutorService pool = Executors.newFixedThreadPool(8)) {
      for (int i = 0; i < 4 * files.size(); i++) {
        Path file = files.get(i / 4);
        results.add(pool.submit(() -> text(tableGen.parse(file)::printRecords)));
      }
    }
    for (int i = 0; i < results.size(); i++) {
      Path expected = Path.of(files.get(i / 4).toString().replace(".td", ".records"));
      assertThat(results.get(i).get()).isEqualTo(Files.readString(expected));
    }
  }
}
