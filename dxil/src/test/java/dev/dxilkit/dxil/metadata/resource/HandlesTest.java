package dev.dxilkit.dxil.metadata.resource;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.dxilkit.dxil.metadata.Samples;
import dev.dxilkit.dxil.metadata.ShaderMetadata;
import dev.dxilkit.ir.Instruction;
import dev.dxilkit.ir.IrModule;
import org.junit.jupiter.api.Test;

class HandlesTest {
  private static final String BODY = """
        %bound = call %dx.types.Handle @dx.op.createHandleFromBinding(i32 217,
            { i32, i32, i32, i8 } { i32 3, i32 -1, i32 2, i8 1 }, i32 4, i1 false)
        %heap = call %dx.types.Handle @dx.op.createHandleFromHeap(i32 218, i32 4, i1 false, i1 false)
        %raw = call %dx.types.Handle @dx.op.annotateHandle(i32 216, %dx.types.Handle %heap,
            { i32, i32 } { i32 4107, i32 0 })
        br label %loop
      loop:
        %carried = phi %dx.types.Handle [ %again, %loop ], [ %bound, %0 ]
        %nowhere = phi %dx.types.Handle [ %nowhere, %loop ], [ undef, %0 ]
        %again = select i1 true, %dx.types.Handle %carried, %dx.types.Handle undef
        %pixels = call %dx.types.Handle @dx.op.annotateHandle(i32 216, %dx.types.Handle %again,
            { i32, i32 } { i32 4098, i32 1033 })
        br label %loop
      }
      declare %dx.types.Handle @dx.op.createHandleFromBinding(i32, { i32, i32, i32, i8 }, i32, i1)
      declare %dx.types.Handle @dx.op.createHandleFromHeap(i32, i32, i1, i1)
      declare %dx.types.Handle @dx.op.annotateHandle(i32, %dx.types.Handle, { i32, i32 })
      """;

  private final IrModule module = Samples.read(Samples.COMPUTE, "  ret void\n}\n", BODY);
  private final Handles handles = new Handles(ShaderMetadata.read(module).resources());

  @Test
  void findsAResourceByItsId() {
    Handle handle = requireNonNull(handles.resolve(value("b")));
    assertThat(requireNonNull(handle.resource()).name()).isEqualTo("lights");
    assertThat(handle.properties().stride()).isEqualTo(16);
  }

  @Test
  void looksThroughAnnotationsAndLoops() {
    Handle handle = requireNonNull(handles.resolve(value("pixels")));
    assertThat(requireNonNull(handle.resource()).name()).isEqualTo("pixels");
    assertThat(handle.creation()).isSameAs(value("bound"));
    assertThat(handle.properties()).isEqualTo(new ResourceProperties(4098, 1033));
  }

  @Test
  void knowsAHeapsHandleOnlyByItsAnnotation() {
    assertThat(handles.resolve(value("heap"))).isNull();
    assertThat(handles.resolve(value("raw")))
        .isEqualTo(new Handle(ResourceProperties.raw().asUav(UavOptions.NONE), null, value("heap")));
  }

  @Test
  void givesUpOnACycleWithNoSource() {
    assertThat(handles.resolve(value("nowhere"))).isNull();
  }

  private Instruction value(String name) {
    return requireNonNull(module.function("main")).instructions().stream()
        .filter(instruction -> instruction.name().equals(name)).findFirst().orElseThrow();
  }
}
