package dev.dxilkit.ir.bitcode;

import dev.dxilkit.ir.MdKind;

/** The numbers of LLVM 3.7's blocks, and of the records in each. */
final class Codes {
  /** The bytes {@code B C 0xC0 0xDE}. */
  static final int MAGIC = 0xDEC04342;

  private Codes() {}

  static final class Block {
    static final int MODULE = 8;
    static final int ATTRIBUTE_LISTS = 9;
    static final int ATTRIBUTE_GROUPS = 10;
    static final int CONSTANTS = 11;
    static final int FUNCTION = 12;
    /** Starts the bitcode of every later LLVM. */
    static final int IDENTIFICATION = 13;
    static final int SYMBOLS = 14;
    static final int METADATA = 15;
    static final int ATTACHMENTS = 16;
    static final int TYPES = 17;
    static final int USE_LISTS = 18;

    private Block() {}

    static String name(int id) {
      return switch (id) {
        case MODULE -> "the module block";
        case ATTRIBUTE_LISTS, ATTRIBUTE_GROUPS -> "the attributes";
        case CONSTANTS -> "the constants";
        case SYMBOLS -> "the symbol table";
        case METADATA -> "the metadata";
        case ATTACHMENTS -> "the metadata attachments";
        case TYPES -> "the type table";
        case USE_LISTS -> "the use lists";
        default -> "block " + id;
      };
    }
  }

  static final class InModule {
    static final int VERSION = 1;
    static final int TRIPLE = 2;
    static final int DATA_LAYOUT = 3;
    static final int ASSEMBLY = 4;
    static final int SECTION = 5;
    static final int VARIABLE = 7;
    static final int FUNCTION = 8;
    static final int ALIAS = 9;
    static final int COLLECTOR = 11;
    static final int COMDAT = 12;

    /** In a comdat's record: the linker may keep any copy. */
    static final int COMDAT_ANY = 1;
    /** In a variable's record: the type is that of the content, and the address space follows this bit. */
    static final int EXPLICIT_TYPE = 2;

    private InModule() {}
  }

  static final class InAttributes {
    static final int LIST = 2;
    static final int GROUP = 3;
    /** The forms of attribute in a group. */
    static final int KEYWORD = 0;
    static final int NUMBER = 1;
    static final int KEY = 3;
    static final int KEY_AND_VALUE = 4;
    /** What a group belongs to. Parameters count from 1. */
    static final long OF_RESULT = 0;
    static final long OF_FUNCTION = 0xFFFFFFFFL;

    private InAttributes() {}
  }

  static final class InTypes {
    static final int COUNT = 1;
    static final int VOID = 2;
    static final int FLOAT = 3;
    static final int DOUBLE = 4;
    static final int LABEL = 5;
    static final int OPAQUE = 6;
    static final int INTEGER = 7;
    static final int POINTER = 8;
    static final int HALF = 10;
    static final int ARRAY = 11;
    static final int VECTOR = 12;
    static final int METADATA = 16;
    static final int LITERAL_STRUCT = 18;
    static final int STRUCT_NAME = 19;
    static final int NAMED_STRUCT = 20;
    static final int FUNCTION = 21;
    /** A later LLVM's {@code ptr}. */
    static final int OPAQUE_POINTER = 25;

    private InTypes() {}
  }

  static final class InConstants {
    static final int SET_TYPE = 1;
    static final int NULL = 2;
    static final int UNDEF = 3;
    static final int INTEGER = 4;
    static final int WIDE_INTEGER = 5;
    static final int FLOAT = 6;
    static final int AGGREGATE = 7;
    static final int STRING = 8;
    static final int C_STRING = 9;
    static final int BINARY = 10;
    static final int CAST = 11;
    static final int GEP = 12;
    static final int SELECT = 13;
    static final int EXTRACT_ELEMENT = 14;
    static final int INSERT_ELEMENT = 15;
    static final int COMPARE = 17;
    static final int INBOUNDS_GEP = 20;
    static final int DATA = 22;
    /** A later LLVM's number for {@link #GEP}, which its DirectX back end has written by mistake. */
    static final int MODERN_GEP = 32;

    private InConstants() {}
  }

  /** The codes of nodes are in {@link MdKind#recordCode}. */
  static final class InMetadata {
    static final int STRING = 1;
    static final int VALUE = 2;
    static final int NAME = 4;
    static final int DISTINCT_TUPLE = 5;
    static final int KIND = 6;
    static final int NAMED_NODES = 10;
    static final int ATTACHMENT = 11;

