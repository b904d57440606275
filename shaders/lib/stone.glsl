// Most of the screen is stone, so it only multiplies its colour by light that the atlas already holds.
#include "lib/stage.glsl"
#include "lib/texels.glsl"
in vec2 texels;
in vec2 atlas_at;
out vec4 result;
uniform sampler2D art;
uniform sampler2D atlas;

vec4 stone() {
    vec3 root = texture(atlas, atlas_at).rgb;
    vec3 colour = SEAMS > 0.0 ? crisp(art, texels).rgb : texture(art, texels / vec2(textureSize(art, 0))).rgb;
    return vec4(lit(from_srgb(colour), root * root * BRIGHTEST_LIGHT), 1.0);
}
