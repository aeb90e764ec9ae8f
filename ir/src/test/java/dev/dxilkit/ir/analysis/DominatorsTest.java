package dev.dxilkit.ir.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dxilkit.ir.BasicBlock;
import dev.dxilkit.ir.Constants;
import dev.dxilkit.ir.Function;
import dev.dxilkit.ir.IrBuilder;
import dev.dxilkit.ir.IrModule;
import dev.dxilkit.ir.Types;
import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class DominatorsTest {
  private static Function randomGraph(int size, Random random) {
    Function function = new IrModule(false).addFunction("f", Types.function(Types.VOID));
    for (int i = 0; i < size; i++) {
      function.addBlock("");
    }
    List<BasicBlock> blocks = function.blocks();
    IrBuilder builder = new IrBuilder(function.module());
    for (int i = 0; i < size; i++) {
      BasicBlock near = blocks.get(Math.min(size - 1, i + 1 + random.nextInt(2)));
      BasicBlock far = random.nextBoolean() ? near : blocks.get(1 + random.nextInt(size - 1));
      builder.atEnd(blocks.get(i)).branch(Constants.TRUE, far, near);
    }
    return function;
  }

  private static Set<BasicBlock> reachedWithout(Function function, BasicBlock removed) {
    Set<BasicBlock> reached = new HashSet<>();
    ArrayDeque<BasicBlock> work = new ArrayDeque<>(List.of(function.entry()));
    while (!work.isEmpty()) {
      BasicBlock block = work.pop();
      if (!block.equals(removed) && reached.add(block)) {
        work.addAll(block.successors());
      }
    }
    return reached;
  }

  @Property(seed = "3", tries = 300)
  void aBlockDominatesWhatCannotBeReachedWithoutIt(@ForAll @IntRange(min = 2, max = 30) int size, @ForAll long seed) {
    Function function = randomGraph(size, new Random(seed));
    ControlFlow flow = new ControlFlow(function);
    Dominators dominators = new Dominators(flow);
    for (BasicBlock above : flow.blocks()) {
      Set<BasicBlock> reached = reachedWithout(function, above);
      for (BasicBlock below : flow.blocks()) {
        assertThat(dominators.dominates(above, below)).isEqualTo(!reached.contains(below));
      }
      for (BasicBlock child : dominators.children(above)) {
        assertThat(dominators.parent(child)).isEqualTo(above);
        assertThat(flow.position(child)).isGreaterThan(flow.position(above));
      }
    }
  }
}
