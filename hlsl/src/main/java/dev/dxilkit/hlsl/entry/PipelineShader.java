package dev.dxilkit.hlsl.entry;

import static java.util.Objects.requireNonNull;

import dev.dxilkit.dxil.metadata.EntryPoint;
import dev.dxilkit.dxil.op.DxilOp;
import dev.dxilkit.hlsl.binding.MemoryTypes;
import dev.dxilkit.hlsl.binding.Pointed;
import dev.dxilkit.hlsl.entry.library.Mangler;
import dev.dxilkit.hlsl.entry.node.NodeObjects;
import dev.dxilkit.hlsl.entry.signature.Port;
import dev.dxilkit.hlsl.entry.signature.SignatureBuilder;
import dev.dxilkit.hlsl.entry.signature.Wire;
import dev.dxilkit.hlsl.generate.Context;
import dev.dxilkit.hlsl.generate.Generator;
import dev.dxilkit.hlsl.generate.LValue;
import dev.dxilkit.hlsl.generate.RValue;
import dev.dxilkit.hlsl.model.Annotations;
import dev.dxilkit.hlsl.model.ArrayOf;
import dev.dxilkit.hlsl.model.Attribute;
import dev.dxilkit.hlsl.model.Expr;
import dev.dxilkit.hlsl.model.FunctionDecl;
import dev.dxilkit.hlsl.model.HlslType;
import dev.dxilkit.hlsl.model.NumericType;
import dev.dxilkit.hlsl.model.ObjectType;
import dev.dxilkit.hlsl.model.Storage;
import dev.dxilkit.hlsl.model.Variable;
import dev.dxilkit.hlsl.text.Messages;
import dev.dxilkit.ir.Constants;
import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.PointerType;
import dev.dxilkit.ir.Types;
import dev.dxilkit.ir.Value;
import dev.dxilkit.spec.table.Stage;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Generates an entry point whose function has no parameters, since ops bring its inputs and take its outputs. */
final class PipelineShader {
  private final Context context;
  private final MemoryTypes memory;
  private final PipelineObjects objects;
  private final FunctionDecl entry;
  private final Stage stage;
  private final Messages messages;
  private final SignatureBuilder signatures;

  PipelineShader(Context context, MemoryTypes memory, PipelineObjects objects, FunctionDecl entry, Stage stage) {
    this.context = context;
    this.memory = memory;
    this.objects = objects;
    this.entry = entry;
    this.stage = stage;
    this.messages = context.messages();
    this.signatures = new SignatureBuilder(messages, context.program().dialect());
  }

  /** The name is a byte string. */
  EntryPoint generate(String name) {
    FunctionDecl patchFunction = stage == Stage.HULL ? PatchFunctions.find(context, entry) : null;
    Parameters parameters = parameters(entry, false);
    FunctionDecl function = parameters.function;
    List<Wire> clipDistances = clipDistances(function);

    Parameters patchParameters = patchFunction == null ? null : parameters(patchFunction, true);
    if (patchParameters != null) {
      PatchFunctions.checkSizes(parameters, patchParameters, messages);
    }
    messages.stopOnErrors();
    StageSettings settings = new StageSettings(parameters, stage, memory, messages);
    objects.partitioning = stage == Stage.HULL ? settings.partitioning() : null;
    Function constants = null;
    if (patchFunction != null && patchParameters != null) {
      constants = objects.patchFunctions.computeIfAbsent(
          List.of(patchFunction, signatures.signatures(), settings.partitioning()),
          key -> body(patchFunction, patchParameters, Mangler.name(patchFunction), List.of()));
    }
    Function body = body(entry, parameters, name, clipDistances);
    if (stage == Stage.PIXEL && function.attribute("waveopsincludehelperlanes") != null
        && context.draft().model().atLeast(6, 7)) {
      body.setAttributes(body.attributes().withFunction(
          body.attributes().function().with(dev.dxilkit.ir.Attribute.string("waveops-include-helper-lanes", ""))));
    }
    objects.partitioning = null;
    return new EntryPoint(body, name, stage, signatures.signatures(), settings.group(),
        settings.state(body, constants));
  }

  private Parameters parameters(FunctionDecl function, boolean patchConstants) {
    return new Parameters(requireNonNull(context.program().definition(function)).function(), stage, patchConstants,
        signatures, messages);
  }

