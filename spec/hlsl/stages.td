// What only some stages have, but for ray tracing.

//===-- Pixel shaders -----------------------------------------------------===//

def : OfFloat<"ddx", (DerivCoarseX)>;
def : OfFloat<"ddy", (DerivCoarseY)>;
def : OfFloat<"ddx_coarse", (DerivCoarseX)>;
def : OfFloat<"ddy_coarse", (DerivCoarseY)>;
def : OfFloat<"ddx_fine", (DerivFineX)>;
def : OfFloat<"ddy_fine", (DerivFineY)>;
def : OfFloat<"fwidth">;
def : HlslFunction<"clip", Void, (ins Each<Float>:$x)>;
def : HlslFunction<"GetRenderTargetSampleCount", Uint, (ins), (RenderTargetGetSampleCount)>;
def : HlslFunction<"GetRenderTargetSamplePosition", Vec<Float, 2>, (ins Int:$sample), (RenderTargetGetSamplePosition)>;

class OfInput<string name, dag more = (ins)>
    : HlslFunction<name, Each<AnyNumber>, !con((ins Each<AnyNumber>:$input), more)>;

def : OfInput<"EvaluateAttributeCentroid">;
def : OfInput<"EvaluateAttributeAtSample", (ins Uint:$sample)>;
def : OfInput<"EvaluateAttributeSnapped", (ins Vec<Int, 2>:$offset)>;
def : OfInput<"GetAttributeAtVertex", (ins Uint:$vertex)>;

//===-- Hull shaders ------------------------------------------------------===//

class TessFactors<string name, int edges, int scales, int insides>
    : HlslFunction<name, Void, (ins Vec<Float, edges>:$edges, Vec<Float, scales>:$insideScale,
                                    Out<Vec<Float, edges>>:$roundedEdges, Out<Vec<Float, insides>>:$roundedInside,
                                    Out<Vec<Float, insides>>:$unroundedInside)>;

foreach how = ["Avg", "Min", "Max"] in let expansion = "tessFactors" # how in {
  def : TessFactors<"ProcessTriTessFactors"#how, 3, 1, 1>;
  def : TessFactors<"ProcessQuadTessFactors"#how, 4, 1, 2>;
  def : TessFactors<"Process2DQuadTessFactors"#how, 4, 2, 2>;
}
def : HlslFunction<"ProcessIsolineTessFactors", Void,
                   (ins Vec<Float, 1>:$detail, Vec<Float, 1>:$density, Out<Vec<Float, 1>>:$roundedDetail,
                        Out<Vec<Float, 1>>:$roundedDensity)>;

//===-- Mesh and amplification shaders ------------------------------------===//

def : HlslFunction<"SetMeshOutputCounts", Void, (ins Uint:$vertices, Uint:$primitives), (SetMeshOutputCounts)>;
def : HlslFunction<"DispatchMesh", Void, (ins Uint:$x, Uint:$y, Uint:$z, AnyStruct:$payload), (DispatchMesh)>;

//===-- Streams and nodes, whose entry point says what their methods do ---===//

def : HlslFunction<"GetRemainingRecursionLevels", Uint, (ins), (GetRemainingRecursionLevels)>;

def ThreadRecords : AmongObjects<["ThreadNodeOutputRecords"]>;
def GroupRecords  : AmongObjects<["GroupNodeOutputRecords"]>;

let expansion = "stageMethod" in {
  defvar Streams = ["PointStream", "LineStream", "TriangleStream"];
  def : HlslMethod<Streams, "Append", Void, (ins Element:$vertex)>;
  def : HlslMethod<Streams, "RestartStrip", Void>;

  defvar OneInput = ["DispatchNodeInputRecord", "RWDispatchNodeInputRecord", "ThreadNodeInputRecord",
                     "RWThreadNodeInputRecord"];
  defvar ManyInputs = ["GroupNodeInputRecords", "RWGroupNodeInputRecords"];
  defvar ManyOutputs = ["ThreadNodeOutputRecords", "GroupNodeOutputRecords"];
  def : HlslMethod<OneInput # ManyInputs # ManyOutputs, "Get", InPlace<Element>>;
  def : HlslMethod<ManyInputs # ManyOutputs, "Get", InPlace<Element>, (ins Uint:$index)>;
  def : HlslMethod<["EmptyNodeInput"] # ManyInputs, "Count", Uint>;
  def : HlslMethod<["RWDispatchNodeInputRecord"], "FinishedCrossGroupSharing", Bool>;
  def : HlslMethod<["NodeOutput", "EmptyNodeOutput"], "IsValid", Bool>;
  def : HlslMethod<["NodeOutput"], "GetThreadNodeOutputRecords", ThreadRecords, (ins Uint:$count)>;
  def : HlslMethod<["NodeOutput"], "GetGroupNodeOutputRecords", GroupRecords, (ins Uint:$count)>;
  def : HlslMethod<["EmptyNodeOutput"], "ThreadIncrementOutputCount", Void, (ins Uint:$count)>;
  def : HlslMethod<["EmptyNodeOutput"], "GroupIncrementOutputCount", Void, (ins Uint:$count)>;
  def : HlslMethod<ManyOutputs, "OutputComplete", Void>;
}

//===-- Debugging ---------------------------------------------------------===//

def : HlslFunction<"printf", Void>, Refused<"has no counterpart in DXIL, and prints only under 'dxilkit run'">;
foreach name = ["abort", "source_mark"] in
  def : HlslFunction<name, Void>, Refused<"has no counterpart in DXIL">;
def : HlslFunction<"DebugBreak", Void>, NotYetReleased;
def : HlslFunction<"dx::IsDebuggingEnabled", Bool>, NotYetReleased;
