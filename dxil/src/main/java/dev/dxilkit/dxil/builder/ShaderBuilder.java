package dev.dxilkit.dxil.builder;

import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.dxil.container.Container;
import dev.dxilkit.dxil.flags.FlagOptions;
import dev.dxilkit.dxil.flags.ShaderFlags;
import dev.dxilkit.dxil.metadata.EntryPoint;
import dev.dxilkit.dxil.metadata.ShaderMetadata;
import dev.dxilkit.dxil.metadata.ShaderModel;
import dev.dxilkit.dxil.metadata.ValidatorVersion;
import dev.dxilkit.dxil.metadata.resource.Resource;
import dev.dxilkit.dxil.metadata.resource.ResourceProperties;
import dev.dxilkit.dxil.metadata.resource.Resources;
import dev.dxilkit.dxil.metadata.stage.Workgroup;
import dev.dxilkit.dxil.op.DxilOp;
import dev.dxilkit.dxil.op.OpEmitter;
import dev.dxilkit.dxil.op.OpTarget;
import dev.dxilkit.dxil.parts.ContainerBuilder;
import dev.dxilkit.dxil.validation.Validator;
import dev.dxilkit.dxil.validation.rules.Finding;
import dev.dxilkit.ir.Constants;
import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.IrBuilder;
import dev.dxilkit.ir.IrModule;
import dev.dxilkit.ir.Types;
import dev.dxilkit.ir.Value;
import dev.dxilkit.ir.bitcode.BitcodeWriter;
import dev.dxilkit.spec.table.Stage;
import java.util.ArrayList;
import java.util.List;

/**
 * A compute shader under construction. {@link #ops()}, {@link #ir()} and {@link #flow()} append to its function
 * {@code main}, and {@link #build()} ends it. From shader model 6.2, {@code half} and {@code i16} really have 16 bits.
 */
public final class ShaderBuilder {
  private static final String NATIVE_LAYOUT =
      "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64";
  private static final String MIN_PRECISION_LAYOUT =
      "e-m:e-p:32:32-i1:32-i8:32-i16:32-i32:32-i64:64-f16:32-f32:32-f64:64-n8:16:32:64";

  /** Under the rules of earlier versions, Microsoft's validator refuses derivatives in a compute shader. */
  private static final int LEAST_VALIDATOR_MINOR = 8;

  private final ShaderModel model;
  private final Workgroup group;
  private final IrModule module = new IrModule(true);
  private final Function main = module.addFunction("main", Types.function(Types.VOID));
  private final IrBuilder ir = new IrBuilder(module);
  private final OpEmitter emitter;
  private final List<Resource> resources = new ArrayList<>();
  private boolean built;

  /** An empty shader for a shader model, such as 6 and 6. */
  public ShaderBuilder(int major, int minor, Workgroup group) {
    this.model = new ShaderModel(Stage.COMPUTE, major, minor);
    this.group = group;
    boolean nativeLowPrecision = model.atLeast(6, 2);
    this.emitter =
        new OpEmitter(ir, DxilOp.table(), new OpTarget(model.dxilVersion(), Stage.COMPUTE, nativeLowPrecision));
    module.setTriple("dxil-ms-dx");
    module.setDataLayout(nativeLowPrecision ? NATIVE_LAYOUT : MIN_PRECISION_LAYOUT);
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
    int id = Resources.of(resources).of(properties.resourceClass()).size();
    ResourceArray array = new ResourceArray(emitter, id, name, space, firstRegister, count, properties);
    resources.add(array.resource());
    return array;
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
    ValidatorVersion validator = new ValidatorVersion(1, Math.max(model.minor(), LEAST_VALIDATOR_MINOR));
    ShaderMetadata described =
        ShaderMetadata.of(model, validator, Resources.of(resources),
            List.of(EntryPoint.of(main, Stage.COMPUTE, group)));
    FlagOptions options = new FlagOptions(false, false, emitter.target().nativeLowPrecision(), false);
    ShaderMetadata metadata = ShaderFlags.analyze(module, described, options).declared();
    metadata.writeTo(module);
    List<Finding> findings = new Validator().validate(module, null);
    if (!Finding.allPass(findings)) {
      throw new DiagnosticException(findings.stream().map(finding -> finding.toDiagnostic(null)).toList());
    }
    return ContainerBuilder.build(module, metadata, BitcodeWriter.write(module), null).signed();
  }
}
