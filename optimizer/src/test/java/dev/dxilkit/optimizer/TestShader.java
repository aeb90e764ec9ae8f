package dev.dxilkit.optimizer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dxilkit.dxil.finish.Draft;
import dev.dxilkit.dxil.finish.DraftOptions;
import dev.dxilkit.dxil.finish.Finisher;
import dev.dxilkit.dxil.finish.ResourceDeclaration;
import dev.dxilkit.dxil.metadata.EntryPoint;
import dev.dxilkit.dxil.metadata.ShaderModel;
import dev.dxilkit.dxil.metadata.resource.ResourceProperties;
import dev.dxilkit.dxil.metadata.resource.UavOptions;
import dev.dxilkit.dxil.metadata.stage.Workgroup;
import dev.dxilkit.dxil.op.DxilOp;
import dev.dxilkit.dxil.op.OpEmitter;
import dev.dxilkit.dxil.op.Overload;
import dev.dxilkit.executor.ComputeShader;
import dev.dxilkit.executor.pipeline.BindingKind;
import dev.dxilkit.executor.pipeline.Buffer;
import dev.dxilkit.executor.pipeline.Format;
import dev.dxilkit.executor.pipeline.Pipeline;
import dev.dxilkit.ir.Constants;
import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.IrBuilder;
import dev.dxilkit.ir.Opcode;
import dev.dxilkit.ir.Types;
import dev.dxilkit.ir.Value;
import dev.dxilkit.ir.analysis.Verifier;
import dev.dxilkit.spec.table.Stage;
import java.util.List;

/** A compute shader under construction, which reads words from t0 and gives each thread its own words of u0. */
final class TestShader {
  static final int THREADS = 4;
  static final int WORDS = 32;
  static final ShaderModel MODEL = new ShaderModel(Stage.COMPUTE, 6, 6);

  final Draft draft;
  final Function main;
  final IrBuilder ir;
  final OpEmitter ops;
  final Value thread;

  TestShader(DraftOptions options) {
    draft = new Draft(MODEL, options.withNative16BitTypes(true), DxilOp.table());
    declareBuffers(draft);
    main = draft.module().addFunction("main", Types.function(Types.VOID));
    draft.add(EntryPoint.of(main, Stage.COMPUTE, Workgroup.of(THREADS, 1, 1)));
    ir = new IrBuilder(draft.module()).atEnd(main.addBlock(""));
    ops = draft.emitter(ir);
    thread = ops.call(DxilOp.THREAD_ID, Constants.i32(0));
  }

  /** Declares t0 as number 0 and u0 as number 1. */
  static void declareBuffers(Draft draft) {
    draft.declare(new ResourceDeclaration("In", -1, ResourceProperties.raw(), ResourceDeclaration.Source.BOUND, 0, 0,
        List.of(), "ByteAddressBuffer", null));
    draft.declare(new ResourceDeclaration("Out", -1, ResourceProperties.raw().asUav(UavOptions.NONE),
        ResourceDeclaration.Source.BOUND, 0, 0, List.of(), "RWByteAddressBuffer", null));
  }

  /** Optimizes, and verifies each function after each pass. */
  static void optimize(Draft draft) {
    Optimizer.run(draft, (pass, function) -> assertThat(Verifier.firstProblem(function)).as("after " + pass).isNull());
  }

  Value input(Value word) {
    return load(0, word);
  }

  Value readBack(Value word) {
    return load(1, own(word));
  }

  void output(Value word, Value value) {
    Value none = Constants.undef(Types.I32);
    ops.call(DxilOp.RAW_BUFFER_STORE, handle(1), ir.binary(Opcode.MUL, own(word), 4), none, value, none, none, none,
        Constants.i8(1), Constants.i32(4));
  }

  private Value own(Value word) {
    return ir.binary(Opcode.ADD, ir.binary(Opcode.MUL, thread, WORDS), word);
  }

  private Value handle(int buffer) {
    return draft.handle(ir, Constants.i32(buffer), Constants.i32(0));
  }

  private Value load(int buffer, Value word) {
    return ir.extractValue(ops.call(DxilOp.RAW_BUFFER_LOAD, Overload.of(Types.I32), handle(buffer),
        ir.binary(Opcode.MUL, word, 4), Constants.undef(Types.I32), Constants.i8(1), Constants.i32(4)), 0);
  }

  /** Finishes the draft, which validates it unless its options say otherwise, and gives what a run leaves in u0. */
  int[] run(int... inputs) {
    Pipeline pipeline = Pipeline.builder().bind(BindingKind.BYTE_ADDRESS_BUFFER, 0, Buffer.ofInts("In", inputs))
        .bind(BindingKind.RW_BYTE_ADDRESS_BUFFER, 0, Buffer.zeros("Out", Format.INT32, THREADS * WORDS)).build();
    return ComputeShader.of(Finisher.finish(draft).container()).run(pipeline).buffer("Out").ints();
  }
}
