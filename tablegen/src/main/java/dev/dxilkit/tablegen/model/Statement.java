package dev.dxilkit.tablegen.model;

import dev.dxilkit.diagnostics.Place;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a multiclass or loop holds until its variables are known. */
public sealed interface Statement permits RecordNode, Statement.Loop, Statement.Check {
  /** A {@code foreach}, or an {@code if}, which is a loop without a variable over one element or none. */
  record Loop(Place place, @Nullable Symbol variable, Node list, List<Statement> body) implements Statement {}

  /** An {@code assert}, or with no condition a {@code dump}. */
  record Check(Place place, @Nullable Node condition, Node message) implements Statement {}
}
