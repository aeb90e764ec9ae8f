package dev.dxilkit.ir.bitcode;

import dev.dxilkit.ir.IrModule;
import dev.dxilkit.ir.bitstream.BitstreamReader;

/** The stream, and all that records refer to by number, which the readers of one module share. */
final class Tables {
  final BitstreamReader in;
  final IrModule module = new IrModule(true);
  final Faults faults = new Faults();
  final ValueTable values = new ValueTable();
  final TypeReader types;
  final AttributeReader attributes;
  final ConstantReader constants;
  final MetadataReader metadata;

  Tables(BitstreamReader in) {
    this.in = in;
    types = new TypeReader(in, faults);
    attributes = new AttributeReader(in);
    constants = new ConstantReader(in, types, values, faults);
    metadata = new MetadataReader(in, module, types, values, faults);
  }
}
