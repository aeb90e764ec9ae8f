// The methods of buffers. Subscripts are the compiler's own.

defvar TypedBuffers = ["Buffer", "RWBuffer", "RasterizerOrderedBuffer"];
defvar RawBuffers = ["ByteAddressBuffer"] # WritableRawBuffers;
defvar CountedBuffers = ["RWStructuredBuffer", "RasterizerOrderedStructuredBuffer"];
defvar IndexedBuffers = ["StructuredBuffer"] # CountedBuffers;

def : HlslMethod<TypedBuffers # RawBuffers, "GetDimensions", Void, (ins Out<Uint>:$size)>;
def : HlslMethod<IndexedBuffers # ["AppendStructuredBuffer", "ConsumeStructuredBuffer"], "GetDimensions", Void,
                 (ins Out<Uint>:$count, Out<Uint>:$stride)>;

def : HlslMethod<TypedBuffers, "Load", Element, (ins Vec<Int, 1>:$index, MappingStatus:$status)>;
def : HlslMethod<IndexedBuffers, "Load", Element, (ins Int:$index, MappingStatus:$status)>;

def : HlslMethod<RawBuffers, "Load", StatedType, (ins Uint:$offset, MappingStatus:$status)>;
def : HlslMethod<WritableRawBuffers, "Store", Void, (ins Uint:$offset, StatedType:$value)>;
foreach n = 2...4 in {
  def : HlslMethod<RawBuffers, "Load"#n, Vec<Uint, n>, (ins Uint:$offset, MappingStatus:$status)>, ExpandsAs<"Load">;
  def : HlslMethod<WritableRawBuffers, "Store"#n, Void, (ins Uint:$offset, Vec<Uint, n>:$value)>, ExpandsAs<"Store">;
}

def : HlslMethod<CountedBuffers, "IncrementCounter", Uint, (ins), (BufferUpdateCounter $this, 1)>;
def : HlslMethod<CountedBuffers, "DecrementCounter", Uint, (ins), (BufferUpdateCounter $this, -1)>;
def : HlslMethod<["AppendStructuredBuffer"], "Append", Void, (ins Element:$value)>;
def : HlslMethod<["ConsumeStructuredBuffer"], "Consume", Element>;

def : HlslFunction<"CheckAccessFullyMapped", Bool, (ins OnlyUnsigned:$status)>;
def : HlslFunction<"NonUniformResourceIndex", Each<AnyScalar>, (ins Each<AnyScalar>:$index)>;
