#include "lib/stage.glsl"
#include "lib/texels.glsl"
in vec2 texels;
in vec3 light;
out vec4 result;
uniform sampler2D art;
uniform sampler2D glow;
uniform vec4 tint;  // a: a flash of white

void main() {
    vec2 at = crisp_at(art, texels);
    vec4 colour = texture(art, at), glowing = texture(glow, at);
    if (colour.a < 0.5) discard;
    vec3 body = lit(from_srgb(colour.rgb / colour.a) * tint.rgb, light) * (1.0 - glowing.a);
    result = vec4(mix(body + from_srgb(glowing.rgb) * 2.2, vec3(BRIGHTEST_LIT), tint.a), 1.0);
}
