package dev.dxilkit.cli.compile;

import static dev.dxilkit.compiler.dxc.DxcOption.HASH;
import static dev.dxilkit.compiler.dxc.DxcOption.HEADER;
import static dev.dxilkit.compiler.dxc.DxcOption.LISTING;
import static dev.dxilkit.compiler.dxc.DxcOption.OBJECT;
import static dev.dxilkit.compiler.dxc.DxcOption.PDB;
import static dev.dxilkit.compiler.dxc.DxcOption.PRIVATE;
import static dev.dxilkit.compiler.dxc.DxcOption.REFLECTION;
import static dev.dxilkit.compiler.dxc.DxcOption.ROOT_SIGNATURE;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.dxilkit.cli.frame.Outcome;
import dev.dxilkit.compiler.Compilation;
import dev.dxilkit.compiler.dxc.DxcArguments;
import dev.dxilkit.compiler.dxc.DxcOption;
import dev.dxilkit.compiler.dxc.PartEdits;
import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.dxil.container.Container;
import dev.dxilkit.dxil.container.FileKind;
import dev.dxilkit.dxil.container.Part;
import dev.dxilkit.dxil.finish.Finished.DebugFile;
import dev.dxilkit.dxil.listing.Disassembly;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.List;

/** Writes the files that DXC's options ask to be made of a container. */
public final class ContainerOutputs {
  /** The options that name such a file, the one that a build most likely waits for first. */
  public static final List<DxcOption> OPTIONS =
      List.of(OBJECT, HEADER, LISTING, REFLECTION, ROOT_SIGNATURE, HASH, PRIVATE, PDB);

  private final DxcArguments arguments;
  private final Outcome outcome;

  ContainerOutputs(DxcArguments arguments, Outcome outcome) {
    this.arguments = arguments;
    this.outcome = outcome;
  }

  static String arrayName(DxcArguments arguments) {
    return arguments.value(DxcOption.VARIABLE, "g_" + arguments.value(DxcOption.ENTRY, "main"));
  }

  static void write(Outcome outcome, String file, byte[] bytes) {
    if (file.equals("-")) {
      outcome.print(bytes);
    } else {
      outcome.writeBeside(Path.of(file), bytes);
    }
  }

  void writeCompiled(Compilation compilation, PartEdits edits) {
    if (arguments.value(PDB) instanceof String file) {
      if (!(compilation.debugFile() instanceof DebugFile pdb)) {
        throw new DiagnosticException("there is no debug information for -Fd to write");
      }
      boolean isFolder = file.endsWith("/") || file.endsWith("\\");
      if (isFolder) {
        outcome.writeNamedByContent(Path.of(file.substring(0, file.length() - 1) + "/" + pdb.name()), pdb.bytes());
      } else {
        write(outcome, file, pdb.bytes());
      }
    }
    writeAll(compilation.container(), edits);
  }

  /** A PDB or bare bitcode has a listing, and nothing else to give. */
  void writeRead(byte[] file, PartEdits edits) {
    if (FileKind.of(file) == FileKind.CONTAINER) {
      writeAll(Container.read(file), edits);
      return;
    }
    arguments.refuse("a file that is no container", DxcOption.Group.PARTS);
    for (DxcOption option : OPTIONS) {
      if (option != LISTING && arguments.has(option)) {
        throw new DiagnosticException(
            option + " needs a container, but the file is " + FileKind.of(file).description());
      }
    }
    write(outcome, arguments.value(LISTING, "-"), listing(file));
  }

  private void writeAll(Container whole, PartEdits edits) {
    Container edited = edits.apply(whole);
    boolean extracts = arguments.has(DxcOption.EXTRACT_ROOT);
    byte[] bytes = (extracts ? rootSignatureOf(edited) : edited).toBytes();
    boolean named = outcome.outputPath() != null || arguments.has(OBJECT);
    if (named && arguments.has(DxcOption.READ_CONTAINER) && !extracts) {
      outcome.writeEdited(bytes);
    } else if (named) {
      outcome.write(bytes);
    }
    boolean hasCode = !extracts && edited.part(Part.PROGRAM) != null;
    for (DxcOption option : OPTIONS) {
      if (option != OBJECT && option != PDB && arguments.value(option) instanceof String file) {
        write(outcome, file, switch (option) {
          case HEADER -> CHeader.of(arrayName(arguments), hasCode ? listing(bytes) : new byte[0], bytes);
          case LISTING -> listing(bytes);
          case REFLECTION -> reflectionOf(whole);
          case ROOT_SIGNATURE -> rootSignatureOf(edited.part(Part.ROOT_SIGNATURE) == null ? whole : edited).toBytes();
          case HASH -> whole.requirePart(Part.HASH).data();
          default -> (edited.part(Part.PRIVATE) == null ? whole : edited).requirePart(Part.PRIVATE).data();
        });
      }
      named |= arguments.has(option);
    }
    if (!named && !arguments.has(DxcOption.VERIFY_ROOT)) {
      outcome.print(listing(bytes));
    }
  }

  private static Container rootSignatureOf(Container container) {
    return PartEdits.rootSignatureAlone(container.requirePart(Part.ROOT_SIGNATURE));
  }

  /** As {@code IDxcUtils::CreateReflection} takes it: STAT, and a library's RDAT, each after its name and size. */
  private static byte[] reflectionOf(Container container) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    for (Part part : new Part[] {container.requirePart(Part.REFLECTION), container.part(Part.RUNTIME_DATA)}) {
      if (part != null) {
        out.writeBytes(part.name().getBytes(ISO_8859_1));
        out.writeBytes(ByteBuffer.allocate(4).order(ByteOrder.LITTLE_ENDIAN).putInt(part.data().length).array());
        out.writeBytes(part.data());
      }
    }
    return out.toByteArray();
  }

  private static byte[] listing(byte[] file) {
    Disassembly disassembly = Disassembly.of(file);
    if (!disassembly.isComplete()) {
      throw new DiagnosticException(disassembly.diagnostics());
    }
    return disassembly.toBytes();
  }
}
