package dev.dxilkit.tablegen.model;

import dev.dxilkit.diagnostics.Suggestions;
import java.util.ArrayList;
import java.util.List;

/** The errors about unknown names that several layers report, with their suggestions. */
public final class Mistakes {
  private Mistakes() {}

  /** A record, or a value of a record type, lacks a field. */
  public static Rejection noField(Node owner, String name) {
    List<String> names = new ArrayList<>();
    if (owner instanceof RecordNode record) {
      names.addAll(fieldNames(record));
    }
    for (Template parent : owner.type().classes()) {
      names.addAll(fieldNames(parent.body));
    }
    return new Rejection("'" + owner.brief() + "' has no field named '" + name + "'"
        + Suggestions.didYouMean(name, names));
  }

  /** No def has a name that was looked up. */
  public static Rejection noRecord(Database database, String name) {
    return new Rejection("no record named '" + name + "' exists" + Suggestions.didYouMean(name, database.defNames()));
  }

  public static List<String> fieldNames(RecordNode record) {
    List<String> names = new ArrayList<>();
    for (int i = 0; i < record.shape().size(); i++) {
      names.add(record.shape().slot(i).name().text);
    }
    return names;
  }
}
