import org.jspecify.annotations.NullMarked;

/** DXIL's operations, metadata and containers, with the builder, the disassembler and the validator. */
@NullMarked
module dev.dxilkit.dxil {
  requires com.fasterxml.jackson.core;
  requires transitive dev.dxilkit.ir;
  requires transitive dev.dxilkit.spec;

  exports dev.dxilkit.dxil.builder;
  exports dev.dxilkit.dxil.container;
  exports dev.dxilkit.dxil.finish;
  exports dev.dxilkit.dxil.flags;
  exports dev.dxilkit.dxil.listing;
  exports dev.dxilkit.dxil.metadata;
  exports dev.dxilkit.dxil.metadata.layout;
  exports dev.dxilkit.dxil.metadata.resource;
  exports dev.dxilkit.dxil.metadata.signature;
  exports dev.dxilkit.dxil.metadata.stage;
  exports dev.dxilkit.dxil.op;
  exports dev.dxilkit.dxil.parts;
  exports dev.dxilkit.dxil.reflect;
  exports dev.dxilkit.dxil.rootsig;
  exports dev.dxilkit.dxil.validation;
  exports dev.dxilkit.dxil.validation.rules;
}
