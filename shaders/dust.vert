// Motes fill a box that wraps round the player, and show only where light catches them.
#include "lib/speck.glsl"
#include "lib/light.glsl"

const vec3 BOX = vec3(22.0, 18.0, 2.6);

void main() {
    vec3 seed = p3d_Vertex.xyz, low = vec3(focus.xy - BOX.xy / 2.0, 0.0);
    vec3 drift = clock.x * vec3(0.06, 0.03, -0.04) + 0.25 * sin(clock.x * 0.35 + seed.yzx * 60.0);
    vec3 inside = fract(seed + (drift - low) / BOX), point = low + inside * BOX;
    vec3 light = MOON * through_roof(point) * moon_tap(point, vec2(0.0));
    light += 0.2 * (torch_ray(point).colour * torch_tap(point - torch_map_origin.xyz) + sconce_ray(point).colour);
    vec3 edge = min(inside, 1.0 - inside);
    float seen = min(1.0, 8.0 * min(edge.x, min(edge.y, edge.z))) * (0.6 + 0.4 * sin(clock.x * 1.3 + seed.z * 90.0));
    seen *= smoothstep(0.1, 1.2, peak(light)) * step(plan_at(point.xy).g, 0.4);
    colour = vec4(mix(light / max(peak(light), 0.01), vec3(1.0), 0.35) * BRIGHTEST_LIT, seen);
    speck(point, 0.02 + 0.018 * fract(seed.y * 53.0));
}
