// Ray tracing: the stages' functions, ray queries and hit objects.

def Scene     : AmongObjects<["RaytracingAccelerationStructure"]>;
def RayQuery  : AmongObjects<["RayQuery"]>;
def HitObject : AmongObjects<["dx::HitObject"]>;

// Reads a value of the current ray or, with an owner, of that object. `op` is the op's name.
multiclass RayState<list<string> owners, string name, HlslType type, string op = name> {
  defvar Self = !if(!empty(owners), (ins), (ins $this));
  defvar Indices = !if(!eq(type.Shape, "vector"), (ins ThisColumn), (ins));
  def : HlslMethod<owners, name, type, (ins), !setdagop(!con(Self, Indices), !cast<DXILOp>(op))>;
}

// The matrix as the op has it, and transposed.
multiclass RayTransform<list<string> owners, string name, string op> {
  defvar Self = !if(!empty(owners), (ins), (ins $this));
  def : HlslMethod<owners, name#"3x4", Mat<Float, 3, 4>, (ins),
                   !setdagop(!con(Self, (ins ThisRow, ThisColumn)), !cast<DXILOp>(op))>;
  def : HlslMethod<owners, name#"4x3", Mat<Float, 4, 3>, (ins),
                   !setdagop(!con(Self, (ins ThisColumn, ThisRow)), !cast<DXILOp>(op))>;
}

defvar HitIndices = ["InstanceIndex", "InstanceID", "GeometryIndex", "PrimitiveIndex"];
defvar WorldRay = ["WorldRayOrigin", "WorldRayDirection"];
defvar ObjectRay = ["ObjectRayOrigin", "ObjectRayDirection"];
defvar Transforms = ["ObjectToWorld", "WorldToObject"];
defvar Tracing = (ins Scene:$scene, Uint:$flags, Uint:$instanceMask, Uint:$hitGroupOffset, Uint:$hitGroupStride,
                      Uint:$missShader, RayDesc:$ray, InOut<AnyStruct>:$payload);

//===-- The stages' functions ---------------------------------------------===//

def : HlslFunction<"TraceRay", Void, Tracing, (TraceRay)>;
def : HlslFunction<"ReportHit", Bool, (ins Float:$t, Uint:$kind, AnyStruct:$attributes), (ReportHit)>;
def : HlslFunction<"CallShader", Void, (ins Uint:$shader, InOut<AnyStruct>:$parameter), (CallShader)>;
def : HlslFunction<"IgnoreHit", Void, (ins), (IgnoreHit)>;
def : HlslFunction<"AcceptHitAndEndSearch", Void, (ins), (AcceptHitAndEndSearch)>;

foreach name = HitIndices # ["HitKind", "RayFlags"] in
  defm : RayState<[], name, Uint>;
foreach name = ["RayTMin", "RayTCurrent"] in
  defm : RayState<[], name, Float>;
foreach name = ["DispatchRaysIndex", "DispatchRaysDimensions"] in
  defm : RayState<[], name, Vec<Uint, 3>>;
foreach name = WorldRay # ObjectRay in
  defm : RayState<[], name, Vec<Float, 3>>;
foreach name = Transforms in {
  defm : RayTransform<[], name, name>;
  def : HlslFunction<name, Mat<Float, 3, 4>, (ins), (!cast<DXILOp>(name) ThisRow, ThisColumn)>;
}
foreach name = ["ClusterID", "TriangleObjectPositions"] in
  def : HlslFunction<name, Uint>, NotYetReleased;

//===-- Ray queries -------------------------------------------------------===//

