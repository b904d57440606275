#include "lib/stage.glsl"
in vec2 along;
out vec4 result;
uniform vec4 ink;

void main() {
    float edge = 1.0 - abs(along.y), core = smoothstep(0.72, 0.92, edge);
    float ripple = 1.95 + 0.3 * sin(along.x * 4.0 - clock.x * 5.0);
    result = mix(vec4(ink.rgb * 0.9, 1.0) * edge * edge * 0.8, vec4(ink.rgb * ripple, 1.0), core);
}