  private List<Wire> clipDistances(FunctionDecl function) {
    List<Wire> wires = new ArrayList<>(0);
    Attribute planes = function.attribute("clipplanes");
    for (int i = 0; planes != null && i < planes.arguments().size(); i++) {
      Variable distance = new Variable("a clip plane's distance", planes.at(), function.scope(), NumericType.FLOAT,
          Storage.FIELD, 0, new Annotations("SV_ClipDistance" + i, List.of(), -1, List.of(), planes.at()), List.of());
      wires.add(signatures.add(function, distance, NumericType.FLOAT, Port.VERTEX_OUT, 0));
    }
    return wires;
  }

  private Function body(FunctionDecl function, Parameters parameters, String name, List<Wire> clipDistances) {
    Function made = context.draft().module().addFunction(name, Types.function(Types.VOID));
    int at = parameters.function.at();
    made.setOffset(at);
    Generator generator = new Generator(context, made, List.of(function));
    objects.reset();
    List<LValue> places = new ArrayList<>();
    int nodeOutputs = 0;
    for (Parameters.Parameter parameter : parameters.all) {
      generator.at(parameter.variable().at());
      places.add(place(generator, parameter, NodeObjects.isOutput(parameter.variable().type()) ? nodeOutputs++ : 0));
    }
    RValue result = generator.inline(function, places);
    generator.at(at);
    Value[] position = store(generator, parameters.result, result);
    for (int i = 0; i < places.size(); i++) {
      Parameters.Parameter parameter = parameters.all.get(i);
      if (parameter.role() == Parameters.Role.PLAIN && parameter.out() != null) {
        Value[] inParameter = store(generator, parameter, places.get(i).load());
        position = position == null ? inParameter : position;
      }
    }
    for (int i = 0; i < clipDistances.size(); i++) {
      if (position == null) {
        throw generator.error("[clipplanes] needs a float4 output that is SV_Position");
      }
      Value[] operands = Arrays.copyOf(position, 8);
      Expr plane = requireNonNull(parameters.function.attribute("clipplanes")).arguments().get(i);
      System.arraycopy(generator.scalars(plane), 0, operands, 4, 4);
      clipDistances.get(i).place(generator, NumericType.FLOAT)
          .store(RValue.of(generator.code().op(DxilOp.DOT4, operands)));
    }
    generator.finish();
    if (stage == Stage.NODE) {
      NodeObjects.checkCompletion(made, messages);
    }
    return made;
  }

  /** Writes an output, and gives the position if that is in it. */
  private static Value @Nullable [] store(Generator generator, Parameters.Parameter parameter, RValue value) {
    Wire out = parameter.out();
    if (out == null) {
      return null;
    }
    out.place(generator, parameter.variable().type()).store(value);
    return out.position(parameter.variable().type(), value);
  }

  private LValue place(Generator generator, Parameters.Parameter parameter, int nodeOutput) {
    Variable variable = parameter.variable();
    HlslType type = variable.type();
    Wire wire = parameter.in() != null ? parameter.in() : parameter.out();
    return switch (parameter.role()) {
      // Inputs are read at the start, where all of a quad's lanes run, since derivatives may need them.
      case PLAIN -> parameter.in() == null ? generator.newLocal(variable)
          : holding(generator, variable, parameter.in().place(generator, type).load());
      case ARRAYED -> parameter.in() != null ? readOnly(generator, variable, parameter.in().place(generator, type))
          : requireNonNull(wire).place(generator, type);
      case PAYLOAD -> readOnly(generator, variable, new Pointed(generator, type,
          generator.code().op(DxilOp.GET_MESH_PAYLOAD, new PointerType(memory.flat(type), 0))));
      case INDICES -> new IndicesPlace(generator, type, Constants.i32(0));
      case PATCH -> {
        ObjectType patch = (ObjectType) type;
        yield holding(generator, variable,
            objects.addPatch(patch,
                requireNonNull(wire).place(generator, new ArrayOf(patch.element(), patch.count()))));
      }
      // A stream is never reassigned, so it stays a constant even in a loop.
      case STREAM -> generator.temporary(type,
          objects.addStream((ObjectType) type, requireNonNull(wire).place(generator, ((ObjectType) type).element())));
      case NODE ->
          holding(generator, variable, objects.nodes.parameter(generator.code(), (ObjectType) type, nodeOutput));
    };
  }

  private static LValue readOnly(Generator generator, Variable variable, LValue source) {
    return variable.isWritten() ? holding(generator, variable, source.load()) : source;
  }

  private static LValue holding(Generator generator, Variable variable, RValue value) {
    return generator.bind(variable, value, variable.isWritten() || variable.isOut());
  }
}
