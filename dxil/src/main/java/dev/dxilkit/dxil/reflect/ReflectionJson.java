package dev.dxilkit.dxil.reflect;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.dxilkit.dxil.flags.Feature;
import dev.dxilkit.dxil.flags.ShaderFlag;
import dev.dxilkit.dxil.metadata.EntryPoint;
import dev.dxilkit.dxil.metadata.ShaderMetadata;
import dev.dxilkit.dxil.metadata.layout.BufferLayouts;
import dev.dxilkit.dxil.metadata.layout.Field;
import dev.dxilkit.dxil.metadata.resource.Binding;
import dev.dxilkit.dxil.metadata.resource.Resource;
import dev.dxilkit.dxil.metadata.resource.ResourceClass;
import dev.dxilkit.dxil.metadata.signature.SemanticKind;
import dev.dxilkit.dxil.metadata.signature.SignatureElement;
import dev.dxilkit.dxil.metadata.stage.Extent;
import dev.dxilkit.dxil.parts.ExportedFunction;
import dev.dxilkit.dxil.parts.SignaturePart;
import dev.dxilkit.dxil.parts.Subobject;
import dev.dxilkit.dxil.rootsig.RootParameter;
import dev.dxilkit.dxil.rootsig.RootSignature;
import dev.dxilkit.dxil.rootsig.RootSignatureText;
import dev.dxilkit.dxil.rootsig.StaticSampler;
import dev.dxilkit.ir.ByteStrings;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Writes a reflection as JSON. Its numbers are unsigned, and what a shader lacks is null or an empty list. */
final class ReflectionJson {
  private final JsonGenerator json;

  ReflectionJson(JsonGenerator json) {
    this.json = json;
  }

  void write(Reflection reflection) throws IOException {
    ShaderMetadata metadata = reflection.metadata();
    json.writeStartObject();
    json.writeStringField("stage", metadata.model().stage().toString());
    json.writeStringField("profile", metadata.model().toString());
    json.writeStringField("shaderModel", metadata.model().major() + "." + metadata.model().minor());
    json.writeStringField("dxilVersion", metadata.dxilVersion().toString());
    json.writeStringField("validatorVersion", metadata.validatorVersion().toString());
    json.writeStringField("hash", reflection.hash());
    json.writeNumberField("groupSharedBytes", reflection.groupSharedBytes());
    json.writeFieldName("flagBits");
    json.writeNumber(Long.toUnsignedString(metadata.flags()));
    Json.strings(json, "flags", ShaderFlag.in(metadata.flags()).stream().map(Enum::name).toList());
    Json.strings(json, "features", Feature.in(Feature.bitsFor(metadata.flags())).stream().map(Enum::name).toList());
    json.writeArrayFieldStart("entryPoints");
    for (EntryPoint entry : metadata.entryPoints()) {
      entryPoint(entry);
    }
    json.writeEndArray();
    if (metadata.model().isLibrary()) {
      library(reflection);
    }
    json.writeArrayFieldStart("bindings");
    for (Reflection.BoundResource bound : reflection.bindings()) {
      binding(bound.resource(), bound.layout());
    }
    json.writeEndArray();
    rootSignature(reflection.rootSignature());
    json.writeArrayFieldStart("ops");
    for (Reflection.OpUse op : reflection.ops()) {
      json.writeStartObject();
      unsigned("opcode", op.opcode());
      json.writeStringField("name", op.name());
      json.writeNumberField("calls", op.calls());
      json.writeEndObject();
    }
    json.writeEndArray();
    json.writeEndObject();
  }

  private void library(Reflection reflection) throws IOException {
    json.writeArrayFieldStart("functions");
    for (ExportedFunction function : reflection.functions()) {
      json.writeStartObject();
      json.writeStringField("name", function.name());
      json.writeStringField("mangledName", function.mangledName());
      json.writeStringField("stage", Objects.toString(function.stage(), null));
      json.writeStringField("leastShaderModel", function.leastShaderModel());
      Json.strings(json, "resources", function.resources());
      Json.strings(json, "unresolved", function.unresolved());
      json.writeEndObject();
    }
    json.writeEndArray();
    json.writeArrayFieldStart("subobjects");
    for (Subobject subobject : reflection.subobjects()) {
      json.writeStartObject();
      json.writeStringField("name", subobject.name());
      json.writeStringField("declaration", subobject.declaration());
      json.writeEndObject();
    }
    json.writeEndArray();
  }

  private void entryPoint(EntryPoint entry) throws IOException {
    json.writeStartObject();
    json.writeStringField("name", ByteStrings.decode(entry.name()));

    json.writeStringField("stage", entry.stage().toString());
    settings(Settings.of(entry));
    for (Map.Entry<String, List<SignatureElement>> signature : Settings.signatures(entry).entrySet()) {
      json.writeArrayFieldStart(signature.getKey());
      for (SignatureElement element : signature.getValue()) {
        element(element);
      }
      json.writeEndArray();
    }
    json.writeEndObject();
  }

  private void element(SignatureElement element) throws IOException {
    json.writeStartObject();
    json.writeStringField("semantic", ByteStrings.decode(element.canonicalName()));
    json.writeBooleanField("systemValue", element.kind() != SemanticKind.ARBITRARY);
    json.writeArrayFieldStart("indices");
    for (int index : element.indices()) {
      json.writeNumber(Integer.toUnsignedLong(index));
    }
    json.writeEndArray();
    json.writeStringField("componentType", element.type().toString());
    unsignedOrNull("register", element.startRow());
    unsigned("rows", element.rows());
    json.writeStringField("mask", SignaturePart.components(element.mask()));
    json.writeStringField("used", SignaturePart.components(element.usedMask()));
    json.writeStringField("interpolation", element.interpolation().toString());
    unsigned("stream", element.stream());
    json.writeEndObject();
  }

