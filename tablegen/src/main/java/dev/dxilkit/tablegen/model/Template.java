package dev.dxilkit.tablegen.model;

import dev.dxilkit.diagnostics.Place;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A class or a multiclass: something with a name and template arguments. */
public final class Template {
  /** Orders templates by the bytes of their names. */
  public static final Comparator<Template> BY_NAME = new Comparator<>() {
    @Override
    public int compare(Template left, Template right) {
      return left.name.compareTo(right.name);
    }
  };

  public final String name;
  /** The fields and superclasses of a class. */
  public final RecordNode body;
  /** The statements of a multiclass. */
  public final List<Statement> statements = new ArrayList<>();
  /** The implicit argument {@code NAME}. */
  public final Variable nameVariable;

  private final String qualifier;
  private final long maskBit;
  private final Type type;
  private final List<Parameter> parameters = new ArrayList<>();
  private final Map<Symbol, Parameter> parametersByName = new HashMap<>();
  private Symbol @Nullable [] argumentNames;
  private Template[] ancestors = {};
  private boolean inherited;

  Template(RecordNode body, boolean multiclass, int number) {
    this.name = body.name().unquoted();
    this.body = body;
    qualifier = name.concat(multiclass ? "::" : ":");
    maskBit = Mask.arguments(number);
    nameVariable = new Variable(new Symbol(qualifier.concat("NAME"), number), Type.STRING, maskBit);
    type = Type.record(List.of(this));
  }

  public static List<String> names(Collection<Template> templates) {
    List<String> names = new ArrayList<>(templates.size());
    for (Template template : templates) {
      names.add(template.name);
    }
    return names;
  }

  /** The type of the records that derive from this class. */
  public Type type() {
    return type;
  }

  /** Whether this class has at most been declared ahead. */
  public boolean isEmpty() {
    return parameters.isEmpty() && body.shape().size() == 0 && body.lineage().parents().isEmpty();
  }

  public List<Parameter> parameters() {
    return parameters;
  }

  /** The template argument with this unqualified name, or null. */
  public @Nullable Parameter parameter(Symbol simpleName) {
    return parametersByName.get(simpleName);
  }

  public Set<Symbol> parameterNames() {
    return parametersByName.keySet();
  }

  public Parameter addParameter(Symbol simpleName, Type parameterType, Place place, Node fallback) {
    Symbol qualified = new Symbol(qualifier.concat(simpleName.text), simpleName.id, parameters.size());
    Parameter parameter = new Parameter(new Variable(qualified, parameterType, maskBit), place, fallback);
    parameters.add(parameter);
    parametersByName.put(simpleName, parameter);
    argumentNames = null;
    return parameter;
  }

  /** The qualified names of the template arguments, and last that of {@code NAME}. */
  public Symbol[] argumentNames() {
    if (argumentNames == null) {
      argumentNames = new Symbol[parameters.size() + 1];
      for (int i = 0; i < parameters.size(); i++) {
        argumentNames[i] = parameters.get(i).variable.name;
      }
      argumentNames[parameters.size()] = nameVariable.name;
    }
    return argumentNames;
  }

  int ancestorCount() {
    return ancestors.length;
  }

  public boolean derivesFrom(Template ancestor) {
    for (Template own : ancestors) {
      if (own == ancestor) {
        return true;
      }
    }
    return false;
  }

  /**
   * Takes note of a new superclass of the body. A class that was declared ahead may have subclasses already, and
   * they are found among {@code classes}.
   */
  public void updateAncestors(Collection<Template> classes) {
    findAncestors();
    if (inherited) {
      for (Template other : classes) {
        if (other.derivesFrom(this)) {
          other.findAncestors();
        }
      }
    }
  }

  private void findAncestors() {
    ancestors = body.lineage().superclasses().toArray(new Template[0]);
    for (Template parent : body.lineage().parents()) {
      parent.inherited = true;
    }
  }
}
