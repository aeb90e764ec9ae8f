package dev.dxilkit.dxil.builder;

import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.dxil.container.Container;
import dev.dxilkit.dxil.finish.Draft;
import dev.dxilkit.dxil.finish.DraftOptions;
import dev.dxilkit.dxil.finish.Finisher;
import dev.dxilkit.dxil.finish.ResourceDeclaration;
import dev.dxilkit.dxil.metadata.EntryPoint;
import dev.dxilkit.dxil.metadata.ShaderModel;
import dev.dxilkit.dxil.metadata.ValidatorVersion;
import dev.dxilkit.dxil.metadata.resource.Binding;
import dev.dxilkit.dxil.metadata.resource.ResourceProperties;
import dev.dxilkit.dxil.metadata.stage.Workgroup;
import dev.dxilkit.dxil.op.DxilOp;
import dev.dxilkit.dxil.op.OpEmitter;
import dev.dxilkit.dxil.op.OpTarget;
import dev.dxilkit.ir.Constants;
import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.IrBuilder;
import dev.dxilkit.ir.TrackedValue;
import dev.dxilkit.ir.Types;
import dev.dxilkit.ir.Value;
import dev.dxilkit.spec.table.Stage;
import java.util.List;

/**
 * A compute shader under construction. {@link #ops()}, {@link #ir()} and {@link #flow()} append to its function
 * {@code main}, and {@link #build()} ends it. From shader model 6.2, {@code half} and {@code i16} really have 16 bits.
 */
public final class ShaderBuilder {
  /** Under the rules of earlier versions, Microsoft's validator refuses derivatives in a compute shader. */
  private static final int LEAST_VALIDATOR_MINOR = 8;

  private final Draft draft;
  private final Workgroup group;
  private final Function main;
  private final IrBuilder ir;
  private final OpEmitter emitter;
  private boolean built;

  /** An empty shader for a shader model, such as 6 and 6. */
  public ShaderBuilder(int major, int minor, Workgroup group) {
    ShaderModel model = new ShaderModel(Stage.COMPUTE, major, minor);
    DraftOptions options = DraftOptions.DEFAULT.withNative16BitTypes(model.atLeast(6, 2)).withKeepUnusedResources(true)
        .withValidatorVersion(new ValidatorVersion(1, Math.max(minor, LEAST_VALIDATOR_MINOR)));
    this.draft = new Draft(model, options, DxilOp.table());
    this.group = group;
    this.main = draft.module().addFunction("main", Types.function(Types.VOID));
    this.ir = new IrBuilder(draft.module());
    this.emitter =
        new OpEmitter(ir, draft.table(), new OpTarget(model.dxilVersion(), Stage.COMPUTE, options.native16BitTypes()));
    ir.atEnd(main.addBlock("entry"));
  }

  /** Calls DXIL's ops. */
  public Ops ops() {
    return new Ops(emitter);
  }

  /** Makes LLVM's instructions, such as arithmetic and comparisons. */
  public IrBuilder ir() {
    return ir;
  }

  /** Makes branches and loops. */
  public Flow flow() {
    return new Flow(ir);
  }

  /** Declares a resource in one register, whose class its properties tell, and makes a handle to it here. */
  public Value bind(String name, int space, int register, ResourceProperties properties) {
    return bindArray(name, space, register, 1, properties).handle(Constants.i32(0), false);
  }

  /** Declares an array of resources in {@code count} registers, or in all further ones if that is -1. */
  public ResourceArray bindArray(String name, int space, int firstRegister, int count, ResourceProperties properties) {
    if (count < 1 && count != Binding.UNBOUNDED) {
      throw new IllegalArgumentException(name + " needs a count of 1 or more, or -1 for no bound, not " + count);
    }
    return new ResourceArray(draft, ir, draft.declare(new ResourceDeclaration(name, TrackedValue.NO_OFFSET, properties,
        ResourceDeclaration.Source.BOUND, space, firstRegister, count == 1 ? List.of() : List.of(count), "", null)));
  }

  /**
   * Returns from {@code main} at the insertion point, and validates and signs the shader. It can be called once.
   *
   * @throws DiagnosticException with the validator's findings, if the shader is not valid
   */
  public Container build() {
    if (built) {
      throw new IllegalStateException("this shader has been built");
    }
    built = true;
    ir.ret();
    draft.add(EntryPoint.of(main, Stage.COMPUTE, group));
    return Finisher.finish(draft).container();
  }
}
