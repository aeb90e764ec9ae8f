package dev.dxilkit.spec.load;

import dev.dxilkit.spec.table.Op;
import dev.dxilkit.spec.table.OpType;
import dev.dxilkit.tablegen.Def;
import java.util.List;

/**
 * An op, with what the checks need to know besides.
 *
 * @param intrinsicResults for each of the op's lowerings, the types that its intrinsic returns
 */
public record LoadedOp(Op op, Def def, List<List<OpType>> intrinsicResults) {}
