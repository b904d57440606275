#include "lib/texels.glsl"
in vec2 uv;
out vec4 result;
uniform sampler2D toned;

void main() {
    // Enlarged a whole number of times, no pixel of the window lies across a seam.
    result = WHOLE > 0.0 ? texture(toned, uv) : crisp(toned, uv * vec2(textureSize(toned, 0)));
}
