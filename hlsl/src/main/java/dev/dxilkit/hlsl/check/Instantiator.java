package dev.dxilkit.hlsl.check;

import dev.dxilkit.hlsl.model.FunctionDecl;
import dev.dxilkit.hlsl.model.Struct;
import dev.dxilkit.hlsl.model.Template;
import dev.dxilkit.hlsl.model.TemplateArgument;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Parses what was put off until it is needed: templates' instances, and methods' bodies. */
public interface Instantiator {
  /** The declaration of a function template's instance, or null if the arguments do not make one. */
  @Nullable
  FunctionDecl declare(Template template, List<@Nullable TemplateArgument> deduced, int at);

  /** Checks a function's body if that has been put off and can be done now. */
  void defineIfPutOff(FunctionDecl function, int at);

  /** Reads the members of a struct template's instance, if that has been put off. */
  void completeIfPutOff(Struct struct, int at);
}
