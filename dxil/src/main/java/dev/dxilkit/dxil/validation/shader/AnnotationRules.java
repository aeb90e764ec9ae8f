package dev.dxilkit.dxil.validation.shader;

import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.dxil.metadata.tuple.Tuple;
import dev.dxilkit.dxil.validation.context.Subject;
import dev.dxilkit.dxil.validation.rules.Rule;
import dev.dxilkit.ir.StructType;

/** The shape of the metadata that describes structs, functions and ray payloads. */
final class AnnotationRules {
  private static final int STRUCTS = 0;
  private static final int FUNCTIONS = 1;
  private static final int FIRST_FIELD_TAG = 2;
  private static final int LAST_FIELD_TAG = 13;

  private AnnotationRules() {}

  /** Reports the first malformed annotation, and tells whether there is none. */
  static boolean check(Subject subject) {
    try {
      for (Tuple list : Tuple.allNamed(subject.module(), "dx.typeAnnotations", "a list of type annotations")) {
        checkList(list, subject.hasModel(2));
      }
      for (Tuple list : Tuple.allNamed(subject.module(), "dx.dxrPayloadAnnotations", "a list of payloads")) {
        checkPayload(list);
      }
      return true;
    } catch (DiagnosticException malformed) {
      subject.faults().error(Rule.META_WELL_FORMED, malformed);
      return false;
    }
  }

  private static void checkList(Tuple list, boolean strict) {
    int kind = list.number(0, "the kind of annotations");
    if (strict && ((kind != STRUCTS && kind != FUNCTIONS) || list.size() == 1)) {
      throw list.error("must hold 0 (structs) or 1 (functions), and then at least one pair");
    }
    for (int i = 1; i < list.size(); i += 2) {
      if (kind == STRUCTS) {
        checkStruct(struct(list, i), list.tuple(i + 1, "a struct's annotation"));
      } else {
        int parameters = list.function(i, "a function").arguments().size();
        checkFunction(list.tuple(i + 1, "a function's annotation").sized(parameters + 1));
      }
    }
  }

  private static StructType struct(Tuple list, int index) {
    if (list.constant(index, "a struct").type() instanceof StructType struct) {
      return struct;
    }
    throw list.error("should have a struct as operand " + index);
  }

  /** An annotation has the size, the fields, and maybe a template's arguments. An empty struct has only the size. */
  private static void checkStruct(StructType struct, Tuple annotation) {
    annotation.number(0, "the size");
    int fields = annotation.size() == 1 ? 0 : struct.fields().size();
    if (annotation.size() != fields + 2) {
      annotation.sized(fields + 1);
    }
    for (int i = 1; i <= fields; i++) {
      checkTags(annotation.tuple(i, "a field's annotation"), FIRST_FIELD_TAG, LAST_FIELD_TAG);
    }
  }

  private static void checkFunction(Tuple annotation) {
    for (int i = 0; i < annotation.size(); i++) {
      Tuple parameter = annotation.tuple(i, "a parameter's annotation").sized(3);
      checkTags(parameter.tuple(1, "a field's annotation"), FIRST_FIELD_TAG, LAST_FIELD_TAG);
    }
  }

  private static void checkPayload(Tuple list) {
    if (list.number(0, "the kind of annotations") != STRUCTS) {
      throw list.error("must start with 0");
    }
    struct(list, 1);
    Tuple fields = list.tuple(2, "a payload's annotation");
    for (int i = 0; i < fields.size(); i++) {
      checkTags(fields.tuple(i, "a payload field's annotation"), 0, 0);
    }
  }

  private static void checkTags(Tuple tags, int first, int last) {
    for (int i = 0; i < tags.paired().size(); i += 2) {
      int tag = tags.number(i, "a tag");
      if (tag < first || tag > last) {
        throw tags.error("has the unknown tag " + tag);
      }
    }
  }
}
