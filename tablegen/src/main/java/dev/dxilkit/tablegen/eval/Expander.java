package dev.dxilkit.tablegen.eval;

import dev.dxilkit.diagnostics.Place;
import dev.dxilkit.tablegen.model.Database;
import dev.dxilkit.tablegen.model.Instance;
import dev.dxilkit.tablegen.model.Limits;
import dev.dxilkit.tablegen.model.ListNode;
import dev.dxilkit.tablegen.model.Node;
import dev.dxilkit.tablegen.model.Operation;
import dev.dxilkit.tablegen.model.Operator;
import dev.dxilkit.tablegen.model.RecordNode;
import dev.dxilkit.tablegen.model.Rejection;
import dev.dxilkit.tablegen.model.Statement;
import dev.dxilkit.tablegen.model.StringNode;
import dev.dxilkit.tablegen.model.Symbol;
import dev.dxilkit.tablegen.model.Type;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Expands loops and multiclasses into records, and finishes each record that has nothing left to wait for. */
public final class Expander {
  /** A {@code defset} whose body is being read. */
  public record Defset(Place place, Type elementType, List<Node> members) {}

  /** The open {@code defset}s, each of which collects every def that is finished. */
  public final List<Defset> defsets = new ArrayList<>();

  private final Evaluator evaluator;

  public Expander(Evaluator evaluator) {
    this.evaluator = evaluator;
  }

  /**
   * Expands a reference to a multiclass.
   *
   * @param complete whether nothing encloses the reference, so that every loop must unroll now
   * @param defm the place that the records remember, or null for a multiclass's own parent
   */
  public void expand(Instance reference, Node name, boolean complete, List<Statement> target, @Nullable Place defm) {
    try {
      expand(reference.template.statements, Bindings.of(reference, name), complete, target, defm);
    } catch (Rejection rejection) {
      throw rejection.at(reference.place).note(reference.place, "instantiated from this multiclass reference");
    }
  }

  /** Takes a statement that no loop encloses, in a multiclass with these statements or at the top level. */
  public void add(Statement statement, @Nullable List<Statement> multiclass) {
    if (statement instanceof Statement.Loop loop) {
      unroll(loop, Bindings.NONE, multiclass == null, multiclass);
    } else {
      emit(statement, multiclass);
    }
  }

  private void emit(Statement statement, @Nullable List<Statement> target) {
    if (target != null) {
      Limits.check(target.size() + 1, Limits.STATEMENTS, "statements in a multiclass");
      target.add(statement);
    } else if (statement instanceof RecordNode record) {
      finish(record);
    } else if (statement instanceof Statement.Check check) {
      Statement.Check settled = Checks.resolve(check, new Substitution(evaluator, Bindings.NONE, null));
      Rejection failure = Checks.run(evaluator, null, settled);
      if (failure != null) {
        evaluator.reporter.error(failure);
      }
    }
  }

  private void expand(List<Statement> statements, Bindings bindings, boolean complete,
      @Nullable List<Statement> target, @Nullable Place defm) {
    evaluator.budget.spendOnIteration();
    for (int i = 0; i < statements.size(); i++) {
      Statement statement = statements.get(i);
      evaluator.budget.spendOnIteration();
      if (statement instanceof RecordNode pattern) {
        evaluator.budget.spendOnFields(pattern.shape().size());
        RecordNode record = pattern.copy(defm);
        Fields.resolve(record, new Substitution(evaluator, bindings, record));
        emit(record, target);
      } else if (statement instanceof Statement.Loop loop) {
        unroll(loop, bindings, complete, target);
      } else if (statement instanceof Statement.Check check) {
        emit(Checks.resolve(check, new Substitution(evaluator, bindings, null)), target);
      }
    }
  }

  private void unroll(Statement.Loop loop, Bindings bindings, boolean complete, @Nullable List<Statement> target) {
    Node list = elements(loop, bindings, complete);
    Symbol variable = loop.variable();
    if (list instanceof ListNode elements) {
      for (Node element : elements.parts) {
        try {
          expand(loop.body(), variable == null ? bindings : bindings.with(variable, element), complete, target, null);
        } catch (Rejection rejection) {
          rejection.at(loop.place());
          throw variable == null ? rejection
              : rejection.note(loop.place(), "with " + variable + " = " + element.brief());
        }
      }
    } else if (complete) {
      Node needed = variable == null && list instanceof Operation choice ? choice.parts[0] : list;
      throw new Rejection(loop.place(), (variable == null ? "the condition of this 'if'" : "the list of this 'foreach'")
          + " could not be resolved: " + Unresolved.explain(evaluator.database, null, needed));
    } else {
      List<Statement> body = new ArrayList<>();
      emit(new Statement.Loop(loop.place(), variable, list, body), target);
      expand(loop.body(), bindings, false, body, null);
    }
  }

  /** What a loop runs over. At its last chance, a condition may ask which records exist. */
  private Node elements(Statement.Loop loop, Bindings bindings, boolean complete) {
    try {
      Node list = new Substitution(evaluator, bindings, null).resolve(loop.list());
      if (complete && list instanceof Operation choice && choice.operator == Operator.IF) {
        Node condition = new Substitution(evaluator, bindings, null, true).resolve(choice.parts[0]);
        return evaluator.apply(choice.form, null, condition, choice.parts[1], choice.parts[2]);
      }
      return list;
    } catch (Rejection rejection) {
      throw rejection.at(loop.place());
    }
  }

  private void finish(RecordNode record) {
    Database database = evaluator.database;
    RecordNode previous = database.def(record.name().unquoted());
    if (previous != null && !record.anonymous) {
      throw Database.redefinition(record, previous);
    }
    Fields.resolve(record,
        new FieldResolver(evaluator, record, previous == null ? null : database.nextAnonymousName()));
    Checks.requireConcrete(evaluator, record);
    if (!(record.name() instanceof StringNode)) {
      throw new Rejection("the name of this def could not be resolved: "
          + Unresolved.explain(database, record, record.name())).in(record);
    }
    Checks.run(evaluator, record);
    for (int i = 0; i < defsets.size(); i++) {
      Defset defset = defsets.get(i);
      if (!record.type().isA(defset.elementType())) {
        throw new Rejection("'" + record + "' does not derive from '" + defset.elementType()
            + "', as the members of its defset must").in(record).note(defset.place(), "the defset is here");
      }
      defset.members().add(record);
    }
    database.add(record);
  }
}
