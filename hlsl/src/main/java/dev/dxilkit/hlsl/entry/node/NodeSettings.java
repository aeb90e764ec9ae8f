package dev.dxilkit.hlsl.entry.node;

import dev.dxilkit.dxil.metadata.signature.SemanticKind;
import dev.dxilkit.dxil.metadata.stage.Extent;
import dev.dxilkit.dxil.metadata.stage.NodeLaunch;
import dev.dxilkit.dxil.metadata.stage.StageState;
import dev.dxilkit.hlsl.binding.MemoryTypes;
import dev.dxilkit.hlsl.binding.ResourceTypes;
import dev.dxilkit.hlsl.entry.signature.Semantic;
import dev.dxilkit.hlsl.model.Attribute;
import dev.dxilkit.hlsl.model.FunctionDecl;
import dev.dxilkit.hlsl.model.HlslType;
import dev.dxilkit.hlsl.model.NumericType;
import dev.dxilkit.hlsl.model.ObjectKind;
import dev.dxilkit.hlsl.model.ObjectType;
import dev.dxilkit.hlsl.model.ScalarKind;
import dev.dxilkit.hlsl.model.Struct;
import dev.dxilkit.hlsl.model.Variable;
import dev.dxilkit.hlsl.text.Messages;
import dev.dxilkit.ir.ByteStrings;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Reads a node's attributes and parameters, and reports those that do not go together. */
public final class NodeSettings {
  private static final List<String> OUTPUT_ATTRIBUTES =
      List.of("maxrecordssharedwith", "allowsparsenodes", "nodearraysize", "unboundedsparsenodes");

  private final FunctionDecl function;
  private final MemoryTypes memory;
  private final Messages messages;
  private final NodeLaunch launch;

  private NodeSettings(FunctionDecl function, MemoryTypes memory, Messages messages) {
    this.function = function;
    this.memory = memory;
    this.messages = messages;
    Attribute stated = function.attribute("nodelaunch");
    this.launch =
        stated == null ? NodeLaunch.BROADCASTING : NodeLaunch.valueOf(stated.text(0).toUpperCase(Locale.ROOT));
  }

  /** The settings of a function whose attributes are each well formed. */
  public static StageState.Node of(FunctionDecl function, MemoryTypes memory, Messages messages) {
    return new NodeSettings(function, memory, messages).read();
  }

  private StageState.Node read() {
    checkThreads();
    List<String> outputNames = new ArrayList<>();
    for (Variable parameter : function.parameters()) {
      if (NodeObjects.isOutput(parameter.type())) {
        outputNames.add(parameter.name());
      }
    }
    List<StageState.NodePort> inputs = new ArrayList<>();
    List<StageState.NodePort> outputs = new ArrayList<>();
    for (Variable parameter : function.parameters()) {
      checkAttributes(parameter);
      if (NodeObjects.isOutput(parameter.type())) {
        outputs.add(port(parameter, outputNames));
      } else if (NodeObjects.isInput(parameter.type())) {
        checkInput(parameter, (ObjectType) parameter.type(), inputs.size());
        inputs.add(port(parameter, outputNames));
      } else {
        checkSystemValue(parameter);
      }
    }
    checkGrid(!inputs.isEmpty() && inputs.getFirst().grid() != null);
    List<Attribute> all = function.attributes();
    return new StageState.Node(launch, function.attribute("nodeisprogramentry") != null,
        id(function.attribute("nodeid"), function.name()), number(all, "nodelocalrootargumentstableindex", -1),
        id(function.attribute("nodeshareinputof"), ""), extent("nodedispatchgrid"), extent("nodemaxdispatchgrid"),
        number(all, "nodemaxrecursiondepth", 0), inputs, outputs);
  }

  private void checkThreads() {
    Attribute threads = function.attribute("numthreads");
    if (threads == null && launch != NodeLaunch.THREAD) {
      messages.error(function.at(), "a " + launch + " node needs [numthreads]");
    } else if (threads != null && launch == NodeLaunch.THREAD && !extent("numthreads").equals(new Extent(1, 1, 1))) {
      messages.error(threads.at(), "the group of a thread node is 1, 1, 1");
    }
  }

  private void checkGrid(boolean inRecord) {
    Attribute fixed = function.attribute("nodedispatchgrid");
    Attribute most = function.attribute("nodemaxdispatchgrid");
    Attribute either = fixed != null ? fixed : most;
    if (launch != NodeLaunch.BROADCASTING) {
      if (either != null) {
        messages.error(either.at(), "only a broadcasting node has a dispatch grid");
      }
    } else if (either == null) {
      messages.error(function.at(), "a broadcasting node needs [NodeDispatchGrid] or [NodeMaxDispatchGrid]");
    } else if (fixed != null && most != null) {
      messages.error(most.at(), "a node with [NodeDispatchGrid] takes no [NodeMaxDispatchGrid]");
    } else if (most != null && !inRecord) {
      messages.error(function.at(), "a node with [NodeMaxDispatchGrid] needs SV_DispatchGrid in its input record");
    }
  }

