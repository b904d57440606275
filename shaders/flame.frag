#include "lib/stage.glsl"
#include "lib/texels.glsl"
in vec2 texels;
out vec4 result;
uniform sampler2D art;
uniform vec4 fire;

void main() {
    vec4 colour = crisp(art, texels);
    result = vec4(from_srgb(colour.rgb) * vec3(1.0, 0.8, 0.55) * (2.1 + 0.2 * fire.y), colour.a);
}
