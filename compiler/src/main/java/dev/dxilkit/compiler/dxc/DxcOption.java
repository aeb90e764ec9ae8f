package dev.dxilkit.compiler.dxc;

import static dev.dxilkit.compiler.dxc.DxcOption.Group.CODE;
import static dev.dxilkit.compiler.dxc.DxcOption.Group.IDLE;
import static dev.dxilkit.compiler.dxc.DxcOption.Group.LANGUAGE;
import static dev.dxilkit.compiler.dxc.DxcOption.Group.OUTPUT;
import static dev.dxilkit.compiler.dxc.DxcOption.Group.PARTS;
import static dev.dxilkit.compiler.dxc.DxcOption.Group.REFUSED;
import static dev.dxilkit.compiler.dxc.DxcOption.Group.TARGET;

import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;

/** Each of DXC's options, and what it does here. The help and the manual's table are made from this one. */
public enum DxcOption {
  PROFILE(TARGET, "T", "PROFILE", "The stage and shader model, such as ps_6_0; or rootsig_1_0 or rootsig_1_1"),
  ENTRY(TARGET, "E", "NAME", "The entry point, main by default; for a rootsig profile, the macro"),
  INCLUDE(TARGET, "I", "DIR", "Looks here for included files"),
  NO_VALIDATION(TARGET, "Vd", "", "Neither validates nor signs"),
  WARNINGS_ARE_ERRORS(TARGET, "WX", "", "Makes every warning an error"),
  NO_WARNINGS(TARGET, "no-warnings", "", "Reports no warning"),

  DEFINE(LANGUAGE, "D", "NAME[=VALUE]", "Defines a macro"),
  VERSION(LANGUAGE, "HV", "YEAR", "The version of HLSL: 2016, 2017, 2018, 2021 (the default) or 202x"),
  WARNING(LANGUAGE, "W", "NAME", "Turns a group of warnings on, if dxilkit has it; also -Wno-NAME, -Werror[=NAME] "
      + "and -Wno-error=NAME"),
  SIXTEEN_BITS(LANGUAGE, "enable-16bit-types", "", "Makes half 16 bits wide, and adds int16_t and uint16_t"),
  ROW_MAJOR(LANGUAGE, "Zpr", "", "Stores matrices by rows"),
  COLUMN_MAJOR(LANGUAGE, "Zpc", "", "Stores matrices by columns, which is the default"),
  STRICT_FLOATS(LANGUAGE, "Gis fno-finite-math-only", "", "Makes every float operation precise"),
  COMPATIBLE(LANGUAGE, "Gec", "", "Allows Direct3D 9's habits, and implies -HV 2016"),
  LEGACY_MACROS(LANGUAGE, "flegacy-macro-expansion", "", "Expands the operands of ## first, as FXC does"),
  IGNORE_LINES(LANGUAGE, "ignore-line-directives", "", "Disregards #line in messages"),
  ROOT_MACRO(LANGUAGE, "rootsig-define", "NAME", "Takes the root signature from this macro"),
  ROOT_VERSION(LANGUAGE, "force-rootsig-ver force_rootsig_ver", "PROFILE", "rootsig_1_0, or the default rootsig_1_1"),
  EXPORTS(LANGUAGE, "exports", "LIST", "What a library exports: NAME[,COPY...=FUNCTION][;...]"),
  SHADERS_ONLY(LANGUAGE, "export-shaders-only", "", "A library exports its entry points alone"),
  LINKAGE(LANGUAGE, "default-linkage", "KIND", "Whether a library's functions are internal or external"),
  PAYLOAD_QUALIFIERS(LANGUAGE, "enable-payload-qualifiers", "", "Obeys payloads' access qualifiers in model 6.6"),
  NO_PAYLOAD_QUALIFIERS(LANGUAGE, "disable-payload-qualifiers", "", "Drops them from model 6.7 on"),
  PREPROCESS(LANGUAGE, "P", "", "Only preprocesses, to the file of -Fi or else to INPUT.i"),
  PREPROCESSED(LANGUAGE, "Fi", "FILE", "The output of -P"),
  SHOW_INCLUDES(LANGUAGE, "H Vi", "", "Prints each included file once"),