  private void checkInput(Variable parameter, ObjectType type, int earlier) {
    if (NodeObjects.launchOf(type) != launch) {
      messages.error(parameter.at(), "a " + launch + " node cannot take a '" + type.kind() + "'");
    } else if (earlier > 0) {
      messages.error(parameter.at(), "a node has only one input");
    } else if (NodeObjects.tracksSharing(type) && type.kind() != ObjectKind.RW_DISPATCH_NODE_INPUT_RECORD) {
      messages.error(parameter.at(), "a record with [NodeTrackRWInputSharing] needs an RWDispatchNodeInputRecord");
    }
  }

  private void checkSystemValue(Variable parameter) {
    SemanticKind kind = Semantic.parse(parameter.annotations().semantic()).kind();
    boolean inGroup = kind == SemanticKind.GROUP_INDEX || kind == SemanticKind.GROUP_THREAD_ID;
    if (kind != SemanticKind.ARBITRARY
        && (launch == NodeLaunch.THREAD || (launch == NodeLaunch.COALESCING && !inGroup))) {
      messages.error(parameter.at(), "a " + launch + " node has no '" + parameter.annotations().semantic() + "'");
    }
  }

  private void checkAttributes(Variable parameter) {
    HlslType type = parameter.type();
    for (Attribute attribute : parameter.attributes()) {
      String name = attribute.name();
      boolean output = NodeObjects.isOutput(type);
      if (name.equals("maxrecords") && !output && !(NodeObjects.isInput(type) && launch == NodeLaunch.COALESCING)) {
        messages.error(attribute.at(), "only an output, or a coalescing node's input, takes [MaxRecords]");
      } else if (OUTPUT_ATTRIBUTES.contains(name) && !output) {
        messages.error(attribute.at(), "only an output takes this attribute");
      } else if ((name.equals("nodearraysize") || name.equals("unboundedsparsenodes")) && !NodeObjects.isArray(type)) {
        messages.error(attribute.at(), "only an array of outputs takes this attribute");
      } else if (name.equals("nodearraysize") && attribute.integer(0) != -1
          && Attribute.find(parameter.attributes(), "unboundedsparsenodes") != null) {
        messages.error(attribute.at(), "an array with [UnboundedSparseNodes] has no size");
      }
    }
  }

  private StageState.NodePort port(Variable parameter, List<String> outputNames) {
    ObjectType type = (ObjectType) parameter.type();
    List<Attribute> all = parameter.attributes();
    Attribute shared = Attribute.find(all, "maxrecordssharedwith");
    int sharesWith = shared == null ? -1 : outputNames.indexOf(shared.text(0));
    if (shared != null && (sharesWith < 0 || shared.text(0).equals(parameter.name()))) {
      messages.error(shared.at(), "'" + shared.text(0) + "' is no other output of this node");
    }
    boolean unbounded = Attribute.find(all, "unboundedsparsenodes") != null;
    Struct record = type.element() instanceof Struct struct ? struct : null;
    return new StageState.NodePort(NodeObjects.flags(type), memory.size(type.element()),
        record == null ? 0 : memory.alignment(record), record == null ? null : gridField(record, 0, null),
        number(all, "maxrecords", 0),
        NodeObjects.isOutput(type) ? id(Attribute.find(all, "nodeid"), parameter.name()) : StageState.NodeId.NONE,
        sharesWith, unbounded ? -1 : number(all, "nodearraysize", 0),
        unbounded || Attribute.find(all, "allowsparsenodes") != null);
  }

  private StageState.@Nullable GridField gridField(Struct record, int start, StageState.@Nullable GridField earlier) {
    StageState.GridField found = earlier;
    for (int i = 0; i < record.partCount(); i++) {
      Variable field = record.fields().get(i);
      int offset = start + memory.offset(record, i);
      if (field.annotations().semantic().equalsIgnoreCase("SV_DispatchGrid")) {
        if (found != null) {
          messages.error(field.annotations().at(), "a record has only one SV_DispatchGrid");
        } else if (field.type().innermost() instanceof NumericType numeric && !numeric.isMatrix()
            && field.type().leafCount() <= 3
            && (numeric.kind() == ScalarKind.UINT || numeric.kind() == ScalarKind.UINT16)) {
          found =
              new StageState.GridField(offset, ResourceTypes.componentType(numeric), (int) field.type().leafCount());
        } else {
          messages.error(field.annotations().at(), "SV_DispatchGrid is one to three of uint or uint16_t");
        }
      } else if (field.type() instanceof Struct inner) {
        found = gridField(inner, offset, found);
      }
    }
    return found;
  }

  private Extent extent(String name) {
    Attribute attribute = function.attribute(name);
    return attribute == null ? Extent.NONE
        : new Extent(attribute.integer(0), attribute.integer(1), attribute.integer(2));
  }

  private static StageState.NodeId id(@Nullable Attribute attribute, String usualName) {
    return new StageState.NodeId(ByteStrings.encode(attribute == null ? usualName : attribute.text(0)),
        attribute == null || attribute.arguments().size() < 2 ? 0 : attribute.integer(1));
  }

  private static int number(List<Attribute> attributes, String name, int usual) {
    Attribute attribute = Attribute.find(attributes, name);
    return attribute == null ? usual : attribute.integer(0);
  }
}
