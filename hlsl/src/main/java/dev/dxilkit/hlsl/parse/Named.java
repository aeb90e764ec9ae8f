package dev.dxilkit.hlsl.parse;

import dev.dxilkit.hlsl.model.HlslType;
import dev.dxilkit.hlsl.model.Scope;
import dev.dxilkit.hlsl.model.Symbol;
import dev.dxilkit.hlsl.model.TemplateArgument;
import dev.dxilkit.hlsl.text.Token;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A name as it was written, perhaps after scopes and before template arguments, and what it means.
 *
 * @param symbol null if nothing is declared under it
 * @param qualifier the scope before it
 * @param owner the type before it, if that has no scope: a built-in object, or a pattern
 * @param explicit a function template's arguments
 * @param type what it names, if that is a type
 */
record Named(Token name, int at, @Nullable Symbol symbol, @Nullable Scope qualifier, @Nullable HlslType owner,
    @Nullable List<TemplateArgument> explicit, @Nullable HlslType type) {
  static Named plain(Token name, int at) {
    return new Named(name, at, null, null, null, null, null);
  }
}
