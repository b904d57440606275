// What every shader of the dungeon knows. Points are in the scene: x east, y north, z up, in metres.
#include "lib/inputs.glsl"
uniform mat4 p3d_ViewProjectionMatrix;

const vec3 SCREEN_RIGHT = vec3(1.0, 0.0, 0.0);
const vec3 SCREEN_UP = vec3(0.0, sin(PITCH), cos(PITCH));
const float BRIGHTEST_LIT = 0.94;  // under the bloom threshold

vec4 on_screen(vec3 point) { return p3d_ViewProjectionMatrix * vec4(point, 1.0); }
float peak(vec3 colour) { return max(colour.r, max(colour.g, colour.b)); }
vec3 at_most(vec3 colour, float most) { return colour * (most / max(most, peak(colour))); }
vec3 from_srgb(vec3 c) { return c * (c * (c * 0.3053 + 0.6822) + 0.0125); }

// A surface of this colour under this light, seen through the fog.
vec3 lit(vec3 colour, vec3 light) { return at_most(colour * light + FOG, BRIGHTEST_LIT); }
