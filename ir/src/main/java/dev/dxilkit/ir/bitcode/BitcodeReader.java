package dev.dxilkit.ir.bitcode;

import dev.dxilkit.diagnostics.Diagnostic;
import dev.dxilkit.diagnostics.DiagnosticException;
import dev.dxilkit.ir.IrModule;
import dev.dxilkit.ir.bitcode.Codes.Block;
import dev.dxilkit.ir.bitstream.BitstreamException;
import dev.dxilkit.ir.bitstream.BitstreamReader;
import dev.dxilkit.ir.bitstream.BitstreamReader.Entry;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;

/** Reads LLVM 3.7 bitcode into a module with typed pointers. */
public final class BitcodeReader {
  /**
   * As much of a module as could be read. If there are faults, instructions may be ill-typed, blocks may be empty or
   * unfinished, and functions may lack their bodies: such a module is only fit to print.
   */
  public record Recovery(IrModule module, List<BitcodeFault> faults) {
    /** The faults as errors. */
    public List<Diagnostic> diagnostics() {
      List<Diagnostic> diagnostics = new ArrayList<>();
      for (BitcodeFault fault : faults) {
        diagnostics.add(Diagnostic.error(fault.message()));
      }
      return diagnostics;
    }
  }

  private BitcodeReader() {}

  /**
   * Reads a module.
   *
   * @throws DiagnosticException with an error for each fault, if the bitcode is malformed or from another LLVM
   */
  public static IrModule read(byte[] bitcode) {
    Recovery recovery = recover(bitcode);
    if (!recovery.faults.isEmpty()) {
      throw new DiagnosticException(recovery.diagnostics());
    }
    return recovery.module;
  }

  /**
   * Reads what it can of a module that may be broken.
   *
   * @throws DiagnosticException if the bytes are not LLVM 3.7 bitcode at all
   */
  public static Recovery recover(byte[] bitcode) {
    if (bitcode.length < 4 || ByteBuffer.wrap(bitcode).order(ByteOrder.LITTLE_ENDIAN).getInt() != Codes.MAGIC) {
      throw new DiagnosticException("malformed bitcode (bitcode offset 0): it does not start with 'BC' 0xC0 0xDE");
    }
    Tables tables = new Tables(new BitstreamReader(bitcode));
    try {
      findModule(tables.in);
      new ModuleReader(tables).readBlock();
    } catch (BitstreamException failure) {
      tables.faults.add(failure);
    }
    return new Recovery(tables.module, tables.faults.list());
  }

  private static void findModule(BitstreamReader in) {
    while (in.next() == Entry.BLOCK) {
      if (in.code() == Block.MODULE) {
        return;
      }
      if (in.code() == Block.IDENTIFICATION) {
        in.enterBlock();
        String producer = in.nextRecord() ? in.string(0) : "a later LLVM";
        throw new DiagnosticException("the bitcode is that of " + producer + "; DXIL is the bitcode of LLVM 3.7");
      }
      in.skipBlock();
    }
    throw in.fault("the bitcode holds no module");
  }
}