  LEVEL(CODE, "O", "LEVEL", "-Od and -O0 turn optimizing off; -O1 and -O2 are the default -O3"),
  DENORMALS(CODE, "denorm", "MODE", "What becomes of 32-bit denormals: any, preserve or ftz"),
  ALL_BOUND(CODE, "all-resources-bound all_resources_bound", "", "Tells the driver that every resource is bound"),
  MAY_ALIAS(CODE, "res-may-alias res_may_alias", "", "Assumes that UAVs may share memory"),
  PACK_OPTIMIZED(CODE, "pack-optimized pack_optimized", "", "Packs signatures into few registers"),
  PACK_STABLE(CODE, "pack-prefix-stable pack_prefix_stable", "", "Packs signatures in order, which is the default"),
  BINDING_SPACE(CODE, "auto-binding-space", "N", "The space of resources that state none"),
  LEGACY_RESERVATION(CODE, "flegacy-resource-reservation", "", "Keeps unused resources' stated registers free"),
  KEEP_UNUSED(CODE, "keep-unused-resources", "", "Keeps unused resources, in their registers. DXC lacks it"),
  VALIDATOR(CODE, "validator-version", "1.N", "Writes the parts that this validator expects"),
  DEBUG(CODE, "Zi", "", "Keeps source lines and sources, but not the places of variables"),
  SMALL_DEBUG(CODE, "Zs", "", "As -Zi, but only for -Fd"),
  EMBED_DEBUG(CODE, "Qembed_debug", "", "Puts the debug information in the container"),
  HASH_SOURCE(CODE, "Zss", "", "Makes the hash cover the sources"),
  HASH_BINARY(CODE, "Zsb", "", "Makes the hash cover the code alone, which is the default"),

  STRIP_DEBUG(PARTS, "Qstrip_debug", "", "Leaves the debug information out of the container"),
  STRIP_REFLECTION(PARTS, "Qstrip_reflect", "", "Leaves the reflection data out"),
  KEEP_REFLECTION(PARTS, "Qkeep_reflect_in_dxil", "", "Keeps it even so, but in the STAT part"),
  STRIP_ROOT(PARTS, "Qstrip_rootsignature", "", "Leaves the root signature out"),
  STRIP_PRIVATE(PARTS, "Qstrip_priv", "", "Leaves the private data out"),
  SET_ROOT(PARTS, "setrootsignature", "FILE", "Puts in the root signature of this container"),
  VERIFY_ROOT(PARTS, "verifyrootsignature", "FILE", "Checks the shader against the root signature of this container"),
  EXTRACT_ROOT(PARTS, "extractrootsignature", "", "Makes the output a container of the root signature alone"),
  SET_PRIVATE(PARTS, "setprivate", "FILE", "Adds this file as private data"),

  OBJECT(OUTPUT, "Fo o", "FILE", "Writes the container; for several inputs, names a folder"),
  HEADER(OUTPUT, "Fh", "FILE", "Writes the container as an array for C"),
  VARIABLE(OUTPUT, "Vn", "NAME", "Names that array; g_ENTRY by default"),
  LISTING(OUTPUT, "Fc", "FILE", "Writes the listing, which is printed if no output is named"),
  PDB(OUTPUT, "Fd", "FILE", "Writes the PDB. After a final slash, the shader's hash names the file"),
  MESSAGES(OUTPUT, "Fe", "FILE", "Writes warnings and errors here, and not to standard error"),
  REFLECTION(OUTPUT, "Fre", "FILE", "Writes the reflection data"),
  ROOT_SIGNATURE(OUTPUT, "Frs", "FILE", "Writes the root signature, as a container"),
  HASH(OUTPUT, "Fsh", "FILE", "Writes the shader's hash"),
  PRIVATE(OUTPUT, "getprivate", "FILE", "Writes the private data"),
  PRINT_RULE(OUTPUT, "M", "", "Only prints the rule for Make or Ninja"),
  WRITE_RULE(OUTPUT, "MD", "", "Also writes that rule, beside the output as NAME.d"),
  RULE(OUTPUT, "MF", "FILE", "Also writes that rule, here"),
  READ_CONTAINER(OUTPUT, "dumpbin", "", "Reads a container or a PDB, and compiles nothing"),
  FORMAT(OUTPUT, "fdiagnostics-format", "FORM", "Writes messages for clang (the default), msvc or vi, or as json"),
  ENCODING(OUTPUT, "encoding", "utf8", "Text is written as UTF-8, and other values are refused"),
  RELEASE(OUTPUT, "version", "", "Prints dxilkit's version"),