    private InMetadata() {}
  }

  /** The records of symbol tables and of use lists, which are about either a value or a basic block. */
  static final class InSymbols {
    static final int VALUE = 1;
    static final int BLOCK = 2;

    private InSymbols() {}
  }

  static final class InFunction {
    static final int DECLARE_BLOCKS = 1;
    static final int BINARY = 2;
    static final int CAST = 3;
    static final int OLD_GEP = 4;
    static final int EXTRACT_ELEMENT = 6;
    static final int INSERT_ELEMENT = 7;
    static final int SHUFFLE = 8;
    static final int OLD_COMPARE = 9;
    static final int RETURN = 10;
    static final int BRANCH = 11;
    static final int SWITCH = 12;
    static final int UNREACHABLE = 15;
    static final int PHI = 16;
    static final int ALLOCA = 19;
    static final int LOAD = 20;
    static final int OLD_STORE = 24;
    static final int EXTRACT_VALUE = 26;
    static final int INSERT_VALUE = 27;
    static final int COMPARE = 28;
    static final int SELECT = 29;
    static final int OLD_INBOUNDS_GEP = 30;
    static final int SAME_LOCATION = 33;
    static final int CALL = 34;
    static final int LOCATION = 35;
    static final int FENCE = 36;
    static final int OLD_CMPXCHG = 37;
    static final int ATOMICRMW = 38;
    static final int ATOMIC_LOAD = 41;
    static final int GEP = 43;
    static final int STORE = 44;
    static final int ATOMIC_STORE = 45;
    static final int CMPXCHG = 46;

    /** Bits beside a call's convention. */
    static final int CALL_TAIL = 1;
    static final int CALL_MUST_TAIL = 1 << 14;
    static final int CALL_EXPLICIT_TYPE = 1 << 15;
    /** Bits beside an alloca's alignment. */
    static final int ALLOCA_IN_ARGUMENTS = 1 << 5;
    static final int ALLOCA_EXPLICIT_TYPE = 1 << 6;

    private InFunction() {}

    /** The name that LLVM's sources and llvm-bcanalyzer give a record. */
    static String name(int code) {
      return switch (code) {
        case DECLARE_BLOCKS -> "DECLAREBLOCKS";
        case BINARY -> "INST_BINOP";
        case CAST -> "INST_CAST";
        case GEP, OLD_GEP, OLD_INBOUNDS_GEP -> "INST_GEP";
        case EXTRACT_ELEMENT -> "INST_EXTRACTELT";
        case INSERT_ELEMENT -> "INST_INSERTELT";
        case SHUFFLE -> "INST_SHUFFLEVEC";
        case COMPARE, OLD_COMPARE -> "INST_CMP2";
        case RETURN -> "INST_RET";
        case BRANCH -> "INST_BR";
        case SWITCH -> "INST_SWITCH";
        case UNREACHABLE -> "INST_UNREACHABLE";
        case PHI -> "INST_PHI";
        case ALLOCA -> "INST_ALLOCA";
        case LOAD -> "INST_LOAD";
        case STORE, OLD_STORE -> "INST_STORE";
        case EXTRACT_VALUE -> "INST_EXTRACTVAL";
        case INSERT_VALUE -> "INST_INSERTVAL";
        case SELECT -> "INST_VSELECT";
        case SAME_LOCATION -> "DEBUG_LOC_AGAIN";
        case CALL -> "INST_CALL";
        case LOCATION -> "DEBUG_LOC";
        case FENCE -> "INST_FENCE";
        case CMPXCHG, OLD_CMPXCHG -> "INST_CMPXCHG";
        case ATOMICRMW -> "INST_ATOMICRMW";
        case ATOMIC_LOAD -> "INST_LOADATOMIC";
        case ATOMIC_STORE -> "INST_STOREATOMIC";
        case 13 -> "INST_INVOKE";
        case 23 -> "INST_VAARG";
        case 31 -> "INST_INDIRECTBR";
        case 39 -> "INST_RESUME";
        case 40, 47 -> "INST_LANDINGPAD";
        case 56 -> "INST_UNOP";
        case 58 -> "INST_FREEZE";
        default -> "code " + code;
      };
    }
  }
}
