package dev.dxilkit.ir;

import java.util.ArrayList;
import java.util.List;

/**
 * The kinds of metadata node in LLVM 3.7, with their fields. A node's operands are its fields, in the order of its
 * bitcode record after the leading "distinct" bit. A tuple has any number of operands, and an expression any number of
 * {@link MdNumber}s.
 */
@SuppressWarnings("ImmutableEnumChecker")
public enum MdKind {
  TUPLE("", 3, ""),
  LOCATION("DILocation", 7, "#line #column scope inlinedAt"),
  SUBRANGE("DISubrange", 13, "#count -lowerBound"),
  ENUMERATOR("DIEnumerator", 14, "-value $name"),
  BASIC_TYPE("DIBasicType", 15, "#tag $name #size #align #encoding"),
  FILE("DIFile", 16, "$filename $directory"),
  DERIVED_TYPE("DIDerivedType", 17, "#tag $name file #line scope baseType #size #align #offset #flags extraData"),
  COMPOSITE_TYPE("DICompositeType", 18, "#tag $name file #line scope baseType #size #align #offset #flags elements"
      + " #runtimeLang vtableHolder templateParams $identifier"),
  SUBROUTINE_TYPE("DISubroutineType", 19, "#flags types"),
  COMPILE_UNIT("DICompileUnit", 20, "#language file $producer #isOptimized $flags #runtimeVersion $splitDebugFilename"
      + " #emissionKind enums retainedTypes subprograms globals imports #dwoId"),
  SUBPROGRAM("DISubprogram", 21, "scope $name $linkageName file #line type #isLocal #isDefinition #scopeLine"
      + " containingType #virtuality #virtualIndex #flags #isOptimized function templateParams declaration variables"),
  LEXICAL_BLOCK("DILexicalBlock", 22, "scope file #line #column"),
  LEXICAL_BLOCK_FILE("DILexicalBlockFile", 23, "scope file #discriminator"),
  NAMESPACE("DINamespace", 24, "scope file $name #line"),
  TEMPLATE_TYPE_PARAMETER("DITemplateTypeParameter", 25, "$name type"),
  TEMPLATE_VALUE_PARAMETER("DITemplateValueParameter", 26, "#tag $name type value"),
  GLOBAL_VARIABLE("DIGlobalVariable", 27,
      "scope $name $linkageName file #line type #isLocal #isDefinition variable declaration"),
  LOCAL_VARIABLE("DILocalVariable", 28, "#tag scope $name file #line type #arg #flags"),
  EXPRESSION("DIExpression", 29, ""),
  IMPORTED_ENTITY("DIImportedEntity", 31, "#tag scope entity #line $name");

  /** What a field holds. The sigils are those of the table above. */
  public enum FieldType {
    /** {@code #}: an {@link MdNumber}, stored as it is. */
    NUMBER,
    /** {@code -}: an {@link MdNumber} that bitcode stores as {@code n < 0 ? ~(n << 1) : n << 1}. */
    SIGNED,
    /** {@code $}: an {@link MdString}, or null for the empty string. */
    STRING,
    /** No sigil: a node, string or value, or null. */
    REFERENCE
  }

  /** A field, named as text spells it. */
  public record Field(String name, FieldType type) {}

  private final String keyword;
  private final int recordCode;
  private final List<Field> fields;

  MdKind(String keyword, int recordCode, String schema) {
    this.keyword = keyword;
    this.recordCode = recordCode;
    List<Field> parsed = new ArrayList<>();
    for (String word : schema.isEmpty() ? new String[0] : schema.split(" ", -1)) {
      parsed.add(switch (word.charAt(0)) {
        case '#' -> new Field(word.substring(1), FieldType.NUMBER);
        case '-' -> new Field(word.substring(1), FieldType.SIGNED);
        case '$' -> new Field(word.substring(1), FieldType.STRING);
        default -> new Field(word, FieldType.REFERENCE);
      });
    }
    this.fields = List.copyOf(parsed);
  }

  /** The name in text, without the {@code !}. */
  public String keyword() {
    return keyword;
  }

  /** The code of the bitcode record; for a tuple, that of one that is not distinct. */
  public int recordCode() {
    return recordCode;
  }

  public List<Field> fields() {
    return fields;
  }

  /** The position of a field, or -1. */
  public int indexOf(String fieldName) {
    for (int i = 0; i < fields.size(); i++) {
      if (fields.get(i).name().equals(fieldName)) {
        return i;
      }
    }
    return -1;
  }
}
