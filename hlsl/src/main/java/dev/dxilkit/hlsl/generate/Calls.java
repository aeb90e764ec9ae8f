package dev.dxilkit.hlsl.generate;

import static java.util.Objects.requireNonNull;

import dev.dxilkit.hlsl.model.ArrayOf;
import dev.dxilkit.hlsl.model.Definition;
import dev.dxilkit.hlsl.model.Expr;
import dev.dxilkit.hlsl.model.FunctionDecl;
import dev.dxilkit.hlsl.model.HlslType;
import dev.dxilkit.hlsl.model.Modifier;
import dev.dxilkit.hlsl.model.Variable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Inlines calls. Arguments are copied in and out, unless nothing could tell the copy from the original. */
final class Calls {
  private static final int DEEPEST = 2000;

  private final Generator generator;
  private final List<FunctionDecl> active = new ArrayList<>();

  Calls(Generator generator) {
    this.generator = generator;
  }

  RValue call(Expr.Call call) {
    int mark = generator.flow().height();
    Definition definition = generator.context().program().definition(call.function());
    List<Variable> parameters = (definition == null ? call.function() : definition.function()).parameters();
    List<LValue> places = new ArrayList<>(parameters.size() + 1);
    if (call.self() != null) {
      places.add(self(call.self(), definition));
    }
    int first = places.size();
    LValue[] passed = new LValue[parameters.size()];
    LValue[] copiedOut = new LValue[parameters.size()];
    // The language leaves the order open, but shaders that pass several random numbers show DXC's: what is passed in
    // memory from left to right, and then numbers from right to left.
    for (int i = 0; i < passed.length; i++) {
      if (parameters.get(i).isOut() || parameters.get(i).type().numeric() == null) {
        passed[i] = pass(call, i, parameters.get(i), copiedOut);
      }
    }
    for (int i = passed.length - 1; i >= 0; i--) {
      if (passed[i] == null) {
        passed[i] = pass(call, i, parameters.get(i), copiedOut);
      }
    }
    Collections.addAll(places, passed);
    generator.at(call.at());
    RValue result = inline(call.function(), places, call.at());
    generator.at(call.at());
    for (int i = 0; i < copiedOut.length; i++) {
      if (copiedOut[i] != null) {
        LValue copy = places.get(first + i);
        copiedOut[i].store(generator.convert(copy.load(), copy.type(), copiedOut[i].type()));
      }
    }
    generator.flow().release(mark);
    return result;
  }

  /** The place of a parameter. If it is to be copied out afterwards, where to is noted. */
  private LValue pass(Expr.Call call, int index, Variable parameter, LValue[] copiedOut) {
    Expr argument = call.arguments().get(index);
    if (isShared(call, index, parameter)) {
      return generator.locate(argument);
    }
    if (!parameter.isOut()) {
      return generator.bind(parameter, generator.evaluate(argument), parameter.isWritten());
    }
    copiedOut[index] = generator.locate(argument);
    LValue copy = generator.newLocal(parameter);
    if (parameter.isIn()) {
      copy.store(generator.convert(copiedOut[index].load(), argument.type(), parameter.type()));
    }
    return copy;
  }

  /** A method that changes an object which is only a value works on a copy. */
  private LValue self(Expr object, @Nullable Definition definition) {
    LValue place = generator.locate(object);
    boolean written = definition == null || requireNonNull(definition.self()).isWritten();
    if (!written || !(place instanceof ValuePlace || place.isUnchanging())) {
      return place;
    }
    LValue copy = generator.newLocal(place.type());
    copy.store(place.load());
    return copy;
  }

  /** Whether a parameter can be its argument itself. */
  private boolean isShared(Expr.Call call, int index, Variable parameter) {
    Expr argument = call.arguments().get(index);
    HlslType type = parameter.type();
    if (parameter.has(Modifier.GROUPSHARED) || (type instanceof ArrayOf array && array.length() == ArrayOf.UNSIZED)) {
      return true;
    }
    if (!parameter.isOut() && (parameter.isWritten() || !type.hasArray())) {
      return false;
    }
    Variable root = argument.root();
    if (root == null || !argument.type().equals(type) || parameter.has(Modifier.PRECISE)) {
      return false;
    }
    if (!root.isLocal() && !(type.hasArray() && generator.globals.isLeftAlone(root, call.function(),
        parameter.isOut()))) {
      return false;
    }
    boolean alone = call.self() == null || call.self().root() != root;
    for (int i = 0; alone && i < call.arguments().size(); i++) {
      boolean readOnly = !parameter.isOut() && !call.function().parameters().get(i).isOut();
      alone = i == index || readOnly || call.arguments().get(i).root() != root;
    }
    return alone;
  }

  boolean isInShaderBody() {
    return active.size() == 1 && active.getFirst().attribute("shader") != null;
  }

  RValue inline(FunctionDecl callee, List<LValue> arguments, int at) {
    generator.step();
    Definition definition = generator.context().program().definition(callee);
    if (definition == null) {
      return generator.context().surroundings().callExternal(generator, callee, arguments, at);
    }
    if (active.size() == DEEPEST) {
      throw generator.error("calls are nested deeper than the limit of " + DEEPEST);
    }
    Frame frame = new Frame(definition.slots());
    int next = 0;
    if (definition.self() != null) {
      frame.variables[definition.self().slot()] = arguments.get(next++);
    }
    for (Variable parameter : definition.function().parameters()) {
      frame.variables[parameter.slot()] = arguments.get(next++);
    }
    Flow flow = generator.flow();
    Frame caller = generator.frame;
    frame.exit = flow.join(callee.result());
    generator.frame = frame;
    active.add(definition.function());
    generator.statements.execute(definition.body());
    active.removeLast();
    generator.frame = caller;
    RValue undefined = generator.undefined(callee.result());
    flow.jump(frame.exit, undefined);
    RValue result = flow.enterAnyway(frame.exit, undefined);
    PrecisePlace.mark(generator, callee.result(), result, definition.function().has(Modifier.PRECISE));
    return result;
  }
}
