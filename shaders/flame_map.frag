#include "lib/fire.glsl"
in vec2 off;
out vec4 result;
uniform vec4 fire;       // x: how far it has caught, from 0 to 1; y: pulse
uniform sampler2D rays;  // how far its light goes in each direction

float clear_along(float turn, float away) {
    return smoothstep(-0.12, 0.12, textureLod(rays, vec2(turn, 0.5), 0.0).r - away);
}

void main() {
    float distance2 = dot(off, off) + 1e-4, away = sqrt(distance2), turn = atan(off.y, off.x) / 6.2831853;
    float clear = (clear_along(turn - 0.005, away) + clear_along(turn, away) + clear_along(turn + 0.005, away)) / 3.0;
    float level = fire.x * flicker(fire.y) * falloff(distance2) * fade(distance2, SCONCE_RANGE) * clear;
    result = vec4(-off / away, 1.0, fire.y) * level;
}
