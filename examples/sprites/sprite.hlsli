#pragma once

cbuffer View : register(b0) {
  float4x4 WorldToClip;
  float4 Fog;
};

struct Corner {
  float4 position : SV_Position;
  float2 uv : TEXCOORD;
  float4 tint : COLOR;
};
