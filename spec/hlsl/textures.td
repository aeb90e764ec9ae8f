// The methods of textures. Subscripts, `mips` and `sample` are the compiler's own.

def PlainSampler      : AmongObjects<["SamplerState"]>;
def ComparisonSampler : AmongObjects<["SamplerComparisonState"]>;
def AnySampler        : AmongObjects<["SamplerState", "SamplerComparisonState"]>;

def : HlslFunction<"select", AnySampler, (ins Bool:$condition, AnySampler:$a, AnySampler:$b)>;

// `axes` leaves out an array's layer, which `coordinates` counts. A cube has no offsets.
class TextureShape<string name, int axes, int coordinates, list<string> sizes, bit cube = false> {
  string Name = name;
  int Axes = axes;
  int Coordinates = coordinates;
  list<string> Sizes = sizes;
  bit Cube = cube;
}

class Outputs<list<string> names> {
  dag all = !dag(ins, !listsplat(Out<Uint>, !size(names)), names);
}

defvar FlatTextures = [
  TextureShape<"Texture1D", 1, 1, ["width"]>,
  TextureShape<"Texture1DArray", 1, 2, ["width", "layers"]>,
  TextureShape<"Texture2D", 2, 2, ["width", "height"]>,
  TextureShape<"Texture2DArray", 2, 3, ["width", "height", "layers"]>,
  TextureShape<"Texture3D", 3, 3, ["width", "height", "depth"]>];
defvar CubeTextures = [
  TextureShape<"TextureCube", 3, 3, ["width", "height"], true>,
  TextureShape<"TextureCubeArray", 3, 4, ["width", "height", "layers"], true>];
defvar MultisampledTextures = [
  TextureShape<"Texture2DMS", 2, 2, ["width", "height", "samples"]>,
  TextureShape<"Texture2DMSArray", 2, 3, ["width", "height", "layers", "samples"]>];

// A read through a sampler. `takes` and `optional` are the parameters on either side of the offset, and `call` has the
// op's operands after the offset.
class Sampled<TextureShape t, string name, HlslType returns, HlslComponents sampler, dag takes, dag optional, dag call,
              int offsets = 3>
    : HlslMethod<[t.Name], name, returns,
                 !con((ins sampler:$sampler, Vec<Float, t.Coordinates>:$location), takes,
                      !if(t.Cube, (ins), (ins OrZero<Vec<Int, t.Axes>>:$offset)), optional,
                      (ins MappingStatus:$status)),
                 !con(!setdagop((ins $this, $sampler, Padded<4>:$location), !getdagop(call)),
                      !setdagop(!if(t.Cube, (ins Padded<offsets>), (ins Padded<offsets>:$offset)), !getdagop(call)),
                      call)>;

class Gathering<TextureShape t, string name, HlslComponents sampler, dag takes, dag call>
    : Sampled<t, name, Vec<ElementComponent, 4>, sampler, takes, (ins), call, 2>;

// Each of the four texels has an offset of its own.
class GatheringApart<TextureShape t, string name, HlslComponents sampler, dag takes, dag call>
    : HlslMethod<[t.Name], name, Vec<ElementComponent, 4>,
                 !con((ins sampler:$sampler, Vec<Float, t.Coordinates>:$location), takes,
                      !dag(ins, !listsplat(Vec<Int, 2>, 4), ["offset1", "offset2", "offset3", "offset4"]),
                      (ins MappingStatus:$status)),
                 !con(!setdagop((ins $this, $sampler, Padded<4>:$location, OnePerComponent<2>:$offset1),
                                !getdagop(call)), call)>;

