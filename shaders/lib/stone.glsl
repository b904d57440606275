// Most of the screen is stone, so it only multiplies its colour by light that the atlas already holds.
#include "lib/stage.glsl"
#include "lib/texels.glsl"
in vec2 texels;
in vec2 art_at;
in vec2 atlas_at;
out vec4 result;
uniform sampler2D art;
uniform sampler2D atlas;

const vec3 MURK = vec3(0.24, 0.44, 0.52);

vec4 stone() {
    vec4 root = texture(atlas, atlas_at);  // alpha is the height of the water, which bends the sight of what is under it
    vec2 bend = FLOODED > 0.0 ? (root.a - 0.5) * vec2(3.4, 2.2) : vec2(0.0);
    vec2 at = FLOODED > 0.0 ? art_at + bend / vec2(textureSize(art, 0)) : art_at;
    vec3 colour = texture(art, SEAMS > 0.0 ? crisp_at(art, texels + bend) : at).rgb;
    if (FLOODED > 0.0) colour = mix(colour, MURK, 0.45);
    return vec4(lit(from_srgb(colour), root.rgb * root.rgb * BRIGHTEST_LIGHT), 1.0);
}
