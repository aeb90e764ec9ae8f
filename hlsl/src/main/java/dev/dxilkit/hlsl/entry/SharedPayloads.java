package dev.dxilkit.hlsl.entry;

import dev.dxilkit.dxil.metadata.ShaderMetadata;
import dev.dxilkit.dxil.metadata.ShaderModel;
import dev.dxilkit.hlsl.binding.MemoryTypes;
import dev.dxilkit.hlsl.binding.Pointed;
import dev.dxilkit.hlsl.generate.Generator;
import dev.dxilkit.hlsl.generate.LValue;
import dev.dxilkit.hlsl.model.Attribute;
import dev.dxilkit.hlsl.model.FunctionDecl;
import dev.dxilkit.hlsl.model.HlslType;
import dev.dxilkit.hlsl.model.Struct;
import dev.dxilkit.hlsl.model.Variable;
import dev.dxilkit.ir.ByteStrings;
import dev.dxilkit.ir.Constants;
import dev.dxilkit.ir.GlobalVariable;
import dev.dxilkit.spec.table.Stage;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The group-shared structs of amplification shaders. They stay whole, since {@code DispatchMesh} may point to one. */
final class SharedPayloads {
  private final MemoryTypes memory;
  private final Map<Variable, GlobalVariable> made = new HashMap<>(2);

  SharedPayloads(MemoryTypes memory) {
    this.memory = memory;
  }

  /** The place of a group-shared variable that may be a payload, or else null. */
  @Nullable
  LValue place(Generator generator, Variable variable) {
    HlslType type = variable.type();
    if (!(type.innermost() instanceof Struct) || type.hasObject() || !amplifies(generator)) {
      return null;
    }
    GlobalVariable global = made.get(variable);
    if (global == null) {
      global = generator.draft().module().addVariable(ByteStrings.encode(variable.scope().qualify(variable.name())),
          memory.flat(type), ShaderMetadata.GROUP_SHARED_SPACE);
      global.setInitializer(Constants.undef(global.valueType()));
      global.setAlignment(Math.max(memory.alignment(type), Integer.BYTES));
      made.put(variable, global);
    }
    return new Pointed(generator, type, global);
  }

  private static boolean amplifies(Generator generator) {
    ShaderModel model = generator.draft().model();
    if (model.isLibrary()) {
      for (FunctionDecl function : generator.context().program().functions()) {
        if (function.attribute("shader") instanceof Attribute stage
            && Stage.named(stage.text(0)) == Stage.AMPLIFICATION) {
          return true;
        }
      }
    }
    return model.stage() == Stage.AMPLIFICATION;
  }
}
