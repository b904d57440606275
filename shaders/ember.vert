#include "lib/speck.glsl"
#include "lib/fire.glsl"
uniform vec4 flame;
uniform vec4 fire;

void main() {
    vec3 seed = p3d_Vertex.xyz;
    float lives = (clock.x + flame.w) * (0.35 + 0.3 * seed.x) + seed.y, age = fract(lives);
    float heading = floor(lives) * 2.4 + seed.z * 6.28;
    vec2 drift = vec2(cos(heading), sin(heading)) * 0.4 + sin(age * 9.0 + seed.xy * 20.0) * 0.08;
    colour = vec4(fire_colour(1.0 - 2.0 * age) * 2.3, min(1.0, 2.5 * (1.0 - age)) * step(0.9, fire.x));
    speck(flame.xyz + vec3(drift * age, 0.2 + age * (1.0 + 0.7 * seed.z)), 0.036 - 0.016 * age);
}
