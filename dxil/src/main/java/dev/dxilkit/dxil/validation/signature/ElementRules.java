package dev.dxilkit.dxil.validation.signature;

import dev.dxilkit.dxil.metadata.EntryPoint;
import dev.dxilkit.dxil.metadata.resource.ComponentType;
import dev.dxilkit.dxil.metadata.signature.InterpolationMode;
import dev.dxilkit.dxil.metadata.signature.Interpretation;
import dev.dxilkit.dxil.metadata.signature.SemanticKind;
import dev.dxilkit.dxil.metadata.signature.SignatureElement;
import dev.dxilkit.dxil.metadata.signature.SignaturePoint;
import dev.dxilkit.dxil.metadata.stage.PrimitiveTopology;
import dev.dxilkit.dxil.metadata.stage.StageState;
import dev.dxilkit.dxil.validation.context.Entry;
import dev.dxilkit.dxil.validation.context.Phrases;
import dev.dxilkit.dxil.validation.context.Site;
import dev.dxilkit.dxil.validation.context.ValidatedModule;
import dev.dxilkit.dxil.validation.rules.Rule;
import dev.dxilkit.ir.ByteStrings;
import org.jspecify.annotations.Nullable;

/** One element of a signature. */
final class ElementRules {
  private static final int LONGEST_NAME = 64;
  private static final int TARGETS = 8;

  private final ValidatedModule validated;
  private final EntryPoint entry;
  private final SignaturePoint point;
  private final Site site;
  private final String noun;
  private final SignatureElement element;

  ElementRules(ValidatedModule validated, EntryPoint entry, SignaturePoint point, Site site, String noun,
      SignatureElement element) {
    this.site = site;
    this.validated = validated;
    this.entry = entry;
    this.point = point;
    this.noun = noun;
    this.element = element;
  }

  SignatureElement element() {
    return element;
  }

  Interpretation interpretation() {
    return point.interpret(element.kind());
  }

  /** Whether an element of this kind lives in the signature's registers. */
  boolean isPacked() {
    return switch (interpretation()) {
      case NOT_AVAILABLE, NOT_IN_SIGNATURE, NOT_PACKED, SHADOW -> false;
      default -> true;
    };
  }

  /** Reports an error. The message continues a sentence that starts with the element. */
  void report(Rule rule, String predicate) {
    site.error(rule, title() + " " + predicate);
  }

  private String title() {
    return noun + " " + ByteStrings.decode(element.name());
  }

  void check() {
    SemanticKind kind = element.kind();
    if (element.canonicalName().isEmpty() || element.canonicalName().length() > LONGEST_NAME) {
      report(Rule.META_SEMANTIC_LEN, "needs a name of 1 to " + LONGEST_NAME + " characters");
    }
    if (kind != SemanticKind.ARBITRARY && kind != SemanticKind.INVALID && !isNamed(kind)) {
      // dxv takes a system value's name from its kind, so it cannot see this.
      site.warning(Rule.META_SEMA_KIND_MATCHES_NAME, title() + " has the kind of " + kind + ", so it needs that name");
    }
    checkType();
    checkStream();
    int column = element.isAllocated() ? element.startColumn() : 0;
    if (column < 0 || element.columns() == 0 || column + element.columns() > 4) {
      report(Rule.META_SIGNATURE_OUT_OF_RANGE, "has " + Phrases.count(element.columns(), "column") + " from column "
          + column + ", but needs one or more of the columns 0 to 3");
    }
    // dxv finds this when it compares PSV0, which has had the indices since validator 1.1.
    if (element.indices().size() != element.rows() && !validated.isLibrary()
        && validated.metadata().validatorVersion().atLeast(1, 1)) {
      report(Rule.META_WELL_FORMED, "needs one index for each of " + Phrases.count(element.rows(), "row"));
    }
    if (interpretation() == Interpretation.NOT_AVAILABLE || interpretation() == Interpretation.NOT_IN_SIGNATURE) {
      report(Rule.SM_SEMANTIC, "cannot be in this signature of a " + entry.stage() + " shader"
          + (interpretation() == Interpretation.NOT_IN_SIGNATURE ? "; an op reads it" : ""));
      if (kind == SemanticKind.VIEW_ID
          || (kind.compareTo(SemanticKind.CULL_PRIMITIVE) > 0 && kind != SemanticKind.INVALID)) {
        report(Rule.META_SEMA_KIND_VALID, "has a kind that no signature holds");
      }
      return;
    }
    if (isPacked() != element.isAllocated()) {
      report(isPacked() ? Rule.META_SEMANTIC_SHOULD_BE_ALLOCATED : Rule.META_SEMANTIC_SHOULD_NOT_BE_ALLOCATED,
          isPacked() ? "needs a row and a column" : "has no register, so its row and column must be -1");
    }
    if (kind == SemanticKind.TARGET) {
      checkTarget();
    } else if (kind != SemanticKind.ARBITRARY) {
      checkIndices();
    }
    if (expectedType() instanceof String expected) {
      report(Rule.META_SEMANTIC_COMP_TYPE,
          "has " + Phrases.count(element.columns(), "column") + " of " + element.type() + ", but must be " + expected);
    }
  }

  /** DXC takes digits at the end of a name for the index. */
  private boolean isNamed(SemanticKind kind) {
    String name = element.name();
    int end = name.length();
    while (end > 0 && Character.isDigit(name.charAt(end - 1))) {
      end--;
    }
    return name.substring(0, end).equalsIgnoreCase(kind.toString());
  }

