package dev.dxilkit.hlsl.entry;

import dev.dxilkit.diagnostics.Suggestions;
import dev.dxilkit.dxil.finish.Draft;
import dev.dxilkit.dxil.metadata.EntryPoint;
import dev.dxilkit.dxil.metadata.signature.Signatures;
import dev.dxilkit.dxil.metadata.stage.StageState;
import dev.dxilkit.dxil.metadata.stage.Workgroup;
import dev.dxilkit.hlsl.binding.Bindings;
import dev.dxilkit.hlsl.binding.MemoryTypes;
import dev.dxilkit.hlsl.binding.RegisterRules;
import dev.dxilkit.hlsl.entry.library.Exports;
import dev.dxilkit.hlsl.entry.library.KeptStatics;
import dev.dxilkit.hlsl.entry.library.LinkedFunctions;
import dev.dxilkit.hlsl.entry.library.Payloads;
import dev.dxilkit.hlsl.entry.node.NodeObjects;
import dev.dxilkit.hlsl.generate.Context;
import dev.dxilkit.hlsl.generate.Generator;
import dev.dxilkit.hlsl.generate.LValue;
import dev.dxilkit.hlsl.generate.RValue;
import dev.dxilkit.hlsl.generate.Surroundings;
import dev.dxilkit.hlsl.model.Attribute;
import dev.dxilkit.hlsl.model.Definition;
import dev.dxilkit.hlsl.model.FunctionDecl;
import dev.dxilkit.hlsl.model.Program;
import dev.dxilkit.hlsl.model.Storage;
import dev.dxilkit.hlsl.model.Struct;
import dev.dxilkit.hlsl.model.Variable;
import dev.dxilkit.hlsl.options.EntryOptions;
import dev.dxilkit.hlsl.text.Messages;
import dev.dxilkit.ir.ByteStrings;
import dev.dxilkit.spec.table.Stage;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes the functions of one draft: a shader's entry point, or all that a library exports. */
public final class EntryPoints implements Surroundings {
  /** The macros as the text leaves them. */
  public interface Macros {
    /** The string that a macro stands for, or null. */
    @Nullable
    String string(String name);
  }

  private final Program program;
  private final Draft draft;
  private final Messages messages;
  private final EntryOptions options;
  private final Payloads rayPayloads;
  private final PipelineObjects objects;
  private final Bindings bindings;
  private final LinkedFunctions linked;
  private final KeptStatics statics;
  private final RootSignatures rootSignatures;
  private final SharedPayloads payloads;

  public EntryPoints(Program program, Draft draft, Messages messages, EntryOptions options,
      RootSignatures rootSignatures) {
    this.rootSignatures = rootSignatures;
    MemoryTypes memory = new MemoryTypes(draft.model().isLibrary());
    this.program = program;
    this.draft = draft;
    this.messages = messages;
    this.options = options;
    this.rayPayloads = new Payloads(draft, memory, messages, options.payloadQualifiers());
    this.objects = new PipelineObjects(new NodeObjects(memory), rayPayloads);
    this.bindings = new Bindings(program, draft, memory, objects);
    this.linked = new LinkedFunctions(draft, memory, messages);
    this.statics = new KeptStatics(memory);
    this.payloads = new SharedPayloads(memory);
  }

  public Bindings bindings() {
    return bindings;
  }

  /**
   * Checks the attributes and registers of the whole program, and fills the draft.
   *
   * @param entryName which a library disregards
   */
  public void generate(Context context, String entryName, Macros macros) {
    RegisterRules.check(program, draft.options(), messages);
    for (Struct struct : program.structs()) {
      Payloads.checkQualifiers(struct, messages);
    }
    FunctionDecl entry = draft.model().isLibrary() ? null : find(entryName);
    for (FunctionDecl function : program.functions()) {
      FunctionDecl defined = defined(function);
      if (function == entry || !defined.attributes().isEmpty()) {
        StageRules.check(defined, function == entry, program.dialect(), bindings.memory(), messages);
      }
    }
    messages.stopOnErrors();
    if (draft.model().isLibrary()) {
      generateLibrary(context);
    } else if (entry == null) {
      throw messages.fatal("the entry point '" + entryName + "' is not defined" + suggestion(entryName));
    } else {
      setRootSignature(defined(entry), macros);
      draft.add(new PipelineShader(context, bindings.memory(), objects, entry, draft.model().stage())
          .generate(ByteStrings.encode(entryName)));
    }
    messages.stopOnErrors();
  }

