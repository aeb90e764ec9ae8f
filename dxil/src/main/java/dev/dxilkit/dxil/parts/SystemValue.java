package dev.dxilkit.dxil.parts;

import dev.dxilkit.dxil.metadata.signature.SemanticKind;
import dev.dxilkit.dxil.metadata.stage.TessellatorDomain;

/** Direct3D's numbers for system values, as signature parts store them, with the short names of DXC's listings. */
enum SystemValue {
  NONE(0),
  POS(1),
  CLIPDST(2),
  CULLDST(3),
  RTINDEX(4),
  VPINDEX(5),
  VERTID(6),
  PRIMID(7),
  INSTID(8),
  FFACE(9),
  SAMPLE(10),
  QUADEDGE(11),
  QUADINT(12),
  TRIEDGE(13),
  TRIINT(14),
  LINEDET(15),
  LINEDEN(16),
  BARYCEN(23),
  SHDINGRATE(24),
  CULLPRIM(25),
  TARGET(64),
  DEPTH(65),
  COVERAGE(66),
  DEPTHGE(67),
  DEPTHLE(68),
  STENCILREF(69),
  INNERCOV(70);

  final int code;

  SystemValue(int code) {
    this.code = code;
  }

  static String nameOf(int code) {
    for (SystemValue value : values()) {
      if (value.code == code) {
        return value.name();
      }
    }
    return "unknown";
  }

  /** The system value of one row of an element. An isoline's two factors have different meanings. */
  static SystemValue of(SemanticKind kind, TessellatorDomain domain, int row) {
    return switch (kind) {
      case POSITION -> POS;
      case CLIP_DISTANCE -> CLIPDST;
      case CULL_DISTANCE -> CULLDST;
      case RENDER_TARGET_ARRAY_INDEX -> RTINDEX;
      case VIEWPORT_ARRAY_INDEX -> VPINDEX;
      case VERTEX_ID -> VERTID;
      case PRIMITIVE_ID -> PRIMID;
      case INSTANCE_ID -> INSTID;
      case IS_FRONT_FACE -> FFACE;
      case SAMPLE_INDEX -> SAMPLE;
      case BARYCENTRICS -> BARYCEN;
      case SHADING_RATE -> SHDINGRATE;
      case CULL_PRIMITIVE -> CULLPRIM;
      case TARGET -> TARGET;
      case DEPTH -> DEPTH;
      case COVERAGE -> COVERAGE;
      case DEPTH_GREATER_EQUAL -> DEPTHGE;
      case DEPTH_LESS_EQUAL -> DEPTHLE;
      case STENCIL_REF -> STENCILREF;
      case INNER_COVERAGE -> INNERCOV;
      case TESS_FACTOR -> switch (domain) {
        case ISOLINE -> row == 0 ? LINEDEN : LINEDET;
        case TRI -> TRIEDGE;
        case QUAD -> QUADEDGE;
        case UNDEFINED -> NONE;
      };
      case INSIDE_TESS_FACTOR -> switch (domain) {
        case TRI -> TRIINT;
        case QUAD -> QUADINT;
        case ISOLINE, UNDEFINED -> NONE;
      };
      default -> NONE;
    };
  }
}