  private void checkType() {
    ComponentType type = element.type();
    InterpolationMode mode = element.interpolation();
    if (type == ComponentType.INVALID || type.compareTo(ComponentType.UNORM_F64) > 0) {
      report(Rule.META_SIGNATURE_COMP_TYPE,
          "has the type " + type + ", but needs booleans or numbers of 16 to 64 bits");
    } else if (!type.isFloat() && Entry.isLinear(mode)) {
      report(Rule.META_INTEGER_INTERP_MODE, "holds integers, so it needs nointerpolation, not " + mode);
    }
    if (mode == InterpolationMode.INVALID) {
      report(Rule.META_INTERP_MODE_VALID, "needs an interpolation mode from 0 to 7");
    }
    boolean takesNoMode = point == SignaturePoint.VERTEX_IN || point == SignaturePoint.PIXEL_OUT
        || point == SignaturePoint.PATCH_CONSTANT_IN || point == SignaturePoint.PATCH_CONSTANT_OUT;
    if (takesNoMode && mode != InterpolationMode.UNDEFINED) {
      report(Rule.SM_NO_INTERP_MODE, "is not interpolated, so its mode must be 0, not " + mode);
    } else if (point == SignaturePoint.MESH_PRIMITIVE_OUT && mode != InterpolationMode.CONSTANT) {
      report(Rule.SM_CONSTANT_INTERP_MODE, "has one value for a primitive, so it needs nointerpolation, not " + mode);
    }
    if (element.kind() == SemanticKind.BARYCENTRICS && !Entry.isLinear(mode)) {
      report(Rule.META_BARYCENTRICS_INTERPOLATION, "needs a linear interpolation mode, not " + mode);
    }
    if (element.kind() == SemanticKind.BARYCENTRICS && element.columns() != 3) {
      report(Rule.META_BARYCENTRICS_FLOAT3, "needs 3 columns, not " + element.columns());
    }
  }

  /** The HLSL type that a system value should have had, or null if it has a right one. */
  private @Nullable String expectedType() {
    ComponentType type = element.type();
    boolean isFloat = type.isFloat() && type.bits() <= 32;
    boolean isScalar = element.columns() == 1;
    return switch (element.kind()) {
      case DEPTH, DEPTH_LESS_EQUAL, DEPTH_GREATER_EQUAL -> isFloat && isScalar ? null : "a float";
      case POSITION -> isFloat && element.columns() == 4 ? null : "a float4";
      case CLIP_DISTANCE, CULL_DISTANCE, TESS_FACTOR, INSIDE_TESS_FACTOR, BARYCENTRICS -> isFloat ? null : "floats";
      case TARGET -> type.bits() <= 32 ? null : "numbers of at most 32 bits";
      case COVERAGE -> type == ComponentType.U32 && isScalar ? null : "a uint";
      case IS_FRONT_FACE -> (type == ComponentType.U32 || type == ComponentType.I32) && isScalar ? null : "a uint";
      case CULL_PRIMITIVE -> type == ComponentType.I1 && isScalar ? null : "a bool";
      case ARBITRARY -> null;
      default -> (type == ComponentType.U32 || type == ComponentType.U16) && isScalar ? null : "a uint";
    };
  }

  private void checkStream() {
    int most = point == SignaturePoint.GEOMETRY_OUT && !validated.isLibrary() ? 3 : 0;
    if (element.stream() < 0 || element.stream() > most) {
      report(Rule.SM_STREAM_INDEX_RANGE, "is in stream " + element.stream() + ", but the last here is " + most);
    } else if (element.stream() != 0 && entry.state() instanceof StageState.Geometry geometry
        && geometry.topology() != PrimitiveTopology.POINT_LIST) {
      report(Rule.SM_MULTI_STREAM_MUST_BE_POINT,
          "is in stream " + element.stream() + ", so the topology must be pointlist, not " + geometry.topology());
    }
  }

  private void checkTarget() {
    for (int i = 0; i < element.indices().size(); i++) {
      if (element.indices().get(i) != element.startRow() + i) {
        report(Rule.SM_PS_TARGET_INDEX_MATCHES_ROW,
            "has the index " + element.indices().get(i) + " in row " + (element.startRow() + i)
                + "; they must be equal");
      }
    }
    if (element.startColumn() != 0) {
      report(Rule.SM_PS_TARGET_COL0, "starts in column " + element.startColumn() + ", not 0");
    }
    if (Integer.compareUnsigned(element.startRow() + element.rows(), TARGETS) > 0) {
      report(Rule.META_SEMANTIC_INDEX_MAX, "is past the last target, " + (TARGETS - 1));
    }
    if (element.rows() > 1) {
      report(Rule.SM_NO_PS_OUTPUT_IDX, "has " + element.rows() + " rows; give each target an element of its own");
    }
  }

  private void checkIndices() {
    if (interpretation() == Interpretation.CLIP_CULL) {
      return;
    }
    int most = element.kind() == SemanticKind.BARYCENTRICS ? 1 : 0;
    if (Integer.compareUnsigned(element.indices().getFirst(), most) > 0) {
      report(Rule.META_SEMANTIC_INDEX_MAX,
          "has the index " + element.indices().getFirst() + ", but the last is " + most);
    }
    if (element.rows() > 1 && interpretation() != Interpretation.TESS_FACTOR) {
      report(Rule.META_SYSTEM_VALUE_ROWS, "has " + element.rows() + " rows, but must have one");
    }
  }
}