class OfQuery<string name, HlslType returns, dag takes = (ins)>
    : HlslMethod<["RayQuery"], name, returns, takes, (!cast<DXILOp>("RayQuery_"#name))>;

multiclass QueryState<string name, HlslType type> : RayState<["RayQuery"], name, type, "RayQuery_"#name>;

def : OfQuery<"TraceRayInline", Void, (ins Scene:$scene, Uint:$flags, Uint:$instanceMask, RayDesc:$ray)>;
def : OfQuery<"Proceed", Bool>;
def : OfQuery<"Abort", Void>;
def : OfQuery<"CommitNonOpaqueTriangleHit", Void>;
def : OfQuery<"CommitProceduralPrimitiveHit", Void, (ins Float:$t)>;
def : OfQuery<"CandidateProceduralPrimitiveNonOpaque", Bool>;
foreach name = ["CommittedStatus", "CandidateType", "RayFlags"] in
  def : OfQuery<name, Uint>;
foreach name = ["RayTMin", "CandidateTriangleRayT", "CommittedRayT"] in
  def : OfQuery<name, Float>;
foreach name = WorldRay in
  defm : QueryState<name, Vec<Float, 3>>;

foreach hit = ["Candidate", "Committed"] in {
  def : OfQuery<hit#"TriangleFrontFace", Bool>;
  defm : QueryState<hit#"TriangleBarycentrics", Vec<Float, 2>>;
  foreach name = HitIndices # ["InstanceContributionToHitGroupIndex"] in
    def : OfQuery<hit#name, Uint>;
  foreach name = ObjectRay in
    defm : QueryState<hit#name, Vec<Float, 3>>;
  foreach name = Transforms in
    defm : RayTransform<["RayQuery"], hit#name, "RayQuery_"#hit#name#"3x4">;
  foreach name = ["ClusterID", "TriangleObjectPositions"] in
    def : HlslMethod<["RayQuery"], hit#name, Uint>, NotYetReleased;
}

//===-- Hit objects -------------------------------------------------------===//

multiclass HitState<string name, HlslType type> : RayState<HitObject.Members, "Get"#name, type, "HitObject_"#name>;

foreach name = ["dx::HitObject", "dx::HitObject::MakeNop"] in
  def : HlslFunction<name, HitObject, (ins), (HitObject_MakeNop)>;
def : HlslFunction<"dx::HitObject::MakeMiss", HitObject, (ins Uint:$flags, Uint:$missShader, RayDesc:$ray),
                   (HitObject_MakeMiss)>;
def : HlslFunction<"dx::HitObject::FromRayQuery", HitObject, (ins RayQuery:$query), (HitObject_FromRayQuery)>;
def : HlslFunction<"dx::HitObject::FromRayQuery", HitObject, (ins RayQuery:$query, Uint:$kind, AnyStruct:$attributes),
                   (HitObject_FromRayQueryWithAttrs)>;
def : HlslFunction<"dx::HitObject::TraceRay", HitObject, Tracing, (HitObject_TraceRay)>;
def : HlslFunction<"dx::HitObject::Invoke", Void, (ins HitObject:$hit, InOut<AnyStruct>:$payload), (HitObject_Invoke)>;

def : HlslFunction<"dx::MaybeReorderThread", Void, (ins HitObject:$hit), (MaybeReorderThread $hit, Padded<1>, 0)>;
def : HlslFunction<"dx::MaybeReorderThread", Void, (ins HitObject:$hit, Uint:$hint, Uint:$bits), (MaybeReorderThread)>;
def : HlslFunction<"dx::MaybeReorderThread", Void, (ins Uint:$hint, Uint:$bits)>, ExpandsAs<"reorderByHint">;

let objects = HitObject.Members in {
  foreach name = ["IsMiss", "IsHit", "IsNop"] in
    def : HlslFunction<name, Bool, (ins), (!cast<DXILOp>("HitObject_"#name))>;
  def : HlslFunction<"GetAttributes", Void, (ins Out<AnyStruct>:$attributes), (HitObject_Attributes)>;
  def : HlslFunction<"LoadLocalRootTableConstant", Uint, (ins Uint:$offset), (HitObject_LoadLocalRootTableConstant)>;
  def : HlslFunction<"SetShaderTableIndex", Void, (ins Uint:$index)>;
  foreach name = ["GetClusterID", "TriangleObjectPositions"] in
    def : HlslFunction<name, Uint>, NotYetReleased;
}
foreach name = HitIndices # ["RayFlags", "HitKind", "ShaderTableIndex"] in
  defm : HitState<name, Uint>;
foreach name = ["RayTMin", "RayTCurrent"] in
  defm : HitState<name, Float>;
foreach name = WorldRay # ObjectRay in
  defm : HitState<name, Vec<Float, 3>>;
foreach name = Transforms in
  defm : RayTransform<HitObject.Members, "Get"#name, "HitObject_"#name#"3x4">;
