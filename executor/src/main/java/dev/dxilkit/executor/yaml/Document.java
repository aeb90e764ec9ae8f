package dev.dxilkit.executor.yaml;

import dev.dxilkit.diagnostics.Diagnostic;
import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.diagnostics.Place;
import dev.dxilkit.diagnostics.Source;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.events.AliasEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.NodeEvent;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.ReaderException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.parser.ParserImpl;
import org.snakeyaml.engine.v2.scanner.StreamReader;

/** Parses a YAML text into nodes. Positions count code points, as the parser does. */
final class Document {
  private static final int MAX_BYTES = 16 << 20;
  private static final int MAX_DEPTH = 32;
  private static final int MAX_NODES = 4_000_000;

  private final Source source;
  private final String text;
  private final Map<String, Anchored> anchors = new HashMap<>();

  /** Counts an alias as all that it stands for, so that a short file cannot describe endless work. */
  private long nodes;
  private int lastPosition;
  private int lastOffset;
  private int lastIndex;

  private record Anchored(Node node, long size) {}

  Document(Source source) {
    if (source.bytes().length > MAX_BYTES) {
      throw new DiagnosticException(Diagnostic.error(source.name(), "a pipeline file has at most 16 MB"));
    }
    this.source = source;
    this.text = source.text();
  }

  Node parse() {
    LoadSettings settings =
        LoadSettings.builder().setCodePointLimit(MAX_BYTES).setBufferSize(text.length() + 1).build();
    try {
      Iterator<Event> events = new ParserImpl(settings, new StreamReader(settings, text));
      events.next();
      if (events.next().getEventId() != Event.ID.DocumentStart) {
        throw error(0, "the pipeline file is empty");
      }
      Node root = node(events.next(), events, 0);
      events.next();
      Event rest = events.next();
      if (rest.getEventId() != Event.ID.StreamEnd) {
        throw error(position(rest.getStartMark()), "a pipeline file holds one YAML document, and a second starts here");
      }
      return root;
    } catch (MarkedYamlEngineException e) {
      throw error(position(e.getProblemMark()), "invalid YAML: " + e.getProblem());
    } catch (ReaderException e) {
      throw error(e.getPosition(), "invalid YAML: " + e.getMessage());
    } catch (YamlEngineException e) {
      throw new DiagnosticException(Diagnostic.error(source.name(), "invalid YAML: " + e.getMessage()));
    }
  }

  private Node node(Event event, Iterator<Event> events, int depth) {
    int position = position(event.getStartMark());
    long before = nodes++;
    if (depth > MAX_DEPTH) {
      throw error(position, "values nest at most " + MAX_DEPTH + " deep");
    }
    Node node;
    if (event instanceof AliasEvent alias) {
      Anchored anchored = anchors.get(alias.getAlias().getValue());
      if (anchored == null) {
        throw error(position, "there is no anchor named '" + alias.getAlias().getValue() + "'");
      }
      nodes += anchored.size();
      node = anchored.node();
    } else if (event instanceof ScalarEvent scalar) {
      node = new Node(this, position, scalar.getValue(), null, false);
    } else {
      List<Node> children = new ArrayList<>();
      for (Event next = events.next(); next instanceof NodeEvent; next = events.next()) {
        children.add(node(next, events, depth + 1));
      }
      node = new Node(this, position, null, children, event.getEventId() == Event.ID.MappingStart);
    }
    if (nodes > MAX_NODES) {
      throw error(position, "a pipeline file has at most " + MAX_NODES + " values");
    }
    if (event instanceof NodeEvent named && named.getAnchor().isPresent()) {
      anchors.put(named.getAnchor().get().getValue(), new Anchored(node, nodes - before));
    }
    return node;
  }

  private static int position(Optional<Mark> mark) {
    return mark.isPresent() ? mark.get().getIndex() : 0;
  }

  /** Places are mostly asked for in order, so the count goes on from the last one. */
  Place place(int position) {
    if (position < lastPosition) {
      lastPosition = 0;
      lastOffset = 0;
      lastIndex = 0;
    }
    for (; lastPosition < position && lastIndex < text.length(); lastPosition++) {
      int c = text.codePointAt(lastIndex);
      lastIndex += Character.charCount(c);
      lastOffset += c < 0x80 ? 1 : c < 0x800 ? 2 : c < 0x10000 ? 3 : 4;
    }
    return source.at(Math.min(lastOffset, source.bytes().length));
  }

  DiagnosticException error(int position, String message) {
    return new DiagnosticException(place(position), message);
  }
}
