#include "filters/pass.glsl"

const float GAUSS[5] = float[](0.1633, 0.1531, 0.12245, 0.0918, 0.051);

void main() {
    float away = smoothstep(band, band + ramp, abs(uv.y - focus));
    vec4 sharp = picture(uv);
    vec3 blurred = sharp.rgb * GAUSS[0];
    for (int i = 1; i < 5; ++i) {
        vec2 d = vec2(0.0, float(i) * blur * away);
        blurred += (picture(uv - d).rgb + picture(uv + d).rgb) * GAUSS[i];
    }
    // Detail finer than this buffer fades as the blur grows to the width of its pixels.
    vec4 colour = mix(sharp, vec4(blurred, 0.0), min(1.0, away * blur * 2.6 / texel.y));
    vec2 off = uv - 0.5;
    result = colour * clamp(1.0 - dot(off, off) * vignette, 0.0, 1.0);
}
