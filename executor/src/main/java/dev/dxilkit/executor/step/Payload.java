package dev.dxilkit.executor.step;

import dev.dxilkit.executor.machine.Cell;
import dev.dxilkit.executor.machine.Fault;
import dev.dxilkit.executor.machine.LaneSet;
import dev.dxilkit.executor.machine.Machine;
import dev.dxilkit.executor.machine.Port;
import dev.dxilkit.executor.machine.Step;
import dev.dxilkit.executor.machine.Variable;
import dev.dxilkit.executor.memory.Words;
import java.util.List;

/**
 * Moves the payload that an amplification shader hands to mesh shaders between the host and memory, once for a group.
 * To the host, each scalar's offset is its row.
 */
public record Payload(boolean reads, Cell pointer, List<Member> members) implements Step {
  /** One scalar of the payload. */
  public record Member(int offset, Port port) {}

  @Override
  public void run(Machine machine, LaneSet active) {
    int lane = active.start(0);
    int number = machine.variableOf(pointer, lane);
    Variable variable = machine.variable(number);
    int[] words = machine.memory(number);
    int copy = machine.register(variable.scope().copyRegister())[lane] * variable.stride() * Integer.BYTES;
    for (Member member : members) {
      int at = machine.getInt(pointer, lane) + member.offset();
      int size = member.port().type().bytes();
      if (at < 0 || at > variable.size() - size) {
        throw new Fault(lane, "has a payload outside " + variable.description());
      }
      if (reads) {
        Words.set(words, copy + at, size, machine.host().read(lane, member.port(), member.offset(), 0, 0, 0));
      } else {
        machine.host().write(lane, member.port(), member.offset(), 0, 0, Words.get(words, copy + at, size));
      }
    }
  }
}
