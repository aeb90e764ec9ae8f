package dev.dxilkit.hlsl;

import dev.dxilkit.dxil.finish.DraftOptions;
import dev.dxilkit.dxil.metadata.ShaderModel;
import dev.dxilkit.hlsl.model.Dialect;
import dev.dxilkit.hlsl.options.EntryOptions;
import dev.dxilkit.hlsl.options.WarningOptions;
import java.nio.file.Path;
import java.util.List;

/** How HLSL is read and compiled. Options are immutable: each {@code with} method returns a copy. */
public final class HlslOptions {
  /** The year that stands for the next version of the language, 202x. */
  public static final int HLSL_202X = Dialect.NEXT;

  private ShaderModel profile;
  private String entryPoint = "main";
  private List<String> macros = List.of();
  private List<Path> includeFolders = List.of();
  private int languageVersion = 2021;
  private List<String> arguments = List.of();
  private boolean rowMajor;
  private boolean strictFloats;
  private boolean backwardsCompatible;
  private boolean legacyMacroExpansion;
  private boolean ignoreLineDirectives;
  private WarningOptions warnings = WarningOptions.DEFAULT;
  private EntryOptions entries = EntryOptions.DEFAULT;
  private DraftOptions draft = DraftOptions.DEFAULT;

  private HlslOptions(ShaderModel profile) {
    this.profile = profile;
  }

  /** DXC's defaults for a profile. */
  public static HlslOptions of(ShaderModel profile) {
    return new HlslOptions(profile);
  }

  private HlslOptions copy() {
    HlslOptions copy = new HlslOptions(profile);
    copy.entryPoint = entryPoint;
    copy.macros = macros;
    copy.includeFolders = includeFolders;
    copy.languageVersion = languageVersion;
    copy.rowMajor = rowMajor;
    copy.strictFloats = strictFloats;
    copy.backwardsCompatible = backwardsCompatible;
    copy.legacyMacroExpansion = legacyMacroExpansion;
    copy.ignoreLineDirectives = ignoreLineDirectives;
    copy.warnings = warnings;
    copy.entries = entries;
    copy.draft = draft;
    copy.arguments = arguments;
    return copy;
  }

  /** The stage and shader model. */
  public ShaderModel profile() {
    return profile;
  }

  public HlslOptions withProfile(ShaderModel value) {
    HlslOptions copy = copy();
    copy.profile = value;
    return copy;
  }

  /** The function that a shader starts at; {@code main} by default. A library has none. */
  public String entryPoint() {
    return entryPoint;
  }

  public HlslOptions withEntryPoint(String value) {
    HlslOptions copy = copy();
    copy.entryPoint = value;
    return copy;
  }

  /** Macros, each as {@code NAME}, {@code NAME=TEXT} or {@code NAME(A,B)=TEXT}. */
  public List<String> macros() {
    return macros;
  }

  public HlslOptions withMacros(List<String> value) {
    HlslOptions copy = copy();
    copy.macros = List.copyOf(value);
    return copy;
  }

  /** Where included files are looked for, after the folders of the including files. */
  public List<Path> includeFolders() {
    return includeFolders;
  }

  public HlslOptions withIncludeFolders(List<Path> value) {
    HlslOptions copy = copy();
    copy.includeFolders = List.copyOf(value);
    return copy;
  }

  /** 2016, 2017, 2018, 2021 (the default) or {@link #HLSL_202X}. */
  public int languageVersion() {
    return languageVersion;
  }

  public HlslOptions withLanguageVersion(int value) {
    HlslOptions copy = copy();
    copy.languageVersion = value;
    return copy;
  }

  /** Whether matrices that state no order are stored by rows. */
  public boolean rowMajor() {
    return rowMajor;
  }

  public HlslOptions withRowMajor(boolean value) {
    HlslOptions copy = copy();
    copy.rowMajor = value;
    return copy;
  }

  /** Whether every float operation is {@code precise}. */
  public boolean strictFloats() {
    return strictFloats;
  }

  public HlslOptions withStrictFloats(boolean value) {
    HlslOptions copy = copy();
    copy.strictFloats = value;
    return copy;
  }

  /** Whether Direct3D 9's habits are allowed, such as writing to a uniform variable. */
  public boolean backwardsCompatible() {
    return backwardsCompatible;
  }

  public HlslOptions withBackwardsCompatible(boolean value) {
    HlslOptions copy = copy();
    copy.backwardsCompatible = value;
    return copy;
  }

  /** Whether the operands of {@code ##} are expanded first, as FXC does. */
  public boolean legacyMacroExpansion() {
    return legacyMacroExpansion;
  }

  public HlslOptions withLegacyMacroExpansion(boolean value) {
    HlslOptions copy = copy();
    copy.legacyMacroExpansion = value;
    return copy;
  }

  /** Whether messages disregard {@code #line}. */
  public boolean ignoreLineDirectives() {
    return ignoreLineDirectives;
  }

  public HlslOptions withIgnoreLineDirectives(boolean value) {
    HlslOptions copy = copy();
    copy.ignoreLineDirectives = value;
    return copy;
  }

  /** What becomes of warnings. */
  public WarningOptions warnings() {
    return warnings;
  }

  public HlslOptions withWarnings(WarningOptions value) {
    HlslOptions copy = copy();
    copy.warnings = value;
    return copy;
  }

  /** The options for root signatures and for what a library exports. */
  public EntryOptions entries() {
    return entries;
  }

  public HlslOptions withEntries(EntryOptions value) {
    HlslOptions copy = copy();
    copy.entries = value;
    return copy;
  }

  /** The options that the back end reads too, such as 16-bit types. */
  public DraftOptions draft() {
    return draft;
  }

  public HlslOptions withDraft(DraftOptions value) {
    HlslOptions copy = copy();
    copy.draft = value;
    return copy;
  }

  /** The options as a command line spelled them, which debug information records. They have no other effect. */
  public List<String> arguments() {
    return arguments;
  }

  public HlslOptions withArguments(List<String> value) {
    HlslOptions copy = copy();
    copy.arguments = List.copyOf(value);
    return copy;
  }
}
