#include "lib/stage.glsl"
#include "lib/texels.glsl"
in vec2 place;
out vec4 result;
uniform sampler2D art;
uniform float shown;

void main() {
    vec4 colour = crisp(art, place * vec2(textureSize(art, 0)));
    float breath = 1.95 + 0.3 * sin(clock.x * 2.0);
    result = vec4(from_srgb(colour.rgb) * vec3(0.25, 0.75, 1.0) * breath, colour.a) * shown;
}
