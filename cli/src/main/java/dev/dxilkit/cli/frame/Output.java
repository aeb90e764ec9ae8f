package dev.dxilkit.cli.frame;

import java.nio.file.Path;

/** A file to write, by the path that the user gave. */
record Output(Path path, Content content, Kind kind) {
  /** What becomes of a file that is already there. */
  enum Kind {
    REPLACING,
    /** It keeps its time stamp if it has this content. */
    IF_CHANGED,
    /** It is the input, and the output is the same container, signed or with other parts. */
    IN_PLACE,
    /** A hash names it, so that two inputs may well give the same file. */
    NAMED_BY_CONTENT
  }
}
