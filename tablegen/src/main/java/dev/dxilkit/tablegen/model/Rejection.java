package dev.dxilkit.tablegen.model;

import dev.dxilkit.diagnostics.Place;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An error in the input on its way out of the evaluator, gathering its place and notes from the frames it passes. */
public final class Rejection extends RuntimeException {
  private static final long serialVersionUID = 1;
  private static final int MAX_NOTES = 16;

  /** Why the input was rejected, which decides whether an arm that is not chosen may hide it. */
  public enum Cause {
    MISTAKE,
    LIMIT
  }

  /** A remark about another place. */
  public record Note(Place place, String message) {}

  private final Cause reason;
  private final transient List<Note> notes = new ArrayList<>();
  private transient @Nullable Place place;

  /** A mistake whose place an enclosing frame supplies. */
  public Rejection(String message) {
    this(Cause.MISTAKE, message);
  }

  /** A mistake at a known place. */
  public Rejection(Place place, String message) {
    this(Cause.MISTAKE, message);
    this.place = place;
  }

  /** An error whose place an enclosing frame supplies. */
  public Rejection(Cause reason, String message) {
    super(message, null, false, false);
    this.reason = reason;
  }

  public Cause reason() {
    return reason;
  }

  public @Nullable Place place() {
    return place;
  }

  public List<Note> notes() {
    return notes;
  }

  /** Gives the error a place, unless it has one. */
  public Rejection at(Place fallback) {
    if (place == null) {
      place = fallback;
    }
    return this;
  }

  /** Adds a note, unless its place has been shown: recursion would repeat it thousands of times. */
  public Rejection note(Place where, String message) {
    if (notes.size() >= MAX_NOTES || where.equals(place)) {
      return this;
    }
    for (Note note : notes) {
      if (note.place().equals(where)) {
        return this;
      }
    }
    notes.add(new Note(where, message));
    return this;
  }

  /** Blames a record, unless the error has a place, and adds the chain of statements that instantiated it. */
  public Rejection in(RecordNode record) {
    List<Place> places = record.places();
    at(places.get(0));
    note(places.get(0), "while instantiating this record");
    for (Place defm : places.subList(1, places.size())) {
      note(defm, "instantiated from this multiclass reference");
    }
    return this;
  }
}
