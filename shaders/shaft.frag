#include "lib/stage.glsl"
in vec3 entry;
in vec3 sight;
flat in vec4 bounds;
out vec4 result;
uniform sampler2D plan;

float wave(float at) { return smoothstep(0.0, 0.5, abs(fract(at) - 0.5)); }

void main() {
    // The haze is as thick as the stretch of this line of sight that lies in the column.
    vec3 exits = (vec3(sight.x > 0.0 ? bounds.z : bounds.x, bounds.w, 0.0) - entry) / sight;
    float to_roof = (WALL_HEIGHT - entry.z) / sight.z;
    vec2 at_roof = entry.xy + sight.xy * to_roof - MOON_SLANT * WALL_HEIGHT;
    ivec2 tile = clamp(ivec2(at_roof.x, -at_roof.y), ivec2(0), textureSize(plan, 0) - 1);
    if (texelFetch(plan, tile, 0).a > 0.5) exits.z = to_roof;  // it ends on top of a wall
    vec3 through = sight * max(0.0, min(abs(exits.x), min(exits.y, exits.z)));
    vec3 middle = entry + through * 0.5;
    float height = middle.z / SHAFT_HEIGHT, fade = (1.0 - height) * (1.0 - height) * (0.4 + 2.6 * height);
    float across = middle.x + middle.y * MOON_SLANT.x * 0.6;
    float streaks = 0.25 + wave(across * 0.9 + clock.x * 0.03) * (0.35 + 0.65 * wave(across * 2.3 - clock.x * 0.05));
    float haze = min(-through.z * fade * streaks * 0.3, 0.5);
    result = vec4(mix(moon.rgb, vec3(peak(moon.rgb)), 0.12) * BRIGHTEST_LIT, 1.0) * haze;
}
