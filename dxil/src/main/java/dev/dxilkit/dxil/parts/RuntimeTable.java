package dev.dxilkit.dxil.parts;

/**
 * The sections of an RDAT part, in the order in which they are written, with the fields of those that are tables. A
 * field is a word, unless a sigil says more: {@code $} a string, {@code *} an array of words, {@code &} an array of
 * strings. Several small numbers that share a word are one field.
 */
enum RuntimeTable {
  STRINGS(1, "", ""),
  RESOURCES(3, "Resources", "Class Kind ID Space LowerBound UpperBound $Name Flags"),
  FUNCTIONS(4, "Functions", "$Name $UnmangledName *Resources &FunctionDependencies ShaderKind PayloadSizeInBytes"
      + " AttributeSizeInBytes FeatureInfo1 FeatureInfo2 ShaderStageFlag MinShaderTarget WaveSizesAndFlags ShaderInfo"),
  ARRAYS(2, "", ""),
  BYTES(5, "", ""),
  SUBOBJECTS(6, "Subobjects", "Kind $Name"),
  NODE_IDS(7, "NodeIDs", "$Name Index"),
  NODE_SETTINGS(9, "NodeAttribs", "Kind Value"),
  PORT_SETTINGS(8, "IOAttribs", "Kind Value"),
  PORTS(10, "IONodes", "IOFlagsAndKind *Attribs"),
  NODES(11, "Nodes", "LaunchType GroupSharedBytesUsed *Attribs *Outputs *Inputs"),
  // Only the preview shader model has these.
  ELEMENTS(13, "SignatureElements", "$SemanticName *SemanticIndices KindTypeInterpolationAndRow ColumnsAndMasks"),
  VERTEX(14, "VertexShaders", "*Inputs *Outputs"),
  PIXEL(15, "PixelShaders", "*Inputs *Outputs"),
  HULL(16, "HullShaders", "*Inputs *Outputs *PatchConstants"),
  DOMAIN(17, "DomainShaders", "*Inputs *Outputs *PatchConstants"),
  GEOMETRY(18, "GeometryShaders", "*Inputs *Outputs"),
  COMPUTE(19, "ComputeShaders", "*NumThreads GroupSharedBytesUsed"),
  MESH(20, "MeshShaders", "*Outputs *PrimitiveOutputs"),
  AMPLIFICATION(21, "AmplificationShaders", "*NumThreads GroupSharedBytesUsed PayloadSizeInBytes");

  static final int VERSION = 0x10;
  /** What stands for no array and for no record. */
  static final int NONE = -1;

  final int code;
  /** Empty for a section that is no table. */
  final String label;
  final String fields;

  RuntimeTable(int code, String label, String fields) {
    this.code = code;
    this.label = label;
    this.fields = fields;
  }
}
