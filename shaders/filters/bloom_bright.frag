#include "filters/pass.glsl"

vec3 bright(vec2 corner) {
    vec4 colour = texture(shrunk, uv + corner * texel);
    return colour.rgb * smoothstep(threshold, threshold + 0.3, colour.a);
}

void main() {
    vec3 sum = bright(vec2(-0.25, -0.25)) + bright(vec2(0.25, -0.25)) + bright(vec2(-0.25, 0.25)) + bright(vec2(0.25));
    result = vec4(sum * 0.25, 1.0);
}
