package dev.dxilkit.dxil.metadata;

/** The names and the numbers of tagged properties that the reader and the writer share. */
final class Tags {
  static final String VERSION = "dx.version";
  static final String VALIDATOR_VERSION = "dx.valver";
  static final String SHADER_MODEL = "dx.shaderModel";
  static final String RESOURCES = "dx.resources";
  static final String VIEW_ID_STATE = "dx.viewIdState";
  static final String ENTRY_POINTS = "dx.entryPoints";

  // Of an entry point.
  static final int FLAGS = 0;
  static final int GEOMETRY = 1;
  static final int DOMAIN = 2;
  static final int HULL = 3;
  static final int THREADS = 4;
  static final int AUTO_BINDING_SPACE = 5;
  static final int RAY_PAYLOAD_SIZE = 6;
  static final int RAY_ATTRIBUTE_SIZE = 7;
  static final int STAGE = 8;
  static final int MESH = 9;
  static final int AMPLIFICATION = 10;
  static final int WAVE_SIZE = 11;
  static final int ROOT_SIGNATURE = 12;
  static final int NODE_LAUNCH = 13;
  static final int NODE_IS_PROGRAM_ENTRY = 14;
  static final int NODE_ID = 15;
  static final int NODE_LOCAL_ROOT_ARGUMENTS = 16;
  static final int NODE_SHARE_INPUT_OF = 17;
  static final int NODE_DISPATCH_GRID = 18;
  static final int NODE_MAX_RECURSION_DEPTH = 19;
  static final int NODE_INPUTS = 20;
  static final int NODE_OUTPUTS = 21;
  static final int NODE_MAX_DISPATCH_GRID = 22;
  static final int WAVE_SIZE_RANGE = 23;
  static final int GROUP_SHARED_LIMIT = 24;

  /** The one shader flag that is a setting of an entry point. */
  static final long EARLY_DEPTH_STENCIL_FLAG = 8;

  // Of a node's input or output, and of its record.
  static final int PORT_TARGET = 0;
  static final int PORT_FLAGS = 1;
  static final int PORT_RECORD = 2;
  static final int PORT_MAX_RECORDS = 3;
  static final int PORT_SHARES_RECORDS = 4;
  static final int PORT_ARRAY_SIZE = 5;
  static final int PORT_SPARSE = 6;
  static final int RECORD_SIZE = 0;
  static final int RECORD_DISPATCH_GRID = 1;
  static final int RECORD_ALIGNMENT = 2;

  // Of an SRV or UAV.
  static final int COMPONENT_TYPE = 0;
  static final int STRIDE = 1;
  static final int FEEDBACK_KIND = 2;
  static final int ATOMIC64 = 3;
  static final int REORDER_COHERENT = 4;

  // Of a constant buffer.
  static final int IS_TBUFFER = 0;

  // Of a signature element.
  static final int STREAM = 0;
  static final int GLOBAL_SYMBOL = 1;
  static final int DYNAMIC_INDEX_MASK = 2;
  static final int USAGE_MASK = 3;

  private Tags() {}

  static String unknown(int tag, String owner) {
    return "tag " + Integer.toUnsignedString(tag) + " of " + owner;
  }
}