  private FunctionDecl defined(FunctionDecl function) {
    return program.definition(function) instanceof Definition definition ? definition.function() : function;
  }

  private @Nullable FunctionDecl find(String name) {
    FunctionDecl found = null;
    for (FunctionDecl function : program.functions()) {
      if (function.name().equals(name) && isCandidate(function)) {
        if (found != null) {
          messages.error(defined(function).at(), "the entry point '" + name + "' has more than one overload",
              new Messages.Note(defined(found).at(), "this is another"));
        }
        found = function;
      }
    }
    return found;
  }

  private boolean isCandidate(FunctionDecl function) {
    return function.scope().isGlobal() && program.definition(function) != null;
  }

  private String suggestion(String name) {
    List<String> names = new ArrayList<>();
    for (FunctionDecl function : program.functions()) {
      if (isCandidate(function)) {
        names.add(function.name());
      }
    }
    return Suggestions.didYouMean(name, names);
  }

  private void setRootSignature(FunctionDecl entry, Macros macros) {
    Attribute attribute = entry.attribute("rootsignature");
    String macro = options.rootSignatureMacro();
    // Builds name one macro for all their shaders, of which some do not define it.
    String text = macro.isEmpty() ? null : macros.string(macro);
    if (text != null) {
      draft.setRootSignature(rootSignatures.parse(text, options.rootSignatureVersion(), entry.at(), messages));
    } else if (attribute != null) {
      draft.setRootSignature(
          rootSignatures.parse(attribute.text(0), options.rootSignatureVersion(), attribute.at(), messages));
    }
  }

  private void generateLibrary(Context context) {
    List<Exports.Export> exports = Exports.of(program, options, messages);
    statics.choose(context, exports);
    Subobjects.addAll(context, options.rootSignatureVersion());

    for (Exports.Export export : exports) {
      FunctionDecl function = defined(export.function());
      Stage stage = export.stage();
      if (stage != Stage.LIBRARY && function.attribute("rootsignature") instanceof Attribute attribute) {
        draft.setRootSignature(export.name(),
            rootSignatures.parse(attribute.text(0), options.rootSignatureVersion(), attribute.at(), messages));
      }
      if (stage == Stage.LIBRARY) {
        draft.export(linked.define(context, export.function(), export.name()));
      } else if (Exports.isRay(stage)) {
        if (stage != Stage.CALLABLE && !function.parameters().isEmpty()) {
          rayPayloads.require(function.parameters().getFirst().type(), function.parameters().getFirst().at());
        }
        draft.add(new EntryPoint(linked.define(context, export.function(), export.name()), export.name(), stage,
            Signatures.NONE, Workgroup.NONE, raySizes(function)));
      } else {
        draft.add(new PipelineShader(context, bindings.memory(), objects, export.function(), stage)
            .generate(export.name()));
      }
    }
    rayPayloads.annotate();
  }

  private StageState.@Nullable Ray raySizes(FunctionDecl function) {
    List<Variable> parameters = function.parameters();
    MemoryTypes memory = bindings.memory();
    return parameters.isEmpty() ? null : new StageState.Ray(memory.size(parameters.getFirst().type()),
        parameters.size() > 1 ? memory.size(parameters.get(1).type()) : 0);
  }

  @Override
  public LValue uniform(Generator generator, Variable variable) {
    return bindings.uniform(generator, variable);
  }

  @Override
  public @Nullable LValue kept(Generator generator, Variable variable) {
    return variable.storage() == Storage.GROUP_SHARED ? payloads.place(generator, variable)
        : statics.place(generator, variable);
  }

  @Override
  public RValue callExternal(Generator generator, FunctionDecl function, List<LValue> arguments, int at) {
    if (!draft.model().isLibrary()) {
      throw messages.fatal(at, "'" + function.name() + "' has no body, and only a library can leave that to another");
    }
    return linked.call(generator, function, arguments);
  }
}