foreach t = FlatTextures # CubeTextures in {
  defvar None = (ins);
  defvar Least = (ins OrUndef<Float>:$clamp);
  defvar Bias = (ins Float:$bias);
  defvar Level = (ins Float:$level);
  defvar Slopes = (ins Vec<Float, t.Axes>:$ddx, Vec<Float, t.Axes>:$ddy);
  defvar Compared = (ins Float:$compared);

  def : Sampled<t, "Sample", Element, PlainSampler, None, Least, (Sample $clamp)>;
  def : Sampled<t, "SampleBias", Element, PlainSampler, Bias, Least, (SampleBias $bias, $clamp)>;
  def : Sampled<t, "SampleLevel", Element, PlainSampler, Level, None, (SampleLevel $level)>;
  def : Sampled<t, "SampleGrad", Element, PlainSampler, Slopes, Least,
                (SampleGrad Padded<3>:$ddx, Padded<3>:$ddy, $clamp)>;

  if !ne(t.Name, "Texture3D") then {
    def : Sampled<t, "SampleCmp", Float, ComparisonSampler, Compared, Least, (SampleCmp $compared, $clamp)>;
    def : Sampled<t, "SampleCmpLevelZero", Float, ComparisonSampler, Compared, None, (SampleCmpLevelZero $compared)>;
    def : Sampled<t, "SampleCmpLevel", Float, ComparisonSampler, !con(Compared, Level), None,
                  (SampleCmpLevel $compared, $level)>;
    def : Sampled<t, "SampleCmpBias", Float, ComparisonSampler, !con(Compared, Bias), Least,
                  (SampleCmpBias $compared, $bias, $clamp)>;
    def : Sampled<t, "SampleCmpGrad", Float, ComparisonSampler, !con(Compared, Slopes), Least,
                  (SampleCmpGrad $compared, Padded<3>:$ddx, Padded<3>:$ddy, $clamp)>;
  }

  if !or(t.Cube, !eq(t.Axes, 2)) then {
    def : Gathering<t, "Gather", PlainSampler, None, (TextureGather 0)>;
    def : Gathering<t, "GatherCmp", ComparisonSampler, Compared, (TextureGatherCmp 0, $compared)>;
    foreach i = 0...3 in {
      defvar Channel = ["Red", "Green", "Blue", "Alpha"][i];
      def : Gathering<t, "Gather"#Channel, PlainSampler, None, (TextureGather i)>;
      def : Gathering<t, "GatherCmp"#Channel, ComparisonSampler, Compared, (TextureGatherCmp i, $compared)>;
      if !not(t.Cube) then {
        def : GatheringApart<t, "Gather"#Channel, PlainSampler, None, (TextureGather i)>;
        def : GatheringApart<t, "GatherCmp"#Channel, ComparisonSampler, Compared, (TextureGatherCmp i, $compared)>;
      }
    }
    if !not(t.Cube) then
      def : Gathering<t, "GatherRaw", PlainSampler, None, (TextureGatherRaw)>;
  }

  foreach clamped = [1, 0] in
    def : HlslMethod<[t.Name], "CalculateLevelOfDetail" # !if(clamped, "", "Unclamped"), Float,
                     (ins AnySampler:$sampler, Vec<Float, t.Axes>:$location),
                     (CalculateLOD $this, $sampler, Padded<3>:$location, clamped)>;

  def : HlslMethod<[t.Name], "GetDimensions", Void, Outputs<t.Sizes>.all>;
  def : HlslMethod<[t.Name], "GetDimensions", Void, !con((ins Uint:$level), Outputs<t.Sizes # ["levels"]>.all)>;
}

foreach t = FlatTextures in {
  defvar Writable = ["RW" # t.Name, "RasterizerOrdered" # t.Name];
  def : HlslMethod<[t.Name], "Load", Element, (ins Vec<Int, !add(t.Coordinates, 1)>:$locationAndLevel,
                                                   OrUndef<Vec<Int, t.Axes>>:$offset, MappingStatus:$status)>;
  def : HlslMethod<Writable, "Load", Element, (ins Vec<Int, t.Coordinates>:$location, MappingStatus:$status)>;
  def : HlslMethod<Writable, "GetDimensions", Void, Outputs<t.Sizes>.all>;
}

foreach t = MultisampledTextures in {
  defvar Both = [t.Name, "RW" # t.Name];
  defvar Where = (ins Vec<Int, t.Coordinates>:$location, Int:$sample);
  def : HlslMethod<[t.Name], "Load", Element, !con(Where, (ins OrUndef<Vec<Int, 2>>:$offset, MappingStatus:$status))>;
  def : HlslMethod<["RW" # t.Name], "Load", Element, !con(Where, (ins MappingStatus:$status))>;
  def : HlslMethod<Both, "GetDimensions", Void, Outputs<t.Sizes>.all>;
  def : HlslMethod<Both, "GetSamplePosition", Vec<Float, 2>, (ins Int:$sample), (Texture2DMSGetSamplePosition)>;
}

//===-- Sampler feedback --------------------------------------------------===//

def Sampled2D      : AmongObjects<["Texture2D"]>;
def Sampled2DArray : AmongObjects<["Texture2DArray"]>;

class Recording<HlslComponents texture, string name, dag takes, dag call>
    : HlslMethod<["Feedback" # texture.Members[0]], name, Void,
                 !con((ins texture:$texture, PlainSampler:$sampler,
                           Vec<Float, !if(!eq(texture, Sampled2D), 2, 3)>:$location), takes),
                 !con(!setdagop((ins $this, $texture, $sampler, Padded<4>:$location), !getdagop(call)), call)>;

foreach t = [Sampled2D, Sampled2DArray] in {
  def : Recording<t, "WriteSamplerFeedback", (ins OrUndef<Float>:$clamp), (WriteSamplerFeedback $clamp)>;
  def : Recording<t, "WriteSamplerFeedbackBias", (ins Float:$bias, OrUndef<Float>:$clamp),
                  (WriteSamplerFeedbackBias $bias, $clamp)>;
  def : Recording<t, "WriteSamplerFeedbackLevel", (ins Float:$level), (WriteSamplerFeedbackLevel $level)>;
  def : Recording<t, "WriteSamplerFeedbackGrad", (ins Vec<Float, 2>:$ddx, Vec<Float, 2>:$ddy, OrUndef<Float>:$clamp),
                  (WriteSamplerFeedbackGrad Padded<3>:$ddx, Padded<3>:$ddy, $clamp)>;
}

foreach shape = ["1D", "2D", "3D", "CUBE"] in
  foreach how = ["", "bias", "grad", "lod", "proj"] in
    def : HlslFunction<"tex"#shape#how, Vec<Float, 4>>,
          Refused<"is Direct3D 9's; declare a texture and a sampler, and call the texture's Sample">;
