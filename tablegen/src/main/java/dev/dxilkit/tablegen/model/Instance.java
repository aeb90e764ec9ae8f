package dev.dxilkit.tablegen.model;

import dev.dxilkit.diagnostics.Place;
import java.util.List;

/** {@code Class<args>}: a record that is made once its arguments are known. The parts are the arguments as written. */
public final class Instance extends Composite {
  public final Template template;
  /** The parameters of the trailing arguments that were given by name. */
  public final List<Parameter> named;
  public final Place place;

  public Instance(Template template, Node[] arguments, List<Parameter> named, Place place, long ownMask) {
    super(template.type(), ownMask | Mask.SYMBOLIC, arguments);
    this.template = template;
    this.named = named;
    this.place = place;
  }

  /** The same reference with other arguments. */
  public Instance with(Node[] arguments, long ownMask) {
    return new Instance(template, arguments, named, place, ownMask);
  }

  /** The parameter that an argument is for. */
  public Parameter parameter(int argument) {
    int positional = parts.length - named.size();
    return argument < positional ? template.parameters().get(argument) : named.get(argument - positional);
  }

  @Override
  boolean sameDetails(Composite other) {
    return template == ((Instance) other).template && named.equals(((Instance) other).named);
  }

  @Override
  int detailHash() {
    return template.name.hashCode();
  }

  @Override
  public void print(TextBuffer out) {
    out.append(template.name).append('<');
    for (int i = 0; i < parts.length; i++) {
      if (i > 0) {
        out.append(", ");
      }
      if (i < parts.length - named.size()) {
        out.append(i);
      } else {
        out.append('"').append(parameter(i).variable.name.text).append('"');
      }
      out.append(": ");
      parts[i].print(out);
    }
    out.append('>');
  }
}
