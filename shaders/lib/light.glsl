// The light that reaches a point: one account of it for stone, sprites, props and dust.
#include "lib/stage.glsl"
#include "lib/fire.glsl"

uniform sampler2D plan;  // a texel a tile; r: moonlight lands here, g: darkens its corners, b: near open floor, a: solid
uniform sampler2D flame_map;
uniform sampler2DShadow moon_map;
uniform samplerCubeShadow torch_map;

#define MOON (moon.rgb * 2.25)
const vec3 TO_MOON = normalize(vec3(-MOON_SLANT, 1.0));
const float SCONCE_POWER = 5.0;

struct Ray {
    vec3 toward;
    vec3 colour;
};

vec3 plan_at(vec2 ground) { return textureLod(plan, vec2(ground.x, -ground.y) / vec2(textureSize(plan, 0)), 0.0).rgb; }
vec2 in_region(vec2 ground) { return (ground - region.xy) * region.zw; }
vec2 landing(vec3 point) { return point.xy + MOON_SLANT * point.z; }

// Whether the roof is open above a point, with a broken edge.
float through_roof(vec3 point) {
    vec2 ground = landing(point);
    vec2 zigzag = abs(fract(ground.yx * vec2(0.83, 0.71)) - 0.5) + abs(fract(ground.yx * 2.3 + ground) - 0.5) * 0.5;
    return smoothstep(0.36, 0.64, plan_at(ground + (zigzag - 0.375) * 0.22).r);
}

// Shadow taps, each of which compares and blends four texels. `spread` is in texels.
float moon_tap(vec3 point, vec2 spread) {
    vec2 at = in_region(landing(point) + spread / MOON_DENSITY);
    return textureLod(moon_map, vec3(at, (MOON_TOP - point.z - 0.06) / MOON_DEPTH), 0.0);
}

float moon_shadow(vec3 point) {
    return (moon_tap(point, vec2(0.9, 0.4)) + moon_tap(point, vec2(-0.4, 0.9))
          + moon_tap(point, vec2(-0.9, -0.4)) + moon_tap(point, vec2(0.4, -0.9))) * 0.25;
}

float torch_tap(vec3 ray) {
    float depth = peak(abs(ray)) - 0.02;
    return texture(torch_map, vec4(ray, TORCH_RANGE / (TORCH_RANGE - TORCH_NEAR) * (1.0 - TORCH_NEAR / depth)));
}

// The taps lie in the surface, so that a wide spread never dips behind it.
float torch_shadow(vec3 point, vec3 normal) {
    vec3 ray = point - torch_map_origin.xyz;
    vec3 side = abs(normal.z) > 0.9 ? vec3(1.0, 0.0, 0.0) : normalize(vec3(normal.y, -normal.x, 0.0));
    float spread = 0.03 + 0.009 * length(ray);
    vec3 a = (side + 0.4 * cross(normal, side)) * spread, b = cross(normal, a);
    return (torch_tap(ray + a) + torch_tap(ray - a) + torch_tap(ray + b) + torch_tap(ray - b)) * 0.25;
}

Ray torch_ray(vec3 point) {
    vec3 to = torch.xyz - point;
    float distance2 = dot(to, to) + 1e-4;
    float power = torch_fire.x * flicker(torch_fire.y) * falloff(distance2) * fade(distance2, torch.w);
    return Ray(to * inversesqrt(distance2), fire_colour(torch_fire.y) * power);
}

// All sconces as one. The flame map holds their light at flame height; its strength tells how far away they are.
Ray sconce_ray(vec3 point) {
    vec4 sum = textureLod(flame_map, in_region(point.xy), 0.0);
    float level = max(sum.z, 1e-5), rise = SCONCE_HEIGHT - point.z;
    float flat2 = max(pow(level, -2.0 / DECAY) - FLAME_SIZE, 0.01), distance2 = flat2 + rise * rise;
    vec3 toward = vec3(sum.xy / level * sqrt(flat2), rise) * inversesqrt(distance2);
    return Ray(toward, fire_colour(sum.w / level) * SCONCE_POWER * falloff(distance2));
}

// The cold light that is everywhere, thinning into fog away from the player.
vec3 night(vec3 point) {
    vec2 off = point.xy - focus.xy;
    return gloom.rgb * (0.3 + 0.7 / (1.0 + dot(off, off) / 70.0));
}
