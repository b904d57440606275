#include "filters/pass.glsl"

void main() {
    result = picture_here() + vec4(texture(previous, uv).rgb * strength, 0.0);
}
