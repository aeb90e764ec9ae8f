package dev.dxilkit.dxil.validation.shader;

import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.dxil.metadata.tuple.Tuple;
import dev.dxilkit.dxil.validation.context.ValidatedModule;
import dev.dxilkit.dxil.validation.rules.Rule;
import dev.dxilkit.ir.StructType;
import java.util.List;

/** The shape of the metadata that describes structs, functions and ray payloads. */
final class AnnotationRules {
  private static final int STRUCTS = 0;
  private static final int FUNCTIONS = 1;
  private static final int MATRIX = 2;
  private static final int SEMANTIC = 4;
  private static final int NAME = 6;
  private static final int RESOURCE = 10;
  private static final int BIT_FIELDS = 11;
  private static final int LAST_FIELD_TAG = 13;
  private static final int TYPE_ARGUMENT = 0;
  private static final int NUMBER_ARGUMENT = 1;
  /** Read and write, for each of four stages. */
  private static final int PAYLOAD_ACCESSES = 0x3333;

  private AnnotationRules() {}

  /** Reports the first malformed annotation, and tells whether there is none. */
  static boolean check(ValidatedModule validated) {
    try {
      List<Tuple> lists = Tuple.allNamed(validated.module(), "dx.typeAnnotations", "a list of type annotations");
      if (lists.size() > 2) {
        throw lists.get(2).error("is one too many: there is one for structs and one for functions");
      }
      for (Tuple list : lists) {
        checkList(list, validated.hasModel(2));
      }
      for (Tuple list : Tuple.allNamed(validated.module(), "dx.dxrPayloadAnnotations", "a list of payloads")) {
        if (!validated.hasModel(6)) {
          throw list.error("needs shader model 6.6");
        }
        checkPayload(list);
      }
      return true;
    } catch (DiagnosticException malformed) {
      validated.faults().error(Rule.META_WELL_FORMED, malformed);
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
    if (annotation.size() == fields + 2) {
      checkTemplate(annotation.tupleOrEmpty(fields + 1, "a struct's list of properties").paired());
    } else {
      annotation.sized(fields + 1);
    }
    for (int i = 1; i <= fields; i++) {
      checkField(annotation.tuple(i, "a field's annotation"), true);
    }
  }

  private static void checkTemplate(Tuple tags) {
    for (int i = 0; i < tags.size(); i += 2) {
      tag(tags, i, 0, 0);
      Tuple arguments = tags.tuple(i + 1, "a template's arguments");
      for (int j = 0; j < arguments.size(); j++) {
        Tuple argument = arguments.tuple(j, "a template's argument").sized(2);
        if (tag(argument, 0, TYPE_ARGUMENT, NUMBER_ARGUMENT) == TYPE_ARGUMENT) {
          argument.constant(1, "a value of the type");
        } else {
          argument.bits(1, "the number");
        }
      }
    }
  }

  private static void checkFunction(Tuple annotation) {
    for (int i = 0; i < annotation.size(); i++) {
      Tuple parameter = annotation.tuple(i, "a parameter's annotation").sized(3);
      parameter.bits(0, "the direction");
      checkField(parameter.tuple(1, "a field's annotation"), true);
      checkNumbers(parameter.tuple(2, "the list of semantic indices"));
    }
  }

  private static void checkField(Tuple tags, boolean mayHoldBitFields) {
    for (int i = 0; i < tags.paired().size(); i += 2) {
      switch (tag(tags, i, MATRIX, LAST_FIELD_TAG)) {
        case MATRIX -> checkNumbers(tags.tuple(i + 1, "a matrix's shape").sized(3));
        case SEMANTIC, NAME -> tags.string(i + 1, "a name");
        case RESOURCE -> tags.constant(i + 1, "a resource's properties");
        case BIT_FIELDS -> {
          Tuple bitFields = tags.tuple(i + 1, "a list of bit fields");
          for (int j = 0; mayHoldBitFields && j < bitFields.size(); j++) {
            checkField(bitFields.tuple(j, "a bit field's annotation"), false);
          }
        }
        default -> tags.bits(i + 1, "a tag's value");
      }
    }
  }

  private static void checkPayload(Tuple list) {
    tag(list, 0, STRUCTS, STRUCTS);
    if (list.size() % 2 == 0) {
      throw list.error("must hold 0, and then pairs");
    }
    Tuple fields = list.tuple(2, "a payload's annotation").sized(struct(list, 1).fields().size());
    for (int i = 0; i < fields.size(); i++) {
      Tuple tags = fields.tuple(i, "a payload field's annotation").paired();
      for (int j = 0; j < tags.size(); j += 2) {
        tag(tags, j, 0, 0);
        if ((tags.number(j + 1, "the accesses") & ~PAYLOAD_ACCESSES) != 0) {
          throw tags.error("may set only the bits of " + PAYLOAD_ACCESSES);
        }
      }
    }
  }

  private static void checkNumbers(Tuple numbers) {
    for (int i = 0; i < numbers.size(); i++) {
      numbers.bits(i, "a number");
    }
  }

  private static int tag(Tuple tags, int index, int first, int last) {
    int tag = tags.number(index, "a tag");
    if (tag < first || tag > last) {
      throw tags.error("has the unknown tag " + tag);
    }
    return tag;
  }
}