  ALWAYS(IDLE, "nologo Ges ffinite-math-only Qsource_in_debug_module Qstrip_reflect_from_dxil "
      + "fdiagnostics-show-option disable-lifetime-markers", "", "Nothing: that is always so"),
  TUNING(IDLE, "Gfa Gfp enable-lifetime-markers fdisable-loc-tracking v verbose", "",
      "Nothing: they tune DXC's own passes and logging, and change no result"),

  OTHER_TARGETS(REFUSED, "spirv metal fspv-* fvk-* vkbr Oconfig=*", "", "dxilkit writes only DXIL"),
  LINK(REFUSED, "link", "", "dxilkit does not link libraries"),
  RECOMPILE(REFUSED, "recompile", "", "dxilkit compiles from source files alone"),
  OLD_PREPROCESS(REFUSED, "Po", "", "use -P with -Fi"),
  LISTING_STYLES(REFUSED, "Cc Ni No Lx", "", "the listing has one form"),
  MESSAGE_STYLES(REFUSED, "fno-diagnostics-show-option fdiagnostics-color* ferror-limit=* Qunused-arguments verify*",
      "", "messages take only -W options and -fdiagnostics-format"),
  BINDING_TABLES(REFUSED, "import-binding-table* binding-table-define", "", "state registers in the source"),
  OTHER_CODE(REFUSED, "precise-output no-legacy-cbuf-layout not_use_legacy_cbuf_load Qpdb_in_private "
      + "fnew-inlining-behavior force-zero-store-lifetimes preserve-intermediate-values", "",
      "dxilkit cannot write this form of code"),
  INTERNALS(REFUSED, "Odump fcgl ast-dump* ftime-* opt-* print-* memdep-* external* ignore-semdef ignore-opt-semdefs "
      + "override-semdef skip-serialization disable-exception-handling", "", "it concerns DXC's own workings");

  /** What an option bears on. */
  public enum Group {
    /** Any source. */
    TARGET,
    /** How HLSL is read. */
    LANGUAGE,
    /** The code that is made of HLSL, and what is said about it. */
    CODE,
    /** A finished container. */
    PARTS,
    /** The files that the command writes. */
    OUTPUT,
    /** Nothing. */
    IDLE,
    /** It is an error, and the help says why. A final star in a name stands for any text. */
    REFUSED
  }

  private final Group group;
  private final String names;
  private final String valueName;
  private final String help;

  DxcOption(Group group, String names, String valueName, String help) {
    this.group = group;
    this.names = names;
    this.valueName = valueName;
    this.help = help;
  }

  /** What it bears on. */
  public Group group() {
    return group;
  }

  /** Its names, without dashes. */
  public List<String> names() {
    List<String> all = new ArrayList<>();
    for (StringTokenizer words = new StringTokenizer(names); words.hasMoreTokens();) {
      all.add(words.nextToken());
    }
    return all;
  }

  /** Its names as a user writes them, each with its value. */
  public List<String> synopses() {
    List<String> all = names();
    all.replaceAll(name -> "-" + name + (takesValue() ? separator() + valueName : ""));
    return all;
  }

  String separator() {
    return this == WARNING || this == LEVEL ? "" : this == FORMAT ? "=" : " ";
  }

  /** What it does, or why it is refused. */
  public String help() {
    return help;
  }

  boolean takesValue() {
    return !valueName.isEmpty();
  }

  boolean takesPath() {
    return valueName.equals("FILE") || valueName.equals("DIR");
  }

  /** Its first name, with a dash. */
  @Override
  public String toString() {
    return "-" + names().getFirst();
  }
}
