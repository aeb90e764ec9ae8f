package dev.dxilkit.hlsl.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A whole checked text. */
public interface Program {
  Dialect dialect();

  /** The variables that are not local, in the order of their declarations. */
  List<Variable> globals();

  /** The {@code cbuffer} and {@code tbuffer} blocks, in order. */
  List<BufferBlock> blocks();

  /** The first declaration of each function that is no template's instance, in order, static methods too. */
  List<FunctionDecl> functions();

  /** The structs that are defined, in order. */
  List<Struct> structs();

  /** The body of a function, or null if it has none. */
  @Nullable
  Definition definition(FunctionDecl function);
}
