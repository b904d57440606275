#include "filters/pass.glsl"

void main() {
    float away = smoothstep(band, band + ramp, abs(uv.y - focus));
    // The blur is about a pixel of this buffer wide, so three blended taps spread as a Gaussian of nine would.
    vec2 d = vec2(0.0, 2.62 * blur * away);
    vec4 sharp = picture_here();
    vec3 blurred = (picture(uv - d).rgb + sharp.rgb + picture(uv + d).rgb) / 3.0;
    // Detail finer than this buffer fades as the blur grows to the width of its pixels.
    vec4 colour = mix(sharp, vec4(blurred, 0.0), min(1.0, away * blur * 2.6 / texel.y));
    vec2 off = uv - 0.5;
    result = colour * clamp(1.0 - dot(off, off) * vignette, 0.0, 1.0);
}
