// What polish and shallow water do to light. Both are worked out in the light atlas, where they cost the least.
#include "lib/light.glsl"

const vec3 WATER = vec3(0.72, 1.0, 1.12);

// The water's height, from about -1 to 1: two swells that bend each other, and rings that spread from the player.
float ripple(vec2 ground) {
    vec2 swell = sin(ground * vec2(2.9, 3.7) + 1.3 * sin(ground.yx * vec2(2.3, 1.7) + clock.x * 0.8) + clock.x * 0.6);
    float away = length(ground - focus.xy), near = max(0.0, 1.0 - away / 1.9);
    return mix((swell.x + swell.y) * 0.5, sin(away * 11.0 - clock.x * 4.0), min(1.0, near * 1.3));
}

// Ripples gather light into a net of bright lines.
float caustics(float height) {
    float line = max(0.0, 1.0 - abs(height) * 3.6);
    return 0.84 + 0.8 * line * line;
}

// A flame's image in the ground, as a multiple of its light there.
float gleam(vec3 point, Ray ray) {
    float square_on = normalize(ray.toward + normalize(eye.xyz - point)).z;
    return 2.4 * pow(max(square_on, 0.0), 70.0);
}
