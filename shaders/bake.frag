#define RELAYED
#include "lib/ground.glsl"
in vec3 point;
flat in vec3 normal;
out vec4 result;

// Rough stone catches a low light better than a smooth plane would.
vec3 catch_light(Ray ray) { return ray.colour * sqrt(max(dot(normal, ray.toward), 0.0)); }

void main() {
    vec3 lifted = point + normal * 0.05, around = plan_at(point.xy + normal.xy * 0.5);
    // The flame map is read a little way out from a wall, clear of its own shadow.
    vec3 out_from = vec3(normal.xy * 0.15, 0.0);
    Ray sconces = sconce_ray(point + out_from);
    sconces.toward += out_from;
    vec3 by_torch = catch_light(torch_ray(point)), by_sconces = catch_light(sconces);
    if (GLEAMS > 0.0 && normal.z > 0.5) {
        by_torch *= 1.0 + gleam(point, torch_ray(point));
        by_sconces *= 1.0 + gleam(point, sconces);
    }
    vec3 light = by_torch * torch_shadow(lifted, normal) + by_sconces;
    // Amber and blue add up to lilac, so fire gives way in a pool of moonlight.
    float in_moon = MOONLIT > 0.0 ? through_roof(point) * moon_shadow(lifted) : 0.0;
    light = light * (1.0 - 0.6 * in_moon) + catch_light(Ray(TO_MOON, MOON)) * in_moon;
    // Corners are darker, and a pool of moonlight throws a little on what is round it.
    float open = normal.z > 0.5 ? 1.0 - 1.7 * around.g * around.g : (0.55 + 0.2 * point.z) * (1.0 - around.g * 0.7);
    light = (light + night(point) + MOON * 0.1 * around.r) * open;
    float height = 0.0;
    if (FLOODED > 0.0) {
        // The net of light climbs a little way up the walls.
        height = ripple(point.xy + point.z);
        light *= mix(WATER * caustics(height), vec3(1.0), min(1.0, point.z * 0.8));
    }
    if (point.z * normal.z > WALL_HEIGHT - 0.01) {
        // The top of a wall must not pass for floor: it has a lit rim, and is black a tile further in.
        vec2 size = vec2(textureSize(plan, 0)), beyond = abs(vec2(point.x, -point.y) - size / 2.0) - size / 2.0;
        float near = around.b * clamp(0.5 - max(beyond.x, beyond.y), 0.0, 1.0);
        vec3 rim = night(point) * 2.2 + at_most(sconces.colour * 0.4 + torch_ray(point).colour * 0.3, 0.9);
        light = night(point) * 0.5 * near * near + rim * (1.0 - smoothstep(0.5, 0.82, around.g));
    }
    // Eased into its limit, and stored as a square root, which spends the eight bits on the dark end.
    result = vec4(sqrt(light / length(vec2(BRIGHTEST_LIGHT, peak(light)))), 0.5 + 0.5 * height);
}