  private void binding(Resource resource, BufferLayouts.@Nullable Layout layout) throws IOException {
    json.writeStartObject();
    json.writeStringField("name", ByteStrings.decode(resource.name()));
    registers(resource.binding());
    unsigned("id", resource.id());
    json.writeStringField("kind", resource.kind().toString());
    settings(Settings.of(resource));
    if (layout != null) {
      json.writeFieldName("layout");
      field(layout.root());
    }
    json.writeEndObject();
  }

  private void registers(Binding binding) throws IOException {
    json.writeStringField("class", binding.resourceClass().name());
    unsignedOrNull("space", binding.space());
    unsignedOrNull("register", binding.lowerBound());
    unsignedOrNull("count", binding.size());
  }

  private void field(Field field) throws IOException {
    json.writeStartObject();
    json.writeStringField("name", field.name());
    json.writeStringField("type", field.type());
    json.writeNumberField("offset", field.offset());
    json.writeArrayFieldStart("dimensions");
    for (long length : field.dimensions()) {
      json.writeNumber(length);
    }
    json.writeEndArray();
    if (!field.bitFields().isEmpty()) {
      json.writeArrayFieldStart("bitFields");
      for (Field.Bits bits : field.bitFields()) {
        json.writeStartObject();
        json.writeStringField("name", bits.name());
        json.writeStringField("type", bits.type());
        unsigned("firstBit", bits.firstBit());
        unsigned("width", bits.width());
        json.writeEndObject();
      }
      json.writeEndArray();
    }
    if (field.members() instanceof List<Field> members) {
      json.writeArrayFieldStart("members");
      for (Field member : members) {
        field(member);
      }
      json.writeEndArray();
    }
    json.writeEndObject();
  }

  private void rootSignature(@Nullable RootSignature signature) throws IOException {
    if (signature == null) {
      json.writeNullField("rootSignature");
      return;
    }
    json.writeObjectFieldStart("rootSignature");
    json.writeStringField("version", signature.versionName());
    unsigned("flags", signature.flags());
    json.writeArrayFieldStart("parameters");
    for (RootParameter parameter : signature.parameters()) {
      parameter(parameter);
    }
    json.writeEndArray();
    json.writeArrayFieldStart("staticSamplers");
    for (StaticSampler sampler : signature.samplers()) {
      sampler(sampler);
    }
    json.writeEndArray();
    json.writeStringField("text", String.join("\n", RootSignatureText.print(signature)));
    json.writeEndObject();
  }

  private void parameter(RootParameter parameter) throws IOException {
    json.writeStartObject();
    if (parameter instanceof RootParameter.Constants constants) {
      json.writeStringField("type", "constants");
      registers(new Binding(ResourceClass.CBV, constants.space(), constants.register(), 1));
      unsigned("num32BitValues", constants.count());
    } else if (parameter instanceof RootParameter.Descriptor descriptor) {
      json.writeStringField("type", "descriptor");
      registers(new Binding(descriptor.type(), descriptor.space(), descriptor.register(), 1));
      unsigned("flags", descriptor.flags());
    } else if (parameter instanceof RootParameter.Table table) {
      json.writeStringField("type", "table");
      json.writeArrayFieldStart("ranges");
      for (RootParameter.Range range : table.ranges()) {
        json.writeStartObject();
        registers(range.binding());
        unsigned("flags", range.flags());
        unsignedOrNull("offset", range.offset());
        json.writeEndObject();
      }
      json.writeEndArray();
    }
    unsigned("visibility", parameter.visibility());
    json.writeEndObject();
  }

  private void sampler(StaticSampler sampler) throws IOException {
    json.writeStartObject();
    unsigned("space", sampler.space());
    unsigned("register", sampler.register());
    unsigned("filter", sampler.filter());
    unsigned("addressU", sampler.addressU());
    unsigned("addressV", sampler.addressV());
    unsigned("addressW", sampler.addressW());
    json.writeNumberField("mipLODBias", sampler.mipLodBias());
    unsigned("maxAnisotropy", sampler.maxAnisotropy());
    unsigned("comparisonFunc", sampler.comparisonFunc());
    unsigned("borderColor", sampler.borderColor());
    json.writeNumberField("minLOD", sampler.minLod());
    json.writeNumberField("maxLOD", sampler.maxLod());
    unsigned("visibility", sampler.visibility());
    json.writeEndObject();
  }

  private void settings(Map<String, Object> settings) throws IOException {
    for (Map.Entry<String, Object> setting : settings.entrySet()) {
      json.writeFieldName(setting.getKey());
      if (setting.getValue() instanceof Extent size) {
        json.writeArray(new long[] {Integer.toUnsignedLong(size.x()), Integer.toUnsignedLong(size.y()),
            Integer.toUnsignedLong(size.z())}, 0, 3);
      } else {
        json.writeObject(setting.getValue());
      }
    }
  }

  private void unsigned(String name, int value) throws IOException {
    json.writeNumberField(name, Integer.toUnsignedLong(value));
  }

  /** All ones stand for "none", "without end" or "append". */
  private void unsignedOrNull(String name, int value) throws IOException {
    if (value == -1) {
      json.writeNullField(name);
    } else {
      unsigned(name, value);
    }
  }
}
