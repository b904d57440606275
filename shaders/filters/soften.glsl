#include "filters/pass.glsl"

// The previous pass, averaged over four taps that lie this many of our pixels away along each axis.
vec3 soften(float reach) {
    vec2 d = texel * reach, e = vec2(d.x, -d.y);
    return (texture(previous, uv - d) + texture(previous, uv + d)
          + texture(previous, uv - e) + texture(previous, uv + e)).rgb * 0.25;
}
